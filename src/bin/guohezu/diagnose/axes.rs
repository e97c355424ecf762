//! Programs that write n for m, or x for y, anywhere at all. They are right when the two are equal.

use guohezu::Point;

use super::{Build, Clue, End, Finding, Hint, Lab, Mistake, Particulars, Run};
use crate::judge::Case;

pub fn mixed_sizes(lab: &impl Lab, left: &[&Run]) -> Option<Finding> {
    is_right_if_equal(lab, left, Case::end, Case::ending_at)
        .then(|| Mistake::SwappedAxes.with(Particulars::OblongOnly))
}

/// It has no id: the slip may be in a jump, in the horse's own point or in a test of the bounds.
pub fn mixed_horse(lab: &impl Lab, left: &[&Run]) -> Option<Hint> {
    let moved = |case: &Case, horse| Case::new(case.judge, case.end(), vec![horse]);
    let is_mixed = left[0].case.judge.has_horse()
        && is_right_if_equal(lab, left, |case| case.pieces[0], moved);
    is_mixed.then_some(Hint {
        clue: Clue::HorseMixed,
        line: None,
    })
}

/// Whether each of `left` has two different numbers in its `pair`, and passes `with` either of
/// them in both places. Then neither number is itself the trouble.
fn is_right_if_equal(
    lab: &impl Lab,
    left: &[&Run],
    pair: impl Fn(&Case) -> Point,
    with: impl Fn(&Case, Point) -> Case,
) -> bool {
    let differs = |run: &&Run| run.end == End::Exited && pair(&run.case).x != pair(&run.case).y;
    if left.len() < 10 || !left.iter().all(differs) {
        return false;
    }
    let equalled = left.iter().take(20).flat_map(|run| {
        let Point { x, y } = pair(&run.case);
        [x, y].map(|both| with(&run.case, Point::new(both, both)))
    });
    let is_legal = |case: &Case| case.judge.allows(case.end(), &case.pieces);
    let runs = lab.run(Build::Judged, &Vec::from_iter(equalled.filter(is_legal)));
    runs.len() >= 10 && runs.iter().all(Run::is_right)
}
