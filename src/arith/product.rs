//! Large products, on all cores.

use malachite_base::num::arithmetic::traits::ModPowerOf2;
use malachite_base::num::logic::traits::SignificantBits;
use malachite_nz::natural::Natural;

use super::Progress;

/// A product tree. `progress` is told of the factors in each leaf.
pub fn product(factors: &[u64], progress: Progress) -> Natural {
    tree(factors, multiply, progress)
}

/// `root` does the last multiplication. Those below it have each other to keep the cores busy.
fn tree(factors: &[u64], root: fn(&Natural, &Natural) -> Natural, progress: Progress) -> Natural {
    if factors.len() < 1 << 14 {
        progress(factors.len() as f64);
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    let half = |factors| tree(factors, |a, b| a * b, progress);
    let (left, right) = rayon::join(|| half(left), || half(right));
    root(&left, &right)
}

/// For when nothing else keeps a second core busy: halving the longer factor is more work, but
/// less time.
pub fn multiply(a: &Natural, b: &Natural) -> Natural {
    let (long, short) = if a > b { (a, b) } else { (b, a) };
    if short.significant_bits() < 1 << 18 || rayon::current_num_threads() == 1 {
        return long * short;
    }
    let cut = long.significant_bits() / 128 * 64;
    let (high, low) = rayon::join(
        || (long >> cut) * short,
        || long.mod_power_of_2(cut) * short,
    );
    (high << cut) + low
}
