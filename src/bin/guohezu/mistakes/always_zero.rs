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
    let is_zero = |it: &Trial| it.reading.iter().any(|it| it.is_alone && it.number == "0");
    // Where the start is the end, no loop has to reach it.
    let has_printed = |it: &&Trial| it.number().is_some() && it.run.case.area() > 1;
    let mut printed = evidence.trials.iter().filter(has_printed);
    let is_tested = printed.clone().any(|it| it.is_telling() && !it.is_small());
    Vec::from_iter((is_tested && printed.all(is_zero)).then(|| evidence.blame(is_zero).rare()))
}
