//! The order in which the witnesses are heard. Each rule takes the failures that it explains,
//! and leaves the rest to the next.

use std::collections::BTreeSet;

use super::flaw::Flaw;
use super::form::{self, Answer};
use super::memory::{Memory, SMALLEST_ARRAY, short_factorials};
use super::model::Model;
use super::warnings::add_warnings;
use super::{
    Build, Clue, Crash, Diagnosis, End, Finding, Hint, Lab, Mistake, Run, Trace, axes, edges, fit,
    guard, input, jumps, overflow, speed,
};
use crate::judge::{Case, Judge, Random};
use crate::run::{cases_of, run_of};

/// `runs` are in order, and some fail.
pub fn diagnose(lab: &impl Lab, mut runs: Vec<Run>) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    // It then has no input either, as a rule, and whatever it does next says nothing.
    if runs
        .iter()
        .all(|run| run.traces.contains(&Trace::NoAnswerFile))
    {
        (diagnosis.is_partial, diagnosis.crash_line) = (true, lab.crash_line(&runs[0]));
        add_warnings(lab, &[], &mut diagnosis);
        return diagnosis;
    }
    let exit_code = |run: &Run| {
        matches!(run.end, End::Crashed(Crash::Status(_))) && run.output == run.case.answer
    };
    if runs.iter().all(|run| run.is_right() || exit_code(run)) {
        return Diagnosis {
            hints: vec![Hint {
                clue: Clue::ExitCode,
                line: None,
            }],
            ..diagnosis
        };
    }
    if let Some(finding) = input::unread(lab, &runs) {
        return Diagnosis {
            findings: vec![finding],
            ..diagnosis
        };
    }
    if let Some(hint) = input::other_layout(lab, &runs) {
        return Diagnosis {
            hints: vec![hint],
            ..diagnosis
        };
    }
    if let Some(finding) = speed::slowness(lab, &runs) {
        diagnosis.findings.push(finding);
        runs.retain(|run| run.end != End::TimedOut);
    }
    diagnosis.findings.extend(
        (!runs.is_empty())
            .then(|| input::unsorted(lab, &mut runs))
            .flatten(),
    );
    let Some(failure) = runs.iter().find(|run| !run.is_right()).cloned() else {
        return diagnosis;
    };

    // The checked build is slower, so a slow program is spared the boards that it barely passed.
    let is_slow = diagnosis.has(Mistake::TooSlow);
    let is_worth_it =
        |run: &&Run| !is_slow || !run.is_right() || run.case.open_paths < speed::FEW_STEPS;
    let checked = lab.run(Build::Checked, &cases_of(runs.iter().filter(is_worth_it)));
    if let End::Crashed(_) = failure.end {
        diagnosis.crash_line = lab.crash_line(run_of(&checked, &failure.case).unwrap_or(&failure));
    }
    let mut memory = Memory {
        lab,
        runs: &runs,
        checked: &checked,
    };
    if let Some(finding) = memory.uninitialized() {
        diagnosis.findings.push(finding);
        // With that mistake cancelled, the checked runs show what else is wrong.
        memory.runs = &checked;
    }
    explain(&memory, &mut diagnosis);
    add_warnings(lab, &checked, &mut diagnosis);
    diagnosis.findings.sort_by_key(|finding| finding.mistake);
    diagnosis.findings.dedup_by_key(|finding| finding.mistake);
    diagnosis
}

fn explain<L: Lab>(memory: &Memory<L>, diagnosis: &mut Diagnosis) {
    let (runs, answers) = (memory.runs, form::answers(memory.runs));
    diagnosis.has_wrong_form = answers.iter().any(Answer::has_wrong_form);
    diagnosis.findings.extend(form::findings(&answers));

    let explained = explain_numbers(memory, &answers, diagnosis);
    let is_left = |run: &&Run| !run.is_right() && !explained.contains(&run.case);
    let mut left: Vec<&Run> = runs.iter().filter(is_left).collect();
    let is_plain = |run: &&Run| run.case.largest() < SMALLEST_ARRAY && !memory.is_stray(run);
    if left.iter().any(is_plain) {
        diagnosis
            .findings
            .extend(edges::past_block(&mut left, &answers));
    }
    if !left.is_empty() {
        explain_rest(memory, &answers, &left, diagnosis);
    }
    let of_memory = [
        Mistake::IndexOutOfRange,
        Mistake::ArrayTooSmall,
        Mistake::FactorialsTooShort,
    ];
    if !of_memory.into_iter().any(|mistake| diagnosis.has(mistake)) {
        // Pascal's check gives no index, and takes an overflow for a stray too.
        let is_overflow = |hint: &Hint| {
            hint.clue == Clue::OutOfRange(None) && diagnosis.has(Mistake::Int32Overflow)
        };
        let warning = memory.warning().filter(|hint| !is_overflow(hint));
        diagnosis.hints.extend(warning);
    }
}

