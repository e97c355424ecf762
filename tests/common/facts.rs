//! The fact checker. It holds each thing that a report says against the file, or against a run of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::feed;

/// A source, built as a judge would, with nothing of ours.
pub struct Built {
    folder: tempfile::TempDir,
    command: Vec<String>,
    /// The name of the files that it uses, if not the standard streams.
    stem: Option<PathBuf>,
}

impl Built {
    /// `None` for a language that is not edited.
    pub fn new(source: &[u8], extension: &str, file_io: Option<&String>) -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let text = with_caller(&guohezu::decode(source), extension);
        let word_after = |keyword: &str| {
            let (_, rest) = text.split_once(keyword)?;
            rest.split([' ', ';', '{']).next().map(String::from)
        };
        let class = word_after("\npublic class ").unwrap_or("Main".into());
        let file = format!("{class}.{extension}");
        let class =
            word_after("\npackage ").map_or(class.clone(), |package| format!("{package}.{class}"));
        fs::write(folder.path().join(&file), &text).unwrap();
        let judge = if file_io.is_some() {
            ""
        } else {
            "-DONLINE_JUDGE"
        };
        let (build, run) = match extension {
            "py" => ("true".into(), format!("python3 {file}")),
            "java" => (
                format!("javac -encoding UTF-8 -d . {file}"),
                format!("java {class}"),
            ),
            "c" => (format!("gcc -O2 {judge} {file} -lm"), "./a.out".into()),
            "cpp" => (format!("g++ -O2 {judge} {file}"), "./a.out".into()),
            _ => return None,
        };
        let words = |line: String| Vec::from_iter(line.split_whitespace().map(String::from));
        let built = feed(&mut command(&words(build), folder.path()), b"");
        assert_eq!(built.status, 0, "{built:?}");
        Some(Self {
            stem: file_io.map(|stem| folder.path().join(stem)),
            command: words(run),
            folder,
        })
    }

    pub fn output(&self, input: &str) -> String {
        let mut command = command(&self.command, self.folder.path());
        let printed = match &self.stem {
            Some(stem) => {
                fs::write(stem.with_extension("in"), input).unwrap();
                feed(&mut command, b"");
                fs::read_to_string(stem.with_extension("out")).unwrap_or_default()
            }
            None => feed(&mut command, input.as_bytes()).out,
        };
        printed.trim_end().into()
    }
}

/// A solution for LeetCode, as a program that prints what its last call returns.
fn with_caller(text: &str, extension: &str) -> String {
    let name = ["uniquePathsWithObstacles", "uniquePaths"]
        .into_iter()
        .find(|name| text.contains(name));
    match (name, extension) {
        (None, _) => text.into(),
        (Some(name), "py") => {
            format!("{text}\nprint([eval(f'Solution().{name}({{call}})') for call in open(0)][-1])")
        }
        (Some("uniquePaths"), "c") => format!(
            "#include <stdio.h>\n#include <string.h>\n{text}\nint main() {{ int m, n, count = 0; \
             while (scanf(\" m = %d, n = %d\", &m, &n) == 2) count = uniquePaths(m, n); \
             printf(\"%d\", count); }}"
        ),
        _ => panic!("only Python, and C for problem 62, can be called here"),
    }
}

fn command(words: &[String], folder: &Path) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command
}

pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Whatever stands between backquotes in a reason is in the file.
pub fn assert_quotes_are_in(source: &str, report: &Value) {
    let edits = report["repair"]["edits"].as_array().into_iter().flatten();
    for reason in edits.chain(report["steps"].as_array().unwrap()) {
        let why = reason["why"].as_str().unwrap().replace("```", "");
        for quote in why.split('`').skip(1).step_by(2) {
            let quote = squeezed(quote.trim_end_matches("..."));
            assert!(
                !quote.is_empty() && squeezed(source).contains(&quote),
                "{why}"
            );
        }
    }
}

