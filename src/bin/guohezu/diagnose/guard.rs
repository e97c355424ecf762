//! Programs that leave some controlled points free. One rule covers every wrong test of bounds.

use guohezu::Point;

use super::fit::{MOST_FLAWS, agrees, models};
use super::flaw::{CONTROLLED, Flaw, OWN_POINT};
use super::form::Answer;
use super::model::Model;
use super::{Finding, Mistake, Particulars};
use crate::judge::Judge;

/// The usual flaws that a program may have besides its marks, fewest first.
pub fn bases(judge: Judge) -> impl Iterator<Item = Vec<Flaw>> {
    let is_base = |flaw: &Flaw| {
        matches!(
            flaw,
            Flaw::Edge(_)
                | Flaw::MarkerPrinted
                | Flaw::StartCounted
                | Flaw::Swapped
                | Flaw::Wrapping { bits: 32, .. }
        )
    };
    let bases: Vec<Flaw> = Flaw::all(judge).into_iter().filter(is_base).collect();
    (0..MOST_FLAWS).flat_map(move |size| models(&bases, size, judge))
}

/// Whether the answer is that of a program with the flaws of `base` that leaves `points` free.
pub fn frees(base: &[Flaw], points: u16, answer: &Answer) -> bool {
    agrees(Model(&[base, &[Flaw::Unmarked(points)]].concat()), answer)
}

/// The findings, if each answer is the count with some controlled points left free: the same
/// points each time, or by a wrong guard different ones.
pub fn with_free_points(answers: &[Answer], judge: Judge) -> Option<Vec<Finding>> {
    let mut subsets: Vec<u16> = (0..2 * OWN_POINT).collect();
    subsets.sort_by_key(|points| points.count_ones());
    let freed = |base: &[Flaw], answer: &Answer| {
        subsets
            .iter()
            .copied()
            .find(|&points| frees(base, points, answer))
    };

    let base =
        bases(judge).find(|base| answers.iter().all(|answer| freed(base, answer).is_some()))?;
    let mut findings: Vec<Finding> = base.iter().map(|flaw| flaw.finding(judge)).collect();
    let always = subsets
        .iter()
        .find(|&&points| answers.iter().all(|answer| frees(&base, points, answer)));
    if let Some(points) = always {
        let parts = [points & !OWN_POINT, points & OWN_POINT]
            .into_iter()
            .filter(|&part| part != 0);
        findings.extend(parts.map(|part| Flaw::Unmarked(part).finding(judge)));
    } else {
        findings.push(wrong_guard(answers, &base)?);
    }
    Some(findings)
}

/// Names the points that are left free on the first board that shows any.
pub fn wrong_guard(answers: &[Answer], base: &[Flaw]) -> Option<Finding> {
    let answer = answers.iter().find(|answer| !agrees(Model(base), answer))?;
    let points = (1..2 * OWN_POINT)
        .filter(|&points| frees(base, points, answer))
        .min_by_key(|points| points.count_ones())?;
    let (case, horse) = (&answer.run.case, answer.run.case.pieces[0]);
    let point = |bit: usize| {
        let (dx, dy) = CONTROLLED[bit];
        Some(Point::new(
            horse.x.checked_add_signed(dx)?,
            horse.y.checked_add_signed(dy)?,
        ))
    };
    let points = (0..9)
        .filter(|bit| points >> bit & 1 == 1)
        .filter_map(point)
        .collect();
    Some(Mistake::WrongGuard.with(Particulars::LeftFree {
        input: case.text.trim().into(),
        points,
    }))
}
