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

    pub fn add(self, a: u64, b: u64) -> u64 {
        (a + b).min((a + b).wrapping_sub(self.value))
    }

    pub fn neg(self, a: u64) -> u64 {
        self.add(0, self.value - a)
    }

    #[inline]
    pub fn mul(self, a: u64, b: u64) -> u64 {
        if self.value >> 32 != 0 {
            return (u128::from(a) * u128::from(b) % u128::from(self.value)) as u64;
        }
        // Barrett's quotient is right or one short, and needs no division.
        let quotient = ((u128::from(a * b) * u128::from(self.reciprocal)) >> 64) as u64;
        self.add(a * b - quotient * self.value, 0)
    }

    pub fn inverse(self, unit: u64) -> u64 {
        unit.mod_inverse(self.value)
            .expect("only products of units are inverted")
    }
}
