//! Which mistakes a set of tests would catch, and a small set that catches them all.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::case::TOP;
use super::infer::TOO_MANY_PATHS;
use super::model::{Flaw, predict};
use super::{Case, Judge, Mistake, directed};

/// One way for a program to be wrong.
#[derive(Clone, Copy)]
enum Threat {
    Flaw(Flaw),
    /// An array that is one short along n (0) or m (1).
    ShortArray(usize),
    Recursion,
}

impl Threat {
    /// Those that some legal input shows. The directed cases show whatever any input does.
    fn all(judge: Judge) -> Vec<Self> {
        let legal: Vec<Case> = directed()
            .into_iter()
            .filter(|&case| judge.allows(case))
            .collect();
        let others = [Self::ShortArray(0), Self::ShortArray(1), Self::Recursion];
        let threats = Flaw::all().into_iter().map(Self::Flaw).chain(others);
        threats
            .filter(|threat| legal.iter().any(|&case| threat.fails(case)))
            .collect()
    }

    fn fails(self, case: Case) -> bool {
        let expected = predict(&[], case);
        match self {
            Self::Flaw(flaw) => predict(&[flaw], case) != expected,
            Self::ShortArray(axis) => case.0[axis] == TOP && expected > 0,
            Self::Recursion => expected >= TOO_MANY_PATHS,
        }
    }

    fn mistake(self) -> Mistake {
        match self {
            Self::Flaw(flaw) => flaw.mistake(),
            Self::ShortArray(_) => Mistake::ArrayTooSmall,
            Self::Recursion => Mistake::TooSlow,
        }
    }
}

pub struct Coverage {
    pub mistake: Mistake,
    /// The indexes of the tests that fail some form of it.
    pub caught_by: Vec<usize>,
    /// Whether every form of it fails some test.
    pub is_complete: bool,
}

/// One entry for each mistake that the judge's rules can expose.
pub fn coverage(tests: &[Case], judge: Judge) -> Vec<Coverage> {
    let cover = |forms: &[Threat]| Coverage {
        mistake: forms[0].mistake(),
        caught_by: (0..tests.len())
            .filter(|&i| forms.iter().any(|form| form.fails(tests[i])))
            .collect(),
        is_complete: forms
            .iter()
            .all(|form| tests.iter().any(|&case| form.fails(case))),
    };
    Threat::all(judge)
        .chunk_by(|a, b| a.mistake() == b.mistake())
        .map(cover)
        .collect()
}

/// `count` different legal inputs, smallest first: a greedy cover of the threats, then random ones.
pub fn choose_tests(count: usize, judge: Judge, seed: u64) -> Vec<Case> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut draw = || (random.next_u64() % u64::from(TOP + 1)) as u8;
    let mut drawn = std::iter::repeat_with(|| Case([draw(), draw(), draw(), draw()]))
        .filter(|&case| judge.allows(case))
        // A horse that blocks nothing makes a dull test.
        .filter(|&case| predict(&[], case) != case.open_paths());
    let legal = directed().into_iter().filter(|&case| judge.allows(case));
    let pool: Vec<Case> = legal.chain(drawn.by_ref().take(300)).collect();

    let (mut tests, mut threats) = (BTreeSet::new(), Threat::all(judge));
    while tests.len() < count {
        let caught = |case: &Case| threats.iter().filter(|threat| threat.fails(*case)).count();
        let best = pool
            .iter()
            .copied()
            .filter(|_| !threats.is_empty())
            .max_by_key(caught);
        let case = best.or_else(|| drawn.next()).expect("the draws never end");
        threats.retain(|threat| !threat.fails(case));
        tests.insert(case);
    }
    tests.into_iter().collect()
}
