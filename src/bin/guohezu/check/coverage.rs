//! Which mistakes a set of tests would catch, and a small set that catches them all.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnose::Mistake;
use crate::diagnose::flaw::Flaw;
use crate::diagnose::model::Model;
use crate::diagnose::speed::{TOO_MANY_STEPS, zero_memo_calls};
use crate::judge::{Case, Judge, Random};

/// One way for a program to be wrong.
#[derive(Clone, Copy)]
enum Threat {
    Flaw(Flaw),
    /// An array that is one short along the rows, or else the columns.
    ShortArray {
        is_of_rows: bool,
    },
    Recursion,
    ZeroMemo {
        is_from_start: bool,
    },
    /// A table of the whole board, where only inclusion-exclusion is quick enough.
    Table,
    Unsorted,
    ShortFactorials,
}

impl Threat {
    /// Those that some legal input shows. The directed cases show whatever any input does.
    fn all(directed: &[Case], judge: Judge) -> Vec<Self> {
        // Any test of 32 bits catches 16, but not the other way round.
        let is_threat = |flaw: &Flaw| !matches!(flaw, Flaw::Wrapping { bits: 16, .. });
        let mut threats: Vec<Self> = Flaw::all(judge)
            .into_iter()
            .filter(is_threat)
            .map(Self::Flaw)
            .collect();
        for either in [false, true] {
            threats.push(Self::ShortArray { is_of_rows: either });
            threats.extend(judge.has_horse().then_some(Self::ZeroMemo {
                is_from_start: either,
            }));
        }
        if judge.is_sparse() {
            threats.extend([Self::Table, Self::Unsorted, Self::ShortFactorials]);
        } else {
            threats.push(Self::Recursion);
        }
        threats.retain(|threat| directed.iter().any(|case| threat.fails(case)));
        threats
    }

    fn fails(self, case: &Case) -> bool {
        let (end, top, has_paths) = (case.end(), case.judge.top(), case.answer != "0");
        let exact = || {
            Model(&[]).predict(&Case {
                judge: Judge {
                    modulus: None,
                    ..case.judge
                },
                ..case.clone()
            })
        };
        let is_at_least = |count: u64| {
            has_paths
                && case.open_paths >= count
                && exact().is_none_or(|exact| exact >= i128::from(count))
        };
        match self {
            Self::Flaw(Flaw::Unreduced) => case.judge.modulus.is_some_and(is_at_least),
            // Each subtraction goes below 0 about half the time.
            Self::Flaw(Flaw::NegativeRemainder) => goes_negative(case),
            Self::Flaw(flaw) => match Model(&[flaw]).predict(case) {
                Some(count) => count.to_string() != case.answer,
                None => is_of_numbers(flaw) && is_at_least(u64::MAX),
            },
            Self::ShortArray { is_of_rows } => {
                has_paths && top == if is_of_rows { end.x } else { end.y }
            }
            Self::Recursion => is_at_least(TOO_MANY_STEPS),
            Self::ZeroMemo { is_from_start } => {
                zero_memo_calls(case, is_from_start) >= TOO_MANY_STEPS
            }
            Self::Table => case.area() >= TOO_MANY_STEPS,
            Self::Unsorted => {
                let count = first_hits(case, &case.pieces);
                count
                    .is_some_and(|count| count.rem_euclid(modulus(case)).to_string() != case.answer)
            }
            Self::ShortFactorials => has_paths && end.x + end.y == 2 * top,
        }
    }

    fn mistake(self, judge: Judge) -> Mistake {
        match self {
            Self::Flaw(flaw) => flaw.finding(judge).mistake,
            Self::ShortArray { .. } => Mistake::ArrayTooSmall,
            Self::Recursion | Self::Table => Mistake::TooSlow,
            Self::ZeroMemo { .. } => Mistake::MemoZero,
            Self::Unsorted => Mistake::CellsUnsorted,
            Self::ShortFactorials => Mistake::FactorialsTooShort,
        }
    }
}

fn is_of_numbers(flaw: Flaw) -> bool {
    matches!(
        flaw,
        Flaw::Wrapping { .. } | Flaw::Float { .. } | Flaw::Modulus(_)
    )
}

