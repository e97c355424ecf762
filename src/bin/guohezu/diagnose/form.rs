//! Which number in its output a program means as the answer, and what else is there.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{End, Finding, Mistake, Run};

/// The answer is looked for this many numbers from either end of the output.
const REACH: usize = 3;

/// A run, and the number that it meant.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub run: &'a Run,
    pub said: &'a str,
}

impl Answer<'_> {
    /// Sees through `06` and `6.0`.
    fn is_right_number(&self) -> bool {
        let (whole, fraction) = self.said.split_once('.').unwrap_or((self.said, ""));
        let digits = |text: &'_ str| text.trim_start_matches('0').to_owned();
        digits(whole) == digits(&self.run.case.answer) && digits(fraction).is_empty()
    }

    pub fn has_wrong_form(&self) -> bool {
        self.run.end == End::Exited && self.is_right_number() && !self.run.is_right()
    }

    fn has_extra_text(&self) -> bool {
        let is_padded =
            self.said.starts_with('0') && self.said.len() > 1 && !self.said.contains('.');
        is_padded || self.run.output != self.said
    }
}

/// The runs that printed a number, read at the one place where it is most often right.
pub fn answers(runs: &[Run]) -> Vec<Answer<'_>> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"-?\d+(\.\d+)?([eE][+-]?\d+)?").expect("the pattern is valid")
    });
    // A program that solves again without end has given its answer first.
    let is_endless =
        |run: &Run| run.output.len() > 1000 && matches!(run.end, End::Flooded | End::TimedOut);
    let printed = runs
        .iter()
        .filter(|run| run.end == End::Exited || is_endless(run));
    let numbers: Vec<(&Run, Vec<&str>)> = printed
        .map(|run| {
            (
                run,
                NUMBER
                    .find_iter(&run.output)
                    .map(|number| number.as_str())
                    .collect(),
            )
        })
        .collect();
    let read_at = |(is_from_end, place): (bool, usize)| -> Vec<Answer> {
        let read = numbers.iter().filter_map(|(run, numbers)| {
            let place = place.min(numbers.len().checked_sub(1)?);
            let said = numbers[if is_from_end {
                numbers.len() - 1 - place
            } else {
                place
            }];
            Some(Answer { run, said })
        });
        read.collect()
    };
    let score = |answers: &Vec<Answer>| {
        answers
            .iter()
            .filter(|answer| answer.is_right_number())
            .count()
    };
    let places = (0..REACH).flat_map(|place| [(true, place), (false, place)]);
    // Of equals the last wins, so the likeliest place goes last.
    let best = places
        .rev()
        .map(read_at)
        .max_by_key(score)
        .unwrap_or_default();

    // With no space between, as in 666, only the right answer can be told from the rest.
    let is_glued = |is_at: fn(&str, &str) -> bool| {
        numbers
            .iter()
            .all(|(run, _)| is_at(&run.output, &run.case.answer))
    };
    if score(&best) + 10 < numbers.len()
        && (is_glued(|a, b| a.starts_with(b))
            || is_glued(|a, b| a.strip_suffix(b).is_some_and(|rest| rest != "-")))
    {
        return numbers
            .iter()
            .map(|&(run, _)| Answer {
                run,
                said: &run.case.answer,
            })
            .collect();
    }
    best.into_iter()
        .filter(|answer| answer.run.end == End::Exited || answer.is_right_number())
        .collect()
}

/// The mistakes that the shape of the outputs shows, whatever their numbers are.
pub fn findings(answers: &[Answer]) -> Vec<Finding> {
    let extra: Vec<&Answer> = answers
        .iter()
        .filter(|answer| answer.has_extra_text())
        .collect();
    let has_extra = extra
        .iter()
        .filter(|answer| answer.is_right_number())
        .count()
        >= 2
        || extra.len() >= 5 && extra.len() == answers.len();
    let floats = answers
        .iter()
        .filter(|answer| answer.said.contains(['.', 'e', 'E']));
    let shown = [
        (has_extra, Mistake::ExtraOutput),
        (floats.count() >= 2, Mistake::FloatRounding),
    ];
    shown
        .into_iter()
        .filter(|&(is_shown, _)| is_shown)
        .map(|(_, mistake)| mistake.into())
        .collect()
}
