//! A folder in which one source file is built.
//!
//! It holds a UTF-8 copy under a plain name, so that no compiler meets GBK or an awkward path.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use super::process::{self, Finished};
use super::tools::Tool;
use super::{Build, Clue, Warning};
use super::{CompileError, Language, RunError, Settings, system};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);

pub struct Workshop<'a> {
    pub language: &'static Language,
    pub tool: Tool,
    pub settings: &'a Settings,
    pub folder: TempDir,
    /// The name of the copy.
    pub file: String,
    pub text: String,
}

pub enum Built {
    Ready(Executable),
    /// The compiler's complaint, which is empty if it ran out of time.
    Rejected(String),
}

#[derive(Default)]
pub struct Executable {
    pub command: Vec<OsString>,
    pub warnings: Vec<Warning>,
}

/// The judge's build of a program, and the standard that it took.
type Accepted = (Executable, Option<&'static str>);

pub fn temporary_folder() -> Result<TempDir, RunError> {
    static ROOT: std::sync::LazyLock<std::path::PathBuf> =
        std::sync::LazyLock::new(system::temporary_root);
    Ok(tempfile::Builder::new()
        .prefix("guohezu-")
        .tempdir_in(&*ROOT)?)
}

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
        let folder = temporary_folder()?;
        fs::write(folder.path().join(&file), &text)?;
        Ok(Self {
            language,
            tool,
            settings,
            folder,
            file,
            text,
        })
    }

    /// Builds as the judge does, or else under the first other standard that will do.
    pub fn build_as_judge(&self, name: &str) -> Result<Result<Accepted, CompileError>, RunError> {
        let has_own = self.tool.flags.iter().any(|flag| flag.starts_with("-std="));
        let mut standards = self.language.standards.iter().copied().filter(|_| !has_own);
        let default = standards.next();
        let complaint = match (self.language.build)(self, Build::Judged, default)? {
            Built::Ready(executable) => return Ok(Ok((executable, default))),
            Built::Rejected(complaint) => complaint,
        };
        let error = CompileError::new(&self.renamed(&complaint, name), name, &self.text);
        // No standard mends a typo, and a name that is taken is better changed.
        let is_plain = matches!(
            error.clue,
            Some(
                Clue::FullWidth(_)
                    | Clue::NameTaken(_)
                    | Clue::WindowsOnly(_)
                    | Clue::SecureFunction(_)
            )
        );
        for standard in standards.filter(|_| !is_plain && !complaint.is_empty()) {
            if let Built::Ready(executable) =
                (self.language.build)(self, Build::Judged, Some(standard))?
            {
                return Ok(Ok((executable, Some(standard))));
            }
        }
        let (file, text) = (self.file.clone(), self.language.empty_program.into());
        let empty = Self::new(self.language, self.tool.clone(), self.settings, file, text)?;
        match (self.language.build)(&empty, Build::Judged, default)? {
            Built::Ready(_) => Ok(Err(error)),
            Built::Rejected(message) => Err(RunError::ToolBroken {
                tool: self.tool.path.clone(),
                message,
            }),
        }
    }

    /// A message about the copy, as one about the learner's own file.
    pub fn renamed(&self, message: &str, name: &str) -> String {
        let copy = self.folder.path().join(&self.file).display().to_string();
        let spellings = [
            copy.replace('\\', "/"),
            copy,
            format!("./{}", self.file),
            format!(".\\{}", self.file),
        ];
        let plain = spellings.iter().fold(message.to_owned(), |text, spelling| {
            text.replace(spelling, &self.file)
        });
        plain.replace(&self.file, name)
    }

    pub fn executable(&self, build: Build) -> String {
        format!("{build:?}{}", env::consts::EXE_SUFFIX).to_lowercase()
    }

    /// Runs the tool in the folder.
    pub fn compile(&self, arguments: &[&str]) -> Result<Finished, RunError> {
        let mut command = self.tool.command();
        command.args(arguments).envs(self.settings.online_judge());
        run_tool(command, self.folder.path())
    }

    pub fn make_executable(&self, build: Build, arguments: &[&str]) -> Result<Built, RunError> {
        let path = self.folder.path().join(self.executable(build));
        Ok(match self.compile(arguments)? {
            // A "compiler" such as `true` succeeds and makes nothing.
            finished if finished.is_success() && !path.exists() => Built::Rejected(finished.stderr),
            finished => Built::from(finished, vec![path.into()]),
        })
    }

    /// The tool checks the source with `arguments`, and later runs it with `flags`.
    pub fn make_script(&self, arguments: &[&str], flags: &[&str]) -> Result<Built, RunError> {
        let mut command = vec![self.tool.path.clone().into()];
        command.extend(flags.iter().map(OsString::from));
        command.push(self.folder.path().join(&self.file).into());
        Ok(Built::from(self.compile(arguments)?, command))
    }
}

impl Built {
    pub fn from(finished: Finished, command: Vec<OsString>) -> Self {
        if !finished.is_success() {
            return Self::Rejected(finished.answer + &finished.stderr);
        }
        let warnings = super::warnings::read(&finished.stderr);
        Self::Ready(Executable { command, warnings })
    }
}

pub fn run_tool(mut command: Command, folder: &Path) -> Result<Finished, RunError> {
    // Its messages are matched in English, and its scratch files go with the folder.
    command
        .current_dir(folder)
        .envs([("LC_ALL", "C"), ("LANGUAGE", "en")]);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    process::run(command, Stdio::null(), None, COMPILE_LIMIT)
}
