//! The score that a pupil would get but for a typo, `freopen` or a file's name. Hers stays the judge's.

use std::path::PathBuf;

use super::outcome::score_of;
use super::{Absence, Checked, NearMiss, Outcome, Oversight, Verdict};
use crate::diagnose::{Goal, Step};
use crate::judge::Case;
use crate::mistakes::{answer_file, stdin_not_read};
use crate::run::{Clue, Language, Program, Settings, Subject, read_source};
use crate::terminal::files::BOM;
use crate::terminal::text::decode;

/// `None` unless it would score more.
pub fn near_miss(checked: &Checked, settings: &Settings, tests: &[Case]) -> Option<NearMiss> {
    let (cause, name, text) = set_right(checked)?;
    let program = Program::new(&Subject::File(name), settings, &text).ok()?;
    let runs = program
        .compiled(false, || program.run_tests(tests))
        .ok()?
        .ok()?;
    let score = score_of(&Vec::from_iter(runs.iter().map(Verdict::of)));
    (Some(score) > checked.score()).then_some(NearMiss { cause, score })
}

/// The name and the text that it should have had.
fn set_right(checked: &Checked) -> Option<(Oversight, PathBuf, String)> {
    let name = PathBuf::from(&checked.name);
    let misnamed = match &checked.outcome {
        Outcome::Missing(Absence::Misnamed(files)) if files.len() == 1 => &files[0],
        Outcome::Missing(Absence::NotSource) => &name,
        Outcome::Rejected(error) if error.clue == Some(Clue::CppAsC) => {
            return Some((
                Oversight::FileName,
                name.with_extension("cpp"),
                checked.source.clone(),
            ));
        }
        _ => {
            let is_of_files = |step: &Step| {
                step.is_offered_by(&stdin_not_read::MISTAKE) && checked.source.contains("open")
                    || step.is_offered_by(&answer_file::MISTAKE)
            };
            let steps = checked.diagnosis.steps.iter();
            let last = steps
                .take_while(|step| step.goal == Goal::Builds || is_of_files(step))
                .last()?;
            let cause = if last.goal == Goal::Builds {
                Oversight::Typo
            } else {
                Oversight::Freopen
            };
            return Some((cause, name, last.revision.text()));
        }
    };
    // As in `zu.cpp.txt`.
    let name = [misnamed.clone(), misnamed.with_extension("")]
        .into_iter()
        .find(|name| Language::of(name).is_some())?;
    let text = decode(&read_source(misnamed).ok()?)
        .trim_start_matches(BOM)
        .into();
    Some((Oversight::FileName, name, text))
}
