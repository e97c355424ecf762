//! The legal inputs that are a little, or a lot, smaller than a given one.

use std::collections::BTreeSet;
use std::iter::successors;

use guohezu::Point;
use itertools::iproduct;

use super::Case;

/// Up to this size a board is shrunk one step at a time.
const SMALL: u64 = 20;

impl Case {
    pub fn smaller(&self) -> BTreeSet<Self> {
        let (largest, end) = (self.largest(), self.end());
        let strides = successors(Some(largest / 2), |stride| Some(stride / 4));
        let long = strides.take_while(|&stride| stride > 1 && largest > SMALL);
        let mut boards = Vec::new();
        for stride in long.chain([1]) {
            let steps =
                [(0, 0), (0, stride), (stride, 0), (stride, stride)].map(|(x, y)| Point::new(x, y));
            // The end moves in, or the pieces do, or both, which cuts off the first rows.
            for (crop, shift) in iproduct!(steps, steps) {
                boards.extend(back(end, crop).map(|end| (end, self.moved(end, shift))));
            }
        }
        if !self.judge.has_horse() {
            let count = self.pieces.len();
            let share = if count > 8 { count.div_ceil(4) } else { 1 };
            for first in (0..count).step_by(share) {
                let mut fewer = self.pieces.clone();
                fewer.drain(first..count.min(first + share));
                boards.push((end, fewer));
            }
        }
        boards.retain(|(_, pieces)| !self.judge.has_horse() || !pieces.is_empty());
        let cases = boards
            .into_iter()
            .filter_map(|(end, pieces)| self.judge.case(end, pieces));
        cases.filter(|case| case < self).collect()
    }

    /// The same pieces on a board that ends sooner, legal or not.
    pub fn ending_at(&self, end: Point) -> Self {
        Self::new(self.judge, end, self.moved(end, Point::START))
    }

    /// The pieces moved back by `shift`, less the cells that then miss the board.
    fn moved(&self, end: Point, shift: Point) -> Vec<Point> {
        let is_kept =
            |piece: &Point| self.judge.has_horse() || piece.x <= end.x && piece.y <= end.y;
        let pieces = self.pieces.iter().filter_map(|&piece| back(piece, shift));
        pieces.filter(is_kept).collect()
    }
}

fn back(Point { x, y }: Point, step: Point) -> Option<Point> {
    Some(Point::new(x.checked_sub(step.x)?, y.checked_sub(step.y)?))
}
