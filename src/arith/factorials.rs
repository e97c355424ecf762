//! Factorials modulo a prime power q = pᵉ, each as a power of p times a unit.
//!
//! The multiples of p in n! make p^⌊n/p⌋ · ⌊n/p⌋!, which recurses. The other factors repeat
//! with period q, and a whole period multiplies to ±1. So it is enough to know the running
//! product of the units below min(q, n). That can be billions of steps long, so only every
//! `stride`-th value is stored and a query walks on from the nearest.

use rayon::prelude::*;

use super::{Fractions, Modulus, PrimePower, Progress};

/// The most entries in either table.
const MAX_ENTRIES: u64 = 1 << 23;

pub struct Factorials {
    power: PrimePower,
    modulus: Modulus,
    stride: u64,
    /// `checkpoints[i]` is the product of the units below i · stride.
    checkpoints: Vec<u64>,
    /// The answers for small n, which cut the recursion short.
    known: Vec<(u64, u64)>,
}

/// The sizes of the tables for about `queries` factorials of numbers up to `top`.
struct Sizes {
    span: u64,
    stride: u64,
    known: u64,
    /// The depth of the recursion before it reaches a known answer.
    depth: u64,
}

impl Sizes {
    fn new(power: PrimePower, top: u64, queries: u64) -> Self {
        let known = queries.min(top + 1).clamp(1, MAX_ENTRIES);
        let depth = (top / known).checked_ilog(power.prime);
        let span = depth.map_or(0, |_| power.value().min(top + 1));
        let depth = depth.map_or(0, |log| u64::from(log) + 1);
        let stride = span / queries.saturating_mul(16 * depth).clamp(1, MAX_ENTRIES) + 1;
        Self {
            span,
            stride,
            known,
            depth,
        }
    }
}

impl Factorials {
    /// Nanoseconds to build the tables, and then to answer all the queries.
    pub fn cost(power: PrimePower, top: u64, queries: u64) -> (f64, f64) {
        let (it, product) = (Sizes::new(power, top, queries), power.product_cost());
        let build = it.span as f64 * product + (it.span / it.stride + it.known) as f64 * 15.0;
        let query = 25.0 + it.depth as f64 * (30.0 + it.stride as f64 * product / 2.0);
        (build, queries as f64 * query)
    }

    pub fn new(power: PrimePower, top: u64, queries: u64, progress: Progress) -> Self {
        let (sizes, modulus) = (Sizes::new(power, top, queries), Modulus::new(power.value()));
        let (stride, blocks) = (sizes.stride, sizes.span / sizes.stride);
        let (mut checkpoints, mut known) = (vec![1], vec![(1, 0)]);
        let batch = (1 << 24) / stride + rayon::current_num_threads() as u64;
        for first in (0..blocks).step_by(batch as usize) {
            let products: Vec<u64> = (first..blocks.min(first + batch))
                .into_par_iter()
                .map(|block| power.product_of_units(modulus, block * stride..(block + 1) * stride))
                .collect();
            progress(products.len() as f64 / blocks as f64);
            for (block, product) in (first as usize..).zip(products) {
                checkpoints.push(modulus.mul(checkpoints[block], product));
            }
        }

        let (mut unit, mut exponent) = (1, 0);
        for mut factor in 1..sizes.known {
            while factor % power.prime == 0 {
                (factor, exponent) = (factor / power.prime, exponent + 1);
            }
            unit = modulus.mul(unit, factor % modulus.value);
            known.push((unit, exponent));
        }
        Self {
            power,
            modulus,
            stride,
            checkpoints,
            known,
        }
    }

    /// n! as a unit and an exponent of p. For n ≤ `top`, so that the checkpoints reach it.
    fn factorial(&self, n: u64) -> (u64, u64) {
        if n < self.known.len() as u64 {
            return self.known[n as usize];
        }
        let (modulus, multiples) = (self.modulus, n / self.power.prime);
        let (periods, rest) = (n / modulus.value, n % modulus.value);
        let block = rest / self.stride;
        let beyond = block * self.stride..rest + 1;
        let walked = self.power.product_of_units(modulus, beyond);
        let mut units = modulus.mul(self.checkpoints[block as usize], walked);
        // Gauss: the units multiply to -1, except modulo 8, 16, 32, …
        if periods % 2 == 1 && modulus.value % 8 != 0 {
            units = modulus.neg(units);
        }
        let (unit, exponent) = self.factorial(multiples);
        (modulus.mul(units, unit), exponent + multiples)
    }
}

impl Fractions for Factorials {
    fn modulus(&self) -> Modulus {
        self.modulus
    }

    /// For down + right ≤ `top`.
    fn paths(&self, down: u64, right: u64) -> (u64, u64) {
        let [total, down, right] = [down + right, down, right].map(|n| self.factorial(n));
        let exponent = total.1 - down.1 - right.1;
        let numerator = self.power.raise(self.modulus, total.0, exponent);
        (numerator, self.modulus.mul(down.0, right.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_pascals_triangle_at_every_table_size() {
        let small = [2, 3, 5, 7]
            .into_iter()
            .flat_map(|p| (1..=6).map(move |e| (p, e)));
        let large = [(149, 1), (151, 1), (2, 62), (3, 39), ((1 << 61) - 1, 1)];
        for (prime, exponent) in small.chain(large) {
            let power = PrimePower { prime, exponent };
            let modulus = Modulus::new(power.value());
            for queries in [0, 1, 3, 40, 150, 151] {
                let factorials = Factorials::new(power, 150, queries, &|_| ());
                let mut row = vec![1; 151];
                for down in 0..=150 {
                    for right in 0..=150 - down {
                        if down > 0 && right > 0 {
                            row[right] = (row[right] + row[right - 1]) % power.value();
                        }
                        let (above, below) = factorials.paths(down as u64, right as u64);
                        let got = modulus.mul(above, modulus.inverse(below));
                        assert_eq!(got, row[right], "{down} {right} mod {prime}^{exponent}");
                    }
                }
            }
        }
    }
}
