//! The sweep in machine words, for the judges' own small boards. O(nm) additions.

use crate::{Board, Point};

/// C(66, 33) is below 2^63, and no count exceeds that of the open board.
const MOST_STEPS: u64 = 66;

/// `None` if the board is too large for this.
pub fn count(board: &Board) -> Option<u64> {
    let Point { x: n, y: m } = board.end();
    if n + m > MOST_STEPS {
        return None;
    }
    let mut walls = [0u128; MOST_STEPS as usize + 1];
    board
        .blocked()
        .for_each(|point| walls[point.x as usize] |= 1 << point.y);
    let row = &mut [0; MOST_STEPS as usize + 1][..=m as usize];
    row[0] = 1;
    for mut walls in walls[..=n as usize].iter().copied() {
        // From each wall to the next, a row is a running sum.
        let mut from = 0;
        while from < row.len() {
            let (to, mut left) = (row.len().min(walls.trailing_zeros() as usize), 0);
            for ways in &mut row[from..to] {
                left += *ways;
                *ways = left;
            }
            row.get_mut(to).map(std::mem::take);
            (from, walls) = (to + 1, walls & walls.wrapping_sub(1));
        }
    }
    Some(row[m as usize])
}
