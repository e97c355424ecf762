//! The search for the fewest edits that pass: greedy, with a few candidates kept, and then pruned.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use super::bench::{Bench, FULL, Proof};
use super::families::Proposal;
use crate::judge::Case;
use crate::run::RunError;
use crate::source::{Edit, Family, spliced};

/// In the bench's units of work: about ten seconds on two cores.
const BUDGET: u64 = 18_000;
/// Each round tries its candidates on this many inputs, and keeps this many. The last has them all.
const SIEVES: [(usize, usize); 3] = [(8, 48), (32, 10), (usize::MAX, 3)];
/// How many proposals are tried before the search looks at what it has.
const STRIDE: usize = 254;
/// A change of more steps than this is no longer the learner's program.
const DEEPEST: usize = 5;
/// Where the bench sees no fault at all, this many proposals are proved blindly.
const BLIND: usize = 4;

#[derive(Clone)]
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
    /// The edits, and how many inputs they were proved on.
    pub fn run(&mut self, progress: &dyn Fn(f64)) -> Result<Option<(Vec<Edit>, usize)>, RunError> {
        let mut known = vec![Candidate {
            edits: Vec::new(),
            depth: 0,
            losses: Vec::new(),
            tried: (false, 0),
        }];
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
            let mut whole: Vec<Vec<Edit>> = children
                .iter()
                .filter(|child| child.loss() == 0)
                .map(|child| child.edits.clone())
                .collect();
            if parent.loss() == 0 && parent.depth == 0 {
                parent.tried.1 = self.tokens.len();
                let is_suggested = |edits: &&Proposal| {
                    edits
                        .iter()
                        .all(|edit| self.suggested.contains(&edit.family))
                };
                whole = self
                    .meaningful
                    .iter()
                    .filter(is_suggested)
                    .take(BLIND)
                    .cloned()
                    .collect();
            }
            for edits in whole {
                if let Some(proved) = self.prove(edits)? {
                    return Ok(Some(proved));
                }
            }
            for child in children {
                // An edit that helps here may well help beside another.
                let last = Vec::from_iter(child.edits.last().cloned());
                self.meaningful
                    .extend((!self.meaningful.contains(&last)).then_some(last));
                known.extend(
                    (child.depth < DEEPEST && known.iter().all(|it| it.losses != child.losses))
                        .then_some(child),
                );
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
        changes.extend(
            proposals
                .iter()
                .map(joined)
                .filter(|edits| edits.len() > parent.edits.len()),
        );
        let built = self.bench.build(&changes)?;
        let losses = |which: &[usize], probes: &[usize]| {
            let marks = self.bench.marks(
                &built,
                which,
                &Vec::from_iter(probes.iter().map(|&index| &self.cases[index])),
            )?;
            Ok::<_, RunError>(Vec::from_iter(
                marks
                    .iter()
                    .map(|marks| Vec::from_iter(marks.iter().map(|mark| FULL - mark))),
            ))
        };
        if parent.losses.len() < self.cases.len() {
            parent.losses = losses(&[0], &Vec::from_iter(0..self.cases.len()))?.remove(0);
        }
        let mut alive: Vec<(usize, Vec<u32>)> = (1..changes.len())
            .map(|index| (index, Vec::new()))
            .collect();
        for (size, kept) in SIEVES.into_iter().filter(|_| parent.loss() > 0) {
            let (probes, mut which) = (
                probes(&parent.losses, size),
                Vec::from_iter(alive.iter().map(|it| it.0)),
            );
            which.sort();
            let to_beat: u32 = probes.iter().map(|&index| parent.losses[index]).sum();
            alive = which
                .iter()
                .copied()
                .zip(losses(&which, &probes)?)
                .filter(|(_, lost)| lost.iter().sum::<u32>() < to_beat)
                .collect();
            alive.sort_by_key(|(index, lost)| {
                (lost.iter().sum::<u32>(), self.cost(&changes[*index]))
            });
            // Of the imperfect ones that fare alike, one will do.
            alive.dedup_by(|a, b| {
                a.1 == b.1 && size > SIEVES[0].0 && a.1.iter().any(|&lost| lost > 0)
            });
            alive.truncate(kept);
        }
        let child = |(index, losses): (usize, Vec<u32>)| Candidate {
            edits: changes[index].clone(),
            depth: parent.depth + 1,
            losses,
            tried: (false, 0),
        };
        Ok(alive
            .into_iter()
            .filter(|(_, losses)| !losses.is_empty())
            .map(child)
            .collect())
    }

    /// The shortest first, and then the one that a proved cause suggested.
    fn cost(&self, edits: &[Edit]) -> (usize, Reverse<usize>) {
        let suggested = edits
            .iter()
            .filter(|edit| self.suggested.contains(&edit.family));
        (
            edits.iter().map(Edit::size).sum(),
            Reverse(suggested.count()),
        )
    }

    /// Drops each edit that the others make needless, and proves what is left.
    fn prove(&mut self, mut edits: Vec<Edit>) -> Result<Option<(Vec<Edit>, usize)>, RunError> {
        while edits.len() > 1 {
            let without = |left_out: &[usize]| {
                Vec::from_iter(
                    (0..edits.len())
                        .filter(|it| !left_out.contains(it))
                        .map(|it| edits[it].clone()),
                )
            };
            let needless = self.passing(&Vec::from_iter(
                (0..edits.len()).map(|index| without(&[index])),
            ))?;
            // As many of them at once as can go together.
            let fewer = Vec::from_iter(
                (1..=needless.len())
                    .rev()
                    .map(|count| without(&needless[..count])),
            );
            let best = if fewer.len() > 1 {
                self.passing(&fewer)?.first().copied()
            } else {
                Some(0)
            };
            let Some(best) = best.and_then(|best| fewer.get(best)) else {
                break;
            };
            edits = best.clone();
        }
        let Some(text) = spliced(
            &self.bench.source.text,
            edits.iter().flat_map(|edit| &edit.splices),
        ) else {
            return Ok(None);
        };
        Ok(match self.bench.prove(&text, self.all_cases)? {
            Proof::Passed(inputs) => Some((edits, inputs)),
            Proof::Failed(case) => {
                self.cases.extend(
                    case.map(|case| *case)
                        .filter(|case| !self.cases.contains(case)),
                );
                None
            }
        })
    }

    /// The indexes of those that lose nothing on any case.
    fn passing(&self, changes: &[Vec<Edit>]) -> Result<Vec<usize>, RunError> {
        let (built, mut which) = (self.bench.build(changes)?, Vec::from_iter(0..changes.len()));
        for step in [self.cases.len().div_ceil(SIEVES[1].0), 1] {
            let mut marks = self
                .bench
                .marks(
                    &built,
                    &which,
                    &Vec::from_iter(self.cases.iter().step_by(step)),
                )?
                .into_iter();
            which.retain(|_| {
                marks
                    .next()
                    .is_some_and(|marks| marks.iter().all(|&mark| mark == FULL))
            });
        }
        Ok(which)
    }
}

/// Up to `size` cases, from the smallest to the largest: mostly those on which there is a loss.
fn probes(losses: &[u32], size: usize) -> Vec<usize> {
    let spread = |is_wanted: fn(u32) -> bool, count: usize| {
        let all = Vec::from_iter((0..losses.len()).filter(|&index| is_wanted(losses[index])));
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
