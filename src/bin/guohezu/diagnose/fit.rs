//! The fewest flaws that make a model print what the program printed.

use std::collections::BTreeSet;

use malachite_base::num::arithmetic::traits::Gcd;
use rayon::prelude::*;

use super::Mistake;
use super::flaw::Flaw;
use super::form::Answer;
use super::memory::SMALLEST_ARRAY;
use super::model::Model;
use crate::judge::{Case, Judge};

pub const MOST_FLAWS: usize = 3;

/// Every way to make `size` different mistakes together.
pub fn models(flaws: &[Flaw], size: usize, judge: Judge) -> Vec<Vec<Flaw>> {
    let mistakes: Vec<Mistake> = flaws
        .iter()
        .map(|flaw| flaw.finding(judge).mistake)
        .collect();
    let mut models: Vec<(Vec<Flaw>, Option<Mistake>)> = vec![(Vec::new(), None)];
    for _ in 0..size {
        let mut grown = Vec::new();
        for (model, last) in &models {
            let has_rare = model.iter().any(|flaw| flaw.is_rare());
            for (&flaw, &mistake) in flaws.iter().zip(&mistakes) {
                if Some(mistake) > *last && !(has_rare && flaw.is_rare()) {
                    grown.push(([&model[..], &[flaw]].concat(), Some(mistake)));
                }
            }
        }
        models = grown;
    }
    models.into_iter().map(|(model, _)| model).collect()
}

/// The models of the smallest size that pass `fits`.
fn fewest(flaws: &[Flaw], judge: Judge, fits: impl Fn(Model) -> bool + Sync) -> Vec<Vec<Flaw>> {
    let of_size = |size| -> Vec<_> {
        models(flaws, size, judge)
            .into_par_iter()
            .filter(|model| fits(Model(model)))
            .collect()
    };
    (0..=MOST_FLAWS)
        .map(of_size)
        .find(|fitting| !fitting.is_empty())
        .unwrap_or_default()
}

pub fn mistakes(model: &[Flaw], judge: Judge) -> Vec<Mistake> {
    model
        .iter()
        .map(|flaw| flaw.finding(judge).mistake)
        .collect()
}

/// Whether all these models have the same mistakes.
pub fn is_one_diagnosis(models: &[Vec<Flaw>], judge: Judge) -> bool {
    models
        .windows(2)
        .all(|pair| mistakes(&pair[0], judge) == mistakes(&pair[1], judge))
}

/// The smallest sets of mistakes that would print `got`, which is wrong.
pub fn candidates(case: &Case, got: &str) -> BTreeSet<Vec<Mistake>> {
    let fitting = fewest(&Flaw::all(case.judge), case.judge, |model| {
        model.may_print(case, got)
    });
    let floats = got
        .contains(['.', 'e', 'E'])
        .then_some(Mistake::FloatRounding);
    let named = |model: &Vec<Flaw>| {
        mistakes(model, case.judge)
            .into_iter()
            .chain(floats)
            .collect()
    };
    fitting.iter().map(named).collect()
}

pub fn agrees(model: Model, answer: &Answer) -> bool {
    model.may_print(&answer.run.case, answer.said)
}

/// The smallest models that print every answer.
pub fn exact(answers: &[Answer], judge: Judge) -> Vec<Vec<Flaw>> {
    // Most models fail at the first wrong answer, so those go first.
    let (right, wrong): (Vec<&Answer>, Vec<&Answer>) = answers
        .iter()
        .partition(|answer| agrees(Model(&[]), answer));
    let modelled = wrong
        .iter()
        .filter(|answer| Model(&[]).predict(&answer.run.case).is_some());
    if modelled.count() < wrong.len().min(2) {
        return Vec::new();
    }
    let mut flaws = Flaw::all(judge);
    flaws.extend(own_modulus(&wrong).filter(|flaw| !flaws.contains(flaw)));
    fewest(&flaws, judge, |model| {
        wrong
            .iter()
            .chain(&right)
            .all(|answer| agrees(model, answer))
    })
}

