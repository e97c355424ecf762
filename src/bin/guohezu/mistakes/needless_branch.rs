//! A special case that needs none, and gets it wrong.
//!
//!     if (x > n) { cout << 0; return 0; }    →    (nothing)

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let (mut fixes, predicates) = (Vec::new(), parts.predicates());
    let is_mark = |node: &Node| {
        predicates.iter().any(|&function| node.is_in(function)) && parts.is_of_pieces(*node)
    };
    for branch in parts.source.nodes().filter(|node| !is_mark(node)) {
        let Some(condition) = branch.condition() else {
            continue;
        };
        let cut = match branch.kind() {
            Kind::Choice => branch
                .last()
                .map(|rest| Splice::new(branch.range().start..rest.range().start, "")),
            // Without its marks or its sums, it cannot be right.
            Kind::If
                if branch.is_if_without_else()
                    && branch
                        .all(Kind::Assignment)
                        .all(|store| !parts.core.contains(&store)) =>
            {
                branch.delete()
            }
            _ => None,
        };
        let condition = condition.brief();
        let why = text!(
            "`{condition}` needs no case of its own: the rest of the program gets it right.",
            "`{condition}` 的情况不用单独处理，其余的代码本来就能算对。"
        );
        fixes.push(Fix::new(why, cut));
    }
    fixes
}
