//! A number is used before it has been read.
//!
//!     g[x][y] = 1; cin >> x >> y;    →    cin >> x >> y; g[x][y] = 1;
//!     int f[n][m]; cin >> n >> m;    →    int f[30][30]; cin >> n >> m;

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    may_stop_compiling: true,
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let mut moves = Vec::new();
    if let Some(reading) = parts.reading() {
        for step in reading.siblings().filter(|step| !step.is_definition()) {
            let Some(name) = unread_in(parts, step).map(Node::text) else {
                continue;
            };
            let why = text!(
                "`{name}` is used here, and is read only further down.",
                "这里用到 `{name}` 的时候，它还没有读进来。"
            );
            let moved = Splice::at(reading.range().end, reading.separator() + step.text());
            moves.push(Fix::new(why, chain(step.delete(), [moved])));
        }
    }
    let roomy = storage::roomy(parts.judge).to_string();
    let why = text!(
        "This array is made before its size has been read. Give it a fixed size that any board fits in.",
        "定义数组的时候，它的大小还没有读进来。直接按最大的棋盘开一个固定的大小。"
    );
    let early = storage::lengths(parts.source).filter(|&length| unread_in(parts, length).is_some());
    let fixed = Fix::new(why, early.map(|length| length.replace(&roomy)));
    vec![fixed, Fix::together(moves)]
}

/// A use of an input that runs before that is read.
fn unread_in<'a>(parts: &Parts<'a>, node: Node<'a>) -> Option<Node<'a>> {
    let function = node.within(Kind::Function);
    node.all(Kind::Name).find(|name| {
        let is_read_later = |input: &Node| {
            input.is_spelt_as(*name)
                && name.is_before(*input)
                && function.is_none_or(|function| input.is_in(function))
        };
        !name.is_declared() && parts.inputs.iter().any(is_read_later)
    })
}
