//! The one place where a proof is tested.

use std::iter::{chain, zip};

use itertools::Itertools;

use super::explanation::{Explanation, Strength};
use super::fitting::{self, Form};
use super::{Aspect, Cure, Evidence, Finding, Mistake, Proof, Sighting, Steps, Trial};
use crate::judge::Case;
use crate::run::{Build, End};

/// Fewer runs than this may pass by luck, and so may any whose count has one digit.
const FEWEST_CURED: usize = 3;
/// So may one in this many.
const LUCKY_ONE_IN: usize = 8;
/// A cure that mends none of this many failures is not tried on the rest.
const FIRST_TRIED: usize = 12;
/// A trace tells failing runs from the rest only if this many are without it.
const FEWEST_CLEAR: usize = 20;
/// No machine needs a time limit for fewer steps than this.
const FEW_STEPS: u64 = 100_000;
/// No machine takes this many within one.
const TOO_MANY_STEPS: u64 = 10_000_000_000;

/// The hypotheses of `mistakes` that hold, and that explain something.
pub fn all(evidence: &Evidence, mistakes: &[&'static Mistake]) -> Vec<Explanation> {
    let (mut proved, mut forms) = (Vec::new(), Vec::new());
    for &mistake in mistakes {
        for hypothesis in chain((mistake.forms)(evidence.judge), (mistake.propose)(evidence)) {
            let (mut finding, freedom) = (Finding::from(mistake), hypothesis.freedom);
            (finding.detail, finding.advice) = (hypothesis.detail, hypothesis.advice);
            let outcome = match hypothesis.proof {
                Proof::Model(flaw) => {
                    forms.push(Form {
                        flaw,
                        freedom,
                        finding,
                    });
                    continue;
                }
                Proof::Cost(steps) => cost(evidence, steps, finding),
                Proof::Cure(change) => cure(evidence, &change, finding),
                Proof::Trace(aspect, seen) => trace(evidence, aspect, &seen, finding),
            };
            proved.extend(outcome.map(|proved| Explanation { freedom, ..proved }));
        }
    }
    proved.extend(fitting::prove(evidence, &forms));
    proved.retain(|explanation| !explanation.explains.is_empty());
    proved
}

/// Whether a program that takes these steps cannot be in time.
pub fn is_hopeless(steps: &Steps) -> bool {
    *steps.start() >= TOO_MANY_STEPS
}

/// It must also predict the open board, which has a great many paths and hardly a zero.
fn cost(evidence: &Evidence, steps: fn(&Case) -> Steps, finding: Finding) -> Option<Explanation> {
    // A queue that holds every path fills the memory first.
    let predicts = |Trial { run, .. }: &Trial| match run.ran_out() {
        true => *steps(&run.case).end() >= FEW_STEPS,
        false => run.end != End::Exited || !is_hopeless(&steps(&run.case)),
    };
    let is_late = |_, trial: &Trial| trial.run.ran_out();
    let proved = Explanation::new(evidence, Strength::Model, Aspect::Count, is_late);
    let holds = chain(&evidence.trials, &evidence.open_board).all(predicts);
    holds.then(|| proved.of(finding))
}

/// It must mend some runs, and spoil none that was right by more than luck.
fn cure(evidence: &Evidence, cure: &Cure, finding: Finding) -> Option<Explanation> {
    let (build, retype): (Build, &dyn Fn(&Case) -> Case) = match cure {
        Cure::Build(build) => (*build, &Case::clone),
        Cure::Input(retype) => (Build::Judged, retype),
    };
    let before = &evidence.trials;
    // A time-out is waited for only once.
    let in_time = before.iter().take_while(|trial| !trial.run.ran_out());
    let changed = Vec::from_iter(in_time.map(|trial| retype(&trial.run.case)));
    let may_mend = |(trial, case): (&Trial, &Case)| {
        let is_changed = build != Build::Judged || case.text != trial.run.case.text;
        is_changed && trial.is_telling() && trial.open.contains(&Aspect::Count)
    };
    let tried = zip(before, &changed).positions(may_mend).collect_vec();
    let first = tried
        .iter()
        .take(FIRST_TRIED)
        .map(|&index| changed[index].clone());
    let run = |cases: &[Case]| Trial::all(evidence.lab.run(build, cases), &[]);
    if !run(&first.collect_vec()).iter().any(Trial::has_right_count) {
        return None;
    }
    let after = run(&changed);
    let is_right = |index: usize| after.get(index).is_some_and(Trial::has_right_count);
    let is_spoilt = |(before, after): (&Trial, &Trial)| {
        before.is_telling() && before.has_right_count() && !after.has_right_count()
    };
    let cured = tried.iter().filter(|&&index| is_right(index)).count();
    let unguessed = tried
        .iter()
        .filter(|&&index| is_right(index) && changed[index].answer.len() > 1);
    let is_luck = unguessed.count() < FEWEST_CURED || cured < tried.len() / LUCKY_ONE_IN;
    if is_luck || zip(before, &after).any(is_spoilt) {
        return None;
    }
    let mut proved = Explanation::new(evidence, Strength::Cure, Aspect::Count, |i, _| is_right(i));
    let runs = after.into_iter().map(|trial| trial.run);
    proved.cured = Some(runs.sorted_by(|a, b| a.case.cmp(&b.case)).collect());
    let line = evidence
        .lab
        .crash_line(before[proved.explains[0].0].fullest_run());
    Some(proved.of(Finding { line, ..finding }))
}

/// Many right programs index a little out of range and get away with it. So what was seen is blamed only if a
/// run shows its harm, or if it tells the failing runs from the rest.
fn trace(
    evidence: &Evidence,
    aspect: Aspect,
    seen: &[Option<Sighting>],
    mut finding: Finding,
) -> Option<Explanation> {
    let pairs = || zip(&evidence.trials, seen);
    let counts = pairs().counts_by(|(trial, seen)| (seen.is_some(), trial.open.contains(&aspect)));
    let count = |is_seen, fails| counts.get(&(is_seen, fails)).copied().unwrap_or(0);
    let (is_needed, is_enough) = (count(false, true) == 0, count(true, false) == 0);
    let separates = count(false, false) >= FEWEST_CLEAR && (is_needed || is_enough);

    let failing = pairs().filter(|(trial, _)| trial.open.contains(&aspect));
    let mut sightings = failing.filter_map(|(trial, seen)| Some((trial, seen.as_ref()?)));
    let harmful = sightings.clone().find(|(_, seen)| seen.is_harmful);
    let (trial, shown) = harmful.or(sightings.next().filter(|_| separates))?;
    // Only the checked build may have crashed, and for a fault of its own.
    let lacks_line = trial.bad_indexes().any(|index| index.line.is_none());
    finding.line = shown.line;
    if shown.line.is_none() && (trial.run.end != End::Exited || lacks_line) {
        finding.line = evidence.lab.crash_line(trial.fullest_run());
    }
    finding.detail = shown.detail.clone().or(finding.detail);
    Some(Explanation::new(evidence, Strength::Trace, aspect, |i, _| seen[i].is_some()).of(finding))
}
