//! Many runs in one start of a process, for programs that take longer to start than to run.
//!
//! A host reads its jobs from standard input: a line that says what to run, a line with the length of
//! the input, and those bytes. Once it has started, it ends a line on stderr. After each job it prints
//! `NEXT`, and on stderr `NEXT` and a digit, the status.

use std::process::Stdio;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Program;
use super::running::input_file;
use crate::judge::Case;
use crate::run::process::{Ending, Finished, NEXT};
use crate::run::workshop::{Executable, Host};
use crate::run::{End, Run, RunError, in_order, system};

/// Beyond this area the work outweighs the start, and is better spread over the cores.
const LARGEST_HOSTED: u64 = 5000;
/// A host is one start, and making sure of it up to three more.
const FEWEST_HOSTED: usize = 4;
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
        let mut input = String::new();
        for (entry, case) in jobs {
            input += &format!("{entry}\n{}\n{}", case.text.len(), case.text);
        }
        let (whole, left) =
            self.start(host, None, input_file(&input)?.into(), Some((time, memory)))?;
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

    /// The runs of as many of the first cases as a host can be trusted with. The first, the last and
    /// the first failure are made alone too, as the `scored` were. If any differs, no host is used again.
    pub(super) fn run_hosted(
        &self,
        executable: &Executable,
        cases: &[Case],
        scored: &[Run],
    ) -> Result<Vec<Run>, RunError> {
        let is_small = |case: &&Case| case.area() <= LARGEST_HOSTED;
        let small = Vec::from_iter(cases.iter().take_while(is_small));
        let is_worth_it = small.len() > FEWEST_HOSTED && self.settings.file_io.is_none();
        let host = executable.host.as_ref().filter(|_| executable.suits_host);
        let Some((host, entry)) = host.filter(|_| is_worth_it && !self.has_host_differed()) else {
            return Ok(Vec::new());
        };
        // What comes anywhere near the limit is timed alone.
        let time = self.settings.time_limit / 10 + self.start_time;
        let mut runs = Vec::new();
        let jobs = Vec::from_iter(small.iter().map(|&case| (&**entry, case)));
        let batches = Vec::from_iter(jobs.chunks(MOST_JOBS));
        let work = |batch: &&[_]| self.run_jobs(host, batch, time, self.memory_limit());
        in_order(&batches, self.settings.workers, work, |batch| {
            let (done, cut) = batch?;
            let is_whole = done.len() == MOST_JOBS;
            // A host that was stopped may have seen the limit crossed by the job before.
            if cut.is_none_or(|run| run.end != End::OutOfMemory) {
                runs.extend(done.into_iter().inspect(|_| (self.tick)()));
            }
            Ok::<_, RunError>(is_whole)
        })?;
        let first_failure = runs.iter().position(|run| !run.is_right());
        let sampled = [Some(0), runs.len().checked_sub(1), first_failure];
        for (index, run) in runs.iter_mut().enumerate() {
            let alone = match scored.iter().find(|alone| alone.case.text == run.case.text) {
                Some(alone) => alone.clone(),
                None if sampled.contains(&Some(index)) => self.run_alone(executable, &run.case)?,
                None => continue,
            };
            if (alone.end, &alone.output) != (run.end, &run.output) {
                self.has_host_differed.store(true, Relaxed);
                return Ok(Vec::new());
            }
            *run = alone;
        }
        Ok(runs)
    }

    /// Then none of the runs that a host made of it counts.
    pub fn has_host_differed(&self) -> bool {
        self.has_host_differed.load(Relaxed)
    }

    /// A host with nothing to do fails only if its interpreter cannot start here.
    pub(super) fn try_interpreter(&self, executable: &Executable) -> Result<(), RunError> {
        let is_compiled = self.workshop.iter().any(|shop| shop.language.is_c_family());
        let Some((host, _)) = executable.host.as_ref().filter(|_| !is_compiled) else {
            return Ok(());
        };
        let (finished, _) = self.start(host, None, Stdio::null(), None)?;
        match finished.ending {
            Ending::Exited(status) if !status.success() => Err(RunError::ToolBroken {
                tool: host[0].clone().into(),
                message: finished.answer + &finished.stderr,
            }),
            _ => Ok(()),
        }
    }
}
