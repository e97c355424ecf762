//! A statement that is missing, misplaced or too many.

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    order(finder);
    shifts(finder);
    slips(finder);
}

fn order(finder: &mut Finder) {
    let source = finder.source;
    for block in source.all(Kind::Block) {
        for pair in block.children().windows(2) {
            let (first, second) = (pair[0], pair[1]);
            let is_short = |node: &Node| {
                matches!(node.kind(), Kind::If | Kind::Statement)
                    && node.text().lines().count() <= 4
            };
            if first.kind() == Kind::If
                && first.field("alternative").is_none()
                && !source.is_python()
            {
                finder.add("", Family::Logic, second.wrap("else @"));
            }
            if pair.iter().all(is_short) && pair.iter().any(|node| node.kind() == Kind::If) {
                let swap = [
                    Splice::new(first.range(), second.text().replace('\r', "")),
                    Splice::new(second.range(), first.text().replace('\r', "")),
                ];
                finder.add(
                    if block.within(Kind::Loop).is_some() {
                        "swaps"
                    } else {
                        ""
                    },
                    Family::Logic,
                    swap,
                );
            }
        }
    }
    for statement in source.all(Kind::Statement) {
        let is_empty = statement.text() == ";";
        finder.add(
            "",
            if is_empty {
                Family::Slip
            } else {
                Family::Logic
            },
            if is_empty {
                Some(statement.replace(""))
            } else {
                statement.delete()
            },
        );
    }
}

/// Some of the four numbers are moved to make room for the jumps, and others were forgotten.
fn shifts(finder: &mut Finder) {
    let Some(reading) = finder.reading() else {
        return;
    };
    for [first, second] in finder.sizes().into_iter().chain(finder.horse()) {
        for by in [1, 2] {
            let lines = format!("{first} += {by};\n{second} += {by};");
            finder.add(
                &format!("shifts by {by}"),
                Family::Logic,
                reading.append(&lines),
            );
        }
    }
    // Both sizes are often one short in the same way.
    for node in finder.source.root().descendants() {
        let is_size = |node: Node| {
            finder
                .sizes()
                .is_some_and(|sizes| sizes.contains(&node.text()))
        };
        if let Some((left, sign @ ("<" | ">"), right)) = node.sides()
            && (is_size(right) || right.text() == "0")
        {
            let label = if node.parent().is_some_and(|it| it.kind() == Kind::Loop) {
                "loops reach"
            } else {
                "tests reach"
            };
            let at = left.range().end
                + finder.source.code[left.range().end..]
                    .find(sign)
                    .unwrap_or(0);
            finder.add(label, Family::Comparison, [Splice::at(at + 1, "=")]);
        } else if is_size(node)
            && node
                .within(Kind::Call)
                .is_some_and(|call| call.name() == "range")
        {
            finder.add("loops reach", Family::Logic, node.wrap("@ + 1"));
        }
    }
}

fn slips(finder: &mut Finder) {
    let source = finder.source;
    for function in source
        .all(Kind::Function)
        .into_iter()
        .filter(|_| source.is_c_family())
    {
        let returns = function.all(Kind::Return);
        if function.name() == "main" {
            for value in returns
                .iter()
                .filter_map(|it| it.children().pop())
                .filter(|it| it.kind() == Kind::Call)
            {
                finder.add(
                    "",
                    Family::Slip,
                    value
                        .statement()
                        .map(|it| it.replace(&format!("{};", value.text()))),
                );
            }
        } else if returns.iter().all(|it| it.children().is_empty()) {
            finder.add(
                "void",
                Family::Slip,
                function.field("type").map(|kind| kind.replace("void")),
            );
        } else if let Some(last) = function
            .field("body")
            .and_then(|body| body.children().pop())
            .filter(|it| it.kind() != Kind::Return)
        {
            let kept = finder
                .sums()
                .into_iter()
                .filter(|(sum, ..)| sum.is_in(function))
                .map(|(_, element, ..)| element.text());
            for value in kept.chain(["0", "1"]).collect::<Vec<_>>() {
                finder.add("", Family::Slip, last.append(&format!("return {value};")));
            }
        }
    }
    let is_comparison = |sign: &str| ["<", "<=", ">", ">="].contains(&sign);
    for (left, sign, _) in source
        .all(Kind::Binary)
        .into_iter()
        .filter_map(Node::sides)
        .filter(|_| source.is_c_family())
    {
        if let Some((_, inner, middle)) = left.sides()
            && is_comparison(sign)
            && is_comparison(inner)
        {
            finder.add(
                "chains",
                Family::Logic,
                left.wrap(&format!("@ && {}", middle.text())),
            );
        }
    }
}
