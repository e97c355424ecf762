//! Runs a program on many inputs, finds its smallest failure, and concludes.

use std::collections::BTreeMap;

use guohezu::Point;

use super::screening;
use crate::diagnose::{Diagnosis, Evidence, Mistake, Trial, diagnose, modelled};
use crate::judge::{Case, Judge};
use crate::mistakes;
use crate::run::{Build, End, Hint, Lab, Run, WarningKind, run_of};

/// Shrinking stops after about this many runs, where a large board counts for several.
const SHRINK_BUDGET: u64 = 400;
/// A program is asked for its own table up to this many points.
const LARGEST_TABLE: u64 = 21 * 21;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub judge: Judge,
    /// The judge's directed cases.
    pub directed: &'a [Case],
    /// Cases to run besides, such as every legal one.
    pub further: &'a [Case],
    /// Whether starting the program is so slow that a pass on the key cases will do.
    pub is_screened: bool,
    /// Whether a report on it will show more than the cause: warnings, and its own table.
    pub is_detailed: bool,
}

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

pub fn examine(lab: &impl Lab, plan: &Plan) -> Examination {
    let mut runs = Vec::new();
    if plan.is_screened {
        extend(lab, &mut runs, &screening::key_cases(plan.directed));
    }
    if !plan.is_screened || runs.iter().any(|run| !run.is_right()) {
        extend(lab, &mut runs, plan.directed);
    }
    let is_tiring = |run: &Run| run.end == End::TimedOut;
    if !runs.iter().any(is_tiring) {
        extend(lab, &mut runs, plan.further);
    }
    let mut stray = None;
    if plan.is_detailed && runs.iter().all(Run::is_right) {
        let checked = lab.run(Build::Checked, &screening::key_cases(plan.directed));
        stray = Evidence::new(lab, runs.clone(), &checked).harmless_stray();
        // Whether a stray index does harm depends on just where the horse stands.
        if stray.is_some() && plan.judge.has_horse() {
            extend(lab, &mut runs, &plan.judge.every_horse());
        }
    }
    shrink(lab, &mut runs);
    let (cases, failed) = (
        runs.len(),
        runs.iter().filter(|run| !run.is_right()).count(),
    );

    // Of a great many runs, the directed ones and the first failures say all there is.
    let mut failures = 0..100;
    runs.retain(|run| {
        plan.directed.binary_search(&run.case).is_ok()
            || !run.is_right() && failures.next().is_some()
    });
    let counterexample = runs.iter().find(|run| !run.is_right()).cloned();
    let mut examination = Examination {
        cases,
        failed,
        ..Examination::default()
    };
    if let Some(failure) = &counterexample {
        examination.diagnosis = diagnose(lab, runs.clone(), mistakes::ALL);
        examination.warnings = warnings(lab, &examination.diagnosis);
        let Diagnosis {
            findings,
            is_partial,
            ..
        } = &examination.diagnosis;
        if plan.is_detailed && findings.is_empty() && *is_partial {
            examination.table = own_table(lab, failure);
        }
    } else {
        examination.diagnosis.stray = stray;
    }
    if plan.judge.has_horse() && runs.iter().all(|run| run.end == End::Exited) {
        examination.outside = outside(lab, plan, runs, &examination);
    }
    Examination {
        counterexample,
        ..examination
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
        && failure.end != End::TimedOut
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
    if plan.is_screened {
        cases = screening::key_cases(&cases).into_iter().take(10).collect();
    }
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
        WarningKind::Narrowing => false,
    });
    let mut hints: Vec<Hint> = Vec::new();
    for hint in warnings.into_iter().map(|warning| warning.hint) {
        hints.extend((!hints.contains(&hint)).then_some(hint));
    }
    hints
}
