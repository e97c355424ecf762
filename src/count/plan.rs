//! The one place that estimates what each method costs and picks the cheapest.
//! The constants are rough nanoseconds on two cores of a current machine.

use std::borrow::Cow;
use std::f64::consts::LOG10_2;

use malachite_nz::natural::Natural;

use super::cost::Cost;
use super::pairs::Pairs;
use super::{cluster, diagonal, first_hit, residue, sweep};
use crate::arith::{Progress, binomial};
use crate::{Board, Error, Point, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Sweep(Turn),
    FirstHit,
    Cluster,
    /// Under this modulus.
    SweepMod(u64, Turn),
    FirstHitMod(u64),
}

/// A sweep may run on the transposed board, whose rows are shorter or fewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    AsGiven,
    Transposed,
}

pub fn choose(board: &Board, modulus: Option<u64>) -> Result<(Cost, Method), Error> {
    let digits = (binomial::bits(board.end().x, board.end().y) * LOG10_2) as u64 + 1;
    let (mut sweeps, mut others) = (Vec::new(), Vec::new());
    let turns = &[Turn::AsGiven, Turn::Transposed][..=usize::from(board.is_list())];
    // The exact methods also serve a modulus, so whatever they count can be reduced.
    if digits <= limits::DIGITS {
        sweeps.extend(turns.iter().map(|&turn| Method::Sweep(turn)));
        others.extend((board.blocked_len() > 0).then_some(Method::FirstHit));
        if board.blocked_len() <= cluster::SIDE.pow(2) && cluster::fits(&board.blocked_points()) {
            others.push(Method::Cluster);
        }
    }
    if let Some(modulus) = modulus {
        sweeps.extend(turns.iter().map(|&turn| Method::SweepMod(modulus, turn)));
        others.push(Method::FirstHitMod(modulus));
    }
    let best = |methods: &[Method], pairs: &Pairs| {
        Cost::best(
            methods
                .iter()
                .map(|&method| (method.cost(board, pairs), method)),
        )
    };
    let guess = Pairs::guess(board);
    let swept = best(&sweeps, &guess).ok_or(Error::TooManyDigits { digits })?;
    // A closer look is worth its time only if first hit has a chance.
    if swept.0.load() <= 1.0 && swept.0.nanoseconds <= first_hit_overhead(guess.blocked) {
        return Ok(swept);
    }
    let pairs = if board.blocked_len() <= limits::LISTED_CELLS {
        Pairs::of(&board.blocked_points(), board.end())
    } else {
        guess
    };
    match Cost::best([swept].into_iter().chain(best(&others, &pairs))).unwrap_or(swept) {
        (cost, method) if cost.load() <= 1.0 => Ok((cost, method)),
        (cost, _) => Err(Error::TooMuchWork {
            minutes: (cost.nanoseconds / 60e9) as u64 + 1,
            gigabytes: (cost.bytes / 1e9) as u64 + 1,
        }),
    }
}

/// Starting the threads, and looking through every batch for each point.
fn first_hit_overhead(k: f64) -> f64 {
    200e3 + k * (500.0 + 20.0 * k / first_hit::BATCH as f64)
}

impl Method {
    fn cost(self, board: &Board, pairs: &Pairs) -> Cost {
        let (end, k) = (board.end(), pairs.blocked);
        let (height, width, turning) = match self {
            Self::Sweep(Turn::Transposed) | Self::SweepMod(_, Turn::Transposed) => {
                (board.width() as f64, board.height() as f64, 100.0 * k)
            }
            _ => (board.height() as f64, board.width() as f64, 0.0),
        };
        let words_of = |steps: Point| binomial::bits(steps.x, steps.y) / 64.0 + 1.0;
        let words = words_of(end);
        let big_binomial = |words: f64| 200.0 + 2.0 * words * (words + 2.0).log2().powi(2);
        let (nanoseconds, bytes) = match self {
            Self::Sweep(_) => (
                turning + height * width * (3.0 + words / 2.0),
                width * (32.0 + 8.0 * words),
            ),
            Self::FirstHit => (
                // Each binomial is then multiplied by a weight, which may be far longer.
                first_hit_overhead(k)
                    + pairs.total(|steps| big_binomial(words_of(steps)) + words / 2.0),
                (k + 50.0) * (50.0 + 8.0 * words),
            ),
            Self::Cluster => (
                first_hit_overhead(0.0) + 2.0 * big_binomial(words),
                400.0 * words,
            ),
            Self::SweepMod(..) => {
                let lanes = height.min(diagonal::ROWS as f64);
                let diagonals = (height / lanes).ceil() * (width + lanes);
                (
                    turning + diagonals * (10.0 + lanes / 8.0),
                    width * (10.0 + lanes * 3.0 / 8.0),
                )
            }
            Self::FirstHitMod(modulus) => {
                let Cost { nanoseconds, bytes } = residue::cost(end, pairs, modulus);
                (first_hit_overhead(k) + nanoseconds, bytes + 50.0 * k)
            }
        };
        Cost { nanoseconds, bytes }
    }

    pub fn run(self, board: &Board, modulus: Option<u64>, progress: Progress) -> Natural {
        let (end, points) = (board.end(), || board.blocked_points());
        let turned = |turn| match turn {
            Turn::AsGiven => Cow::Borrowed(board),
            Turn::Transposed => Cow::Owned(board.transposed()),
        };
        let count = match self {
            Self::Sweep(turn) => sweep::count(&turned(turn), progress),
            Self::FirstHit => first_hit::exact(&points(), end, progress),
            Self::Cluster => cluster::count(&points(), end, progress),
            Self::SweepMod(modulus, turn) => {
                diagonal::count(&turned(turn), modulus, progress).into()
            }
            Self::FirstHitMod(modulus) => residue::count(&points(), end, modulus, progress).into(),
        };
        match modulus {
            Some(modulus) => count % Natural::from(modulus),
            None => count,
        }
    }
}
