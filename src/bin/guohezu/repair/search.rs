//! The search for the fewest edits that pass: greedy, with a few candidates kept, and then pruned.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;

use super::bench::{Bench, FULL, Proof};
use super::families::Proposal;
use crate::judge::Case;
use crate::run::RunError;
use crate::source::{Edit, Family, spliced, splices_of};

/// In the bench's units of work: about ten seconds on two cores.
const BUDGET: u64 = 12_000;
/// Each round tries its candidates on this many inputs, and keeps this many. The last has them all.
const SIEVES: [(usize, usize); 3] = [(8, 48), (32, 10), (usize::MAX, 3)];
/// How many proposals are tried before the search looks at what it has.
const STRIDE: usize = 254;
/// A change of more steps than this is no longer the learner's program.
const DEEPEST: usize = 5;
/// Where the bench sees no fault at all, this many proposals are proved blindly.
const BLIND: usize = 4;

/// The edits, and how many inputs they were proved on.
type Change = (Vec<Edit>, usize);

#[derive(Clone, Default)]
struct Candidate {
    edits: Vec<Edit>,
    depth: usize,
    /// What it loses on each case, as far as they were known.
    losses: Vec<u32>,
    /// Whether the meaningful proposals were tried on it, and how many of the tokens.
    tried: (bool, usize),
}

impl Candidate {
    fn loss(&self) -> u32 {
        self.losses.iter().sum()
    }
}

pub struct Search<'a> {
    pub bench: Bench<'a>,
    /// What a proof needs.
    pub all_cases: &'a [Case],
    /// What candidates are tried on. A case that fails a proof joins them.
    pub cases: Vec<Case>,
    pub meaningful: Vec<Proposal>,
    pub tokens: Vec<Proposal>,
    /// The families that a proved cause suggests.
    pub suggested: Vec<Family>,
}

