//! It stops reading before the end of its input.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    concerns: Judge::has_horse,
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
    let stops_early =
        first.end == End::Exited && evidence.lab.unread(&first.case) == Some(Unread::Last);
    vec![evidence.blame(|trial| stops_early && trial.number().is_some())]
}
