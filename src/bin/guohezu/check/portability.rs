//! Where C and C++ fare differently on Windows and on the judge, which is Linux. No run on one
//! can show what the other would do, so these few words are looked for in the source.

use std::path::Path;

use super::{Checked, Outcome};
use crate::diagnose::{Clue, Hint, Mistake};
use crate::run::Language;

/// The source with its comments blanked, and its lines where they were.
pub fn without_comments(source: &str) -> String {
    let blank = |found: &regex_lite::Captures| match &found[0] {
        text if text.starts_with('"') => text.to_owned(),
        text => text.replace(|c| c != '\n', ""),
    };
    pattern!(r#""(?:\\.|[^"\\\n])*"|//.*|(?s:/\*.*?\*/)"#)
        .replace_all(source, blank)
        .into()
}

/// Adds the notes that apply.
pub fn review(checked: &mut Checked) {
    let is_c_family = Language::of(Path::new(&checked.name)).is_some_and(Language::is_c_family);
    if !is_c_family || !matches!(checked.outcome, Outcome::Examined(_)) {
        return;
    }
    let overflows = checked
        .diagnosis()
        .is_some_and(|found| found.has(Mistake::Int32Overflow));
    let clue = |line: &str| {
        let header =
            captures!(r"(?i)#\s*include\s*.(windows\.h|conio\.h)", line).filter(|_| cfg!(windows));
        let secure = captures!(r"\b(scanf|printf)_s *\(", line).filter(|_| cfg!(windows));
        let has_bare_long = pattern!(r"\blong\b")
            .is_match(&pattern!(r"long\s+(?:long|double)").replace_all(line, ""));
        (header.map(|[header]| Clue::WindowsOnly(header.into())))
            .or(secure.map(|[name]| Clue::SecureFunction(name.into())))
            .or(line.contains("%I64").then_some(Clue::I64Format))
            .or((cfg!(windows) && overflows && has_bare_long).then_some(Clue::NarrowLong))
    };
    for (line, text) in (1..).zip(without_comments(&checked.source).lines()) {
        if let Some(clue) =
            clue(text).filter(|clue| checked.notes.iter().all(|note| note.clue != *clue))
        {
            checked.notes.push(Hint {
                clue,
                line: Some(line),
            });
        }
    }
}
