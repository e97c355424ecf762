//! From what the user named to a program that can be run.

mod host;
mod lab;
mod running;
#[cfg(test)]
mod tests;
mod variants;

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::tools::Tool;
use super::workshop::{Built, Executable, Workshop};
use super::{Build, CompileError, Run, RunError, Settings, Subject, driver};
use crate::judge::Case;
use crate::source::{Source, Syntax};

pub const SOURCE_LIMIT_MIB: u64 = 1;
/// Enough to start, and to fill a table of factorials.
const SAMPLE_TIME: Duration = Duration::from_millis(200);
/// A command may well start an interpreter.
const COMMAND_START: Duration = Duration::from_millis(250);

pub struct Program<'a> {
    settings: &'a Settings,
    name: String,
    /// For source.
    workshop: Option<Workshop<'a>>,
    /// Each `Build`, made when it is first asked for.
    builds: [OnceLock<Built>; 3],
    /// Is held while one of the other builds is built.
    building: Mutex<()>,
    search_path: Option<(&'static str, OsString)>,
    is_command: bool,
    start_time: Duration,
    /// The runs that make its score, each of which was made alone.
    scored: OnceLock<Vec<Run>>,
    has_host_differed: AtomicBool,
    /// Those that runs have left empty, for later runs.
    spare_rooms: Mutex<Vec<running::Room>>,
    /// After the first error there are no more runs.
    error: Mutex<Option<RunError>>,
    tick: Box<dyn Fn() + Sync + 'a>,
}

pub fn read_source(path: &Path) -> Result<Vec<u8>, RunError> {
    let unreadable = |error| RunError::File(path.into(), error);
    if path.metadata().map_err(unreadable)?.len() > SOURCE_LIMIT_MIB << 20 {
        return Err(RunError::SourceTooLarge(path.into()));
    }
    fs::read(path).map_err(unreadable)
}

impl<'a> Program<'a> {
    /// `text` is the source, if it is source. Nothing is compiled yet.
    pub fn new(subject: &Subject, settings: &'a Settings, text: &str) -> Result<Self, RunError> {
        if settings.judge.calls() && !subject.language().is_some_and(driver::exists_for) {
            return Err(RunError::NoDriver(settings.judge.name));
        }
        let command = match (subject, subject.language()) {
            (Subject::File(path), Some(language)) => {
                let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
                let file = format!("main.{}", extension.display());
                let tool = settings.cache.tool(language.extensions[0], language.find)?;
                let shop = Workshop::new(language, tool, settings, file, text.into());
                let name = path.file_name().unwrap_or_default().display().to_string();
                return Ok(Self::of(settings, name, Some(shop?.driven()?)));
            }
            (Subject::File(path), None) => vec![executable(path)?],
            (Subject::Command(words), _) => command(words, settings)?,
        };
        let mut program = Self::of(settings, subject.name(), None);
        if let Subject::Command(_) = subject {
            (program.is_command, program.start_time) = (true, COMMAND_START);
        }
        // An executable from an IDE needs that IDE's DLLs.
        let compiler = cfg!(windows).then(|| Tool::find(&["g++"], None).ok());
        program.search_path = compiler.flatten().and_then(|tool| tool.search_path());
        program.builds[Build::Judged as usize] = Built::Ready(command.into()).into();
        Ok(program)
    }

    fn of(settings: &'a Settings, name: String, workshop: Option<Workshop<'a>>) -> Self {
        let shop = workshop.as_ref();
        Self {
            settings,
            name,
            builds: Default::default(),
            building: Mutex::default(),
            search_path: shop.and_then(|shop| shop.tool.search_path()),
            is_command: false,
            start_time: Duration::from_millis(shop.map_or(0, |shop| shop.language.start_ms)),
            scored: OnceLock::new(),
            has_host_differed: false.into(),
            spare_rooms: Mutex::default(),
            error: None.into(),
            tick: Box::new(|| ()),
            workshop,
        }
    }

    /// Builds it as the judge does, and gives it to `work` unless the compiler complains. If the
    /// checked build is wanted and a core is free, that is made meanwhile.
    pub fn compiled<T>(
        &self,
        wants_checked: bool,
        work: impl FnOnce() -> Result<T, RunError>,
    ) -> Result<Result<T, CompileError>, RunError> {
        let Some(shop) = &self.workshop else {
            return work().map(Ok);
        };
        thread::scope(|scope| {
            if wants_checked
                && self.settings.workers > 1
                && shop.language.is_c_family()
                && Source::parses(&shop.text, Syntax::Cpp)
            {
                // An error comes again when the build is asked for.
                scope.spawn(|| self.executable(Build::Checked));
            }
            let judged = shop.build(Build::Judged)?;
            match self.builds[Build::Judged as usize].get_or_init(|| judged) {
                Built::Ready(_) => work().map(Ok),
                Built::Rejected(complaint) => Ok(Err(shop.error(complaint, &self.name))),
            }
        })
    }

