//! Its counting is no sum of counts. Where no small edit mends it, the table takes its place.
//!
//!     f[i][j] = max(f[i - 1][j], f[i][j - 1]);    →    f[i][j] = f[i - 1][j] + f[i][j - 1];

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "The counting is written anew here: each point's count is the sum of those above it and to its left.",
        "这一段要换成递推：每个点的路径条数，等于它上方和左方两个点之和。"
    );
    let mut fixes = Vec::from_iter(
        parts
            .source
            .calls(&["max", "min"])
            .filter_map(|call| sum_for(parts, call)),
    );
    if let Some(marking) = &parts.marking {
        fixes.extend(table::rewrites(parts, &marking.blocked, &why));
    }
    fixes
}

fn sum_for(parts: &Parts, call: Node) -> Option<Fix> {
    let [a, b] = call
        .arguments()
        .try_into()
        .ok()
        .filter(|_| parts.has_count(call))?;
    let name = call.callee();
    let why = text!(
        "`{name}` keeps the paths from one side only. Those from both sides count, so they are added.",
        "`{name}` 只留下了一个方向来的路径。两个方向来的都要算，所以应该相加。"
    );
    Some(Fix::new(
        why,
        [call.replace(&format!("{} + {}", a.text(), b.text()))],
    ))
}
