//! One input, and which inputs a judge may give.

use std::cmp::Ordering;
use std::fmt;

use guohezu::{Board, Point};

/// The largest number in any judge's input.
pub const TOP: u8 = 20;

/// `n m x y`, each at most `Case::MAX`. Cases sort from the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub [u8; 4]);

impl Case {
    /// Counts up to here fit in an `i64`.
    pub const MAX: u8 = 30;

    pub fn new(numbers: &[u64]) -> Option<Self> {
        let numbers: [u64; 4] = numbers.try_into().ok()?;
        let is_small = numbers.iter().all(|&number| number <= u64::from(Self::MAX));
        is_small.then(|| Self(numbers.map(|number| number as u8)))
    }

    pub fn board(self) -> Board {
        let [n, m, x, y] = self.0.map(u64::from);
        let mut board = Board::new(n, m).expect("a case is small");
        board.add_horse(Point::new(x, y)).expect("a case is small");
        board
    }

    pub fn expected(self) -> i64 {
        let count = self.board().count().ok().and_then(|count| count.to_u128());
        count.expect("a case is small") as i64
    }

    /// The paths with no horse: a bound on the work of plain recursion.
    pub fn open_paths(self) -> i64 {
        let [n, m, ..] = self.0.map(i64::from);
        (1..=n).fold(1, |paths, i| paths * (m + i) / i)
    }

    pub fn largest(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    /// The cases in which some of the numbers are one less.
    pub fn smaller_neighbours(self) -> impl Iterator<Item = Self> {
        (1..16).filter_map(move |lowered: u8| {
            let number = |i: usize| self.0[i].checked_sub(lowered >> i & 1);
            Some(Self([number(0)?, number(1)?, number(2)?, number(3)?]))
        })
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |case: &Self| (case.open_paths(), case.0[2] + case.0[3], case.0);
        size(self).cmp(&size(other))
    }
}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [n, m, x, y] = self.0;
        f.pad(&format!("{n} {m} {x} {y}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Judge {
    Luogu,
    Noip,
    Any,
}

impl Judge {
    pub fn allows(self, case: Case) -> bool {
        let [n, m, x, y] = case.0;
        let is_kept = match self {
            Self::Luogu => !Point::new(x.into(), y.into()).controls(Point::START),
            Self::Noip => x <= n && y <= m && (x, y) != (0, 0) && (x, y) != (n, m),
            Self::Any => true,
        };
        is_kept && n >= 1 && m >= 1 && case.largest() <= TOP
    }

    pub fn rules(self) -> String {
        let horse = match self {
            Self::Luogu => tr!(
                "0 <= x, y <= 20, and the start is not controlled",
                "0 <= x, y <= 20，起点不是控制点"
            ),
            Self::Noip => tr!(
                "the horse is on the board, and not on the start or the end",
                "马在棋盘上，且不在起点或终点"
            ),
            Self::Any => "0 <= x, y <= 20".into(),
        };
        tr!("1 <= n, m <= 20; {horse}", "1 <= n, m <= 20；{horse}")
    }

    /// Every legal input.
    pub fn domain(self) -> impl Iterator<Item = Case> {
        let pairs = || (0..=TOP).flat_map(|a| (0..=TOP).map(move |b| (a, b)));
        let cases = pairs().flat_map(move |(n, m)| pairs().map(move |(x, y)| Case([n, m, x, y])));
        cases.filter(move |&case| self.allows(case))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Luogu => "luogu",
            Self::Noip => "noip",
            Self::Any => "any",
        }
    }
}
