//! The fixes that are offered for one text, with the likeliest first.

use super::change::{Change, Origin};
use super::grade::{Goal, Grade};
use super::{Fix, Mistake, Symptoms};
use crate::judge::Judge;
use crate::run::{End, Lab, Run, Trace};
use crate::source::{Kind, Part, Parts, Source, Splice, Syntax};

/// A learner's program is offered some dozens. One that is offered more is not searched.
pub const MOST_OFFERED: usize = 1000;

/// The order in which offers are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// The mistakes' own fixes. One that is aimed may write a part anew.
    Named,
    Rewrite,
    Slips,
}

pub struct Offer {
    pub fix: Fix,
    pub origin: Origin,
    /// In the learner's own file.
    pub line: u32,
    /// The evidence names its mistake, or the compiler warns of its line.
    pub is_aimed: bool,
    /// It lies in another part than the one that is seen to fail.
    is_elsewhere: bool,
    pub may_change_marks: bool,
}

impl Offer {
    /// The least is the likeliest.
    pub fn rank(&self) -> (bool, bool) {
        (self.is_elsewhere, !self.is_aimed)
    }
}

pub struct Offers<'a> {
    pub lab: &'a dyn Lab,
    pub judge: Judge,
    pub syntax: Syntax,
    pub mistakes: &'a [&'static Mistake],
    pub slips: fn(&Parts) -> Vec<Fix>,
    /// The mistakes that the evidence names.
    pub suspected: Vec<&'static Mistake>,
    /// In the learner's own file.
    pub warned_lines: Vec<u32>,
}

impl Offers<'_> {
    pub fn of(&self, tier: Tier, change: &Change, grade: &Grade, goal: Goal) -> Vec<Offer> {
        let source = change.revision.source(self.syntax);
        let mut parts = Parts::of(&source, self.judge);
        if let Some(look) = &grade.marks {
            parts.marking = look.marking(&parts);
        }
        let mut offers = Vec::new();
        let locate = parts.locator();
        let line_of = change.revision.line_finder();
        let must_not_widen = self.lab.has_unwatched_memory();
        let mut offer = |mut fix: Fix, origin, part: Option<Part>| {
            if must_not_widen {
                fix.edits.retain(|edit| !may_widen(&source, &edit.splices));
            }
            // A quote is empty where the code is our own, which is no fault of the learner's.
            fix.edits.retain(|edit| !edit.why.0[0].contains("``"));
            for edit in &mut fix.edits {
                edit.part = edit.part.or(part).or(locate(edit.splices[0].range.clone()));
            }
            let Some(first) = fix.edits.first() else {
                return;
            };
            let part = first.part;
            let line = line_of(first.splices[0].range.start);
            let is_warned =
                !fix.is_rewrite && self.warned_lines.contains(&line) && !change.touches(line);
            let is_aimed = is_warned || self.suspects(origin);
            let is_in_marks = |splice: &Splice| locate(splice.range.clone()) == Some(Part::Mark);
            let may_change_marks = !matches!(part, Some(Part::Count | Part::Print))
                || origin != Origin::Slip && !fix.is_rewrite && fix.splices().any(is_in_marks);
            offers.push(Offer {
                may_change_marks,
                fix,
                origin,
                line,
                is_aimed,
                // The marks come first, since no counting is right behind wrong ones.
                is_elsewhere: is_elsewhere(part, grade, goal) && (goal == Goal::Marks || !is_aimed),
            });
        };

        if tier == Tier::Slips {
            for fix in (self.slips)(&parts) {
                offer(fix, Origin::Slip, None);
            }
            // Our own edits have no slips.
            offers.retain(|offer| {
                offer
                    .fix
                    .splices()
                    .all(|splice| change.revision.is_first(splice))
            });
            offers.sort_by_key(Offer::rank);
            return offers;
        }
        let symptoms = self.symptoms(grade, goal);
        for &mistake in self.mistakes {
            let is_seen_by_marks = match mistake.part {
                Some(Part::Read) => goal > Goal::Reads && !self.suspected.contains(&mistake),
                part => part == Some(Part::Mark),
            };
            if !(is_seen_by_marks && grade.has_right_marks()) {
                for fix in (mistake.fixes)(&parts, symptoms) {
                    offer(fix, Origin::Mistake(mistake), mistake.part);
                }
            }
        }
        if offers
            .iter()
            .map(|offer| offer.fix.edits.len())
            .sum::<usize>()
            > MOST_OFFERED
        {
            return Vec::new();
        }
        if self.has_guess(change) {
            offers.retain(|offer| !offer.fix.is_rewrite);
        }
        offers.retain(|offer| (offer.fix.is_rewrite && !offer.is_aimed) == (tier == Tier::Rewrite));
        offers.sort_by_key(Offer::rank);
        offers
    }

    /// Whether it changes what is read, with no evidence. Only the learner's own counting can prove
    /// that: marks may come right by it too, and a part that is written anew fits itself to anything.
    pub fn has_guess(&self, change: &Change) -> bool {
        change.edits.iter().any(|edit| match edit.origin {
            Origin::Compiler => false,
            Origin::Slip => matches!(edit.part, Some(Part::Read) | None),
            owner => edit.part == Some(Part::Read) && !edit.is_obvious && !self.suspects(owner),
        })
    }

    fn suspects(&self, origin: Origin) -> bool {
        matches!(origin, Origin::Mistake(mistake) if self.suspected.contains(&mistake))
    }

    fn symptoms(&self, grade: &Grade, goal: Goal) -> Symptoms<'_> {
        let any = |shows: fn(&Run) -> bool| grade.runs.iter().any(shows);
        Symptoms {
            file_io: self.lab.file_io(),
            is_slow: any(Run::ran_out),
            prints_zero: any(|run| {
                run.case.answer != "0" && pattern!(r"\b0$").is_match(&run.output)
            }),
            overruns: any(|run| run.end != End::Exited || !run.is_clean()),
            underruns: any(|run| {
                run.traces.iter().any(|trace| {
                    matches!(
                        trace,
                        Trace::Index {
                            index: Some(..0),
                            ..
                        }
                    )
                })
            }),
            has_wrong_marks: grade.has_wrong_marks(),
            is_better_on_squares: grade.is_better_on_squares(goal),
        }
    }
}

/// Whether what has been seen puts the fault in another part.
fn is_elsewhere(part: Option<Part>, grade: &Grade, goal: Goal) -> bool {
    match part {
        _ if goal == Goal::Prints => part != Some(Part::Print),
        Some(Part::Mark) => grade.has_right_marks(),
        Some(Part::Count | Part::Print) => grade.marks.is_some() && !grade.has_right_marks(),
        _ => false,
    }
}

/// Whether an edit touches a loop's head, a test or an index, or brings a loop of its own.
fn may_widen(source: &Source, splices: &[Splice]) -> bool {
    let Splice { range, text } = &splices[0];
    let is_guard = range.is_empty() && pattern!(r"^if|&& *\(?$").is_match(text);
    splices.iter().any(|Splice { range, text }| {
        let node = source.root().innermost(range.clone());
        let mut around = node.ancestors().skip(1);
        let is_index = around.any(|outer| outer.kind() == Kind::Subscript);
        (node.is_in_head() || is_index) && !is_guard || text.contains("for") || text.contains("+=")
    })
}
