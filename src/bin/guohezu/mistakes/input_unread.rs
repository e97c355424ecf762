//! It stops reading before the end of its input.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose,
    mended_by: &[Family::Slip, Family::Logic],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It does not read all four numbers.",
            "程序没有把四个数都读进来。"
        ),
        tr!(
            "Read n, m, x and y, in that order.",
            "请依次读入 n、m、x、y。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let first = &evidence.trials[0].run;
    let stops_early = evidence.judge.has_horse()
        && first.end == End::Exited
        && evidence.lab.unread(&first.case) == Some(Unread::Last);
    let see = |trial: &Trial| trial.number().map(|_| Sighting::harmful());
    Vec::from_iter(stops_early.then(|| Hypothesis::trace(evidence, Aspect::Count, see)))
}
