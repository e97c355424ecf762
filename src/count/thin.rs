//! First-hit weights for a thin board under any prime power, with no tables.
//! C(long + short, short) is ∏ (long + i) / i for i up to short: O(short) products each.

use rayon::prelude::*;

use crate::arith::{Fractions, Modulus, PrimePower, Progress};

/// The factors in one piece of work.
const RUN: u64 = 1 << 18;

pub struct Thin<'a> {
    pub power: PrimePower,
    /// Is told of the factors that have been multiplied.
    pub progress: Progress<'a>,
}

impl Thin<'_> {
    /// The product of the `count` numbers after `base`, as a unit and an exponent of p.
    fn product(&self, base: u64, count: u64) -> (u64, u64) {
        let (modulus, prime) = (self.modulus(), self.power.prime);
        let run = |index: u64| {
            let range = base + 1 + index * RUN..base + 1 + count.min((index + 1) * RUN);
            self.power.product_of_units(modulus, range)
        };
        let runs = (0..count.div_ceil(RUN)).into_par_iter().map(run);
        let units = runs
            .inspect(|_| (self.progress)(RUN.min(count) as f64))
            .reduce(|| 1, |a, b| modulus.mul(a, b));
        // The multiples of p, each divided by p, are again a run of numbers.
        match (base + count) / prime - base / prime {
            0 => (units, 0),
            multiples => {
                let (unit, exponent) = self.product(base / prime, multiples);
                (modulus.mul(units, unit), exponent + multiples)
            }
        }
    }
}

impl Fractions for Thin<'_> {
    fn modulus(&self) -> Modulus {
        Modulus::new(self.power.value())
    }

    fn paths(&self, down: u64, right: u64) -> (u64, u64) {
        let above = self.product(down.max(right), down.min(right));
        let below = self.product(0, down.min(right));
        let numerator = self.power.raise(self.modulus(), above.0, above.1 - below.1);
        (numerator, below.0)
    }
}
