//! Many changed sources, built at once and run by hosts. Compiling is the cost, and this shares it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use itertools::{Itertools, iproduct};

use super::Program;
use crate::judge::Case;
use crate::run::workshop::{Host, Workshop};
use crate::run::{End, Run, RunError, Variants, all_of, driver, java, python, unit};
use crate::source::Syntax;

/// A host holds the tables of all its variants.
const HOST_MEMORY: u64 = 2 << 30;
/// More variants in one unit of C++ may have too many sections for Windows' object files.
const LARGEST_UNIT: usize = 50;
/// Up to this many variants build no sooner on two cores.
const SMALLEST_SHARED: usize = 12;
/// One error can hide another, and a unit can be too large, but seldom this often.
const MOST_REBUILDS: usize = 3;

struct Unit<'a> {
    /// Its files last as long as this does.
    _workshop: Workshop<'a>,
    host: Host,
    /// The index of each of its variants, and what the host calls it.
    entries: Vec<(usize, String)>,
}

/// A variant, what the host calls it, and the index of a case.
type Job<'a> = (usize, &'a str, usize);

pub struct Units<'a> {
    program: &'a Program<'a>,
    units: Vec<Unit<'a>>,
}

impl Variants for Units<'_> {
    fn run(&self, indexes: &[usize], cases: &[Case]) -> Vec<Vec<Run>> {
        let (program, workers) = (self.program, self.program.settings.workers);
        let mut shares: Vec<(&Unit, Vec<Job>)> = Vec::new();
        for unit in &self.units {
            let wanted = unit.entries.iter().filter_map(|(index, entry)| {
                Some((indexes.iter().position(|wanted| wanted == index)?, &**entry))
            });
            let jobs = iproduct!(0..cases.len(), wanted.collect_vec());
            let jobs = jobs.map(|(case, (variant, entry))| (variant, entry, case));
            // A host starts once a core, and keeps a variant to itself if it can, so that its
            // time-out is waited for once.
            let by_share = jobs.into_group_map_by(|&(variant, _, case)| {
                if indexes.len() >= 2 * workers {
                    variant % workers
                } else {
                    case % workers
                }
            });
            let in_order = by_share.into_iter().sorted_by_key(|&(share, _)| share);
            shares.extend(in_order.map(|(_, jobs)| (unit, jobs)));
        }
        let last = Vec::from_iter(indexes.iter().map(|_| AtomicUsize::new(usize::MAX)));
        let work =
            |(unit, jobs): &(&Unit, Vec<Job>)| program.run_share(unit, jobs.clone(), cases, &last);
        let done = program.unless_failed(|| all_of(&shares, workers, work));
        let mut runs = vec![Vec::new(); indexes.len()];
        for (variant, case, run) in done
            .into_iter()
            .flatten()
            .sorted_by_key(|&(_, case, _)| case)
        {
            if case <= last[variant].load(Relaxed) {
                runs[variant].push(run);
            }
        }
        runs
    }
}

impl<'a> Program<'a> {
    /// `last` is lowered, for each variant, to the first case on which it crosses a limit.
    fn run_share(
        &self,
        unit: &Unit,
        mut jobs: Vec<Job>,
        cases: &[Case],
        last: &[AtomicUsize],
    ) -> Result<Vec<(usize, usize, Run)>, RunError> {
        let mut runs = Vec::new();
        loop {
            jobs.retain(|&(variant, _, case)| case < last[variant].load(Relaxed));
            let longest = jobs.iter().map(|job| self.patience(&cases[job.2])).max();
            let Some(time) = longest else {
                return Ok(runs);
            };
            let named = Vec::from_iter(jobs.iter().map(|&(_, entry, case)| (entry, &cases[case])));
            let (mut done, cut) = self.run_jobs(&unit.host, &named, time, HOST_MEMORY)?;
            // The output of the jobs before it may have filled the host's.
            done.extend(cut.filter(|run| run.end != End::Flooded || done.is_empty()));
            if done.is_empty() {
                last[jobs[0].0].fetch_min(jobs[0].2, Relaxed);
            }
            for ((variant, _, case), run) in jobs.drain(..done.len()).zip(done) {
                if run.is_costly() {
                    last[variant].fetch_min(case, Relaxed);
                }
                runs.push((variant, case, run));
            }
        }
    }

