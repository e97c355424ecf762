//! Inclusion-exclusion on the first blocked point that a path hits. O(k²) binomials.
//!
//! Give the start weight 1, and each blocked point minus the number of paths that hit it first.
//! Then the clean paths to any point are the sum, over the weighted points before it, of
//! weight × open paths from there.

use std::iter::zip;

use malachite_base::num::arithmetic::traits::UnsignedAbs;
use malachite_nz::integer::Integer;
use malachite_nz::natural::Natural;
use rayon::prelude::*;

use crate::Point;
use crate::arith::{Progress, binomial};

/// The most sources in one call of [`Weights::flow`].
pub const BATCH: usize = 256;

/// The numbers that the method is run in.
pub trait Weights: Sync {
    type Value: Clone + From<u32> + Send + Sync;

    fn add(&self, a: Self::Value, b: Self::Value) -> Self::Value;
    fn neg(&self, a: Self::Value) -> Self::Value;
    /// The sum of weight × open paths to `target`, which all of `sources` precede.
    fn flow(&self, sources: &[(Point, Self::Value)], target: Point) -> Self::Value;
}

/// `blocked` must be sorted.
pub fn count<W: Weights>(
    weights: &W,
    blocked: &[Point],
    end: Point,
    progress: Progress,
) -> W::Value {
    let mut finished = vec![vec![(Point::START, W::Value::from(1))]];
    let mut ranks = 1..;
    for rows in blocked.chunks(BATCH) {
        let mut targets = rows.to_vec();
        targets.sort_unstable_by_key(|point| (point.y, point.x));
        let inflows = inflows(weights, &finished, &targets);
        let mut batch: Vec<(Point, W::Value)> = Vec::new();
        for ((target, inflow), rank) in targets.into_iter().zip(inflows).zip(&mut ranks) {
            let near = Vec::from_iter(batch.iter().filter(|(p, _)| p.x <= target.x).cloned());
            let hits = weights.add(inflow, weights.flow(&near, target));
            batch.push((target, weights.neg(hits)));
            // A point's work grows with the number before it.
            progress(2.0 * f64::from(rank) / (blocked.len() as f64 + 1.5).powi(2));
        }
        finished.push(batch);
    }
    inflows(weights, &finished, &[end]).swap_remove(0)
}

/// The flow to each target from the finished batches. These lie in earlier rows and are sorted
/// by column, so the points of one that precede a target are a prefix. Taking them a batch at
/// a time keeps the row distances, and so the table reads, close together.
fn inflows<W: Weights>(
    weights: &W,
    finished: &[Vec<(Point, W::Value)>],
    targets: &[Point],
) -> Vec<W::Value> {
    let from_batch = |batch: &Vec<(Point, W::Value)>| -> Vec<W::Value> {
        let before = |target: Point| batch.partition_point(|(point, _)| point.y <= target.y);
        let flow = |&target: &Point| weights.flow(&batch[..before(target)], target);
        targets.par_iter().map(flow).collect()
    };
    let add = |a: Vec<_>, b| zip(a, b).map(|(a, b)| weights.add(a, b)).collect();
    let sums = finished.par_iter().map(from_batch).reduce_with(add);
    sums.expect("the start is finished")
}

pub fn exact(blocked: &[Point], end: Point, progress: Progress) -> Natural {
    count(&Exact, blocked, end, progress).unsigned_abs()
}

struct Exact;

impl Weights for Exact {
    type Value = Integer;

    fn add(&self, a: Integer, b: Integer) -> Integer {
        a + b
    }

    fn neg(&self, a: Integer) -> Integer {
        -a
    }

    fn flow(&self, sources: &[(Point, Integer)], target: Point) -> Integer {
        let paths = |from: &Point| binomial::paths(target.x - from.x, target.y - from.y);
        let live = sources.par_iter().filter(|(_, weight)| *weight != 0);
        live.map(|(from, weight)| weight * Integer::from(paths(from)))
            .sum()
    }
}
