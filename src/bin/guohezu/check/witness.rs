//! A proved change shows where each mistake lies, and overrules one that it does not mend.

use super::Examination;
use crate::diagnose::{Finding, Mistake};
use crate::mistakes;
use crate::source::Family;

impl Examination {
    /// `edits` are the change's, with their lines.
    pub fn heed(&mut self, edits: &[(Family, u32)]) {
        let diagnosis = &mut self.diagnosis;
        let line_of = |family: &Family| Some(edits.iter().find(|(it, _)| it == family)?.1);
        let is_shown = |mistake: &&Mistake| {
            mistake.is_shown_by_edit && line_of(&mistake.mended_by[0]).is_some()
        };
        let shown = Vec::from_iter(mistakes::ALL.iter().copied().filter(is_shown));
        // The edges and a guard print alike, and the change says which it was.
        let suspects = Vec::from_iter(
            diagnosis
                .suspects
                .drain(..)
                .filter(|it| line_of(&it.mended_by[0]).is_some()),
        );
        let settled = suspects.first().copied().filter(|_| suspects.len() == 1);

        let mut findings = Vec::new();
        for &mistake in mistakes::ALL {
            let found = diagnosis
                .findings
                .iter()
                .find(|found| found.mistake == mistake)
                .cloned();
            let found = found
                .or((shown.contains(&mistake) || settled == Some(mistake)).then(|| mistake.into()));
            let line = mistake.mended_by.iter().find_map(line_of);
            findings.extend(
                found
                    .filter(|_| line.is_some())
                    .map(|found| Finding { line, ..found }),
            );
        }
        (
            diagnosis.findings,
            diagnosis.is_partial,
            diagnosis.crash_line,
        ) = (findings, false, None);
        // A warning now stays only to say why a line is changed.
        let is_changed =
            |line: Option<u32>| edits.iter().any(|&(_, changed)| Some(changed) == line);
        diagnosis.stray = diagnosis.stray.filter(|stray| is_changed(stray.line));
        self.warnings.retain(|hint| {
            is_changed(hint.line)
                && diagnosis
                    .findings
                    .iter()
                    .all(|found| found.mistake.mended_by[0] != Family::Widen)
        });
    }
}
