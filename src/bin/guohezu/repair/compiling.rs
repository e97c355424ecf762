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
        let cures = cures(&text, syntax, &old);
        let texts = cures.iter().filter_map(|cure| spliced(&text, cure));
        for changed in texts.filter(|it| *it != text) {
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
        let all = pattern.find_iter(&code);
        Vec::from_iter(all.map(|found| Splice::new(found.range(), new)))
    };
    let renamed = |old: &str, new: &str| {
        let words = pattern!(r"(\.|::|->)?\w+").find_iter(&code);
        let uses = words.filter(|word| word.as_str() == old);
        Vec::from_iter(uses.map(|word| Splice::new(word.range(), new)))
    };
    let lines = pattern!(r".*\n?").find_iter(&code);
    let lines = Vec::from_iter(lines.take(error.line.unwrap_or(1) as usize));
    let line = lines.last().map_or(0..0, |line| line.range());
    // The error may be reported on the line after its own.
    let at_ends = |mark: &str| {
        let lengths = lines
            .iter()
            .rev()
            .map(|it| (it.start(), it.as_str().trim_end().len()));
        let last = lengths.filter(|&(_, length)| length > 0).take(2);
        Vec::from_iter(last.map(|(start, length)| vec![Splice::at(start + length, mark)]))
    };

    let mut cures = vec![each(pattern!(r"(?m)^ *```.*\n?"), "")];
    match &error.clue {
        Some(Clue::FullWidth(_)) => {
            let wide = pattern!(r"[^\x00-\x7f]").find_iter(&code);
            cures.push(
                wide.map(|it| Splice::new(it.range(), narrow(it.as_str())))
                    .collect(),
            );
        }
        Some(Clue::MissingHeader { header, .. }) => {
            let last = pattern!(r"(?m)^\s*# *include.*\n").find_iter(&code).last();
            let line = match code.contains(&format!("<{header}>")) || code.contains("stdc++") {
                true => "using namespace std;\n".into(),
                false => format!("#include <{header}>\n"),
            };
            cures.push(vec![Splice::at(last.map_or(0, |it| it.end()), line)]);
        }
        Some(Clue::NameTaken(name)) => cures.push(renamed(name, &format!("my_{name}"))),
        Some(Clue::SecureFunction(name)) => cures.push(renamed(&format!("{name}_s"), name)),
        Some(Clue::Int64) => cures.push(renamed("__int64", "long long")),
        Some(Clue::WindowsOnly(_) | Clue::OtherFile(_)) => cures.push(vec![Splice::new(line, "")]),
        Some(Clue::Undeclared(name)) => {
            if syntax == Syntax::Java && name == "Scanner" {
                cures.push(vec![Splice::at(0, "import java.util.Scanner;\n")]);
            }
            let own = pattern!(r"\w{2,}").find_iter(&code).map(|it| it.as_str());
            let words = own.chain(["cin", "cout", "endl", "scanf", "printf", "true", "false"]);
            let is_like = |word: &&str| {
                word != name
                    && strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase()) <= 1
            };
            cures.extend(words.filter(is_like).take(2).map(|it| renamed(name, it)));
        }
        _ if syntax == Syntax::Python => cures.extend(at_ends(":")),
        _ => {
            cures.push(each(pattern!(r"\bvoid +main\b"), "int main"));
            if pattern!(r"# *define +int\b").is_match(&code) {
                cures.push(each(pattern!(r"\bint +main\b"), "signed main"));
            }
            cures.extend(at_ends(";"));
            let column = captures!(r":\d+:(\d+): error", &error.message);
            let column = column.and_then(|[column]| column.parse::<usize>().ok());
            cures.extend(column.map(|column| vec![Splice::at(line.start + column - 1, ";")]));
        }
    }
    cures
}
