//! Large products, on all cores.

use std::sync::Mutex;

use malachite_base::num::arithmetic::traits::ModPowerOf2;
use malachite_base::num::logic::traits::SignificantBits;
use malachite_nz::natural::Natural;

use super::Progress;

/// The FFT takes some fifteen times the memory of its result, so a longer product is made in parts,
/// and products near this length take turns.
const MOST_BITS: u64 = 1 << 27;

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
    let half = |factors| tree(factors, times, progress);
    let (left, right) = rayon::join(|| half(left), || half(right));
    root(&left, &right)
}

/// The product on one core.
pub fn times(a: &Natural, b: &Natural) -> Natural {
    static TURN: Mutex<()> = Mutex::new(());
    let bits = a.significant_bits() + b.significant_bits();
    if bits <= MOST_BITS {
        let _alone = (bits > MOST_BITS / 2).then(|| TURN.lock());
        return a * b;
    }
    let ([high, low], cut, short) = halves(a, b);
    (times(&high, short) << cut) + times(&low, short)
}

/// For when nothing else keeps a second core busy: halving the longer factor is more work, but
/// less time.
pub fn multiply(a: &Natural, b: &Natural) -> Natural {
    if a.min(b).significant_bits() < 1 << 18 || rayon::current_num_threads() == 1 {
        return times(a, b);
    }
    let ([high, low], cut, short) = halves(a, b);
    let (high, low) = rayon::join(|| times(&high, short), || times(&low, short));
    (high << cut) + low
}

/// The longer factor in two, the bit where it was cut, and the shorter factor.
fn halves<'a>(a: &'a Natural, b: &'a Natural) -> ([Natural; 2], u64, &'a Natural) {
    let (long, short) = (a.max(b), a.min(b));
    let cut = long.significant_bits() / 128 * 64;
    ([long >> cut, long.mod_power_of_2(cut)], cut, short)
}
