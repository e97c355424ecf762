//! The exact forms of the mistakes that change a program's arithmetic.

use super::{Finding, Mistake, Particulars};
use crate::judge::{Judge, Layout};

pub type Offset = (i64, i64);

/// The eight jumps, then the horse's own point.
pub const CONTROLLED: [Offset; 9] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
    (0, 0),
];
pub const OWN_POINT: u16 = 1 << 8;
const BOTH: [bool; 2] = [false, true];
const USUAL_MODULI: [u64; 4] = [100_003, 998_244_353, 1_000_000_007, 1_000_000_009];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// The variables that take the four numbers.
    Order([char; 4]),
    /// Rows are taken for columns.
    Swapped,
    Shift {
        end: Offset,
        pieces: Offset,
    },
    Ignored,
    /// A bit for each point of `CONTROLLED` that is not marked.
    Unmarked(u16),
    Mistyped {
        jump: usize,
        typed: Offset,
    },
    /// Any other table of jumps.
    Jumps(Marks),
    /// The horse's own point is often marked apart, with no test of the bounds.
    Guard {
        guard: Guard,
        spares_horse: bool,
    },
    /// A negative index counts from the far end of a table this much larger than the board.
    Wraps {
        spare: i64,
    },
    StartCounted,
    EndCounted,
    Edge(Edge),
    /// (0,1) and (1,0) are set to 1, blocked or not.
    FirstStepsCounted,
    /// Sums wrap round. With a modulus, it is applied at the end or never.
    Wrapping {
        bits: u32,
        is_signed: bool,
        is_reduced: bool,
    },
    Float {
        bits: u32,
    },
    Modulus(u64),
    /// Too large by a multiple of the modulus.
    Unreduced,
    NegativeRemainder,
    MarkerPrinted,
    AlwaysZero,
}

/// A set of offsets from the horse: a bit for each of `Marks::offsets`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks(u64);

impl Marks {
    /// Those of up to 3 each way.
    pub fn offsets() -> impl Iterator<Item = Offset> {
        (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| (dx, dy)))
    }

    pub fn of(marked: &[Offset]) -> Self {
        let bit = |(bit, offset)| u64::from(marked.contains(&offset)) << bit;
        Self(Self::offsets().enumerate().map(bit).sum())
    }

    pub fn to_vec(self) -> Vec<Offset> {
        let offset = |(bit, offset)| (self.0 >> bit & 1u64 == 1).then_some(offset);
        Self::offsets().enumerate().filter_map(offset).collect()
    }
}

/// A wrong test of whether a point is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guard {
    BeforeLast { row: bool, column: bool },
    AfterFirst { row: bool, column: bool },
    ColumnAgainstN,
    RowAgainstM,
}

/// The first row, column or both are filled with 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edge {
    pub row: bool,
    pub column: bool,
    /// Whether the blocked points get 1 too.
    pub on_blocked: bool,
    /// Whether the program still prints 0 at once for a blocked start.
    pub tests_start: bool,
    /// Whether the table is filled backwards, so that the end is its start.
    pub is_from_end: bool,
}

impl Flaw {
    /// Those that a program for `judge` can have.
    pub fn all(judge: Judge) -> Vec<Self> {
        let mut flaws = vec![
            Self::AlwaysZero,
            Self::Ignored,
            Self::StartCounted,
            Self::MarkerPrinted,
            Self::EndCounted,
            Self::FirstStepsCounted,
            Self::Swapped,
        ];
        for (row, column) in [(true, true), (true, false), (false, true)] {
            for on_blocked in BOTH {
                flaws.extend(BOTH.map(|tests_start| {
                    Self::Edge(Edge {
                        row,
                        column,
                        on_blocked,
                        tests_start,
                        is_from_end: false,
                    })
                }));
            }
            let guard = Guard::BeforeLast { row, column };
            flaws.extend(BOTH.map(|spares_horse| Self::Guard {
                guard,
                spares_horse,
            }));
        }
        // Backwards, 1 on the blocked points too prints just what `Guard::BeforeLast` does.
        flaws.extend(BOTH.map(|tests_start| {
            Self::Edge(Edge {
                row: true,
                column: true,
                on_blocked: false,
                tests_start,
                is_from_end: true,
            })
        }));
        flaws.extend(Self::shifts(judge));
        flaws.extend(Self::of_numbers(judge));
        if judge.has_horse() {
            flaws.extend(Self::of_horse());
        }
        flaws
    }

    /// The board is moved by 1 or 2, along one axis or both, but not all of it.
    fn shifts(judge: Judge) -> Vec<Self> {
        let mut flaws = Vec::new();
        for (x, y) in [(1, 1), (1, 0), (0, 1)] {
            for by in [-1, 1, -2, 2]
                .into_iter()
                .take(if judge.has_horse() { 4 } else { 2 })
            {
                let (moved, still) = ((x * by, y * by), (0, 0));
                let shifts = [(moved, still), (still, moved), (moved, moved)];
                // A start moved along one axis is also an edge never filled. A map's walls cannot
                // move without its rows.
                let moves_start = x == y && !matches!(judge.layout, Layout::Map { .. });
                let shifts = shifts.into_iter().take(if moves_start { 3 } else { 2 });
                flaws.extend(shifts.map(|(end, pieces)| Self::Shift { end, pieces }));
            }
        }
        flaws
    }

