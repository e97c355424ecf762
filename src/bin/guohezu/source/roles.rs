//! What the parts of a program are for: which read, which print, and which hold the counts.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::zip;

use super::{Kind, Node, Source};

impl Source {
    /// The variables that it reads numbers into, in order.
    pub fn inputs(&self) -> Vec<Node<'_>> {
        let mut inputs = Vec::new();
        for node in self.nodes() {
            let reads = |value: Node| {
                pattern!(r"next(Int|Long)|parseInt|nval|\bread\(\)|\b(input|stdin|open\(0)")
                    .is_match(value.code())
            };
            let target = match node.sides() {
                Some((left, ">>", right))
                    if left.name().ends_with("in") || left.code().contains("cin") =>
                {
                    Some(right)
                }
                Some((left, "=", right)) if reads(right) => Some(left),
                _ if node.kind() == Kind::Call && node.name().contains("scanf") => {
                    node.field("arguments")
                }
                _ if first_value(node).is_some_and(reads) => node.children().first().copied(),
                _ => None,
            };
            let names = target.into_iter().flat_map(|it| it.all(Kind::Name));
            inputs.extend(names.filter_map(variable));
        }
        inputs.sort_by_key(|name| name.range().start);
        inputs
    }

    /// Each expression that prints, with the numbers that it prints.
    pub fn prints(&self) -> Vec<(Node<'_>, Vec<Node<'_>>)> {
        let is_print = |node: &Node| {
            let start = pattern!(
                r"^(?:(?:std::)?\w*(cout|fout)\s*<<|(?:std::)?(?:printf|puts|putchar)\s*\(|[\w.]*\b(?:print\w*|write)\s*\()"
            );
            let is_whole = !node.is_child_of(Kind::Binary);
            matches!(node.kind(), Kind::Call | Kind::Binary)
                && is_whole
                && start.is_match(node.code())
        };
        let prints = self.nodes().into_iter().filter(is_print);
        prints.map(|node| (node, printed(node))).collect()
    }

    /// The variables and functions through which a count reaches the output.
    pub fn counts(&self) -> BTreeSet<&str> {
        let printed = self.prints().into_iter().flat_map(|(_, values)| values);
        let mut counts: BTreeSet<&str> = printed.flat_map(carried).collect();
        let mut flows = Vec::from_iter(self.nodes().into_iter().filter_map(flow));
        let functions = self.all(Kind::Function).into_iter();
        let functions = BTreeMap::from_iter(functions.map(|it| (it.name(), it.parameters())));
        for call in self.all(Kind::Call) {
            let parameters = functions.get(call.name()).into_iter().flatten();
            for (&parameter, argument) in zip(parameters, call.arguments()) {
                flows.push((parameter.name(), argument));
                flows.extend((argument.kind() == Kind::Name).then(|| (argument.text(), parameter)));
            }
        }
        let inputs: BTreeSet<&str> = self.inputs().into_iter().map(Node::text).collect();
        flows.retain(|(name, _)| !inputs.contains(name));
        while let Some(index) = flows.iter().position(|(name, _)| counts.contains(name)) {
            counts.extend(carried(flows.swap_remove(index).1));
        }
        &counts - &inputs
    }

    /// The declarations and functions that hold a count in 32 bits or in floating point.
    pub fn narrow_counts(&self) -> Vec<Node<'_>> {
        let counts = self.counts();
        let is_narrow = |kind: &str| {
            !pattern!(r"long\s+long").is_match(kind) && self.narrow_type().is_match(kind)
        };
        let holds_narrowly = |node: &Node| {
            let mut names = node
                .fields("declarator")
                .into_iter()
                .chain(node.field("name"));
            let is_parameter = node.sort().contains("parameter");
            (is_parameter || matches!(node.kind(), Kind::Declaration | Kind::Function))
                && names.any(|it| counts.contains(it.name()))
                && node.field("type").is_some_and(|it| is_narrow(it.text()))
        };
        self.nodes().into_iter().filter(holds_narrowly).collect()
    }

    pub fn narrow_type(&self) -> &'static regex_lite::Regex {
        match self.is_c_family() {
            true => pattern!(
                r"\b(long +double|(unsigned +)?(long +int|long|short +int|short|int)|unsigned|u?int32_t|float|double)\b"
            ),
            false => pattern!(r"\b(int|short|float|double|Integer)\b"),
        }
    }

    /// Where a function calls itself, without a table to keep what it finds.
    pub fn plain_recursion(&self) -> Option<Node<'_>> {
        let counts = self.counts();
        let keeps = |it: Node| it.kind() == Kind::Subscript && counts.contains(it.name());
        self.all(Kind::Function).into_iter().find_map(|function| {
            let is_plain = !function.descendants().into_iter().any(keeps);
            let mut calls = function.all(Kind::Call).into_iter();
            calls.find(|call| is_plain && call.name() == function.name())
        })
    }
}

