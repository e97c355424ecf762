//! What is found of a wrong program. All that a report says of it is read off this.

use itertools::{Itertools, chain};

use super::causes::Causes;
use super::change::Change;
use super::grade::{Goal, Grade};
use super::picture::Picture;
use super::steps::Step;
use super::{Evidence, Finding, Mistake};
use crate::run::{CompileError, End, Hint, Run, WarningKind};
use crate::source::{Part, Parts};

#[derive(Default)]
pub struct Diagnosis {
    pub steps: Vec<Step>,
    /// `None` where no change was asked for. The steps then only name the mistakes.
    pub proved: Option<Proved>,
    /// What is still wrong with the steps.
    pub unmet: Option<Unmet>,
    /// The compile error that is left with the steps, at its line in the learner's own file.
    pub error: Option<CompileError>,
    /// What the program holds, where that shows its first fault.
    pub picture: Option<Picture>,
    pub right: Vec<Part>,
    /// The parts that its runs show no sign of.
    pub missing: Vec<Part>,
}

#[derive(Clone, Copy)]
pub struct Proved {
    /// The first goal that is not met with the steps.
    pub reached: Goal,
    /// How many inputs the changed program was run on.
    pub inputs: usize,
}

pub struct Unmet {
    /// The smallest run that fails. There is none if the only fault is one that does no harm here.
    pub failure: Option<Run>,
    /// The part that is seen to be at fault.
    pub part: Option<Part>,
    pub causes: Causes,
    /// What the compiler and the checked build saw, where no finding says as much.
    pub warnings: Vec<Hint>,
}

impl Unmet {
    /// `evidence` is of the program with `change`. A mistake in the marks is no cause where they are right.
    pub(super) fn new(
        evidence: Evidence,
        mistakes: &[&'static Mistake],
        grade: Option<&Grade>,
        change: &Change,
    ) -> Self {
        let has_right_marks = grade.is_some_and(Grade::has_right_marks);
        let mut mistakes = mistakes.to_vec();
        mistakes.retain(|mistake| mistake.part != Some(Part::Mark) || !has_right_marks);
        let failure = evidence
            .trials
            .iter()
            .find(|trial| !trial.run.is_right())
            .map(|trial| trial.run.clone());
        let bad_index = evidence.harmless_bad_index();
        let mut warnings = evidence.lab.warnings();
        let mut causes = Causes::of(evidence, &mistakes);

        warnings.retain(|warning| match warning.kind {
            WarningKind::Slip | WarningKind::Format => true,
            WarningKind::MissingReturn | WarningKind::NeverSet => causes.is_partial,
            WarningKind::Outdated => false,
        });
        let mut warnings = warnings
            .into_iter()
            .map(|warning| warning.hint)
            .unique()
            .collect_vec();
        warnings.extend(
            bad_index.filter(|hint| causes.findings.iter().all(|found| found.line != hint.line)),
        );
        let lines = chain!(
            warnings.iter_mut().map(|hint| &mut hint.line),
            causes.findings.iter_mut().map(|found| &mut found.line),
            [&mut causes.crash_line]
        );
        for line in lines {
            *line = line.and_then(|line| change.revision.first_line(line));
        }
        let part = grade
            .filter(|grade| grade.has_wrong_marks())
            .map(|_| Part::Mark);
        Self {
            failure,
            part,
            causes,
            warnings,
        }
    }
}

impl Diagnosis {
    /// Whether the steps are a whole, proved change.
    pub fn is_mended(&self) -> bool {
        self.proved
            .is_some_and(|proved| proved.reached == Goal::Passes)
    }

    /// The text with all the steps.
    pub fn changed_text(&self) -> Option<String> {
        Some(self.steps.last()?.revision.text())
    }

