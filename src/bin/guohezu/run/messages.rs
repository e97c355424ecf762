//! What compilers say, as typed clues.

use crate::diagnose::{Clue, Hint};

pub struct CompileError {
    /// All that the compiler said. It is empty if compiling ran out of time.
    pub message: String,
    /// The first error, without its place.
    pub first: String,
    pub line: Option<u32>,
    pub clue: Option<Clue>,
}

/// The names that learners use, by the header that declares them.
const HEADERS: [(&str, &str); 9] = [
    ("iostream", "cin cout cerr endl ios"),
    ("cstdio", "scanf printf puts getchar freopen stdin stdout"),
    ("cstring", "memset memcpy strlen"),
    ("cstdlib", "abs malloc calloc system exit"),
    ("cmath", "pow sqrt fabs"),
    ("algorithm", "max min sort swap fill"),
    ("vector", "vector"),
    ("string", "string"),
    ("queue", "queue"),
];

impl CompileError {
    /// `message` calls the file `name`, and `source` is its text.
    pub(super) fn new(message: &str, name: &str, source: &str) -> Self {
        let lines: Vec<&str> = message
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        let place = |line: &&str| super::traces::line_in(line, name);
        let is_error = |line: &&str| {
            pattern!(r"(?:error(?:\[\w+\])?|Error|Fatal): |undefined reference").is_match(line)
        };
        let index = lines
            .iter()
            .position(is_error)
            .or(lines.iter().position(|line| place(line).is_some()));
        let (before, rest) = lines.split_at(index.unwrap_or(0));
        let error = rest.first().copied().unwrap_or_default();
        // rustc gives the place after the error; Python, and GCC for a header, before it.
        let nearby = rest.iter().take(2).chain(before.iter().rev());
        let line = nearby.filter_map(place).next();
        let first = captures!(
            r"((?:fatal error|\w*[eE]rror|Fatal)\b.*)",
            error.rsplit(name).next().unwrap_or(error)
        )
        .map_or(error, |[text]| text);
        let code = line.and_then(|line| source.lines().nth((line as usize).checked_sub(1)?));
        let clue = full_width(code.unwrap_or_default())
            .or_else(|| clue(&rest[..rest.len().min(4)].join("\n"), error));
        Self {
            message: message.into(),
            first: first.trim().into(),
            line,
            clue,
        }
    }
}

/// Punctuation from a Chinese keyboard, outside strings and comments.
fn full_width(line: &str) -> Option<Clue> {
    let code =
        pattern!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|//.*|/\*.*|\s#.*"#).replace_all(line, "");
    code.chars()
        .find(|c| {
            matches!(
                c,
                '！'
                    ..='～'
                        | '\u{3000}'
                        | '。'
                        | '“'
                        | '”'
                        | '‘'
                        | '’'
                        | '【'
                        | '】'
                        | '《'
                        | '》'
            )
        })
        .map(Clue::FullWidth)
}

/// `error` is the first line of `context`.
fn clue(context: &str, error: &str) -> Option<Clue> {
    if let Some([header]) = captures!(
        r"(?i)\b(windows\.h|conio\.h)'?:? (?:No such file|file not found)",
        error
    ) {
        return Some(Clue::WindowsOnly(header.into()));
    }
    if let Some([name]) = captures!(r"['`](scanf|printf)_s'", error) {
        return Some(Clue::SecureFunction(name.into()));
    }
    let taken = captures!(
        r"(\w+)(?: ?\[[^']*)?' (?:redeclared as different kind|is ambiguous)",
        error
    )
    .filter(|_| !error.contains("overload"))
    .or(captures!(
        r"redefinition of '(\w+)' as different kind",
        error
    ));
    if let Some([name]) = taken {
        return Some(Clue::NameTaken(name.into()));
    }
    let undeclared = captures!(r"'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|does not name a type)", error)
        .or(captures!(r#"(?:undeclared identifier '|Identifier not found "|cannot find value `|undefined: )(\w+)"#, error))
        .or(captures!(r"(?s)cannot find symbol.*symbol: +\w+ (\w+)", context));
    if let Some([name]) = undeclared {
        let is_of_c = error.contains('\'');
        let header = HEADERS
            .iter()
            .find(|(_, names)| is_of_c && names.split(' ').any(|known| known == name));
        return Some(match header {
            Some(&(header, _)) => Clue::MissingHeader {
                name: name.into(),
                header,
            },
            None => Clue::Undeclared(name.into()),
        });
    }
    let lacks_semicolon = pattern!(
        r#"expected (?:',' or )?['`];['`]|['"];['"] expected|expected initializer before"#
    );
    lacks_semicolon
        .is_match(error)
        .then_some(Clue::MissingSemicolon)
}

/// GCC's and Clang's warnings about the copy of the source, the most telling first.
pub(super) fn warnings(message: &str) -> Vec<Hint> {
    let hint = |line: &str| {
        let [number, text] = captures!(r"^main\.\w+:(\d+):\d+: warning: (.*)", line)?;
        let (rank, clue) = warning(text)?;
        Some((
            rank,
            Hint {
                clue,
                line: number.parse().ok(),
            },
        ))
    };
    let mut hints: Vec<_> = message.lines().filter_map(hint).collect();
    hints.sort_by_key(|&(rank, _)| rank);
    hints.dedup_by_key(|(_, hint)| std::mem::discriminant(&hint.clue));
    hints.into_iter().map(|(_, hint)| hint).collect()
}

fn warning(text: &str) -> Option<(u8, Clue)> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    Some(
        if let Some([wanted, given]) =
            captures!(r"^format .*type '([^']*)'.* has type '([^']*)'", text)
        {
            match wanted.ends_with('*') && !given.contains(['*', '[']) {
                true => (0, Clue::MissingAmpersand),
                false => (5, Clue::WrongFormat),
            }
        } else if has(&["expects a matching", "too many arguments for format"]) && !cfg!(windows) {
            (5, Clue::WrongFormat)
        } else if has(&[
            "operand of comma operator has no effect",
            "operand of comma expression has no effect",
        ]) {
            (1, Clue::CommaOperator)
        } else if has(&[
            "assignment used as truth value",
            "assignment as a condition",
        ]) {
            (2, Clue::AssignmentAsTest)
        } else if has(&["do not have their mathematical meaning"]) {
            (2, Clue::ChainedComparison)
        } else if has(&[
            "statement has no effect",
            "statement with no effect",
            "value computed is not used",
            "comparison result unused",
        ]) {
            (3, Clue::NoEffect)
        } else if has(&["around empty body", "has empty body"]) {
            (4, Clue::EmptyBody)
        } else if has(&[
            "no return statement",
            "control reaches end of non-void",
            "does not return a value",
        ]) {
            (6, Clue::MissingReturn)
        } else if let Some([name]) = captures!(
            r"'\*?([a-zA-Z_]\w*)[^']*' (?:is|may be) (?:used )?uninitialized",
            text
        ) {
            (7, Clue::NeverSet(name.into()))
        } else if pattern!(r"^conversion from '[^']*long[^']*'.* to '(?:unsigned )?int'")
            .is_match(text)
        {
            (8, Clue::Narrowing)
        } else {
            return None;
        },
    )
}
