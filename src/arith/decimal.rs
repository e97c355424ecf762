//! Decimal digits of a huge number, by a scaled remainder tree. O(M(n) log n).
//!
//! A number v of k digits is kept as the fraction (v + ½) / 10^k. Its high half is then the same
//! fraction cut short, and its low half is what is left after multiplying by 10^(k/2): one
//! product for each node, where the usual method divides. The ½ keeps rounding from ever
//! reaching a digit, as each level adds under 2^−30 of the last digit's unit.

use std::f64::consts::LOG10_2;
use std::iter::zip;

use malachite_base::num::arithmetic::traits::{ModPowerOf2, Pow, PowerOf2, Square, UnsignedAbs};
use malachite_base::num::basic::traits::One;
use malachite_base::num::conversion::traits::{PowerOf2Digits, WrappingFrom};
use malachite_base::num::logic::traits::SignificantBits;
use malachite_nz::integer::Integer;
use malachite_nz::natural::Natural;

use super::Progress;
use super::product::{multiply, times};

/// A leaf has between this many digits and twice as many.
const LEAF: u64 = 4000;
const GUARD_BITS: u64 = 64;

/// For the nodes of one size. 10^digits is `five` shifted, and the shorter factor is cheaper.
struct Level {
    digits: u64,
    five: Natural,
}

impl Level {
    /// The bits in a node's fraction.
    fn precision(&self) -> u64 {
        self.five.significant_bits() + self.digits + GUARD_BITS
    }

    /// The last digit's unit as such a fraction, to 63 bits. It is at most 2^65.
    fn unit(&self) -> i128 {
        let top = &self.five >> (self.five.significant_bits() - GUARD_BITS);
        (u128::MAX / u128::wrapping_from(&top)) as i128
    }
}

pub fn decimal(value: &Natural, progress: Progress) -> String {
    let bits = value.significant_bits();
    if bits < 1 << 17 {
        return value.to_string();
    }
    let half = (bits as f64 * LOG10_2 / 2.0) as u64 + 2;
    let height = (half / LEAF).ilog2();
    let digits = half.div_ceil(1 << height);
    let five = Natural::from(5u32).pow(digits);
    let mut levels = vec![Level { digits, five }];
    for below in 0..height as usize {
        let (digits, five) = (2 * levels[below].digits, (&levels[below].five).square());
        levels.push(Level { digits, five });
    }

    let (high, low) = halves(value, &levels[height as usize], progress);
    // Zeroed pages take no memory until they are written.
    let mut text = vec![0; (2 * digits as usize) << height];
    let (middle, share) = (text.len() / 2, 0.5 / text.len() as f64);
    let written = &|digits| progress(digits * share);
    let (left, right) = text.split_at_mut(middle);
    rayon::join(
        || write(high, &levels, left, written),
        || write(low, &levels, right, written),
    );
    text.drain(..text.iter().take_while(|&&digit| digit == b'0').count());
    String::from_utf8(text).expect("digits are ASCII")
}

/// The fractions of the two nodes of level `top`. One reciprocal serves to halve the number, and
/// then to make a fraction of each half.
fn halves(value: &Natural, top: &Level, progress: Progress) -> (Natural, Natural) {
    let (length, precision) = (top.five.significant_bits() + top.digits, top.precision());
    let reciprocal = reciprocal(&top.five, precision);
    progress(0.2);
    // Shifting a reference makes a number of the right size. Shifting in place keeps the old one's.
    let mut high = &multiply(&(value >> (length - 2)), &reciprocal) >> (precision + 2);
    let mut low = value - (multiply(&high, &top.five) << top.digits);
    // Everything was rounded down, so the quotient is short by a little, if at all.
    while &low >> top.digits >= top.five {
        (high, low) = (high + Natural::ONE, low - (&top.five << top.digits));
    }
    progress(0.15);
    let fraction = |half: Natural| {
        progress(0.075);
        &times(&((half << 1u32) + Natural::ONE), &reciprocal) >> (length + 1)
    };
    rayon::join(|| fraction(high), || fraction(low))
}

