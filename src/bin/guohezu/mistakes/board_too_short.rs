use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "board-too-short",
    chinese_name: "没有算到终点",
    words,
    forms,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It prints the count of a point just before the end.",
            "输出的是终点前面一个点的路径条数。"
        ),
        tr!(
            "Let the loops include the last row and column, and print the end. If the start is moved, move the end too.",
            "循环要包含最后一行和最后一列，并输出终点的值。如果起点加了偏移，终点也要加。"
        ),
    ]
}

fn forms(_: Judge) -> Vec<Hypothesis> {
    let pieces = (0, 0);
    let form = |end| Hypothesis::from(Flaw::Shift { end, pieces });
    vec![form((-1, -1)), form((-1, 0)).rare(), form((0, -1)).rare()]
}
