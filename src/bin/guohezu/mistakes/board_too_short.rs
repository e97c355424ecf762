//! The count of a point just before the end is printed.
//!
//!     cout << f[n - 1][m - 1];    →    cout << f[n][m];

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "board-too-short",
    chinese_name: "没有算到终点",
    words,
    forms,
    part: Some(Part::Count),
    fixes,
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

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "What is printed is the count of a point before the end.",
        "输出的是终点前面那个点的路径条数。"
    );
    let mut reach = Vec::from_iter(
        common::short_loops(parts)
            .into_iter()
            .map(|short| [short.1]),
    );
    for (index, [size]) in parts.source.find("N - 1") {
        if parts.is_size(size) && index.within(Kind::Subscript).is_some() {
            reach.push([index.replace(size.text())]);
        }
    }
    let sizes = parts.reading().and_then(|reading| parts.sizes_at(reading));
    let grown = Fix::each(&why, sizes.map(|sizes| common::moved(parts, &sizes, 1)));
    let further = Fix::new(why.clone(), common::answer_moved(parts, 1));
    chain([Fix::together(Fix::each(&why, reach)), further], grown).collect()
}
