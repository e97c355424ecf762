//! Many changed sources, built at once and run by a host. Compiling is the cost, and this shares it.

use std::time::Duration;

use itertools::iproduct;

use super::Program;
use crate::judge::Case;
use crate::run::workshop::{Host, Workshop};
use crate::run::{Crash, End, Run, RunError, c, java, python};
use crate::source::Syntax;

/// A host holds the tables of all its variants.
const HOST_MEMORY: u64 = 2 << 30;

pub struct Variants<'a> {
    /// Their files last as long as this does.
    _workshop: Workshop<'a>,
    host: Host,
    /// What the host calls each, unless it did not compile.
    entries: Vec<Option<String>>,
}

impl<'a> Program<'a> {
    /// It must be C, C++, Java or Python source.
    pub fn variants(&self, texts: &[Option<String>]) -> Result<Variants<'a>, RunError> {
        let shop = self.workshop.as_ref().expect("only source has variants");
        let shop = shop.with_text("")?;
        let (host, entries) = match shop.language.syntax {
            Some(Syntax::Java) => java::together(&shop, texts)?,
            Some(Syntax::Python) => python::together(&shop, texts)?,
            _ => c::together(&shop, texts)?,
        };
        Ok(Variants {
            _workshop: shop,
            host,
            entries,
        })
    }

    /// For each variant of `which`, its runs up to the first that crosses a limit. Also how often
    /// the host was started.
    pub fn run_variants(
        &self,
        variants: &Variants,
        which: &[usize],
        cases: &[&Case],
        time: Duration,
    ) -> Result<(Vec<Vec<Run>>, u64), RunError> {
        let (mut runs, mut starts): (Vec<Vec<Run>>, u64) = (vec![Vec::new(); which.len()], 0);
        let entry = |place: usize| variants.entries[which[place]].as_deref();
        let mut is_alive = Vec::from_iter((0..which.len()).map(|place| entry(place).is_some()));
        let at_once = if variants.host.has_one_input {
            1
        } else {
            usize::MAX
        };
        for group in cases.chunks(at_once) {
            let mut jobs = Vec::from_iter(iproduct!(0..which.len(), group.iter().copied()));
            while let () = jobs.retain(|&(place, _)| is_alive[place])
                && !jobs.is_empty()
            {
                let name = |&(place, case): &(usize, _)| Some((entry(place)?, case));
                let named = Vec::from_iter(jobs.iter().filter_map(name));
                let (mut done, cut) = self.run_jobs(&variants.host, &named, time, HOST_MEMORY)?;
                starts += 1;
                // The output of the jobs before it may have filled the host's.
                done.extend(cut.filter(|run| run.end != End::Flooded || done.is_empty()));
                if done.is_empty() {
                    is_alive[jobs[0].0] = false;
                }
                for ((place, _), run) in jobs.drain(..done.len()).zip(done) {
                    is_alive[place] = matches!(run.end, End::Exited | End::Crashed(_))
                        && run.end != End::Crashed(Crash::Stack);
                    runs[place].push(run);
                }
            }
        }
        Ok((runs, starts))
    }
}
