//! A folder in which one source file is built.
//!
//! It holds a UTF-8 copy under a plain name, so that no compiler meets GBK or an awkward path.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock};
use std::time::Instant;
use std::{env, fs};

use tempfile::TempDir;

use super::cache::Recipe;
use super::process::{Finished, temporary_folder};
use super::system::Confinement;
use super::tools::{Tool, run_tool};
use super::usage::STACK_BYTES;
use super::{
    Build, CompileError, Language, Run, RunError, Settings, Warning, driver, reach, traces,
};

pub struct Workshop<'a> {
    pub language: &'static Language,
    pub tool: Tool,
    /// The system, and the tool with its libraries.
    pub readable: Vec<PathBuf>,
    pub settings: &'a Settings,
    pub folder: TempDir,
    /// The name of the copy.
    pub file: String,
    /// What is built, and that without a driver.
    pub text: String,
    pub own_text: String,
    /// The one that it is built under, and whether that is the first that the tool knows.
    pub standard: Option<&'static str>,
    pub has_default_standard: bool,
    /// Whether its text is one that we have changed.
    pub is_trial: bool,
}

pub enum Built {
    Ready(Executable),
    /// The compiler's complaint, which is empty if it ran out of time.
    Rejected(String),
}

pub struct Executable {
    pub command: Vec<OsString>,
    pub warnings: Vec<Warning>,
    /// Its host, with what to tell it to run.
    pub host: Option<(Host, String)>,
    /// Whether its source uses only what a host gives just as a process does.
    pub suits_host: bool,
    pub first_start: OnceLock<Instant>,
    /// Whether some run of it has shown that nothing holds it back.
    pub has_run: AtomicBool,
    /// Its runs that crossed a limit.
    pub slow_runs: Mutex<Vec<Run>>,
}

impl From<Vec<OsString>> for Executable {
    fn from(command: Vec<OsString>) -> Self {
        Self {
            command,
            warnings: Vec::new(),
            host: None,
            suits_host: false,
            first_start: OnceLock::new(),
            has_run: false.into(),
            slow_runs: Mutex::default(),
        }
    }
}

/// The command of a process that runs many jobs. `program/host.rs` has the format.
pub type Host = Vec<OsString>;

/// A host, and what it calls each of several sources; or else the compiler's complaint, which calls
/// the eighth source `v7`.
pub type Together = Result<(Host, Vec<String>), String>;

impl Settings {
    /// Judges set this, and learners hide their files behind it.
    pub(super) fn online_judge(&self) -> Option<(&'static str, &'static str)> {
        self.file_io.is_none().then_some(("ONLINE_JUDGE", "luogu"))
    }
}

impl<'a> Workshop<'a> {
    pub fn new(
        language: &'static Language,
        tool: Tool,
        settings: &'a Settings,
        file: String,
        text: String,
    ) -> Result<Self, RunError> {
        let has_own_standard = tool.flags.iter().any(|flag| flag.starts_with("-std="));
        let default = language.standards(settings.judge).first().copied();
        let shop = Self {
            language,
            readable: reach::readable(&tool),
            tool,
            settings,
            folder: temporary_folder()?,
            file,
            own_text: text.clone(),
            text,
            standard: default.filter(|_| !has_own_standard),
            has_default_standard: true,
            is_trial: false,
        };
        shop.furnished()
    }

    /// The same tool and standard, for another text. Its folder is within this one, so that the
    /// program's runs may read it.
    pub fn with_text(&self, text: &str) -> Result<Self, RunError> {
        let other = Self {
            tool: self.tool.clone(),
            readable: self.readable.clone(),
            folder: TempDir::with_prefix_in("other-", &self.folder)?,
            file: self.file.clone(),
            text: text.into(),
            own_text: text.into(),
            has_default_standard: true,
            is_trial: true,
            ..*self
        };
        other.furnished()
    }

    /// With the driver, if the judge has one.
    pub fn driven(mut self) -> Result<Self, RunError> {
        self.text = driver::program(&self.own_text, self.language.syntax, self.settings.judge);
        self.add(&self.file, &self.text)?;
        Ok(self)
    }

    /// What an interpreter is to start for this file: itself, or a driver beside it.
    pub fn entry(&self, file: &str) -> Result<PathBuf, RunError> {
        match driver::script(self.language) {
            Some(script) if self.settings.judge.calls() => {
                self.add(&format!("{file}.driver"), script)
            }
            _ => Ok(self.path(file)),
        }
    }

