//! The search for a change: a queue of partial changes, best first. `GUOHEZU_LOG=1` shows it at work.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::iter::zip;
use std::ops::RangeBounds;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;

use super::attempt::{Attempt, Gain};
use super::batch::{Grader, Probing};
use super::change::{Change, Origin};
use super::grade::{Goal, Grade};
use super::heats::finalists;
use super::offers::{Offer, Offers, Tier};
use super::pruning::pruned;
use crate::run::{Run, Trace, is_interrupted};

/// The work that may be done once each tier is let in. It is no time, so a slow machine finds the same.
const BUDGETS: [(Tier, usize); 3] = [
    (Tier::Named, 400),
    (Tier::Rewrite, 200),
    (Tier::Slips, 1200),
];
/// Once a change gains much on all before it, at least this much work follows.
const AFTER_PROGRESS: usize = 200;
/// So many slips are tried in place of the larger edits for one goal.
const POLISHING: usize = 64;
/// A slip changes at most this many tokens.
const SLIP_SIZE: usize = 2;
/// The work that goes into one batch of offers.
const BATCH: usize = 96;
/// A change of more fixes than this is no longer the learner's program.
const MOST_FIXES: usize = 8;

/// An attempt, and which of its offers are still to be tried.
struct Entry {
    attempt: Rc<Attempt>,
    tier: Tier,
    /// `None` until the first of them are wanted.
    offers: Option<Vec<Offer>>,
    batches_tried: usize,
}

pub struct Search<'a> {
    grader: &'a Grader<'a>,
    offers: &'a Offers<'a>,
    queue: Vec<Entry>,
    seen: HashSet<String>,
    /// For each goal and loss, the size of the smallest change that came to it. That stands for all.
    smallest: HashMap<(Goal, [usize; 2]), usize>,
    /// The highest that is met with the learner's own parts, or with one that the evidence condemns.
    own_goal: Goal,
    /// The last, short of passing, to gain much on all before it.
    furthest: Rc<Attempt>,
    /// The smallest of those that meet the most goals. A part is written anew only to meet them all.
    pub best: Rc<Attempt>,
}

impl Entry {
    fn new(attempt: Rc<Attempt>, tier: Tier) -> Self {
        Self {
            attempt,
            tier,
            offers: None,
            batches_tried: 0,
        }
    }

    /// The least is tried first. Named fixes are cheap, and follow any gain at once. Slips build on
    /// a doubtful gain only once a few batches have been tried without it.
    fn rank(&self) -> impl Ord + use<> {
        let Attempt {
            change,
            goal,
            loss,
            gains,
            ..
        } = &*self.attempt;
        let doubt = |gain: &Gain| match gain {
            Gain::Little => 5,
            Gain::Some => 2,
            Gain::Much => 0,
        };
        // A small gain is not built on before its rivals have been tried.
        let mut delay = usize::from(gains.last() == Some(&Gain::Little));
        if self.tier != Tier::Named {
            delay = 2 + self.batches_tried + gains.iter().map(doubt).sum::<usize>();
        }
        let is_last_resort = self.tier == Tier::Slips && change.has_rewrite();
        (is_last_resort, Reverse(*goal), delay, *loss, change.size())
    }
}

impl<'a> Search<'a> {
    pub fn new(grader: &'a Grader<'a>, offers: &'a Offers<'a>, start: Rc<Attempt>) -> Self {
        let mut search = Self {
            grader,
            offers,
            queue: Vec::new(),
            seen: HashSet::from([start.change.text()]),
            smallest: HashMap::new(),
            own_goal: start.goal,
            furthest: start.clone(),
            best: start.clone(),
        };
        let plain = search.without_obvious_faults(&start);
        if plain
            .as_ref()
            .is_none_or(|plain| plain.shortfall() > start.shortfall())
        {
            search.add(start);
        }
        if let Some(plain) = plain {
            log!("{plain}");
            search.add(plain.into());
        }
        search
    }

    /// Obvious faults hide each other and any other, so the search goes on from where all are mended.
    fn without_obvious_faults(&self, start: &Attempt) -> Option<Attempt> {
        let mut change = start.change.clone();
        let mut texts = vec![change.text()];
        while texts.len() <= MOST_FIXES {
            let offers = self
                .offers
                .of(Tier::Named, &change, &start.grade, start.goal);
            let obvious = offers.iter().filter(|offer| offer.fix.is_obvious);
            let mut changed =
                obvious.filter_map(|offer| change.with(&offer.fix, offer.origin, Goal::Builds));
            let Some(next) = changed.find(|next| !texts.contains(&next.text())) else {
                break;
            };
            texts.push(next.text());
            change = next;
        }
        (texts.len() > 1).then(|| Attempt::graded(change, self.grader))
    }

