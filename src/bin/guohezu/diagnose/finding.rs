//! What a diagnosis can say. Every report is made from these types.

use guohezu::Point;
use serde::Serialize;

/// An id is the name in kebab case, and is promised for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    StdinNotRead,
    Uninitialized,
    AlwaysZero,
    HorseIgnored,
    BlockedStartCounted,
    MarkerPrinted,
    BlockedEndCounted,
    EdgePastBlock,
    HorseCellFree,
    LastLineUnmarked,
    MissingJump,
    WrongGuard,
    SwappedAxes,
    InputOrder,
    BoardTooShort,
    OffsetMismatch,
    CellsUnsorted,
    Int32Overflow,
    Int64Overflow,
    FloatRounding,
    ModulusLate,
    WrongModulus,
    NegativeRemainder,
    IndexOutOfRange,
    ArrayTooSmall,
    FactorialsTooShort,
    TooSlow,
    MemoZero,
    ExtraOutput,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub mistake: Mistake,
    pub particulars: Option<Particulars>,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Particulars {
    /// The jumps that are not marked, and the offsets that are although they are no jumps.
    Jumps {
        lost: Vec<(i64, i64)>,
        extra: Vec<(i64, i64)>,
    },
    /// On this input, these controlled points are left free.
    LeftFree {
        input: String,
        points: Vec<Point>,
    },
    /// The edges ignore even the blocked points on them, as they do if the guard is `> 0`.
    EdgeUnmarked,
    /// The table is filled backwards, so the edges are the last row and column.
    EdgeFromEnd,
    /// It is right on every square board.
    OblongOnly,
    /// The variables, in the order in which they are read.
    Order([char; 4]),
    /// How far the end and the pieces lie from where they should, seen from the start.
    Shift {
        end: (i64, i64),
        pieces: (i64, i64),
    },
    File(String),
    Index {
        index: i64,
        size: Option<u64>,
    },
    /// Python takes a negative index from the far end.
    IndexWraps,
    /// The largest size that works.
    Bound(u64),
    Bits(u32),
    Modulus(u64),
    /// It fills a table on a board too large for one.
    TableTooLarge,
}

/// Something to tell the learner that has no id: no run proves that it is the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub clue: Clue,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    // From the compiler's warnings.
    MissingAmpersand,
    WrongFormat,
    AssignmentAsTest,
    ChainedComparison,
    CommaOperator,
    NoEffect,
    EmptyBody,
    MissingReturn,
    NeverSet(String),
    Narrowing,
    // From its errors.
    FullWidth(char),
    MissingSemicolon,
    MissingHeader {
        name: String,
        header: &'static str,
    },
    Undeclared(String),
    NameTaken(String),
    // Where this machine and the judge differ.
    Standard(&'static str),
    WindowsOnly(String),
    /// The standard function, of which it calls the `_s` form.
    SecureFunction(String),
    I64Format,
    NarrowLong,
    // From runs.
    OutOfRange(Option<Particulars>),
    /// It is right whenever x = y.
    HorseMixed,
    /// Every answer is right, but it does not exit with 0.
    ExitCode,
    /// It reads rightly only if the input is written like this.
    OtherLayout(String),
}

#[derive(Debug, Default)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    /// Whether the findings leave some failure unexplained.
    pub is_partial: bool,
    /// Causes that fit equally well, when no run can tell them apart.
    pub suspects: Vec<Mistake>,
    pub hints: Vec<Hint>,
    /// Whether a right number was printed in a form that the judge rejects.
    pub has_wrong_form: bool,
    /// Where the smallest failing run crashed.
    pub crash_line: Option<u32>,
}

impl From<Mistake> for Finding {
    fn from(mistake: Mistake) -> Self {
        Self {
            mistake,
            particulars: None,
            line: None,
        }
    }
}

impl Mistake {
    pub(super) fn with(self, particulars: Particulars) -> Finding {
        Finding {
            particulars: Some(particulars),
            ..self.into()
        }
    }
}

impl Diagnosis {
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.findings
            .iter()
            .map(|finding| finding.mistake)
            .collect()
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistakes().contains(&mistake)
    }

    /// The line that most likely needs a change.
    pub fn line(&self) -> Option<u32> {
        // A stray index that does no harm is not where a named mistake lies.
        let (strays, hints): (Vec<&Hint>, Vec<&Hint>) = self
            .hints
            .iter()
            .partition(|hint| matches!(hint.clue, Clue::OutOfRange(_)));
        let found = self.findings.iter().map(|finding| finding.line);
        // Of several mistakes, the one that the counterexample shows goes first.
        let shown = found.clone().filter(|&line| line == self.crash_line);
        let strays = strays.into_iter().filter(|_| self.findings.is_empty());
        let lines = shown
            .chain(found)
            .chain(hints.into_iter().map(|hint| hint.line))
            .chain([self.crash_line]);
        lines.chain(strays.map(|hint| hint.line)).flatten().next()
    }
}
