//! What a run of a program shows, and how runs are asked for.

use crate::diagnose::Hint;
use crate::judge::Case;

/// Runs one program on request.
pub trait Lab: Sync {
    /// The runs in order. Some are missing if time-outs and crashes took too long, and all if
    /// there is no such build.
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run>;

    /// Whether the program leaves all of this small input unread.
    fn ignores(&self, case: &Case) -> bool;

    /// Whether `Trace::Index` would be there if a run indexed outside a fixed array.
    fn sees_indexes(&self) -> bool;

    /// What the compiler noticed.
    fn warnings(&self) -> Vec<Hint>;

    /// The line of source at which a run crashed.
    fn crash_line(&self, run: &Run) -> Option<u32>;

    /// The first line of source that holds `text`.
    fn line_with(&self, text: &str) -> Option<u32>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// As the judge builds it.
    Judged,
    /// It reports bad indexes, overflows and opened files, and its local variables start at 0.
    Checked,
    /// Likewise, but its local variables start as rubbish.
    Poisoned,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub case: Case,
    pub end: End,
    /// As a judge compares it.
    pub output: String,
    pub traces: Vec<Trace>,
    /// How it crashed, in the system's words and the program's own.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited,
    Crashed(Crash),
    TimedOut,
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    Memory,
    Arithmetic,
    Abort,
    /// Only Windows tells this from `Memory`.
    #[cfg_attr(not(windows), expect(dead_code))]
    Stack,
    #[cfg_attr(not(windows), expect(dead_code))]
    MissingLibrary,
    Killed,
    Status(i32),
}

/// Something that a run reported or left behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Trace {
    Index {
        line: Option<u32>,
        index: Option<i64>,
        size: Option<u64>,
    },
    Overflow {
        line: Option<u32>,
        bits: u32,
    },
    OutOfMemory,
    /// It tried to open this file.
    Opened(String),
    /// It stopped for want of a file, and did not say which.
    FileMissing,
    /// It left this file in its folder.
    Wrote(String),
    /// It wrote no file of the name that the judge reads.
    NoAnswerFile,
    /// It stopped at this line.
    Line(u32),
    /// It stopped within the code at these addresses, innermost first.
    Stack(Vec<String>),
}

impl Run {
    pub fn is_right(&self) -> bool {
        self.end == End::Exited && self.output == self.case.answer
    }

    /// Whether the two ended alike and printed the same.
    pub fn is_like(&self, other: &Self) -> bool {
        self.end == other.end && self.output == other.output
    }
}

/// The run of `case` among `runs`, which are in order.
pub fn run_of<'a>(runs: &'a [Run], case: &Case) -> Option<&'a Run> {
    runs.binary_search_by(|run| run.case.cmp(case))
        .ok()
        .map(|index| &runs[index])
}

pub fn cases_of<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<Case> {
    runs.into_iter().map(|run| run.case.clone()).collect()
}
