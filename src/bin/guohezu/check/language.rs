//! How each language is built and run.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::terminal::stop::{Stop, printable};

/// Stand-ins in the commands below.
pub const SOURCE: &str = "{source}";
pub const BINARY: &str = "{binary}";
pub const FOLDER: &str = "{folder}";
pub const CLASS: &str = "{class}";
/// The program that built it also runs it.
pub const TOOL: &str = "{tool}";

pub struct Language {
    extensions: &'static [&'static str],
    /// Names the user's own compiler. Only C and C++ have one.
    pub variable: Option<&'static str>,
    /// The first that is installed is used.
    tools: &'static [&'static str],
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    /// Added to the time limit for the interpreter's start.
    pub start_ms: u64,
}

const NATIVE: Language = Language {
    extensions: &[],
    variable: None,
    tools: &[],
    build: &[],
    run: &[BINARY],
    start_ms: 0,
};

// Python is handed text, so that a `# coding: gbk` line cannot misread our UTF-8 copy.
const PARSE_PYTHON: &str =
    "import sys; compile(open(sys.argv[1], encoding='utf-8').read(), 'main.py', 'exec')";
const RUN_PYTHON: &str =
    "exec(compile(open(__import__('sys').argv.pop(), encoding='utf-8').read(), 'main.py', 'exec'))";

const LANGUAGES: [Language; 7] = [
    Language {
        extensions: &["c"],
        variable: Some("CC"),
        tools: &["gcc", "clang", "cc"],
        build: &["-O2", "-o", BINARY, SOURCE, "-lm"],
        ..NATIVE
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        variable: Some("CXX"),
        tools: &["g++", "clang++", "c++"],
        build: &["-O2", "-o", BINARY, SOURCE],
        ..NATIVE
    },
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        build: &["-O", "--edition", "2021", "-o", BINARY, SOURCE],
        ..NATIVE
    },
    Language {
        extensions: &["go"],
        tools: &["go"],
        build: &["build", "-o", BINARY, SOURCE],
        ..NATIVE
    },
    Language {
        extensions: &["java"],
        tools: &["javac"],
        build: &["-encoding", "UTF-8", "-d", ".", SOURCE],
        run: &[
            "java",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-cp",
            FOLDER,
            CLASS,
        ],
        start_ms: 500,
        ..NATIVE
    },
    Language {
        extensions: &["py"],
        // On Windows, `python3` is usually a stub that opens the Store.
        tools: if cfg!(windows) {
            &["py", "python"]
        } else {
            &["python3", "python"]
        },
        build: &["-X", "utf8", "-c", PARSE_PYTHON, SOURCE],
        run: &[TOOL, "-X", "utf8", "-c", RUN_PYTHON, SOURCE],
        start_ms: 250,
        ..NATIVE
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        build: &["--check", SOURCE],
        run: &[TOOL, SOURCE],
        start_ms: 250,
        ..NATIVE
    },
];

impl Language {
    /// The language of a source file, and its extension in lower case.
    pub fn of(path: &Path) -> Option<(&'static Self, &'static str)> {
        let extension = path.extension()?;
        LANGUAGES.iter().find_map(|language| {
            let known = language
                .extensions
                .iter()
                .find(|known| extension.eq_ignore_ascii_case(known));
            Some((language, *known?))
        })
    }

    pub fn extensions() -> String {
        LANGUAGES
            .map(|language| format!(".{}", language.extensions[0]))
            .join(" ")
    }

    /// The compiler, with any flags that the user's variable gives it.
    pub fn compiler(&self) -> Result<Vec<OsString>, Stop> {
        let own = self
            .variable
            .and_then(|name| env::var(name).ok())
            .unwrap_or_default();
        let words: Vec<&str> = match which::which(&own) {
            Ok(_) => vec![&own], // A path, perhaps with spaces.
            Err(_) => own.split_whitespace().collect(),
        };
        let (names, flags) = if words.is_empty() {
            (self.tools, &[][..])
        } else {
            words.split_at(1)
        };
        Ok([find(names)?]
            .into_iter()
            .chain(flags.iter().map(OsString::from))
            .collect())
    }
}

/// The full path of the first of these programs that is installed.
pub fn find(names: &[&str]) -> Result<OsString, Stop> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    Ok(found.map(|path| path.into_os_string()).ok_or_else(|| {
        let names = printable(names.join(", "));
        tr!(
            "{names}: not found; install it, or add its folder to PATH",
            "找不到 {names}：请先安装，或把它所在的文件夹加入 PATH"
        )
    })?)
}
