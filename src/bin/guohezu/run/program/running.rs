//! Giving a program its inputs, each in a folder of its own.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{env, fs};

use tempfile::TempDir;

use super::Program;
use crate::judge::{Case, as_judged};
use crate::run::confinement::AS_SHELL;
use crate::run::process::{self, Ending, Finished, Limits, TEMPORARY_VARIABLES, temporary_folder};
use crate::run::system::Confinement;
use crate::run::tools::Tool;
use crate::run::workshop::{Built, Executable};
use crate::run::{
    Build, Crash, End, Lab, Run, RunError, Trace, driver, in_order, java, messages, reach, system,
    traces,
};

/// No right program for these problems has a stack near this deep.
const DEEP_STACK: u64 = 32 << 20;
/// A cloud scanner blocks a new file for about this long.
const LONGEST_HOLD: Duration = Duration::from_secs(10);
/// The start of a flood says all that the rest would.
const KEPT_OF_FLOOD: usize = 4096;

/// Where one run at a time takes place.
pub(super) struct Room {
    folder: TempDir,
    confinement: Option<Confinement>,
}

impl Program<'_> {
    /// The runs in order, up to the one that makes `patience` failures by crossing a limit.
    pub(super) fn run_all(
        &self,
        build: Build,
        cases: &[Case],
        patience: usize,
    ) -> Result<Vec<Run>, RunError> {
        let built = (!cases.is_empty()).then(|| self.executable(build));
        let Some(executable) = built.transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        let scored = match self.scored.get() {
            Some(scored) if build == Build::Judged => &scored[..],
            _ => &[],
        };
        let mut runs = self.run_hosted(executable, cases, scored)?;
        runs.extend(self.run_each(executable, &cases[runs.len()..], patience)?);
        Ok(runs)
    }

    /// Likewise, and each in a process of its own.
    pub(super) fn run_each(
        &self,
        executable: &Executable,
        cases: &[Case],
        mut patience: usize,
    ) -> Result<Vec<Run>, RunError> {
        let mut runs = Vec::new();
        let work = |case: &Case| self.run_alone(executable, case);
        in_order(cases, self.settings.workers, work, |run| {
            let run = run?;
            if runs.is_empty() && matches!(run.end, End::Crashed(_) | End::OutOfMemory) {
                self.try_interpreter(executable)?;
            }
            (self.tick)();
            patience -= usize::from(run.is_costly());
            runs.push(run);
            Ok::<_, RunError>(patience > 0)
        })?;
        Ok(runs)
    }

    /// A run that crosses a limit is slow, and so is made only once.
    pub(super) fn run_alone(&self, executable: &Executable, case: &Case) -> Result<Run, RunError> {
        let slow_runs = || executable.slow_runs.lock().expect("no run panics");
        if let Some(run) = slow_runs().iter().find(|run| run.case.text == case.text) {
            return Ok(Run {
                case: case.clone(),
                ..run.clone()
            });
        }
        let run = self.run_unless_held(executable, case)?;
        // A sample has less time than the same input has as a test.
        if run.is_costly() && !case.is_sample {
            slow_runs().push(run.clone());
        }
        Ok(run)
    }

    /// A virus scanner holds a new executable for a while. So until one has shown a sign of life,
    /// a run that slept through its time is made again.
    fn run_unless_held(&self, executable: &Executable, case: &Case) -> Result<Run, RunError> {
        let first_start = *executable.first_start.get_or_init(Instant::now);
        // On Linux it would hold the start itself, which is not timed unless a command makes it.
        let can_be_held = self.is_command || !cfg!(target_os = "linux");
        loop {
            let may_be_held = can_be_held
                && !executable.has_run.load(Relaxed)
                && first_start.elapsed() < LONGEST_HOLD;
            let mut input = input_file(&case.text)?;
            let (finished, left) = self.start(
                &executable.command,
                Some(case),
                input.try_clone()?.into(),
                None,
            )?;
            let is_lifeless = finished.ending == Ending::TimedOut { is_asleep: true }
                && finished.answer.is_empty()
                && input.stream_position()? == 0;
            executable.has_run.fetch_or(!is_lifeless, Relaxed);
            if !(is_lifeless && may_be_held) {
                return self.interpret(case, finished, left);
            }
        }
    }

    /// How the process ended, and what its folder shows. A host has limits for each job.
    pub(super) fn start(
        &self,
        words: &[OsString],
        case: Option<&Case>,
        mut input: Stdio,
        per_job: Option<(Duration, u64)>,
    ) -> Result<(Finished, Vec<Trace>), RunError> {
        let spare = || self.spare_rooms.lock().expect("no run panics");
        let spare_room = spare().pop();
        let room = spare_room.map_or_else(|| self.new_room(words), Ok)?;
        let folder = room.folder.path();
        let mut command = self.command(words, folder)?;
        let mut answer_file = None;
        if let Some((name, case)) = self.settings.file_io.as_ref().zip(case) {
            fs::write(folder.join(format!("{name}.in")), &case.text)?;
            answer_file = Some(folder.join(format!("{name}.out")));
            command.current_dir(folder);
            input = Stdio::null();
        }
        let limits = Limits {
            time: per_job.map_or(self.time_limit(case), |(time, _)| time),
            memory: per_job.map_or(self.memory_limit(), |(_, memory)| memory),
            is_collected: self.runtime_mib() > 0
                && case.is_some_and(|case| self.may_give_verdict(case)),
            is_per_job: per_job.is_some(),
            folder: Some(folder),
            confinement: room.confinement.as_ref(),
            answer_file: answer_file.as_deref(),
        };
        let finished = process::run(command, input, limits)?;
        if let Some(path) = answer_file {
            let missing = (!path.exists()).then_some(Trace::NoAnswerFile);
            return Ok((finished, Vec::from_iter(missing)));
        }
        let files = fs::read_dir(folder).into_iter().flatten().flatten();
        let left =
            Vec::from_iter(files.map(|file| Trace::Wrote(file.file_name().display().to_string())));
        if left.is_empty() && folder.is_dir() {
            spare().push(room);
        }
        Ok((finished, left))
    }

    /// The smallest failure gives it, so no larger one is worth overtime.
    fn may_give_verdict(&self, case: &Case) -> bool {
        let Some(Built::Ready(judged)) = self.builds[Build::Judged as usize].get() else {
            return false;
        };
        let slow_runs = judged.slow_runs.lock().expect("no run panics");
        !case.is_sample && slow_runs.iter().all(|run| run.case > *case)
    }

    fn new_room(&self, words: &[OsString]) -> Result<Room, RunError> {
        let folder = temporary_folder()?;
        let mut confinement = None;
        if self.settings.is_confined && !self.is_command {
            let readable = match &self.workshop {
                Some(shop) => [&shop.readable[..], &[shop.folder.path().into()]].concat(),
                None => reach::readable(&Tool::at(words[0].clone().into())),
            };
            // Linux keeps semaphores as files in a folder that all share.
            let has_semaphores =
                pattern!("multiprocessing|ProcessPoolExecutor").is_match(self.source().0);
            let shared = has_semaphores.then_some(Path::new("/dev/shm"));
            confinement = Some(Confinement::new(folder.path(), shared, &readable)?);
        }
        Ok(Room {
            folder,
            confinement,
        })
    }

    fn command(&self, words: &[OsString], folder: &Path) -> io::Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(self.search_path.clone());
        command.envs(self.settings.online_judge());
        // Leaks are no fault here, a backtrace would bury the message, and sets keep one order.
        // In a checked build the sanitizer only aborts, and `checks.c` says where.
        let options = match self.settings.sanitize {
            true => "detect_leaks=0",
            false => "detect_leaks=0:symbolize=0:abort_on_error=1:handle_segv=0:print_legend=0",
        };
        command.envs([("ASAN_OPTIONS", options), ("UBSAN_OPTIONS", options)]);
        command.envs([("RUST_BACKTRACE", "0"), ("PYTHONHASHSEED", "0")]);
        if self.is_command {
            return Ok(command);
        }
        command.current_dir(folder);
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, folder)));
        command.envs((!words.iter().all(|word| word.is_ascii())).then_some(java::LOCALE));
        if cfg!(windows) {
            // So `system("pause")` does nothing, as on the judge.
            command
                .env("COMSPEC", env::current_exe()?)
                .env(AS_SHELL, "1");
        }
        Ok(command)
    }

    pub(super) fn interpret(
        &self,
        case: &Case,
        finished: Finished,
        mut traces: Vec<Trace>,
    ) -> Result<Run, RunError> {
        let (shop, stderr) = (self.workshop.as_ref(), &finished.stderr);
        let mut detail = Vec::new();
        let end = match finished.ending {
            Ending::Exited(status) if status.success() => End::Exited,
            Ending::Exited(_) if traces::is_out_of_memory(stderr) => End::OutOfMemory,
            Ending::Exited(status) => {
                messages::check_libraries(stderr)?;
                let stderr = shop.map_or(stderr.clone(), |shop| shop.renamed(stderr, &self.name));
                detail = [vec![status.to_string()], traces::summary(&stderr)].concat();
                End::Crashed(system::crash(status))
            }
            Ending::TimedOut { .. } => End::TimedOut,
            Ending::Flooded => End::Flooded,
            Ending::OutOfMemory => End::OutOfMemory,
        };
        let mut answer = finished.answer;
        if !matches!(finished.ending, Ending::Exited(_)) {
            answer.truncate(answer.floor_char_boundary(KEPT_OF_FLOOD));
        }
        if case.judge.calls() {
            answer = driver::returned(&answer, &case.text).into();
        }
        let file = shop.map(|shop| &*shop.file);
        traces.extend(traces::read(stderr, file, !detail.is_empty()));
        let is_deep =
            end != End::Exited && finished.stack > DEEP_STACK || end == End::Crashed(Crash::Stack);
        traces.extend(is_deep.then_some(Trace::DeepStack));
        Ok(Run {
            case: case.clone(),
            end,
            output: as_judged(&answer),
            traces,
            detail: detail.join("\n"),
        })
    }
}

pub(super) fn input_file(text: &str) -> io::Result<File> {
    let mut file = system::nameless_file()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