impl Search<'_> {
    pub fn run(&mut self, progress: &dyn Fn(f64)) -> Result<Option<Change>, RunError> {
        let mut known = vec![Candidate::default()];
        while let work = self.bench.work.load(Relaxed)
            && work < BUDGET
            && let Some(index) = self.next(&known)
        {
            progress(work as f64 / BUDGET as f64);
            let parent = &mut known[index];
            let proposals = match std::mem::replace(&mut parent.tried.0, true) {
                false => &self.meaningful[..],
                true => {
                    parent.tried.1 += STRIDE;
                    &self.tokens[parent.tried.1 - STRIDE..parent.tried.1.min(self.tokens.len())]
                }
            };
            let children = self.improve(parent, proposals)?;
            let whole = children.iter().filter(|child| child.loss() == 0);
            let mut whole = whole.map(|child| child.edits.clone()).collect_vec();
            if parent.loss() == 0 {
                parent.tried.1 = self.tokens.len();
            }
            if parent.loss() == 0 && parent.depth == 0 {
                let is_suggested = |edits: &&Proposal| edits.iter().all(|it| self.suggests(it));
                let suggested = self.meaningful.iter().filter(is_suggested);
                whole = suggested.take(BLIND).cloned().collect();
            }
            for edits in whole {
                if let Some(proved) = self.prove_fewest(edits)? {
                    return Ok(Some(proved));
                }
            }
            for child in children {
                // An edit that helps here may well help beside another.
                let last = Vec::from_iter(child.edits.last().cloned());
                if !self.meaningful.contains(&last) {
                    self.meaningful.push(last);
                }
                let has_fault = child.loss() > 0 || child.losses.len() < self.cases.len();
                let is_new = known.iter().all(|it| it.losses != child.losses);
                if has_fault && is_new && child.depth < DEEPEST {
                    known.push(child);
                }
            }
        }
        Ok(None)
    }

    /// Tokens tried first find accidents, so the best candidate gets the meaningful edits first.
    /// Then the source itself gets the tokens, since one alone is the smallest change of all.
    fn next(&self, known: &[Candidate]) -> Option<usize> {
        let least = known.iter().map(Candidate::loss).min()?;
        let is_open =
            |index: &usize| !known[*index].tried.0 || known[*index].tried.1 < self.tokens.len();
        (0..known.len()).filter(is_open).min_by_key(|&index| {
            let it = &known[index];
            let is_nearly_right = 4 * it.loss() < known[0].loss() && it.tried.1 < 2 * STRIDE;
            let is_best = it.loss() == least
                && (!it.tried.0 || is_nearly_right && known[0].tried.1 >= STRIDE);
            (!is_best, index > 0, it.loss())
        })
    }

    /// The best of what `proposals` make of `parent`, of those that are better than it.
    fn improve(
        &self,
        parent: &mut Candidate,
        proposals: &[Proposal],
    ) -> Result<Vec<Candidate>, RunError> {
        let joined = |proposal: &Proposal| {
            let new = proposal.iter().filter(|edit| !parent.edits.contains(edit));
            Vec::from_iter(parent.edits.iter().chain(new).cloned())
        };
        let mut changes = vec![parent.edits.clone()];
        let grown = proposals.iter().map(joined);
        changes.extend(grown.filter(|edits| edits.len() > parent.edits.len()));
        let built = self.bench.build(&changes)?;
        if parent.losses.len() < self.cases.len() {
            let all = self.cases.iter().collect_vec();
            parent.losses = self.bench.losses(&built, &[0], &all)?.remove(0);
        }
        if parent.loss() == 0 {
            return Ok(Vec::new());
        }
        let mut alive = Vec::from_iter((1..changes.len()).map(|index| (index, Vec::new())));
        for (size, kept) in SIEVES {
            let probes = probes(&parent.losses, size);
            // The first few inputs may all need a second edit too, so there it is enough to run.
            let bar = |&index: &usize| {
                if size == SIEVES[0].0 {
                    FULL
                } else {
                    parent.losses[index]
                }
            };
            let to_beat: u32 = probes.iter().map(bar).sum();
            let cases = probes.iter().map(|&index| &self.cases[index]).collect_vec();
            let which = alive.iter().map(|it| it.0).sorted().collect_vec();
            let losses = self.bench.losses(&built, &which, &cases)?;
            alive = which.into_iter().zip(losses).collect();
            alive.retain(|(_, lost)| lost.iter().sum::<u32>() < to_beat);
            alive.sort_by_key(|(i, lost)| (lost.iter().sum::<u32>(), self.cost(&changes[*i])));
            // Of the imperfect ones that fare alike, one will do.
            alive.dedup_by(|a, b| a.1 == b.1 && size > SIEVES[0].0 && a.1.iter().any(|&it| it > 0));
            alive.truncate(kept);
        }
        let child = |(index, losses): (usize, Vec<u32>)| Candidate {
            edits: changes[index].clone(),
            depth: parent.depth + 1,
            losses,
            tried: (false, 0),
        };
        Ok(alive.into_iter().map(child).collect())
    }

    fn suggests(&self, edit: &Edit) -> bool {
        self.suggested.contains(&edit.family)
    }

    /// The shortest first, and then the one that a proved cause suggested. Python has no check
    /// for a negative index, which a longer list may hide, so there that comes last.
    fn cost(&self, edits: &[Edit]) -> (bool, usize, Reverse<usize>) {
        let may_hide = |edit: &Edit| edit.family == Family::Size && self.bench.source.is_python();
        let suggested = edits.iter().filter(|edit| self.suggests(edit)).count();
        let size = edits.iter().map(Edit::size).sum();
        (edits.iter().any(may_hide), size, Reverse(suggested))
    }

    /// Proves as few of `edits` as will do.
    fn prove_fewest(&mut self, edits: Vec<Edit>) -> Result<Option<Change>, RunError> {
        let fewest = self.pruned(edits.clone())?;
        let known = self.cases.len();
        let proved = self.prove(fewest.clone())?;
        if proved.is_some() || fewest == edits || self.cases.len() > known {
            return Ok(proved);
        }
        // The bench missed a fault, such as an unset value, so only proofs can say what is needless.
        let mut best = self.prove(edits.clone())?;
        for doubted in edits.iter().filter(|it| !fewest.contains(it)) {
            let Some((kept, _)) = &best else { break };
            let rest = Vec::from_iter(kept.iter().filter(|&it| it != doubted).cloned());
            if rest != fewest {
                best = self.prove(rest)?.or(best);
            }
        }
        Ok(best)
    }

    /// Without each edit that the others make needless.
    fn pruned(&self, mut edits: Vec<Edit>) -> Result<Vec<Edit>, RunError> {
        while edits.len() > 1 {
            let without = |left_out: &[usize]| {
                let kept = (0..edits.len()).filter(|index| !left_out.contains(index));
                kept.map(|index| edits[index].clone()).collect_vec()
            };
            let needless = self.passing(&(0..edits.len()).map(|i| without(&[i])).collect_vec())?;
            // As many of them at once as can go together.
            let counts = (1..=needless.len()).rev();
            let fewer = counts.map(|it| without(&needless[..it])).collect_vec();
            let best = match fewer.len() {
                ..2 => fewer.first(),
                _ => self.passing(&fewer)?.first().map(|&best| &fewer[best]),
            };
            let Some(best) = best else { break };
            edits = best.clone();
        }
        Ok(edits)
    }

    fn prove(&mut self, edits: Vec<Edit>) -> Result<Option<Change>, RunError> {
        let Some(text) = spliced(&self.bench.source.text, splices_of(&edits)) else {
            return Ok(None);
        };
        match self.bench.prove(&text, self.all_cases)? {
            Proof::Passed(inputs) => return Ok(Some((edits, inputs))),
            Proof::Failed(Some(case)) if !self.cases.contains(&case) => self.cases.push(*case),
            Proof::Failed(_) => {}
        }
        Ok(None)
    }

    /// The indexes of those that lose nothing on any case.
    fn passing(&self, changes: &[Vec<Edit>]) -> Result<Vec<usize>, RunError> {
        let (built, mut which) = (self.bench.build(changes)?, Vec::from_iter(0..changes.len()));
        for step in [self.cases.len().div_ceil(SIEVES[1].0), 1] {
            let cases = self.cases.iter().step_by(step).collect_vec();
            let losses = self.bench.losses(&built, &which, &cases)?;
            let perfect = losses
                .iter()
                .positions(|it| it.iter().all(|&lost| lost == 0));
            which = perfect.map(|place| which[place]).collect();
        }
        Ok(which)
    }
}

/// Up to `size` cases, from the smallest to the largest: mostly those on which there is a loss.
fn probes(losses: &[u32], size: usize) -> Vec<usize> {
    let spread = |is_wanted: fn(u32) -> bool, count: usize| {
        let all = losses.iter().positions(|&it| is_wanted(it)).collect_vec();
        let count = count.min(all.len());
        Vec::from_iter((0..count).map(|step| all[(step + 1) * all.len() / count - 1]))
    };
    let quarter = size / 4;
    let mut probes = [
        spread(|lost| lost > 1, 2 * quarter),
        spread(|lost| lost > 0, quarter),
        spread(|lost| lost == 0, quarter),
    ]
    .concat();
    // After a run that crosses a limit the rest are not tried, so only the first is sure to fail.
    probes.extend(losses.iter().position(|&lost| lost == FULL));
    probes.sort();
    probes.dedup();
    probes
}
