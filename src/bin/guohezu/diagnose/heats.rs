//! Which changes of a batch are worth a run on every case.

use std::iter::zip;

use super::attempt::Attempt;
use super::batch::Batch;
use super::change::Change;
use crate::run::{Run, run_of};

/// A batch is tried on about so many cases, and so many of it go on. Those that are left are tried on all.
const HEATS: [(usize, usize); 2] = [(6, 16), (30, 3)];

/// Most offers fail at once, so they are tried on a few telling cases first. One that is aimed
/// may show nothing but the next fault, and goes on even if it loses.
pub fn finalists(built: &Batch, parent: &Attempt, tried: &[(Change, bool)]) -> Vec<usize> {
    let mut alive = Vec::from_iter(0..tried.len());
    for (count, kept) in HEATS {
        let cases = parent.grade.telling_cases(parent.goal, count);
        let before = parent.grade.loss(parent.goal, &cases);
        let is_new = |run: &Run| {
            run_of(&parent.grade.runs, &run.case)
                .is_none_or(|old| (old.end, &old.output) != (run.end, &run.output))
        };
        let mut ranked = Vec::new();
        for (&index, grade) in zip(&alive, built.grades(&alive, &cases)) {
            let (change, is_aimed) = &tried[index];
            let loss = grade.loss(parent.goal, &cases);
            if grade.runs.is_empty() {
                log!("  [{change}] does not build");
            } else if loss < before
                || (*is_aimed || loss == before) && grade.runs.iter().any(is_new)
            {
                ranked.push((loss, change.size(), index));
            } else {
                log!("  [{change}] loses {loss:?} against {before:?}");
            }
        }
        ranked.sort();
        ranked.truncate(kept);
        if let Some(&(best, ..)) = ranked.first().filter(|_| kept < count) {
            // A run on every case is worth it for the best, and for a rival that halves the loss.
            let is_rival = |loss: [usize; 2]| {
                best != [0, 0] && zip(loss, before).any(|(new, old)| 2 * new < old)
            };
            let mut others = ranked.split_off(1);
            others.retain(|&(loss, ..)| loss == [0, 0] || is_rival(loss));
            ranked.extend(others);
        }
        alive = ranked.into_iter().map(|(.., index)| index).collect();
    }
    alive
}
