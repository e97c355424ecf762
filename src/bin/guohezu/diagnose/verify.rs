//! The one place where a proof is tested.

use super::{
    Aspect, Cure, Evidence, Finding, Hypothesis, Mistake, Proof, Sighting, Steps, Trial, fitting,
};
use crate::judge::Case;
use crate::run::{Build, End, Run, cases_of};

/// Fewer runs than this may pass by luck.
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

/// The strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Cure,
    Model,
    Trace,
}

pub struct Proved {
    pub findings: Vec<Finding>,
    pub suspects: Vec<&'static Mistake>,
    /// The open failures that it accounts for, by the indexes of their trials.
    pub explains: Vec<(usize, Aspect)>,
    pub strength: Strength,
    pub freedom: usize,
    /// The runs with the cure applied, which show whatever else is wrong.
    pub cured: Option<Vec<Run>>,
}

/// The hypotheses of `mistakes` that hold, and that explain something.
pub fn all(evidence: &Evidence, mistakes: &[&'static Mistake]) -> Vec<Proved> {
    let (mut proved, mut forms) = (Vec::new(), Vec::new());
    for &mistake in mistakes {
        for hypothesis in (mistake.forms)(evidence.judge)
            .into_iter()
            .chain((mistake.propose)(evidence))
        {
            let Hypothesis {
                proof,
                freedom,
                detail,
                fix,
            } = hypothesis;
            let finding = Finding {
                detail,
                fix,
                ..mistake.into()
            };
            let outcome = match proof {
                Proof::Model(flaw) => {
                    forms.push(fitting::Form {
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
            proved.extend(outcome.map(|it| Proved { freedom, ..it }));
        }
    }
    proved.extend(fitting::prove(evidence, &forms));
    proved.retain(|it| !it.explains.is_empty());
    for found in proved.iter_mut().flat_map(|it| &mut it.findings) {
        found.line = (found.mistake.locate)(evidence).or(found.line);
    }
    proved
}

impl Proved {
    pub fn new(
        evidence: &Evidence,
        strength: Strength,
        aspect: Aspect,
        explains: impl Fn(usize, &Trial) -> bool,
    ) -> Self {
        let trials = evidence.trials.iter().enumerate();
        let explained =
            trials.filter(|&(index, trial)| trial.open.contains(&aspect) && explains(index, trial));
        Self {
            findings: Vec::new(),
            suspects: Vec::new(),
            explains: explained.map(|(index, _)| (index, aspect)).collect(),
            strength,
            freedom: 0,
            cured: None,
        }
    }

    fn of(self, finding: Finding) -> Self {
        Self {
            findings: vec![finding],
            ..self
        }
    }
}

/// Whether a program that takes these steps cannot be in time.
pub fn is_hopeless(steps: &Steps) -> bool {
    *steps.start() >= TOO_MANY_STEPS
}

/// It must also predict the open board, which has a great many paths and hardly a zero.
fn cost(evidence: &Evidence, steps: fn(&Case) -> Steps, finding: Finding) -> Option<Proved> {
    let predicts = |trial: &Trial| match trial.run.end {
        End::TimedOut | End::OutOfMemory => *steps(&trial.run.case).end() >= FEW_STEPS,
        End::Exited => !is_hopeless(&steps(&trial.run.case)),
        _ => true,
    };
    // A queue that holds every path fills the memory first.
    let is_late = |_, trial: &Trial| matches!(trial.run.end, End::TimedOut | End::OutOfMemory);
    let proved = Proved::new(evidence, Strength::Model, Aspect::Count, is_late);
    let holds = !proved.explains.is_empty()
        && evidence.trials.iter().all(predicts)
        && evidence
            .probe(evidence.open_board().as_slice())
            .iter()
            .all(predicts);
    holds.then(|| proved.of(finding))
}

/// It must mend some runs, and spoil none that was right by more than luck.
fn cure(evidence: &Evidence, cure: &Cure, finding: Finding) -> Option<Proved> {
    let (build, changed): (Build, Vec<Case>) = match cure {
        Cure::Build(build) => (
            *build,
            cases_of(evidence.trials.iter().map(|trial| &trial.run)),
        ),
        Cure::Input(retype) => (
            Build::Judged,
            evidence
                .trials
                .iter()
                .map(|trial| retype(&trial.run.case))
                .collect(),
        ),
    };
    let pairs = || evidence.trials.iter().zip(&changed);
    let may_mend = |(trial, case): &(&Trial, &Case)| {
        let is_changed = build != Build::Judged || case.text != trial.run.case.text;
        is_changed && trial.is_telling() && trial.open.contains(&Aspect::Count)
    };
    let first: Vec<Case> = pairs()
        .filter(may_mend)
        .take(FIRST_TRIED)
        .map(|(_, case)| case.clone())
        .collect();
    if !Trial::all(evidence.lab.run(build, &first), &[])
        .iter()
        .any(Trial::has_right_count)
    {
        return None;
    }
    let after = Trial::all(evidence.lab.run(build, &changed), &[]);
    let is_right = |index: usize| after.get(index).is_some_and(Trial::has_right_count);
    let proved = Proved::new(evidence, Strength::Cure, Aspect::Count, |index, _| {
        is_right(index)
    });
    let is_spoilt = |(before, after): (&Trial, &Trial)| {
        before.is_telling() && before.has_right_count() && !after.has_right_count()
    };
    let tried = Vec::from_iter(pairs().enumerate().filter(|(_, pair)| may_mend(pair)));
    let cured = tried.iter().filter(|(index, _)| is_right(*index)).count();
    let is_luck = cured < FEWEST_CURED.max(tried.len() / LUCKY_ONE_IN);
    if is_luck || evidence.trials.iter().zip(&after).any(is_spoilt) {
        return None;
    }
    let first = &evidence.trials[proved.explains[0].0];
    let line = evidence.lab.crash_line(first.witness());
    let mut runs: Vec<Run> = after.into_iter().map(|trial| trial.run).collect();
    runs.sort_by(|a, b| a.case.cmp(&b.case));
    Some(Proved {
        cured: Some(runs),
        ..proved.of(Finding { line, ..finding })
    })
}

/// Many right programs stray a little and get away with it. So what was seen is blamed only if a
/// run shows its harm, or if it tells the failing runs from the rest.
fn trace(
    evidence: &Evidence,
    aspect: Aspect,
    seen: &[Option<Sighting>],
    finding: Finding,
) -> Option<Proved> {
    let proved = Proved::new(evidence, Strength::Trace, aspect, |index, _| {
        seen[index].is_some()
    });
    let (with, without): (Vec<_>, Vec<_>) = evidence
        .trials
        .iter()
        .zip(seen)
        .partition(|(_, seen)| seen.is_some());
    let fails = |(trial, _): &&(&Trial, _)| trial.open.contains(&aspect);
    let (is_needed, is_enough) = (
        !without.iter().any(|it| fails(&it)),
        with.iter().all(|it| fails(&it)),
    );
    let clear = without.len() - without.iter().filter(fails).count();
    let separates = clear >= FEWEST_CLEAR && (is_needed || is_enough);

    let mut sightings = with
        .iter()
        .filter(fails)
        .filter_map(|&(trial, seen)| Some((trial, seen.as_ref()?)));
    let harmful = sightings.clone().find(|(_, seen)| seen.is_harmful);
    let (trial, seen) = harmful.or(sightings.next().filter(|_| separates))?;
    Some(
        proved.of(Finding {
            line: seen
                .line
                .or_else(|| evidence.lab.crash_line(trial.witness())),
            detail: seen.detail.clone().or(finding.detail),
            ..finding
        }),
    )
}