/// Adds what explains `left`, the failures that no model does.
fn explain_rest<L: Lab>(
    memory: &Memory<L>,
    answers: &[Answer],
    left: &[&Run],
    diagnosis: &mut Diagnosis,
) {
    let index = memory.bad_index(left);
    let line = index.as_ref().and_then(|(finding, _)| finding.line);
    let factorials =
        || short_factorials(memory.runs, left).map(|finding| Finding { line, ..finding });
    let axes = || {
        index
            .is_none()
            .then(|| axes::mixed_sizes(memory.lab, left))?
    };
    let whole = overflow::overflow(left, answers, memory.checked).or_else(factorials);
    if let Some(finding) = whole.or_else(axes) {
        return diagnosis.findings.push(finding);
    }
    diagnosis.is_partial = index.as_ref().is_none_or(|&(_, is_all)| !is_all);
    let Some((finding, _)) = index else {
        return diagnosis.hints.extend(axes::mixed_horse(memory.lab, left));
    };
    // A guard that keeps good points out lets bad ones in: that is one fault, at that line.
    match diagnosis
        .findings
        .iter_mut()
        .find(|found| found.mistake == Mistake::WrongGuard)
    {
        Some(guard) => guard.line = line,
        None => diagnosis
            .findings
            .extend([finding].into_iter().chain(memory.short_array(left))),
    }
}

/// Adds the mistakes that the printed numbers show, and returns the cases that they explain.
fn explain_numbers<'a, L: Lab>(
    memory: &Memory<L>,
    answers: &[Answer<'a>],
    diagnosis: &mut Diagnosis,
) -> BTreeSet<&'a Case> {
    let Some(judge) = answers.first().map(|answer| answer.run.case.judge) else {
        return BTreeSet::new();
    };
    let all = answers.iter().map(|answer| &answer.run.case).collect();
    // Where most runs crash, the few answers fit many models by chance.
    let is_enough = 3 * answers.len() >= memory.runs.len();
    let fitting = separate(memory.lab, fit::exact(answers, judge), judge);
    let names: BTreeSet<Vec<Mistake>> = fitting
        .iter()
        .map(|model| fit::mistakes(model, judge))
        .collect();
    if is_enough && names.len() > 1 {
        let (sure, suspects) = BTreeSet::from_iter(names.iter().flatten())
            .into_iter()
            .partition::<Vec<Mistake>, _>(|mistake| {
                names.iter().all(|name| name.contains(mistake))
            });
        diagnosis
            .findings
            .extend(sure.into_iter().map(Finding::from));
        diagnosis.suspects = suspects;
        return all;
    }
    if let Some(model) = fitting.first().filter(|_| is_enough) {
        // Variables that were never set are now 0, and may be why it prints 0.
        let is_own =
            |flaw: &&Flaw| **flaw != Flaw::AlwaysZero || !diagnosis.has(Mistake::Uninitialized);
        let findings: Vec<Finding> = model
            .iter()
            .filter(is_own)
            .map(|&flaw| finding(flaw, model, answers))
            .collect();
        diagnosis.findings.extend(findings);
        return all;
    }
    // A loop that runs past its table of jumps marks odd points too, and the table is not at fault.
    let is_in_range = memory.runs.iter().any(|run| !memory.is_stray(run));
    let own_jumps = || is_in_range.then(|| jumps::with_own_jumps(memory.lab, answers, judge))?;
    if is_enough
        && judge.has_horse()
        && let Some(findings) = guard::with_free_points(answers, judge).or_else(own_jumps)
    {
        diagnosis.findings.extend(findings);
        return all;
    }
    let model = fit::partial(answers, judge, |answer| memory.is_stray(answer.run));
    diagnosis
        .findings
        .extend(model.iter().map(|&flaw| finding(flaw, &model, answers)));
    let is_explained = |answer: &&Answer| {
        let is_modelled = model.is_empty() || Model(&model).predict(&answer.run.case).is_some();
        is_modelled && fit::agrees(Model(&model), answer)
    };
    answers
        .iter()
        .filter(is_explained)
        .map(|answer| &answer.run.case)
        .collect()
}

fn finding(flaw: Flaw, model: &[Flaw], answers: &[Answer]) -> Finding {
    let finding = flaw.finding(answers[0].run.case.judge);
    let others: Vec<Flaw> = model
        .iter()
        .copied()
        .filter(|&other| other != flaw)
        .collect();
    let guard =
        (finding.mistake == Mistake::WrongGuard).then(|| guard::wrong_guard(answers, &others));
    guard.flatten().unwrap_or(finding)
}

/// Runs the program on inputs where models of different mistakes disagree, to leave fewer.
fn separate(lab: &impl Lab, mut models: Vec<Vec<Flaw>>, judge: Judge) -> Vec<Vec<Flaw>> {
    let mut random = Random::new(judge, 0);
    for _ in 0..1000 {
        if fit::is_one_diagnosis(&models, judge) {
            break;
        }
        let Some(case) = random.case(judge.top().min(10)) else {
            continue;
        };
        if models
            .windows(2)
            .any(|pair| Model(&pair[0]).predict(&case) != Model(&pair[1]).predict(&case))
        {
            for answer in form::answers(&lab.run(Build::Judged, &[case])) {
                models.retain(|model| fit::agrees(Model(model), &answer));
            }
        }
    }
    models
}
