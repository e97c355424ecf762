//! A statement that is missing, misplaced or too many.

use itertools::iproduct;

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    order(finder);
    shifts(finder);
    reaches(finder);
    if finder.source.is_c_family() {
        returns(finder);
        chains(finder);
    }
}

fn order(finder: &mut Finder) {
    let source = finder.source;
    let is_short = |it: &Node| {
        matches!(it.kind(), Kind::If | Kind::Statement) && it.text().lines().count() <= 4
    };
    let put = |node: Node, place: Node| Splice::new(place.range(), node.text().replace('\r', ""));
    for block in source.all(Kind::Block) {
        let label = block.within(Kind::Loop).map_or("", |_| "swaps");
        for pair in block.children().windows(2) {
            let (first, second) = (pair[0], pair[1]);
            if first.is_if_without_else() && !source.is_python() {
                finder.add("", Family::Logic, second.wrap("else @"));
            }
            if pair.iter().all(is_short) && pair.iter().any(|node| node.kind() == Kind::If) {
                let swap = [put(second, first), put(first, second)];
                finder.add(label, Family::Logic, swap);
            }
        }
    }
    for statement in source.all(Kind::Statement) {
        match statement.text() {
            ";" => finder.add("", Family::Slip, [statement.replace("")]),
            _ => finder.add("", Family::Logic, statement.delete()),
        }
    }
}

/// Some of the four numbers are moved to make room for the jumps, and others were forgotten.
fn shifts(finder: &mut Finder) {
    let pairs = finder.sizes().into_iter().chain(finder.horse());
    for (reading, [first, second], by) in iproduct!(finder.reading(), pairs, 1..=2) {
        let lines = reading.append(&format!("{first} += {by};\n{second} += {by};"));
        finder.add(&format!("shifts by {by}"), Family::Logic, lines);
    }
}

/// Both sizes are often one short in the same way.
fn reaches(finder: &mut Finder) {
    let source = finder.source;
    for node in source.nodes() {
        let called = || node.within(Kind::Call).map(Node::name);
        if let Some((left, sign @ ("<" | ">"), right)) = node.sides()
            && (finder.is_size(right.text()) || right.text() == "0")
        {
            let label = match node.is_child_of(Kind::Loop) {
                true => "loops reach",
                false => "tests reach",
            };
            let end = left.range().end;
            let at = end + source.code[end..].find(sign).unwrap_or(0);
            finder.add(label, Family::Comparison, [Splice::at(at + 1, "=")]);
        } else if finder.is_size(node.text()) && called() == Some("range") {
            finder.add("loops reach", Family::Logic, node.wrap("@ + 1"));
        }
    }
}

fn returns(finder: &mut Finder) {
    for function in finder.source.all(Kind::Function) {
        let returns = function.all(Kind::Return);
        let mut values = returns
            .iter()
            .filter_map(|it| Some((it, it.children().pop()?)));
        if function.name() == "main" {
            for (statement, call) in values.filter(|it| it.1.kind() == Kind::Call) {
                let splice = statement.replace(&format!("{};", call.text()));
                finder.add("", Family::Slip, [splice]);
            }
        } else if values.next().is_none() {
            let splice = function.field("type").map(|kind| kind.replace("void"));
            finder.add("void", Family::Slip, splice);
        } else if let Some(last) = function.field("body").and_then(|it| it.children().pop())
            && last.kind() != Kind::Return
        {
            let kept = finder
                .sums()
                .into_iter()
                .filter(|it| it.whole.is_in(function));
            for value in kept.map(|sum| sum.element.text()).chain(["0", "1"]) {
                finder.add("", Family::Slip, last.append(&format!("return {value};")));
            }
        }
    }
}

/// As in `0 <= a <= n`.
fn chains(finder: &mut Finder) {
    for node in finder.source.all(Kind::Binary) {
        if let Some((left, "<" | "<=" | ">" | ">=", _)) = node.sides()
            && let Some((_, "<" | "<=" | ">" | ">=", middle)) = left.sides()
        {
            let splices = left.wrap(&format!("@ && {}", middle.text()));
            finder.add("chains", Family::Logic, splices);
        }
    }
}
