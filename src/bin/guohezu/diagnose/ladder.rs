//! From a program that compiles and fails to its diagnosis: the search, the proof and the names.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::thread;

use super::attempt::Attempt;
use super::batch::{Grader, Probing};
use super::change::{Change, Origin};
use super::diagnosis::{Diagnosis, Proved, Unmet, is_silent, missing_parts};
use super::grade::{Goal, Grade};
use super::offers::{Offers, Tier};
use super::picture::Picture;
use super::proof::{Disproof, prove, prove_afresh};
use super::pruning::pruned;
use super::search::Search;
use super::steps::Naming;
use super::{Evidence, Finding, Fix, Mistake};
use crate::judge::{Case, Judge};
use crate::run::{CompileError, Lab, Run};
use crate::source::{Part, Parts, Source, Syntax};

/// A larger board is tried on a variant only if it is known to fail.
const LARGEST_TRIED: u64 = 2500;
/// A change that fails its proof starts the search again.
const MOST_SEARCHES: usize = 3;

pub struct Task<'a> {
    pub judge: Judge,
    /// All that a changed program must pass, in order.
    pub cases: &'a [Case],
    pub mistakes: &'a [&'static Mistake],
    /// The slips of one token, the likeliest first.
    pub slips: fn(&Parts) -> Vec<Fix>,
    /// The fixes for a compile error, in groups of rivals.
    pub typos: fn(&Parts, &CompileError) -> Vec<Vec<Fix>>,
    /// Without this, no slip is tried and no whole change is proved. The ids are the same.
    pub wants_repair: bool,
}

struct Ladder<'a> {
    task: &'a Task<'a>,
    grader: Grader<'a>,
    offers: Offers<'a>,
    /// The learner's program, once it compiles.
    start: Rc<Attempt>,
    unmet: Unmet,
}

/// `lab` is the program with `change`, which only makes it compile. Its `runs` are in order.
pub fn climb(
    lab: &dyn Lab,
    syntax: Syntax,
    change: Change,
    runs: Vec<Run>,
    task: &Task,
) -> Diagnosis {
    let mut cases = BTreeSet::from_iter(task.judge.directed());
    cases.retain(|case| case.area() <= LARGEST_TRIED);
    let failures = runs.iter().filter(|run| !run.is_right()).take(2);
    let quick = failures.filter(|run| !run.ran_out() || run.case.area() <= LARGEST_TRIED);
    let failing = Vec::from_iter(quick.map(|run| run.case.clone()));
    cases.extend(failing.clone());
    let mut grader = Grader {
        lab,
        judge: task.judge,
        syntax,
        cases: cases.into_iter().collect(),
        builds_one_by_one: false,
        work: 0.into(),
    };
    let mut missing = missing_parts(&runs);
    // One mostly compiles while the other runs.
    let (evidence, (mut grade, table)) = thread::scope(|scope| {
        let evidence = scope.spawn(|| Evidence::gather(lab, runs));
        let looked = look_into(&grader, &change, failing.first());
        (evidence.join().expect("a panic has been reported"), looked)
    });
    if grade.runs.is_empty()
        || grade.runs.iter().all(is_silent) && !missing.contains(&Part::Print)
        || !failing.is_empty() && grade.next_goal(&grader.cases) == Goal::Passes
    {
        log!("as one of many it does not build, print or fail");
        grader.builds_one_by_one = true;
        grade = look_into(&grader, &change, None).0;
    }

    let unmet = Unmet::new(evidence, task.mistakes, Some(&grade), &change);
    let offers = Offers {
        lab,
        judge: task.judge,
        syntax,
        mistakes: task.mistakes,
        slips: task.slips,
        suspected: unmet
            .causes
            .possible()
            .iter()
            .map(|found| found.mistake)
            .collect(),
        warned_lines: lab
            .warnings()
            .iter()
            .filter_map(|warning| warning.hint.line)
            .collect(),
    };
    let start = Rc::new(Attempt::new(change, grade.clone(), &grader));
    let mut diagnosis = Ladder {
        task,
        grader,
        offers,
        start,
        unmet,
    }
    .diagnosis();

    let first = diagnosis
        .steps
        .iter()
        .map(|step| step.goal)
        .find(|&goal| goal > Goal::Builds);
    let marks = grade.marks.as_ref().and_then(|look| look.picture.clone());
    diagnosis.picture = match first {
        None => marks.or(table),
        Some(Goal::Marks) => marks,
        Some(Goal::CountsSmall) => table,
        _ => None,
    };
    // The horse also makes no difference where the counting passes over marks that are there.
    if grade.marks.as_ref().is_some_and(|look| !look.is_far) {
        missing.retain(|&part| part != Part::Mark);
    }
    let source = Source::parse(lab.source().0, syntax);
    Diagnosis {
        right: diagnosis.right_parts(&grade, &Parts::of(&source, task.judge)),
        missing,
        ..diagnosis
    }
}