/// 2^(bits of `divisor` + precision) / divisor, too small by less than 4.
///
/// Newton's step doubles the right bits and never overshoots. A long divisor is cut short and
/// rounded up, so that the result errs low for the whole of it too.
fn reciprocal(divisor: &Natural, precision: u64) -> Natural {
    let bits = divisor.significant_bits();
    let length = bits.min(precision + GUARD_BITS);
    let short = (divisor >> (bits - length)) + Natural::from(length < bits);
    if precision < 1 << 16 {
        return Natural::power_of_2(length + precision) / short;
    }
    // Its own divisor was rounded up by no less, so the error is not negative.
    let half = precision / 2 + GUARD_BITS;
    let rough = reciprocal(divisor, half);
    let error = Natural::power_of_2(length + half) - multiply(&short, &rough);
    let dropped = length.saturating_sub(half);
    let correction =
        multiply(&(error >> dropped), &rough) >> (length + 2 * half - precision - dropped);
    (rough << (precision - half)) + correction
}

/// Writes the digits of a node of the last of `levels`. `progress` is told of digits written.
fn write(fraction: Natural, levels: &[Level], text: &mut [u8], progress: Progress) {
    let (level, below) = levels.split_last().expect("a node has a level");
    let Some(child) = below.last() else {
        write_leaf(fraction, level.precision(), text);
        return progress(level.digits as f64);
    };
    let kept = level.precision() - child.digits;
    let low = &times(&(&fraction).mod_power_of_2(kept), &child.five).mod_power_of_2(kept)
        >> (kept - child.precision());
    // The high half carries the low one as its part of a unit. Put ½ in its place.
    let carried = i128::wrapping_from(&(&low >> (child.precision() - 32)));
    let centring = Integer::from((((1 << 31) - carried) * child.unit()) >> 32);
    let high = Integer::from(&fraction >> (level.precision() - child.precision())) + centring;
    drop(fraction);
    let (left, right) = text.split_at_mut(child.digits as usize);
    rayon::join(
        || write(high.unsigned_abs(), below, left, progress),
        || write(low, below, right, progress),
    );
}

/// The schoolbook way: times 10^19, the fraction overflows by its next 19 digits. A pass does that
/// four times, as one chain of carries would leave the multiplier idle. It skips the words that
/// can no longer reach a digit, and so errs by under 2^−64 of the last one's unit.
fn write_leaf(fraction: Natural, precision: u64, text: &mut [u8]) {
    let length = precision.div_ceil(64);
    let mut words: Vec<u64> = (fraction << (64 * length - precision)).to_power_of_2_digits_asc(64);
    words.resize(length as usize, 0);
    let mut left = text.len();
    for pass in text.chunks_mut(4 * 19) {
        let needed = (left as f64 / LOG10_2) as usize / 64 + 2;
        let scales = [0, 19, 38, 57].map(|at| 10u64.pow(left.saturating_sub(at).min(19) as u32));
        let mut carries = [0; 4];
        for word in &mut words[(length as usize).saturating_sub(needed)..] {
            for (scale, carry) in zip(scales, &mut carries) {
                (*word, *carry) = word.carrying_mul(scale, *carry);
            }
        }
        left -= pass.len();
        for (digits, mut carry) in zip(pass.chunks_mut(19), carries) {
            for digit in digits.iter_mut().rev() {
                (*digit, carry) = (b'0' + (carry % 10) as u8, carry / 10);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_zeros_and_nines_survive_at_every_kind_of_length() {
        for digits in [39_500, 63_995, 63_997, 64_000, 64_001, 128_000, 333_333] {
            let power = |exponent| Natural::from(10u32).pow(exponent);
            let (whole, part) = (power(digits), power(digits / 3));
            let values = [
                &whole - Natural::ONE,
                &whole + Natural::ONE,
                &whole - &part,
                &whole + &part,
                Natural::from(7u32).pow(digits * 6 / 5),
                Natural::power_of_2(4 * digits),
                whole,
            ];
            for value in values {
                assert!(decimal(&value, &|_| ()) == value.to_string(), "{digits}");
            }
        }
    }
}
