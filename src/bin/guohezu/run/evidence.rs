//! What a run of a program shows, and how runs are asked for.

use super::{CompileError, Warning};
use crate::judge::Case;
use crate::source::Syntax;

/// The largest table takes a tenth of this, so a program that prints more does so at every step.
const LONG_OUTPUT: usize = 64 << 10;

/// Runs one program on request.
pub trait Lab: Sync {
    /// The runs in order. Some are missing if time-outs and crashes took too long, and all if
    /// there is no such build.
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run>;

    /// Its text, which is empty unless it is source.
    fn source(&self) -> (&str, Option<Syntax>);

    /// Changed sources, built together as checked builds.
    fn variants(&self, _texts: &[String]) -> Option<Box<dyn Variants + '_>> {
        None
    }

    /// A changed source, built as the judge builds it. `None` if even that could not be tried.
    fn changed(&self, _text: &str) -> Option<Result<Box<dyn Lab + '_>, CompileError>> {
        None
    }

    /// The error of each changed source, if it has one that shows without linking.
    fn errors(&self, _texts: &[String]) -> Vec<Option<CompileError>> {
        Vec::new()
    }

    /// Whether some of its indexes are beyond what any build here can check.
    fn has_unwatched_memory(&self) -> bool {
        false
    }

    /// What the program leaves unread of this small input.
    fn unread(&self, _: &Case) -> Option<Unread> {
        None
    }

    /// The name of the files that it is to read and write, if not the standard streams.
    fn file_io(&self) -> Option<&str> {
        None
    }

    /// What the compiler noticed.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// The line of source at which a run crashed.
    fn crash_line(&self, _: &Run) -> Option<u32> {
        None
    }
}

pub trait Variants: Sync {
    /// The runs of the variants with these indexes, up to one that crosses a limit. One that did not
    /// compile has none.
    fn run(&self, indexes: &[usize], cases: &[Case]) -> Vec<Vec<Run>>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// As the judge builds it.
    Judged,
    /// It reports bad indexes, overflows and opened files, and its local variables start at 0.
    /// Pascal's has tables of 64 bits instead.
    Checked,
    /// As the judge builds it, but its local variables start at 0.
    Zeroed,
}

#[derive(PartialEq)]
pub enum Unread {
    All,
    /// It reads some, but never the last number.
    Last,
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
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    Memory,
    Arithmetic,
    Abort,
    /// Only Windows tells this from `Memory`.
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
    /// Its calls went very deep.
    DeepStack,
    /// It was not let write to this file.
    Refused(String),
    /// It imports a module that is not there.
    ModuleMissing,
    /// Java found no `main` to start.
    MainMissing,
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

    /// Such a run takes far longer than any other.
    pub fn is_costly(&self) -> bool {
        !matches!(self.end, End::Exited | End::Crashed(_))
            || self.traces.contains(&Trace::DeepStack)
            || self.output.len() > LONG_OUTPUT
    }

    /// Whether the checked build saw nothing amiss.
    pub fn is_clean(&self) -> bool {
        use Trace::{Index, Opened, Overflow};
        let is_fault = |trace: &Trace| matches!(trace, Index { .. } | Overflow { .. } | Opened(_));
        !self.traces.iter().any(is_fault)
    }

    /// Of time, or of memory.
    pub fn ran_out(&self) -> bool {
        matches!(self.end, End::TimedOut | End::OutOfMemory)
    }
}

/// The run of `case` among `runs`, which are in order.
pub fn run_of<'a>(runs: &'a [Run], case: &Case) -> Option<&'a Run> {
    Some(&runs[runs.binary_search_by(|run| run.case.cmp(case)).ok()?])
}

pub fn cases_of<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<Case> {
    runs.into_iter().map(|run| run.case.clone()).collect()
}
