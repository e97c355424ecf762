//! From outputs to the fewest mistakes that reproduce them all.

use std::collections::BTreeSet;

use super::model::{Flaw, Offset, models, predict};
use super::{Case, Fault, Mistake, Observation};

const MOST_MISTAKES: usize = 3;
/// No machine needs a time limit to walk fewer paths than this, one by one.
const FEW_PATHS: i64 = 100_000;
/// No machine walks this many within one.
pub const TOO_MANY_PATHS: i64 = 10_000_000_000;
/// A program that fails on numbers below this has some other fault than a small array.
const SMALLEST_ARRAY: u8 = 8;

#[derive(Debug, Default)]
pub struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    /// The jump that is missing.
    pub jump: Option<Offset>,
    /// The largest number that the arrays hold.
    pub bound: Option<u8>,
}

/// `None` if no known mistakes explain the outputs, or if two different sets of them do.
pub fn diagnose(seen: &[&Observation]) -> Option<Diagnosis> {
    let is_slow = is_too_slow(seen);
    let mut seen = seen.to_vec();
    seen.retain(|run| !is_slow || run.fault != Some(Fault::TimeLimit));
    seen.sort_by_key(|run| run.case.largest());

    let mut fitting: Vec<Diagnosis> = Vec::new();
    for size in 0..=MOST_MISTAKES - usize::from(is_slow) {
        // A small array is one more mistake, so such a fit waits for the next round.
        fitting.extend(models(size).iter().filter_map(|model| fit(model, &seen)));
        let mut fewest = fitting.extract_if(.., |fit| fit.mistakes.len() == size);
        if let Some(mut first) = fewest.next() {
            let is_unique = fewest.all(|other| other.mistakes == first.mistakes);
            first.mistakes.extend(is_slow.then_some(Mistake::TooSlow));
            return is_unique.then_some(first);
        }
    }
    None
}

/// The smallest sets of mistakes that would print `got`.
pub fn candidates(case: Case, got: i64) -> BTreeSet<Vec<Mistake>> {
    let of_size = |size| -> BTreeSet<_> {
        let fitting = models(size)
            .into_iter()
            .filter(|model| predict(model, case) == got);
        fitting
            .map(|model| model.into_iter().map(Flaw::mistake).collect())
            .collect()
    };
    (1..=MOST_MISTAKES)
        .map(of_size)
        .find(|sets| !sets.is_empty())
        .unwrap_or_default()
}

/// Whether the time-outs are those of a program that walks every path, and not a hang.
fn is_too_slow(seen: &[&Observation]) -> bool {
    let late = seen
        .iter()
        .filter(|run| run.fault == Some(Fault::TimeLimit));
    late.map(|run| run.case.open_paths())
        .min()
        .is_some_and(|paths| paths >= FEW_PATHS)
        && seen
            .iter()
            .all(|run| run.answer.is_none() || run.case.expected() < TOO_MANY_PATHS)
}

/// `seen` is sorted by each input's largest number.
fn fit(model: &[Flaw], seen: &[&Observation]) -> Option<Diagnosis> {
    let differs = |run: &&Observation| run.answer != Some(predict(model, run.case));
    let mut mistakes: Vec<Mistake> = model.iter().map(|flaw| flaw.mistake()).collect();
    let mut bound = None;
    if let Some(first) = seen.iter().position(differs) {
        let size = seen[first].case.largest();
        // An array ends at one size for good, and thin boards find that end although their
        // counts are small. Overflow and rounding need large counts.
        let same_size = seen[first..]
            .iter()
            .take_while(|run| run.case.largest() == size);
        let mut thin = same_size.filter(|run| run.case.0[0].min(run.case.0[1]) <= 3);
        let mut by_size = seen[first..].chunk_by(|a, b| a.case.largest() == b.case.largest());
        if size < SMALLEST_ARRAY
            || !thin.any(differs)
            || !by_size.all(|runs| runs.iter().any(differs))
        {
            return None;
        }
        mistakes.push(Mistake::ArrayTooSmall);
        bound = Some(size - 1);
    }
    let jump = model.iter().find_map(|flaw| match flaw {
        Flaw::Jump { lost, .. } => Some(*lost),
        _ => None,
    });
    Some(Diagnosis {
        mistakes,
        jump,
        bound,
    })
}
