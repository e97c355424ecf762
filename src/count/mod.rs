//! Counting: the methods, and the choice between them.

mod cluster;
mod cost;
mod diagonal;
mod first_hit;
mod narrow;
mod pairs;
mod plain_tables;
mod plan;
mod residue;
mod sealed;
mod sweep;
#[cfg(test)]
mod tests;
mod thin;

use crate::arith::running_total;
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
        if let Some(count) = narrow::count(self) {
            return Ok(modulus.map_or(count, |modulus| count % modulus).into());
        }
        let plan = plan::choose(self, modulus);
        let is_quick = plan
            .as_ref()
            .is_ok_and(|(cost, _)| cost.nanoseconds < sealed::NANOSECONDS);
        if !is_quick && sealed::is_sealed(self) {
            return Ok(Count::default());
        }
        let method = plan?.1;
        Ok(Count(method.run(self, modulus, &running_total(progress))))
    }
}
