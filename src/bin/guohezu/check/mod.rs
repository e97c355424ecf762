//! One program from its source to its result: the inputs, the verdict, and then the causes.

mod coverage;
mod examine;
mod misfit;
mod outcome;
mod portability;
#[cfg(test)]
mod tests;

pub use coverage::{Coverage, choose_tests, coverage};
pub use examine::{Examination, OwnTable, examine};
pub use misfit::Misfit;
pub use outcome::{Checked, Outcome, Verdict};

use crate::judge::{Case, Judge};
use crate::run::{Lab, Program, RunError, Settings, Subject, read_source};

/// Builds and examines one program, and scores it by the plan's tests, if there are any.
/// `progress` is told how much is done. The only error is `RunError::Interrupted`.
pub fn check(
    subject: &Subject,
    settings: &Settings,
    plan: Plan,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Checked, RunError> {
    let mut checked = Checked::new(subject.name());
    let mut examine = || {
        if let (Subject::File(path), Some(_)) = (subject, subject.language()) {
            checked.source = read_source(path)?;
        }
        checked.misfit = misfit::of_source(&checked);
        let is_alone = plan.is_detailed && settings.workers > 1;
        let program = match Program::build(subject, settings, &checked.source, is_alone)? {
            Ok(program) => program.reporting(progress, plan.cases.len()),
            Err(error) => return Ok(Outcome::Rejected(error)),
        };
        let scored = program.run_tests(plan.tests)?;
        checked.tests = scored.iter().map(Verdict::of).collect();
        let (mut examination, runs) = examine(&program, &plan, scored);
        if examination.failed > 0 && checked.misfit.is_none() {
            checked.misfit = misfit::other_judge(&program, plan.judge).map(Misfit::OtherJudge);
        }
        if checked.misfit.is_none() {
            examination.explain(&program, &plan, runs);
        }
        checked.notes = portability::notes(
            &checked,
            &examination,
            program.other_standard(),
            &program.warnings(),
            plan.judge,
        );
        program
            .finish()
            .map(|()| Outcome::Examined(examination.into()))
    };
    checked.outcome = match examine() {
        Err(RunError::Interrupted) => return Err(RunError::Interrupted),
        result => result.unwrap_or_else(Outcome::Unchecked),
    };
    Ok(checked)
}

/// What is the same for every program of one command.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub judge: Judge,
    /// The judge's directed cases, in order.
    pub directed: &'a [Case],
    /// All that a program must pass: those, or every legal one.
    pub cases: &'a [Case],
    /// Those that make its score, if one is shown.
    pub tests: &'a [Case],
    /// Whether a report on it will show more than the cause: warnings, and its own table.
    pub is_detailed: bool,
}
