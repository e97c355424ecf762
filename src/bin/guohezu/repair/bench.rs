//! Trying many changed sources at once, and proving one alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use itertools::{Itertools, iproduct};

use crate::judge::{Case, Judge, Random};
use crate::run::{Build, End, Lab, Program, Run, RunError, Trace, Variants, all_of};
use crate::source::{Edit, Kind, Source, Splice, Syntax, spliced, splices_of};

/// The mark of a run that is right, exact and clean. See `mark`.
pub const FULL: u32 = 8;
/// How many inputs a change must pass that the search never saw.
const FRESH: usize = 100;
/// How many variants are compiled at once. More would overflow what a program may link.
const TOGETHER: usize = 128;

/// A unit of work is about a millisecond of one core, but is counted and never timed.
struct Prices {
    compile: u64,
    /// For each thousand bytes of a variant.
    variant: u64,
    start: u64,
    /// For a thousand points of a board.
    points: u64,
    /// What a run on a small board may take before it is thought to be endless.
    patience: u64,
    /// So many are worth a core of their own.
    cases: usize,
}

pub struct Bench<'a> {
    pub program: &'a Program<'a>,
    pub source: &'a Source,
    pub judge: Judge,
    pub work: AtomicU64,
}

pub enum Proof {
    /// On this many inputs.
    Passed(usize),
    /// On this one, if it built at all.
    Failed(Option<Box<Case>>),
}

/// Changed sources, built in batches.
pub struct Built<'a>(Vec<Variants<'a>>);

impl<'a> Bench<'a> {
    #[rustfmt::skip]
    fn prices(&self) -> Prices {
        match self.source.syntax {
            Syntax::Java => Prices { compile: 900, variant: 8, start: 100, points: 0, patience: 400, cases: 2000 },
            Syntax::Python => Prices { compile: 0, variant: 2, start: 30, points: 1, patience: 100, cases: 80 },
            _ => Prices { compile: 400, variant: 7, start: 2, points: 0, patience: 40, cases: 80 },
        }
    }

    fn spend(&self, work: u64) {
        self.work.fetch_add(work, Relaxed);
    }

    pub fn build(&self, changes: &[Vec<Edit>]) -> Result<Built<'a>, RunError> {
        // Only `main` itself may end without a return, and a variant's is called something else.
        let (source, prices) = (self.source, self.prices());
        let mut functions = source.all(Kind::Function).into_iter();
        let main = functions.find(|it| it.name() == "main" && source.is_c_family());
        let ending = main.map(|main| Splice::at(main.range().end - 1, ";return 0;"));
        let text = |edits: &Vec<Edit>| spliced(&source.text, splices_of(edits).chain(&ending));
        let texts: Vec<Option<String>> = changes.iter().map(text).collect();
        let batches = Vec::from_iter(texts.chunks(TOGETHER));
        let bytes: usize = source.code.split_whitespace().map(str::len).sum();
        self.spend(batches.len() as u64 * prices.compile);
        self.spend((changes.len() * bytes) as u64 * prices.variant / 1000);
        let build = |texts: &&[_]| self.program.variants(texts);
        all_of(&batches, self.program.workers(), build).map(Built)
    }

    /// For each of the variants `which`, in order, what it loses on each case.
    pub fn losses(
        &self,
        built: &Built,
        which: &[usize],
        cases: &[&Case],
    ) -> Result<Vec<Vec<u32>>, RunError> {
        let prices = self.prices();
        // A table of factorials costs as much as a board of this area.
        let area = |case: &Case| match self.judge.is_sparse() {
            true => 20 * self.judge.largest,
            false => case.area(),
        };
        let cost = |case: &Case| area(case) * (1 + 15 * prices.points) / 30_000;
        let patience = prices.patience + 10 * cases.iter().map(|it| cost(it)).max().unwrap_or(0);
        let batches = which
            .chunk_by(|a, b| a / TOGETHER == b / TOGETHER)
            .collect_vec();
        let parts = iproduct!(batches, cases.chunks(prices.cases)).collect_vec();
        let work = |&(which, cases): &(&[usize], &[&Case])| {
            let local = Vec::from_iter(which.iter().map(|index| index % TOGETHER));
            let (variants, time) = (
                &built.0[which[0] / TOGETHER],
                Duration::from_millis(patience),
            );
            self.program.run_variants(variants, &local, cases, time)
        };
        let quarters = |run: &Run| {
            let waited = patience * u64::from(run.end == End::TimedOut);
            4 * (cost(&run.case) + waited) + 1 + prices.points
        };
        let mut losses = vec![Vec::new(); which.len()];
        let done = all_of(&parts, self.program.workers(), work)?;
        for ((batch, cases), (runs, starts)) in parts.iter().zip(done) {
            self.spend(
                starts * prices.start + runs.iter().flatten().map(quarters).sum::<u64>() / 4,
            );
            let first = which.partition_point(|&index| index < batch[0]);
            for (lost, runs) in losses[first..].iter_mut().zip(runs) {
                let known = runs.iter().map(|run| FULL - mark(run));
                lost.extend(known.pad_using(cases.len(), |_| FULL));
            }
        }
        Ok(losses)
    }

    /// Builds `text` as the judge does. It must pass, and be clean in the checked build too.
    pub fn prove(&self, text: &str, cases: &[Case]) -> Result<Proof, RunError> {
        self.spend(3 * self.prices().compile + 1000);
        let mut random = Random::new(self.judge, u64::MAX);
        let drawn = (0..10 * FRESH).filter_map(|_| random.case(self.judge.top().min(40)));
        let fresh = drawn.filter(|case| cases.binary_search(case).is_err());
        let fresh = Vec::from_iter(fresh.take(FRESH));
        let program = self.program.with_text(text)?;
        let flawed = |(build, cases): (Build, &[Case])| {
            // Being slower, the checked build may run out of time where the judge's does not.
            let counts = |run: &Run| build == Build::Judged || run.end != End::TimedOut;
            let mut runs = program.run(build, cases).into_iter().filter(counts);
            runs.find(|run| !run.is_right() || !is_clean(run))
        };
        let rounds = [
            (Build::Judged, cases),
            (Build::Judged, &fresh),
            (Build::Checked, &self.judge.directed()),
        ];
        let failure = program.compiled(true, || Ok(rounds.into_iter().find_map(flawed)))?;
        program.finish()?;
        Ok(match failure {
            Ok(None) => Proof::Passed(cases.len() + fresh.len()),
            Ok(Some(run)) => Proof::Failed(Some(run.case.into())),
            Err(_) => Proof::Failed(None),
        })
    }
}

fn is_clean(run: &Run) -> bool {
    use Trace::{Index, Opened, Overflow};
    let is_fault = |it: &Trace| matches!(it, Index { .. } | Overflow { .. } | Opened(_));
    !run.traces.iter().any(is_fault)
}

/// One fault can hide another, so a run gets something for each thing that it does right.
fn mark(run: &Run) -> u32 {
    let words = run.output.split(|c: char| !c.is_ascii_digit() && c != '-');
    let mut numbers = words.filter(|it| !it.is_empty());
    let has_count = [numbers.next(), numbers.next_back()].contains(&Some(&run.case.answer));
    match run.end {
        End::Exited if run.is_right() => FULL - u32::from(!is_clean(run)),
        End::Exited => {
            1 + u32::from(is_clean(run)) + 3 * u32::from(has_count && run.case.answer != "0")
        }
        _ => 0,
    }
}
