//! The goals of a solution, and how far up them one text gets.

use std::iter::zip;
use std::sync::Arc;

use super::look::{Look, NO_DUMP};
use crate::judge::Case;
use crate::run::{Crash, End, Run, Trace, cases_of, run_of};

/// What a run loses for one thing that it does wrong. A wrong number loses less, the nearer it is.
const FAULT: usize = 100;
const ALL_LOST: usize = 8 * FAULT;

/// In the order in which they are met. An id is the name in kebab case, and scripts rely on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Builds,
    Reads,
    Marks,
    CountsSmall,
    Counts,
    Prints,
    /// None is left.
    Passes,
}

#[derive(Clone)]
pub struct Grade {
    /// In order, up to one that crosses a limit.
    pub runs: Vec<Run>,
    /// If they could be looked at.
    pub marks: Option<Arc<Look>>,
}

impl Grade {
    /// The first goal that it does not meet on these cases. Right counts waive the goals that are
    /// only our view of the inside.
    pub fn next_goal(&self, cases: &[Case]) -> Goal {
        let always = |cases: &[&Case], holds: fn(&Run) -> bool| {
            cases
                .iter()
                .all(|case| run_of(&self.runs, case).is_some_and(holds))
        };
        let all = Vec::from_iter(cases);
        let small = Vec::from_iter(cases.iter().filter(|case| case.is_small()));
        if self.runs.iter().any(opens_file) {
            Goal::Reads
        } else if always(&all, |run| run.is_right() && run.is_clean()) {
            Goal::Passes
        } else if always(&all, |run| has_count(run) && run.is_clean()) {
            Goal::Prints
        } else if always(&small, has_count) {
            Goal::Counts
        } else if self.has_right_marks() {
            Goal::CountsSmall
        } else if self.marks.is_some() || self.runs.iter().any(|run| run.end == End::Exited) {
            Goal::Marks
        } else {
            Goal::Reads
        }
    }

    pub fn has_right_marks(&self) -> bool {
        self.marks
            .as_ref()
            .is_some_and(|look| look.losses.is_empty())
    }

    pub fn has_wrong_marks(&self) -> bool {
        self.marks.as_ref().is_some_and(|look| look.errors > 0)
    }

    /// What its marks lose on these cases while `goal` is being worked at, and then its output.
    pub fn loss(&self, goal: Goal, cases: &[Case]) -> [usize; 2] {
        // Which large boards a slow program finishes depends on the machine. So it gains nothing by
        // finishing one, and only a wrong count there tells.
        let is_slow = goal == Goal::Counts && self.runs.iter().any(Run::ran_out);
        let of_output = |case: &Case| match run_of(&self.runs, case) {
            Some(run) if case.is_small() || !is_slow => loss(run),
            Some(run) if !run.ran_out() => ALL_LOST + loss(run),
            _ => ALL_LOST,
        };
        let output = cases.iter().map(of_output).sum();
        if goal > Goal::Marks || output == 0 {
            return [0, output];
        }
        let of_marks = |case| match &self.marks {
            Some(look) => look.losses.get(case).copied().unwrap_or(0),
            None => NO_DUMP,
        };
        [cases.iter().map(of_marks).sum(), output]
    }

    /// Whether it loses a quarter less on a square board, in its marks or in its output.
    pub fn is_better_on_squares(&self, goal: Goal) -> bool {
        let is_square = |case: &Case| case.end().x == case.end().y;
        let (squares, others): (Vec<_>, _) = cases_of(&self.runs).into_iter().partition(is_square);
        let mut losses = zip(self.loss(goal, &squares), self.loss(goal, &others));
        losses.any(|(on, off)| 4 * on * others.len() < 3 * off * squares.len())
    }

    /// About `count` of its cases, most of which it fails, and few of which count 0.
    pub fn telling_cases(&self, goal: Goal, count: usize) -> Vec<Case> {
        let fails = |case: &Case| {
            let is_mismarked = |look: &Arc<Look>| look.losses.contains_key(case);
            goal <= Goal::Marks && self.marks.as_ref().is_some_and(is_mismarked)
        };
        let spread = |count: usize, is_wanted: &dyn Fn(&Run) -> bool| {
            let wanted = Vec::from_iter(self.runs.iter().filter(|run| is_wanted(run)));
            let count = count.min(wanted.len());
            let places = (0..count).map(|step| (2 * step + 1) * wanted.len() / (2 * count));
            Vec::from_iter(places.map(|place| wanted[place].case.clone()))
        };
        let mut cases = [
            spread(count / 3, &|run| fails(&run.case)),
            spread(count / 3, &|run| {
                loss(run) > FAULT && run.case.answer != "0"
            }),
            spread(count / 3, &|run| loss(run) > 0),
            // An edit may mend small boards and no others.
            spread(count / 6, &|run| loss(run) > 0 && run.case.is_small()),
            spread(count / 3, &|run| {
                loss(run) <= FAULT && run.case.answer != "0"
            }),
        ]
        .concat();
        cases.sort();
        cases.dedup();
        cases
    }
}

fn opens_file(run: &Run) -> bool {
    run.traces
        .iter()
        .any(|trace| matches!(trace, Trace::Opened(_)))
}

/// The first and the last number that it prints.
fn numbers(run: &Run) -> impl Iterator<Item = &str> {
    let words = run
        .output
        .split(|sign: char| !sign.is_ascii_digit() && sign != '-');
    let mut numbers = words.filter(|word| !word.is_empty());
    [numbers.next(), numbers.next_back()].into_iter().flatten()
}

pub fn has_count(run: &Run) -> bool {
    matches!(run.end, End::Exited | End::Crashed(Crash::Status(_)))
        && numbers(run).any(|number| number == run.case.answer)
}

/// One fault can hide another, so a run is credited with each thing that it does right.
fn loss(run: &Run) -> usize {
    let unclean = FAULT * (usize::from(!run.is_clean()) + usize::from(opens_file(run)));
    if run.is_right() {
        return unclean;
    } else if has_count(run) {
        return unclean + 2 * FAULT;
    } else if run.is_costly() {
        return ALL_LOST;
    } else if run.end != End::Exited {
        return ALL_LOST - FAULT;
    }
    let Ok(printed) = run.output.parse::<f64>() else {
        return unclean + 5 * FAULT;
    };
    let answer: f64 = run.case.answer.parse().unwrap_or(f64::MAX);
    // Many small boards count 0, and printing 0 must not look like progress.
    if answer == 0.0 {
        return unclean + FAULT;
    }
    let nearness = (printed / answer).min(answer / printed).max(0.0);
    unclean + 4 * FAULT - (nearness * FAULT as f64) as usize
}