/// Its grade, and a picture of its table on `example`.
fn look_into(grader: &Grader, change: &Change, example: Option<&Case>) -> (Grade, Option<Picture>) {
    let source = Source::parse(&change.text(), grader.syntax);
    let table = example.and_then(|_| Parts::of(&source, grader.judge).probing_table());
    let mut texts = vec![(change.text(), Probing::EachTest)];
    texts.extend(table.clone().map(|text| (text, Probing::Known(None))));
    let built = grader.build(texts);
    let dump = table.and(example).and_then(|case| {
        built
            .variants
            .run(&[1], std::slice::from_ref(case))
            .concat()
            .pop()
    });
    (
        built.grades(&[0], &grader.cases).remove(0),
        dump.as_ref().and_then(Picture::of_table),
    )
}

impl Ladder<'_> {
    fn diagnosis(mut self) -> Diagnosis {
        let mut from = self.start.clone();
        for _ in 0..MOST_SEARCHES {
            let mut search = Search::new(&self.grader, &self.offers, from);
            search.climb(..Tier::Slips);
            let without_slips = search.best.clone();
            if self.task.wants_repair {
                search.climb(Tier::Slips..);
                search.polish();
            }
            let mut best = search.best;
            let mut explained = self.explained(&best);
            if explained.is_err() && best.change.has_slip() && without_slips.goal == Goal::Passes {
                best = without_slips.clone();
                explained = self.explained(&best);
            }
            let restart = match explained {
                Ok(Some(mut diagnosis)) => {
                    if best.change.has_slip() {
                        let (known, suspects) = self.findings_of(&without_slips);
                        diagnosis.keep_to_ids(known, suspects);
                    }
                    return diagnosis;
                }
                Err(Disproof::Fails(case)) => match self.grader.cases.binary_search(&case) {
                    Err(place) => {
                        log!("[{}] fails on {}", best.change, case.on_one_line(40));
                        self.grader.cases.insert(place, *case);
                        &self.start
                    }
                    Ok(_) => {
                        log!("[{}] fails as the judge builds it", best.change);
                        self.grader.builds_one_by_one = true;
                        &best
                    }
                },
                _ => break,
            };
            from = Attempt::graded(restart.change.clone(), &self.grader).into();
        }
        let naming = self.naming(&[]);
        Diagnosis {
            steps: naming.steps(&self.start.change),
            proved: self
                .proved(Goal::Reads, self.task.cases.len())
                .filter(|_| !self.start.change.edits.is_empty()),
            unmet: Some(self.unmet),
            ..Diagnosis::default()
        }
    }

    /// `None` if it meets no more goals than the learner's program.
    fn explained(&self, attempt: &Attempt) -> Result<Option<Diagnosis>, Disproof> {
        let (lab, task, reached) = (self.grader.lab, self.task, attempt.goal);
        let mut diagnosis = Diagnosis::default();
        let mut change = attempt.change.clone();
        if reached == Goal::Passes {
            if change.edits.is_empty() {
                return Ok(None);
            } else if task.wants_repair {
                let (changed, runs) = prove(lab, &change.text(), reached, task.cases)?;
                let fresh = prove_afresh(&*changed, task.judge, task.cases, &self.grader.cases)?;
                diagnosis.proved = self.proved(reached, runs.len() + fresh);
            }
        } else {
            if !self.is_seen_to_gain(attempt) {
                return Ok(None);
            }
            change = pruned(&self.grader, &change, reached);
            let (changed, runs) = prove(lab, &change.text(), reached, task.cases)?;
            diagnosis.proved = self.proved(reached, runs.len());
            let evidence = Evidence::gather(&*changed, runs);
            let grade = Some(&attempt.grade).filter(|_| reached <= Goal::CountsSmall);
            diagnosis.unmet = Some(Unmet::new(evidence, task.mistakes, grade, &change));
        }
        diagnosis.steps = self.naming(&diagnosis.findings()).steps(&change);
        Ok(Some(diagnosis))
    }

    /// An edit that only lets us see the marks, or lets a run end, may mend nothing.
    fn is_seen_to_gain(&self, attempt: &Attempt) -> bool {
        let mut edits = attempt
            .change
            .edits
            .iter()
            .filter(|edit| edit.origin != Origin::Compiler);
        attempt.goal > self.start.goal
            && (attempt.goal > Goal::CountsSmall
                || self.start.grade.marks.is_some()
                || edits.any(|edit| edit.part == Some(Part::Read)))
    }

    /// What `--no-repair` would name, and the causes that it could not tell apart.
    fn findings_of(&self, without_slips: &Attempt) -> (Vec<Finding>, &[&'static Mistake]) {
        if without_slips.goal == Goal::Passes {
            let steps = self.naming(&[]).steps(&without_slips.change);
            return (
                steps.into_iter().flat_map(|step| step.findings).collect(),
                &[],
            );
        }
        match self.explained(without_slips) {
            Ok(Some(diagnosis)) => (diagnosis.named(), &[]),
            _ => (
                self.unmet.causes.findings.clone(),
                &self.unmet.causes.suspects,
            ),
        }
    }

    fn proved(&self, reached: Goal, inputs: usize) -> Option<Proved> {
        self.task.wants_repair.then_some(Proved { reached, inputs })
    }

    fn naming<'a>(&'a self, after: &'a [Finding]) -> Naming<'a> {
        Naming {
            grader: &self.grader,
            mistakes: self.task.mistakes,
            grade: &self.start.grade,
            before: &self.unmet.causes,
            after,
        }
    }
}
