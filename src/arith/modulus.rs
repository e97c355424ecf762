use std::hint::select_unpredictable;

use malachite_base::num::arithmetic::traits::ModInverse;

/// Arithmetic on residues of a modulus from 2 to 2^63 − 1.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u64,
    /// Below 2^32, ⌊(2^64 − 1) / value⌋. Otherwise the low word of ⌊(2^128 − 1) / d⌋, where d is
    /// the value shifted up to fill a word.
    reciprocal: u64,
}

impl Modulus {
    pub fn new(value: u64) -> Self {
        debug_assert!((2..1 << 63).contains(&value));
        let reciprocal = match value >> 32 {
            0 => u64::MAX / value,
            _ => (u128::MAX / u128::from(value << value.leading_zeros())) as u64,
        };
        Self { value, reciprocal }
    }

    /// For a + b < 2 · value, which fits in 64 bits. Below `value` the difference wraps to
    /// something larger than the sum, so the minimum is the residue.
    pub fn add(self, a: u64, b: u64) -> u64 {
        debug_assert!(a + b < 2 * self.value);
        (a + b).min((a + b).wrapping_sub(self.value))
    }

    /// For a < value.
    pub fn neg(self, a: u64) -> u64 {
        debug_assert!(a < self.value);
        self.add(0, self.value - a)
    }

    /// For a, b ≤ value, so that below 2^32 the product fits in 64 bits.
    #[inline]
    pub fn mul(self, a: u64, b: u64) -> u64 {
        debug_assert!(a.max(b) <= self.value);
        if self.value >> 32 != 0 {
            return self.wide_mul(a, b);
        }
        // Barrett's quotient is right or one short, and needs no division.
        let quotient = ((u128::from(a * b) * u128::from(self.reciprocal)) >> 64) as u64;
        self.add(a * b - quotient * self.value, 0)
    }

    /// Möller and Granlund's division of two words by one. The shifted product is below
    /// value · d, so its high word is below d, as they require.
    #[inline]
    fn wide_mul(self, a: u64, b: u64) -> u64 {
        let shift = self.value.leading_zeros();
        let (d, product) = (self.value << shift, u128::from(a << shift) * u128::from(b));
        let estimate = ((product >> 64) * u128::from(self.reciprocal)).wrapping_add(product);
        let quotient = ((estimate >> 64) as u64).wrapping_add(1);
        let rest = (product as u64).wrapping_sub(quotient.wrapping_mul(d));
        let rest = select_unpredictable(rest > estimate as u64, rest.wrapping_add(d), rest);
        rest.min(rest.wrapping_sub(d)) >> shift
    }

    /// For a `unit` below the modulus and coprime to it.
    pub fn inverse(self, unit: u64) -> u64 {
        unit.mod_inverse(self.value)
            .expect("only products of units are inverted")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_match_division_at_the_extremes() {
        let near_powers =
            (1..=63).flat_map(|bits| [(1u64 << bits) - 1, (1 << (bits - 1)) + 1, 3 << bits >> 2]);
        for value in near_powers.filter(|&value| value >= 2) {
            let factors =
                [0, 1, 2, value / 7, value / 3, value / 2].map(|factor| [factor, value - factor]);
            for (&a, &b) in itertools::iproduct!(factors.as_flattened(), factors.as_flattened()) {
                let expected = u128::from(a) * u128::from(b) % u128::from(value);
                assert_eq!(
                    Modulus::new(value).mul(a, b),
                    expected as u64,
                    "{a} {b} {value}"
                );
            }
        }
    }
}
