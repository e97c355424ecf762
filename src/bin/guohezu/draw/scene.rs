//! What both pictures show: the board, its counts, one point in focus and perhaps a path.

use guohezu::{Board, Count, Point, Table};

use crate::terminal::stop::Stop;
use crate::terminal::text::printable;

/// The largest n or m that is drawn. Counts on such a board fit in 128 bits.
const MAX_SIDE: u64 = 60;

pub struct Scene {
    pub board: Board,
    table: Table,
    pub modulus: Option<u64>,
    /// The number of the first row and of the first column.
    pub origin: u64,
    pub focus: Point,
    pub route: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Horse,
    Controlled(Point),
    Wall,
}

impl Scene {
    pub fn new(board: Board) -> Result<Self, Stop> {
        let focus = board.end();
        if focus.x.max(focus.y) > MAX_SIDE {
            return Err(Stop::from(tr!(
                "a board that ends at {focus} is too large to draw: n and m may be up to {MAX_SIDE}",
                "终点为 {focus} 的棋盘太大，无法画出：n 和 m 最大为 {MAX_SIDE}"
            )));
        }
        let table = board.table()?;
        Ok(Self {
            board,
            table,
            modulus: None,
            origin: 0,
            focus,
            route: Vec::new(),
        })
    }

    pub fn focus_on(&mut self, point: Point) -> Result<(), Stop> {
        if self.table.get(point).is_none() {
            return Err(off_board(point).into());
        }
        self.focus = point;
        Ok(())
    }

    /// Follows a path from the start to the end, or to the point in focus.
    pub fn walk(&mut self, steps: &str) -> Result<(), String> {
        let (mut at, end) = (Point::START, self.board.end());
        if self.board.is_blocked(at) {
            return Err(tr!(
                "the path is illegal at step 0: the start is blocked",
                "路径在第 0 步就不合法：起点不能走"
            ));
        }
        self.route.push(at);
        for (number, step) in (1..).zip(steps.trim().chars()) {
            let illegal = |why: String| {
                tr!(
                    "the path is illegal at step {number}: {why}",
                    "路径在第 {number} 步不合法：{why}"
                )
            };
            match step {
                'D' | 'd' => at.x += 1,
                'R' | 'r' => at.y += 1,
                _ => {
                    let step = printable(step);
                    return Err(illegal(tr!(
                        "'{step}' is neither D nor R",
                        "'{step}' 不是 D 或 R"
                    )));
                }
            }
            if self.table.get(at).is_none() {
                return Err(illegal(off_board(at)));
            }
            if let Some(obstacle) = self.obstacle(at) {
                return Err(illegal(obstacle.describe(at)));
            }
            self.route.push(at);
        }
        if at != end && at != self.focus {
            let steps = self.route.len() - 1;
            return Err(tr!(
                "the path stops at {at} after step {steps}, short of the end {end}",
                "路径走完第 {steps} 步后停在 {at}，没有到达终点 {end}"
            ));
        }
        Ok(())
    }

    /// Every point, row by row.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let end = self.board.end();
        (0..=end.x).flat_map(move |x| (0..=end.y).map(move |y| Point::new(x, y)))
    }

    pub fn exact(&self, point: Point) -> u128 {
        let count = self.table.get(point).and_then(Count::to_u128);
        count.expect("the board is small")
    }

    /// The count that is shown: reduced, if there is a modulus.
    pub fn count(&self, point: Point) -> u128 {
        self.modulus
            .map_or(self.exact(point), |m| self.exact(point) % u128::from(m))
    }

    pub fn obstacle(&self, point: Point) -> Option<Obstacle> {
        self.board.is_blocked(point).then(|| {
            if self.board.horses().any(|horse| horse == point) {
                return Obstacle::Horse;
            }
            let attacker = self.board.horses().find(|horse| horse.controls(point));
            attacker.map_or(Obstacle::Wall, Obstacle::Controlled)
        })
    }

    /// The points whose counts make this one's.
    pub fn addends(&self, point: Point) -> Vec<Point> {
        sources(point)
            .filter(|_| !self.board.is_blocked(point))
            .collect()
    }

    /// The points that are drawn as terms of the sum in focus: an obstacle adds nothing.
    pub fn terms(&self) -> Vec<Point> {
        let addends = self.addends(self.focus).into_iter();
        addends
            .filter(|&point| !self.board.is_blocked(point))
            .collect()
    }

    /// The signs that every picture of it has, and what each means.
    pub fn legend(&self) -> Vec<(Sign, String)> {
        let has = |sign| match sign {
            Sign::Start => true,
            Sign::Route => !self.route.is_empty(),
            _ => self
                .points()
                .filter_map(|point| self.obstacle(point))
                .any(|obstacle| obstacle.sign() == sign),
        };
        let entries = [
            (Sign::Start, tr!("start", "起点")),
            (Sign::Horse, tr!("horse", "马的位置")),
            (Sign::Controlled, tr!("controlled", "马的控制点")),
            (Sign::Wall, tr!("blocked", "障碍")),
            (Sign::Route, tr!("path", "所给路径")),
        ];
        entries.into_iter().filter(|entry| has(entry.0)).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Start,
    Horse,
    Controlled,
    Wall,
    Route,
}

impl Sign {
    /// As a character.
    pub fn symbol(self) -> String {
        match self {
            Self::Start => tr!("S", "卒"),
            Self::Horse => tr!("H", "马"),
            Self::Controlled => "x".into(),
            Self::Wall => "#".into(),
            Self::Route => "*".into(),
        }
    }
}

fn off_board(point: Point) -> String {
    tr!("{point} is off the board", "{point} 不在棋盘上")
}

/// The point above and the point to the left, where there are such.
pub fn sources(Point { x, y }: Point) -> impl Iterator<Item = Point> {
    let above = x.checked_sub(1).map(|x| Point::new(x, y));
    let left = y.checked_sub(1).map(|y| Point::new(x, y));
    above.into_iter().chain(left)
}

impl Obstacle {
    pub fn sign(self) -> Sign {
        match self {
            Self::Horse => Sign::Horse,
            Self::Controlled(_) => Sign::Controlled,
            Self::Wall => Sign::Wall,
        }
    }

    pub fn describe(self, point: Point) -> String {
        match self {
            Self::Horse => tr!("a horse stands on {point}", "马就在 {point} 上"),
            Self::Controlled(horse) => {
                tr!(
                    "the horse at {horse} controls {point}",
                    "{point} 是 {horse} 处的马的控制点"
                )
            }
            Self::Wall => tr!("{point} is blocked", "{point} 是障碍"),
        }
    }
}
