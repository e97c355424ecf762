//! It prints the right count, and then does not exit with 0.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose: |evidence| vec![evidence.blame(Trial::has_chosen_status)],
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
    let cause = tr!(
        "It prints the right answer, and then ends with a status other than 0.",
        "答案是对的，但程序结束时的返回值不是 0。"
    );
    [cause, fix]
}
