//! The first goal. It tries the edits that are offered for the first compile error, keeps those that
//! take the compiler further, and goes on, so that no error is shown that only follows from another.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use super::change::{Change, Origin};
use super::grade::{Goal, Grade};
use super::{Diagnosis, Fix, Proved, Task, ladder, steps};
use crate::run::{Build, CompileError, Lab, is_interrupted};
use crate::source::{Parts, Syntax};

/// A program that needs more is not a few edits from compiling.
const MOST_CHECKS: usize = 200;
/// An error that no edit mends is seldom the fault of an earlier edit, so few more are tried.
const CHECKS_WHEN_STUCK: usize = 30;
/// Of the edits that only alter an error, this many are followed up.
const MOST_DOUBTS: usize = 2;
/// To compile is a weak proof, so up to this many rival changes are run.
const MOST_RIVALS: usize = 12;
/// For one error.
const MOST_ALIKE: usize = 5;
/// On one case in this many.
const STRIDE: usize = 8;

/// A text that does not compile.
#[derive(Clone)]
struct Draft {
    change: Change,
    error: CompileError,
    /// Whether an edit only altered the error of this line, and so may have made it.
    is_doubtful: bool,
}

struct Mender<'a> {
    lab: &'a dyn Lab,
    syntax: Syntax,
    task: &'a Task<'a>,
    checks_left: usize,
    tried: HashSet<String>,
    compiled: Vec<(Change, Box<dyn Lab + 'a>)>,
    /// The first whose error no edit mends.
    stuck: Option<Draft>,
}

/// Of the changes after which it compiles, the one that climbs highest is diagnosed further. If there
/// is none, the errors before the one that is left still have their steps.
pub fn diagnose(
    lab: &dyn Lab,
    syntax: Syntax,
    error: &CompileError,
    task: &Task,
) -> Option<Diagnosis> {
    let mut mender = Mender {
        lab,
        syntax,
        task,
        checks_left: MOST_CHECKS,
        tried: HashSet::from([lab.source().0.into()]),
        compiled: Vec::new(),
        stuck: None,
    };
    mender.mend(&Draft {
        change: Change::none(lab.source().0),
        error: error.clone(),
        is_doubtful: false,
    });
    if mender.compiled.len() > 1 {
        let small = task.cases.iter().filter(|case| case.is_small());
        let cases = small.step_by(STRIDE).cloned().collect_vec();
        mender.compiled.sort_by_cached_key(|(_, compiled)| {
            let runs = compiled.run(Build::Judged, &cases);
            let grade = Grade { runs, marks: None };
            let goal = grade.next_goal(&cases);
            (Reverse(goal), grade.loss(goal, &cases))
        });
    }
    if let Some((change, compiled)) = mender.compiled.into_iter().next() {
        let (change, compiled) = pruned(lab, change, compiled);
        let runs = compiled.run(Build::Judged, task.cases);
        runs.first()?;
        return Some(ladder::climb(&*compiled, syntax, change, runs, task));
    }
    let stuck = mender.stuck?;
    let (reached, line) = (Goal::Builds, stuck.line());
    Some(Diagnosis {
        steps: steps::in_order(&stuck.change, Vec::new()),
        proved: task.wants_repair.then_some(Proved { reached, inputs: 0 }),
        error: Some(CompileError {
            line,
            ..stuck.error
        }),
        ..Diagnosis::default()
    })
}

/// A later edit may make an earlier one needless.
fn pruned<'a>(
    lab: &'a dyn Lab,
    change: Change,
    compiled: Box<dyn Lab + 'a>,
) -> (Change, Box<dyn Lab + 'a>) {
    let faults = change.edits.iter().rev().skip(1).map(|edit| edit.fault);
    let without = |fault| change.without(|edit| edit.fault == fault);
    let smaller = faults.unique().map(without).collect_vec();
    let errors = lab.errors(&smaller.iter().map(Change::text).collect_vec());
    for (change, error) in smaller.into_iter().zip(errors) {
        if error.is_none()
            && let Some(Ok(compiled)) = lab.changed(&change.text())
        {
            return pruned(lab, change, compiled);
        }
    }
    (change, compiled)
}

impl Draft {
    /// Of its error, in the learner's own file.
    fn line(&self) -> Option<u32> {
        self.change.revision.first_line(self.error.line?)
    }

