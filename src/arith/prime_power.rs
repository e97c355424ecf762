//! A modulus q = pᵉ. Under it a number is a power of p times a unit, and only units divide.

use std::ops::Range;

use super::Modulus;

#[derive(Clone, Copy)]
pub struct PrimePower {
    pub prime: u64,
    pub exponent: u32,
}

/// A source of binomials modulo a prime power.
pub trait Fractions: Sync {
    fn modulus(&self) -> Modulus;

    /// C(down + right, down) as a fraction whose denominator is a unit.
    fn paths(&self, down: u64, right: u64) -> (u64, u64);
}

impl PrimePower {
    /// Below 2^63, as it divides a modulus.
    pub fn value(self) -> u64 {
        self.prime.pow(self.exponent)
    }

    /// unit · p^exponent, modulo q. Any power that is multiplied out is below q.
    pub fn raise(self, modulus: Modulus, unit: u64, exponent: u64) -> u64 {
        if exponent >= u64::from(self.exponent) {
            0
        } else {
            modulus.mul(unit, self.prime.pow(exponent as u32))
        }
    }

    /// Nanoseconds for each factor in `product_of_units`, on two cores.
    pub fn product_cost(self) -> f64 {
        if self.value() >> 32 == 0 { 1.0 } else { 2.0 }
    }

    /// The product of the numbers in `range` that p does not divide. For a range below 2^63, so
    /// that the next multiple of p fits.
    pub fn product_of_units(self, modulus: Modulus, range: Range<u64>) -> u64 {
        debug_assert!(range.end <= 1 << 63);
        let mut multiple = range.start.next_multiple_of(self.prime);
        let mut residue = range.start % modulus.value;
        // Four products in turn, so that no multiplication waits for the one before.
        let [mut a, mut b, mut c, mut d] = [1; 4];
        for factor in range {
            if factor == multiple {
                multiple += self.prime;
                residue = modulus.add(residue, 0);
            } else {
                [a, b, c, d] = [b, c, d, modulus.mul(residue, a)];
            }
            // It reaches q only at a multiple of p.
            residue += 1;
        }
        modulus.mul(modulus.mul(a, b), modulus.mul(c, d))
    }
}
