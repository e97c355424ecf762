use std::fmt;
use std::str::FromStr;

use malachite_base::num::arithmetic::traits::SaturatingSub;
use malachite_nz::natural::Natural;

use super::decimal::decimal;
use super::running_total;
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

    /// The digits, as `to_string` gives them, telling `progress` now and then how much is done,
    /// from 0 to 1. Millions of digits take seconds.
    pub fn to_string_with_progress(&self, progress: impl Fn(f64) + Sync) -> String {
        match self.to_u64() {
            Some(small) => small.to_string(),
            None => decimal(&self.0, &running_total(progress)),
        }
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
        f.pad_integral(true, "", &decimal(&self.0, &|_| ()))
    }
}
