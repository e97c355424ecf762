//! The binomials that the first-hit method needs: from the start to each blocked point, from
//! each to the end, and between two wherever one precedes the other. A sample stands for them.

use crate::{Board, Point};

const SAMPLE: usize = 1024;

pub struct Pairs {
    /// The steps down and right of each binomial in the sample, and how many it stands for.
    sample: Vec<(Point, f64)>,
    pub blocked: f64,
}

impl Pairs {
    pub fn of(points: &[Point], end: Point) -> Self {
        let (k, mut sample) = (points.len(), vec![(end, 1.0)]);
        let mut add = |from: Point, to: Point, weight| {
            if from.precedes(to) {
                sample.push((Point::new(to.x - from.x, to.y - from.y), weight));
            }
        };
        let stride = k / SAMPLE + 1;
        for &point in points.iter().step_by(stride) {
            add(Point::START, point, stride as f64);
            add(point, end, stride as f64);
        }
        // Steps by two irrational shares of k cover the k² choices evenly.
        let draws = SAMPLE.min(k * k);
        for draw in 0..draws {
            let [i, j] = [0.754_877_666_246_7, 0.569_840_290_998_1]
                .map(|step| ((draw as f64 * step).fract() * k as f64) as usize);
            if i != j {
                let weight = (k * k) as f64 / (2 * draws) as f64;
                add(points[i.min(j)], points[i.max(j)], weight);
            }
        }
        let blocked = k as f64;
        Self { sample, blocked }
    }

    /// Without a look at the points: of two at random, one precedes the other half the time.
    pub fn guess(board: &Board) -> Self {
        let (end, k) = (board.end(), board.blocked_len() as f64);
        let middle = Point::new(end.x / 2, end.y / 2);
        let sample = vec![(end, 1.0), (middle, 2.0 * k + k * k / 4.0)];
        Self { sample, blocked: k }
    }

    pub fn count(&self) -> f64 {
        self.total(|_| 1.0)
    }

    /// The sum of `cost` over all the binomials.
    pub fn total(&self, cost: impl Fn(Point) -> f64) -> f64 {
        self.sample
            .iter()
            .map(|&(steps, weight)| weight * cost(steps))
            .sum()
    }
}
