use std::fmt;
use std::str::FromStr;

use malachite_base::num::arithmetic::traits::{DivMod, ModPowerOf2, Pow, SaturatingSub};
use malachite_base::num::logic::traits::SignificantBits;
use malachite_nz::natural::Natural;

use crate::InputError;

/// An exact number of paths, of any size. `Display` and `FromStr` use decimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) Natural);

impl Count {
    /// The count as a `u64`, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// A count from a `u128`. This is no `From`, since a second one would leave the type of
    /// `6.into()` undecided.
    pub fn from_u128(value: u128) -> Self {
        Self(value.into())
    }

    /// The count as a `u128`, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The count less `other`, or 0 if `other` is larger.
    pub fn saturating_sub(&self, other: u64) -> Self {
        Self((&self.0).saturating_sub(Natural::from(other)))
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Count {
    type Err = InputError;

    fn from_str(digits: &str) -> Result<Self, InputError> {
        let count = digits.parse().map(Self);
        count.map_err(|()| InputError::not_a_number(digits))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &decimal(&self.0))
    }
}

/// Conversion is half the time of a large count, so its halves go to two cores.
fn decimal(value: &Natural) -> String {
    let bits = value.significant_bits();
    if bits < 1 << 17 {
        return value.to_string();
    }
    let half = (bits as f64 * std::f64::consts::LOG10_2 / 2.0) as u64;
    // 10^half is 5^half shifted, and the smaller divisor is cheaper.
    let (high, rest) = (value >> half).div_mod(Natural::from(5u32).pow(half));
    let low = (rest << half) + value.mod_power_of_2(half);
    let (high, low) = rayon::join(|| high.to_string(), || low.to_string());
    high + &"0".repeat(half as usize - low.len()) + &low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_join_without_losing_zeros() {
        let power = Natural::from(10u32).pow(50_000);
        let one = Natural::from(1u32);
        for value in [&power - &one, &power + &one, power, one << 200_000u32] {
            assert_eq!(decimal(&value), value.to_string());
        }
    }
}
