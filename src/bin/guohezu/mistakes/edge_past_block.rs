//! The first row or column stays 1 beyond a blocked point.
//!
//!     f[i][0] = 1;    →    f[i][0] = g[i][0] ? 0 : f[i - 1][0];

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "edge-past-block",
    chinese_name: "边界初始化错误",
    concerns: Judge::has_obstacles,
    words,
    forms,
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "The first row or column stays 1 beyond a {blocked} point, where the pawn cannot go.",
            "第一行或第一列在{blocked}之后仍然是 1，可卒根本走不过去。"
        ),
        tr!(
            "Use the recurrence on the edges too: f[0][j] = f[0][j-1] and f[i][0] = f[i-1][0], or 0 on a {blocked} point.",
            "边界也要递推：f[0][j] = f[0][j-1]，f[i][0] = f[i-1][0]，遇到{blocked}记 0。"
        ),
    ]
}

fn forms(_: Judge) -> Vec<Hypothesis> {
    let unmarked = text!(
        "A test of the bounds with > 0 for >= 0 does the same.",
        "判断范围时把 >= 0 写成 > 0，也会造成这个结果。"
    );
    let backwards = text!(
        "Working back from the end, it keeps the last row or column at 1 beyond a blocked point.",
        "从终点倒着推时，最后一行或最后一列越过了不能走的点，仍然是 1。"
    );
    let fix = text!(
        "Use the recurrence on the edges too: f[n][j] = f[n][j+1] and f[i][m] = f[i+1][m], or 0 on a blocked point.",
        "边界也要递推：f[n][j] = f[n][j+1]，f[i][m] = f[i+1][m]，遇到不能走的点记 0。"
    );
    let mut forms = vec![Flaw::FirstStepsCounted.into()];
    for tests_start in [false, true] {
        let form = |(row, column), fill, is_from_end| {
            Hypothesis::from(Flaw::Edge(Edge {
                row,
                column,
                fill,
                tests_start,
                is_from_end,
            }))
        };
        for sides in [(true, true), (true, false), (false, true)] {
            forms.push(form(sides, Fill::Free, false));
            forms.push(form(sides, Fill::All, false).saying(unmarked.clone()));
        }
        forms.push(form((true, true), Fill::UpToFirstBlocked, false));
        // Backwards, `Fill::All` prints just what an unmarked last line does, which is likelier.
        let from_end = form((true, true), Fill::Free, true).saying(backwards.clone());
        forms.push(from_end.advising(fix.clone()));
    }
    forms
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let Some(table) = parts.core.first().map(|node| node.name()) else {
        return Vec::new();
    };
    let why = text!(
        "A point on an edge is reached only from the one before it, so `{table}` is 0 there from the first blocked point on.",
        "边上的点只能从它前面那个点走过来，所以从第一个不能走的点起，`{table}` 都应该是 0。"
    );
    let skips = edges::loops(parts)
        .into_iter()
        .flat_map(|(edge, _)| edge.of_sort("continue_statement"));
    let stops = Fix::each(&why, skips.map(|skip| [skip.replace("break;")]));
    let branches = Fix::each(&why, parts.stores().filter_map(from_the_one_before));
    let mut fixes = vec![Fix::together(stops), Fix::together(branches)];
    fixes.extend(
        parts
            .blocked_tests()
            .iter()
            .filter_map(|test| edges::recurrences(parts, test, &why)),
    );
    for (either, [_, first, _, _]) in parts.source.find("I == A || J == B") {
        if parts.is_fixed(first) {
            fixes.extend(Fix::each(&why, start_alone(parts, either, first.number())));
        }
    }
    fixes
}

/// Where `i == 0` alone gives 1, the point before it on that edge should give its count.
fn from_the_one_before(store: Store) -> Option<Vec<Splice>> {
    let (one, guard) = (store.value, store.whole.statement()?.guard()?);
    let [index, first] = guard
        .condition()?
        .like("I == A")
        .filter(|_| one.text() == "1")?;
    let ([i, j], table) = (store.element.point()?.map(Node::text), store.element.name());
    let (along, before) = match index.text() == i {
        true => (j, format!("{table}[{i}][{j} - 1]")),
        false => (i, format!("{table}[{i} - 1][{j}]")),
    };
    let is_past_start = format!("{along} > {}", first.number()?);
    Some(one.wrap(&one.source.choice(&is_past_start, &before, "@")))
}

/// Where `i == 0 || j == 0` gives 1, only the start should, and the sum then needs its guards.
fn start_alone(parts: &Parts, either: Node, first: Option<i64>) -> Option<Vec<Splice>> {
    let guards = match either
        .within(Kind::Function)
        .filter(|function| function.is_recursive())
    {
        Some(function) => guards::stop_off_board(parts, function)?,
        None => {
            let (inner, is_back) = (either.within(Kind::Loop)?, first.is_some());
            let neighbours = guards::neighbours(parts, inner, first.unwrap_or(0), is_back);
            neighbours
                .into_iter()
                .flat_map(|(_, guard)| guard)
                .collect()
        }
    };
    let (left, _, right) = either.sides()?;
    Some([vec![left.with_sign(right, "&&")], guards].concat())
}
