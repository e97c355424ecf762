//! A built program, and what it does with one input.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::RwLock;
use std::time::Duration;
use std::{fs, io};

use super::Options;
use super::process::{self, End, Finished};
use crate::diagnose::{Case, Fault, Observation};

pub struct Program {
    command: Vec<OsString>,
    folder: PathBuf,
    file_io: Option<String>,
    pub time_limit: Duration,
    /// Held for reading by every ordinary run.
    is_known_slow: RwLock<bool>,
}

impl Program {
    pub fn new(command: Vec<OsString>, folder: PathBuf, start_ms: u64, options: &Options) -> Self {
        let time_limit = options.time_limit + Duration::from_millis(start_ms);
        let file_io = options.file_io.clone();
        Self {
            command,
            folder,
            file_io,
            time_limit,
            is_known_slow: false.into(),
        }
    }

    pub fn observe(&self, case: Case) -> io::Result<Observation> {
        let finished = self.run_fairly(case)?;
        let stopped = |fault, detail| Observation::stopped(case, fault, &finished.answer, detail);
        Ok(match finished.end {
            End::Exited(status) if status.success() => Observation::printed(case, &finished.answer),
            End::Exited(status) => stopped(Fault::Crash, crash(status, &finished.stderr)),
            End::TimedOut => stopped(Fault::TimeLimit, String::new()),
            End::Flooded => stopped(Fault::OutputLimit, String::new()),
        })
    }

    /// Our other runs or a virus scanner can stall one, so until a time-out has been confirmed,
    /// each is tried again alone.
    fn run_fairly(&self, case: Case) -> io::Result<Finished> {
        let among_others = self.is_known_slow.read().expect("no run panics");
        let finished = self.run(case)?;
        drop(among_others);
        if finished.end != End::TimedOut {
            return Ok(finished);
        }
        let mut is_known_slow = self.is_known_slow.write().expect("no run panics");
        let finished = if *is_known_slow {
            finished
        } else {
            self.run(case)?
        };
        *is_known_slow = finished.end == End::TimedOut;
        Ok(finished)
    }

    fn run(&self, case: Case) -> io::Result<Finished> {
        let mut command = Command::new(&self.command[0]);
        // Leaks are no fault here, and a backtrace would bury the message.
        command
            .args(&self.command[1..])
            .env("ASAN_OPTIONS", "detect_leaks=0")
            .env("RUST_BACKTRACE", "0");
        let input = format!("{case}\n");
        let Some(name) = &self.file_io else {
            command.current_dir(&self.folder);
            return process::run(command, &input, None, self.time_limit);
        };
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(format!("{name}.in")), input)?;
        command.current_dir(&folder);
        process::run(
            command,
            "",
            Some(&folder.path().join(format!("{name}.out"))),
            self.time_limit,
        )
    }
}

/// The exit status, and the few lines of stderr that most likely say why.
fn crash(status: ExitStatus, stderr: &str) -> String {
    let lines: Vec<&str> = stderr
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"))
        .collect();
    let signs = [
        "runtime error:",
        "SUMMARY:",
        "Error:",
        "Exception",
        "panic",
        ", line ",
    ];
    let is_telling = |line: &&str| signs.iter().any(|sign| line.contains(sign));
    let mut telling: Vec<&str> = lines.iter().copied().filter(is_telling).collect();
    if telling.is_empty() || lines.len() <= 3 {
        telling = lines;
    }
    let last = telling[telling.len().saturating_sub(3)..].iter();
    let last = last.map(|line| line.chars().take(240).collect::<String>());
    [status.to_string()]
        .into_iter()
        .chain(last)
        .collect::<Vec<_>>()
        .join("\n")
}