    fn furnished(self) -> Result<Self, RunError> {
        self.add(&self.file, &self.text)?;
        for (name, text) in self.language.provided {
            self.add(name, text)?;
        }
        Ok(self)
    }

    pub fn error(&self, complaint: &str, name: &str) -> CompileError {
        let mut message = self.renamed(complaint, name);
        if let Some(other) = reach::foreign_file(complaint, self.folder.path(), &self.tool) {
            let line = traces::line_in(complaint, &self.file).unwrap_or(1);
            message = format!("{name}:{line}: fatal error: {other}: Permission denied\n");
        }
        let error = CompileError::new(&message, name, &self.own_text, self.language.syntax);
        match self.language.syntax {
            Some(syntax) if self.text != self.own_text => {
                driver::hidden_in(error, name, &self.own_text, syntax)
            }
            _ => error,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes one of our own files into the folder.
    pub fn add(&self, name: &str, text: &str) -> Result<PathBuf, RunError> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Copies in what the tool makes of one of our own texts, and tells whether it makes anything.
    pub fn add_made(&self, name: &str, flags: &str, text: &str) -> Result<bool, RunError> {
        let made = self.settings.cache.file(&self.recipe(flags, text))?;
        if let Some(made) = &made {
            fs::copy(made, self.path(name))?;
        }
        Ok(made.is_some())
    }

    pub fn recipe(&self, flags: &str, text: &str) -> Recipe {
        Recipe {
            tool: self.tool.clone(),
            flags: flags.into(),
            source: text.into(),
        }
    }

    /// A stack that runs out before the memory does tells endless recursion from a large table.
    pub fn stack_flag(&self) -> String {
        if !cfg!(windows) {
            return String::new();
        }
        let stack = STACK_BYTES.min(self.settings.memory_limit / 8 * 7);
        format!(" -Wl,--stack,{stack}")
    }

    /// A message about the copy, as one about the learner's own file.
    pub fn renamed(&self, message: &str, name: &str) -> String {
        let (file, copy) = (&self.file, self.path(&self.file).display().to_string());
        let spellings = [
            copy.replace('\\', "/"),
            copy,
            format!("./{file}"),
            format!(".\\{file}"),
        ];
        let plain = spellings
            .iter()
            .fold(message.to_owned(), |text, old| text.replace(old, file));
        plain.replace(file, name)
    }

    pub fn executable(&self, build: Build) -> String {
        format!("{build:?}{}", env::consts::EXE_SUFFIX).to_lowercase()
    }

    /// Runs the tool in the folder.
    pub fn compile(&self, arguments: &[&str]) -> Result<Finished, RunError> {
        let mut command = self.tool.command();
        command.args(arguments).envs(self.settings.online_judge());
        self.run(command)
    }

    pub fn run(&self, command: Command) -> Result<Finished, RunError> {
        let folder = self.folder.path();
        // Windows could confine only its writing, and it is reading that a source can ask of it.
        let mut confinement = None;
        if self.settings.is_confined && cfg!(unix) {
            let readable = [self.readable.clone(), self.settings.cache.folders()].concat();
            confinement = Some(Confinement::new(
                folder,
                self.tool.cache.as_deref(),
                &readable,
            )?);
        }
        run_tool(command, folder, confinement.as_ref())
    }

    pub fn make_executable(&self, build: Build, arguments: &[&str]) -> Result<Built, RunError> {
        let path = self.path(&self.executable(build));
        Ok(Built::of_executable(self.compile(arguments)?, path))
    }

    /// The tool checks the source with `arguments`, and later runs it with `flags`.
    pub fn make_script(&self, arguments: &[&str], flags: &[&str]) -> Result<Built, RunError> {
        let mut command = vec![self.tool.path.clone().into()];
        command.extend(flags.iter().map(OsString::from));
        command.push(self.entry(&self.file)?.into());
        Ok(Built::from(self.compile(arguments)?, command))
    }
}

impl Built {
    pub fn of_executable(finished: Finished, path: PathBuf) -> Self {
        // A "compiler" such as `true` succeeds and makes nothing.
        match finished.is_success() && !path.exists() {
            true => Self::Rejected(finished.stderr),
            false => Self::from(finished, vec![path.into()]),
        }
    }

    pub fn from(finished: Finished, command: Vec<OsString>) -> Self {
        if !finished.is_success() {
            return Self::Rejected(finished.answer + &finished.stderr);
        }
        Self::Ready(Executable {
            warnings: super::warnings::read(&finished.stderr),
            ..command.into()
        })
    }
}