/// What a name that is read into stands for: `n`, `end.x` or `end[0]`, but no cell of a map.
fn variable(name: Node<'_>) -> Option<Node<'_>> {
    let is_longer = |it: &Node| {
        it.range().start == name.range().start
            && pattern!(r"^\w+(\.\w+|\[\d\])?$").is_match(it.text())
    };
    let whole = name.ancestors().take_while(is_longer).last()?;
    let is_in_element = whole.parent()?.within(Kind::Subscript).is_some();
    (!is_in_element).then_some(whole)
}

fn first_value(node: Node<'_>) -> Option<Node<'_>> {
    let is_declarator = node.sort().ends_with("declarator");
    node.field("value").filter(|_| is_declarator)
}

/// A name, and a value that is given to it or returned by a function of that name.
fn flow(node: Node<'_>) -> Option<(&str, Node<'_>)> {
    match node.kind() {
        Kind::Assignment => node.sides().map(|(left, _, right)| (left.name(), right)),
        Kind::Return => Some((node.within(Kind::Function)?.name(), node.children().pop()?)),
        _ => first_value(node).map(|value| (node.name(), value)),
    }
}

/// The values among what `print` prints.
fn printed(print: Node<'_>) -> Vec<Node<'_>> {
    let (mut stack, mut values) = match print.kind() {
        Kind::Call => (print.arguments(), Vec::new()),
        _ => (vec![print], Vec::new()),
    };
    while let Some(node) = stack.pop() {
        let has_words = node.code().contains(['"', '\'']);
        if node.has_sign(&["<<"]) || node.has_sign(&["+", "%"]) && has_words {
            stack.extend(node.children());
        } else if node.kind() == Kind::Call && node.code().starts_with(['"', '\'']) {
            stack.extend(node.arguments());
        } else if node.kind() == Kind::String {
            let parts = node.children().into_iter();
            stack.extend(parts.filter_map(|part| part.field("expression")));
        } else if node.sort() != "keyword_argument"
            && !pattern!(r"^(std::)?(\w*cout|fout|endl|fixed|set\w+\(.*)$").is_match(node.text())
        {
            values.insert(0, node);
        }
    }
    values
}

/// The names whose values go into this one, as against those that index or choose.
fn carried(value: Node<'_>) -> Vec<&str> {
    let is_conversion =
        || pattern!(r"^(std::|Math\.)?(max|min|int|str|abs)\b").is_match(value.text());
    match value.kind() {
        _ if value.sort().contains("creation") => Vec::new(),
        Kind::Call if is_conversion() => value.arguments().into_iter().flat_map(carried).collect(),
        // Each name before the brackets, as in `board.ways[i][j]`.
        Kind::Name | Kind::Subscript | Kind::Call => {
            let head = value.code().split(['[', '(']).next().unwrap_or_default();
            let names = pattern!(r"\w+").find_iter(head);
            names.map(|it| it.as_str()).collect()
        }
        _ if value.sort() == "field_identifier" => vec![value.text()],
        _ => {
            let is_carried = |part: &Node| Some(part.bare()) != value.condition();
            let parts = value.children().into_iter().filter(is_carried);
            parts.flat_map(carried).collect()
        }
    }
}
