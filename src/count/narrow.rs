//! The sweep in machine words, for the judges' own small boards. O(nm) additions.

use crate::{Board, Point};

/// C(63, 31) is below 2^63, and no count exceeds that of the open board. A row's walls are the
/// bits of one word.
const MOST_STEPS: usize = 63;

/// `None` if the board is too large for this.
pub fn count(board: &Board) -> Option<u64> {
    let Point { x: n, y: m } = board.end();
    if n + m > MOST_STEPS as u64 {
        return None;
    }
    let mut walls = [0u64; MOST_STEPS + 1];
    board
        .blocked()
        .for_each(|point| walls[point.x as usize] |= 1 << point.y);
    let row = &mut [0; MOST_STEPS + 1][..=m as usize];
    row[0] = 1;
    for mut walls in walls[..=n as usize].iter().copied() {
        let mut left = 0;
        for ways in row.iter_mut() {
            // A mask, since a branch on the walls is mispredicted.
            left = (left + *ways) & (walls & 1).wrapping_sub(1);
            (*ways, walls) = (left, walls >> 1);
        }
    }
    Some(row[m as usize])
}
