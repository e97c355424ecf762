//! Mistakes with memory: variables never set, indexes out of range and arrays too small.
//!
//! Many right programs index a little outside an array and get away with it. So a stray index
//! is blamed only where it tells the failing runs from the rest.

use super::flaw::CONTROLLED;
use super::{Build, Clue, Crash, End, Finding, Hint, Lab, Mistake, Particulars, Run, Trace};
use crate::judge::Case;
use crate::run::{cases_of, run_of};

/// A program that fails on numbers below this has some other fault than a small array.
pub const SMALLEST_ARRAY: u64 = 8;

/// A program's runs as the judge builds it, and the same cases in the checked build.
pub struct Memory<'a, L> {
    pub lab: &'a L,
    pub runs: &'a [Run],
    pub checked: &'a [Run],
}

/// An index out of range, with whatever is known of it.
#[derive(Clone, Copy)]
struct Stray<'a> {
    run: &'a Run,
    line: Option<u32>,
    index: Option<i64>,
    size: Option<u64>,
}

impl Stray<'_> {
    fn may_be_high(&self) -> bool {
        self.index.is_none_or(|index| index >= 0)
    }

    fn particulars(&self) -> Option<Particulars> {
        self.index.map(|index| Particulars::Index {
            index,
            size: self.size,
        })
    }
}

