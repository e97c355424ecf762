//! Many runs in one start of a process, for languages that are slow to start.
//!
//! A host is given a file of jobs, one a line: what to run, a tab, and the input with tabs for
//! its line ends. Once it has started, it ends a line on stderr. After each job it prints `NEXT`,
//! and on stderr `NEXT` and a digit, the status.

use std::fs;
use std::time::Duration;

use super::Program;
use super::running::input_file;
use crate::judge::Case;
use crate::run::process::{Ending, Finished, Usage};
use crate::run::workshop::{Executable, Host, temporary_folder};
use crate::run::{Run, RunError, in_order, system};

const NEXT: &str = "\n@next";
/// Beyond this area the work outweighs the start, and is better spread over the cores.
const LARGEST_HOSTED: u64 = 5000;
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
        let folder = temporary_folder()?;
        let list = folder.path().join("jobs");
        let line =
            |(entry, case): &(&str, &Case)| format!("{entry}\t{}\n", case.text.replace('\n', "\t"));
        let mut command = host.command.clone();
        if host.has_one_input {
            command.extend(jobs.iter().map(|(entry, _)| entry.into()));
        } else {
            fs::write(&list, String::from_iter(jobs.iter().map(line)))?;
            command.push(list.into());
        }
        let (whole, left) =
            self.start(&command, None, input_file(jobs[0].1)?, Some((time, memory)))?;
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
                usage: Usage::default(),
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
        let Some((host, entry)) = executable
            .host
            .as_ref()
            .filter(|_| small > 3 && self.settings.file_io.is_none())
        else {
            return Ok(Vec::new());
        };
        let jobs: Vec<(&str, &Case)> = cases[..small].iter().map(|case| (&**entry, case)).collect();
        let (mut runs, batches) = (Vec::new(), Vec::from_iter(jobs.chunks(MOST_JOBS)));
        let work = |jobs: &&[(&str, &Case)]| {
            self.run_jobs(host, jobs, self.time_limit(), self.memory_limit())
        };
        in_order(&batches, self.settings.workers, work, |batch| {
            let (done, cut) = batch?;
            // A host that was stopped may have seen a limit crossed by the job before.
            let is_whole = cut.is_none() && !done.is_empty();
            let is_in_doubt = cut.is_some_and(|run| run.end == crate::run::End::OutOfMemory);
            runs.extend(
                done.into_iter()
                    .filter(|_| !is_in_doubt)
                    .inspect(|_| (self.tick)()),
            );
            Ok::<_, RunError>(is_whole)
        })?;
        for run in runs
            .first()
            .into_iter()
            .chain(runs.iter().skip(1).find(|run| !run.is_right()))
        {
            let alone = self.run_once(executable, &run.case, input_file(&run.case)?)?;
            if (alone.end, &alone.output) != (run.end, &run.output) {
                return Ok(Vec::new());
            }
        }
        Ok(runs)
    }

    /// A host with nothing to do fails only if its interpreter cannot start here.
    pub(super) fn try_interpreter(&self, executable: &Executable) -> Result<(), RunError> {
        let Some((host, _)) = &executable.host else {
            return Ok(());
        };
        let folder = temporary_folder()?;
        let list = folder.path().join("jobs");
        fs::write(&list, "")?;
        let command = [&host.command[..], &[list.into()]].concat();
        let (finished, _) = self.start(&command, None, std::process::Stdio::null(), None)?;
        match finished.ending {
            Ending::Exited(status) if !status.success() => Err(RunError::ToolBroken {
                tool: command[0].clone().into(),
                message: finished.answer + &finished.stderr,
            }),
            _ => Ok(()),
        }
    }
}
