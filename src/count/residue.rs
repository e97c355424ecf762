//! First-hit counting under any modulus: once for each prime power in it, joined by the
//! Chinese remainder theorem.

use malachite_base::num::arithmetic::traits::Crt;
use malachite_base::num::factorization::traits::Factor;

use super::cost::Cost;
use super::first_hit::{self, Weights};
use super::pairs::Pairs;
use super::plain_tables::{self, PlainTables};
use super::thin::Thin;
use crate::Point;
use crate::arith::{Factorials, Fractions, PrimePower, Progress};

/// Where the binomials for one prime power come from.
#[derive(Clone, Copy)]
enum Source {
    PlainTables,
    Factorials,
    Thin,
}

/// The work for one prime power, with its cost in nanoseconds.
struct Part {
    power: PrimePower,
    source: Source,
    tables: f64,
    sums: f64,
    bytes: f64,
}

impl Part {
    fn cost(&self) -> Cost {
        Cost {
            nanoseconds: self.tables + self.sums,
            bytes: self.bytes,
        }
    }
}

fn cheapest(power: PrimePower, end: Point, pairs: &Pairs) -> Part {
    let part = |source, (tables, sums), bytes| Part {
        power,
        source,
        tables,
        sums,
        bytes,
    };
    let factorials = Factorials::cost(power, end.x + end.y, queries(pairs));
    let thin = pairs.count() * 500.0 + thin_factors(power, pairs) * power.product_cost();
    let mut parts = vec![
        part(Source::Factorials, factorials, 0.0),
        part(Source::Thin, (0.0, thin), 0.0),
    ];
    if plain_tables::serves(power, end) {
        // The reads miss the cache more, the larger the tables are.
        let bytes = plain_tables::bytes(power.prime, end);
        let pair = power.product_cost().powi(2) * (2.0 + (bytes / 1e6).sqrt().min(12.0));
        let times = (1.5 * bytes, pairs.count() * pair);
        parts.push(part(Source::PlainTables, times, bytes));
    }
    let parts = parts.into_iter().map(|part| (part.cost(), part));
    Cost::best(parts).expect("there are parts").1
}

fn parts(end: Point, pairs: &Pairs, modulus: u64) -> Vec<Part> {
    let part = |(prime, exponent): (u64, u8)| {
        let exponent = exponent.into();
        cheapest(PrimePower { prime, exponent }, end, pairs)
    };
    modulus.factor().into_iter().map(part).collect()
}

fn queries(pairs: &Pairs) -> u64 {
    (3.0 * pairs.count()) as u64
}

fn thin_factors(power: PrimePower, pairs: &Pairs) -> f64 {
    let with_multiples = power.prime as f64 / (power.prime - 1) as f64;
    pairs.total(|steps| 2.0 * with_multiples * steps.x.min(steps.y) as f64)
}

pub fn cost(end: Point, pairs: &Pairs, modulus: u64) -> Cost {
    let mut cost = Cost::default();
    for part in parts(end, pairs, modulus) {
        cost.nanoseconds += part.tables + part.sums;
        cost.bytes = cost.bytes.max(part.bytes);
    }
    cost
}

pub fn count(blocked: &[Point], end: Point, modulus: u64, progress: Progress) -> u64 {
    let pairs = Pairs::of(blocked, end);
    let total = cost(end, &pairs, modulus).nanoseconds;
    let (mut residue, mut joined) = (0, 1);
    for part in parts(end, &pairs, modulus) {
        let power = part.power;
        let building = |share| progress(share * part.tables / total);
        let summing = |share| progress(share * part.sums / total);
        let part = match part.source {
            Source::PlainTables if power.prime >> 32 == 0 => {
                let tables = PlainTables::<u32>::new(power.prime, end, &building);
                first_hit::count(&tables, blocked, end, &summing).into()
            }
            Source::PlainTables => {
                let tables = PlainTables::<u64>::new(power.prime, end, &building);
                first_hit::count(&tables, blocked, end, &summing)
            }
            Source::Factorials => {
                let factorials = Factorials::new(power, end.x + end.y, queries(&pairs), &building);
                first_hit::count(&Summed(factorials), blocked, end, &summing)
            }
            Source::Thin => {
                let factors = thin_factors(power, &pairs).max(1.0);
                let progress = &|multiplied| summing(multiplied / factors);
                first_hit::count(&Summed(Thin { power, progress }), blocked, end, &|_| ())
            }
        };
        residue = residue
            .crt(joined, part, power.value())
            .expect("prime powers are coprime");
        joined *= power.value();
    }
    residue
}

/// Inverses are slow, so fractions are summed first and one is taken for the whole sum.
pub struct Summed<F>(pub F);

impl<F: Fractions> Weights for Summed<F> {
    type Value = u64;

    fn add(&self, a: u64, b: u64) -> u64 {
        self.0.modulus().add(a, b)
    }

    fn neg(&self, a: u64) -> u64 {
        self.0.modulus().neg(a)
    }

    fn flow(&self, sources: &[(Point, u64)], target: Point) -> u64 {
        let q = self.0.modulus();
        let (mut sum, mut denominator) = (0, 1);
        for &(from, weight) in sources.iter().filter(|&&(_, weight)| weight != 0) {
            let (above, below) = self.0.paths(target.x - from.x, target.y - from.y);
            sum = q.add(q.mul(sum, below), q.mul(q.mul(weight, above), denominator));
            denominator = q.mul(denominator, below);
        }
        q.mul(sum, q.inverse(denominator))
    }
}