/// A modulus divides the difference between each true count and what was printed.
fn own_modulus(wrong: &[&Answer]) -> Option<Flaw> {
    let difference = |answer: &&Answer| {
        let case = &answer.run.case;
        Model(&[]).predict(case)?;
        case.board
            .count()
            .ok()?
            .to_u128()?
            .checked_sub(answer.said.parse().ok()?)
    };
    let differences: Vec<u128> = wrong.iter().filter_map(difference).collect();
    // Another mistake may spoil some of them, but then a pair shares no factor above the answers.
    let largest: u128 = wrong
        .iter()
        .filter_map(|answer| answer.said.parse().ok())
        .max()?;
    let shared = differences.windows(2).map(|pair| pair[0].gcd(pair[1]));
    let divisor = shared
        .filter(|&divisor| divisor > largest)
        .fold(0, u128::gcd);
    // A power of two is a narrow type instead.
    let modulus = u64::try_from(divisor)
        .ok()
        .filter(|m| *m > 2 && !m.is_power_of_two());
    modulus.map(Flaw::Modulus)
}

/// The flaws that show through some other fault, one at a time. A flaw counts only if it
/// predicts nearly every answer that it would change. `is_suspect` tells the answers that the
/// other fault may have spoilt.
pub fn partial(
    answers: &[Answer],
    judge: Judge,
    is_suspect: impl Fn(&Answer) -> bool + Sync,
) -> Vec<Flaw> {
    let flaws = Flaw::all(judge);
    // A fault that needs large numbers leaves the small boards to show the rest exactly.
    let is_small = |answer: &&Answer| answer.run.case.largest() < SMALLEST_ARRAY;
    let small: Vec<Answer> = answers.iter().filter(is_small).copied().collect();
    let fitting = if small.len() >= 50 {
        exact(&small, judge)
    } else {
        Vec::new()
    };
    let mut model = fitting
        .first()
        .filter(|_| is_one_diagnosis(&fitting, judge))
        .cloned()
        .unwrap_or_default();
    let is_sure = !model.is_empty();
    while model.len() < MOST_FLAWS {
        let before: Vec<_> = answers
            .iter()
            .map(|answer| Model(&model).predict(&answer.run.case))
            .collect();
        let support = |&flaw: &Flaw| {
            let grown = [&model[..], &[flaw]].concat();
            let changed = answers.iter().zip(&before).filter(|(answer, before)| {
                Model(&grown)
                    .predict(&answer.run.case)
                    .is_some_and(|after| Some(after) != **before)
            });
            let (hits, misses): (Vec<&Answer>, Vec<&Answer>) = changed
                .map(|(answer, _)| answer)
                .partition(|answer| agrees(Model(&grown), answer));
            let telling = hits.iter().filter(|answer| answer.said != "0").count();
            let unexcused = misses.iter().filter(|answer| !is_suspect(answer)).count();
            (telling >= 5 && unexcused * 20 <= hits.len() && misses.len() * 2 <= hits.len())
                .then_some((hits.len(), flaw))
        };
        let is_new = |flaw: &&Flaw| !mistakes(&model, judge).contains(&flaw.finding(judge).mistake);
        let supported: Vec<_> = flaws
            .par_iter()
            .filter(is_new)
            .filter_map(support)
            .collect();
        match supported.into_iter().max_by_key(|&(hits, _)| hits) {
            Some((_, flaw)) => model.push(flaw),
            None => break,
        }
    }
    // A program that is wrong nearly everywhere matches some flaw by chance. If every answer is
    // suspect, none is excused.
    let excuses = !answers.iter().all(&is_suspect);
    let telling = answers
        .iter()
        .filter(|answer| answer.run.case.answer != "0" && !(excuses && is_suspect(answer)));
    let (hits, misses): (Vec<&Answer>, Vec<&Answer>) =
        telling.partition(|answer| agrees(Model(&model), answer));
    if !is_sure && hits.len() < misses.len() {
        Vec::new()
    } else {
        model
    }
}
