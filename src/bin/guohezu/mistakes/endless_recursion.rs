//! Its calls go on until the stack or the memory runs out.

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose: |evidence| vec![evidence.blame(|it| it.run.traces.contains(&Trace::DeepStack))],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "Its calls went deeper than any path is long, as in recursion without end.",
            "函数调用一层套一层，比最长的路径还深：多半是递归停不下来。"
        ),
        tr!(
            "Make sure that each call comes nearer to a case that returns, and that it returns off the board.",
            "确认每次递归都更接近结束条件，并且走出棋盘时会直接返回。"
        ),
    ]
}
