//! Whether a few blocked points cut every path: a count of 0 is never too large to give. O(k²).
//! Shrinking each run of empty rows or columns to one keeps the answer to that question.

use crate::{Board, Point, limits};

/// False also if there are too many blocked points to tell at once.
pub fn is_sealed(board: &Board) -> bool {
    if board.blocked_len() > limits::SEALING_POINTS {
        return false;
    }
    let (points, end) = (board.blocked_points(), board.end());
    let kept = |axis: fn(&Point) -> u64| {
        let lines = points.iter().map(axis).flat_map(|line| [line, line + 1]);
        let mut lines: Vec<u64> = lines.chain([0]).filter(|&l| l <= axis(&end)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    };
    let (rows, columns) = (kept(|p| p.x), kept(|p| p.y));
    let mut reached = vec![false; columns.len()];
    reached[0] = true;
    for &x in &rows {
        let mut left = false;
        for (above, &y) in reached.iter_mut().zip(&columns) {
            left = (left || *above) && !board.is_blocked(Point::new(x, y));
            *above = left;
        }
    }
    !reached[columns.len() - 1]
}