    /// Each at its line. A step may mend a mistake that another has mended elsewhere.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for step in &self.steps {
            let line = Some(step.line());
            findings.extend(step.findings.iter().map(|found| Finding {
                line,
                ..found.clone()
            }));
        }
        findings.extend(
            self.unmet
                .iter()
                .flat_map(|unmet| unmet.causes.findings.clone()),
        );
        findings
    }

    /// The findings that have an id, one for each.
    pub fn named(&self) -> Vec<Finding> {
        let named = self
            .findings()
            .into_iter()
            .filter(|found| found.mistake.has_id());
        named.unique_by(|found| found.mistake.id).collect()
    }

    /// The ids are promised to be the same where no slip is tried. So slips bring no new ones, and
    /// what they mend in another way keeps its id.
    pub(super) fn keep_to_ids(&mut self, known: Vec<Finding>, suspects: &[&'static Mistake]) {
        let is_kept = |Finding { mistake, .. }: &Finding| {
            !mistake.has_id()
                || suspects.contains(mistake)
                || known.iter().any(|own| own.mistake == *mistake)
        };
        for step in &mut self.steps {
            step.findings.retain(is_kept);
        }
        if let Some(unmet) = &mut self.unmet {
            unmet.causes.findings.retain(is_kept);
            return;
        }
        for found in known {
            let place = self
                .steps
                .iter()
                .rposition(|step| found.mistake.may_lie_in(step.part));
            if found.mistake.has_id() && !self.has(found.mistake) {
                self.steps[place.unwrap_or(0)].findings.push(found);
            }
        }
    }

    pub fn has(&self, mistake: &Mistake) -> bool {
        self.findings().iter().any(|found| found.mistake == mistake)
    }

    /// The line that most likely needs a change.
    pub fn line(&self) -> Option<u32> {
        if let Some(step) = self.steps.first() {
            return Some(step.line());
        }
        let Unmet {
            causes, warnings, ..
        } = self.unmet.as_ref()?;
        let found = causes.findings.iter().map(|found| found.line);
        chain!(
            found,
            [causes.crash_line],
            warnings.iter().map(|hint| hint.line)
        )
        .flatten()
        .next()
    }

    pub fn wrong_parts(&self) -> Vec<Part> {
        let edits = self.steps.iter().flat_map(|step| &step.edits);
        let of_steps = edits.map(|edit| edit.part);
        let of_findings = self.unmet.iter().flat_map(|unmet| {
            chain(
                [unmet.part],
                unmet.causes.findings.iter().map(|found| found.mistake.part),
            )
        });
        chain(of_steps, of_findings)
            .flatten()
            .sorted()
            .dedup()
            .collect()
    }

    /// A part is right if its goal is met, and no step touches it. `grade` and `parts` are of the
    /// learner's program.
    pub(super) fn right_parts(&self, grade: &Grade, parts: &Parts) -> Vec<Part> {
        if grade.marks.is_none() || self.steps.iter().any(|step| step.part.is_none()) {
            return Vec::new();
        }
        let wrong = self.wrong_parts();
        let is_met = |part: Part| match part {
            Part::Read => true,
            // Marks that fit only an unmoved board are not right for a moved one.
            Part::Mark => grade.has_right_marks() && !wrong.contains(&Part::Read),
            Part::Count | Part::Print => self.is_mended(),
        };
        // A step in one part may reach into another, as a wider type does into its format.
        let changed = self.changed_text().unwrap_or(parts.source.text.clone());
        let is_kept = |part: Part| {
            let nodes = parts.nodes_of(part);
            nodes.iter().all(|node| changed.contains(node.text()))
        };
        let is_right = |&part: &Part| is_met(part) && !wrong.contains(&part) && is_kept(part);
        Part::ALL.into_iter().filter(is_right).collect()
    }
}

/// It has no marks if the horse makes no difference where the size does, and no printing if it never prints.
pub(super) fn missing_parts(runs: &[Run]) -> Vec<Part> {
    if runs.iter().any(|run| run.end != End::Exited) {
        return Vec::new();
    } else if runs.iter().all(is_silent) {
        return vec![Part::Print];
    }
    let by_size = runs.iter().into_group_map_by(|run| run.case.end());
    let is_steady = |runs: &Vec<&Run>| runs.iter().map(|run| &run.output).all_equal();
    let outputs = runs.iter().unique_by(|run| &run.output).count();
    if runs[0].case.judge.has_horse()
        && by_size.values().all(is_steady)
        && 2 * outputs > by_size.len()
    {
        return vec![Part::Mark];
    }
    Vec::new()
}

/// It ends by itself, and shows nothing.
pub(super) fn is_silent(run: &Run) -> bool {
    run.end == End::Exited && run.output.is_empty() && run.traces.is_empty()
}
