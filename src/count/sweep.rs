//! The textbook recurrence, ways = above + left, keeping one row. O(nm) additions.

use malachite_base::num::basic::traits::{One, Zero};
use malachite_nz::natural::Natural;

use crate::Board;
use crate::arith::Progress;

/// A list of points becomes a map this many rows at a time.
const ROWS: u64 = 64;

pub fn count(board: &Board, progress: Progress) -> Natural {
    let mut row = vec![Natural::ZERO; board.width() as usize];
    row[0] = Natural::ONE;
    for top in (0..board.height()).step_by(ROWS as usize) {
        let height = ROWS.min(board.height() - top);
        let (map, first) = board.map_of(top..top + height);
        for x in 0..height {
            let mut left = &Natural::ZERO;
            for (index, ways) in (first + x * board.width()..).zip(&mut row) {
                if map.get(index) {
                    *ways = Natural::ZERO;
                } else {
                    *ways += left;
                }
                left = ways;
            }
        }
        progress(height as f64 / board.height() as f64);
    }
    row.swap_remove(row.len() - 1)
}
