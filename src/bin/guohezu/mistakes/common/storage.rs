//! The type of a table, its size and its first values.

use itertools::{Itertools, chain};
use regex_lite::{Match, Regex};

use crate::judge::Judge;
use crate::source::{Kind, Node, Parts, Source, Splice, Syntax};

/// The declarations, parameters and functions that hold a count in one of these `types`.
fn holders<'a>(parts: &Parts<'a>, types: &Regex) -> Vec<Node<'a>> {
    let is_wanted = |kind: Node| !kind.text().contains("long long") && types.is_match(kind.text());
    let holds = |node: &Node| {
        let mut names = chain(node.fields("declarator"), node.field("name"));
        [Kind::Declaration, Kind::Parameter, Kind::Function].contains(&node.kind())
            && names.any(|name| parts.counts.contains(name.name()))
            && node.field("type").is_some_and(is_wanted)
    };
    parts.source.nodes().filter(holds).collect()
}

/// For each place where a count has one of these `types`: its name, and the edit that widens it.
pub fn widened<'a>(parts: &Parts<'a>, types: &Regex) -> Vec<(&'a str, Vec<Splice>)> {
    let (source, mut edits) = (parts.source, Vec::new());
    for holder in holders(parts, types) {
        let all = holder.fields("declarator");
        let (counts, others): (Vec<Node>, _) = all
            .iter()
            .partition(|declarator| parts.counts.contains(declarator.name()));
        let name = counts.first().unwrap_or(&holder).name();
        let mut splices = match holder.field("type") {
            // The site fixes the types of the function that it calls.
            _ if Some(holder) == parts.called => parts.narrowed_answer(),
            _ if parts
                .called
                .is_some_and(|called| called.parameters().contains(&holder)) =>
            {
                continue;
            }
            Some(returned)
                if holder.of_sort("function_declarator").count() > 0
                    || holder.kind() == Kind::Function =>
            {
                retyped(returned, types)
            }
            _ if others.is_empty() => retyped(holder, types),
            // The others stay as they are, since a format or an index may need an int.
            _ => {
                let head = &source.text[holder.range().start..all[0].range().start];
                let comma = source.spell(", ");
                let [counts, others] = [counts, others].map(|group| {
                    format!("{head}{};", group.into_iter().map(Node::text).join(&comma))
                });
                let wide = holder.append(&types.replace_all(&counts, source.wide_type()));
                chain([Splice::new(holder.range(), others)], wide).collect()
            }
        };
        // Java may make the table later.
        let is_making =
            |assignment: &Node| assignment.name() == name && assignment.code().contains("new ");
        let makings = source.all(Kind::Assignment).filter(is_making);
        splices.extend(makings.flat_map(|making| retyped(making, types)));
        edits.push((name, splices));
    }
    let is_alias = |node: &Node| matches!(node.sort(), "type_definition" | "preproc_def");
    for alias in source
        .nodes()
        .filter(|node| is_alias(node) && !node.code().contains("long long"))
    {
        let name = alias.field("name").or(alias.field("declarator"));
        edits.push((name.map_or("", Node::text), retyped(alias, types)));
    }
    edits
}

fn retyped(node: Node, types: &Regex) -> Vec<Splice> {
    let wider = |found: Match| match found.as_str() {
        "Integer" => Splice::new(node.part(found.range()), "Long"),
        _ => Splice::new(node.part(found.range()), node.source.wide_type()),
    };
    let all = types.find_iter(node.code()).map(wider);
    // A map's keys are no counts.
    match node.code().to_lowercase().contains("map<") {
        true => Vec::from_iter(all.last()),
        false => all.collect(),
    }
}

/// Each conversion with which `printf` prints a count.
pub fn formats(parts: &Parts) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (print, values) in parts.source.prints() {
        let format = print
            .arguments()
            .into_iter()
            .find(|argument| argument.kind() == Kind::String);
        let Some(format) = format.filter(|_| parts.source.is_c_family()) else {
            continue;
        };
        for (found, value) in pattern!(r"%[\w.]*?[diuf]")
            .find_iter(format.text())
            .zip(values)
        {
            if parts.has_count(value) && found.as_str() != "%lld" {
                splices.push(Splice::new(format.part(found.range()), "%lld"));
            }
        }
    }
    splices
}

/// Each expression that gives the length of a table.
pub fn lengths(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.nodes().filter_map(|node| match node.sort() {
        "array_declarator" => node.field("size"),
        "new_declarator" => node.field("length"),
        "dimensions_expr" => node.first(),
        "call_expression" if ["calloc", "malloc"].contains(&node.callee()) => {
            let bytes = *node.arguments().first()?;
            Some(bytes.like("N * S").map_or(bytes, |[count, _]| count))
        }
        "for_in_clause" => node.field("right")?.like("range(N)").map(|[length]| length),
        // `vector<int> f(n)` may parse as a function.
        "argument_list" | "parameter_list" if node.statement()?.code().contains("vector<") => {
            node.first()
        }
        _ => match node.sides()? {
            (list, "*", times) if list.kind() == Kind::List => Some(times.bare()),
            _ => None,
        },
    })
}

/// The numbers in those, or where a name in one is defined.
pub fn length_numbers(source: &Source) -> Vec<(Node<'_>, u64)> {
    let terms = lengths(source)
        .map(|length| source.definition(length.sides().map_or(length, |sides| sides.0)));
    let numbers = terms.filter_map(|term| Some((term, term.code().trim().parse().ok()?)));
    numbers.unique_by(|number| number.0.range()).collect()
}

/// Fills a table with 0 or -1 after this statement.
pub fn fill(after: Node, table: &str, value: i8) -> Vec<Splice> {
    let source = after.source;
    if source.syntax == Syntax::Java {
        return after.append(&format!(
            "for (long[] row : {table}) java.util.Arrays.fill(row, {value});"
        ));
    }
    let mut splices = after.append(&format!("memset({table}, {value}, sizeof({table}));"));
    splices.extend(source.including("string"));
    splices
}

/// A length with room for any board, and for a shift and a jump beyond it.
pub fn roomy(judge: Judge) -> u64 {
    judge.largest + 10
}

/// The declaration of a table of counts that has room for any board.
pub fn new_table(parts: &Parts, name: &str, is_static: bool) -> String {
    let (side, lasting) = (roomy(parts.judge), if is_static { "static " } else { "" });
    match parts.source.syntax {
        Syntax::Python => format!("{name} = [[0] * {side} for _ in range({side})]"),
        Syntax::Java => format!("{lasting}long[][] {name} = new long[{side}][{side}];"),
        _ => format!("{lasting}long long {name}[{side}][{side}];"),
    }
}
