//! The key cases: a third of the directed ones, for programs that are slow to start. Between
//! them they put each of the horse's points on and beyond each rim, wherever that can matter.

use std::collections::HashSet;

use crate::diagnose::{CONTROLLED, Flaw, Marks, Model};
use crate::judge::Case;

#[derive(PartialEq, Eq, Hash)]
enum Trait {
    /// A point that blocks paths, and where it lies along an axis.
    Blocks {
        point: usize,
        axis: usize,
        place: Place,
    },
    /// A point that blocks paths, beyond the length of the other side.
    PastOtherSide {
        point: usize,
        axis: usize,
    },
    /// Where the horse stands, which decides the indexes that leave the board.
    Horse([Place; 2]),
    Tiny([i64; 2]),
    Side {
        axis: usize,
        length: i64,
    },
    /// The horse's place on the largest boards, which are slow if much of the table is 0.
    Largest([i64; 2]),
}

/// The distance from the first line and from the last, as far as a jump can reach.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    FromFirst(i64),
    Inside,
    FromLast(i64),
}

fn place(at: i64, last: i64, reach: i64) -> Place {
    match (at, last - at) {
        (_, ..0) => Place::FromLast(-1),
        (first, _) if first <= reach => Place::FromFirst(first),
        (_, left) if left <= reach => Place::FromLast(left),
        _ => Place::Inside,
    }
}

fn traits(case: &Case) -> HashSet<Trait> {
    let end = [case.end().x, case.end().y].map(u64::cast_signed);
    let horse = [case.pieces[0].x, case.pieces[0].y].map(u64::cast_signed);
    let mut traits = HashSet::from([Trait::Horse(
        [0, 1].map(|axis| place(horse[axis], end[axis], 2)),
    )]);
    traits.extend((end[0].min(end[1]) == 1).then_some(Trait::Tiny(end)));
    traits.extend(
        (end[0].min(end[1]) + 2 >= case.judge.top() as i64).then_some(Trait::Largest(horse)),
    );
    let count = Model(&[]).predict(case);
    for axis in [0, 1] {
        traits.extend((case.answer != "0").then_some(Trait::Side {
            axis,
            length: end[axis],
        }));
    }
    for (point, &(dx, dy)) in CONTROLLED.iter().enumerate() {
        if Model(&[Flaw::Jumps(Marks::of(
            &[&CONTROLLED[..point], &CONTROLLED[point + 1..]].concat(),
        ))])
        .predict(case)
            != count
        {
            for (axis, at) in [horse[0] + dx, horse[1] + dy].into_iter().enumerate() {
                traits.insert(Trait::Blocks {
                    point,
                    axis,
                    place: place(at, end[axis], 1),
                });
                traits.extend((at > end[1 - axis]).then_some(Trait::PastOtherSide { point, axis }));
            }
        }
    }
    traits
}

/// Cases that have every trait that any of `directed` has, smallest first.
pub fn key_cases(directed: &[Case]) -> Vec<Case> {
    if !directed.iter().all(|case| case.judge.has_horse()) {
        return directed.to_vec();
    }
    let all: Vec<HashSet<Trait>> = directed.iter().map(traits).collect();
    let (mut seen, mut chosen) = (HashSet::new(), Vec::new());
    let news = |index: usize, seen: &HashSet<&Trait>| {
        all[index].iter().filter(|t| !seen.contains(t)).count()
    };
    while let Some(best) = (0..all.len())
        .max_by_key(|&index| news(index, &seen))
        .filter(|&best| news(best, &seen) > 0)
    {
        seen.extend(&all[best]);
        chosen.push(directed[best].clone());
    }
    chosen.sort();
    chosen
}
