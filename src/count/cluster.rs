//! The exact count when all blocked points lie in one small box, as one horse's do.
//!
//! Let T count the open paths, A those from the start to the box and B those from the box to the
//! end. The binomial to or from any point in the box is A or B times a small fraction, so the
//! first-hit sum collapses to T − A·B·q for one small fraction q.

use malachite_base::num::arithmetic::traits::DivExact;
use malachite_base::num::basic::traits::One;
use malachite_base::num::factorization::traits::Primes;
use malachite_nz::natural::Natural;

use crate::Point;
use crate::arith::Progress;
use crate::arith::binomial::{exponent, is_squarish, paths, product};

/// The largest side of the box.
pub const SIDE: u64 = 16;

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
    if blocked.is_empty() {
        return paths(end.x, end.y);
    }
    let (low, high) = corners(blocked);
    let from_end = |point: Point| Point::new(end.x - point.x, end.y - point.y);
    let (before, after) = (Side(low, high), Side(from_end(high), from_end(low)));

    let mut first_hits: Vec<Natural> = Vec::new();
    for &point in blocked {
        let earlier = blocked
            .iter()
            .zip(&first_hits)
            .filter(|(from, _)| from.precedes(point));
        let hit_before =
            earlier.map(|(from, hits)| hits * paths(point.x - from.x, point.y - from.y));
        first_hits.push(before.numerator(point) - hit_before.sum::<Natural>());
    }
    let lost = blocked.iter().zip(first_hits);
    let numerator: Natural = lost
        .map(|(&p, hits)| hits * after.numerator(from_end(p)))
        .sum();
    let denominator = before.denominator() * after.denominator();

    let (shared, open, through) = large_terms(end, low, from_end(high));
    progress(0.7);
    (shared * (open * &denominator - through * numerator)).div_exact(denominator)
}

/// The box as seen from the start or from the end: its near corner and its far one.
struct Side(Point, Point);

impl Side {
    /// Over the denominator, the open paths to `point` divided by those to the near corner.
    /// `point` lies in the box, so there are fewer than 2 · SIDE factors, each at most 2 · 10^18.
    fn numerator(&self, point: Point) -> Natural {
        let Self(near, far) = self;
        let steps = near.x + near.y + 1..=point.x + point.y;
        steps
            .chain(point.x + 1..=far.x)
            .chain(point.y + 1..=far.y)
            .product()
    }

    fn denominator(&self) -> Natural {
        self.numerator(self.0)
    }
}

/// A common factor of T and A·B, and what is left of each. The factor is often a third of
/// their length or more, and this way is multiplied out only once.
fn large_terms(end: Point, before: Point, after: Point) -> (Natural, Natural, Natural) {
    if !is_squarish(end.x, end.y) {
        let through = || paths(before.x, before.y) * paths(after.x, after.y);
        let (open, through) = rayon::join(|| paths(end.x, end.y), through);
        return (Natural::ONE, open, through);
    }
    let (mut shared, mut open, mut through) = (Vec::new(), Vec::new(), Vec::new());
    for prime in u64::primes_less_than_or_equal_to(&(end.x + end.y)) {
        let [t, a, b] = [end, before, after].map(|to| exponent(prime, to.x, to.y) as usize);
        let common = t.min(a + b);
        shared.resize(shared.len() + common, prime);
        open.resize(open.len() + t - common, prime);
        through.resize(through.len() + a + b - common, prime);
    }
    let rest = || rayon::join(|| product(&open), || product(&through));
    let (shared, (open, through)) = rayon::join(|| product(&shared), rest);
    (shared, open, through)
}
