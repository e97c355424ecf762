//! The table's marker for a blocked point goes into the sums.
//!
//!     f[i - 1][j] + …    →    (f[i - 1][j] == -1 ? 0 : f[i - 1][j]) + …

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let Some(mark) = common::mark_among_counts(parts) else {
        return Vec::new();
    };
    let (table, marker) = (mark.element.name(), mark.value.text());
    let why = text!(
        "A blocked point holds {marker} in `{table}`, and this adds that in as if it were a count.",
        "不能走的点在 `{table}` 里存的是 {marker}，这里把它也当成路径条数加了进去。"
    );
    let terms = parts
        .sums()
        .into_iter()
        .flat_map(|sum| sum.value.all(Kind::Subscript));
    let unmarked = |term: Node| {
        let is_marked = format!("{} == {marker}", term.text());
        term.wrap(&format!("({})", parts.source.zero_if(&is_marked, "@")))
    };
    let counts = terms.filter(|term| term.name() == table && term.point().is_some());
    vec![Fix::together(Fix::each(&why, counts.map(unmarked)))]
}
