//! What the parts of a program are for: which read, which print, and which hold the counts.

use std::collections::BTreeSet;

use super::{Kind, Node, Source};

impl Source {
    /// The variables that it reads numbers into, in order.
    pub fn inputs(&self) -> Vec<Node<'_>> {
        let mut inputs = Vec::new();
        for node in self.root().descendants() {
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
                _ => node
                    .field("value")
                    .filter(|&value| node.sort().ends_with("declarator") && reads(value))
                    .and(node.children().first().copied()),
            };
            inputs.extend(
                target
                    .into_iter()
                    .flat_map(|it| it.all(Kind::Name))
                    .filter(|name| name.within(Kind::Subscript).is_none()),
            );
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
            let is_whole = node.parent().is_none_or(|it| it.kind() != Kind::Binary);
            matches!(node.kind(), Kind::Call | Kind::Binary)
                && is_whole
                && start.is_match(node.code())
        };
        self.root()
            .descendants()
            .into_iter()
            .filter(is_print)
            .map(|node| (node, printed(node)))
            .collect()
    }

    /// The variables and functions through which a count reaches the output.
    pub fn counts(&self) -> BTreeSet<&str> {
        let mut counts: BTreeSet<&str> = self
            .prints()
            .into_iter()
            .flat_map(|(_, values)| values)
            .flat_map(carried)
            .collect();
        let flows = self.flows();
        for _ in 0..flows.len() {
            let sources = flows.iter().filter(|(name, _)| counts.contains(name));
            counts.extend(Vec::from_iter(
                sources.flat_map(|&(_, value)| carried(value)),
            ));
        }
        self.inputs()
            .iter()
            .for_each(|input| _ = counts.remove(input.text()));
        counts
    }

    /// Each value that is given to a name, or returned by a function of that name.
    fn flows(&self) -> Vec<(&str, Node<'_>)> {
        fn flow(node: Node<'_>) -> Option<(&str, Node<'_>)> {
            match node.kind() {
                Kind::Assignment => node.sides().map(|(left, _, right)| (left.name(), right)),
                Kind::Return => Some((node.within(Kind::Function)?.name(), node.children().pop()?)),
                _ => Some((
                    node.name(),
                    node.field("value")
                        .filter(|_| node.sort().ends_with("declarator"))?,
                )),
            }
        }
        self.root()
            .descendants()
            .into_iter()
            .filter_map(flow)
            .collect()
    }

    /// The declarations and functions that hold a count in 32 bits or in floating point.
    pub fn narrow_counts(&self) -> Vec<Node<'_>> {
        let counts = self.counts();
        let is_narrow = |node: &Node| {
            let holds = node
                .fields("declarator")
                .into_iter()
                .chain(node.field("name"))
                .any(|it| counts.contains(it.name()));
            let is_wide = |kind: Node| pattern!(r"long\s+long").is_match(kind.text());
            holds
                && node
                    .field("type")
                    .is_some_and(|kind| !is_wide(kind) && self.narrow_type().is_match(kind.text()))
        };
        let is_holder = |node: &Node| matches!(node.kind(), Kind::Declaration | Kind::Function);
        self.root()
            .descendants()
            .into_iter()
            .filter(is_holder)
            .filter(is_narrow)
            .collect()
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
        self.all(Kind::Function).into_iter().find_map(|function| {
            let counts = self.counts();
            let keeps = |node: Node| {
                node.sides().is_some_and(|(left, ..)| {
                    left.kind() == Kind::Subscript && counts.contains(left.name())
                })
            };
            let calls = function
                .all(Kind::Call)
                .into_iter()
                .find(|call| call.name() == function.name());
            calls.filter(|_| !function.all(Kind::Assignment).into_iter().any(keeps))
        })
    }
}

/// The values among what `print` prints.
fn printed(print: Node<'_>) -> Vec<Node<'_>> {
    let is_joined = |node: &Node| {
        node.sides()
            .is_some_and(|(_, sign, _)| sign == "<<" || sign == "+" && node.code().contains('"'))
    };
    let (mut stack, mut values) = (
        if print.kind() == Kind::Call {
            print.arguments()
        } else {
            vec![print]
        },
        Vec::new(),
    );
    while let Some(node) = stack.pop() {
        if is_joined(&node) {
            stack.extend(node.children());
        } else if node.kind() == Kind::String {
            stack.extend(
                node.children()
                    .iter()
                    .filter_map(|part| part.field("expression")),
            );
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
        Kind::Call if is_conversion() => value.arguments().into_iter().flat_map(carried).collect(),
        Kind::Name | Kind::Subscript | Kind::Call => vec![value.name()],
        _ => {
            let is_carried = |part: &Node| {
                Some(part.bare()) != value.condition() && !part.sort().contains("creation")
            };
            value
                .children()
                .into_iter()
                .filter(is_carried)
                .flat_map(carried)
                .collect()
        }
    }
}
