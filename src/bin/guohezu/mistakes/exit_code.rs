//! It prints the right count, and then does not exit with 0.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose,
    mended_by: &[Family::Slip, Family::Logic],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let fix = match setting.language.is_none_or(Language::is_c_family) {
        true => tr!(
            "End with int main() and return 0.",
            "主函数要写成 int main()，并以 return 0 结束。"
        ),
        false => tr!(
            "Let it end once it has printed the answer.",
            "输出答案之后，就让程序正常结束。"
        ),
    };
    [tr!("The answers are right.", "答案都是对的。"), fix]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    vec![evidence.blame(|Trial { run, .. }| {
        matches!(run.end, End::Crashed(Crash::Status(_))) && run.output == run.case.answer
    })]
}
