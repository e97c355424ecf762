//! The one place that estimates what each method costs and picks the cheapest.
//! The constants are rough nanoseconds on two cores of a current machine.

use std::f64::consts::LOG10_2;

use malachite_nz::natural::Natural;

use super::{cluster, diagonal, first_hit, residue, sweep};
use crate::arith::{Progress, binomial};
use crate::{Board, Error, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Sweep,
    FirstHit,
    Cluster,
    SweepMod(u64),
    FirstHitMod(u64),
}

struct Cost {
    nanoseconds: f64,
    bytes: f64,
}

impl Cost {
    /// The share of the time or the memory allowed, whichever is larger.
    fn load(&self) -> f64 {
        let time = self.nanoseconds / (limits::WORK_MINUTES as f64 * 60e9);
        time.max(self.bytes / (limits::WORK_GIGABYTES as f64 * 1e9))
    }
}

pub fn choose(board: &Board, modulus: Option<u64>) -> Result<Method, Error> {
    let digits = (binomial::bits(board.end().x, board.end().y) * LOG10_2) as u64 + 1;
    let blocked = board.blocked_len();
    let mut methods = Vec::new();
    // The exact methods also serve a modulus, so whatever they count can be reduced.
    if digits <= limits::DIGITS {
        methods.extend([Method::Sweep, Method::FirstHit]);
        if blocked <= cluster::SIDE.pow(2) && cluster::fits(&board.blocked_points()) {
            methods.push(Method::Cluster);
        }
    }
    if let Some(modulus) = modulus {
        methods.extend([Method::SweepMod(modulus), Method::FirstHitMod(modulus)]);
    }
    // The fastest within the limits, or else the nearest to them.
    let rank = |cost: &Cost| (cost.load().max(1.0), cost.nanoseconds);
    let costs = methods
        .into_iter()
        .map(|method| (method, method.cost(board, blocked)));
    match costs.reduce(|a, b| if rank(&b.1) < rank(&a.1) { b } else { a }) {
        None => Err(Error::TooManyDigits { digits }),
        Some((method, cost)) if cost.load() <= 1.0 => Ok(method),
        Some((_, cost)) => Err(Error::TooMuchWork {
            minutes: (cost.nanoseconds / 60e9) as u64 + 1,
            gigabytes: (cost.bytes / 1e9) as u64 + 1,
        }),
    }
}

impl Method {
    fn cost(self, board: &Board, blocked: u64) -> Cost {
        let (height, width, k) = (board.height() as f64, board.width() as f64, blocked as f64);
        let words = binomial::bits(board.end().x, board.end().y) / 64.0 + 1.0;
        let big_binomial = |words: f64| 200.0 + 2.0 * words * (words + 2.0).log2().powi(2);
        let threads = 200e3;
        let (nanoseconds, bytes) = match self {
            Self::Sweep => (
                height * width * (5.0 + words / 2.0),
                width * (32.0 + 8.0 * words),
            ),
            Self::FirstHit => (
                threads + first_hit::pairs(blocked) * big_binomial(words / 2.0),
                (k + 50.0) * (50.0 + 8.0 * words),
            ),
            Self::Cluster => (threads + big_binomial(words), 400.0 * words),
            Self::SweepMod(_) => {
                let lanes = height.min(diagonal::ROWS as f64);
                let diagonals = (height / lanes).ceil() * (width + lanes);
                (
                    diagonals * (10.0 + lanes / 8.0),
                    width * (10.0 + lanes * 3.0 / 8.0),
                )
            }
            Self::FirstHitMod(modulus) => {
                let (nanoseconds, bytes) = residue::cost(blocked, board.end(), modulus);
                (threads + nanoseconds, bytes + 50.0 * k)
            }
        };
        Cost { nanoseconds, bytes }
    }

    pub fn run(self, board: &Board, modulus: Option<u64>, progress: Progress) -> Natural {
        let (end, points) = (board.end(), || board.blocked_points());
        let count = match self {
            Self::Sweep => sweep::count(board, progress),
            Self::FirstHit => first_hit::exact(&points(), end, progress),
            Self::Cluster => cluster::count(&points(), end, progress),
            Self::SweepMod(modulus) => diagonal::count(board, modulus, progress).into(),
            Self::FirstHitMod(modulus) => residue::count(&points(), end, modulus, progress).into(),
        };
        match modulus {
            Some(modulus) => count % Natural::from(modulus),
            None => count,
        }
    }
}
