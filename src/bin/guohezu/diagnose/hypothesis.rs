//! What a mistake is, what it may propose, and what comes of a proposal that is proved.

use super::{Aspect, Evidence, Flaw};
use crate::judge::{Case, Judge};
use crate::run::{Build, Language};
use crate::source::Family;
use crate::terminal::lang::Text;

pub struct Mistake {
    /// Scripts rely on it. Without one, the mistake is reported as a warning.
    pub id: &'static str,
    /// In English the id is name enough.
    pub chinese_name: &'static str,
    /// The judges under which it can be made.
    pub concerns: fn(Judge) -> bool,
    /// Why it is wrong, and what to change.
    pub words: fn(&Setting) -> [String; 2],
    /// Its models, which need no evidence. `why` and `tests` go by them too.
    pub forms: fn(Judge) -> Vec<Hypothesis>,
    /// What it makes of one program's runs.
    pub propose: fn(&Evidence) -> Vec<Hypothesis>,
    /// Its line, where that is not the one at which it was seen.
    pub locate: fn(&Evidence) -> Option<u32>,
    /// The edits that may mend it, the likeliest first. A change with none of them overrules it.
    pub mended_by: &'static [Family],
    /// Whether an edit of the first of those is proof of it.
    pub is_shown_by_edit: bool,
    /// For each form that has no model, whether a test would catch it.
    pub caught_if: &'static [fn(&Case) -> bool],
}

impl Mistake {
    pub const PLAIN: Self = Self {
        id: "",
        chinese_name: "",
        concerns: |_| true,
        words: |_| Default::default(),
        forms: |_| Vec::new(),
        propose: |_| Vec::new(),
        locate: |_| None,
        mended_by: &[
            Family::Logic,
            Family::Comparison,
            Family::Edge,
            Family::Guard,
        ],
        is_shown_by_edit: false,
        caught_if: &[],
    };

    pub fn has_id(&self) -> bool {
        !self.id.is_empty()
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Whom a mistake's words are for.
#[derive(Clone, Copy)]
pub struct Setting {
    pub judge: Judge,
    pub language: Option<&'static Language>,
}

impl Setting {
    /// What holds a count.
    pub fn wide_type(&self) -> &'static str {
        self.language.map_or("long long", |it| it.wide_type)
    }

    /// What the points that the pawn avoids are called.
    pub fn blocked(&self) -> String {
        match self.judge.has_horse() {
            true => tr!("controlled", "马的控制点"),
            false => tr!("blocked", "障碍"),
        }
    }

    pub fn pieces(&self) -> String {
        match self.judge.has_horse() {
            true => tr!("the horse", "马"),
            false => tr!("the blocked cells", "障碍"),
        }
    }
}

pub struct Hypothesis {
    pub proof: Proof,
    /// How many choices were open to it. Of two that explain as much, the one with fewer wins.
    pub freedom: usize,
    pub detail: Option<Text>,
    /// With this, `detail` and it stand in for the mistake's own words.
    pub fix: Option<Text>,
}

pub enum Proof {
    /// A program with this flaw, and perhaps others, prints what this one did.
    Model(Flaw),
    /// A program that takes this many steps is late just where this one was.
    Cost(fn(&Case) -> Steps),
    /// This one change removes failures.
    Cure(Cure),
    /// What was seen, for each trial in turn.
    Trace(Aspect, Vec<Option<Sighting>>),
}

/// At least and at most.
pub type Steps = std::ops::RangeInclusive<u64>;

pub enum Cure {
    Build(Build),
    /// The same board, written another way.
    Input(Box<dyn Fn(&Case) -> Case>),
}

#[derive(Default)]
pub struct Sighting {
    /// Whether the run shows by itself that this did the harm.
    pub is_harmful: bool,
    pub line: Option<u32>,
    pub detail: Option<Text>,
}

impl Sighting {
    pub fn harmful(line: Option<u32>, detail: Option<Text>) -> Self {
        Self {
            is_harmful: true,
            line,
            detail,
        }
    }
}

impl From<Proof> for Hypothesis {
    fn from(proof: Proof) -> Self {
        Self {
            proof,
            freedom: 1,
            detail: None,
            fix: None,
        }
    }
}

impl From<Flaw> for Hypothesis {
    fn from(flaw: Flaw) -> Self {
        Proof::Model(flaw).into()
    }
}

impl Hypothesis {
    /// One of very many forms, or one that says little.
    pub fn rare(self) -> Self {
        Self { freedom: 2, ..self }
    }

    /// A form that was read off the program's own outputs.
    pub fn fitted(self) -> Self {
        Self { freedom: 3, ..self }
    }

    pub fn saying(self, detail: Text) -> Self {
        Self {
            detail: Some(detail),
            ..self
        }
    }

    pub fn with_fix(self, fix: Text) -> Self {
        Self {
            fix: Some(fix),
            ..self
        }
    }
}

#[derive(Clone)]
pub struct Finding {
    pub mistake: &'static Mistake,
    pub detail: Option<Text>,
    pub fix: Option<Text>,
    pub line: Option<u32>,
}

impl From<&'static Mistake> for Finding {
    fn from(mistake: &'static Mistake) -> Self {
        Self {
            mistake,
            detail: None,
            fix: None,
            line: None,
        }
    }
}
