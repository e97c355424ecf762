use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "extra-output",
    chinese_name: "有多余的输出",
    words,
    propose,
    mended_by: &[Family::Print],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It prints something besides the answer, and the judge compares all of the output.",
            "除了答案还输出了别的内容，而评测会比较全部输出。"
        ),
        tr!(
            "Print the number once and nothing else: no prompt, table, leading space or zero.",
            "只输出一次答案：不要提示语、调试用的表格，前面也不要有空格或 0。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let see = |trial: &Trial| {
        let spelling = &trial.reading.as_ref()?.spelling;
        let is_padded = pattern!(r"^0\d").is_match(spelling);
        (is_padded || trial.run.output != *spelling).then(|| Sighting::harmful(None, None))
    };
    vec![evidence.trace(Aspect::Form, see)]
}
