//! What compilers say, as typed clues.

use std::iter::zip;

use itertools::{Itertools, chain};

use super::RunError;
use crate::source::{self, Source, Syntax};
use crate::terminal::lang::Text;
use crate::terminal::text::{narrow, printable};

/// The common errors.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    FullWidth(char),
    MissingHeader {
        name: String,
        header: String,
    },
    Undeclared(String),
    /// The name of its file ends in `.c`.
    CppAsC,
    TableTooLarge,
    NoMain,
    /// The error is in the driver's call.
    Uncallable,
}

impl Clue {
    pub fn text(&self) -> Text {
        match self {
            Self::FullWidth(mark) => {
                let mark = printable(mark);
                text!(
                    "\"{mark}\" is Chinese punctuation. Switch the keyboard to English and type it again.",
                    "“{mark}”是中文（全角）符号。请切换到英文输入法，重新输入。"
                )
            }
            Self::MissingHeader { name, header } => text!(
                "{name} needs {header}, which must be named at the top.",
                "使用 {name} 之前，开头要先引入 {header}。"
            ),
            Self::Undeclared(name) => text!(
                "{name} is not declared here. Check its spelling, and declare it before it is used.",
                "{name} 没有定义。请检查拼写和大小写，并且先定义再使用。"
            ),
            Self::CppAsC => text!(
                "This is C++, and a file whose name ends in .c is compiled as C. Save it with a name that ends in .cpp.",
                "这是 C++ 程序，可是文件名以 .c 结尾，就会按 C 语言编译。请另存为 .cpp 文件。"
            ),
            Self::TableTooLarge => text!(
                "An array is too large to build: it would take gigabytes. Size it for the problem's limits, or use a method that needs no table of the whole board.",
                "数组太大（要好几 GB），无法生成程序。请按题目的数据范围开数组，或者改用不需要整张表的算法。"
            ),
            Self::NoMain => text!(
                "It has no function called main, in small letters, so it has nowhere to start.",
                "程序里没有名叫 main（全部小写）的函数，不知道从哪里开始运行。"
            ),
            Self::Uncallable => text!(
                "LeetCode cannot call this solution. Keep the class, the parameters and the types that the site gives you, and its public.",
                "力扣没法调用这份代码。网站给出的类名、参数、类型和 public 都不能改。"
            ),
        }
    }
}

#[derive(Clone)]
pub struct CompileError {
    /// All that the compiler said. It is empty if compiling ran out of time.
    pub message: String,
    /// The first error, without its place.
    pub first: String,
    pub line: Option<u32>,
    /// How many characters other than spaces stand before its place in that line.
    pub column: usize,
    /// The name that it is about, or else nothing.
    pub name: String,
    pub clue: Option<Clue>,
    /// Of all the errors.
    pub count: usize,
}

impl CompileError {
    /// Of the first error.
    pub fn meaning(&self) -> Text {
        self.clue
            .as_ref()
            .map_or_else(|| super::meanings::of(&self.first), Clue::text)
    }

    /// The byte of `source` that it points at.
    pub fn place_in(&self, source: &Source) -> usize {
        let line = source.line(self.line.unwrap_or(1));
        let mut signs = pattern!(r"\S").find_iter(&source.text[line.clone()]);
        signs
            .nth(self.column)
            .map_or(line.end, |sign| line.start + sign.start())
    }

    /// `message` calls the file `name`, and `source` is its text.
    pub(super) fn new(message: &str, name: &str, source: &str, syntax: Option<Syntax>) -> Self {
        let lines = Vec::from_iter(message.lines().filter(|line| !line.trim().is_empty()));
        let place = |line: &&str| super::traces::line_in(line, name);
        let is_error = |line: &&str| {
            pattern!(r"(?:error(?:\[\w+\])?|Error|Fatal): |undefined reference").is_match(line)
        };
        let placed = lines.iter().position(|line| place(line).is_some());
        let (before, rest) =
            lines.split_at(lines.iter().position(is_error).or(placed).unwrap_or(0));
        let error = rest.first().copied().unwrap_or_default();
        // rustc gives the place after the error; Python, and GCC for a header, before it.
        let nearby = rest.iter().take(2).chain(before.iter().rev());
        let line = nearby.filter_map(place).next();
        let unplaced = error.rsplit(name).next().unwrap_or(error);
        let first = captures!(r"((?:fatal error|\w*[eE]rror|Fatal)\b.*)", unplaced);
        let wide = line.and_then(|line| full_width(source, syntax, line));
        let context = rest[..rest.len().min(4)].join("\n");
        let about = captures!(
            r"(?:'(?:[^'\[(]* )?|variable |method |class |reference to `)(\w+)",
            &context
        );
        Self {
            name: about.map_or("", |[name]| name).into(),
            message: message.into(),
            first: first.map_or(error, |[text]| text).trim().into(),
            line: wide.map(|(line, _)| line).or(line),
            column: column(chain(rest, before))
                .filter(|_| wide.is_none())
                .unwrap_or(0),
            count: rest.iter().copied().filter(is_error).count(),
            clue: match wide {
                Some((_, mark)) => Some(Clue::FullWidth(mark)),
                None if syntax == Some(Syntax::C)
                    && pattern!(r"include *<(bits/|\w+>)|using +namespace")
                        .is_match(&source::code(source, syntax, false)) =>
                {
                    Some(Clue::CppAsC)
                }
                None if is_too_large(message) => Some(Clue::TableTooLarge),
                None if pattern!(r"undefined reference to .(Win)?[mM]ain\b").is_match(message) => {
                    Some(Clue::NoMain)
                }
                None => undeclared(&context, syntax),
            },
        }
    }
}

