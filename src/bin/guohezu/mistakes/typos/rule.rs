//! An edit as data: where it may apply, what it writes there, and why.

use regex_lite::Regex;

use crate::mistakes::prelude::*;
use crate::run::CompileError;

/// A pattern for the compiler's message, and one for the code. Then what takes the place of the code's
/// first group, or of its group `at`, with `|` between rivals; and the reason in English and in Chinese.
/// A match that lacks the group is passed over, so `"[^"]*"|(x)` finds no `x` in a string.
///
/// | In a row | Stands for |
/// |---|---|
/// | `$2` | The second group |
/// | `NAME` | The name that the message is about |
/// | `NEW` | What takes the group's place |
/// | `SIDE`, `WIDE` | A length in which any board fits, and the type for a count |
pub struct Rule(
    pub &'static str,
    pub &'static str,
    pub &'static str,
    pub &'static str,
    pub &'static str,
);

impl Rule {
    /// The rivals at each place, in the order of the text.
    pub fn fixes(&self, parts: &Parts, error: &CompileError) -> Vec<Vec<Fix>> {
        let Self(message, pattern, mended, english, chinese) = *self;
        let (source, side) = (parts.source, storage::roomy(parts.judge));
        let filled = |template: &str| {
            let template = template.replace("SIDE", &side.to_string());
            let template = template.replace("WIDE", source.wide_type());
            template.replace("NAME", &error.name)
        };
        let regex = |pattern| Regex::new(&format!("(?m){}", filled(pattern))).expect("it is valid");
        if !regex(message).is_match(&error.first)
            || pattern.contains("NAME") && error.name.is_empty()
        {
            return Vec::new();
        }
        let code = source::code(&source.text, Some(source.syntax), true);
        let mut places = Vec::new();
        for found in regex(pattern).captures_iter(&code) {
            let Some(old) = found.name("at").or(found.get(1)) else {
                continue;
            };
            let expanded = |template: &str| {
                let mut text = String::new();
                found.expand(&filled(template), &mut text);
                text
            };
            let fix = |new: &str| {
                let why = [english, chinese].map(|why| expanded(&why.replace("NEW", new.trim())));
                Fix::new(Text(why), [Splice::new(old.range(), expanded(new))])
            };
            places.push(mended.split('|').map(fix).collect());
        }
        places
    }
}

/// Where the first edit of a rule's fix lies.
pub fn place(fix: &Fix) -> usize {
    fix.edits[0].splices[0].range.start
}