impl<L: Lab> Memory<'_, L> {
    /// A failure changes when local variables start at 0, and again when they start as rubbish.
    pub fn uninitialized(&self) -> Option<Finding> {
        // A stray read may land in some other variable, and then zeros mend a failure by luck.
        let failures = || self.runs.iter().filter(|run| !run.is_right());
        let mended =
            failures().filter(|run| run_of(self.checked, &run.case).is_some_and(Run::is_right));
        let mends_most = 10 * mended.count() >= 9 * failures().count();
        let changed = failures().filter_map(|run| {
            let zeroed = run_of(self.checked, &run.case).filter(|zeroed| !zeroed.is_like(run))?;
            (zeroed.end == End::Exited && (mends_most || !self.is_stray(run))).then_some(zeroed)
        });
        let changed: Vec<&Run> = changed.take(8).collect();
        let poisoned = self
            .lab
            .run(Build::Poisoned, &cases_of(changed.iter().copied()));
        let differs = changed
            .iter()
            .zip(&poisoned)
            .any(|(zeroed, poisoned)| !zeroed.is_like(poisoned));
        // Rubbish in a `bool` can act as 0 does. Then it is enough that the zeros mend everything,
        // with no other undefined behaviour in sight.
        let is_clean = |run: &Run| run.is_right() && run.traces.is_empty();
        let is_mended = !poisoned.is_empty()
            && self.checked.iter().all(is_clean)
            && self.runs.iter().all(|run| run.end == End::Exited)
            && self
                .lab
                .warnings()
                .iter()
                .all(|hint| matches!(hint.clue, Clue::NeverSet(_) | Clue::Narrowing));
        (differs || is_mended).then(|| Mistake::Uninitialized.into())
    }

    /// What explains `left`, the failures that nothing else does, and whether it explains all.
    pub fn bad_index(&self, left: &[&Run]) -> Option<(Finding, bool)> {
        let strayed: Vec<&Run> = left
            .iter()
            .copied()
            .filter(|run| self.is_stray(run))
            .collect();
        if strayed.is_empty() {
            return self.unwitnessed(left);
        }
        let is_all = strayed.len() == left.len();
        let is_high = |run: &Run| self.strays(run).any(|stray| stray.may_be_high());
        let is_large = |run: &Run| run.case.largest() >= SMALLEST_ARRAY;
        let first_high = self
            .runs
            .iter()
            .filter(|run| is_high(run))
            .min_by_key(|run| run.case.largest());
        if let Some(first) = first_high.filter(|first| {
            is_large(first)
                && left.iter().all(|run| is_large(run))
                && strayed.iter().all(|run| is_high(run))
        }) {
            let stray = self.strays(strayed[0]).find(Stray::may_be_high)?;
            let bound = Particulars::Bound(first.case.largest() - 1);
            let finding = Mistake::ArrayTooSmall.with(stray.particulars().unwrap_or(bound));
            return Some((
                Finding {
                    line: self.line(stray),
                    ..finding
                },
                is_all,
            ));
        }

        // If nearly all fails, other undefined behaviour is the likelier cause.
        let is_undefined = |hint: &Hint| {
            matches!(
                hint.clue,
                Clue::WrongFormat | Clue::MissingAmpersand | Clue::MissingReturn
            )
        };
        if 10 * left.len() >= 9 * self.runs.len() && self.lab.warnings().iter().any(is_undefined) {
            return None;
        }
        // It crashed there, or what it prints depends on where its arrays lie.
        let is_harmed = |run: &&&Run| {
            let checked =
                run_of(self.checked, &run.case).filter(|checked| checked.end == End::Exited);
            matches!(run.end, End::Crashed(_))
                || checked.is_some_and(|checked| !checked.is_like(run))
        };
        let clean = self.runs.iter().filter(|run| !self.is_stray(run)).count();
        let separates = is_all && (clean >= 20 || left.iter().all(|run| is_large(run)));
        let crashes_anyway = left
            .iter()
            .any(|run| matches!(run.end, End::Crashed(_)) && !self.is_stray(run));
        let harmed = strayed.iter().find(is_harmed).filter(|_| !crashes_anyway);
        let run = harmed.or(strayed.first().filter(|_| separates))?;
        let stray = self.most_telling(run, left)?;
        let finding = Finding {
            mistake: Mistake::IndexOutOfRange,
            particulars: stray.particulars(),
            line: self.line(stray),
        };
        Some((finding, is_all))
    }

    /// Beside other strays: a fixed array that cannot hold the largest board, and fails for it.
    pub fn short_array(&self, left: &[&Run]) -> Option<Finding> {
        // A table sized from the input, or one of jumps, is overrun on the smallest boards too.
        let small = self
            .runs
            .iter()
            .filter(|run| run.case.largest() < SMALLEST_ARRAY);
        let early = small
            .flat_map(|run| self.strays(run))
            .filter(Stray::may_be_high);
        let early_lines: Vec<_> = early.map(|stray| stray.line).collect();
        let is_short = |stray: &Stray| {
            let sizes = SMALLEST_ARRAY..=stray.run.case.judge.top();
            stray.may_be_high()
                && !early_lines.contains(&stray.line)
                && stray
                    .size
                    .is_some_and(|size| sizes.contains(&size) && size <= stray.run.case.largest())
        };
        let stray = left
            .iter()
            .find_map(|run| self.strays(run).find(is_short))?;
        Some(Finding {
            mistake: Mistake::ArrayTooSmall,
            particulars: stray.particulars(),
            line: stray.line,
        })
    }

    /// The first stray index, as a warning.
    pub fn warning(&self) -> Option<Hint> {
        let stray = self.runs.iter().find_map(|run| self.strays(run).next())?;
        Some(Hint {
            clue: Clue::OutOfRange(stray.particulars()),
            line: self.line(stray),
        })
    }

    pub fn is_stray(&self, run: &Run) -> bool {
        self.strays(run).next().is_some()
    }

    fn strays<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = Stray<'a>> {
        let witness = run_of(self.checked, &run.case).unwrap_or(run);
        witness.traces.iter().filter_map(move |trace| match *trace {
            Trace::Index { line, index, size } => Some(Stray {
                run: witness,
                line,
                index,
                size,
            }),
            _ => None,
        })
    }

    /// Of a run's strays, the one whose line goes most with failing and least with passing.
    fn most_telling<'a>(&'a self, run: &'a Run, left: &[&Run]) -> Option<Stray<'a>> {
        let score = |stray: &Stray| {
            let is_there = |run: &&Run| self.strays(run).any(|other| other.line == stray.line);
            let failing = left.iter().copied().filter(is_there).count();
            (
                std::cmp::Reverse(failing),
                self.runs.iter().filter(is_there).count(),
            )
        };
        self.strays(run).min_by_key(score)
    }

    fn line(&self, stray: Stray) -> Option<u32> {
        stray.line.or_else(|| self.lab.crash_line(stray.run))
    }

    /// By behaviour alone: for an executable, an old compiler, or a table from `malloc`.
    fn unwitnessed(&self, left: &[&Run]) -> Option<(Finding, bool)> {
        let is_fatal = |run: &&&Run| matches!(run.end, End::Crashed(Crash::Memory | Crash::Abort));
        let line = |run: &Run| {
            self.lab
                .crash_line(run_of(self.checked, &run.case).unwrap_or(run))
        };
        if !self.lab.sees_indexes()
            && let Some(bound) = self.array_bound(left)
        {
            return Some((Mistake::ArrayTooSmall.with(Particulars::Bound(bound)), true));
        }
        // It crashes only where one of the horse's points is off the board.
        let fatal: Vec<&Run> = left.iter().filter(is_fatal).copied().collect();
        let inside = self.runs.iter().filter(|run| !reaches_outside(&run.case));
        let is_shown = fatal.len() >= 3
            && inside.count() >= 5
            && fatal.iter().all(|run| reaches_outside(&run.case));
        let is_all = left.iter().all(|run| reaches_outside(&run.case));
        is_shown.then(|| {
            (
                Finding {
                    line: line(fatal[0]),
                    ..Mistake::IndexOutOfRange.into()
                },
                is_all,
            )
        })
    }

    /// An array ends at one size for good, and thin boards find that end although their counts
    /// are small. Overflow and rounding need large counts, and rubbish differs from run to run.
    fn array_bound(&self, left: &[&Run]) -> Option<u64> {
        let first = left.iter().map(|run| run.case.largest()).min()?;
        let fails_at = |size| left.iter().any(|run| run.case.largest() == size);
        let is_thin =
            |run: &&Run| run.case.end().x.min(run.case.end().y) <= 3 || run.case.judge.is_square;
        let sizes = self.runs.iter().map(|run| run.case.largest());
        let is_steady = || {
            let again = self
                .lab
                .run(Build::Judged, &cases_of(left.iter().copied().take(10)));
            left.iter()
                .zip(&again)
                .all(|(run, again)| run.is_like(again))
        };
        (first >= SMALLEST_ARRAY
            && left
                .iter()
                .copied()
                .filter(is_thin)
                .any(|run| run.case.largest() == first)
            && sizes.clone().filter(|&size| size > first).all(fails_at)
            && is_steady())
        .then(|| sizes.filter(|&size| size < first).max())?
    }
}