    /// How long a variant may take before it is thought to be too slow.
    fn patience(&self, case: &Case) -> Duration {
        // A table of factorials costs as much as a board of this area.
        let points = match case.judge.is_sparse() {
            true => 20 * case.judge.largest,
            false => case.area(),
        };
        let shop = self.workshop.as_ref().expect("only source has variants");
        let (start_ms, point_ns) = match shop.language.syntax {
            Some(Syntax::Java) => (300, 300),
            Some(Syntax::Python) => (60, 5000),
            // A job may have to load the variants again.
            _ if cfg!(windows) => (100, 300),
            _ => (30, 300),
        };
        Duration::from_millis(start_ms) + Duration::from_nanos(points * point_ns)
    }

    pub(super) fn units(&self, texts: &[String]) -> Units<'_> {
        let shop = self.workshop.as_ref().expect("only source has variants");
        let mut count = 1;
        if shop.language.is_c_family() && texts.len() > SMALLEST_SHARED {
            count = texts
                .len()
                .div_ceil(LARGEST_UNIT)
                .next_multiple_of(self.settings.workers.min(2));
        }
        let driven =
            |text: &String| driver::program(text, shop.language.syntax, self.settings.judge);
        let texts = texts.iter().map(driven).collect_vec();
        let numbered = Vec::from_iter(texts.iter().map(String::as_str).enumerate());
        let chunks = Vec::from_iter(numbered.chunks(texts.len().div_ceil(count).max(1)));
        let build = |texts: &&[_]| self.build_units(shop, texts, MOST_REBUILDS);
        let units = self.unless_failed(|| all_of(&chunks, self.settings.workers, build));
        Units {
            program: self,
            units: units.into_iter().flatten().collect(),
        }
    }

    /// After a complaint it tries again without the variants that were named, or else in halves.
    fn build_units(
        &self,
        own: &Workshop<'a>,
        texts: &[(usize, &str)],
        rebuilds: usize,
    ) -> Result<Vec<Unit<'a>>, RunError> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let mut shop = own.with_text(&own.text)?;
        let (indexes, sources): (Vec<usize>, Vec<&str>) = texts.iter().copied().unzip();
        let built = match shop.language.syntax {
            Some(Syntax::Java) => java::together(&shop, &sources)?,
            Some(Syntax::Python) => python::together(&shop, &sources)?,
            _ => unit::together(&mut shop, &sources)?,
        };
        let complaint = match built {
            Ok((host, entries)) => {
                let entries = indexes.into_iter().zip(entries).collect();
                return Ok(vec![Unit {
                    _workshop: shop,
                    host,
                    entries,
                }]);
            }
            Err(_) if rebuilds == 0 || texts.len() == 1 => return Ok(Vec::new()),
            Err(complaint) => complaint,
        };
        let errors = pattern!(r"(?m)^v(\d+)\b.*(?:error|required from here|undefined)")
            .captures_iter(&complaint);
        let named: Vec<usize> = errors.filter_map(|found| found[1].parse().ok()).collect();
        let unnamed = (0..texts.len()).filter(|index| !named.contains(index));
        let left = Vec::from_iter(unnamed.map(|index| texts[index]));
        let (first, second) = left.split_at(if named.is_empty() { left.len() / 2 } else { 0 });
        let mut units = self.build_units(own, first, rebuilds - 1)?;
        units.extend(self.build_units(own, second, rebuilds - 1)?);
        Ok(units)
    }
}
