//! Building many changed sources at once, and grading them. This is where the work of a search goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::grade::Grade;
use super::look::Look;
use crate::judge::{Case, Judge};
use crate::run::{Build, Lab, Run, Variants};
use crate::source::{Parts, Source, Syntax};

/// Work is counted in variants of C. Starting a compiler costs as much as this many.
const BUILD_WORK: usize = 12;
/// For a source that is built alone, as the judge builds it.
const ALONE_WORK: usize = 48;
const TIME_OUT_WORK: usize = 2;
/// Java takes about this many times as long for each of those.
const JAVA_TIMES: usize = 4;

pub struct Grader<'a> {
    pub lab: &'a dyn Lab,
    pub judge: Judge,
    pub syntax: Syntax,
    /// What a change is graded on, in order.
    pub cases: Vec<Case>,
    /// For a source that does not build, print or fail when it is one of many.
    pub builds_one_by_one: bool,
    pub work: AtomicUsize,
}

/// How a text's marks come to be known.
#[derive(Clone)]
pub enum Probing {
    /// Its edit cannot have touched them.
    Known(Option<Arc<Look>>),
    /// By its test of this index.
    Test(usize),
    EachTest,
}

struct Probe {
    /// The index of the text that it looks into.
    owner: usize,
    test: usize,
    /// By how much the end lies beyond the sizes, going by the counting.
    beyond: Option<i64>,
}

pub struct Batch<'a> {
    grader: &'a Grader<'a>,
    /// The texts, and then the probes.
    pub variants: Box<dyn Variants + 'a>,
    probings: Vec<Probing>,
    probes: Vec<Probe>,
}

impl Grader<'_> {
    pub fn build(&self, texts: Vec<(String, Probing)>) -> Batch<'_> {
        let probed = |(owner, (text, probing)): (usize, &(String, Probing))| {
            self.probes(owner, text, probing)
        };
        let (probes, probe_texts): (Vec<_>, Vec<_>) =
            texts.par_iter().enumerate().flat_map_iter(probed).unzip();
        let (mut texts, probings): (Vec<_>, Vec<_>) = texts.into_iter().unzip();
        texts.extend(probe_texts);
        self.count(BUILD_WORK + texts.len() * self.work_of_one());
        let together = if self.builds_one_by_one {
            None
        } else {
            self.lab.variants(&texts)
        };
        let variants = together.unwrap_or_else(|| {
            let built = texts.iter().map(|text| self.lab.changed(text)?.ok());
            Box::new(OneByOne(built.collect()))
        });
        Batch {
            grader: self,
            variants,
            probings,
            probes,
        }
    }

    pub fn work_of_one(&self) -> usize {
        if self.builds_one_by_one {
            ALONE_WORK
        } else {
            1
        }
    }

    fn count(&self, work: usize) {
        let times = if self.syntax == Syntax::Java {
            JAVA_TIMES
        } else {
            1
        };
        self.work.fetch_add(times * work, Relaxed);
    }

    fn probes(&self, owner: usize, text: &str, probing: &Probing) -> Vec<(Probe, String)> {
        if matches!(probing, Probing::Known(_)) || self.builds_one_by_one {
            return Vec::new();
        }
        let source = Source::parse(text, self.syntax);
        let parts = Parts::of(&source, self.judge);
        let mut probes = Vec::new();
        for (test, asked) in parts.tests().iter().enumerate() {
            if matches!(probing, Probing::Test(wanted) if *wanted != test) {
                continue;
            }
            let mut beyond = None;
            if test == 0 && parts.marks_near_origin() {
                beyond = parts.end_beyond_sizes().or(Some(0));
            }
            let probe = Probe {
                owner,
                test,
                beyond,
            };
            probes.extend(parts.probing_marks(asked).map(|text| (probe, text)));
        }
        probes
    }
}

impl Batch<'_> {
    /// Of the texts with these indexes. One that did not build has no runs.
    pub fn grades(&self, indexes: &[usize], cases: &[Case]) -> Vec<Grade> {
        let numbered = (self.probings.len()..).zip(&self.probes);
        let (places, probes): (Vec<usize>, Vec<&Probe>) = numbered
            .filter(|(_, probe)| indexes.contains(&probe.owner))
            .unzip();
        let mut all = self
            .variants
            .run(&chain(indexes, &places).copied().collect_vec(), cases);
        let late = all.iter().flatten().filter(|run| run.is_costly());
        self.grader.count(TIME_OUT_WORK * late.count());
        let dumps = all.split_off(indexes.len());
        let grade = |(&index, runs): (&usize, Vec<Run>)| {
            let marks = match &self.probings[index] {
                Probing::Known(look) => look.clone(),
                _ => {
                    let own = probes
                        .iter()
                        .zip(&dumps)
                        .filter(|(probe, _)| probe.owner == index);
                    let looks = own.filter_map(|(probe, runs)| {
                        Look::fit(probe.test, runs, cases, probe.beyond)
                    });
                    looks
                        .min_by_key(|look| look.losses.values().sum::<usize>())
                        .map(Arc::new)
                }
            };
            Grade { runs, marks }
        };
        indexes.par_iter().zip(all).map(grade).collect()
    }
}

struct OneByOne<'a>(Vec<Option<Box<dyn Lab + 'a>>>);

impl Variants for OneByOne<'_> {
    fn run(&self, indexes: &[usize], cases: &[Case]) -> Vec<Vec<Run>> {
        let run = |lab: &dyn Lab| {
            let runs = lab.run(Build::Judged, cases);
            if !runs.iter().all(Run::is_right) {
                return runs;
            }
            // Python and Java have no checked build.
            let checked = lab.run(Build::Checked, cases);
            if checked.is_empty() { runs } else { checked }
        };
        let labs = indexes.iter().map(|&index| self.0[index].as_deref());
        labs.map(|lab| lab.map_or(Vec::new(), run)).collect()
    }
}