/// Whether one of the horse's nine points is off the board.
fn reaches_outside(case: &Case) -> bool {
    let is_off = |at: u64, by, last| at.checked_add_signed(by).is_none_or(|to| to > last);
    let is_outside = |&(dx, dy)| {
        is_off(case.pieces[0].x, dx, case.end().x) || is_off(case.pieces[0].y, dy, case.end().y)
    };
    case.judge.has_horse() && CONTROLLED.iter().any(is_outside)
}

/// It fails just when height plus width passes some bound, although each side alone would do.
pub fn short_factorials(runs: &[Run], left: &[&Run]) -> Option<Finding> {
    let steps = |run: &Run| run.case.end().x + run.case.end().y;
    let first = left
        .iter()
        .min_by_key(|run| steps(run))
        .filter(|run| run.case.judge.is_sparse())?;
    let passed = || {
        runs.iter()
            .filter(|run| run.is_right() && run.case.answer != "0")
    };
    let longest = passed().map(steps).max()?;
    let is_sum = left
        .iter()
        .any(|run| passed().any(|other| other.case.largest() >= run.case.largest()));
    // A table of the whole board fails there too, but for want of time or memory.
    let is_exhausted =
        |run: &&Run| run.end == End::TimedOut || run.traces.contains(&Trace::OutOfMemory);
    let is_cheap = !left.iter().any(is_exhausted);
    (is_sum && is_cheap && (100..steps(first)).contains(&longest))
        .then(|| Mistake::FactorialsTooShort.into())
}
