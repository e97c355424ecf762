//! The fewest flaws that make a model print what the program printed.

use std::collections::BTreeSet;

use guohezu::Point;
use malachite_base::num::arithmetic::traits::Gcd;
use rayon::prelude::*;

use super::flaw::{CONTROLLED, Flaw, OWN_POINT};
use super::form::Answer;
use super::memory::SMALLEST_ARRAY;
use super::model::Model;
use super::{Finding, Mistake, Particulars};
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

/// A model, and what else is needed if each answer is the count with some controlled points
/// left free: the same points each time, or by a wrong guard different ones.
pub fn with_free_points(answers: &[Answer], judge: Judge) -> Option<Vec<Finding>> {
    let is_base = |flaw: &Flaw| {
        matches!(
            flaw,
            Flaw::Edge(_)
                | Flaw::MarkerPrinted
                | Flaw::StartCounted
                | Flaw::Swapped
                | Flaw::Wrapping { bits: 32, .. }
        )
    };
    let bases: Vec<Flaw> = Flaw::all(judge).into_iter().filter(is_base).collect();
    let mut subsets: Vec<u16> = (0..2 * OWN_POINT).collect();
    subsets.sort_by_key(|points| points.count_ones());
    let frees = |base: &[Flaw], points, answer: &Answer| {
        agrees(Model(&[base, &[Flaw::Unmarked(points)]].concat()), answer)
    };
    let freed = |base: &[Flaw], answer: &Answer| {
        subsets
            .iter()
            .copied()
            .find(|&points| frees(base, points, answer))
    };

    let mut bases = (0..MOST_FLAWS).flat_map(|size| models(&bases, size, judge));
    let base = bases.find(|base| {
        judge.has_horse() && answers.iter().all(|answer| freed(base, answer).is_some())
    })?;
    let mut findings: Vec<Finding> = base.iter().map(|flaw| flaw.finding(judge)).collect();
    let always = subsets
        .iter()
        .find(|&&points| answers.iter().all(|answer| frees(&base, points, answer)));
    if let Some(points) = always {
        let parts = [points & !OWN_POINT, points & OWN_POINT]
            .into_iter()
            .filter(|&part| part != 0);
        findings.extend(parts.map(|part| Flaw::Unmarked(part).finding(judge)));
    } else {
        findings.push(wrong_guard(answers, &base)?);
    }
    Some(findings)
}

/// Names the points that are left free on the first board that shows any.
pub fn wrong_guard(answers: &[Answer], base: &[Flaw]) -> Option<Finding> {
    let answer = answers.iter().find(|answer| !agrees(Model(base), answer))?;
    let fits = |&points: &u16| agrees(Model(&[base, &[Flaw::Unmarked(points)]].concat()), answer);
    let points = (1..2 * OWN_POINT)
        .filter(fits)
        .min_by_key(|points| points.count_ones())?;
    let (case, horse) = (&answer.run.case, answer.run.case.pieces[0]);
    let point = |bit: usize| {
        let (dx, dy) = CONTROLLED[bit];
        Some(Point::new(
            horse.x.checked_add_signed(dx)?,
            horse.y.checked_add_signed(dy)?,
        ))
    };
    let points = (0..9)
        .filter(|bit| points >> bit & 1 == 1)
        .filter_map(point)
        .collect();
    Some(Mistake::WrongGuard.with(Particulars::LeftFree {
        input: case.text.trim().into(),
        points,
    }))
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
    // A program that is wrong nearly everywhere matches some flaw by chance.
    let telling = answers
        .iter()
        .filter(|answer| answer.run.case.answer != "0" && !is_suspect(answer));
    let (hits, misses): (Vec<&Answer>, Vec<&Answer>) =
        telling.partition(|answer| agrees(Model(&model), answer));
    if !is_sure && hits.len() < misses.len() {
        Vec::new()
    } else {
        model
    }
}
