//! The textbook recurrence, ways = above + left, keeping one row. O(nm) additions.

use fearless_simd::{Level, dispatch};
use malachite_base::num::basic::traits::{One, Zero};
use malachite_base::num::basic::unsigneds::PrimitiveUnsigned;
use malachite_base::num::conversion::traits::WrappingFrom;
use malachite_nz::natural::Natural;

use crate::Board;
use crate::arith::Progress;
use crate::bitmap::Bitmap;

/// How many rows advance together.
pub const LANES: usize = 256;

/// Hands `sweep` each strip of rows: a map, the index of the strip in it, and its height.
fn for_each_strip(board: &Board, progress: Progress, mut sweep: impl FnMut(&Bitmap, u64, usize)) {
    for top in (0..board.height()).step_by(LANES) {
        let bottom = board.height().min(top + LANES as u64);
        let (map, first) = board.map_of(top..bottom);
        sweep(&map, first, (bottom - top) as usize);
        progress((bottom - top) as f64 / board.height() as f64);
    }
}

pub fn exact(board: &Board, progress: Progress) -> Natural {
    let mut row = vec![Natural::ZERO; board.width() as usize];
    row[0] = Natural::ONE;
    for_each_strip(board, progress, |map, first, height| {
        for x in 0..height as u64 {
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
    });
    row.swap_remove(row.len() - 1)
}

/// The count modulo a number from 2 to 2^63 − 1.
pub fn modular(board: &Board, modulus: u64, progress: Progress) -> u64 {
    if modulus <= 1 << 31 {
        in_lanes(board, modulus as u32, progress).into()
    } else {
        in_lanes(board, modulus, progress)
    }
}

fn in_lanes<T>(board: &Board, modulus: T, progress: Progress) -> T
where
    T: PrimitiveUnsigned + WrappingFrom<u64>,
{
    let mut row = vec![T::ZERO; board.width() as usize];
    row[0] = T::ONE;
    for_each_strip(board, progress, |map, first, height| {
        dispatch!(Level::new(), _simd => diagonals(&mut row, map, first, height, modulus));
    });
    row[row.len() - 1]
}

/// Moves `row` down through a strip. Along a row each sum waits for the last, but the points
/// of an anti-diagonal are independent, so the compiler can put them in vector lanes.
///
/// On diagonal d, lane r is at column d − r. Lanes left of the board hold 0 and lanes right of
/// it never flow back, so neither needs a test.
#[inline(always)]
fn diagonals<T>(row: &mut [T], map: &Bitmap, first: u64, height: usize, modulus: T)
where
    T: PrimitiveUnsigned + WrappingFrom<u64>,
{
    let width = row.len();
    // Entry 0 is the row above the strip.
    let (mut last, mut next) = (vec![T::ZERO; height + 1], vec![T::ZERO; height + 1]);
    // Each lane's next 64 points, and as many of them as fit in a lane.
    let (mut windows, mut walls) = (vec![0; height], vec![T::ZERO; height]);
    for d in 0..width + height - 1 {
        let bit = d as u64 % T::WIDTH;
        if d % 64 == 0 {
            for (r, window) in windows.iter_mut().enumerate() {
                *window = map.window(first + (r * (width - 1) + d) as u64);
            }
        }
        if bit == 0 {
            for (wall, window) in walls.iter_mut().zip(&windows) {
                *wall = T::wrapping_from(window >> (d % 64));
            }
        }
        last[0] = row[d.min(width - 1)];
        let lanes = next[1..]
            .iter_mut()
            .zip(&walls)
            .zip(last.iter().zip(&last[1..]));
        for ((ways, &wall), (&above, &left)) in lanes {
            let sum = above.wrapping_add(left);
            let reduced = sum.min(sum.wrapping_sub(modulus));
            *ways = if wall & T::ONE << bit == T::ZERO {
                reduced
            } else {
                T::ZERO
            };
        }
        if d + 1 >= height {
            row[d + 1 - height] = next[height];
        }
        (last, next) = (next, last);
    }
}
