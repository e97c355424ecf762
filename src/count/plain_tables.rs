//! First-hit weights for the judges' usual case: a prime above n + m.
//! A binomial is three table reads, and a whole batch is summed before one reduction.

use std::iter::zip;

use super::first_hit::{BATCH, Weights};
use crate::Point;
use crate::arith::{Modulus, PrimePower, Progress};

/// A residue in a table. Half the width is half the memory to wait for.
pub trait Entry: Copy + From<u32> + Into<u64> + Send + Sync {
    fn of(residue: u64) -> Self;
    /// Any word that is congruent to a · b.
    fn times(self, other: Self, modulus: Modulus) -> u64;
}

/// For a prime below 2^32.
impl Entry for u32 {
    fn of(residue: u64) -> Self {
        residue as u32
    }

    fn times(self, other: Self, _: Modulus) -> u64 {
        u64::from(self) * u64::from(other)
    }
}

impl Entry for u64 {
    fn of(residue: u64) -> Self {
        residue
    }

    fn times(self, other: Self, modulus: Modulus) -> u64 {
        modulus.mul(self, other)
    }
}

pub struct PlainTables<E> {
    modulus: Modulus,
    factorials: Vec<E>,
    inverses: Vec<E>,
}

pub fn serves(power: PrimePower, end: Point) -> bool {
    power.exponent == 1 && end.x + end.y < power.prime
}

pub fn bytes(prime: u64, end: Point) -> f64 {
    (end.x + end.y + end.x.max(end.y)) as f64 * if prime >> 32 == 0 { 4.0 } else { 8.0 }
}

impl<E: Entry> PlainTables<E> {
    pub fn new(prime: u64, end: Point, progress: Progress) -> Self {
        let (modulus, longest) = (Modulus::new(prime), end.x.max(end.y));
        let step = (1 << 20) as f64 / (end.x + end.y + longest) as f64;
        let running_products = |mut product: u64, factors: &mut dyn Iterator<Item = u64>| {
            let mut products = Vec::with_capacity(factors.size_hint().0 + 1);
            products.push(E::of(product));
            for factor in factors {
                product = modulus.mul(product, factor);
                products.push(E::of(product));
                if factor % (1 << 20) == 0 {
                    progress(step);
                }
            }
            products
        };
        let factorials = running_products(1, &mut (1..end.x + end.y + 1));
        let last = modulus.inverse(factorials[longest as usize].into());
        let mut inverses = running_products(last, &mut (1..longest + 1).rev());
        inverses.reverse();
        Self {
            modulus,
            factorials,
            inverses,
        }
    }
}

impl<E: Entry> Weights for PlainTables<E> {
    type Value = E;

    fn add(&self, a: E, b: E) -> E {
        E::of(self.modulus.add(a.into(), b.into()))
    }

    fn neg(&self, a: E) -> E {
        E::of(self.modulus.neg(a.into()))
    }

    fn flow(&self, sources: &[(Point, E)], target: Point) -> E {
        assert!(sources.len() <= BATCH);
        debug_assert!(sources.iter().all(|(from, _)| from.precedes(target)));
        // Reads that nothing waits for miss the cache together, so they get a loop of their own.
        let mut reads = [[E::from(0); 3]; BATCH];
        for (read, (from, _)) in zip(&mut reads, sources) {
            let (down, right) = ((target.x - from.x) as usize, (target.y - from.y) as usize);
            *read = [
                self.factorials[down + right],
                self.inverses[down],
                self.inverses[right],
            ];
        }
        // Each term is below 2^128, and its halves are summed apart: a batch cannot fill either.
        let (mut high, mut low) = (0u128, 0u128);
        for (&[all, down, right], (_, weight)) in zip(&reads, sources) {
            let (above, below) = (
                weight.times(all, self.modulus),
                down.times(right, self.modulus),
            );
            let term = u128::from(above) * u128::from(below);
            (high, low) = (high + (term >> 64), low + u128::from(term as u64));
        }
        // A residue is below 2^63, so shifted by 64 it still has room for `low`.
        let prime = u128::from(self.modulus.value);
        E::of(((((high % prime) << 64) + low) % prime) as u64)
    }
}