/// Compilers count columns in several ways, and all of them show the line with a caret under it.
fn column<'a>(lines: impl Iterator<Item = &'a &'a str>) -> Option<usize> {
    lines.tuple_windows().find_map(|(shown, marks)| {
        let [gutter, before] = captures!(r"^( *\||)([ \t~]*)\^", marks)?;
        let before = shown.chars().skip(gutter.len()).take(before.len());
        Some(before.filter(|sign| !sign.is_whitespace()).count())
    })
}

/// The first punctuation from a Chinese keyboard in the code up to `line`, and its own line. A
/// compiler may take it for part of a name, and complain only later.
fn full_width(source: &str, syntax: Option<Syntax>, line: u32) -> Option<(u32, char)> {
    // Of other languages' comments only some are known, so only that line is looked at.
    let first = if syntax.is_some() { 1 } else { line };
    let code = source::code(source, syntax, false);
    let mut lines = (1..=line)
        .zip(code.lines())
        .filter(|numbered| numbered.0 >= first);
    lines.find_map(|(number, text)| {
        let (wide, _) = zip(text.chars(), narrow(text).chars()).find(|(a, b)| a != b)?;
        Some((number, wide))
    })
}

/// `context` is the first lines of an error.
fn undeclared(context: &str, syntax: Option<Syntax>) -> Option<Clue> {
    let [name] = captures!(r"^.*'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|does not name a type)", context)
        .or(captures!(r#"^.*(?:undeclared identifier '|unknown type name '|error: package |Identifier not found "|cannot find value `|undefined: |cannot find symbol(?s:.*)symbol: +\w+ )(\w+)"#, context))?;
    // A newer GCC names the header itself.
    let suggested =
        captures!(r"did you forget to '#include <(\w+)>", context).map(|[header]| header);
    let header = match (super::headers::declaring(name).or(suggested), syntax) {
        (_, Some(Syntax::C)) if ["bool", "true", "false"].contains(&name) => "stdbool.h".into(),
        (_, Some(Syntax::Java))
            if ["Scanner", "Arrays", "ArrayList", "HashSet"].contains(&name) =>
        {
            format!("java.util.{name}")
        }
        (Some(header), Some(Syntax::C)) if header.starts_with('c') => {
            format!("{}.h", &header[1..])
        }
        (Some(header), Some(Syntax::C | Syntax::Cpp)) => header.into(),
        _ => return Some(Clue::Undeclared(name.into())),
    };
    let name = name.into();
    Some(Clue::MissingHeader { name, header })
}

pub(super) fn is_too_large(message: &str) -> bool {
    pattern!(r"relocation truncated|relocation \w+ out of range|relocation overflow|array.* is too large|exceeds maximum object size").is_match(message)
}

/// The headers that `source` asks `__has_include` about, if the error is about a library's name.
pub(super) fn libraries_behind<'a>(error: &CompileError, source: &'a str) -> Vec<&'a str> {
    let of_libraries = pattern!(
        r"atcoder|modint|\b(dsu|fenwick_tree|(lazy_)?segtree|pow_mod|inv_mod|convolution|boost|cpp_int|__gnu_pbds|mpz_class)\b"
    );
    let asked = pattern!(r"__has_include *\( *<([^>]+)>").captures_iter(source);
    let headers = asked.map(|found| found.extract::<1>().1[0]);
    headers
        .filter(|_| of_libraries.is_match(&error.first))
        .collect()
}

/// Fails if a compiler or an interpreter misses one of the libraries that judges install.
pub(super) fn check_libraries(message: &str) -> Result<(), RunError> {
    let of_cpp = captures!(
        r"[ ']((?:(?:atcoder|boost|ext|tr1|tr2)/|bits/extc\+\+\.h|gmp\w*\.h)[\w./+-]*)'?:? (?:No such file|file not found|Permission denied)",
        message
    );
    let of_python = captures!(
        r"(?:No module named|Cannot find module) '(lodash|numpy|scipy|sympy|numba|networkx|pandas|gmpy2|sortedcontainers|more_itertools|bitarray|atcoder)\b",
        message
    );
    let of_rust = captures!(
        r"(?:unresolved import|crate|module)(?: for)? `(proconio|itertools|ac_library|num\w*|rand|petgraph|superslice|text_io)\b",
        message
    );
    let name = of_cpp.or(of_python).or(of_rust);
    name.map_or(Ok(()), |[name]| Err(RunError::LibraryMissing(name.into())))
}
