//! Runs a program on many inputs, and finds its smallest failure.

use super::Plan;
use crate::diagnose::{Diagnosis, Evidence, Mistake, Trial, modelled};
use crate::mistakes;
use crate::run::{Build, End, Hint, Lab, Run, cases_of, run_of};

/// Shrinking stops after about this many runs, where a large board counts for several.
const SHRINK_BUDGET: usize = 400;
/// An accepted program is watched for bad indexes on one input in this many.
const WATCHED: usize = 7;

#[derive(Default)]
pub struct Examination {
    /// How many legal inputs were tried.
    pub cases: usize,
    pub failed: usize,
    /// The smallest legal input that fails.
    pub counterexample: Option<Run>,
    /// Its run of the statement's own sample.
    pub sample: Option<Run>,
    /// Whether a right number was printed in a form that the judge rejects.
    pub has_wrong_form: bool,
    /// For an accepted program, an index out of range that did no harm.
    pub bad_index: Option<Hint>,
    /// A fault that shows only outside the judge's promise, and its mistakes.
    pub outside: Option<(Run, Vec<&'static Mistake>)>,
}

/// The verdict, and the runs that it rests on. `scored` are runs that were made already.
pub fn examine(lab: &impl Lab, plan: &Plan, mut scored: Vec<Run>) -> (Examination, Vec<Run>) {
    let mut runs = lab.run(Build::Judged, plan.cases);
    // A test counts only where it fails. Its text may differ from that of the same board here.
    scored.retain(|run| !run.is_right());
    runs.retain(|run| scored.iter().all(|test| test.case != run.case));
    runs.extend(scored);
    runs.sort_by(|a, b| a.case.cmp(&b.case));
    shrink(lab, &mut runs);
    let mut examination = Examination {
        cases: runs.len(),
        failed: runs.iter().filter(|run| !run.is_right()).count(),
        counterexample: runs.iter().find(|run| !run.is_right()).cloned(),
        sample: runs
            .iter()
            .find(|run| run.case.text == plan.judge.statement_sample)
            .cloned(),
        ..Examination::default()
    };
    // Of a great many runs, the directed ones and the first failures say all there is.
    let mut failures = 0..100;
    runs.retain(|run| {
        plan.directed.binary_search(&run.case).is_ok()
            || !run.is_right() && failures.next().is_some()
    });
    examination.has_wrong_form = Trial::all(runs.clone(), &[])
        .iter()
        .any(Trial::is_right_in_wrong_form);
    (examination, runs)
}

impl Examination {
    /// Adds the faults that are no part of the verdict.
    pub fn look_further(
        &mut self,
        lab: &impl Lab,
        plan: &Plan,
        runs: Vec<Run>,
        diagnosis: &Diagnosis,
    ) {
        if self.failed == 0 && plan.is_detailed && !runs.is_empty() {
            let watched = Vec::from_iter(runs.iter().step_by(WATCHED).cloned());
            let checked = lab.run(Build::Checked, &cases_of(&watched));
            self.bad_index = Evidence::new(lab, watched, &checked).harmless_bad_index();
        }
        let is_explained = diagnosis
            .unmet
            .as_ref()
            .is_none_or(|unmet| !unmet.causes.is_partial);
        if plan.judge.has_horse() && is_explained && runs.iter().all(|run| run.end == End::Exited) {
            self.outside = outside(lab, plan, runs, diagnosis);
        }
    }
}

/// Tries the neighbours of the smallest failure until none of them fails. Time-outs are too
/// slow to shrink, and the cases were run from the smallest up.
fn shrink(lab: &impl Lab, runs: &mut Vec<Run>) {
    let (mut work, mut last) = (0, None);
    while let Some(failure) = runs.iter().find(|run| !run.is_right())
        && !failure.ran_out()
        && work < SHRINK_BUDGET
        && last.replace(failure.case.clone()).as_ref() != Some(&failure.case)
    {
        let mut smaller = Vec::from_iter(failure.case.smaller());
        smaller.retain(|case| run_of(runs, case).is_none());
        work += smaller
            .iter()
            .map(|case| 1 + case.text.len() / 50_000)
            .sum::<usize>();
        runs.extend(lab.run(Build::Judged, &smaller));
        runs.sort_by(|a, b| a.case.cmp(&b.case));
    }
}

fn outside(
    lab: &impl Lab,
    plan: &Plan,
    mut runs: Vec<Run>,
    inside: &Diagnosis,
) -> Option<(Run, Vec<&'static Mistake>)> {
    let judge = plan.judge.without_promises();
    let mut cases = judge.directed();
    cases.retain(|case| !plan.judge.allows(case.end(), &case.pieces));
    let beyond = lab.run(Build::Judged, &cases);
    let failure = beyond.iter().find(|run| !run.is_right())?.clone();
    let is_accepted = runs.iter().all(Run::is_right);
    runs.extend(beyond);
    let mut more = modelled(&Trial::all(runs, &[]), &mistakes::of(judge));
    more.retain(|mistake| !inside.has(mistake));
    // A program that fails inside mostly fails outside for the same reason.
    (is_accepted || !more.is_empty()).then_some((failure, more))
}
