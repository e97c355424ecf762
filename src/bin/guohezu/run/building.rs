//! Building a workshop's source with its language's tool, under the first standard that will do.

use super::language::Toolchain;
use super::workshop::{Built, Executable, Workshop};
use super::{Build, Clue, CompileError, RunError, c, java, messages, python};
use crate::source::{Source, Syntax};

impl Workshop<'_> {
    pub fn build(&self, build: Build) -> Result<Built, RunError> {
        match self.language.toolchain {
            Toolchain::C => c::build(self, build),
            Toolchain::Pascal => pascal(self, build),
            Toolchain::Rust => rust(self, build),
            Toolchain::Go => {
                self.make_executable(build, &["build", "-o", &self.executable(build), &self.file])
            }
            Toolchain::Java => java::build(self),
            Toolchain::Python => python::build(self),
            Toolchain::JavaScript => javascript(self),
        }
    }

    /// After the judge's build was rejected with `error`: builds under the first other
    /// standard that will do, or finds whose fault it is.
    pub fn build_otherwise(
        &mut self,
        mut error: CompileError,
        name: &str,
    ) -> Result<Result<Executable, CompileError>, RunError> {
        messages::check_libraries(&error.message)?;
        // LeetCode's C++23 lets a lambda call itself so.
        let is_too_new =
            pattern!("before 'this'|expected parameter declarator").is_match(&error.first);
        if is_too_new && self.settings.judge.calls() && self.text.contains("(this auto") {
            return Err(RunError::LibraryMissing(
                "GCC 14 / clang 18 (this auto)".into(),
            ));
        }
        // Behind `__has_include`, a missing library shows only in its names.
        for header in messages::libraries_behind(&error, &self.text) {
            let probe = format!("#include <{header}>\n{}", self.language.empty_program);
            if let Built::Rejected(message) = self.with_text(&probe)?.build(Build::Judged)? {
                messages::check_libraries(&message)?;
            }
        }
        let judge = self.settings.judge;
        let (standards, has_any) = (
            self.language.standards(judge).iter(),
            self.standard.is_some(),
        );
        let mut others = standards.skip(1).copied().filter(|_| has_any);
        let (empty, mut first_message) = (self.language.empty_program, None);
        // A tool may be older than the judge's standard.
        while let Built::Rejected(message) = self.with_text(empty)?.build(Build::Judged)? {
            let message = first_message.get_or_insert(message).clone();
            let tool = self.tool.path.clone();
            self.standard = Some(
                others
                    .next()
                    .ok_or(RunError::ToolBroken { tool, message })?,
            );
            match self.build(Build::Judged)? {
                Built::Ready(executable) => return Ok(Ok(executable)),
                Built::Rejected(message) => error = self.error(&message, name),
            }
        }
        // No standard mends a typo, and a name that is taken is better changed.
        // A macro with arguments may defeat the grammar.
        let is_typo = self.language.syntax == Some(Syntax::Cpp)
            && pattern!("error: expected|operator<<.*istream").is_match(&error.message)
            && !pattern!(r"# *define +\w+\(").is_match(&self.text)
            && (error.first.contains("istream") || !Source::parses(&self.text, Syntax::Cpp));
        let may_help = match &error.clue {
            _ if is_typo => false,
            Some(Clue::Undeclared(name)) => {
                let is_near = |word| strsim::damerau_levenshtein(word, name) <= 1;
                name.len() > 2
                    && !"true false return else endl cout scanf printf"
                        .split(' ')
                        .any(is_near)
            }
            None => !pattern!(
                "different kind|is ambiguous|such file|not found|'else' without|not within|lvalue required|too (few|many) |redeclaration|redefinition|conflicting|array subscript|function-definition|must return|ld returned"
            )
            .is_match(&error.first),
            Some(Clue::MissingHeader { .. }) => true,
            _ => false,
        };
        let default = self.standard;
        for standard in others.filter(|_| may_help && !judge.calls() && !error.message.is_empty()) {
            (self.standard, self.has_default_standard) = (Some(standard), false);
            if let Built::Ready(executable) = self.build(Build::Judged)? {
                return Ok(Ok(executable));
            }
        }
        self.standard = default;
        Ok(Err(error))
    }
}

/// On Windows, Free Pascal refuses any more.
const LARGEST_STACK: u64 = 67_107_839;

fn pascal(shop: &Workshop, build: Build) -> Result<Built, RunError> {
    let output = format!("-o{}", shop.executable(build));
    let stack = format!("-Cs{LARGEST_STACK}");
    let (mut flags, watched) = (
        vec!["-l-", "-v0e", &output],
        format!("watched/{}", shop.file),
    );
    if build == Build::Judged {
        flags.extend(["-O2", &shop.file]);
    } else {
        // A sum that overflows is a range error just as a bad index is, so here the counts are wide.
        let narrow = pattern!(r"(?i)(\bof|\)\s*:)\s*(longint|integer|longword|cardinal|dword)\b");
        shop.add(&watched, &narrow.replace_all(&shop.text, "$1 int64"))?;
        flags.extend(["-Cr", "-gl", "-FE.", &watched]);
    }
    flags.extend(cfg!(windows).then_some(&*stack));
    flags.extend(shop.settings.file_io.is_none().then_some("-dONLINE_JUDGE"));
    shop.make_executable(build, &flags)
}

fn rust(shop: &Workshop, build: Build) -> Result<Built, RunError> {
    let output = shop.executable(build);
    let mut flags = vec!["-O", "-Awarnings", "-o", &output, &shop.file];
    flags.extend(
        shop.standard
            .iter()
            .flat_map(|edition| ["--edition", edition]),
    );
    shop.make_executable(build, &flags)
}

fn javascript(shop: &Workshop) -> Result<Built, RunError> {
    // Windows has no such file, but Node reads the descriptor just as well.
    if cfg!(windows) {
        let stdin = pattern!(r#"(readFileSync\(\s*)["'`]/dev/stdin["'`]"#);
        shop.add(&shop.file, &stdin.replace_all(&shop.text, "${1}0"))?;
    }
    let heap = format!("--max-old-space-size={}", shop.settings.memory_limit >> 20);
    shop.make_script(&["--check", &shop.file], &[&heap])
}
