//! How checking one program ended. Every report is made from this.

use std::path::PathBuf;

use serde::Serialize;

use super::Examination;
use crate::diagnose::{Diagnosis, Setting};
use crate::judge::Judge;
use crate::run::{CompileError, RunError};
use crate::run::{End, Hint, Language, Run};

pub struct Checked {
    /// The path or the command.
    pub name: String,
    pub pupil: Option<String>,
    /// Its text, if it is source.
    pub source: String,
    pub outcome: Outcome,
    /// Where the judge would treat it differently.
    pub notes: Vec<Hint>,
    /// How many tests make its score, and how many of them it passed.
    pub tests: usize,
    pub passed_tests: usize,
}

pub enum Outcome {
    Examined(Box<Examination>),
    Rejected(CompileError),
    Unchecked(RunError),
    /// The pupil has no program for the task.
    Absent,
    /// The pupil has only these files, which are nearly named rightly.
    Misnamed(Vec<PathBuf>),
    /// Each of these is the pupil's program for the task.
    Several(Vec<PathBuf>),
}

/// An id is the name in kebab case, and is promised for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
    Absent,
    Misnamed,
    SeveralPrograms,
}

impl Checked {
    pub fn new(name: String) -> Self {
        Self {
            name,
            pupil: None,
            source: String::new(),
            outcome: Outcome::Absent,
            notes: Vec::new(),
            tests: 0,
            passed_tests: 0,
        }
    }

    pub fn setting(&self, judge: Judge) -> Setting {
        Setting {
            judge,
            language: Language::of(self.name.as_ref()),
        }
    }

    pub fn examination(&self) -> Option<&Examination> {
        match &self.outcome {
            Outcome::Examined(examination) => Some(examination),
            _ => None,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        Some(&self.examination()?.diagnosis)
    }

    pub fn counterexample(&self) -> Option<&Run> {
        self.examination()?.counterexample.as_ref()
    }

    /// That of the smallest failing input. `None` if it could not be checked.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(
            match (&self.outcome, self.counterexample().map(|run| run.end)) {
                (Outcome::Unchecked(_), _) => return None,
                (Outcome::Rejected(_), _) => Verdict::CompileError,
                (Outcome::Absent, _) => Verdict::Absent,
                (Outcome::Misnamed(_), _) => Verdict::Misnamed,
                (Outcome::Several(_), _) => Verdict::SeveralPrograms,
                (_, None) => Verdict::Accepted,
                (_, Some(End::Exited)) => Verdict::WrongAnswer,
                (_, Some(End::Crashed(_))) => Verdict::RuntimeError,
                (_, Some(End::TimedOut)) => Verdict::TimeLimit,
                (_, Some(End::Flooded)) => Verdict::OutputLimit,
            },
        )
    }

    pub fn status(&self) -> u8 {
        self.verdict()
            .map_or(2, |verdict| u8::from(verdict != Verdict::Accepted))
    }

    /// Out of 100, rounded down so that only a full pass gets it all.
    pub fn score(&self) -> Option<usize> {
        self.verdict()
            .and((100 * self.passed_tests).checked_div(self.tests))
    }

    pub fn line(&self) -> Option<u32> {
        match &self.outcome {
            Outcome::Rejected(error) => error.line,
            _ => self.examination()?.line(),
        }
    }
}
