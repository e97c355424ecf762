//! Building and running learners' programs.

#[macro_use]
mod pattern;

mod c;
mod error;
mod java;
mod language;
mod messages;
mod outcome;
mod portability;
mod precompiled;
mod process;
mod program;
mod python;
pub mod roster;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tools;
mod traces;
mod workers;
mod workshop;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub use error::RunError;
pub use language::Language;
pub use messages::CompileError;
pub use outcome::{Checked, Outcome, Verdict};
pub use precompiled::Precompiled;
pub use process::{is_interrupted, prepare};
pub use system::owns_console;
pub use workers::{cores, in_order};

use crate::diagnose::{Plan, examine};
use crate::judge::Case;
use program::Program;

/// Set for a program's own children, when this executable stands in for Windows' shell.
pub const AS_SHELL: &str = "GUOHEZU_AS_SHELL";

#[derive(Clone)]
pub enum Subject {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Subject {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::File(path) => Language::of(path),
            Self::Command(_) => None,
        }
    }
}

pub struct Settings {
    pub time_limit: Duration,
    pub file_io: Option<String>,
    pub sanitize: bool,
    /// How many runs of one program go on at once.
    pub workers: usize,
    pub precompiled: Option<Precompiled>,
}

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
        let program = match Program::build(subject, settings, &mut checked)? {
            Ok(program) => program.reporting(progress, expected_runs),
            Err(error) => return Ok(Outcome::Rejected(error)),
        };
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
