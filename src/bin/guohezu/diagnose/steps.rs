//! From a change to its steps: one for each fault, named by what the program shows with that fault alone.

use itertools::Itertools;

use super::batch::{Grader, Probing};
use super::causes::Causes;
use super::change::{Change, MadeEdit, Origin};
use super::grade::{Goal, Grade};
use super::{Evidence, Finding, Mistake};
use crate::judge::Case;
use crate::run::{Build, Crash, End, Lab, Run, Trace, Variants};
use crate::source::{Part, Revision, Syntax};
use crate::terminal::lang::Text;

pub struct Step {
    /// The first goal that is not met without it.
    pub goal: Goal,
    /// If all its edits lie in one.
    pub part: Option<Part>,
    /// In the order of their lines. There is at least one.
    pub edits: Vec<MadeEdit>,
    /// What holds before it, and not after.
    pub findings: Vec<Finding>,
    /// The source with this step and those before it.
    pub revision: Revision,
}

impl Step {
    pub fn line(&self) -> u32 {
        self.edits[0].line
    }

    pub fn is_rewrite(&self) -> bool {
        self.edits.iter().any(|edit| edit.is_rewrite)
    }

    /// One of those that differ only in what they quote. An edit may work by luck, so it has none
    /// where the runs show another mistake than the one that offered it.
    pub fn reasons(&self) -> impl Iterator<Item = &Text> {
        let is_belied = match self.edits[0].origin {
            Origin::Mistake(owner) if owner.has_id() && self.part != Some(Part::Mark) => {
                !self.findings.is_empty()
                    && self.findings.iter().all(|found| found.mistake != owner)
            }
            _ => false,
        };
        let reasons = self.edits.iter().map(|edit| &edit.why);
        reasons
            .filter(move |&why| !is_belied && *why != Text::default())
            .unique_by(|why| pattern!(r"`[^`]*`|\d+").replace_all(&why.0[0], ""))
    }

    pub fn is_offered_by(&self, mistake: &'static Mistake) -> bool {
        self.edits[0].origin == Origin::Mistake(mistake)
    }
}

pub struct Naming<'a> {
    pub grader: &'a Grader<'a>,
    pub mistakes: &'a [&'static Mistake],
    /// The learner's program, once it compiles.
    pub grade: &'a Grade,
    pub before: &'a Causes,
    /// What still holds with the whole change.
    pub after: &'a [Finding],
}

/// The edits of each fault, in the order in which they were made.
fn faults(change: &Change) -> impl Iterator<Item = Vec<MadeEdit>> {
    let edits = change.edits.iter().cloned();
    let faults = edits.into_group_map_by(|edit| edit.fault).into_values();
    faults.sorted_by_key(|edits| edits[0].fault)
}

/// `named` has the goal and the findings of each fault that is no compile error.
pub fn in_order(change: &Change, named: Vec<(Goal, Vec<Finding>)>) -> Vec<Step> {
    let (mut named, mut steps) = (named.into_iter(), Vec::new());
    for mut edits in faults(change) {
        let (goal, findings) = match edits[0].origin {
            Origin::Compiler => (Goal::Builds, Vec::new()),
            _ => named.next().expect("each fault is named"),
        };
        let mut parts = edits.iter().map(|edit| edit.part);
        let part = parts.all_equal_value().unwrap_or_default();
        edits.sort_by_key(|edit| edit.line);
        steps.push(Step {
            goal,
            part,
            edits,
            findings,
            revision: change.revision.clone(),
        });
    }
    steps.sort_by_key(|step| (step.goal, step.line()));
    let mut so_far = change.clone();
    for step in steps.iter_mut().rev() {
        step.revision = so_far.revision.clone();
        so_far = so_far.without(|edit| edit.fault == step.edits[0].fault);
    }
    steps
}

