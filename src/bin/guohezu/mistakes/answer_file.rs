//! Under `--file-io`, it does not use the files that the contest names.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "With --file-io it must open both files itself.",
            "使用 --file-io 时，程序要自己打开输入和输出文件。"
        ),
        tr!("Check their names letter for letter.", "请逐字检查文件名。"),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let see = |trial: &Trial| {
        trial
            .run
            .traces
            .contains(&Trace::NoAnswerFile)
            .then(Sighting::harmful)
    };
    let never_writes = evidence.trials.iter().all(|trial| see(trial).is_some());
    Vec::from_iter(never_writes.then(|| Hypothesis::trace(evidence, Aspect::Count, see)))
}
