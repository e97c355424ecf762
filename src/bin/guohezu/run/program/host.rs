//! Many runs in one start of a process, for programs that take longer to start than to run.
//!
//! A host reads its jobs from standard input, one a line: what to run, a tab, and the input with tabs for
//! its line ends. Once it has started, it ends a line on stderr. After each job it prints `NEXT`,
//! and on stderr `NEXT` and a digit, the status.

use std::process::Stdio;
use std::time::Duration;

use super::Program;
use super::running::input_file;
use crate::judge::Case;
use crate::run::process::{Ending, Finished, NEXT};
use crate::run::workshop::{Executable, Host};
use crate::run::{End, Run, RunError, in_order, system};

/// Beyond this area the work outweighs the start, and is better spread over the cores.
const LARGEST_HOSTED: u64 = 5000;
/// A host is one start, and making sure of it two more.
const FEWEST_HOSTED: usize = 3;
/// A host's output is bounded like any other, and holds the answers of this many jobs with ease.
const MOST_JOBS: usize = 2000;

impl Program<'_> {
    /// The runs of the jobs that it finished, and the one within which it ended, if any. A host
    /// that leaves a file has finished none, since one job may have helped the next.
    pub(super) fn run_jobs(
        &self,
        host: &Host,
        jobs: &[(&str, &Case)],
        time: Duration,
        memory: u64,
    ) -> Result<(Vec<Run>, Option<Run>), RunError> {
        let (mut command, mut input) = (host.command.clone(), String::new());
        for (entry, case) in jobs {
            if host.has_one_input {
                command.push(entry.into());
                input.clone_from(&case.text);
            } else {
                input += &format!("{entry}\t{}\n", case.text.replace('\n', "\t"));
            }
        }
        let (whole, left) =
            self.start(&command, None, input_file(&input)?, Some((time, memory)))?;
        let (answers, mut errors) = (whole.answer.split(NEXT), whole.stderr.split(NEXT));
        let (mut runs, mut stderr) = (Vec::new(), errors.next().unwrap_or_default());
        let done = whole.answer.matches(NEXT).count();
        for ((_, case), answer) in jobs.iter().zip(answers) {
            let next = errors
                .next()
                .filter(|_| left.is_empty() && runs.len() < done);
            let next = next.and_then(|rest| rest.split_at_checked(1));
            let ending = next.map_or(whole.ending, |(status, _)| {
                Ending::Exited(system::exit_status(status.parse().unwrap_or(1)))
            });
            let finished = Finished {
                ending,
                answer: answer.into(),
                stderr: stderr.into(),
                stack: 0,
            };
            let run = self.interpret(case, finished, left.clone())?;
            let Some((_, rest)) = next else {
                return Ok((runs, Some(run)));
            };
            stderr = rest;
            runs.push(run);
        }
        // Too much memory may have been any job's doing.
        runs.retain(|_| whole.ending != Ending::OutOfMemory);
        Ok((runs, None))
    }

    /// The runs of as many of the first cases as a host can be trusted with: its first run and its
    /// first failure must be the same when the program runs alone.
    pub(super) fn run_hosted(
        &self,
        executable: &Executable,
        cases: &[Case],
    ) -> Result<Vec<Run>, RunError> {
        let small = cases
            .iter()
            .take_while(|case| case.area() <= LARGEST_HOSTED)
            .count();
        let is_worth_it = small > FEWEST_HOSTED && self.settings.file_io.is_none();
        let Some((host, entry)) = is_worth_it.then(|| self.host(executable)).flatten() else {
            return Ok(Vec::new());
        };
        let jobs = Vec::from_iter(cases[..small].iter().map(|case| (&*entry, case)));
        // A second interpreter costs more than it saves.
        let hosts = executable
            .host
            .as_ref()
            .map_or(self.settings.workers, |_| 1);
        let size = small.div_ceil(hosts).min(MOST_JOBS);
        let (mut runs, batches) = (Vec::new(), Vec::from_iter(jobs.chunks(size)));
        // What comes anywhere near the limit is timed alone.
        let time = self.settings.time_limit / 10 + self.start_time;
        let work = |jobs: &&[_]| self.run_jobs(&host, jobs, time, self.memory_limit());
        in_order(&batches, self.settings.workers, work, |batch| {
            let (done, cut) = batch?;
            let is_whole = cut.is_none() && !done.is_empty();
            // A host that was stopped may have seen the limit crossed by the job before.
            if cut.is_none_or(|run| run.end != End::OutOfMemory) {
                runs.extend(done.into_iter().inspect(|_| (self.tick)()));
            }
            Ok::<_, RunError>(is_whole)
        })?;
        let first_failure = runs.iter().skip(1).find(|run| !run.is_right());
        for run in runs.first().into_iter().chain(first_failure) {
            let alone = self.run_once(executable, &run.case, input_file(&run.case.text)?)?;
            if (alone.end, &alone.output) != (run.end, &run.output) {
                return Ok(Vec::new());
            }
        }
        Ok(runs)
    }

    /// With what to tell it to run.
    fn host(&self, executable: &Executable) -> Option<(Host, String)> {
        match &executable.command[..] {
            [file] if cfg!(target_os = "linux") && !self.is_command => {
                Some((self.settings.forks.host(file)?, String::new()))
            }
            _ => executable.host.clone(),
        }
    }

    /// A host with nothing to do fails only if its interpreter cannot start here.
    pub(super) fn try_interpreter(&self, executable: &Executable) -> Result<(), RunError> {
        let Some((host, _)) = &executable.host else {
            return Ok(());
        };
        let (finished, _) = self.start(&host.command, None, Stdio::null(), None)?;
        match finished.ending {
            Ending::Exited(status) if !status.success() => Err(RunError::ToolBroken {
                tool: host.command[0].clone().into(),
                message: finished.answer + &finished.stderr,
            }),
            _ => Ok(()),
        }
    }
}
