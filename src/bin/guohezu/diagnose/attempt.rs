//! A change that has been tried, and how much it gains on another.

use std::cmp::Reverse;
use std::fmt;

use super::batch::{Grader, Probing};
use super::change::Change;
use super::grade::{Goal, Grade};

pub struct Attempt {
    pub change: Change,
    pub grade: Grade,
    /// The first that it does not meet.
    pub goal: Goal,
    pub loss: [usize; 2],
    /// What each of its fixes gained.
    pub gains: Vec<Gain>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gain {
    /// The first of two edits may gain nothing, so one such move is allowed.
    Little,
    /// A tenth of the loss.
    Some,
    /// A goal, or half of the loss.
    Much,
}

impl Attempt {
    pub fn new(change: Change, grade: Grade, grader: &Grader) -> Self {
        let goal = grade.next_goal(&grader.cases);
        let loss = grade.loss(goal, &grader.cases);
        Self {
            change,
            grade,
            goal,
            loss,
            gains: Vec::new(),
        }
    }

    pub fn graded(change: Change, grader: &Grader) -> Self {
        let built = grader.build(vec![(change.text(), Probing::EachTest)]);
        let grade = built.grades(&[0], &grader.cases).remove(0);
        Self::new(change, grade, grader)
    }

    /// The least is the best.
    pub fn shortfall(&self) -> (Reverse<Goal>, [usize; 2]) {
        (Reverse(self.goal), self.loss)
    }

    pub fn gain_on(&self, parent: &Self) -> Gain {
        let keeps = |percent: usize| {
            let [marks, output] = parent.loss.map(|loss| loss * percent / 100);
            self.loss[0] < marks || self.loss[0] <= parent.loss[0] && self.loss[1] < output
        };
        if self.goal > parent.goal || self.goal == parent.goal && keeps(50) {
            Gain::Much
        } else if keeps(90) {
            Gain::Some
        } else {
            Gain::Little
        }
    }
}

/// For the log.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "[{}] comes to {:?} {:?}",
            self.change, self.goal, self.loss
        )
    }
}
