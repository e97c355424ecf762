//! What a program prints when it makes given mistakes.

use super::{Case, Mistake};

pub type Offset = (i8, i8);
const JUMPS: [Offset; 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// One exact form of a mistake that changes the arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    StartCounted,
    MarkerPrinted,
    EndCounted,
    /// The first row, column or both are filled with 1: on free points, or on all. The program
    /// may still print 0 at once for a controlled start.
    Edge {
        row: bool,
        column: bool,
        on_controlled: bool,
        tests_start: bool,
    },
    HorseFree,
    /// The horse's own point is often marked apart, with no test of the bounds.
    LastLine {
        marks_horse: bool,
    },
    Jump {
        lost: Offset,
        typed: Option<Offset>,
    },
    Swapped,
    /// It prints the last point that it filled, or the untouched end.
    Short {
        prints_end: bool,
    },
    Int32 {
        signed: bool,
    },
}

impl Flaw {
    /// In the order of their mistakes.
    pub fn all() -> Vec<Self> {
        const BOTH: [bool; 2] = [false, true];
        let mut flaws = vec![Self::StartCounted, Self::MarkerPrinted, Self::EndCounted];
        for (row, column) in [(true, true), (true, false), (false, true)] {
            for on_controlled in BOTH {
                flaws.extend(BOTH.map(|tests_start| Self::Edge {
                    row,
                    column,
                    on_controlled,
                    tests_start,
                }));
            }
        }
        flaws.push(Self::HorseFree);
        flaws.extend(BOTH.map(|marks_horse| Self::LastLine { marks_horse }));
        for lost in JUMPS {
            let typos = (-2..=2).flat_map(|digit| [(digit, lost.1), (lost.0, digit)]);
            let typos = typos.filter(|typo| !JUMPS.contains(typo)).map(Some);
            flaws.extend(
                [None]
                    .into_iter()
                    .chain(typos)
                    .map(|typed| Self::Jump { lost, typed }),
            );
        }
        flaws.push(Self::Swapped);
        flaws.extend(BOTH.map(|prints_end| Self::Short { prints_end }));
        flaws.extend(BOTH.map(|signed| Self::Int32 { signed }));
        flaws
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::StartCounted => Mistake::BlockedStartCounted,
            Self::MarkerPrinted => Mistake::MarkerPrinted,
            Self::EndCounted => Mistake::BlockedEndCounted,
            Self::Edge { .. } => Mistake::EdgePastBlock,
            Self::HorseFree => Mistake::HorseCellFree,
            Self::LastLine { .. } => Mistake::LastLineUnmarked,
            Self::Jump { .. } => Mistake::MissingJump,
            Self::Swapped => Mistake::SwappedAxes,
            Self::Short { .. } => Mistake::BoardTooShort,
            Self::Int32 { .. } => Mistake::Int32Overflow,
        }
    }
}

/// Every way to make `size` different mistakes together.
pub fn models(size: usize) -> Vec<Vec<Flaw>> {
    let flaws = Flaw::all();
    let grow = |model: &Vec<Flaw>| {
        let last = model.last().map(|flaw| flaw.mistake());
        let later = flaws.iter().filter(|flaw| Some(flaw.mistake()) > last);
        later
            .map(|&flaw| [&model[..], &[flaw]].concat())
            .collect::<Vec<_>>()
    };
    (0..size).fold(vec![Vec::new()], |models, _| {
        models.iter().flat_map(grow).collect()
    })
}

/// The points that such a program takes to be controlled.
fn marks(model: &[Flaw], case: Case) -> Vec<(i8, i8)> {
    let [n, m, x, y] = case.0.map(u8::cast_signed);
    let (x, y) = if model.contains(&Flaw::Swapped) {
        (y, x)
    } else {
        (x, y)
    };
    let mut points: Vec<_> = JUMPS
        .iter()
        .chain([&(0, 0)])
        .map(|(dx, dy)| (x + dx, y + dy))
        .collect();
    // Backwards, so that a mistyped jump meets the test of the bounds too.
    for &flaw in model.iter().rev() {
        match flaw {
            Flaw::Jump { lost, typed } => {
                points.retain(|&point| point != (x + lost.0, y + lost.1));
                points.extend(typed.map(|(dx, dy)| (x + dx, y + dy)));
            }
            Flaw::LastLine { marks_horse } => {
                points.retain(|&(i, j)| i < n && j < m || marks_horse && (i, j) == (x, y));
            }
            Flaw::HorseFree => points.retain(|&point| point != (x, y)),
            _ => {}
        }
    }
    points
}

pub fn predict(model: &[Flaw], case: Case) -> i64 {
    let has = |flaw| model.contains(&flaw);
    let marks = marks(model, case);
    let lost = i8::from(has(Flaw::Short { prints_end: false }));
    let [n, m] = [case.0[0], case.0[1]].map(|side| (side.cast_signed() - lost).max(0));
    let edge = model.iter().find_map(|flaw| match *flaw {
        Flaw::Edge {
            row,
            column,
            on_controlled,
            tests_start,
        } => Some([row, column, on_controlled, tests_start]),
        _ => None,
    });
    let [fills_row, fills_column, on_controlled, tests_start] = edge.unwrap_or_default();

    if tests_start && marks.contains(&(0, 0)) {
        return 0;
    }
    if has(Flaw::MarkerPrinted) && marks.contains(&(n, m)) {
        return -1;
    }
    if has(Flaw::Short { prints_end: true }) {
        return 0;
    }
    let mut row = vec![0; m as usize + 1];
    for i in 0..=n {
        let mut left = 0;
        for (j, above) in (0..).zip(&mut row) {
            let is_free = !marks.contains(&(i, j));
            left = match (i, j) {
                (0, 0) => i64::from(is_free || on_controlled || has(Flaw::StartCounted)),
                _ if i == 0 && fills_row || j == 0 && fills_column => {
                    i64::from(is_free || on_controlled)
                }
                _ if is_free || (i, j) == (n, m) && has(Flaw::EndCounted) => *above + left,
                _ => 0,
            };
            *above = left;
        }
    }
    match row[m as usize] {
        count if has(Flaw::Int32 { signed: true }) => (count as i32).into(),
        count if has(Flaw::Int32 { signed: false }) => (count as u32).into(),
        count => count,
    }
}
