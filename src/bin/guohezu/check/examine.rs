//! Runs a program on many inputs, and concludes.

use std::collections::HashSet;
use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use rayon::prelude::*;

use super::Options;
use super::program::Program;
use crate::diagnose::{Case, Diagnosis, Fault, Judge, Mistake, Observation, diagnose, directed};

/// Runs stop once time-outs, floods and crashes have used this many time limits.
const PATIENCE: u128 = 3;

pub struct Findings {
    /// How many legal inputs were tried.
    pub cases: usize,
    pub failed: usize,
    pub has_wrong_form: bool,
    /// The smallest legal input that fails.
    pub counterexample: Option<Observation>,
    pub diagnosis: Option<Diagnosis>,
    /// A fault that shows only outside the judge's promise, and its mistakes.
    pub outside: Option<(Observation, Vec<Mistake>)>,
}

impl Findings {
    pub fn mistakes(&self) -> &[Mistake] {
        self.diagnosis
            .as_ref()
            .map_or(&[], |diagnosis| &diagnosis.mistakes)
    }
}

pub fn examine(
    program: &Program,
    options: &Options,
    progress: &(dyn Fn(f64) + Sync),
) -> io::Result<Findings> {
    let judge = options.judge;
    let (mut inside, outside): (Vec<Case>, Vec<Case>) =
        directed().iter().partition(|&&case| judge.allows(case));
    if options.all {
        let first: HashSet<Case> = inside.iter().copied().collect();
        inside.extend(judge.domain().filter(|case| !first.contains(case)));
    }
    let (done, total) = (AtomicUsize::new(1), inside.len() + outside.len());
    let runner = Runner {
        program,
        tick: &|| progress(done.fetch_add(1, Relaxed) as f64 / total as f64),
    };

    let mut seen = runner.run(&inside)?;
    let beyond = if seen.len() == inside.len() {
        runner.run(&outside)?
    } else {
        Vec::new()
    };
    runner.shrink(&mut seen, judge)?;

    let legal: Vec<&Observation> = seen.iter().collect();
    let mut findings = Findings {
        cases: seen.len(),
        failed: seen.iter().filter(|run| run.fault.is_some()).count(),
        has_wrong_form: seen.iter().any(|run| run.fault == Some(Fault::WrongForm)),
        counterexample: smallest_failure(&seen).cloned(),
        diagnosis: diagnose(&legal),
        outside: None,
    };
    if let Some(failure) = smallest_failure(&beyond) {
        let all = diagnose(&seen.iter().chain(&beyond).collect::<Vec<_>>());
        let mut more = all.map_or(Vec::new(), |diagnosis| diagnosis.mistakes);
        more.retain(|mistake| !findings.mistakes().contains(mistake));
        // A program that fails inside mostly fails outside for the same reason.
        if findings.failed == 0 || !more.is_empty() {
            findings.outside = Some((failure.clone(), more));
        }
    }
    Ok(findings)
}

fn smallest_failure(seen: &[Observation]) -> Option<&Observation> {
    seen.iter()
        .filter(|run| run.fault.is_some())
        .min_by_key(|run| run.case)
}

struct Runner<'a> {
    program: &'a Program,
    tick: &'a (dyn Fn() + Sync),
}

impl Runner<'_> {
    /// Starts the cases in order, on all cores, until patience runs out.
    fn run(&self, cases: &[Case]) -> io::Result<Vec<Observation>> {
        let patience = (PATIENCE * self.program.time_limit.as_millis()) as u64;
        let wasted_ms = AtomicU64::new(0);
        let observe = |&case| {
            let start = Instant::now();
            let run = self.program.observe(case)?;
            if matches!(
                run.fault,
                Some(Fault::TimeLimit | Fault::OutputLimit | Fault::Crash)
            ) {
                wasted_ms.fetch_add(start.elapsed().as_millis() as u64, Relaxed);
            }
            (self.tick)();
            Ok(run)
        };
        cases
            .iter()
            .take_while(|_| wasted_ms.load(Relaxed) < patience)
            .par_bridge()
            .map(observe)
            .collect()
    }

    /// Tries the neighbours of the smallest failure until none of them fails. Time-outs are too
    /// dear to shrink, and the cases were run from the smallest up.
    fn shrink(&self, seen: &mut Vec<Observation>, judge: Judge) -> io::Result<()> {
        while let Some(failure) =
            smallest_failure(seen).filter(|run| run.fault != Some(Fault::TimeLimit))
        {
            let is_new =
                |case: &Case| judge.allows(*case) && seen.iter().all(|run| run.case != *case);
            let neighbours: Vec<Case> = failure.case.smaller_neighbours().filter(is_new).collect();
            if neighbours.is_empty() {
                break;
            }
            seen.extend(self.run(&neighbours)?);
        }
        Ok(())
    }
}
