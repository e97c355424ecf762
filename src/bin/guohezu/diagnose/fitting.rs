//! The proof by model: the simplest set of flaws that prints what the program printed.

use std::collections::HashSet;

use rayon::prelude::*;

use super::verify::{Proved, Strength};
use super::{Aspect, Evidence, Finding, Flaw, Mistake, Model, Proof, Trial};
use crate::judge::{Case, Judge, Random};

/// Real programs have two or three faults, and each one more multiplies the search.
const MOST_FLAWS: usize = 3;
/// Outputs with fewer different numbers than this are matched by too many models.
const FEWEST_NUMBERS: usize = 3;
/// How many boards a model must predict that it was not fitted to, and of how many they are picked.
const FRESH: (usize, usize) = (12, 300);

pub struct Form {
    pub flaw: Flaw,
    pub freedom: usize,
    pub finding: Finding,
}

/// Forms of different mistakes, which a program has together.
#[derive(Clone, Default)]
struct Together<'a> {
    forms: Vec<&'a Form>,
    flaws: Vec<Flaw>,
}

impl Together<'_> {
    fn model(&self) -> Model<'_> {
        Model(&self.flaws)
    }

    fn freedom(&self) -> usize {
        self.forms.iter().map(|form| form.freedom).sum()
    }

    fn mistakes(&self) -> Vec<&'static Mistake> {
        self.forms.iter().map(|form| form.finding.mistake).collect()
    }
}

/// A model must reproduce every output. Where another fault spoils some, it must reproduce every
/// one that the other cannot have touched.
pub fn prove(evidence: &Evidence, forms: &[Form]) -> Option<Proved> {
    let scopes: [fn(&Trial) -> bool; 3] = [
        |_| true,
        |trial| trial.strays().next().is_none() && trial.overflow().is_none(),
        Trial::is_small,
    ];
    scopes.into_iter().find_map(|is_within| {
        let trials: Vec<&Trial> = evidence
            .trials
            .iter()
            .filter(|trial| is_within(trial))
            .collect();
        let is_whole = trials.len() == evidence.trials.len();
        let fitting = predicting(evidence, fit(&trials, forms), is_whole);
        let least = fitting.iter().map(Together::freedom).min()?;
        let best: Vec<&Together> = fitting.iter().filter(|it| it.freedom() == least).collect();

        let model = best[0].model();
        let explains = |_, trial: &Trial| {
            trial.agrees(model) && (is_whole || model.predict(&trial.run.case).is_some())
        };
        let mut proved = Proved::new(evidence, Strength::Model, Aspect::Count, explains);
        for form in best.iter().flat_map(|it| &it.forms) {
            let mistake = form.finding.mistake;
            if proved.suspects.contains(&mistake)
                || proved.findings.iter().any(|it| it.mistake == mistake)
            {
            } else if best.iter().all(|it| it.mistakes().contains(&mistake)) {
                proved.findings.push(form.finding.clone());
            } else {
                proved.suspects.push(mistake);
            }
        }
        Some(Proved {
            freedom: least,
            ..proved
        })
    })
}

/// The simplest models that print every number of `trials`, of which some must be open failures.
fn fit<'a>(trials: &[&Trial], forms: &'a [Form]) -> Vec<Together<'a>> {
    let mut trials: Vec<&Trial> = trials
        .iter()
        .copied()
        .filter(|trial| trial.number().is_some())
        .collect();
    let numbers: HashSet<_> = trials.iter().map(|trial| trial.number()).collect();
    let is_testable = |trial: &&Trial| {
        trial.open.contains(&Aspect::Count) && Model(&[]).predict(&trial.run.case).is_some()
    };
    if numbers.len() < FEWEST_NUMBERS || !trials.iter().any(is_testable) {
        return Vec::new();
    }
    // Most models fail at the first wrong number, so those go first.
    trials.sort_by_key(|trial| trial.has_right_count());
    simplest(forms, |model| {
        trials.iter().all(|trial| trial.agrees(model))
    })
}

