//! A proved change shows where each mistake lies, and overrules one that it does not mend.

use std::mem::take;

use super::Examination;
use crate::diagnose::Finding;
use crate::mistakes;
use crate::source::Family;

impl Examination {
    /// `edits` are the change's, with their lines.
    pub fn heed(&mut self, edits: &[(Family, u32)]) {
        let diagnosis = &mut self.diagnosis;
        let line_of = |family: &Family| Some(edits.iter().find(|(it, _)| it == family)?.1);
        // The edges and a guard print alike, and the change says which it was.
        let mut suspects = take(&mut diagnosis.suspects);
        suspects.retain(|it| line_of(&it.mended_by[0]).is_some());
        let before = take(&mut diagnosis.findings);
        for &mistake in mistakes::ALL {
            let is_shown = mistake.is_shown_by_edit && line_of(&mistake.mended_by[0]).is_some();
            let shown = (is_shown || suspects == [mistake]).then(|| mistake.into());
            let found = before.iter().find(|it| it.mistake == mistake).cloned();
            if let Some(found) = found.or(shown)
                && let line @ Some(_) = mistake.mended_by.iter().find_map(line_of)
            {
                diagnosis.findings.push(Finding { line, ..found });
            }
        }
        (diagnosis.is_partial, diagnosis.crash_line) = (false, None);
        // A warning now stays only to say why a line is changed, and a wider type needs none.
        let is_changed = |line| edits.iter().any(|&(_, changed)| Some(changed) == line);
        let is_widened = |found: &Finding| found.mistake.mended_by[0] == Family::Widen;
        let needs_none = diagnosis.findings.iter().any(is_widened);
        diagnosis.stray = diagnosis.stray.filter(|stray| is_changed(stray.line));
        self.warnings
            .retain(|it| is_changed(it.line) && !needs_none);
    }
}
