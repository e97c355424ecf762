//! The edits that have been laid over a learner's source, and which of them mend one fault.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::{Itertools, chain};

use super::grade::Goal;
use super::{Fix, Mistake};
use crate::source::{Part, Revision, Side, Splice, line_at};
use crate::terminal::lang::Text;

/// One more line to edit is as much trouble as this many tokens.
const LINE: usize = 3;

#[derive(Clone)]
pub struct Change {
    pub revision: Revision,
    pub edits: Vec<MadeEdit>,
}

#[derive(Clone)]
pub struct MadeEdit {
    pub(super) number: usize,
    /// The number of the first edit for the same fault.
    pub(super) fault: usize,
    /// Who offered it. That proves nothing.
    pub(super) origin: Origin,
    /// The one that was being worked at.
    pub(super) goal: Goal,
    pub why: Text,
    /// In the learner's own file.
    pub line: u32,
    /// From the first that it changes to the last.
    pub lines: RangeInclusive<u32>,
    pub side: Side,
    pub(super) part: Option<Part>,
    pub(super) is_rewrite: bool,
    pub(super) is_obvious: bool,
    size: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Compiler,
    Mistake(&'static Mistake),
    Slip,
}

impl Change {
    pub fn none(text: &str) -> Self {
        Self {
            revision: Revision::new(text),
            edits: Vec::new(),
        }
    }

    pub fn text(&self) -> String {
        self.revision.text()
    }

    /// About how many tokens it changes.
    pub fn size(&self) -> usize {
        self.edits.iter().map(|edit| edit.size).sum()
    }

    /// The fix is against today's text. `None` if it has no edits, too many, or two that overlap.
    pub fn with(&self, fix: &Fix, origin: Origin, goal: Goal) -> Option<Self> {
        let text = self.text();
        let first = self.edits.last().map_or(0, |edit| edit.number + 1);
        let why = &fix.edits.first()?.why;
        let is_same_fault = |edit: &&MadeEdit| match origin {
            Origin::Compiler => edit.why == *why,
            Origin::Mistake(_) => edit.origin == origin,
            Origin::Slip => false,
        };
        let earlier = self.edits.iter().find(is_same_fault);
        let line_of = self.revision.line_finder();
        let mut edits = self.edits.clone();
        let mut splices = Vec::new();
        for (number, edit) in (first..).zip(&fix.edits) {
            splices.extend(edit.splices.iter().map(|splice| (number, splice)));
            let tokens: usize = edit.splices.iter().map(|splice| splice.size(&text)).sum();
            let lines = edit
                .splices
                .iter()
                .map(|splice| line_at(&text, splice.range.start));
            let place = edit.splices[0].range.start;
            let (start, end) = changed_bytes(&edit.splices, &text).unwrap_or((place, place));
            edits.push(MadeEdit {
                number,
                fault: earlier.map_or(first, |edit| edit.fault),
                origin,
                goal,
                why: edit.why.clone(),
                line: line_of(place),
                lines: line_of(start)..=line_of(end),
                side: edit.splices[0].side(),
                part: edit.part,
                is_rewrite: fix.is_rewrite,
                is_obvious: fix.is_obvious,
                size: tokens + LINE * (lines.unique().count() - 1),
            });
        }
        let revision = self.revision.with(&splices)?;
        Some(Self { revision, edits })
    }

    pub fn without(&self, is_dropped: impl Fn(&MadeEdit) -> bool) -> Self {
        let mut change = self.clone();
        for edit in change.edits.extract_if(.., |edit| is_dropped(edit)) {
            change.revision = change.revision.without(edit.number);
        }
        change
    }

    pub fn touches(&self, line: u32) -> bool {
        self.edits.iter().any(|edit| edit.lines.contains(&line))
    }

    pub fn has_rewrite(&self) -> bool {
        self.edits.iter().any(|edit| edit.is_rewrite)
    }

    pub fn has_slip(&self) -> bool {
        self.edits.iter().any(|edit| edit.origin == Origin::Slip)
    }

    /// Whether it keeps the learner's own marking or counting.
    pub fn is_learners_own(&self) -> bool {
        let rewrites = self.edits.iter().filter(|edit| edit.is_rewrite);
        rewrites.map(|edit| edit.part).all_equal()
    }
}

/// The first and the last. `None` if the splices change nothing of `text`.
fn changed_bytes(splices: &[Splice], text: &str) -> Option<(usize, usize)> {
    let changes = splices.iter().filter(|splice| splice.size(text) > 0);
    let ends = changes.flat_map(|Splice { range, .. }| chain([range.start], range.clone().last()));
    ends.minmax().into_option()
}

/// For the log.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edits = self
            .edits
            .iter()
            .dedup_by(|a, b| a.fault == b.fault)
            .map(|edit| format!("{}: {:.36}", edit.line, edit.why.0[0]));
        write!(f, "{}", edits.format(" | "))
    }
}
