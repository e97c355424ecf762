//! Overflow that no model predicts, as when the program then tests the sign of a count.

use super::form::Answer;
use super::{Finding, Mistake, Run, Trace};
use crate::run::run_of;

/// `left` are the failures that nothing explains yet.
pub fn overflow(left: &[&Run], answers: &[Answer], checked: &[Run]) -> Option<Finding> {
    let judge = left.first()?.case.judge;
    let width = |run: &&Run| first(run_of(checked, &run.case)?).map(|(bits, _)| bits);
    let widths: Option<Vec<u32>> = left.iter().map(width).collect();
    let is_large = left.iter().all(|run| run.case.open_paths >> 31 > 0);
    let mistake = match (
        widths.and_then(|widths| widths.into_iter().min()),
        judge.modulus,
    ) {
        (Some(..=32), modulus) if is_large || modulus.is_some() => Mistake::Int32Overflow,
        (Some(64..), Some(_)) => Mistake::ModulusLate,
        (Some(64..), None) if left.iter().all(|run| run.case.open_paths >> 63 > 0) => {
            Mistake::Int64Overflow
        }
        (_, None) if is_large && stops_at_32_bits(answers) => Mistake::Int32Overflow,
        _ => return None,
    };
    Some(mistake.into())
}

/// The first overflow of a checked run: the width of its type, and its line.
pub fn first(run: &Run) -> Option<(u32, Option<u32>)> {
    run.traces.iter().find_map(|trace| match *trace {
        Trace::Overflow { bits, line } => Some((bits, line)),
        _ => None,
    })
}

/// Every count that fits in an `int` is right, up to the largest, and none beyond is.
fn stops_at_32_bits(answers: &[Answer]) -> bool {
    let count = |answer: &Answer| answer.run.case.answer.parse().unwrap_or(u128::MAX);
    let is_narrow = |answer: &Answer| {
        answer
            .said
            .parse::<i64>()
            .is_ok_and(|said| said.unsigned_abs() >> 32 == 0)
    };
    let mut beyond = answers
        .iter()
        .filter(|answer| count(answer) >> 32 > 0)
        .peekable();
    let mut near = answers
        .iter()
        .filter(|answer| count(answer) >> 30 == 1)
        .peekable();
    beyond.peek().is_some()
        && near.peek().is_some()
        && beyond.all(is_narrow)
        && near.all(|answer| answer.run.is_right())
}
