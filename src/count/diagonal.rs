//! The sweep under a modulus. O(nm) additions, 16 or 8 to an instruction.
//!
//! Along a row each sum waits for the last, but the points of an anti-diagonal are independent.
//! So a strip of rows advances together: on diagonal d, row r is at column d − r. Rows left of
//! the board hold 0, and those right of it or below it never flow back, so none needs a test.
//!
//! The rows are dealt to the vectors like cards. Then the rows above one vector's are the vector
//! before it, and only the first needs a shift.
//!
//! Each core takes the next strip, and follows a little behind the one above it.

use std::iter::zip;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16, u64x8};
use malachite_base::num::conversion::traits::WrappingFrom;
use rayon::prelude::*;

use crate::Board;
use crate::arith::Progress;

/// The height of a strip.
pub const ROWS: u64 = 512;
/// Each core lays out a strip of its own, so together they take no more columns than this.
const MOST_COLUMNS: usize = 1 << 20;

/// What the cores share.
struct Strips {
    next: AtomicUsize,
    /// In each column, the count on the last row of the last strip that has passed it.
    row: Vec<AtomicU64>,
    /// How many columns each strip has passed.
    passed: Vec<AtomicUsize>,
}

/// The count modulo a number from 2 to 2^63 − 1.
pub fn count(board: &Board, modulus: u64, progress: Progress) -> u64 {
    let (width, count) = (board.width() as usize, board.height().div_ceil(ROWS));
    let strips = Strips {
        next: 0.into(),
        row: (0..width).map(|y| u64::from(y == 0).into()).collect(),
        passed: (0..count).map(|_| 0.into()).collect(),
    };
    // A lane must hold the sum of two residues: at most 2^32 − 2, or else below 2^64.
    let work = |_| {
        dispatch!(Level::new(), simd => if modulus <= 1 << 31 {
            sweep(board, &strips, u32x16::splat(simd, modulus as u32), progress)
        } else {
            sweep(board, &strips, u64x8::splat(simd, modulus), progress)
        })
    };
    match (width / (2 * ROWS as usize)).min(MOST_COLUMNS / width) {
        ..2 => work(0),
        cores => (0..cores).into_par_iter().for_each(work),
    }
    strips.row[width - 1].load(Relaxed)
}

#[inline(always)]
fn sweep<S: Simd, V>(board: &Board, strips: &Strips, modulus: V, progress: Progress)
where
    V: SimdInt<S, Element: WrappingFrom<u64> + Into<u64>>,
{
    let (narrow, bits) = (V::Element::wrapping_from, 8 * size_of::<V::Element>());
    let (simd, width) = (modulus.token(), board.width() as usize);
    let (zero, mut windows) = (V::splat(simd, narrow(0)), Vec::new());
    let Strips { next, row, passed } = strips;
    while let strip = next.fetch_add(1, Relaxed)
        && strip < passed.len()
    {
        let top = strip as u64 * ROWS;
        let height = ROWS.min(board.height() - top) as usize;
        let vectors = height.div_ceil(V::LEN);
        let runs = deal(board, top, height, vectors, &mut windows);
        let (last_vector, last_lane) = ((height - 1) % vectors, (height - 1) / vectors);
        let (mut ways, mut walls) = (vec![zero; vectors], vec![zero; vectors]);
        for d in 0..width + height - 1 {
            if d % bits == 0 {
                passed[strip].store(d.saturating_sub(height), Release);
                while strip > 0 && passed[strip - 1].load(Acquire) < d + bits {
                    thread::yield_now();
                }
                for (vector, walls) in walls.iter_mut().enumerate() {
                    let lanes = windows[vector * runs + d / 64].map(|w| narrow(w >> (d % 64)));
                    *walls = V::from_slice(simd, &lanes[..V::LEN]);
                }
            }
            let bit = narrow(1 << (d % bits));
            let entering = narrow(row[d.min(width - 1)].load(Relaxed));
            let mut above = ways[vectors - 1].shift_elements_right::<1>(entering);
            for (left, &walls) in zip(&mut ways, &walls) {
                let (sum, is_free) = (above + *left, (walls & bit).simd_eq(zero));
                above = *left;
                *left = is_free.select(sum.min(sum - modulus), zero);
            }
            if d + 1 >= height {
                row[d + 1 - height].store(ways[last_vector][last_lane].into(), Relaxed);
            }
        }
        passed[strip].store(usize::MAX, Release);
        progress(height as f64 / board.height() as f64);
    }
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
