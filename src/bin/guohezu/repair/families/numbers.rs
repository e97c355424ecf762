//! The type of the counts, and the modulus.

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    if !finder.source.is_python() {
        widen(finder);
    }
    remainders(finder);
}

fn widen(finder: &mut Finder) {
    let source = finder.source;
    let wide = if source.is_c_family() {
        "long long"
    } else {
        "long"
    };
    let family = |kind: &str| {
        if pattern!(r"float|double|f$").is_match(kind) {
            Family::Whole
        } else {
            Family::Widen
        }
    };
    let counts = finder.counts.clone();
    for holder in source.narrow_counts() {
        let Some(kind) = holder.field("type") else {
            continue;
        };
        let retype = |node: Node| {
            let mut splices = Finder::replacing(node, source.narrow_type(), wide);
            splices
                .iter_mut()
                .filter(|it| &source.text[it.range.clone()] == "Integer")
                .for_each(|it| it.text = "Long".into());
            splices
        };
        let (counts, others): (Vec<Node>, Vec<Node>) = holder
            .fields("declarator")
            .into_iter()
            .partition(|it| finder.counts.contains(it.name()));
        let splices = match (holder.kind(), &others[..]) {
            (Kind::Function, _) => retype(kind),
            (_, []) => retype(holder),
            // The others stay as they are, since a format or an index may need an int.
            _ => {
                let list = |nodes: &[Node]| {
                    Vec::from_iter(nodes.iter().map(|node| node.text())).join(&source.spell(", "))
                };
                let head = &source.text
                    [holder.range().start..holder.fields("declarator")[0].range().start];
                let widened = source
                    .narrow_type()
                    .replace_all(&format!("{head}{};", list(&counts)), wide)
                    .into_owned();
                vec![Splice::new(
                    holder.range(),
                    format!("{head}{};{}{widened}", list(&others), holder.separator()),
                )]
            }
        };
        finder.add("widen", family(kind.text()), splices);
    }
    for alias in pattern!(r"typedef +(int|long) +\w+ *;|# *define +\w+ +(int|long)\s*\n")
        .captures_iter(&source.code)
    {
        finder.add(
            "widen",
            Family::Widen,
            alias
                .get(1)
                .or(alias.get(2))
                .map(|kind| Splice::new(kind.range(), wide)),
        );
    }
    for (print, values) in source.prints() {
        let Some(format) = print
            .arguments()
            .first()
            .copied()
            .filter(|it| it.kind() == Kind::String && source.is_c_family())
        else {
            continue;
        };
        let marks = pattern!(r"%[\w.]*?[diuf]")
            .find_iter(format.text())
            .zip(values);
        for (mark, _) in marks.filter(|(_, value)| {
            value
                .all(Kind::Name)
                .iter()
                .any(|name| counts.contains(name.text()))
        }) {
            let start = format.range().start;
            finder.add(
                "widen",
                family(mark.as_str()),
                [Splice::new(
                    start + mark.start()..start + mark.end(),
                    "%lld",
                )],
            );
        }
    }
    for cast in source
        .root()
        .descendants()
        .into_iter()
        .filter(|node| node.sort() == "cast_expression")
    {
        finder.add(
            "",
            Family::Widen,
            cast.field("type").map(|kind| kind.replace(wide)),
        );
    }
}

fn remainders(finder: &mut Finder) {
    let source = finder.source;
    let is_remainder = |node: &Node| {
        node.sides()
            .is_some_and(|(_, sign, _)| sign.starts_with('%'))
    };
    let remainders = Vec::from_iter(source.root().descendants().into_iter().filter(is_remainder));
    let Some(number) = finder.judge.modulus.map(|modulus| modulus.to_string()) else {
        for (node, (left, sign, _)) in remainders
            .iter()
            .filter_map(|&node| Some((node, node.sides()?)))
        {
            let cut = Splice::new(left.range().end..node.range().end, "");
            finder.add(
                "no modulus",
                Family::Remainder,
                if sign == "%" {
                    Some(cut)
                } else {
                    node.statement().and_then(Node::delete)
                },
            );
        }
        return;
    };
    for literal in
        pattern!(r"\b(1e\d+ *\+ *\d|10 *\*\* *\d+ *\+ *\d|\d{4,}[1-9])\b").find_iter(&source.code)
    {
        finder.add(
            &format!("modulus {}", literal.as_str()),
            Family::Remainder,
            [Splice::new(literal.range(), &*number)],
        );
    }
    let named = remainders
        .iter()
        .filter_map(|node| node.sides())
        .map(|(.., right)| right)
        .rfind(|it| it.kind() == Kind::Name);
    let modulus = named.map_or(&*number, Node::text);
    let reduced = |value: Node| {
        if value.kind() == Kind::Binary {
            format!("(@) % {modulus}")
        } else {
            format!("@ % {modulus}")
        }
    };
    for (sum, left, sign, right) in finder.sums() {
        let branches = right
            .all(Kind::Binary)
            .into_iter()
            .filter(|it| it.sides().is_some_and(|(_, sign, _)| sign == "+"));
        let right = branches
            .into_iter()
            .find(|it| it.within(Kind::Subscript).is_none())
            .filter(|_| right.kind() == Kind::Choice)
            .unwrap_or(right);
        let splices = match sign {
            "=" => right.wrap(&reduced(right)),
            _ => vec![sum.replace(&format!(
                "{0} = ({0} {1} {2}) % {modulus}",
                left.text(),
                &sign[..1],
                right.text()
            ))],
        };
        finder.add("reduce", Family::Remainder, splices);
    }
    for value in source.prints().into_iter().flat_map(|(_, values)| values) {
        finder.add("", Family::Remainder, value.wrap(&reduced(value)));
        finder.add(
            "",
            Family::Remainder,
            value.wrap(&format!("(@ + {modulus}) % {modulus}")),
        );
    }
    for product in source.all(Kind::Binary) {
        let is_product = |node: Node| node.sides().is_some_and(|(_, sign, _)| sign == "*");
        match product.sides() {
            Some((left, "*", _)) if is_product(left) => finder.add(
                "products",
                Family::Remainder,
                left.wrap(&format!("@ % {modulus}")),
            ),
            Some((left, "*", _)) if left.kind() != Kind::Binary && !source.is_python() => {
                finder.add(
                    "wide products",
                    Family::Widen,
                    left.wrap(if source.is_c_family() {
                        "1LL * @"
                    } else {
                        "1L * @"
                    }),
                );
            }
            _ => {}
        }
    }
}
