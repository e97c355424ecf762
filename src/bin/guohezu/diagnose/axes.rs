//! Programs that write n for m somewhere. One rule covers every loop and index where they can.

use guohezu::Point;

use super::{Build, End, Finding, Lab, Mistake, Particulars, Run};
use crate::judge::Case;

/// Each of `left` is an oblong board, and the program is right on the squares of both its sides.
/// The larger square holds the whole board, so neither its size nor its pieces are the trouble.
pub fn oblong_only(lab: &impl Lab, left: &[&Run]) -> Option<Finding> {
    let is_oblong = |run: &&Run| run.end == End::Exited && run.case.end().x != run.case.end().y;
    if left.len() < 10 || !left.iter().all(is_oblong) {
        return None;
    }
    let squares = left.iter().take(20).flat_map(|run| {
        let end = run.case.end();
        [end.x, end.y].map(|side| run.case.ending_at(Point::new(side, side)))
    });
    let is_legal = |case: &Case| case.judge.allows(case.end(), &case.pieces);
    let squares: Vec<Case> = squares.filter(is_legal).collect();
    let runs = lab.run(Build::Judged, &squares);
    (runs.len() >= 10 && runs.iter().all(Run::is_right))
        .then(|| Mistake::SwappedAxes.with(Particulars::OblongOnly))
}