impl Naming<'_> {
    /// In the order of their goals.
    pub fn steps(&self, change: &Change) -> Vec<Step> {
        let faults = faults(change).filter(|edits| edits[0].origin != Origin::Compiler);
        let mut steps = in_order(change, self.left_alone(change, &faults.collect_vec()));
        // Two faults may show alike, and the name then goes to the one that it is meant for.
        let mut owned = Vec::new();
        for step in &steps {
            let mistakes = step.findings.iter().map(|found| found.mistake);
            owned.extend(mistakes.filter(|mistake| step.is_offered_by(mistake)));
        }
        for step in &mut steps {
            let origin = step.edits[0].origin;
            step.findings.retain(|found| {
                origin == Origin::Mistake(found.mistake) || !owned.contains(&found.mistake)
            });
        }
        steps
    }

    /// For each fault: the goal that the program misses with that one alone, and what holds then.
    fn left_alone(&self, change: &Change, faults: &[Vec<MadeEdit>]) -> Vec<(Goal, Vec<Finding>)> {
        let cases = &self.grader.cases;
        if let [edits] = faults {
            let findings = self.findings(&edits[0], |_| self.before.clone());
            return vec![(goal_of(self.grade, cases, edits[0].part), findings)];
        }
        let without =
            |edits: &Vec<MadeEdit>| change.without(|edit| edit.fault == edits[0].fault).text();
        let texts = faults.iter().map(without).collect_vec();
        let unprobed = texts
            .iter()
            .map(|text| (text.clone(), Probing::Known(None)));
        let built = self.grader.build(unprobed.collect());
        let grades = built.grades(&Vec::from_iter(0..texts.len()), cases);
        let mut all = Vec::new();
        for (index, grade) in grades.iter().enumerate() {
            let edit = &faults[index][0];
            let variant = Variant {
                variants: &*built.variants,
                index,
                source: (&texts[index], Some(self.grader.syntax)),
            };
            let findings = self.findings(edit, |mistakes| {
                if grade.runs.is_empty() {
                    return Causes::default();
                }
                let runs = grade.runs.iter().cloned().map(strictly).collect();
                Causes::of(Evidence::gather(&variant, runs), mistakes)
            });
            all.push((goal_of(grade, cases, edit.part), findings));
        }
        all
    }

    /// What holds without the edit and not with it, whoever offered it. `causes` finds that among
    /// some mistakes.
    fn findings(
        &self,
        edit: &MadeEdit,
        causes: impl FnOnce(&[&'static Mistake]) -> Causes,
    ) -> Vec<Finding> {
        let is_owner = |mistake| edit.origin == Origin::Mistake(mistake);
        let mut possible = self.mistakes.to_vec();
        possible.retain(|&mistake| is_owner(mistake) || mistake.may_lie_in(edit.part));
        let cured = possible
            .iter()
            .find(|&&mistake| is_owner(mistake) && mistake.is_cured_by_fix);
        let mut findings = match cured {
            Some(&owner) => vec![owner.into()],
            None => {
                let Causes {
                    mut findings,
                    mut suspects,
                    ..
                } = causes(&possible);
                // The edit tells causes apart that no run can.
                suspects.retain(|suspect| possible.contains(suspect));
                let owner = suspects.iter().find(|&&suspect| is_owner(suspect));
                let told = owner.or(suspects.iter().exactly_one().ok());
                findings.extend(told.map(|&mistake| mistake.into()));
                findings
            }
        };
        // The other steps may have reshaped the fault, so the learner's own runs come first.
        let own = self.before.possible();
        if let Some(known) = own.iter().find(|found| is_owner(found.mistake)) {
            findings.retain(|found| own.iter().any(|also| also.mistake == found.mistake));
            findings.insert(0, known.clone());
        }
        findings.retain(|found| {
            let is_left = self.after.iter().any(|left| left.mistake == found.mistake);
            found.mistake.has_id() && possible.contains(&found.mistake) && !is_left
        });
        findings
            .into_iter()
            .unique_by(|found| found.mistake.id)
            .collect()
    }
}

/// Where small boards fail, the edit's own part tells which goal it serves.
fn goal_of(grade: &Grade, cases: &[Case], part: Option<Part>) -> Goal {
    match (grade.next_goal(cases), part) {
        (_, Some(Part::Read)) => Goal::Reads,
        (_, Some(Part::Mark)) => Goal::Marks,
        (Goal::Reads | Goal::Marks, _) => Goal::CountsSmall,
        (goal, _) => goal.min(Goal::Prints),
    }
}

/// One variant, as a program that evidence can be gathered of.
struct Variant<'a> {
    variants: &'a dyn Variants,
    index: usize,
    source: (&'a str, Option<Syntax>),
}

impl Lab for Variant<'_> {
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run> {
        if build != Build::Judged {
            return Vec::new();
        }
        self.variants
            .run(&[self.index], cases)
            .concat()
            .into_iter()
            .map(strictly)
            .collect()
    }

    fn source(&self) -> (&str, Option<Syntax>) {
        self.source
    }
}

/// A change must be clean, so a bad index that does no other harm fails the run, as under a sanitizer.
fn strictly(mut run: Run) -> Run {
    if run.is_right()
        && run
            .traces
            .iter()
            .any(|trace| matches!(trace, Trace::Index { .. }))
    {
        run.end = End::Crashed(Crash::Abort);
    }
    run
}
