//! Giving a program its inputs, each in a folder of its own.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs};

use super::Program;
use crate::judge::{Case, as_judged};
use crate::run::process::{self, Ending};
use crate::run::workshop::{Executable, temporary_folder};
use crate::run::{AS_SHELL, RunError, in_order, system, traces};
use crate::run::{Build, End, Run, Trace};

impl Program<'_> {
    /// It starts no more once time-outs, floods and crashes have taken `patience`.
    pub(super) fn run_all(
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

    pub(super) fn run_once(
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

fn input_file(case: &Case) -> io::Result<Stdio> {
    let mut file = tempfile::tempfile()?;
    file.write_all(case.text.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}
