//! The languages: what each needs, and how it finds its tool.

use std::fs;
use std::path::Path;

use super::tools::{Tool, missing};
use super::{Build, RunError};
use crate::judge::Judge;
use crate::source::Syntax;
use crate::terminal::files::has_extension;

pub struct Language {
    pub extensions: &'static [&'static str],
    pub syntax: Option<Syntax>,
    /// What holds a count.
    pub wide_type: &'static str,
    pub(super) find: fn() -> Result<Tool, RunError>,
    pub(super) toolchain: Toolchain,
    /// The judge's default first, and then those that a learner may pick instead.
    pub(super) standards: &'static [&'static str],
    /// The builds that it has besides the judge's.
    pub(super) other_builds: &'static [Build],
    /// If this does not build, the tool is at fault.
    pub(super) empty_program: &'static str,
    /// Files that the judge has, by name and text.
    pub(super) provided: &'static [(&'static str, &'static str)],
    /// Added to the time limit for the interpreter's start.
    pub(super) start_ms: u64,
    /// Added to the memory limit for a runtime whose own flags bound its heap.
    pub(super) runtime_mib: u64,
}

pub(super) enum Toolchain {
    C,
    Pascal,
    Rust,
    Go,
    Java,
    Python,
    JavaScript,
}

static LANGUAGES: [Language; 8] = [
    Language {
        extensions: &["c"],
        syntax: Some(Syntax::C),
        wide_type: "long long",
        find: || Tool::compiler("CC", &["gcc", "clang", "cc"], "c"),
        toolchain: Toolchain::C,
        standards: &["c99", "gnu11", "gnu89"],
        other_builds: &[Build::Checked, Build::Zeroed],
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
        provided: &[super::driver::C_HEADER],
        start_ms: 0,
        runtime_mib: 0,
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        syntax: Some(Syntax::Cpp),
        wide_type: "long long",
        find: || Tool::compiler("CXX", &["g++", "clang++", "c++"], "c++"),
        toolchain: Toolchain::C,
        standards: &["c++14", "c++17", "c++2a", "c++2b", "c++11", "c++98"],
        other_builds: &[Build::Checked, Build::Zeroed],
        empty_program: "#include <cstdio>\nint main() {}",
        provided: &[super::headers::STAND_IN, super::driver::CPP_HEADER],
        start_ms: 0,
        runtime_mib: 0,
    },
    Language {
        extensions: &["pas", "pp"],
        syntax: None,
        wide_type: "int64",
        find: || Tool::find(&["fpc"], Some("Free Pascal")),
        toolchain: Toolchain::Pascal,
        standards: &[],
        other_builds: &[Build::Checked],
        empty_program: "begin end.",
        provided: &[],
        start_ms: 0,
        runtime_mib: 0,
    },
    Language {
        extensions: &["rs"],
        syntax: None,
        wide_type: "i64",
        find: find_rust,
        toolchain: Toolchain::Rust,
        standards: &["2024", "2021", "2015"],
        other_builds: &[],
        empty_program: "fn main() {}",
        provided: &[],
        start_ms: 0,
        runtime_mib: 0,
    },
    Language {
        extensions: &["go"],
        syntax: None,
        wide_type: "int64",
        find: find_go,
        toolchain: Toolchain::Go,
        standards: &[],
        other_builds: &[],
        empty_program: "package main\nfunc main() {}",
        provided: &[],
        start_ms: 0,
        runtime_mib: 0,
    },
    Language {
        extensions: &["java"],
        syntax: Some(Syntax::Java),
        wide_type: "long",
        find: || Tool::find(&["javac"], Some("JDK")),
        toolchain: Toolchain::Java,
        standards: &[],
        other_builds: &[],
        empty_program: "class Main {}",
        provided: &[],
        start_ms: 500,
        runtime_mib: 96,
    },
    Language {
        extensions: &["py"],
        syntax: Some(Syntax::Python),
        wide_type: "int",
        find: find_python,
        toolchain: Toolchain::Python,
        standards: &[],
        other_builds: &[],
        empty_program: "",
        provided: &[],
        start_ms: 250,
        runtime_mib: 0,
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        syntax: None,
        wide_type: "BigInt",
        find: || Tool::find(&["node", "nodejs"], Some("Node.js")),
        toolchain: Toolchain::JavaScript,
        standards: &[],
        other_builds: &[],
        empty_program: "",
        provided: &[],
        start_ms: 250,
        runtime_mib: 64,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| has_extension(path, language.extensions))
    }

    pub fn all_extensions() -> String {
        let all = LANGUAGES.each_ref().map(|language| language.extensions[0]);
        format!(".{}", all.join(" ."))
    }

    /// The judge's default first.
    pub(super) fn standards(&self, judge: Judge) -> &'static [&'static str] {
        match self.syntax {
            // LeetCode has one for each language. The rest are for older compilers.
            Some(Syntax::C) if judge.calls() => &["gnu11"],
            Some(Syntax::Cpp) if judge.calls() => &["c++2b", "c++2a", "c++17", "c++14", "c++11"],
            _ => self.standards,
        }
    }

    pub fn is_c_family(&self) -> bool {
        matches!(self.syntax, Some(Syntax::C | Syntax::Cpp))
    }
}

/// Asks each candidate where it really is. That passes over the Microsoft Store's stub, and
/// spares every run the start of a launcher.
fn find_python() -> Result<Tool, RunError> {
    let names = ["python3", "python", "py"];
    let script =
        r"import sys; print(sys.executable, sys.base_prefix + '/lib', *sys.path, sep='\n')";
    for tool in Tool::candidates(&names) {
        if let [path, libraries @ ..] = &tool.ask(&["-X", "utf8", "-c", script])?[..]
            && path.exists()
        {
            return Ok(Tool {
                path: path.clone(),
                libraries: libraries.to_vec(),
                ..tool
            });
        }
    }
    Err(missing(&names, Some("Python 3")))
}

fn find_rust() -> Result<Tool, RunError> {
    let mut tool = Tool::find(&["rustc"], Some("Rust"))?;
    if let [root] = &tool.ask(&["--print", "sysroot"])?[..] {
        tool.move_to(root);
    }
    Ok(tool)
}

fn find_go() -> Result<Tool, RunError> {
    let mut tool = Tool::find(&["go"], Some("Go"))?;
    if let [root, cache] = &tool.ask(&["env", "GOROOT", "GOCACHE"])?[..] {
        tool.move_to(root);
        tool.libraries.push(root.clone());
        if cache.is_absolute() && fs::create_dir_all(cache).is_ok() {
            tool.cache = Some(cache.clone());
        }
    }
    Ok(tool)
}
