//! What keeps a source from compiling. Each file offers edits of one kind, and the compiler chooses.

mod braces;
mod declarations;
mod habits;
mod indentation;
mod names;
mod pasted;
mod places;
mod rule;
mod signs;

use super::prelude::*;
use crate::run::{Clue, CompileError};

/// A mistake's own fix may mend an error up to this many lines below it.
const NEAR: u32 = 3;

/// In groups, the likeliest first. The fixes of one group are rivals, which only runs can tell apart.
pub fn fixes(parts: &Parts, error: &CompileError) -> Vec<Vec<Fix>> {
    if error.clue == Some(Clue::CppAsC) {
        return Vec::new();
    }
    let source = parts.source;
    if error.line.is_none() && parts.judge.calls() {
        // The error lies in our driver, and of her text only a brace reaches that far.
        return vec![braces::fixes(source)];
    }
    // The linker gives only a name.
    let place = source.code.find(&error.name).unwrap_or(0);
    let line = error.line.unwrap_or(source::line_at(&source.text, place));
    let own = source.line(line.saturating_sub(NEAR)).start..=source.line(line).end;
    let mistakes = super::of(parts.judge)
        .into_iter()
        .filter(|mistake| mistake.may_stop_compiling);
    let named = mistakes.flat_map(|mistake| (mistake.fixes)(parts, Symptoms::default()));
    let named = named.filter(|fix| {
        fix.splices()
            .any(|splice| own.contains(&splice.range.start))
    });
    let of_names = [
        declarations::fixes(parts, error, line),
        names::fixes(source, error, line),
    ];
    let braces = braces::fixes(source);
    chain!(
        habits::fixes(parts, error, line),
        [
            vec![pasted::fix(source)],
            places::fixes(source, line),
            of_names.concat(),
            indentation::fixes(source, error, line)
        ],
        named.map(|fix| vec![fix]),
        signs::fixes(parts, error, line),
        braces.chunks(2).map(Vec::from)
    )
    .collect()
}
