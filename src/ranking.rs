use std::iter::from_fn;

use malachite_base::num::arithmetic::traits::{CeilingLogBase2, ModPowerOf2};
use malachite_base::num::conversion::traits::PowerOf2Digits;
use malachite_nz::natural::Natural;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Board, Count, Error, Point, Table};

/// Finds any path by its place in dictionary order, in O(n + m) subtractions.
///
/// ```
/// let ranking = guohezu::Board::new(1, 2)?.ranking()?;
/// assert_eq!(ranking.nth(&2.into()).as_deref(), Some("RDR"));
/// assert_eq!(ranking.samples(7).take(5).count(), 5);
/// # Ok::<(), guohezu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    end: Point,
    /// The paths to the end, by the steps down and right that are left.
    remaining: Table,
}

impl Board {
    /// Prepares for the k-th path and for sampling, by O(nm) additions.
    ///
    /// # Errors
    /// [`Error::TooManyPoints`] above 2,500,000 points.
    pub fn ranking(&self) -> Result<Ranking, Error> {
        self.ranking_with_progress(|_| ())
    }

    /// [`ranking`](Self::ranking), telling `progress` now and then how much is done, from 0 to 1.
    ///
    /// # Errors
    /// As for that.
    pub fn ranking_with_progress(&self, progress: impl Fn(f64)) -> Result<Ranking, Error> {
        Ok(Ranking {
            end: self.end(),
            remaining: self.turned_table(&progress)?,
        })
    }
}

impl Ranking {
    /// The number of paths.
    pub fn total(&self) -> &Count {
        self.remaining
            .get(self.end)
            .expect("the end is on the board")
    }

    /// The k-th path, counting from 1. `None` for 0 and past the last.
    pub fn nth(&self, k: &Count) -> Option<String> {
        (k.0 > 0u32 && k <= self.total()).then(|| self.after(&k.0 - Natural::from(1u32)))
    }

    /// Endless independent paths, exactly uniform; none if there is no path.
    /// A seed gives the same paths on every platform.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = String> {
        let (total, mut random) = (&self.total().0, ChaCha8Rng::seed_from_u64(seed));
        let draw = move || {
            let bits = (*total > 0u32).then(|| total.ceiling_log_base_2())?;
            let words: Vec<u64> = (0..=bits / 64).map(|_| random.next_u64()).collect();
            Some(Natural::from_power_of_2_digits_asc(64, words.into_iter())?.mod_power_of_2(bits))
        };
        // Rejecting the draws that are too large leaves no bias, as a remainder would.
        let fair = from_fn(draw).filter(move |draw| draw < total);
        fair.map(|draw| self.after(draw))
    }

    /// The path that has `skipped` paths before it.
    fn after(&self, mut skipped: Natural) -> String {
        let (mut steps, mut left) = (String::new(), self.end);
        while left != Point::START {
            let down = self
                .remaining
                .get(Point::new(left.x.wrapping_sub(1), left.y));
            if down.is_some_and(|paths| skipped < paths.0) {
                steps.push('D');
                left.x -= 1;
            } else {
                if let Some(paths) = down {
                    skipped -= &paths.0;
                }
                steps.push('R');
                left.y -= 1;
            }
        }
        steps
    }
}