fn modulus(case: &Case) -> i128 {
    case.judge.modulus.map_or(i128::MAX, i128::from)
}

fn goes_negative(case: &Case) -> bool {
    let mut cells = case.pieces.clone();
    cells.sort();
    first_hits(case, &cells).is_some_and(|count| count < 0)
}

/// Inclusion-exclusion as a learner writes it: over `cells` in the given order, and with C's
/// remainder, which may be negative. `None` for a board too large to model.
fn first_hits(case: &Case, cells: &[guohezu::Point]) -> Option<i128> {
    use malachite_base::num::arithmetic::traits::CheckedBinomialCoefficient;
    let paths = |x, y| {
        Some(i128::checked_binomial_coefficient((x + y) as i128, x as i128)? % modulus(case))
    };
    let mut hits: Vec<i128> = Vec::new();
    for to in cells.iter().chain([&case.end()]) {
        let mut count = paths(to.x, to.y)?;
        for (from, hits) in cells
            .iter()
            .zip(&hits)
            .filter(|(from, _)| from.x <= to.x && from.y <= to.y)
        {
            count = (count - hits * paths(to.x - from.x, to.y - from.y)?) % modulus(case);
        }
        hits.push(count);
    }
    hits.pop()
}

#[derive(Default)]
pub struct Coverage {
    /// The indexes of the tests that fail some form of it.
    pub caught_by: BTreeSet<usize>,
    /// Whether some form of it passes every test.
    pub has_gap: bool,
}

/// One entry for each mistake that the judge's rules can expose.
pub fn coverage(tests: &[Case], judge: Judge) -> BTreeMap<Mistake, Coverage> {
    let mut covers: BTreeMap<Mistake, Coverage> = BTreeMap::new();
    for threat in Threat::all(&judge.directed(), judge) {
        let caught_by: Vec<usize> = (0..tests.len())
            .filter(|&i| threat.fails(&tests[i]))
            .collect();
        let cover = covers.entry(threat.mistake(judge)).or_default();
        cover.has_gap |= caught_by.is_empty();
        cover.caught_by.extend(caught_by);
    }
    covers
}

/// Up to `count` different legal inputs, smallest first: one of the largest size, a greedy cover
/// of the threats, then random ones. They are fewer only if the judge has too few.
pub fn choose_tests(count: usize, judge: Judge, seed: u64) -> Vec<Case> {
    let (mut random, mut pool) = (Random::new(judge, seed), judge.directed());
    let threats = Threat::all(&pool, judge);
    // Pieces that block nothing make a dull test.
    let mut draw = |top| {
        random
            .case(top)
            .filter(|case| case.answer != case.open_paths.to_string())
    };
    pool.extend(
        (0..1000)
            .filter_map(|_| draw(judge.top().min(20)))
            .take(300),
    );
    let caught = |case: &Case| {
        (0..threats.len())
            .filter(|&i| threats[i].fails(case))
            .collect()
    };
    let mut pool: Vec<(BTreeSet<usize>, Case)> =
        pool.into_iter().map(|case| (caught(&case), case)).collect();

    let is_largest =
        |case: &Case| case.end().x.min(case.end().y) == judge.top() && case.answer != "0";
    let mut tests = BTreeSet::new();
    while tests.len() < count {
        let worth = |(caught, case): &&(BTreeSet<usize>, Case)| {
            let size = (tests.is_empty() && is_largest(case)).then_some(case.pieces.len());
            (size, caught.len())
        };
        let Some((caught, case)) = pool
            .iter()
            .max_by_key(worth)
            .filter(|(caught, _)| !caught.is_empty())
            .cloned()
        else {
            break;
        };
        pool.iter_mut()
            .for_each(|(others, _)| *others = &*others - &caught);
        tests.insert(case);
    }
    let further = (0..100 * count).filter_map(|_| draw(judge.top()));
    for case in further.chain(pool.into_iter().map(|(_, case)| case)) {
        if tests.len() == count {
            break;
        }
        tests.insert(case);
    }
    tests.into_iter().collect()
}
