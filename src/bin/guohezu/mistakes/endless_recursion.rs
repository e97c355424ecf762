//! Its calls go on until the stack or the memory runs out.
//!
//!     return go(i - 1, j) + …    →    if (i < 0 || j < 0) return 0; return go(i - 1, j) + …

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    words,
    propose: |evidence| vec![evidence.blame(|trial| trial.run.traces.contains(&Trace::DeepStack))],
    part: Some(Part::Count),
    fixes,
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

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let fix = |function| {
        let name = Node::name(function);
        let why = text!(
            "`{name}` does not return at once for a point off the board.",
            "`{name}` 走到棋盘外面时没有马上返回。"
        );
        Some(Fix::new(why, guards::stop_off_board(parts, function)?))
    };
    parts.source.all(Kind::Function).filter_map(fix).collect()
}
