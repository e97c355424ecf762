//! Runs a program on many inputs, finds its smallest failure, and concludes.

use std::collections::BTreeMap;

use guohezu::Point;

use super::Plan;
use crate::diagnose::{Diagnosis, Evidence, Mistake, Trial, diagnose, modelled};
use crate::judge::Case;
use crate::mistakes;
use crate::run::{Build, End, Hint, Lab, Run, WarningKind, cases_of, run_of};

/// Shrinking stops after about this many runs, where a large board counts for several.
const SHRINK_BUDGET: u64 = 400;
/// An accepted program is watched for stray indexes on one input in this many.
const WATCHED: usize = 7;
/// A program is asked for its own table up to this many points.
const LARGEST_TABLE: u64 = 21 * 21;

#[derive(Default)]
pub struct Examination {
    /// How many legal inputs were tried.
    pub cases: usize,
    pub failed: usize,
    /// The smallest legal input that fails.
    pub counterexample: Option<Run>,
    pub diagnosis: Diagnosis,
    pub warnings: Vec<Hint>,
    /// A fault that shows only outside the judge's promise, and its mistakes.
    pub outside: Option<(Run, Vec<&'static Mistake>)>,
    pub table: Option<OwnTable>,
}

/// What the program prints for each smaller end of the counterexample's board.
pub struct OwnTable {
    /// Nothing for an end at which it printed no number.
    pub counts: BTreeMap<Point, String>,
    /// The first point at which it is wrong.
    pub parting: Point,
}

impl Examination {
    /// The line that most likely needs a change.
    pub fn line(&self) -> Option<u32> {
        let Diagnosis {
            findings,
            crash_line,
            stray,
            ..
        } = &self.diagnosis;
        let found = findings.iter().map(|finding| finding.line);
        // Of several mistakes, the one that the counterexample shows goes first.
        let shown = found.clone().filter(|line| line == crash_line);
        let warned = self.warnings.iter().map(|hint| hint.line);
        // A stray index that does no harm is not where a proved mistake lies.
        let strayed = stray
            .filter(|_| findings.is_empty())
            .and_then(|stray| stray.line);
        shown
            .chain(found)
            .chain(warned)
            .chain([*crash_line, strayed])
            .flatten()
            .next()
    }

    /// The warnings, with a stray index that no finding points at.
    pub fn hints(&self) -> Vec<Hint> {
        let Diagnosis {
            findings, stray, ..
        } = &self.diagnosis;
        let stray = stray.filter(|stray| findings.iter().all(|found| found.line != stray.line));
        self.warnings
            .iter()
            .cloned()
            .chain(stray.map(|stray| stray.hint()))
            .collect()
    }
}

/// The verdict, and the runs that it rests on. `scored` are runs that were made already.
pub fn examine(lab: &impl Lab, plan: &Plan, mut scored: Vec<Run>) -> (Examination, Vec<Run>) {
    let mut runs = lab.run(Build::Judged, plan.cases);
    // The default tests are among the cases. Others count only where they fail.
    scored.retain(|run| !run.is_right() && plan.cases.binary_search(&run.case).is_err());
    runs.extend(scored);
    runs.sort_by(|a, b| a.case.cmp(&b.case));
    shrink(lab, &mut runs);
    let examination = Examination {
        cases: runs.len(),
        failed: runs.iter().filter(|run| !run.is_right()).count(),
        counterexample: runs.iter().find(|run| !run.is_right()).cloned(),
        ..Examination::default()
    };
    // Of a great many runs, the directed ones and the first failures say all there is.
    let mut failures = 0..100;
    runs.retain(|run| {
        plan.directed.binary_search(&run.case).is_ok()
            || !run.is_right() && failures.next().is_some()
    });
    (examination, runs)
}

impl Examination {
    /// Adds all that is not the verdict.
    pub fn explain(&mut self, lab: &impl Lab, plan: &Plan, runs: Vec<Run>) {
        if let Some(failure) = &self.counterexample {
            self.diagnosis = diagnose(lab, runs.clone(), mistakes::ALL);
            self.warnings = warnings(lab, &self.diagnosis);
            if plan.is_detailed && self.diagnosis.findings.is_empty() && self.diagnosis.is_partial {
                self.table = own_table(lab, failure);
            }
        } else if plan.is_detailed && !runs.is_empty() {
            let watched = Vec::from_iter(runs.iter().step_by(WATCHED).cloned());
            let checked = lab.run(Build::Checked, &cases_of(&watched));
            self.diagnosis.stray = Evidence::new(lab, watched, &checked).harmless_stray();
        }
        if plan.judge.has_horse() && runs.iter().all(|run| run.end == End::Exited) {
            self.outside = outside(lab, plan, runs, self);
        }
    }
}

/// Runs those of `cases` that are new, and keeps `runs` in order. Returns how much work that was.
fn extend<'a>(
    lab: &impl Lab,
    runs: &mut Vec<Run>,
    cases: impl IntoIterator<Item = &'a Case>,
) -> u64 {
    let new: Vec<Case> = cases
        .into_iter()
        .filter(|case| run_of(runs, case).is_none())
        .cloned()
        .collect();
    runs.extend(lab.run(Build::Judged, &new));
    runs.sort_by(|a, b| a.case.cmp(&b.case));
    new.iter()
        .map(|case| 1 + case.text.len() as u64 / 50_000)
        .sum()
}

