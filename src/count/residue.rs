//! First-hit counting under any modulus: once for each prime power in it, joined by the
//! Chinese remainder theorem.

use malachite_base::num::arithmetic::traits::Crt;
use malachite_base::num::factorization::traits::Factor;

use super::first_hit::{self, Weights};
use super::small_prime::SmallPrime;
use crate::Point;
use crate::arith::{Factorials, PrimePower, Progress};

/// The work for one prime power, with its cost in nanoseconds.
struct Part {
    power: PrimePower,
    /// Whether plain factorial tables are possible, and cheaper.
    plain: bool,
    tables: f64,
    sums: f64,
}

fn parts(end: Point, pairs: f64, modulus: u64) -> Vec<Part> {
    let top = end.x + end.y;
    let part = |(prime, exponent): (u64, u8)| {
        let power = PrimePower {
            prime,
            exponent: exponent.into(),
        };
        let (tables, sums) = Factorials::cost(power, top, queries(pairs));
        let (plain_tables, plain_sums) = (top as f64 * 8.0, pairs);
        if SmallPrime::serves(power, top) && plain_tables + plain_sums < tables + sums {
            Part {
                power,
                plain: true,
                tables: plain_tables,
                sums: plain_sums,
            }
        } else {
            Part {
                power,
                plain: false,
                tables,
                sums,
            }
        }
    };
    modulus.factor().into_iter().map(part).collect()
}

fn queries(pairs: f64) -> u64 {
    (3.0 * pairs) as u64
}

fn nanoseconds(parts: &[Part]) -> f64 {
    parts.iter().map(|part| part.tables + part.sums).sum()
}

/// Nanoseconds and bytes.
pub fn cost(blocked: u64, end: Point, modulus: u64) -> (f64, f64) {
    let parts = parts(end, first_hit::pairs(blocked), modulus);
    let plain = parts.iter().any(|part| part.plain);
    let bytes = if plain {
        8.0 * (end.x + end.y) as f64
    } else {
        0.0
    };
    (nanoseconds(&parts), bytes)
}

pub fn count(blocked: &[Point], end: Point, modulus: u64, progress: Progress) -> u64 {
    let pairs = first_hit::pairs(blocked.len() as u64);
    let parts = parts(end, pairs, modulus);
    let total = nanoseconds(&parts);
    let (mut residue, mut joined) = (0, 1);
    for Part {
        power,
        plain,
        tables,
        sums,
    } in parts
    {
        let building = |share| progress(share * tables / total);
        let summing = |share| progress(share * sums / total);
        let part = if plain {
            first_hit::count(&SmallPrime::new(power.prime, end), blocked, end, &summing).into()
        } else {
            let factorials = Factorials::new(power, end.x + end.y, queries(pairs), &building);
            first_hit::count(&factorials, blocked, end, &summing)
        };
        residue = residue
            .crt(joined, part, power.value())
            .expect("prime powers are coprime");
        joined *= power.value();
    }
    residue
}

impl Weights for Factorials {
    type Value = u64;

    fn add(&self, a: u64, b: u64) -> u64 {
        self.modulus.add(a, b)
    }

    fn neg(&self, a: u64) -> u64 {
        self.modulus.neg(a)
    }

    fn flow(&self, sources: &[(Point, u64)], target: Point) -> u64 {
        let q = self.modulus;
        let (mut sum, mut denominator) = (0, 1);
        for &(from, weight) in sources.iter().filter(|&&(_, weight)| weight != 0) {
            let (above, below) = self.paths(target.x - from.x, target.y - from.y);
            sum = q.add(q.mul(sum, below), q.mul(q.mul(weight, above), denominator));
            denominator = q.mul(denominator, below);
        }
        q.mul(sum, q.inverse(denominator))
    }
}
