use std::iter::FusedIterator;

use crate::bitmap::Bitmap;
use crate::{Board, Error, Point, limits};

/// Every path, as a string of `D` and `R`, in dictionary order. Each takes O(n + m) time.
///
/// ```
/// let paths: Vec<String> = guohezu::Board::new(1, 2)?.paths()?.collect();
/// assert_eq!(paths, ["DRR", "RDR", "RRD"]);
/// # Ok::<(), guohezu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths {
    end: Point,
    /// The points from which the end can be reached. Keeping to them avoids every dead end.
    alive: Bitmap,
    /// How the next path begins, and where that leads.
    next: Option<(String, Point)>,
}

impl Board {
    /// Lists the paths, after one O(nm) pass.
    ///
    /// # Errors
    /// [`Error::TooManyPoints`] above 100,000,000 points.
    pub fn paths(&self) -> Result<Paths, Error> {
        let points = self.points_within(limits::LISTING_POINTS)?;
        let (map, _) = self.map_of(0..self.height());
        let (end, width) = (self.end(), self.width());
        let mut alive = Bitmap::zeros(points);
        for x in (0..=end.x).rev() {
            let mut leads_on = x == end.x;
            for index in (x * width..(x + 1) * width).rev() {
                leads_on = !map.get(index) && (leads_on || x < end.x && alive.get(index + width));
                if leads_on {
                    alive.set(index);
                }
            }
        }
        let next = alive.get(0).then(|| (String::new(), Point::START));
        Ok(Paths { end, alive, next })
    }
}

impl Paths {
    fn is_alive(&self, x: u64, y: u64) -> bool {
        Point::new(x, y).precedes(self.end) && self.alive.get(x * (self.end.y + 1) + y)
    }
}

impl Iterator for Paths {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let (mut steps, mut at) = self.next.take()?;
        while at != self.end {
            let is_down = self.is_alive(at.x + 1, at.y);
            steps.push(if is_down { 'D' } else { 'R' });
            *if is_down { &mut at.x } else { &mut at.y } += 1;
        }
        let path = steps.clone();
        // The next path turns right at the last step down where it could.
        while let Some(step) = steps.pop() {
            *if step == 'D' { &mut at.x } else { &mut at.y } -= 1;
            if step == 'D' && self.is_alive(at.x, at.y + 1) {
                self.next = Some((steps + "R", Point::new(at.x, at.y + 1)));
                break;
            }
        }
        Some(path)
    }
}

impl FusedIterator for Paths {}
