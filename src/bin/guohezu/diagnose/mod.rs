//! From what a program does to what is wrong with it, and the steps that mend it. It names no
//! mistake: it is given them, and tests the proofs of what they propose and the fixes that they offer.

/// Tells what the search tries, and why it drops it.
macro_rules! log {
    ($($words:tt)*) => {
        if std::env::var_os("GUOHEZU_LOG").is_some() {
            eprintln!("{}", crate::terminal::text::printable(format_args!($($words)*)));
        }
    };
}

mod attempt;
mod batch;
mod causes;
mod change;
mod compiling;
mod diagnosis;
mod evidence;
mod explanation;
mod fitting;
mod fix;
mod flaw;
mod grade;
mod heats;
mod hypothesis;
mod ladder;
mod look;
mod mistake;
mod model;
mod offers;
mod picture;
mod proof;
mod pruning;
mod reading;
mod search;
mod steps;
#[cfg(test)]
mod tests;
mod trial;
mod verify;

use change::Change;
pub use diagnosis::{Diagnosis, Proved, Unmet};
pub use evidence::Evidence;
pub use fitting::{candidates, modelled};
pub use fix::{Fix, Symptoms};
pub use flaw::{Border, CONTROLLED, Edge, Fill, Flaw, Offset, Offsets};
pub use grade::Goal;
pub use hypothesis::{Cure, Hypothesis, Proof, Steps};
pub use ladder::Task;
pub use mistake::{Finding, Mistake, Setting};
pub use model::Model;
pub use picture::{Picture, Showing};
pub use steps::Step;
pub use trial::{Aspect, Sighting, Trial};
pub use verify::is_hopeless;

use crate::run::{CompileError, Lab, Run};
use crate::source::{Source, Syntax};

/// `runs` are in order, and some fail.
pub fn diagnose(lab: &dyn Lab, runs: Vec<Run>, task: &Task) -> Diagnosis {
    let change = Change::none(lab.source().0);
    let mut diagnosis = match editable(lab) {
        Some(syntax) => ladder::climb(lab, syntax, change, runs, task),
        None => Diagnosis {
            missing: diagnosis::missing_parts(&runs),
            unmet: Some(Unmet::new(
                Evidence::gather(lab, runs),
                task.mistakes,
                None,
                &change,
            )),
            ..Diagnosis::default()
        },
    };
    if diagnosis.picture.is_none()
        && diagnosis.steps.is_empty()
        && let Some(Unmet {
            failure: Some(failure),
            causes,
            ..
        }) = &diagnosis.unmet
        && causes.findings.is_empty()
    {
        diagnosis.picture = Picture::of_outputs(lab, failure);
    }
    diagnosis
}

/// `None` if its source cannot be edited.
pub fn diagnose_uncompiled(lab: &dyn Lab, error: &CompileError, task: &Task) -> Option<Diagnosis> {
    compiling::diagnose(lab, editable(lab)?, error, task)
}

fn editable(lab: &dyn Lab) -> Option<Syntax> {
    let (text, syntax) = lab.source();
    syntax.filter(|&syntax| Source::is_within_limits(text, syntax))
}
