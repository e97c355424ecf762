//! The sweep under a modulus. O(nm) additions, 16 or 8 to an instruction.
//!
//! Along a row each sum waits for the last, but the points of an anti-diagonal are independent.
//! So a strip of rows advances together: on diagonal d, row r is at column d − r. Rows left of
//! the board hold 0, and those right of it or below it never flow back, so none needs a test.
//!
//! The rows are dealt to the vectors like cards. Then the rows above one vector's are the vector
//! before it, and only the first needs a shift.

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16, u64x8};
use malachite_base::num::conversion::traits::WrappingFrom;

use crate::Board;
use crate::arith::Progress;

/// The height of a strip.
pub const ROWS: u64 = 512;

/// The count modulo a number from 2 to 2^63 − 1.
pub fn count(board: &Board, modulus: u64, progress: Progress) -> u64 {
    // A lane must hold the sum of two residues: at most 2^32 − 2, or else below 2^64.
    dispatch!(Level::new(), simd => if modulus <= 1 << 31 {
        sweep(board, u32x16::splat(simd, modulus as u32), progress)
    } else {
        sweep(board, u64x8::splat(simd, modulus), progress)
    })
}

#[inline(always)]
fn sweep<S: Simd, V>(board: &Board, modulus: V, progress: Progress) -> u64
where
    V: SimdInt<S, Element: WrappingFrom<u64> + Into<u64>>,
{
    let (narrow, bits) = (V::Element::wrapping_from, 8 * size_of::<V::Element>());
    let (simd, width) = (modulus.token(), board.width() as usize);
    let zero = V::splat(simd, narrow(0));
    let (mut row, mut windows) = (vec![narrow(0); width], Vec::new());
    row[0] = narrow(1);
    for top in (0..board.height()).step_by(ROWS as usize) {
        let height = ROWS.min(board.height() - top) as usize;
        let vectors = height.div_ceil(V::LEN);
        let runs = deal(board, top, height, vectors, &mut windows);
        let (last_vector, last_lane) = ((height - 1) % vectors, (height - 1) / vectors);
        let (mut ways, mut walls) = (vec![zero; vectors], vec![zero; vectors]);
        for d in 0..width + height - 1 {
            if d % bits == 0 {
                for (vector, walls) in walls.iter_mut().enumerate() {
                    let lanes = windows[vector * runs + d / 64].map(|w| narrow(w >> (d % 64)));
                    *walls = V::from_slice(simd, &lanes[..V::LEN]);
                }
            }
            let bit = narrow(1 << (d % bits));
            let mut above = ways[vectors - 1].shift_elements_right::<1>(row[d.min(width - 1)]);
            for (left, &walls) in zip(&mut ways, &walls) {
                let (sum, is_free) = (above + *left, (walls & bit).simd_eq(zero));
                above = *left;
                *left = is_free.select(sum.min(sum - modulus), zero);
            }
            if d + 1 >= height {
                row[d + 1 - height] = ways[last_vector][last_lane];
            }
        }
        progress(height as f64 / board.height() as f64);
    }
    row[width - 1].into()
}

/// Lays out a strip's blocked points by vector, then by run of 64 diagonals, then by lane.
/// Returns the number of runs. The map is read a row at a time, which suits the cache.
#[inline(always)]
fn deal(
    board: &Board,
    top: u64,
    height: usize,
    vectors: usize,
    windows: &mut Vec<[u64; 16]>,
) -> usize {
    let (map, first) = board.map_of(top..top + height as u64);
    let runs = (board.width() as usize + height - 1).div_ceil(64);
    windows.resize(vectors * runs, [0; 16]);
    for (vector, windows) in windows.chunks_mut(runs).enumerate() {
        for (lane, r) in zip(0..16, (vector as u64..height as u64).step_by(vectors)) {
            for (bits, lanes) in zip(map.windows(first + r * board.end().y), &mut *windows) {
                lanes[lane] = bits;
            }
        }
    }
    runs
}
