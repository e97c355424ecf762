//! Which mistakes a set of tests would catch, and a small set that catches them all.

use std::collections::BTreeSet;

use crate::diagnose::{Flaw, Mistake, Model, Proof, is_hopeless};
use crate::judge::{Case, Judge, Random};
use crate::mistakes;

/// One way for a program to be wrong.
struct Threat {
    mistake: &'static Mistake,
    fails: Box<dyn Fn(&Case) -> bool>,
}

/// Those that some legal input shows. The directed cases show whatever any input does.
fn threats(directed: &[Case], judge: Judge) -> Vec<Threat> {
    let mut threats = Vec::new();
    for &mistake in mistakes::ALL {
        let mut add = |fails| threats.push(Threat { mistake, fails });
        // Any test of 32 bits catches 16, but one that catches only 16 is no test of overflow.
        let is_moot =
            |proof: &Proof| matches!(proof, Proof::Model(Flaw::Wrapping { bits: 16, .. }));
        for form in (mistake.forms)(judge)
            .into_iter()
            .filter(|form| !is_moot(&form.proof))
        {
            match form.proof {
                Proof::Model(flaw) => {
                    add(Box::new(move |case: &Case| !Model(&[flaw]).may_pass(case)))
                }
                Proof::Cost(steps) => add(Box::new(move |case: &Case| is_hopeless(&steps(case)))),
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
        caught_by: (0..tests.len())
            .filter(|&i| forms.iter().any(|form| (form.fails)(&tests[i])))
            .collect(),
        has_gap: forms.iter().any(|form| !tests.iter().any(&form.fails)),
    };
    let threats = threats(&judge.directed(), judge);
    threats
        .chunk_by(|a, b| a.mistake == b.mistake)
        .map(cover)
        .collect()
}

/// Up to `count` different legal inputs, smallest first: one of the largest size, a greedy cover
/// of the threats, then random ones. They are fewer only if the judge has too few.
pub fn choose_tests(count: usize, judge: Judge, seed: u64) -> Vec<Case> {
    let (mut random, mut pool) = (Random::new(judge, seed), judge.directed());
    let threats = threats(&pool, judge);
    // Pieces that block nothing make a dull test.
    let mut draw = |top| {
        random
            .case(top)
            .filter(|case| case.answer != case.open_paths.to_string())
    };
    pool.extend(
        (0..1000)
            .filter_map(|_| draw(judge.top().min(20)))
            .take(300),
    );
    let caught = |case: &Case| {
        (0..threats.len())
            .filter(|&i| (threats[i].fails)(case))
            .collect()
    };
    let mut pool: Vec<(BTreeSet<usize>, Case)> =
        pool.into_iter().map(|case| (caught(&case), case)).collect();

    let is_largest =
        |case: &Case| case.end().x.min(case.end().y) == judge.top() && case.answer != "0";
    let mut tests = BTreeSet::new();
    while tests.len() < count {
        let worth = |(caught, case): &&(BTreeSet<usize>, Case)| {
            let size = (tests.is_empty() && is_largest(case)).then_some(case.pieces.len());
            (size, caught.len())
        };
        let Some((caught, case)) = pool
            .iter()
            .max_by_key(worth)
            .filter(|(caught, _)| !caught.is_empty())
            .cloned()
        else {
            break;
        };
        pool.iter_mut()
            .for_each(|(others, _)| *others = &*others - &caught);
        tests.insert(case);
    }
    let further = (0..100 * count).filter_map(|_| draw(judge.top()));
    for case in further.chain(pool.into_iter().map(|(_, case)| case)) {
        if tests.len() == count {
            break;
        }
        tests.insert(case);
    }
    tests.into_iter().collect()
}
