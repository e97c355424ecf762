//! Edges filled wrongly in a way that no model has, as with a `break` that comes one point late.

use super::flaw::OWN_POINT;
use super::form::Answer;
use super::{Finding, Mistake, Run, guard};
use crate::judge::Case;

/// Above this, overflow or a modulus may hide which of two counts is the larger.
const SMALL_COUNT: u64 = 100_000;

/// Each small board of `left` has a blocked point on its first row or column, and gets too many
/// paths. All that have such a point are then taken out of `left`.
pub fn past_block(left: &mut Vec<&Run>, answers: &[Answer]) -> Option<Finding> {
    let is_small = |run: &&&Run| run.case.open_paths <= SMALL_COUNT;
    let answer_of = |run: &&Run| answers.iter().find(|answer| answer.run.case == run.case);
    let small = left.iter().filter(is_small).map(answer_of);
    let small: Vec<&Answer> = small.collect::<Option<_>>()?;
    let counts_more =
        |answer: &&Answer| answer.said.parse::<u64>().ok() > answer.run.case.answer.parse().ok();
    // A wrong guard fails on the same boards, but only ever by leaving points free.
    let may_be_guard =
        |answer: &&Answer| (1..2 * OWN_POINT).any(|points| guard::frees(&[], points, answer));
    let avoids_inner_points = |answer: &&Answer| {
        let case = &answer.run.case;
        let is_telling = case.answer != "0" && case.answer != case.open_paths.to_string();
        is_telling && answer.said == case.answer && !has_blocked_edge(case)
    };
    let is_shown = !left[0].case.judge.is_sparse()
        && small
            .iter()
            .all(|answer| has_blocked_edge(&answer.run.case))
        && answers.iter().filter(avoids_inner_points).count() >= 10
        && small.len() >= 10
        && small.iter().all(counts_more)
        && !small.iter().all(may_be_guard);
    is_shown.then(|| {
        left.retain(|run| !has_blocked_edge(&run.case));
        Mistake::EdgePastBlock.into()
    })
}

fn has_blocked_edge(case: &Case) -> bool {
    case.board
        .blocked()
        .any(|point| point.x == 0 || point.y == 0)
}
