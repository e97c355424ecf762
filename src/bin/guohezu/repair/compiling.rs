//! Compile errors that a small edit cures, one after another.

use crate::run::{Clue, CompileError, RunError};
use crate::source::{self, Splice, Syntax, spliced};
use crate::terminal::text::narrow;

/// Each costs a compile, and a program with more is not a few lines from right.
const MOST_ERRORS: usize = 8;

/// The text once it compiles. `first_error` compiles a text.
pub fn mended(
    text: &str,
    syntax: Syntax,
    first_error: impl Fn(&str) -> Result<Option<CompileError>, RunError>,
) -> Result<Option<String>, RunError> {
    let (mut text, mut error) = (text.to_owned(), first_error(text)?);
    for _ in 0..=MOST_ERRORS {
        let Some(old) = error.take() else {
            return Ok(Some(text));
        };
        let mut has_helped = false;
        for changed in cures(&text, syntax, &old)
            .iter()
            .filter_map(|cure| spliced(&text, cure))
            .filter(|it| *it != text)
        {
            error = first_error(&changed)?;
            has_helped = error.as_ref().is_none_or(|new| {
                new.line > old.line
                    || new.clue.is_some() && (&new.first, &new.clue) != (&old.first, &old.clue)
            });
            if has_helped {
                text = changed;
                break;
            }
        }
        if !has_helped {
            break;
        }
    }
    Ok(None)
}

fn cures(text: &str, syntax: Syntax, error: &CompileError) -> Vec<Vec<Splice>> {
    let code = source::code(text, Some(syntax), false);
    let each = |pattern: &regex_lite::Regex, new: &str| {
        Vec::from_iter(
            pattern
                .find_iter(&code)
                .map(|found| Splice::new(found.range(), new)),
        )
    };
    let renamed = |old: &str, new: &str| {
        let uses = pattern!(r"(\.|::|->)?\w+")
            .find_iter(&code)
            .filter(|word| word.as_str() == old);
        Vec::from_iter(uses.map(|word| Splice::new(word.range(), new)))
    };
    let lines = Vec::from_iter(
        pattern!(r".*\n?")
            .find_iter(&code)
            .take(error.line.unwrap_or(1) as usize),
    );
    let line = lines.last().map_or(0..0, |line| line.range());
    let line_ends = lines
        .iter()
        .rev()
        .filter(|line| !line.as_str().trim().is_empty())
        .take(2);
    let at_ends = |mark: &str| {
        Vec::from_iter(line_ends.clone().map(|line| {
            vec![Splice::at(
                line.start() + line.as_str().trim_end().len(),
                mark,
            )]
        }))
    };
    let includes = Vec::from_iter(pattern!(r"(?m)^\s*# *include.*\n").find_iter(&code));
    let below_includes = |line: String| {
        vec![Splice::at(
            includes.last().map_or(0, |last| last.end()),
            line + "\n",
        )]
    };

    let mut cures = vec![each(pattern!(r"(?m)^ *```.*\n?"), "")];
    cures.extend(match &error.clue {
        Some(Clue::FullWidth(_)) => {
            let wide = pattern!(r"[^\x00-\x7f]")
                .find_iter(&code)
                .filter(|mark| narrow(mark.as_str()) != mark.as_str());
            vec![
                wide.map(|mark| Splice::new(mark.range(), narrow(mark.as_str())))
                    .collect(),
            ]
        }
        Some(Clue::MissingHeader { header, .. }) => {
            let is_there = code.contains(&format!("<{header}>")) || code.contains("stdc++");
            vec![below_includes(if is_there {
                "using namespace std;".into()
            } else {
                format!("#include <{header}>")
            })]
        }
        Some(Clue::NameTaken(name)) => vec![renamed(name, &format!("my_{name}"))],
        Some(Clue::SecureFunction(name)) => vec![renamed(&format!("{name}_s"), name)],
        Some(Clue::WindowsOnly(_) | Clue::OtherFile(_)) => vec![vec![Splice::new(line, "")]],
        Some(Clue::Undeclared(name)) => {
            let words = pattern!(r"\w{2,}")
                .find_iter(&code)
                .map(|word| word.as_str())
                .chain(["cin", "cout", "endl", "scanf", "printf", "true", "false"]);
            let is_like = |word: &&str| {
                word != name
                    && strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase()) <= 1
            };
            let import = (syntax == Syntax::Java && name == "Scanner")
                .then(|| vec![Splice::at(0, "import java.util.Scanner;\n")]);
            import
                .into_iter()
                .chain(
                    words
                        .filter(is_like)
                        .take(2)
                        .map(|word| renamed(name, word)),
                )
                .collect()
        }
        _ if syntax == Syntax::Python => at_ends(":"),
        _ => {
            let column = captures!(r":\d+:(\d+): error", &error.message)
                .and_then(|[column]| column.parse::<usize>().ok());
            let within = column.map(|column| vec![Splice::at(line.start + column - 1, ";")]);
            [
                vec![each(pattern!(r"\bvoid +main\b"), "int main")],
                at_ends(";"),
                Vec::from_iter(within),
            ]
            .concat()
        }
    });
    cures
}