    /// Lets these tiers in, one after another.
    pub fn climb(&mut self, tiers: impl RangeBounds<Tier>) {
        for (widest, budget) in BUDGETS.into_iter().filter(|(tier, _)| tiers.contains(tier)) {
            let mut end = self.work() + budget;
            while self.work() < end && !self.is_settled() && !is_interrupted() {
                let furthest = self.furthest.clone();
                let open = self
                    .queue
                    .iter()
                    .enumerate()
                    .filter(|(_, entry)| entry.tier <= widest);
                let hopeful = open.filter(|(_, entry)| self.may_win(entry));
                let Some((index, _)) = hopeful.min_by_key(|(_, entry)| entry.rank()) else {
                    break;
                };
                let entry = self.queue.remove(index);
                self.expand(entry, end - self.work());
                if !Rc::ptr_eq(&furthest, &self.furthest) {
                    end = end.max(self.work() + AFTER_PROGRESS);
                }
            }
            self.queue
                .retain(|entry| entry.tier > widest || entry.tier == Tier::Slips);
        }
    }

    /// Whether there is a whole change, and the learner's own parts are seen to count.
    fn is_settled(&self) -> bool {
        self.best.goal == Goal::Passes && self.own_goal > Goal::CountsSmall
    }

    /// In a whole change, lets one slip stand in for all the edits that were made for one goal.
    pub fn polish(&mut self) {
        if self.best.goal < Goal::Passes {
            return;
        }
        for goal in [Goal::Reads, Goal::Marks, Goal::CountsSmall, Goal::Counts] {
            let rest = self.best.change.without(|edit| edit.goal == goal);
            if self.best.change.size() <= rest.size() + SLIP_SIZE {
                continue;
            }
            let text = rest.text();
            let mut known = self.queue.iter().map(|entry| &entry.attempt);
            let attempt = match known.find(|attempt| attempt.change.text() == text) {
                Some(attempt) => attempt.clone(),
                None => Attempt::graded(rest, self.grader).into(),
            };
            if attempt.goal <= Goal::CountsSmall || attempt.grade.runs.iter().all(has_time_and_room)
            {
                self.expand(Entry::new(attempt, Tier::Slips), POLISHING);
            }
        }
    }

    fn work(&self) -> usize {
        self.grader.work.load(Relaxed)
    }

    /// Against a part that is written anew, a slip that shows on small boards has a chance, and what follows it.
    fn may_win(&self, Entry { attempt, tier, .. }: &Entry) -> bool {
        if self.best.goal < Goal::Passes {
            return attempt.gains.len() < MOST_FIXES;
        }
        let may_be_smaller = match tier {
            Tier::Slips => {
                attempt.goal <= Goal::CountsSmall && !attempt.gains.contains(&Gain::Little)
            }
            Tier::Rewrite => false,
            Tier::Named => attempt.change.has_slip(),
        };
        may_be_smaller && attempt.change.size() + 1 < self.best.change.size()
    }

    fn add(&mut self, mut attempt: Rc<Attempt>) {
        if attempt.goal == Goal::Passes {
            let change = pruned(self.grader, &attempt.change, Goal::Passes);
            attempt = Attempt::new(change, attempt.grade.clone(), self.grader).into();
        } else {
            let smallest = self
                .smallest
                .entry((attempt.goal, attempt.loss))
                .or_insert(usize::MAX);
            if attempt.change.size() >= *smallest {
                return;
            }
            *smallest = attempt.change.size();
            if attempt.gain_on(&self.furthest) == Gain::Much {
                self.furthest = attempt.clone();
            }
            for tier in [Tier::Named, Tier::Rewrite, Tier::Slips] {
                self.queue.push(Entry::new(attempt.clone(), tier));
            }
        }
        if !attempt.change.has_rewrite() {
            self.own_goal = self.own_goal.max(attempt.goal);
        }
        let order = |attempt: &Attempt| (Reverse(attempt.goal), attempt.change.size());
        let is_sound = match attempt.goal {
            Goal::Passes => true,
            _ if attempt.change.has_rewrite() => false,
            goal => goal >= Goal::Counts || !self.offers.has_guess(&attempt.change),
        };
        if is_sound && order(&attempt) < order(&self.best) {
            self.best = attempt;
        }
    }

