use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "always-zero",
    chinese_name: "总是输出 0",
    words,
    forms: |_| vec![Flaw::AlwaysZero.into()],
    propose,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The 1 at the start never reaches the end.",
            "起点的 1 没有传到终点。"
        ),
        tr!(
            "Check that the start is set to 1, that the loop does not overwrite it, and that the loops include the last row and column.",
            "检查三件事：起点是否设成了 1；循环是否又把它覆盖了；循环是否包含最后一行和最后一列。"
        ),
    ]
}

/// A constant is no model of anything, so this says only what was seen, and yields to any cause.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let is_zero = |trial: &Trial| {
        trial
            .reading
            .as_ref()
            .is_some_and(|it| it.is_alone && it.number == "0")
    };
    // Where the start is the end, no loop has to reach it.
    let mut printed = evidence
        .trials
        .iter()
        .filter(|trial| trial.number().is_some() && trial.run.case.area() > 1);
    let is_always = printed
        .clone()
        .any(|trial| trial.is_telling() && !trial.is_small())
        && printed.all(is_zero);
    let see = |trial: &Trial| is_zero(trial).then(Sighting::harmful);
    Vec::from_iter(is_always.then(|| Hypothesis::trace(evidence, Aspect::Count, see).rare()))
}