    fn last_edited_line(&self) -> Option<u32> {
        Some(self.change.edits.last()?.line)
    }

    /// Whether its error lies neither at the one `before`, nor at the edit for that, nor between.
    fn has_left(&self, before: &Self) -> bool {
        let [line, old, edited] = [self.line(), before.line(), self.last_edited_line()];
        old.is_none() || !(old.min(edited)..=old.max(edited)).contains(&line)
    }

    /// Whether it has fewer errors, or its first lies further along the line.
    fn is_further(&self, before: &Self) -> bool {
        let (new, old) = (&self.error, &before.error);
        if self.line() != before.line() {
            return new.count < old.count && self.line() != self.last_edited_line();
        }
        // New text pushes the same error along.
        let added = self
            .change
            .text()
            .len()
            .saturating_sub(before.change.text().len());
        let is_pushed = new.first == old.first && new.column <= old.column + added;
        // A compiler that cannot parse a line says less about it.
        let has_fewer =
            new.count < old.count && (new.column >= old.column || !new.first.contains("expected"));
        has_fewer || new.column >= old.column && !is_pushed
    }
}

impl Mender<'_> {
    fn mend(&mut self, draft: &Draft) {
        let source = draft.change.revision.source(self.syntax);
        let found = self.compiled.len();
        let mut doubtful = Vec::new();
        for fixes in (self.task.typos)(&Parts::of(&source, self.task.judge), &draft.error) {
            let is_obvious = fixes.iter().any(|fix| fix.is_obvious);
            let mut gains = Vec::new();
            for mut next in self.drafts(draft, &fixes) {
                let is_further = next.is_further(draft);
                if next.has_left(draft) {
                    next.is_doubtful = false;
                    gains.push(next);
                } else if is_further && is_obvious {
                    gains.push(next);
                } else if !draft.is_doubtful && is_further {
                    next.is_doubtful = true;
                    doubtful.push(next);
                }
            }
            if self.compiled.len() == found {
                for next in gains
                    .iter()
                    .min_set_by_key(|next| next.error.count)
                    .into_iter()
                    .take(self.width())
                {
                    self.mend(next);
                }
            }
            if self.compiled.len() > found {
                return;
            }
        }
        // While a line still has an error, nothing proves the edits in it.
        if self.stuck.is_none() && !draft.is_doubtful && draft.line() != draft.last_edited_line() {
            self.stuck = Some(draft.clone());
        }
        if doubtful.is_empty() && !draft.is_doubtful {
            self.checks_left = self.checks_left.min(CHECKS_WHEN_STUCK);
        }
        doubtful.sort_by_key(|next| (Reverse(next.error.column), next.error.count));
        for next in doubtful.iter().take(MOST_DOUBTS) {
            if self.compiled.len() == found {
                self.mend(next);
            }
        }
    }

    /// How many rivals to follow at an error. Each differs from the first change at only one.
    fn width(&self) -> usize {
        if self.compiled.is_empty() {
            MOST_ALIKE
        } else {
            1
        }
    }

    /// What the fixes make of it, if that is new. Those that compile go to `compiled` instead.
    fn drafts(&mut self, draft: &Draft, fixes: &[Fix]) -> Vec<Draft> {
        let with = |fix| draft.change.with(fix, Origin::Compiler, Goal::Builds);
        let mut changes = fixes.iter().filter_map(with).collect_vec();
        changes.retain(|change| self.tried.insert(change.text()));
        changes.truncate(self.checks_left);
        if self.compiled.len() >= MOST_RIVALS || is_interrupted() {
            return Vec::new();
        }
        self.checks_left -= changes.len();
        let texts = changes.iter().map(Change::text).collect_vec();
        let errors = self.lab.errors(&texts);

        let (mut drafts, enough) = (Vec::new(), self.compiled.len() + self.width());
        for (change, error) in changes.into_iter().zip(errors) {
            if self.compiled.len() == enough {
                break;
            }
            // Only a whole build shows what the linker misses.
            match error.map(Err).or_else(|| self.lab.changed(&change.text())) {
                Some(Ok(compiled)) => self.compiled.push((change, compiled)),
                Some(Err(error)) => {
                    log!("[{change}] leaves {:?}: {}", error.line, error.first);
                    drafts.push(Draft {
                        change,
                        error,
                        ..*draft
                    });
                }
                None => {}
            }
        }
        drafts
    }
}