/// The source as it is once the learner has typed in the report's edits. Each numbered line that the
/// report shows must be there by then. `None` if the report leaves some out.
pub fn typed_in(source: &str, text: &str) -> Option<String> {
    if text.contains("and so on, in") {
        return None;
    }
    let mut lines = Vec::from_iter((1..).zip(source.lines().map(String::from)));
    let mut place = 0;
    for row in text
        .lines()
        .filter(|row| row.get(..11).is_some_and(str::is_ascii))
    {
        let (number, sign, code) = (
            row[..8].trim().parse::<usize>(),
            &row[8..11],
            row.get(12..).unwrap_or_default(),
        );
        match (number, sign) {
            (Ok(number), "  -" | "   ") => {
                let shown = squeezed(code.trim_end_matches("..."));
                let is_shown = |(own, line): &(usize, String)| {
                    // A line that an edit has added goes by the number of one beside it.
                    (*own == number || *own == 0)
                        && squeezed(line).starts_with(&shown)
                        && (sign != "  -" || squeezed(line) == squeezed(code))
                };
                let found = lines
                    .iter()
                    .position(|line| line.0 == number && is_shown(line));
                place = found
                    .or(lines.iter().position(is_shown))
                    .unwrap_or_else(|| panic!("{row} is not in the file\n{text}"));
                if sign == "  -" {
                    lines.remove(place);
                } else {
                    place += 1;
                }
            }
            (Err(_), "  +") if row.starts_with("        ") => {
                lines.insert(place, (0, code.into()));
                place += 1;
            }
            // An item that begins with a new line has none to show above it.
            _ if row.starts_with(|first: char| first.is_ascii_digit()) => place = 0,
            _ => {}
        }
    }
    Some(lines.into_iter().map(|(_, line)| line + "\n").collect())
}

/// The input and the output of "on … it then prints …".
pub fn printed_after_steps(text: &str) -> Option<(String, String)> {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let (before, after) = words.split_once(" it then prints ")?;
    let (input, printed) = (
        before.rsplit_once(": on ")?.1,
        after.split_once(", and the count is")?.0,
    );
    Some((
        input.replace(" / ", "\n") + "\n",
        printed.trim_matches('"').replace("\\n", "\n"),
    ))
}

/// No part that is called right is called wrong or missing, and the steps of a goal are in its part.
pub fn assert_parts_agree(report: &Value) {
    let parts = |which: &str| report["parts"][which].as_array().unwrap().clone();
    let (right, wrong, missing) = (parts("right"), parts("wrong"), parts("missing"));
    let is_faulted = |part| wrong.contains(part) || missing.contains(part);
    assert!(!right.iter().any(is_faulted), "{report}");
    for step in report["steps"].as_array().unwrap() {
        let part = match step["goal"].as_str().unwrap() {
            "reads" => "read",
            "marks" => "mark",
            _ => continue,
        };
        assert!(wrong.contains(&part.into()), "{report}");
    }
}

/// Each statement that looks like one of a part that is called right is still in the mended source.
pub fn assert_right_parts_stay(source: &str, mended: &str, report: &Value) {
    let code = source.lines().filter_map(|line| line.split("//").next());
    for statement in code.flat_map(|line| line.split(';')).map(squeezed) {
        let starting_at = |words: &[&str]| words.iter().find_map(|word| statement.find(word));
        for part in report["parts"]["right"].as_array().unwrap() {
            let start = match part.as_str().unwrap() {
                "read" => starting_at(&["cin>>", "scanf(", "input(", "nextInt("]),
                "count" => starting_at(&["[i-1][j]+"]),
                "print" => starting_at(&["cout<<", "printf(", "print(", "println("]),
                _ => None,
            };
            let kept = start.map_or("", |start| &statement[start..]);
            assert!(squeezed(mended).contains(kept), "{kept}: {report}");
        }
    }
}