/// Those of `models` that predict new boards, on which they differ from the truth or each other.
fn predicting<'a>(
    evidence: &Evidence,
    mut models: Vec<Together<'a>>,
    is_whole: bool,
) -> Vec<Together<'a>> {
    let mut random = Random::new(evidence.judge, 0);
    let top = evidence.judge.top().min(if is_whole { 20 } else { 7 });
    let outputs = |case: &Case| {
        let rivals = models.iter().map(Together::model).chain([Model(&[])]);
        HashSet::<_>::from_iter(rivals.map(|model| model.predict(case))).len()
    };
    let drawn = (0..FRESH.1)
        .take_while(|_| !models.is_empty())
        .filter_map(|_| random.case(top));
    let mut cases: Vec<(usize, Case)> = drawn
        .map(|case| (outputs(&case), case))
        .filter(|it| it.0 > 1)
        .collect();
    cases.sort_by_key(|&(outputs, _)| std::cmp::Reverse(outputs));
    let cases: Vec<Case> = cases.into_iter().take(FRESH.0).map(|it| it.1).collect();
    let mut fresh = if is_whole {
        evidence.probe(&cases)
    } else {
        evidence.probe_checked(cases)
    };
    fresh.retain(|trial| trial.number().is_some() && trial.strays().next().is_none());
    models.retain(|it| fresh.iter().all(|trial| trial.agrees(it.model())));
    models
}

/// Every set of up to `MOST_FLAWS` that `fits`, as far as a larger set could be simpler.
fn simplest<'a>(forms: &'a [Form], fits: impl Fn(Model) -> bool + Sync) -> Vec<Together<'a>> {
    let (mut sets, mut fitting) = (vec![(0, Together::default())], Vec::<Together>::new());
    for size in 1..=MOST_FLAWS {
        if fitting.iter().any(|it| it.freedom() < size) {
            break;
        }
        let grow = |(from, set): &(usize, Together<'a>)| {
            // Two rare forms together would fit nearly anything.
            let may_join = |new: &Form| {
                let clashes = |old: &&Form| {
                    old.finding.mistake == new.finding.mistake || old.freedom.min(new.freedom) > 1
                };
                !set.forms.iter().any(clashes)
            };
            let joined = (*from..forms.len())
                .filter(|&index| may_join(&forms[index]))
                .map(|index| {
                    let flaws = [&set.flaws[..], &[forms[index].flaw]].concat();
                    (
                        index + 1,
                        Together {
                            forms: [&set.forms[..], &[&forms[index]]].concat(),
                            flaws,
                        },
                    )
                });
            Vec::from_iter(joined.filter(|(_, set)| size < MOST_FLAWS || fits(set.model())))
        };
        sets = sets.par_iter().flat_map_iter(grow).collect();
        let new: Vec<_>;
        (new, sets) = sets.into_par_iter().partition(|(_, set)| fits(set.model()));
        fitting.extend(new.into_iter().map(|(_, set)| set));
    }
    fitting
}

fn forms_of(mistakes: &[&'static Mistake], judge: Judge) -> Vec<Form> {
    let of_one = |&mistake: &&'static Mistake| {
        (mistake.forms)(judge)
            .into_iter()
            .filter_map(move |form| match form.proof {
                Proof::Model(flaw) => Some(Form {
                    flaw,
                    freedom: form.freedom,
                    finding: mistake.into(),
                }),
                _ => None,
            })
    };
    mistakes.iter().flat_map(of_one).collect()
}

/// The mistakes of the simplest model that prints every number, if there is just one such set.
pub fn modelled(trials: &[Trial], mistakes: &[&'static Mistake]) -> Vec<&'static Mistake> {
    let forms = forms_of(mistakes, trials[0].run.case.judge);
    let fitting = fit(&Vec::from_iter(trials), &forms);
    let least = fitting.iter().map(Together::freedom).min();
    let mut best = fitting
        .iter()
        .filter(|it| Some(it.freedom()) == least)
        .map(Together::mistakes);
    let first = best.next().unwrap_or_default();
    if best.all(|other| other == first) {
        first
    } else {
        Vec::new()
    }
}

/// The smallest sets of mistakes that would print `got`, which is wrong.
pub fn candidates(
    case: &Case,
    got: &str,
    mistakes: &[&'static Mistake],
) -> Vec<Vec<&'static Mistake>> {
    let (forms, mut sets) = (forms_of(mistakes, case.judge), Vec::new());
    let fitting = simplest(&forms, |model| model.may_print(case, got));
    for set in fitting
        .iter()
        .filter(|it| it.forms.len() == fitting[0].forms.len())
    {
        if !sets.contains(&set.mistakes()) {
            sets.push(set.mistakes());
        }
    }
    sets
}
