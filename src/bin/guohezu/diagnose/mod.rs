//! From what a program does to what is wrong with it. It names no mistake: it is given them, and
//! tests the proofs of what they propose.

mod evidence;
mod fitting;
mod flaw;
mod hypothesis;
mod model;
mod reading;
mod verify;

use std::cmp::Reverse;

pub use evidence::{Aspect, Evidence, Stray, Trial};
pub use fitting::{candidates, modelled};
pub use flaw::{CONTROLLED, Edge, Fill, Flaw, Marks, Offset, Rim};
pub use hypothesis::{Cure, Finding, Hypothesis, Mistake, Proof, Setting, Sighting, Steps};
pub use model::Model;
pub use verify::is_hopeless;

use crate::run::{End, Lab, Run};

#[derive(Default)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    /// Whether the findings leave some failure unexplained.
    pub is_partial: bool,
    /// Causes that fit equally well, when no run can tell them apart.
    pub suspects: Vec<&'static Mistake>,
    /// Whether a right number was printed in a form that the judge rejects.
    pub has_wrong_form: bool,
    /// Where the smallest failing run crashed.
    pub crash_line: Option<u32>,
    /// An index out of range that was not proved to do harm.
    pub stray: Option<Stray>,
}

/// Takes the best hypothesis that holds, and goes round again with the failures that it leaves.
/// `runs` are in order, and some fail.
pub fn diagnose(lab: &dyn Lab, runs: Vec<Run>, mistakes: &[&'static Mistake]) -> Diagnosis {
    let mut evidence = Evidence::gather(lab, runs);
    let first = evidence.failures().next();
    let crash = first.filter(|trial| matches!(trial.run.end, End::Crashed(_)));
    let mut diagnosis = Diagnosis {
        crash_line: crash.and_then(|trial| lab.crash_line(trial.witness())),
        has_wrong_form: evidence.trials.iter().any(Trial::is_right_in_wrong_form),
        ..Diagnosis::default()
    };
    let mut untried = mistakes.to_vec();
    while evidence.failures().next().is_some() {
        let proved = verify::all(&evidence, &untried).into_iter();
        let Some(best) =
            proved.min_by_key(|it| (Reverse(it.explains.len()), it.strength, it.freedom))
        else {
            diagnosis.is_partial = true;
            break;
        };
        untried.retain(|mistake| best.findings.iter().all(|found| found.mistake != *mistake));
        diagnosis.findings.extend(best.findings);
        diagnosis.suspects.extend(best.suspects);
        match best.cured {
            Some(runs) => evidence = Evidence::gather(lab, runs),
            None => evidence.close(&best.explains),
        }
    }
    diagnosis.stray = evidence.harmless_stray();
    let place = |found: &Finding| mistakes.iter().position(|&it| it == found.mistake);
    diagnosis.findings.sort_by_key(place);
    diagnosis
}

impl Diagnosis {
    /// The findings that have an id.
    pub fn named(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|found| found.mistake.has_id())
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.named().map(|found| found.mistake.id).collect()
    }

    pub fn has(&self, mistake: &Mistake) -> bool {
        self.findings.iter().any(|found| found.mistake == mistake)
    }
}
