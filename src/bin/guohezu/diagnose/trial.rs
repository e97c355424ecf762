//! One run, read once, beside the same run of the checked build.

use super::Model;
use super::reading::{self, Reading};
use crate::run::{Crash, End, Run, Trace, run_of};
use crate::terminal::lang::Text;

/// The two ways in which a run can fail. One may hide behind the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    /// It does not end well with the right number.
    Count,
    /// It prints more than its number, or spells that oddly.
    Form,
}

pub struct Trial {
    pub run: Run,
    pub reading: Option<Reading>,
    checked: Option<Run>,
    /// Its failures that nothing explains yet.
    pub open: Vec<Aspect>,
}

/// An index out of range, with whatever is known of it.
#[derive(Clone, Copy, PartialEq)]
pub struct BadIndex {
    pub line: Option<u32>,
    pub index: Option<i64>,
    pub size: Option<u64>,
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

impl Trial {
    pub fn all(runs: Vec<Run>, checked: &[Run]) -> Vec<Self> {
        let readings = reading::read(&runs);
        let trial = |(run, reading): (Run, Option<Reading>)| {
            let checked = run_of(checked, &run.case).cloned();
            let mut trial = Self {
                run,
                reading,
                checked,
                open: Vec::new(),
            };
            let is_odd =
                |number: &str| number != trial.run.output || number.contains(['.', 'e', 'E']);
            let form = trial.number().is_some_and(is_odd).then_some(Aspect::Form);
            let count = (!trial.agrees(Model(&[]))).then_some(Aspect::Count);
            trial.open = count.into_iter().chain(form).collect();
            trial
        };
        runs.into_iter().zip(readings).map(trial).collect()
    }

    pub fn number(&self) -> Option<&str> {
        Some(&self.reading.as_ref()?.number)
    }

    pub fn integer(&self) -> Option<i128> {
        self.number()?.parse().ok()
    }

    pub fn agrees(&self, model: Model) -> bool {
        self.number()
            .is_some_and(|number| model.may_print(&self.run.case, number))
    }

    pub fn is_right_in_wrong_form(&self) -> bool {
        self.run.end == End::Exited && self.has_right_count() && !self.run.is_right()
    }

    pub fn has_right_count(&self) -> bool {
        self.number() == Some(&self.run.case.answer)
    }

    /// Whether its answer is one that few wrong programs print by chance.
    pub fn is_telling(&self) -> bool {
        self.run.case.answer != "0"
    }

    pub fn is_small(&self) -> bool {
        self.run.case.is_small()
    }

    /// The run that has the most to report.
    pub fn fullest_run(&self) -> &Run {
        self.checked.as_ref().unwrap_or(&self.run)
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        let checked = self.checked.iter().flat_map(|run| &run.traces);
        checked.chain(&self.run.traces)
    }

    pub fn bad_indexes(&self) -> impl Iterator<Item = BadIndex> {
        self.traces().filter_map(|trace| match *trace {
            Trace::Index { line, index, size } => Some(BadIndex { line, index, size }),
            _ => None,
        })
    }

    /// The first overflow: the width of its type, and its line.
    pub fn overflow(&self) -> Option<(u32, Option<u32>)> {
        self.traces().find_map(|trace| match *trace {
            Trace::Overflow { bits, line } => Some((bits, line)),
            _ => None,
        })
    }

    /// Whether the checked build, which lays memory out differently, printed something else.
    pub fn is_unsteady(&self) -> bool {
        let other = self.fullest_run();
        other.end == End::Exited && (self.run.end != End::Exited || other.output != self.run.output)
    }

    /// Whether it printed the answer, and then ended by itself with a status other than 0.
    pub fn has_chosen_status(&self) -> bool {
        matches!(self.run.end, End::Crashed(Crash::Status(_)))
            && self.run.output == self.run.case.answer
    }

    /// A bad index does harm if the run crashed, or if what it prints depends on where its arrays lie.
    pub fn sighting(&self, is_wanted: impl Fn(&BadIndex) -> bool) -> Option<Sighting> {
        let bad_index = self.bad_indexes().find(is_wanted)?;
        let has_crashed = matches!(self.run.end, End::Crashed(_)) && !self.has_chosen_status();
        Some(Sighting {
            is_harmful: has_crashed || self.is_unsteady(),
            line: bad_index.line,
            detail: bad_index.detail(),
        })
    }
}

impl BadIndex {
    pub(super) fn may_be_high(&self) -> bool {
        self.index.is_none_or(|index| index >= 0)
    }

    pub(super) fn detail(&self) -> Option<Text> {
        // A far larger one comes from a variable that was never set, and differs from build to build.
        let index = self.index.filter(|index| index.unsigned_abs() < 1 << 22)?;
        Some(match self.size.map(|size| size.saturating_sub(1)) {
            Some(last) => text!(
                "The index is {index}, where 0 to {last} is allowed.",
                "下标是 {index}，而允许的范围是 0 到 {last}。"
            ),
            None => text!("The index is {index}.", "越界的下标是 {index}。"),
        })
    }
}
