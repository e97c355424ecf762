//! Part of the board is shifted, and part is not.
//!
//!     n += 2; m += 2;    →    n += 2; m += 2; x += 2; y += 2;

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "offset-mismatch",
    chinese_name: "偏移量不一致",
    words,
    forms,
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let pieces = setting.pieces();
    [
        tr!(
            "Some coordinates are shifted and others are not.",
            "有的坐标加了偏移，有的没加。"
        ),
        if setting.judge.has_obstacles() {
            tr!(
                "Shift the start, the end and {pieces} all by the same amount.",
                "起点、终点和{pieces}的坐标要加上同样的偏移。"
            )
        } else {
            tr!(
                "Count the start and the end from the same number.",
                "起点和终点的坐标要从同一个数开始编号。"
            )
        },
    ]
}

/// The board is moved by 1 or 2, along one axis or both, but not all of it.
fn forms(judge: Judge) -> Vec<Hypothesis> {
    let distances = &[-1, 1, -2, 2][..if judge.has_horse() { 4 } else { 2 }];
    let pieces = text!("the horse or the cells", "马（或障碍）");
    let mut forms = Vec::new();
    for ((down, right), by) in iproduct!([(1, 1), (1, 0), (0, 1)], distances) {
        let ((x, y), still) = ((down * by, right * by), (0, 0));
        let mut add = |end, pieces, what: Text| {
            let detail = text!(
                "Seen from the start, it misplaces {what} by ({x:+},{y:+}).",
                "相对于起点，{what}偏了 ({x:+},{y:+})。"
            );
            let form = Hypothesis::from(Flaw::Shift { end, pieces });
            forms.push(form.rare().saying(detail));
        };
        add(still, (x, y), pieces.clone());
        // An end just before the true one is a board that is too short.
        if *by != -1 {
            add((x, y), still, text!("the end", "终点"));
        }
        // A start moved along one axis is also an edge never filled. A map's walls cannot move
        // without its rows.
        if x == y && !matches!(judge.layout, Layout::Map { .. } | Layout::Open) {
            add((x, y), (x, y), text!("everything else", "其余各点都"));
        }
    }
    forms
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let Some(reading) = parts.reading() else {
        return Vec::new();
    };
    let fix = |(pair, by): ([&str; 2], i64)| {
        let [a, b] = pair;
        let why = text!(
            "The rest of the board is moved by {by}, and {a} and {b} are not.",
            "棋盘的其他部分都偏移了 {by}，{a} 和 {b} 却没有。"
        );
        Fix::new(why, common::moved(parts, &pair, by)).in_part(Part::Read)
    };
    let distances = distances(parts);
    // Larger sizes would only make room in a table that is sized by them.
    let sizes = parts.sizes_at(reading).filter(|_| {
        parts
            .marking
            .as_ref()
            .is_none_or(|marking| marking.beyond > 0)
    });
    let mut fixes = iproduct!(chain(parts.horse_at(reading), sizes), distances.clone())
        .map(fix)
        .collect_vec();
    for (sizes, horse, by) in iproduct!(parts.sizes_at(reading), parts.horse_at(reading), distances)
    {
        let why = text!(
            "The counting starts at ({by},{by}), and the pawn at (0,0). So the end and the horse must move by {by} too.",
            "递推是从 ({by},{by}) 开始的，可卒的起点是 (0,0)，所以终点和马的坐标也都要加 {by}。"
        );
        let all = common::moved(parts, &[sizes, horse].concat(), by);
        fixes.push(Fix::new(why, all).in_part(Part::Read));
    }
    let by = parts.beside();
    for Store { element, .. } in parts.marks().into_iter().filter(|_| by > 0) {
        let shown = element.brief();
        let why = text!(
            "The rest of the board is moved by {by}, and `{shown}` is not.",
            "棋盘的其他部分都平移了 {by}，`{shown}` 却没有。"
        );
        let indexes = element.indexes().into_iter();
        fixes.push(Fix::new(
            why,
            indexes.flat_map(|index| index.wrap(&plus("@", by))),
        ));
    }
    fixes
}

/// By how much some of the board is moved: its marks as they are seen, its sizes, or its start.
/// A move that nothing of the learner's own shares would only hide another fault.
fn distances(parts: &Parts) -> Vec<i64> {
    if parts.shift() > 0 {
        return vec![parts.shift()];
    }
    let lengths = storage::lengths(parts.source).collect_vec();
    let mut distances = Vec::new();
    for node in parts.source.nodes().filter(|node| !lengths.contains(node)) {
        let is_of_size = node
            .first()
            .is_some_and(|first| parts.is_size(first.bare()));
        if is_of_size && node.sort() == "update_expression" {
            distances.push(1);
        } else if is_of_size && node.has_sign(&["+", "+="]) {
            distances.extend(node.last().and_then(Node::number));
        } else if node.kind() != Kind::List
            && let Some([row, column]) = jumps::pair(node)
            && !node.brief().is_empty()
        {
            distances.extend(row.number().min(column.number()));
        }
    }
    (1..=2).filter(|by| distances.contains(by)).collect()
}