    /// After the judge's build was rejected: builds it under another standard, if one will do.
    pub fn compile_otherwise(
        &mut self,
        error: CompileError,
    ) -> Result<Option<CompileError>, RunError> {
        let shop = self.workshop.as_mut().expect("only source is rejected");
        self.builds = Default::default();
        let built = shop.build_otherwise(error, &self.name)?;
        Ok(built
            .map(|executable| self.builds[Build::Judged as usize] = Built::Ready(executable).into())
            .err())
    }

    /// The same source changed, to be built under the same standard.
    fn with_text(&self, text: &str) -> Result<Self, RunError> {
        let shop = self.workshop.as_ref().expect("only source has a text");
        let shop = shop.with_text(text)?.driven()?;
        Ok(Self::of(self.settings, self.name.clone(), Some(shop)))
    }

    /// Tells `progress` how many of about `expected` runs are done.
    pub fn reporting(self, progress: &'a (dyn Fn(f64) + Sync), expected: usize) -> Self {
        let done = AtomicUsize::new(1);
        let share = move || done.fetch_add(1, Relaxed) as f64 / expected as f64;
        let tick = Box::new(move || progress(share().min(0.99)));
        Self { tick, ..self }
    }

    /// The standard that it was built under, if not the judge's default.
    pub fn other_standard(&self) -> Option<&'static str> {
        let shop = self.workshop.as_ref()?;
        shop.standard.filter(|_| !shop.has_default_standard)
    }

    /// Every one is run in a process of its own, however long they take.
    pub fn run_tests(&self, tests: &[Case]) -> Result<Vec<Run>, RunError> {
        let executable = self.executable(Build::Judged)?.expect("it was built");
        let runs = self.run_each(executable, tests, usize::MAX)?;
        Ok(self.scored.get_or_init(|| runs).clone())
    }

    /// Each in a process of its own, side by side.
    pub fn run_samples(&self, samples: &[Case]) -> Result<Vec<Run>, RunError> {
        let executable = self.executable(Build::Judged)?.expect("it was built");
        self.run_each(executable, samples, usize::MAX)
    }

    /// The error, if any, that cut its runs short.
    pub fn finish(&self) -> Result<(), RunError> {
        let error = self.error.lock().expect("no run panics").take();
        let error = error.or(super::is_interrupted().then_some(RunError::Interrupted));
        error.map_or(Ok(()), Err)
    }

    /// A program often hangs on another problem's sample, and needs no time for its own.
    fn time_limit(&self, case: Option<&Case>) -> Duration {
        if case.is_some_and(|case| case.is_sample) {
            return SAMPLE_TIME + self.start_time;
        }
        self.settings.time_limit + self.start_time
    }

    fn runtime_mib(&self) -> u64 {
        let shop = self.workshop.as_ref();
        shop.map_or(0, |shop| shop.language.runtime_mib)
    }

    fn memory_limit(&self) -> u64 {
        // The address sanitizer keeps a shadow of all memory, and holds on to what is freed.
        let sanitizer = if self.settings.sanitize { 512 } else { 0 };
        self.settings.memory_limit + ((self.runtime_mib() + sanitizer) << 20)
    }

    fn executable(&self, build: Build) -> Result<Option<&Executable>, RunError> {
        let made = &self.builds[build as usize];
        if let Some(shop) = &self.workshop
            && shop.language.other_builds.contains(&build)
            && let _alone = self.building.lock()
            && made.get().is_none()
        {
            let _ = made.set(shop.build(build)?);
        }
        Ok(match made.get() {
            Some(Built::Ready(executable)) => Some(executable),
            _ => None,
        })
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
    let tool = Tool::find(&[&words[0].to_string_lossy()], None)?;
    let mut command = vec![tool.path.into()];
    // With --file-io it runs elsewhere, so the files that it names need full paths.
    command.extend(words[1..].iter().map(|word| match path::absolute(word) {
        Ok(full) if settings.file_io.is_some() && full.exists() => full.into(),
        _ => word.clone(),
    }));
    Ok(command)
}
