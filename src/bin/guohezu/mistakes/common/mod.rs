//! Places and edits that several mistakes need.

pub mod edges;
pub mod guards;
pub mod jumps;
pub mod shift;
pub mod storage;
pub mod table;

use itertools::{Itertools, iproduct};

use crate::source::{Kind, Node, Parts, Splice, Store, Test, plus};

/// For each way in which it may tell, that the start is blocked; and that the end is.
pub fn blocked_corners<'a>(parts: &Parts<'a>, at: Node<'a>) -> Vec<[String; 2]> {
    let first = parts.shift().to_string();
    let corners = |(test, sizes): (Test, [&str; 2])| {
        let [n, m] = sizes.map(|size| plus(size, parts.beyond()));
        [test.of(&first, &first), test.of(&n, &m)]
    };
    iproduct!(parts.blocked_tests(), parts.sizes_at(at))
        .map(corners)
        .collect()
}

/// One whose marker is no count that a blocked point, or the start, may have.
pub fn mark_among_counts<'a>(parts: &Parts<'a>) -> Option<Store<'a>> {
    let is_odd = |marker: Node| {
        marker.kind() == Kind::String || marker.number().is_some_and(|number| number < 0)
    };
    let mut marks = parts.marks().into_iter();
    marks.find(|mark| is_odd(mark.value) && parts.has_count(mark.element))
}

/// Each way to print 0 for a blocked end.
pub fn zero_for_blocked_end(parts: &Parts) -> Vec<Vec<Splice>> {
    let mut ways = Vec::from_iter(stop_at_controlled_end(parts));
    let answer = parts.body.as_ref().and_then(|body| body.answer);
    if let Some(answer) = answer.or(parts.printed().map(|(_, value)| value)) {
        let choose = |[_, end]: &[String; 2]| answer.wrap_operand(&parts.source.zero_if(end, "@"));
        ways.extend(blocked_corners(parts, answer).iter().map(choose));
    }
    ways
}

/// Straight from the input, for a program whose marks cannot be asked.
fn stop_at_controlled_end(parts: &Parts) -> Option<Vec<Splice>> {
    let (source, reading) = (
        parts.source,
        parts.reading().filter(|reading| reading.body().is_none())?,
    );
    let [n, m] = parts.sizes_at(reading)?;
    let head = source.when(&parts.control(parts.horse_at(reading)?, 0).of(n, m));
    let stop = match reading.within(Kind::Function) {
        None => "exit()",
        Some(function)
            if function
                .field("type")
                .is_some_and(|kind| kind.text() != "void") =>
        {
            "return 0;"
        }
        Some(_) => "return;",
    };
    let lines = format!(
        "{}\n{stop}",
        table::print(parts, source.c_or("0LL", "0")).replace("<< 0LL", "<< 0")
    );
    Some(reading.append(&source.block(head.trim_end_matches([':', ' ']), &lines)))
}

/// Each bound of a loop that stops before a size, or down before 0, with the edit that lets it reach that.
pub fn short_loops<'a>(parts: &Parts<'a>) -> Vec<(Node<'a>, Splice)> {
    let mut found = Vec::new();
    for (index, sign, bound) in parts.source.root().operations() {
        let is_short = sign == "<" && parts.is_size(bound) || sign == ">" && bound.text() == "0";
        if is_short
            && bound
                .statement()
                .is_some_and(|head| head.kind() == Kind::Loop)
        {
            found.push((bound, index.with_sign(bound, &format!("{sign}="))));
        }
    }
    for range in parts
        .source
        .calls(&["range"])
        .filter(|call| call.is_child_of(Kind::Loop))
    {
        let bound = range.arguments().pop().filter(|&last| parts.is_size(last));
        found.extend(bound.map(|size| (size, Splice::at(size.range().end, " + 1"))));
    }
    found
}

/// Adds `by` to these inputs, just after they are read.
pub fn moved(parts: &Parts, inputs: &[&str], by: i64) -> Vec<Splice> {
    let mut lines = inputs.iter().dedup().map(|name| format!("{name} += {by};"));
    let reading = parts.reading().filter(|reading| reading.body().is_none());
    reading.map_or(Vec::new(), |reading| reading.append(&lines.join("\n")))
}

/// Adds `by` to each size that is an index of the answer.
pub fn answer_moved(parts: &Parts, by: i64) -> Vec<Splice> {
    let answer = parts.body.as_ref().and_then(|body| body.answer);
    let mut sizes = answer.map_or(Vec::new(), Node::indexes);
    sizes.retain(|&index| parts.is_size(index));
    sizes
        .iter()
        .flat_map(|size| size.wrap(&plus("@", by)))
        .collect()
}

/// The learner's own name for the modulus, or else the number.
pub fn modulus(parts: &Parts) -> String {
    let divisors = parts.source.root().operands(&["%"]).map(|[_, by]| by);
    match divisors
        .filter(|divisor| divisor.kind() == Kind::Name)
        .last()
    {
        Some(name) => name.text().into(),
        None => parts.judge.modulus.unwrap_or_default().to_string(),
    }
}

/// A statement that reads into these variables, in the way that the source prints.
pub fn read_into(parts: &Parts, names: &[&str]) -> String {
    let format = "%d".repeat(names.len());
    match parts.source.code.contains("cout") {
        true => format!("cin >> {};", names.join(" >> ")),
        false => format!("scanf(\"{format}\", &{});", names.join(", &")),
    }
}

/// The variables of C or C++ that are declared and used, and never read into or assigned again.
pub fn never_read<'a>(parts: &Parts<'a>) -> Vec<Node<'a>> {
    let names = parts
        .source
        .all(Kind::Name)
        .filter(|_| parts.source.is_c_family());
    let is_changed = |name: &Node<'a>| {
        parts.inputs.contains(name)
            || name.parent_sort() == "update_expression"
            || name.is_child_of(Kind::Assignment) && name.is_field("left")
    };
    let changed = names
        .clone()
        .filter(is_changed)
        .map(Node::variable)
        .collect_vec();
    let is_unread = |name: &Node<'a>| {
        let number = name
            .parent()
            .and_then(Node::first_value)
            .and_then(Node::number);
        let is_constant = name
            .statement()
            .is_none_or(|statement| statement.code().starts_with("const"));
        let is_plain = name.is_child_of(Kind::Declaration) || number.is_some();
        name.is_declared() && is_plain && !is_constant && !changed.contains(&name.variable())
    };
    names.filter(is_unread).collect()
}
