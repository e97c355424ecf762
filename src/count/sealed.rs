//! Whether blocked points cut every path: a count of 0 is never too large or too slow to give.

use crate::{Board, Point, limits};

/// About the most that `is_sealed` costs, so that it is not tried before quicker work.
pub const NANOSECONDS: f64 = 100e6;

/// False also if it cannot tell at once.
pub fn is_sealed(board: &Board) -> bool {
    if board.blocked_len() <= limits::SEALING_POINTS {
        return is_cut(board);
    }
    let end = board.end();
    is_walled_in(board, |point| point)
        || is_walled_in(board, |point| Point::new(end.x - point.x, end.y - point.y))
}

/// Whether every path from a corner dies within a few steps. `place` turns the board so that
/// this corner is the start.
fn is_walled_in(board: &Board, place: impl Fn(Point) -> Point) -> bool {
    let mut front = vec![Point::START];
    for _ in 0..limits::SEALING_POINTS.min(board.end().x + board.end().y) {
        front = front
            .iter()
            .flat_map(|&Point { x, y }| [Point::new(x, y + 1), Point::new(x + 1, y)])
            .collect();
        front.dedup();
        front.retain(|&point| point.precedes(board.end()) && !board.is_blocked(place(point)));
    }
    front.is_empty()
}

/// O(k²). Shrinking each run of empty rows or columns to one keeps the answer.
fn is_cut(board: &Board) -> bool {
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
