//! Why a program runs out of time.

use guohezu::Point;

use super::{Build, End, Finding, Lab, Mistake, Particulars, Run};
use crate::judge::Case;

/// No machine needs a time limit for fewer steps than this.
pub const FEW_STEPS: u64 = 100_000;
/// No machine takes this many within one.
pub const TOO_MANY_STEPS: u64 = 10_000_000_000;

/// `None` for a hang, or if no run was late.
pub fn slowness(lab: &impl Lab, runs: &[Run]) -> Option<Finding> {
    let late: Vec<&Case> = runs
        .iter()
        .filter(|run| run.end == End::TimedOut)
        .map(|run| &run.case)
        .collect();
    let first = late.first()?;
    if late.iter().any(|case| case.open_paths < FEW_STEPS) {
        return None;
    }
    if late.iter().all(|case| case.area() >= 2 * FEW_STEPS) {
        return Some(Mistake::TooSlow.with(Particulars::TableTooLarge));
    }
    // Many paths and few zeros: a memo is quick here, and a walk of every path is not.
    let (judge, side) = (first.judge, first.judge.top().min(20));
    let open = judge.case(Point::new(side, side), vec![Point::new(0, side)])?;
    let is_quick = |run: &Run| run.end == End::Exited;
    let is_known = runs.iter().find(|run| run.case == open).map(is_quick);
    if !is_known.unwrap_or_else(|| lab.run(Build::Judged, &[open]).iter().all(is_quick)) {
        let has_counted_many = runs
            .iter()
            .any(|run| run.is_right() && run.output.len() > 10);
        return (!has_counted_many).then(|| Mistake::TooSlow.into());
    }
    let is_mostly_zero =
        |case: &&Case| zero_memo_calls(case, false).max(zero_memo_calls(case, true)) >= FEW_STEPS;
    late.iter()
        .all(is_mostly_zero)
        .then(|| Mistake::MemoZero.into())
}

/// About how many calls a recursion makes if it remembers only counts above 0. It recurses
/// from the end, or else from the start.
pub fn zero_memo_calls(case: &Case, is_from_start: bool) -> u64 {
    let (end, mut total) = (case.end(), 0u64);
    if case.area() > 2 * FEW_STEPS {
        return 0;
    }
    // For each point: whether any path reaches it, and the calls that each visit costs.
    let mut row = vec![(false, 0u64); end.y as usize + 1];
    row[0].0 = true;
    for x in 0..=end.x {
        let mut left = (false, 0);
        for (y, above) in (0..).zip(&mut row) {
            let point = if is_from_start {
                Point::new(end.x - x, end.y - y)
            } else {
                Point::new(x, y)
            };
            let calls = above.1.saturating_add(left.1).saturating_add(1);
            left = match (case.board.is_blocked(point), above.0 || left.0) {
                (true, _) => (false, 0),
                (false, true) => (true, 0),
                (false, false) => (false, calls),
            };
            total = if left.0 {
                total.saturating_add(calls)
            } else {
                total
            };
            *above = left;
        }
    }
    total.saturating_add(row[end.y as usize].1)
}
