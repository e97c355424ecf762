//! One program from its source to its result: the inputs, the verdict, and then the causes.

mod coverage;
mod examine;
mod outcome;
mod portability;
mod screening;
#[cfg(test)]
mod tests;

pub use coverage::{Coverage, choose_tests, coverage};
pub use examine::{Examination, OwnTable, Plan, examine};
pub use outcome::{Checked, Outcome, Verdict};

use crate::judge::Case;
use crate::run::{Hint, Program, RunError, Settings, Subject, read_source};

/// Builds and examines one program, and scores it by `tests`, if there are any. `progress` is
/// told how much is done. The only error is `RunError::Interrupted`.
pub fn check(
    subject: &Subject,
    settings: &Settings,
    plan: Plan,
    tests: &[Case],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Checked, RunError> {
    let mut checked = Checked::new(subject.name());
    let expected_runs = plan.directed.len() + plan.further.len();
    let mut examine = || {
        if let (Subject::File(path), Some(_)) = (subject, subject.language()) {
            checked.source = read_source(path)?;
        }
        let program = match Program::build(subject, settings, &checked.source)? {
            Ok(program) => program.reporting(progress, expected_runs),
            Err(error) => return Ok(Outcome::Rejected(error)),
        };
        let standard = program.other_standard().map(portability::other_standard);
        checked
            .notes
            .extend(standard.map(|text| Hint { text, line: None }));
        let failed_tests = program.failures(tests)?;
        checked.passed_tests = tests.len() - failed_tests.len();
        let further = [plan.further, &failed_tests].concat();
        let is_screened = program.starts_slowly() && further.is_empty();
        let examination = examine(
            &program,
            &Plan {
                further: &further,
                is_screened,
                ..plan
            },
        );
        program
            .finish()
            .map(|()| Outcome::Examined(examination.into()))
    };
    checked.outcome = match examine() {
        Err(RunError::Interrupted) => return Err(RunError::Interrupted),
        result => result.unwrap_or_else(Outcome::Unchecked),
    };
    checked.tests = tests.len();
    portability::review(&mut checked);
    Ok(checked)
}
