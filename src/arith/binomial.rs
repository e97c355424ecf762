//! Exact binomials, as the number of paths across an open board: C(down + right, down).

use std::f64::consts::{LN_2, TAU};
use std::iter::successors;

use malachite_base::num::arithmetic::traits::BinomialCoefficient;
use malachite_base::num::factorization::traits::Primes;
use malachite_nz::natural::Natural;

use super::Progress;
use super::product::product;

/// For down, right ≤ 10^18, so that their sum, and the next multiple of anything up to it, fit.
pub fn paths(down: u64, right: u64) -> Natural {
    paths_with_progress(down, right, &|_| ())
}

/// `progress` is told of factors, of which there are min(down, right).
pub fn paths_with_progress(down: u64, right: u64, progress: Progress) -> Natural {
    debug_assert!(down.max(right) <= 10u64.pow(18));
    let (short, total) = (down.min(right), down + right);
    if short < 1000 || is_squarish(down, right) {
        progress(short as f64);
        return Natural::binomial_coefficient(Natural::from(total), short.into());
    }
    // Malachite is quadratic on thin boards. Instead, cancel short! out of the top `short`
    // factors of total!, which hold at least short / power multiples of each prime power.
    let low = total - short + 1;
    let mut factors: Vec<u64> = (low..=total).collect();
    for prime in u64::primes_less_than_or_equal_to(&short) {
        let powers = successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= short) {
            let first = (low.next_multiple_of(power) - low) as usize;
            let multiples = factors[first..].iter_mut().step_by(power as usize);
            multiples
                .take((short / power) as usize)
                .for_each(|factor| *factor /= prime);
        }
    }
    product(&factors, progress)
}

/// Whether the primes up to down + right are few, next to the size of the binomial.
pub fn is_squarish(down: u64, right: u64) -> bool {
    down.min(right) > (down + right) / 16
}

/// How often `prime` divides `paths(down, right)`: by Kummer's theorem, as often as adding the two
/// in that base carries. For prime ≥ 2.
pub fn exponent(prime: u64, mut down: u64, mut right: u64) -> u64 {
    debug_assert!(prime >= 2);
    let (mut carry, mut carries) = (0, 0);
    while down + right + carry >= prime {
        carry = u64::from(down % prime + right % prime + carry >= prime);
        (down, right, carries) = (down / prime, right / prime, carries + carry);
    }
    carries
}

/// log₂ of `paths(down, right)` by Stirling's formula, in a form that is stable on thin boards.
pub fn bits(down: u64, right: u64) -> f64 {
    if down == 0 || right == 0 {
        return 0.0;
    }
    let (a, b) = (down as f64, right as f64);
    (a * (b / a).ln_1p() + b * (a / b).ln_1p() - (TAU * a * b / (a + b)).ln() / 2.0) / LN_2
}

#[cfg(test)]
mod tests {
    use malachite_base::num::logic::traits::SignificantBits;

    use super::*;

    #[test]
    fn thin_binomials_and_their_sizes_match_the_library() {
        for short in [1, 999, 1000, 1024, 2187, 17_000] {
            for long in [15 * short - 1, 15 * short, 1 << 32, 10u64.pow(18)] {
                let expected =
                    Natural::binomial_coefficient(Natural::from(long + short), short.into());
                assert_eq!(paths(long, short), expected, "{long} {short}");
                assert!((bits(short, long) - expected.significant_bits() as f64).abs() < 1.2);
            }
        }
    }
}
