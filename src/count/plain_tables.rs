//! First-hit weights for the judges' usual case: a prime above n + m and below 2^30.
//! A binomial is three table reads, and a whole batch is summed before one reduction.

use super::first_hit::{BATCH, Weights};
use crate::Point;
use crate::arith::{Modulus, PrimePower};

const BITS: u32 = 30;
const _: () = assert!(
    4 * BITS + BATCH.ilog2() <= u128::BITS,
    "a batch's sum must fit"
);

pub struct SmallPrime {
    modulus: Modulus,
    factorials: Vec<u32>,
    inverses: Vec<u32>,
}

impl SmallPrime {
    pub fn serves(power: PrimePower, top: u64) -> bool {
        power.exponent == 1 && top < power.prime && power.prime < 1 << BITS
    }

    pub fn new(prime: u64, end: Point) -> Self {
        let modulus = Modulus::new(prime);
        let factorials = running_products(modulus, 1, 1..=end.x + end.y);
        let longest = end.x.max(end.y);
        let last = modulus.inverse(factorials[longest as usize].into());
        let mut inverses = running_products(modulus, last, (1..=longest).rev());
        inverses.reverse();
        Self {
            modulus,
            factorials,
            inverses,
        }
    }
}

fn running_products(modulus: Modulus, first: u64, factors: impl Iterator<Item = u64>) -> Vec<u32> {
    let mut product = first;
    let rest = factors.map(|factor| {
        product = modulus.mul(product, factor);
        product as u32
    });
    std::iter::once(first as u32).chain(rest).collect()
}

impl Weights for SmallPrime {
    type Value = u32;

    fn add(&self, a: u32, b: u32) -> u32 {
        self.modulus.add(a.into(), b.into()) as u32
    }

    fn neg(&self, a: u32) -> u32 {
        self.modulus.neg(a.into()) as u32
    }

    fn flow(&self, sources: &[(Point, u32)], target: Point) -> u32 {
        let term = |&(from, weight): &(Point, u32)| {
            let (down, right) = ((target.x - from.x) as usize, (target.y - from.y) as usize);
            let above = u64::from(weight) * u64::from(self.factorials[down + right]);
            let below = u64::from(self.inverses[down]) * u64::from(self.inverses[right]);
            u128::from(above) * u128::from(below)
        };
        (sources.iter().map(term).sum::<u128>() % u128::from(self.modulus.value)) as u32
    }
}
