//! Seeded legal inputs.

use std::collections::HashSet;

use guohezu::Point;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Case, Judge, Layout};

pub struct Random {
    judge: Judge,
    numbers: ChaCha8Rng,
}

impl Random {
    pub fn new(judge: Judge, seed: u64) -> Self {
        let numbers = ChaCha8Rng::seed_from_u64(seed);
        Self { judge, numbers }
    }

    /// An input with no coordinate above `top`, unless the draw is illegal.
    pub fn case(&mut self, top: u64) -> Option<Case> {
        let corner = Point::new(top, top);
        let mut end = self.point(corner);
        if self.judge.is_square {
            end.y = end.x;
        }
        let pieces = if self.judge.has_horse() {
            vec![self.point(corner)]
        } else {
            let count = 1 + self.up_to(self.most_cells(end) as u64);
            self.cells(end, count as usize)
        };
        self.judge.case(end, pieces)
    }

    /// Up to `count` different cells in no order, other than the start and the end.
    pub(super) fn cells(&mut self, end: Point, count: usize) -> Vec<Point> {
        let mut taken = HashSet::from([Point::START, end]);
        let drawn = (0..4 * count).map(|_| self.point(end));
        let new = drawn.filter(|&cell| taken.insert(cell));
        new.take(count).collect()
    }

    /// A tenth of the cells seldom cut every path.
    pub(super) fn most_cells(&self, end: Point) -> usize {
        let tenth = ((end.x + 1) * (end.y + 1)).div_ceil(10) as usize;
        match self.judge.layout {
            Layout::Cells { most, .. } => tenth.min(most),
            _ => tenth.min(100_000),
        }
    }

    fn point(&mut self, corner: Point) -> Point {
        Point::new(self.up_to(corner.x), self.up_to(corner.y))
    }

    fn up_to(&mut self, top: u64) -> u64 {
        self.numbers.next_u64() % (top + 1)
    }
}