    fn of_numbers(judge: Judge) -> Vec<Self> {
        let wrapping = |bits, is_reduced| {
            BOTH.map(|is_signed| Self::Wrapping {
                bits,
                is_signed,
                is_reduced,
            })
        };
        let moduli = USUAL_MODULI
            .into_iter()
            .filter(|&modulus| Some(modulus) != judge.modulus);
        let mut flaws: Vec<Self> = moduli.map(Self::Modulus).collect();
        flaws.extend([32, 64].into_iter().flat_map(|bits| wrapping(bits, false)));
        if judge.modulus.is_some() {
            flaws.extend([32, 64].into_iter().flat_map(|bits| wrapping(bits, true)));
            flaws.push(Self::Unreduced);
            flaws.extend(judge.is_sparse().then_some(Self::NegativeRemainder));
        } else {
            flaws.extend(wrapping(16, false));
            flaws.extend([32, 64].map(|bits| Self::Float { bits }));
        }
        flaws
    }

    fn of_horse() -> Vec<Self> {
        let mut flaws: Vec<Self> = (0..9).map(|bit| Self::Unmarked(1 << bit)).collect();
        for (jump, &(dx, dy)) in CONTROLLED[..8].iter().enumerate() {
            let typos = (-3..=3).flat_map(|digit| [(digit, dy), (dx, digit)]);
            let typos = typos.filter(|typo| !CONTROLLED.contains(typo));
            flaws.extend(typos.map(|typed| Self::Mistyped { jump, typed }));
        }
        // On one axis, `> 0` for `>= 0` prints just what an `Edge` does, and both are suspected.
        // On both axes the edges are by far the likelier, and the words for them cover the guard.
        let after_first = BOTH.map(|row| Guard::AfterFirst { row, column: !row });
        for guard in [Guard::ColumnAgainstN, Guard::RowAgainstM]
            .into_iter()
            .chain(after_first)
        {
            flaws.extend(BOTH.map(|spares_horse| Self::Guard {
                guard,
                spares_horse,
            }));
        }
        flaws.extend([0, 1, 2].map(|spare| Self::Wraps { spare }));
        let names = ['n', 'm', 'x', 'y'];
        let words = (0..256).map(|i| [0, 2, 4, 6].map(|shift| names[i >> shift & 3]));
        // These four give the right count, or that of `Swapped`.
        let is_new = |order: &[char; 4]| {
            !["nmxy", "mnyx", "nmyx", "mnxy"].contains(&&*String::from_iter(order))
        };
        let orders = words.filter(|order| names.iter().all(|name| order.contains(name)));
        flaws.extend(orders.filter(is_new).map(Self::Order));
        flaws
    }

    /// Whether it is one of the many forms of a slip that few programs make. Two of these
    /// together are not looked for.
    pub fn is_rare(self) -> bool {
        match self {
            Self::Shift { end, pieces } => (end, pieces) != ((-1, -1), (0, 0)),
            Self::Unmarked(points) => points != OWN_POINT,
            Self::Wrapping { bits, .. } => bits == 16,
            Self::Order(_) | Self::Mistyped { .. } | Self::Float { .. } | Self::Modulus(_) => true,
            _ => false,
        }
    }

    pub fn finding(self, judge: Judge) -> Finding {
        use {Mistake as M, Particulars as P};
        match self {
            Self::Order(order) => M::InputOrder.with(P::Order(order)),
            Self::Swapped => M::SwappedAxes.into(),
            Self::Shift {
                end: (-1..=0, -1..=0),
                pieces: (0, 0),
            } => M::BoardTooShort.into(),
            Self::Shift { end, pieces } => M::OffsetMismatch.with(P::Shift { end, pieces }),
            Self::Ignored => M::HorseIgnored.into(),
            Self::Unmarked(OWN_POINT) => M::HorseCellFree.into(),
            Self::Unmarked(points) => {
                let lost = (0..8).filter(|bit| points >> bit & 1 == 1);
                M::MissingJump.with(P::Jumps {
                    lost: lost.map(|bit| CONTROLLED[bit]).collect(),
                    extra: Vec::new(),
                })
            }
            // Many typos print the same, so which one it was is not said.
            Self::Mistyped { jump, .. } => Self::Unmarked(1 << jump).finding(judge),
            Self::Jumps(marks) => {
                let (mut lost, mut extra) = (CONTROLLED[..8].to_vec(), marks.to_vec());
                lost.retain(|offset| !extra.contains(offset));
                extra.retain(|offset| !CONTROLLED.contains(offset));
                M::MissingJump.with(P::Jumps { lost, extra })
            }
            Self::Guard {
                guard: Guard::BeforeLast { .. },
                ..
            } => M::LastLineUnmarked.into(),
            Self::Guard { .. } => M::WrongGuard.into(),
            Self::Wraps { .. } => M::IndexOutOfRange.with(P::IndexWraps),
            Self::StartCounted => M::BlockedStartCounted.into(),
            Self::EndCounted => M::BlockedEndCounted.into(),
            Self::Edge(Edge {
                on_blocked: true, ..
            }) => M::EdgePastBlock.with(P::EdgeUnmarked),
            Self::Edge(Edge {
                is_from_end: true, ..
            }) => M::EdgePastBlock.with(P::EdgeFromEnd),
            Self::Edge(_) | Self::FirstStepsCounted => M::EdgePastBlock.into(),
            Self::Wrapping { .. } if judge.modulus.is_some() => M::ModulusLate.into(),
            Self::Wrapping { bits: 64, .. } => M::Int64Overflow.into(),
            Self::Wrapping { bits: 32, .. } => M::Int32Overflow.into(),
            Self::Wrapping { bits, .. } => M::Int32Overflow.with(P::Bits(bits)),
            Self::Float { .. } => M::FloatRounding.into(),
            Self::Modulus(modulus) => M::WrongModulus.with(P::Modulus(modulus)),
            Self::Unreduced => M::ModulusLate.into(),
            Self::NegativeRemainder => M::NegativeRemainder.into(),
            Self::MarkerPrinted => M::MarkerPrinted.into(),
            Self::AlwaysZero => M::AlwaysZero.into(),
        }
    }
}
