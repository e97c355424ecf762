//! Counting: the methods, and the choice between them.

mod cluster;
mod diagonal;
mod first_hit;
mod plan;
mod residue;
mod sealed;
mod small_prime;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use crate::{Board, Count, Error, Point, limits};

impl Board {
    /// The number of paths from (0,0) to the end that touch no blocked point.
    ///
    /// The cheapest method is chosen: O(nm) additions, or O(k²) binomials for k blocked points.
    ///
    /// # Errors
    /// [`Error::TooManyDigits`] and [`Error::TooMuchWork`], before any work is done.
    pub fn count(&self) -> Result<Count, Error> {
        self.count_with_progress(None, |_| ())
    }

    /// The count modulo any number from 1 to 2^63 − 1, prime or not.
    ///
    /// ```
    /// let board = guohezu::Board::new(19, 19)?;
    /// assert_eq!(board.count_mod(1_000_000_007)?, 345_263_555);
    /// # Ok::<(), guohezu::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadModulus`] and [`Error::TooMuchWork`], before any work is done.
    pub fn count_mod(&self, modulus: u64) -> Result<u64, Error> {
        let residue = self.count_with_progress(Some(modulus), |_| ())?;
        Ok(residue.to_u64().expect("a residue is below its modulus"))
    }

    /// [`count`](Self::count) or [`count_mod`](Self::count_mod), telling `progress` now and then
    /// how much is done, from 0 to 1.
    ///
    /// # Errors
    /// As for those two.
    pub fn count_with_progress(
        &self,
        modulus: Option<u64>,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Count, Error> {
        if let Some(bad) = modulus.filter(|modulus| !(1..=limits::MODULUS).contains(modulus)) {
            return Err(Error::BadModulus(bad));
        }
        if modulus == Some(1) || self.is_blocked(Point::START) || self.is_blocked(self.end()) {
            return Ok(Count::default());
        }
        let method = match plan::choose(self, modulus) {
            Ok(method) => method,
            Err(_) if sealed::is_sealed(self) => return Ok(Count::default()),
            Err(refusal) => return Err(refusal),
        };
        let done = Mutex::new(0.0);
        let advance = |share: f64| {
            if let Ok(mut done) = done.lock() {
                *done += share;
                progress(f64::min(*done, 1.0));
            }
        };
        Ok(Count(method.run(self, modulus, &advance)))
    }
}
