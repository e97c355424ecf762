//! A line lacks a sign, or has one too many, or the wrong one. Every edit of one sign is tried on the
//! grammar, which is quick, and those after which the line parses go to the compiler first.
//!
//!     if (a > 0 && (b > 0) n++;    →    if (a > 0 && (b > 0)) n++;

use std::ops::Range;

use super::rule::{Rule, place};
use crate::mistakes::prelude::*;
use crate::run::CompileError;

/// Of the edits of one kind, those nearest the compiler's place are tried on the grammar.
const MOST_PARSED: usize = 120;
/// Of those that pass.
const MOST_ALIKE: usize = 9;
/// Of the edits after which the line still does not parse, as where it has two errors.
const MOST_UNPARSED: usize = 10;

/// The likeliest first. Most could have been another sign, so their words claim only that they compile.
#[rustfmt::skip]
const EDITS: &[Rule] = &[
    Rule("^error", r#"[\w)\]}"'+-]()\s*?$"#, ";",
        "A semicolon is missing at the end of the line.", "行末少了分号。"),
    Rule("^Syntax", r#"[\w)\]"']()\s*?$"#, ":",
        "A line that opens a block ends with a colon.", "if、for、def 这样的行，末尾要有冒号。"),
    Rule("", r#"(?:"[^"\n]*"|\w+|\+\+|--|[()\]}])()"#, ")|]|}",
        "The brackets do not pair up: a \"NEW\" is missing.", "括号没有配对，少了一个“NEW”。"),
    // Two words must not be joined into one.
    Rule("", r#""[^"\n]*"|\b(?:<<|>>|&&|\|\||[^\w\s"])\b|(<<|>>|&&|\|\||[!-/:-@\[-^`{-~]|\b(?:int|long|void|then|do|end)\b)"#, "",
        "The compiler cannot read this with the \"$1\" there.", "这里多出来的“$1”让编译器读不通。"),
    Rule("", r#""[^"\n]*"|(?:\w+|[=,(\]{&|])()"#, "(|[|{",
        "The brackets do not pair up: a \"NEW\" is missing.", "括号没有配对，少了一个“NEW”。"),
    Rule("", r"(([)\]};])([)\]};]))", "$3$2",
        "\"$2\" and \"$3\" are the wrong way round.", "“$2”和“$3”的顺序写反了。"),
    Rule("", r#""[^"\n]*"|([;,:.()\[\]{}])"#, ";|,|:|.|)|]|}|(|[|{",
        "The \"$1\" does not fit here, and a \"NEW\" does.", "这里写“$1”读不通，换成“NEW”就可以。"),
    Rule("^error", r#"\b(?:int|long|bool|void|else|return)\b|(?:"[^"\n]*"|\w+|[)\]}])()"#, "=|,|;|+|*|<<|>>|<=|&&",
        "A sign is missing here. With a \"NEW\" the compiler can read it.", "这里少了一个符号，加上“NEW”编译器就能读通。"),
    Rule("^Syntax", r"\b(?:if|elif|for|in|and|or|not|def|return)\b|(?:\w+|[)\]])()", "=|,|+|*|==| and| in",
        "Something is missing here. With \"NEW\" Python can read it.", "这里少了东西，加上“NEW”就能读通。"),
];

pub fn fixes(parts: &Parts, error: &CompileError, line: u32) -> Vec<Vec<Fix>> {
    // Only the indentation says where that brace belongs.
    if pattern!("end of (input|file)").is_match(&error.first) {
        return Vec::new();
    }
    let source = parts.source;
    let mut caret = error.place_in(source);
    // Python points at the opening bracket, and the closing one is mostly forgotten last.
    if error.first.contains("never closed") {
        caret = source.line(line).end;
    }
    let mut kinds = Vec::from_iter(EDITS.iter().map(|rule| rule.fixes(parts, error).concat()));
    for kind in &mut kinds {
        kind.sort_by_key(|fix| place(fix).abs_diff(caret));
    }
    // An error may show only in the next line.
    let lines = (1..=line).rev().map(|line| source.line(line));
    let lines = lines.filter(|line| pattern!(r"^\s*[^\s#]").is_match(&source.code[line.clone()]));
    let (mut groups, mut unparsed) = (Vec::new(), Vec::new());
    for own in lines.take(2) {
        // Where the grammar is not at fault, such an edit would only hide the error.
        let is_blamed = (own.start..=own.end).contains(&caret) && error.first.contains("expected");
        if !is_blamed && parses(source, &own, &Fix::default()) {
            continue;
        }
        let mut rivals = Vec::new();
        for kind in &kinds {
            let near = kind
                .iter()
                .filter(|fix| (own.start..=own.end).contains(&place(fix)));
            let mut near = near.take(MOST_PARSED).cloned().collect_vec();
            unparsed.extend(near.extract_if(.., |fix| !parses(source, &own, fix)));
            rivals.extend(near.into_iter().take(MOST_ALIKE));
        }
        groups.insert(0, rivals);
    }
    unparsed.sort_by_key(|fix| place(fix).abs_diff(caret));
    unparsed.truncate(MOST_UNPARSED);
    groups.push(unparsed);
    groups
}

/// Whether the line with this fix could stand alone, given what it opens and closes.
fn parses(source: &Source, line: &Range<usize>, fix: &Fix) -> bool {
    let changed = source::spliced(&source.code[..line.end], fix.splices()).unwrap_or_default();
    let code = changed[line.start..].trim();
    let code = pattern!(r"^[} ]*(else\b:?|el)?").replace(code, "");
    let opens = source.code[line.end..].trim_start().starts_with('{')
        || pattern!(r"^\s*(if|for|while)\b.*\)$").is_match(&code);
    let body = match code.chars().last() {
        Some(':') if source.is_python() => " pass",
        Some('{') => "}",
        _ if opens && !source.is_python() => "{}",
        _ => "",
    };
    // The grammar of C takes few statements outside a block.
    let [open, close] = ["{", "}"].map(|brace| source.c_or(brace, ""));
    Source::parses(&[open, &code, body, close].concat(), source.syntax)
}
