//! Which mistakes a set of tests would catch, and a small set that catches them all.

use std::collections::BTreeSet;
use std::iter::zip;

use itertools::Itertools;
use rayon::prelude::*;

use crate::diagnose::{Flaw, Mistake, Model, Proof, is_hopeless};
use crate::judge::{Case, Judge, Random};
use crate::mistakes;

/// One way for a program to be wrong.
struct Threat {
    mistake: &'static Mistake,
    fails: Box<dyn Fn(&Case) -> bool + Sync>,
}

/// Those that some legal input shows. The directed cases show whatever any input does.
fn threats(directed: &[Case], judge: Judge) -> Vec<Threat> {
    let mut threats = Vec::new();
    for mistake in mistakes::of(judge) {
        let mut add = |fails| threats.push(Threat { mistake, fails });
        for form in (mistake.forms)(judge) {
            match form.proof {
                // Any test of 32 bits catches 16, but one that catches only 16 is no test of overflow.
                Proof::Model(Flaw::Wrapping { bits: 16, .. }) => {}
                Proof::Model(flaw) => add(Box::new(move |case| !Model(&[flaw]).may_pass(case))),
                Proof::Cost(steps) => add(Box::new(move |case| is_hopeless(&steps(case)))),
                _ => {}
            }
        }
        mistake
            .caught_if
            .iter()
            .for_each(|fails| add(Box::new(fails)));
    }
    threats.retain(|threat| directed.iter().any(&threat.fails));
    threats
}

pub struct Coverage {
    pub mistake: &'static Mistake,
    /// The indexes of the tests that fail some form of it.
    pub caught_by: BTreeSet<usize>,
    /// Whether some form of it passes every test.
    pub has_gap: bool,
}

/// One entry for each mistake that the judge's rules can expose.
pub fn coverage(tests: &[Case], judge: Judge) -> Vec<Coverage> {
    let cover = |forms: &[Threat]| Coverage {
        mistake: forms[0].mistake,
        caught_by: tests
            .iter()
            .positions(|test| forms.iter().any(|form| (form.fails)(test)))
            .collect(),
        has_gap: forms.iter().any(|form| !tests.iter().any(&form.fails)),
    };
    let threats = threats(&judge.directed(), judge);
    let by_mistake = threats.chunk_by(|a, b| a.mistake == b.mistake);
    by_mistake.map(cover).collect()
}

/// Up to `count` different legal inputs, smallest first: one of the largest size, a greedy cover
/// of the threats, then others. They are fewer only if the judge has too few.
///
/// Seed 0 keeps to the directed cases while they last, so that no verdict depends on whether a
/// score was asked for.
pub fn choose_tests(count: usize, judge: Judge, seed: u64) -> Vec<Case> {
    let (mut random, mut pool) = (Random::new(judge, seed), judge.directed());
    let threats = threats(&pool, judge);
    let small = (0..1000).filter_map(|_| random.case(judge.top().min(20)));
    pool.extend(small.take(if seed == 0 { 0 } else { 300 }));
    let caught = |case: &Case| Vec::from_iter(threats.iter().map(|threat| (threat.fails)(case)));
    let caught: Vec<Vec<bool>> = pool.par_iter().map(caught).collect();
    // The fewer cases catch a threat, the more it is worth, until one is chosen that does.
    let rarity = |threat: usize| (1 << 30) / caught.iter().filter(|by| by[threat]).count().pow(2);
    let mut worths: Vec<usize> = (0..threats.len()).map(rarity).collect();

    // Few tests may have the answer 0, so those are kept for the threats that need it.
    let needs_zero =
        |threat: usize| zip(&pool, &caught).all(|(case, by)| case.answer == "0" || !by[threat]);
    let needs_zero: Vec<bool> = (0..threats.len()).map(needs_zero).collect();

    let mut tests: BTreeSet<Case> = BTreeSet::new();
    let is_largest =
        |case: &Case| case.end().x.min(case.end().y) == judge.square_top() && case.answer != "0";
    while tests.len() < count {
        let worth = |&index: &usize| {
            let (case, by) = (&pool[index], &caught[index]);
            let size = (tests.is_empty() && is_largest(case)).then_some(case.pieces.len());
            let counts = |&threat: &usize| by[threat] && (needs_zero[threat] || case.answer != "0");
            let counted = (0..threats.len()).filter(counts);
            (size, counted.map(|threat| worths[threat]).sum::<usize>())
        };
        let fair = (0..pool.len()).filter(|&index| is_fair(&pool[index], &tests, count));
        let Some(best) = fair.max_by_key(worth).filter(|best| worth(best).1 > 0) else {
            break;
        };
        zip(&mut worths, &caught[best]).for_each(|(worth, &by)| *worth *= usize::from(!by));
        tests.insert(pool[best].clone());
    }
    // A stride that is prime to the pool's size visits boards of every size.
    let spread = || (0..pool.len()).map(|index| pool[index * 1009 % pool.len()].clone());
    let drawn = (0..100 * count).filter_map(|_| random.case(judge.top()));
    let mut others = spread().filter(|_| seed == 0).chain(drawn).chain(spread());
    while tests.len() < count
        && let Some(case) = others.find(|case| case.answer != "0" && is_fair(case, &tests, count))
    {
        tests.insert(case);
    }
    // A tiny --max or --mod leaves too few different answers to be fair.
    for case in spread() {
        if tests.len() < count {
            tests.insert(case);
        }
    }
    tests.into_iter().collect()
}

/// Whether, with `case` among `count` tests, neither a constant nor the count of the open board
/// would pass more than a fifth of them.
fn is_fair(case: &Case, tests: &BTreeSet<Case>, count: usize) -> bool {
    let is_open = |case: &Case| case.judge.has_obstacles() && case.board.blocked().next().is_none();
    let alike = tests.iter().filter(|test| test.answer == case.answer);
    let open = tests.iter().filter(|test| is_open(test) && is_open(case));
    !tests.contains(case) && alike.count().max(open.count()) < (count / 5).max(1)
}