/// Tries the neighbours of the smallest failure until none of them fails. Time-outs are too
/// dear to shrink, and the cases were run from the smallest up.
fn shrink(lab: &impl Lab, runs: &mut Vec<Run>) {
    let (mut work, mut last) = (0, None);
    while let Some(failure) = runs.iter().find(|run| !run.is_right())
        && !matches!(failure.end, End::TimedOut | End::OutOfMemory)
        && work < SHRINK_BUDGET
        && last.replace(failure.case.clone()).as_ref() != Some(&failure.case)
    {
        let smaller = failure.case.smaller();
        work += extend(lab, runs, &smaller);
    }
}

fn outside(
    lab: &impl Lab,
    plan: &Plan,
    mut runs: Vec<Run>,
    inside: &Examination,
) -> Option<(Run, Vec<&'static Mistake>)> {
    let judge = plan.judge.without_promises();
    let mut cases = judge.directed();
    cases.retain(|case| !plan.judge.allows(case.end(), &case.pieces));
    let beyond = lab.run(Build::Judged, &cases);
    let failure = beyond.iter().find(|run| !run.is_right())?.clone();
    runs.extend(beyond);
    let mut more = modelled(&Trial::all(runs, &[]), mistakes::ALL);
    more.retain(|mistake| !inside.diagnosis.has(mistake));
    // A program that fails inside mostly fails outside for the same reason.
    (inside.failed == 0 || !more.is_empty() && !inside.diagnosis.is_partial)
        .then_some((failure, more))
}

fn own_table(lab: &impl Lab, failure: &Run) -> Option<OwnTable> {
    let (case, end) = (&failure.case, failure.case.end());
    if case.area() > LARGEST_TABLE || case.judge.is_square || failure.end != End::Exited {
        return None;
    }
    let ends = (0..=end.x).flat_map(|x| (0..=end.y).map(move |y| Point::new(x, y)));
    let runs = lab.run(
        Build::Judged,
        &ends.map(|end| case.ending_at(end)).collect::<Vec<_>>(),
    );
    let trials = Trial::all(runs, &[]);
    let mut printed = trials.iter().filter(|trial| trial.number().is_some());
    let counts = printed
        .clone()
        .filter_map(|trial| Some((trial.run.case.end(), trial.number()?.into())))
        .collect();
    let parting = printed
        .find(|trial| !trial.has_right_count())?
        .run
        .case
        .end();
    Some(OwnTable { counts, parting })
}

/// What the compiler and the checked build saw, where no finding says as much.
fn warnings(lab: &impl Lab, diagnosis: &Diagnosis) -> Vec<Hint> {
    let mut warnings = lab.warnings();
    warnings.retain(|warning| match warning.kind {
        WarningKind::Slip | WarningKind::Format => true,
        WarningKind::MissingReturn | WarningKind::NeverSet => diagnosis.is_partial,
        WarningKind::Outdated => false,
    });
    let mut hints: Vec<Hint> = Vec::new();
    for hint in warnings.into_iter().map(|warning| warning.hint) {
        hints.extend((!hints.contains(&hint)).then_some(hint));
    }
    hints
}
