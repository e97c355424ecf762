use malachite_nz::natural::Natural;

use crate::{Board, Count, Error, Point, limits};

/// The number of paths from the start to every point.
///
/// ```
/// use guohezu::{Board, Point};
///
/// let table = Board::new(6, 6)?.table()?;
/// assert_eq!(table.get(Point::new(2, 2)), Some(&6.into()));
/// # Ok::<(), guohezu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    end: Point,
    counts: Vec<Count>,
}

impl Board {
    /// The whole table, by O(nm) additions.
    ///
    /// # Errors
    /// [`Error::TooManyPoints`] above 2,500,000 points.
    pub fn table(&self) -> Result<Table, Error> {
        Table::fill(self, |index, _| index, &|_| ())
    }

    /// The table of the board turned half round, which counts the paths to the end.
    pub(crate) fn turned_table(&self, progress: &dyn Fn(f64)) -> Result<Table, Error> {
        Table::fill(self, |index, points| points - 1 - index, progress)
    }
}

impl Table {
    /// The count at `point`: 0 if it is blocked, `None` if it is off the board.
    pub fn get(&self, point: Point) -> Option<&Count> {
        let index = || (point.x * (self.end.y + 1) + point.y) as usize;
        point.precedes(self.end).then(|| &self.counts[index()])
    }

    fn fill(
        board: &Board,
        place: fn(u64, u64) -> u64,
        progress: &dyn Fn(f64),
    ) -> Result<Self, Error> {
        let points = board.points_within(limits::TABLE_POINTS)?;
        let (map, _) = board.map_of(0..board.height());
        let width = board.width() as usize;
        let mut counts: Vec<Count> = Vec::with_capacity(points as usize);
        for index in 0..points as usize {
            let ways = match (index / width, index % width) {
                _ if map.get(place(index as u64, points)) => Natural::from(0u32),
                (0, 0) => Natural::from(1u32),
                (0, _) => counts[index - 1].0.clone(),
                (_, 0) => counts[index - width].0.clone(),
                _ => &counts[index - width].0 + &counts[index - 1].0,
            };
            counts.push(Count(ways));
            if index % 4096 == 0 {
                progress(index as f64 / points as f64);
            }
        }
        Ok(Self {
            end: board.end(),
            counts,
        })
    }
}
