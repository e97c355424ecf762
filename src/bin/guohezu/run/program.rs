//! A built program, which runs inputs for the diagnosis.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, RwLock};
use std::time::{Duration, Instant};
use std::{env, fs};

use tempfile::TempDir;

use super::process::{self, Ending};
use super::tools::Tool;
use super::workshop::{Built, Executable, Workshop, temporary_folder};
use super::{
    AS_SHELL, Checked, CompileError, RunError, Settings, Subject, c, in_order, portability, system,
    traces,
};
use crate::diagnose::{Build, Clue, End, Hint, Lab, Run, Trace};
use crate::judge::{Case, as_judged};
use crate::terminal::text::decode;

const SOURCE_LIMIT_MIB: u64 = 1;
/// A command may well start an interpreter.
const COMMAND_START_MS: u64 = 250;
/// A batch of runs stops once time-outs, floods and crashes have used this many time limits.
const PATIENCE: u32 = 3;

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
    /// The source, and any note on how it was built, go into `checked`.
    pub fn build(
        subject: &Subject,
        settings: &'a Settings,
        checked: &mut Checked,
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
            is_blind: true,
            ..Executable::default()
        };
        let executable = match (subject, subject.language()) {
            (Subject::File(path), Some(language)) => {
                checked.source = read_source(path)?;
                let file = format!(
                    "main.{}",
                    path.extension()
                        .unwrap_or_default()
                        .to_ascii_lowercase()
                        .display()
                );
                let shop = Workshop::new(
                    language,
                    (language.find)()?,
                    settings,
                    file,
                    checked.source.clone(),
                )?;
                program.name = path.file_name().unwrap_or_default().display().to_string();
                let (executable, standard) = match shop.build_as_judge(&program.name)? {
                    Ok(accepted) => accepted,
                    Err(error) => return Ok(Err(error)),
                };
                let other = standard.filter(|standard| *standard != language.standards[0]);
                checked.notes.extend(other.map(|standard| Hint {
                    clue: Clue::Standard(standard),
                    line: None,
                }));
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

    fn unless_failed<T: Default>(&self, work: impl FnOnce() -> Result<T, RunError>) -> T {
        let mut error = self.error.lock().expect("no run panics");
        if error.is_some() {
            return T::default();
        }
        work()
            .map_err(|failure| *error = Some(failure))
            .unwrap_or_default()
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

    fn run_all(
        &self,
        build: Build,
        cases: &[Case],
        patience: Duration,
    ) -> Result<Vec<Run>, RunError> {
        let (mut runs, wasted_ms) = (Vec::new(), AtomicU64::new(0));
        let Some(executable) = (!cases.is_empty())
            .then(|| self.executable(build))
            .transpose()?
            .flatten()
        else {
            return Ok(runs);
        };
        let run = |case: &Case| {
            if Duration::from_millis(wasted_ms.load(Relaxed)) >= patience {
                return Ok(None);
            }
            let (start, run) = (Instant::now(), self.run_fairly(executable, case)?);
            // A quick crash costs no more than a right answer, and says as much.
            let usual = Duration::from_millis(20 + self.start_ms);
            if run.end != End::Exited {
                wasted_ms.fetch_add(
                    start.elapsed().saturating_sub(usual).as_millis() as u64,
                    Relaxed,
                );
            }
            (self.tick)();
            Ok::<_, RunError>(Some(run))
        };
        in_order(cases, self.settings.workers, run, |run| {
            run.map(|run| runs.extend(run))
        })?;
        Ok(runs)
    }

    /// A virus scanner can stall a first start, so until a time-out has been confirmed, each is
    /// tried again alone.
    fn run_fairly(&self, executable: &Executable, case: &Case) -> Result<Run, RunError> {
        let run_once = || self.run_once(executable, case, input_file(case)?);
        let among_others = self.is_known_slow.read().expect("no run panics");
        let mut run = run_once()?;
        drop(among_others);
        if run.end == End::TimedOut && !*self.is_known_slow.read().expect("no run panics") {
            let mut is_known_slow = self.is_known_slow.write().expect("no run panics");
            if !*is_known_slow {
                run = run_once()?;
                *is_known_slow = run.end == End::TimedOut;
            }
        }
        Ok(run)
    }

    fn run_once(
        &self,
        executable: &Executable,
        case: &Case,
        mut input: Stdio,
    ) -> Result<Run, RunError> {
        let mut command = Command::new(&executable.command[0]);
        command
            .args(&executable.command[1..])
            .envs(self.search_path.clone())
            .envs(self.settings.online_judge());
        // Leaks are no fault here, and a backtrace would bury the message.
        command.envs([("ASAN_OPTIONS", "detect_leaks=0"), ("RUST_BACKTRACE", "0")]);
        if cfg!(windows) && !self.is_command {
            // So `system("pause")` does nothing, as on the judge.
            command
                .env("COMSPEC", env::current_exe()?)
                .env(AS_SHELL, "1");
        }
        let spare = self.spare_folders.lock().expect("no run panics").pop();
        let (folder, file_io) = (
            spare.map_or_else(temporary_folder, Ok)?,
            self.settings.file_io.as_ref(),
        );
        let file =
            |extension| file_io.map(|name| folder.path().join(format!("{name}.{extension}")));
        if !self.is_command || file_io.is_some() {
            command.current_dir(&folder);
        }
        if let Some(path) = file("in") {
            fs::write(path, &case.text)?;
            input = Stdio::null();
        }
        let finished = process::run(command, input, file("out").as_deref(), self.time_limit())?;

        let shop = self.workshop.as_ref().map(|(shop, _)| shop);
        let (end, detail) = match finished.ending {
            Ending::Exited(status) if status.success() => (End::Exited, Vec::new()),
            Ending::Exited(status) => {
                let stderr = shop.map_or(finished.stderr.clone(), |shop| {
                    shop.renamed(&finished.stderr, &self.name)
                });
                (
                    End::Crashed(system::crash(status)),
                    [vec![status.to_string()], traces::summary(&stderr)].concat(),
                )
            }
            Ending::TimedOut => (End::TimedOut, Vec::new()),
            Ending::Flooded => (End::Flooded, Vec::new()),
        };
        let mut traces = traces::read(
            &finished.stderr,
            shop.map(|shop| &*shop.file),
            !detail.is_empty(),
        );
        let left: Vec<OsString> = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.file_name())
            .collect();
        match file("out") {
            Some(path) => traces.extend((!path.exists()).then_some(Trace::NoAnswerFile)),
            None => traces.extend(
                left.iter()
                    .map(|name| Trace::Wrote(name.display().to_string())),
            ),
        }
        if left.is_empty() && folder.path().is_dir() {
            self.spare_folders
                .lock()
                .expect("no run panics")
                .push(folder);
        }
        Ok(Run {
            case: case.clone(),
            end,
            output: as_judged(&finished.answer),
            traces,
            detail: detail.join("\n"),
        })
    }
}

impl Lab for Program<'_> {
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run> {
        self.unless_failed(|| self.run_all(build, cases, PATIENCE * self.time_limit()))
    }

    /// By a pipe, since a program that opens `/dev/stdin` would read a file without a trace.
    fn ignores(&self, case: &Case) -> bool {
        self.unless_failed(|| {
            let fits = case.text.len() <= 512 && self.settings.file_io.is_none();
            let Some(executable) = self.executable(Build::Judged)?.filter(|_| fits) else {
                return Ok(false);
            };
            let (mut reader, mut writer) = io::pipe()?;
            writer.write_all(case.text.as_bytes())?;
            drop(writer);
            self.run_once(executable, case, reader.try_clone()?.into())?;
            Ok(reader.read_to_end(&mut Vec::new())? == case.text.len())
        })
    }

    fn sees_indexes(&self) -> bool {
        let [judged, checked, _] = self
            .builds
            .each_ref()
            .map(|made| made.get().and_then(Option::as_ref));
        let has_checked = self
            .workshop
            .as_ref()
            .is_some_and(|(shop, _)| !shop.language.witnesses.is_empty());
        // JavaScript gives `undefined` for a stray index, and goes on.
        let is_lenient = self
            .workshop
            .as_ref()
            .is_some_and(|(shop, _)| shop.file.ends_with("js"));
        !is_lenient
            && if has_checked { checked } else { judged }
                .is_some_and(|executable| !executable.is_blind)
    }

    fn warnings(&self) -> Vec<Hint> {
        let mut warnings: Vec<Hint> = Vec::new();
        for hint in self
            .builds
            .iter()
            .filter_map(|made| made.get()?.as_ref())
            .flat_map(|made| &made.warnings)
        {
            if warnings.iter().all(|known| known.clue != hint.clue) {
                warnings.push(hint.clone());
            }
        }
        warnings
    }

    fn crash_line(&self, run: &Run) -> Option<u32> {
        run.traces.iter().find_map(|trace| match trace {
            Trace::Line(line) => Some(*line),
            Trace::Stack(addresses) => c::line_at(&self.workshop.as_ref()?.0, addresses),
            _ => None,
        })
    }

    fn line_with(&self, text: &str) -> Option<u32> {
        let code = portability::without_comments(&self.workshop.as_ref()?.0.text);
        // The source may double a path's backslashes.
        let name = text.rsplit(['/', '\\']).next()?;
        (1..)
            .zip(code.lines())
            .find(|(_, line)| line.contains(name))
            .map(|(number, _)| number)
    }
}

fn input_file(case: &Case) -> io::Result<Stdio> {
    let mut file = tempfile::tempfile()?;
    file.write_all(case.text.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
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
