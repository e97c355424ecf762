use malachite_base::num::arithmetic::traits::ModInverse;

/// Arithmetic on residues of a modulus from 2 to 2^63 − 1.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u64,
    reciprocal: u64,
}

impl Modulus {
    pub fn new(value: u64) -> Self {
        let reciprocal = u64::MAX / value;
        Self { value, reciprocal }
    }

    /// For a + b < 2 · value, which fits in 64 bits. Below `value` the difference wraps to
    /// something larger than the sum, so the minimum is the residue.
    pub fn add(self, a: u64, b: u64) -> u64 {
        (a + b).min((a + b).wrapping_sub(self.value))
    }

    /// For a < value.
    pub fn neg(self, a: u64) -> u64 {
        self.add(0, self.value - a)
    }

    /// For a, b ≤ value, so that below 2^32 the product fits in 64 bits.
    #[inline]
    pub fn mul(self, a: u64, b: u64) -> u64 {
        if self.value >> 32 != 0 {
            return (u128::from(a) * u128::from(b) % u128::from(self.value)) as u64;
        }
        // Barrett's quotient is right or one short, and needs no division.
        let quotient = ((u128::from(a * b) * u128::from(self.reciprocal)) >> 64) as u64;
        self.add(a * b - quotient * self.value, 0)
    }

    /// For a `unit` below the modulus and coprime to it.
    pub fn inverse(self, unit: u64) -> u64 {
        unit.mod_inverse(self.value)
            .expect("only products of units are inverted")
    }
}
