//! A statement that is missing, misplaced or too many.

use itertools::iproduct;

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    order(finder);
    extras(finder);
    shifts(finder);
    reaches(finder);
    axes(finder);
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
}

fn extras(finder: &mut Finder) {
    let source = finder.source;
    // A loop that holds the window open, and a local that hides the program's own variable.
    let is_endless = pattern!(r"^(while *\( *(1|true) *\)|for *\( *; *; *\))\s*;$");
    let mut needless = source.all(Kind::Loop);
    needless.retain(|it| is_endless.is_match(it.code()));
    let is_local = |it: &Node| it.within(Kind::Function).is_some();
    let declarations = source.all(Kind::Declaration).into_iter();
    let (locals, globals): (Vec<_>, _) = declarations.partition(is_local);
    let names = globals.iter().flat_map(|it| it.all(Kind::Name));
    let names = Vec::from_iter(names.map(Node::text));
    needless.extend(locals.into_iter().filter(|it| names.contains(&it.name())));
    for node in needless {
        finder.add("", Family::Slip, node.delete());
    }
    for statement in source.all(Kind::Statement) {
        match statement.text() {
            ";" => finder.add("", Family::Slip, [statement.replace("")]),
            _ => finder.add("", Family::Logic, statement.delete()),
        }
        let going_on = statement.replace_all(pattern!(r"^break\b"), "continue");
        finder.add("", Family::Logic, going_on);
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
        if let Some((left, sign @ ("<" | ">" | ">="), right)) = node.sides()
            && (finder.is_size(right.text()) || right.text() == "0")
        {
            let label = match node.is_child_of(Kind::Loop) {
                true => "loops reach",
                false => "tests reach",
            };
            let end = left.range().end;
            let at = end + source.code[end..].find(sign).unwrap_or(0);
            let (label, splice) = match sign {
                ">=" if right.text() == "0" => continue,
                ">=" => ("tests stop", Splice::new(at + 1..at + 2, "")),
                _ => (label, Splice::at(at + 1, "=")),
            };
            finder.add(label, Family::Comparison, [splice]);
        } else if let Some((size, "-", by)) = node.sides()
            && finder.is_size(size.text())
            && by.text() == "1"
        {
            finder.add("ends reach", Family::Logic, [node.replace(size.text())]);
        } else if finder.is_size(node.text()) && called() == Some("range") {
            finder.add("loops reach", Family::Logic, node.wrap("@ + 1"));
        }
    }
}

/// The two sizes, exchanged in one line.
fn axes(finder: &mut Finder) {
    let Some([n, m]) = finder.sizes() else { return };
    let mut uses = finder.source.all(Kind::Name);
    uses.retain(|it| finder.is_size(it.text()) && it.within(Kind::Declaration).is_none());
    for line in uses.chunk_by(|a, b| a.line() == b.line()) {
        let exchanged = |it: &Node| it.replace(if it.text() == n { m } else { n });
        finder.add("", Family::Logic, line.iter().map(exchanged));
    }
}

fn returns(finder: &mut Finder) {
    for function in finder.source.all(Kind::Function) {
        let mut values = function.returns().into_iter();
        if function.name() == "main" {
            let void = function.field("type").filter(|it| it.text() == "void");
            let mut splices = function.replace_all(pattern!(r"return *;"), "return 0;");
            splices.extend(void.map(|it| it.replace("int")));
            finder.add("", Family::Slip, splices);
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
