//! From what the user named to a program that can be run.

pub mod lab;
mod running;

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, RwLock};
use std::time::Duration;

use tempfile::TempDir;

use super::Build;
use super::tools::Tool;
use super::workshop::{Built, Executable, Workshop};
use super::{CompileError, RunError, Settings, Subject};
use crate::judge::Case;
use crate::terminal::text::decode;

const SOURCE_LIMIT_MIB: u64 = 1;
/// A command may well start an interpreter.
const COMMAND_START_MS: u64 = 250;

pub struct Program<'a> {
    settings: &'a Settings,
    name: String,
    /// For source: where it was built, and under which standard.
    workshop: Option<(Workshop<'a>, Option<&'static str>)>,
    /// Each `Build`, made when it is first asked for.
    builds: [OnceLock<Option<Executable>>; 3],
    search_path: Option<(&'static str, OsString)>,
    is_command: bool,
    start_ms: u64,
    /// Held for reading by every ordinary run.
    is_known_slow: RwLock<bool>,
    /// Folders that runs have left empty, for later runs.
    spare_folders: Mutex<Vec<TempDir>>,
    /// After the first error there are no more runs.
    error: Mutex<Option<RunError>>,
    tick: Box<dyn Fn() + Sync + 'a>,
}

pub fn read_source(path: &Path) -> Result<String, RunError> {
    let unreadable = |error| RunError::File(path.into(), error);
    if path.metadata().map_err(unreadable)?.len() > SOURCE_LIMIT_MIB << 20 {
        return Err(RunError::SourceTooLarge {
            path: path.into(),
            limit_mib: SOURCE_LIMIT_MIB,
        });
    }
    let text = decode(&fs::read(path).map_err(unreadable)?);
    Ok(text.strip_prefix('\u{feff}').unwrap_or(&text).into())
}

impl<'a> Program<'a> {
    /// `text` is the source, if it is source.
    pub fn build(
        subject: &Subject,
        settings: &'a Settings,
        text: &str,
    ) -> Result<Result<Self, CompileError>, RunError> {
        let mut program = Self {
            settings,
            name: subject.name(),
            workshop: None,
            builds: Default::default(),
            // An executable from an IDE needs that IDE's DLLs.
            search_path: cfg!(windows)
                .then(|| Tool::find(&["g++"], None).ok()?.search_path())
                .flatten(),
            is_command: matches!(subject, Subject::Command(_)),
            start_ms: 0,
            is_known_slow: false.into(),
            spare_folders: Mutex::default(),
            error: None.into(),
            tick: Box::new(|| ()),
        };
        let unseen = |command| Executable {
            command,
            ..Executable::default()
        };
        let executable = match (subject, subject.language()) {
            (Subject::File(path), Some(language)) => {
                let file = format!(
                    "main.{}",
                    path.extension()
                        .unwrap_or_default()
                        .to_ascii_lowercase()
                        .display()
                );
                let shop =
                    Workshop::new(language, (language.find)()?, settings, file, text.into())?;
                program.name = path.file_name().unwrap_or_default().display().to_string();
                let (executable, standard) = match shop.build_as_judge(&program.name)? {
                    Ok(accepted) => accepted,
                    Err(error) => return Ok(Err(error)),
                };
                (program.start_ms, program.search_path) =
                    (language.start_ms, shop.tool.search_path());
                program.workshop = Some((shop, standard));
                executable
            }
            (Subject::File(path), None) => unseen(vec![executable(path)?]),
            (Subject::Command(words), _) => {
                program.start_ms = COMMAND_START_MS;
                unseen(command(words, settings)?)
            }
        };
        program.builds[Build::Judged as usize] = Some(executable).into();
        Ok(Ok(program))
    }

    /// Tells `progress` how many of about `expected` runs are done.
    pub fn reporting(self, progress: &'a (dyn Fn(f64) + Sync), expected: usize) -> Self {
        let done = AtomicUsize::new(1);
        let tick = move || {
            progress(f64::min(
                done.fetch_add(1, Relaxed) as f64 / expected as f64,
                0.99,
            ))
        };
        Self {
            tick: Box::new(tick),
            ..self
        }
    }

    /// The standard that it was built under, if not the judge's default.
    pub fn other_standard(&self) -> Option<&'static str> {
        let (shop, standard) = self.workshop.as_ref()?;
        standard.filter(|standard| *standard != shop.language.standards[0])
    }

    pub fn starts_slowly(&self) -> bool {
        self.start_ms > 0 && !self.is_command
    }

    /// Those of `tests` that it fails. Every one is run, however long they take.
    pub fn failures(&self, tests: &[Case]) -> Result<Vec<Case>, RunError> {
        let runs = self.run_all(Build::Judged, tests, Duration::MAX)?;
        Ok(runs
            .into_iter()
            .filter(|run| !run.is_right())
            .map(|run| run.case)
            .collect())
    }

    /// The error, if any, that cut its runs short.
    pub fn finish(self) -> Result<(), RunError> {
        self.error
            .into_inner()
            .expect("no run panics")
            .map_or(Ok(()), Err)
    }

    fn time_limit(&self) -> Duration {
        self.settings.time_limit + Duration::from_millis(self.start_ms)
    }

    fn executable(&self, build: Build) -> Result<Option<&Executable>, RunError> {
        let made = &self.builds[build as usize];
        if made.get().is_none()
            && let Some((shop, standard)) = &self.workshop
            && shop.language.witnesses.contains(&build)
        {
            let built = (shop.language.build)(shop, build, *standard)?;
            let _ = made.set(if let Built::Ready(executable) = built {
                Some(executable)
            } else {
                None
            });
        }
        Ok(made.get().and_then(Option::as_ref))
    }
}

fn executable(path: &Path) -> Result<OsString, RunError> {
    let found = path::absolute(path).and_then(|full| full.metadata().map(|_| full));
    let found = which::which(found.map_err(|error| RunError::File(path.into(), error))?);
    found
        .map(OsString::from)
        .map_err(|_| RunError::NotAProgram(path.into()))
}

fn command(words: &[OsString], settings: &Settings) -> Result<Vec<OsString>, RunError> {
    let mut command = vec![
        Tool::find(&[&words[0].to_string_lossy()], None)?
            .path
            .into(),
    ];
    // With --file-io it runs elsewhere, so the files that it names need full paths.
    command.extend(words[1..].iter().map(|word| match path::absolute(word) {
        Ok(full) if settings.file_io.is_some() && full.exists() => full.into(),
        _ => word.clone(),
    }));
    Ok(command)
}
