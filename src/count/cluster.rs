//! The exact count when all blocked points lie in one small box, as one horse's do.
//!
//! Let T count the open paths, A those from the start to the box and B those from the box to the
//! end. The binomial to or from any point in the box is A or B times a small fraction, so the
//! first-hit sum collapses to T − A·B·q for one small fraction q.

use std::iter::zip;
use std::ops::Range;

use itertools::chain;
use malachite_base::num::arithmetic::traits::DivExact;
use malachite_base::num::basic::traits::One;
use malachite_base::num::factorization::traits::Primes;
use malachite_nz::natural::Natural;
use rayon::prelude::*;

use crate::Point;
use crate::arith::Progress;
use crate::arith::binomial::{exponent, is_squarish, paths, paths_with_progress};
use crate::arith::product::{multiply, product};

/// The largest side of the box.
pub const SIDE: u64 = 16;

/// The numbers that are sieved at once.
const SEGMENT: u64 = 1 << 17;

pub fn fits(blocked: &[Point]) -> bool {
    let (low, high) = corners(blocked);
    high.x - low.x < SIDE && high.y - low.y < SIDE
}

fn corners(blocked: &[Point]) -> (Point, Point) {
    let corner = |pick: fn(u64, u64) -> u64| {
        let both = |a: Point, b: Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
        blocked.iter().copied().reduce(both).unwrap_or(Point::START)
    };
    (corner(u64::min), corner(u64::max))
}

/// `blocked` must be sorted.
pub fn count(blocked: &[Point], end: Point, progress: Progress) -> Natural {
    if blocked.is_empty() && !is_squarish(end.x, end.y) {
        return paths_with_progress(end.x, end.y, &|done| {
            progress(done / end.x.min(end.y).max(1) as f64)
        });
    }
    let (low, high) = corners(blocked);
    let from_end = |point: Point| Point::new(end.x - point.x, end.y - point.y);
    let (before, after) = (Side(low, high), Side(from_end(high), from_end(low)));

    let mut first_hits: Vec<Natural> = Vec::new();
    for &point in blocked {
        let earlier = zip(blocked, &first_hits).filter(|(from, _)| from.precedes(point));
        let hit_before =
            earlier.map(|(from, hits)| hits * paths(point.x - from.x, point.y - from.y));
        first_hits.push(before.numerator(point) - hit_before.sum::<Natural>());
    }
    let lost = zip(blocked, first_hits).map(|(&p, hits)| hits * after.numerator(from_end(p)));
    let numerator: Natural = lost.sum();
    let denominator = before.denominator() * after.denominator();

    let (shared, open, through) =
        large_terms(end, low, from_end(high), &|share| progress(0.85 * share));
    let (open, through) = rayon::join(|| open * &denominator, || through * numerator);
    multiply(&shared, &(open - through)).div_exact(denominator)
}

/// The box as seen from the start or from the end: its near corner and its far one.
struct Side(Point, Point);

impl Side {
    /// Over the denominator, the open paths to `point` divided by those to the near corner.
    /// `point` lies in the box, so there are fewer than 2 · SIDE factors, each at most 2 · 10^18.
    fn numerator(&self, point: Point) -> Natural {
        let Self(near, far) = self;
        debug_assert!(near.precedes(point) && point.precedes(*far));
        let steps = near.x + near.y + 1..=point.x + point.y;
        chain!(steps, point.x + 1..=far.x, point.y + 1..=far.y).product()
    }

    fn denominator(&self) -> Natural {
        self.numerator(self.0)
    }
}

/// A common factor of T and A·B, and what is left of each. The factor is often a third of
/// their length or more, and this way is multiplied out only once.
fn large_terms(
    end: Point,
    before: Point,
    after: Point,
    progress: Progress,
) -> (Natural, Natural, Natural) {
    if !is_squarish(end.x, end.y) {
        let factors: u64 = [end, before, after].iter().map(|to| to.x.min(to.y)).sum();
        let paths = |to: Point| {
            paths_with_progress(to.x, to.y, &|done| progress(done / factors.max(1) as f64))
        };
        let (open, through) = rayon::join(|| paths(end), || paths(before) * paths(after));
        return (Natural::ONE, open, through);
    }
    let top = end.x + end.y;
    let small: Vec<u64> = u64::primes_less_than_or_equal_to(&top.isqrt()).collect();
    let factorize = |segment: u64| {
        let mut terms: [Vec<u64>; 3] = Default::default();
        let first = segment * SEGMENT;
        for prime in primes(first..(first + SEGMENT).min(top + 1), &small) {
            let [t, a, b] = [end, before, after].map(|to| exponent(prime, to.x, to.y));
            let common = t.min(a + b);
            for (words, count) in zip(&mut terms, [common, t - common, a + b - common]) {
                (0..count).for_each(|_| pack(words, prime));
            }
        }
        terms
    };
    let segments = (0..top / SEGMENT + 1).into_par_iter();
    let parts: Vec<[Vec<u64>; 3]> = segments.map(factorize).collect();
    let terms =
        [0, 1, 2].map(|term| Vec::from_iter(parts.iter().flat_map(|part| &part[term]).copied()));
    drop(parts);
    let words: usize = terms.iter().map(Vec::len).sum();
    // One at a time: side by side, a core that waits within one takes on another, and ends alone.
    let multiply_out =
        |term: Vec<u64>| product(&term, &|done| progress(done / words.max(1) as f64));
    terms.map(multiply_out).into()
}

/// Appends a factor, in the last word if that has room.
fn pack(words: &mut Vec<u64>, factor: u64) {
    if let Some(last) = words.last_mut()
        && let Some(product) = last.checked_mul(factor)
    {
        *last = product;
    } else {
        words.push(factor);
    }
}

/// The primes in `range`, which starts at an even number. `small` are those up to the root of
/// its end. Only odd numbers are sieved.
fn primes(range: Range<u64>, small: &[u64]) -> impl Iterator<Item = u64> {
    let mut is_prime = vec![true; (range.end - range.start) as usize / 2];
    for &prime in small.iter().skip(1) {
        let first = prime * (range.start.div_ceil(prime).max(prime) | 1);
        let multiples = is_prime.iter_mut().skip((first - range.start) as usize / 2);
        multiples
            .step_by(prime as usize)
            .for_each(|is_prime| *is_prime = false);
    }
    let odd = zip((range.start + 1..).step_by(2), is_prime);
    let odd = odd.filter_map(|(number, is_prime)| (is_prime && number > 1).then_some(number));
    chain(range.contains(&2).then_some(2), odd)
}
