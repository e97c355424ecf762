//! What a mistake offers to change in a source.

use crate::source::{Part, Splice};
use crate::terminal::lang::Text;

/// What a mistake may know of a program's runs when it offers a fix. No output is among it, since
/// the program may have been changed already, and a reason must not quote what that one prints.
#[derive(Clone, Copy, Default)]
pub struct Symptoms<'a> {
    /// The name of the files that it is to use.
    pub file_io: Option<&'a str>,
    /// On some input it runs out of time or memory.
    pub is_slow: bool,
    /// On some input it prints 0 for a count that is not.
    pub prints_zero: bool,
    /// On some input it crashes, or has an index out of range.
    pub overruns: bool,
    /// That index is below 0.
    pub underruns: bool,
    pub has_wrong_marks: bool,
    /// As it would be, with one size written for the other.
    pub is_better_on_squares: bool,
}

/// Edits that are tried together, since a fault is often made in several places. Those that prove
/// needless are dropped one by one.
#[derive(Clone, Default)]
pub struct Fix {
    pub edits: Vec<Edit>,
    /// Whether it writes its whole part anew.
    pub is_rewrite: bool,
    /// Whether what it replaces is wrong as it is written, in any program.
    pub is_obvious: bool,
}

/// Splices that only make sense together. The first lies where the fault does.
#[derive(Clone)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// What a teacher would say. It serves as a hint too, so it gives no new code.
    pub why: Text,
    /// If its mistake does not say, the search finds this from where it lies.
    pub part: Option<Part>,
}

impl Fix {
    pub fn new(why: Text, splices: impl IntoIterator<Item = Splice>) -> Self {
        let splices = Vec::from_iter(splices);
        let mut fix = Self::default();
        if !splices.is_empty() {
            fix.edits.push(Edit {
                splices,
                why,
                part: None,
            });
        }
        fix
    }

    /// One for each of these ways, all for the same reason.
    pub fn each<S>(why: &Text, ways: impl IntoIterator<Item = S>) -> Vec<Self>
    where
        S: IntoIterator<Item = Splice>,
    {
        let fix = |splices| Self::new(why.clone(), splices);
        ways.into_iter().map(fix).collect()
    }

    pub fn together(fixes: impl IntoIterator<Item = Self>) -> Self {
        Self {
            edits: fixes.into_iter().flat_map(|fix| fix.edits).collect(),
            ..Self::default()
        }
    }

    /// For where one of them may do harm.
    pub fn together_or_alone(fixes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut fixes = Vec::from_iter(fixes);
        fixes.push(Self::together(fixes.clone()));
        fixes
    }

    pub fn in_part(mut self, part: Part) -> Self {
        for edit in &mut self.edits {
            edit.part = Some(part);
        }
        self
    }

    pub fn rewriting(self) -> Self {
        Self {
            is_rewrite: true,
            ..self
        }
    }

    pub fn obvious(self) -> Self {
        Self {
            is_obvious: true,
            ..self
        }
    }

    pub fn splices(&self) -> impl Iterator<Item = &Splice> {
        self.edits.iter().flat_map(|edit| &edit.splices)
    }
}