    /// Takes as many of its offers as are one batch, and as `work` allows. The rest stay in the queue.
    fn next_batch(&mut self, mut entry: Entry, work: usize) -> Vec<Offer> {
        let Attempt {
            change,
            grade,
            goal,
            ..
        } = &*entry.attempt;
        let mut offers = match entry.offers.take() {
            Some(offers) => offers,
            None => self.offers.of(entry.tier, change, grade, *goal),
        };
        // A larger change has mostly been written over the slip.
        if self.best.goal == Goal::Passes && entry.tier == Tier::Slips {
            offers.sort_by_key(|offer| !self.best.change.touches(offer.line));
        }
        let mut size = offers
            .len()
            .min(work)
            .min(BATCH / self.grader.work_of_one());
        // The likeliest are mostly right, and so are a batch of their own.
        if entry.tier == Tier::Named {
            let is_likeliest = |offer: &Offer| offer.rank() == offers[0].rank();
            size = size.min(offers.partition_point(is_likeliest));
        }
        if size < offers.len() {
            entry.offers = Some(offers.split_off(size));
            entry.batches_tried += 1;
            self.queue.push(entry);
        }
        offers
    }

    fn probing(&self, parent: &Grade, offer: &Offer) -> Probing {
        match &parent.marks {
            // Only a slip that passes is of use then.
            _ if self.is_settled() => Probing::Known(None),
            _ if !offer.may_change_marks => Probing::Known(parent.marks.clone()),
            Some(look) => Probing::Test(look.test),
            None if offer.origin == Origin::Slip => Probing::Known(None),
            None => Probing::EachTest,
        }
    }

    /// Tries one batch of its offers, and queues those that are progress.
    fn expand(&mut self, entry: Entry, work: usize) {
        let (parent, tier) = (entry.attempt.clone(), entry.tier);
        let (mut tried, mut texts) = (Vec::new(), Vec::new());
        for offer in self.next_batch(entry, work) {
            let change = parent.change.with(&offer.fix, offer.origin, parent.goal);
            if let Some(change) = change.filter(Change::is_learners_own)
                && self.seen.insert(change.text())
            {
                texts.push((change.text(), self.probing(&parent.grade, &offer)));
                tried.push((change, offer.is_aimed && tier == Tier::Named));
            }
        }
        if tried.is_empty() {
            return;
        }
        let (goal, loss, work) = (parent.goal, parent.loss, self.work());
        log!(
            "work {work}: {} {tier:?} after [{}], at {goal:?} {loss:?}",
            tried.len(),
            parent.change
        );

        let built = self.grader.build(texts);
        let finalists = finalists(&built, &parent, &tried);
        let grades = built.grades(&finalists, &self.grader.cases);
        drop(built);
        let attempt = |(index, grade): (usize, Grade)| {
            let (change, is_aimed) = tried[index].clone();
            (Attempt::new(change, grade, self.grader), is_aimed)
        };
        let children = zip(finalists, grades).map(attempt);
        let children =
            children.sorted_by_key(|(child, _)| (child.shortfall(), child.change.size()));
        for (place, (mut child, is_aimed)) in children.enumerate() {
            log!("  {child}");
            let gain = child.gain_on(&parent);
            let is_whole = child.goal == Goal::Passes;
            if tier == Tier::Named && !parent.change.has_rewrite() {
                self.own_goal = self.own_goal.max(child.goal);
            }
            let is_kept = match gain {
                Gain::Much => true,
                // Rivals stay only if they gain much, since most small gains are luck.
                _ if place > 0 => false,
                Gain::Some => true,
                Gain::Little if parent.gains.contains(&Gain::Little) => false,
                Gain::Little => is_aimed || child.shortfall() <= parent.shortfall(),
            };
            if is_kept {
                child.gains = [&parent.gains[..], &[gain]].concat();
                self.add(child.into());
            }
            if is_whole {
                return;
            }
        }
    }
}

/// A program that is right on small boards, and too slow or too narrow for large ones, has no slip.
fn has_time_and_room(run: &Run) -> bool {
    let overflows = |trace: &Trace| matches!(trace, Trace::Overflow { .. });
    !run.ran_out() && !run.traces.iter().any(overflows)
}
