//! How checking one program ended. Every report is made from this.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Choice, Examination, Misfit};
use crate::diagnose::{Diagnosis, Finding, Setting};
use crate::judge::Judge;
use crate::mistakes;
use crate::run::{CompileError, End, Hint, Language, Run, RunError};
use crate::terminal::text::printable;

pub struct Checked {
    /// The path or the command.
    pub name: String,
    pub pupil: Option<String>,
    /// For a pupil who handed in again: the name of the latest file, and whether that is this one.
    pub latest: Option<(String, bool)>,
    /// Its text, if it is source.
    pub source: String,
    /// Whether the file has one before that.
    pub has_bom: bool,
    pub is_utf8: bool,
    pub outcome: Outcome,
    /// Where the judge would treat it differently.
    pub notes: Vec<Hint>,
    pub diagnosis: Diagnosis,
    pub misfit: Option<Misfit>,
    pub near_miss: Option<NearMiss>,
    /// The judge that its runs chose, if it was given none.
    pub choice: Option<Choice>,
    /// How it fared on each test of its score. Empty if it did not run, or is not scored.
    pub tests: Vec<Verdict>,
}

pub enum Outcome {
    Examined(Box<Examination>),
    Rejected(CompileError),
    Unchecked(RunError),
    Missing(Absence),
}

#[derive(Clone, Copy)]
pub struct NearMiss {
    pub cause: Oversight,
    pub score: usize,
}

#[derive(Clone, Copy)]
pub enum Oversight {
    Typo,
    Freopen,
    FileName,
}

/// Why a pupil has no single program to check.
#[derive(Clone)]
pub enum Absence {
    Absent,
    /// Only these files, which are nearly named rightly.
    Misnamed(Vec<PathBuf>),
    /// What was handed in is no source file.
    NotSource,
    /// It lies in no pupil's folder.
    Loose,
    /// Each of these is the pupil's program for the task.
    Several(Vec<PathBuf>),
}

/// An id is the name in kebab case, and scripts rely on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
    OutputLimit,
    MemoryLimit,
    CompileError,
    Absent,
    Misnamed,
    SeveralPrograms,
}

impl Verdict {
    pub const ALL: [Self; 10] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::RuntimeError,
        Self::OutputLimit,
        Self::MemoryLimit,
        Self::CompileError,
        Self::Absent,
        Self::Misnamed,
        Self::SeveralPrograms,
    ];

    /// As Luogu labels a test.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            _ => "WA",
        }
    }

    pub fn of(run: &Run) -> Self {
        match run.end {
            End::Exited if run.is_right() => Self::Accepted,
            End::Exited => Self::WrongAnswer,
            End::Crashed(_) => Self::RuntimeError,
            End::TimedOut => Self::TimeLimit,
            End::Flooded => Self::OutputLimit,
            End::OutOfMemory => Self::MemoryLimit,
        }
    }
}

impl Checked {
    pub fn new(name: String) -> Self {
        Self {
            name,
            pupil: None,
            latest: None,
            source: String::new(),
            has_bom: false,
            is_utf8: true,
            outcome: Outcome::Missing(Absence::Absent),
            notes: Vec::new(),
            diagnosis: Diagnosis::default(),
            misfit: None,
            near_miss: None,
            choice: None,
            tests: Vec::new(),
        }
    }

    /// Safe to show.
    pub fn file_name(&self) -> String {
        let name = Path::new(&self.name).file_name();
        printable(name.unwrap_or_default().display())
    }

    pub fn setting(&self, judge: Judge) -> Setting {
        Setting {
            judge,
            language: Language::of(self.name.as_ref()),
        }
    }

    /// The first compile error that no step mends.
    pub fn unmended_error(&self) -> Option<&CompileError> {
        match &self.outcome {
            Outcome::Rejected(error) if self.diagnosis.steps.is_empty() => Some(error),
            _ => self.diagnosis.error.as_ref(),
        }
    }

    pub fn examination(&self) -> Option<&Examination> {
        match &self.outcome {
            Outcome::Examined(examination) => Some(examination),
            _ => None,
        }
    }

    /// One for each id, in the order of the list of mistakes.
    pub fn named(&self) -> Vec<Finding> {
        let mut named = self.diagnosis.named();
        named.sort_by_key(|found| {
            mistakes::ALL
                .iter()
                .position(|&mistake| mistake == found.mistake)
        });
        named
    }

    pub fn counterexample(&self) -> Option<&Run> {
        self.examination()?.counterexample.as_ref()
    }

    /// That of the smallest failing input. `None` if it could not be checked.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match &self.outcome {
            Outcome::Unchecked(_) => return None,
            Outcome::Rejected(_) => Verdict::CompileError,
            Outcome::Missing(Absence::Absent) => Verdict::Absent,
            Outcome::Missing(Absence::Several(_)) => Verdict::SeveralPrograms,
            Outcome::Missing(_) => Verdict::Misnamed,
            Outcome::Examined(_) => self.counterexample().map_or(Verdict::Accepted, Verdict::of),
        })
    }

    pub fn status(&self) -> u8 {
        self.verdict()
            .map_or(2, |verdict| u8::from(verdict != Verdict::Accepted))
    }

    pub fn score(&self) -> Option<usize> {
        self.verdict().map(|_| score_of(&self.tests))
    }

    pub fn passed_tests(&self) -> usize {
        passed(&self.tests)
    }

    pub fn line(&self) -> Option<u32> {
        self.diagnosis.line().or(match &self.outcome {
            Outcome::Rejected(error) => error.line,
            Outcome::Examined(examination) => {
                examination.bad_index.as_ref().and_then(|hint| hint.line)
            }
            _ => None,
        })
    }
}

/// Out of 100, rounded down so that only a full pass gets it all.
pub(super) fn score_of(tests: &[Verdict]) -> usize {
    100 * passed(tests) / tests.len().max(1)
}

fn passed(tests: &[Verdict]) -> usize {
    tests
        .iter()
        .filter(|&&test| test == Verdict::Accepted)
        .count()
}
