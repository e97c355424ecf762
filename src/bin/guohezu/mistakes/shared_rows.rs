//! In Python, every row of a table is the same list.
//!
//!     [[0] * m] * n    →    [[0] * m for _ in range(n)]

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    if !parts.source.is_python() {
        return Vec::new();
    }
    let mut fixes = Vec::new();
    for (table, [value, width, height]) in parts.source.find("[[V] * M] * N") {
        let code = table.brief();
        let why = text!(
            "`{code}` repeats one and the same row, so a change to any row changes them all.",
            "`{code}` 的每一行其实是同一个列表，改一行就等于改了所有行。"
        );
        let (value, width, height) = (value.text(), width.text(), height.bare().text());
        let rows = format!("[[{value}] * {width} for _ in range({height})]");
        fixes.push(Fix::new(why, [table.replace(&rows)]));
    }
    vec![Fix::together(fixes).obvious()]
}
