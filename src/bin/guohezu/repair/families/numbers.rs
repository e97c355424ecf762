//! The type of the counts, and the modulus.

use itertools::Itertools;

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    if finder.source.is_c_family() {
        widen(finder, "long long");
        formats(finder);
    } else if !finder.source.is_python() {
        widen(finder, "long");
    }
    match finder.judge.modulus {
        Some(modulus) => reduce(finder, &modulus.to_string()),
        None => keep_whole(finder),
    }
}

/// Of the edit that replaces this type, or this format.
fn family(kind: &str) -> Family {
    match pattern!(r"float|double|f$").is_match(kind) {
        true => Family::Whole,
        false => Family::Widen,
    }
}

fn widen(finder: &mut Finder, wide: &str) {
    let source = finder.source;
    let retype = |node: Node| {
        let mut splices = node.replace_all(source.narrow_type(), wide);
        // A map's keys are no counts.
        if pattern!(r"[Mm]ap *<").is_match(node.code()) {
            splices.drain(..splices.len().saturating_sub(1));
        }
        for splice in &mut splices {
            if source.text[splice.range.clone()] == *"Integer" {
                splice.text = "Long".into();
            }
        }
        splices
    };
    for holder in source.narrow_counts() {
        let kind = holder.field("type").unwrap_or(holder);
        let all = holder.fields("declarator");
        let (counts, others): (Vec<Node>, _) =
            all.iter().partition(|it| finder.counts.contains(it.name()));
        let splices = match holder.kind() {
            Kind::Function => retype(kind),
            _ if others.is_empty() => retype(holder),
            // The others stay as they are, since a format or an index may need an int.
            _ => {
                let head = &source.text[holder.range().start..all[0].range().start];
                let list =
                    |nodes: Vec<Node>| nodes.into_iter().map(Node::text).join(&source.spell(", "));
                let [counts, others] = [counts, others].map(|it| format!("{head}{};", list(it)));
                let widened = source.narrow_type().replace_all(&counts, wide);
                let both = others + &holder.separator() + &widened;
                vec![Splice::new(holder.range(), both)]
            }
        };
        finder.add("widen", family(kind.text()), splices);
    }
    let aliases = pattern!(r"typedef +(int|long) +\w+ *;|# *define +\w+ +(int|long)\s*\n");
    for alias in aliases.captures_iter(&source.code) {
        let kind = alias.get(1).or(alias.get(2));
        let splice = kind.map(|kind| Splice::new(kind.range(), wide));
        finder.add("widen", Family::Widen, splice);
    }
    for cast in source.nodes() {
        if let ("cast_expression", Some(kind)) = (cast.sort(), cast.field("type")) {
            finder.add("", Family::Widen, [kind.replace(wide)]);
        }
    }
}

fn formats(finder: &mut Finder) {
    for (print, values) in finder.source.prints() {
        let arguments = print.arguments();
        let Some(format) = arguments.first().filter(|it| it.kind() == Kind::String) else {
            continue;
        };
        let marks = pattern!(r"%[\w.]*?[diuf]").find_iter(format.text());
        for (mark, value) in marks.zip(values) {
            if finder.counts_in(value) > 0 {
                let splice = Splice::new(format.part(mark.range()), "%lld");
                finder.add("widen", family(mark.as_str()), [splice]);
            }
        }
    }
}

fn keep_whole(finder: &mut Finder) {
    for node in finder.source.nodes() {
        let splice = match node.sides() {
            Some((left, "%", _)) => Some(Splice::new(left.range().end..node.range().end, "")),
            Some((_, "%=", _)) => node.statement().and_then(Node::delete),
            _ => continue,
        };
        finder.add("no modulus", Family::Remainder, splice);
    }
}

fn reduce(finder: &mut Finder, number: &str) {
    let source = finder.source;
    let literals = pattern!(r"\b(1e\d+ *\+ *\d|10 *\*\* *\d+ *\+ *\d|\d{4,}[1-9])\b");
    for literal in literals.find_iter(&source.code) {
        let splice = Splice::new(literal.range(), number);
        let label = format!("modulus {}", literal.as_str());
        finder.add(&label, Family::Remainder, [splice]);
    }
    let mut operators = source.nodes().into_iter().filter_map(Node::sides);
    let named = operators.rfind(|(_, sign, by)| sign.starts_with('%') && by.kind() == Kind::Name);
    let modulus = named.map_or(number, |(.., by)| by.text());
    let reduced = |value: Node| match value.kind() {
        Kind::Binary => value.wrap(&format!("(@) % {modulus}")),
        _ => value.wrap(&format!("@ % {modulus}")),
    };
    for sum in finder.sums() {
        let (left, right, sign) = (sum.element.text(), sum.value.text(), &sum.sign[..1]);
        let is_sum = |it: &Node| it.has_sign(&["+"]) && it.within(Kind::Subscript).is_none();
        let branch = sum.value.all(Kind::Binary).into_iter().find(is_sum);
        let splices = match (sum.sign, sum.value.kind(), branch) {
            ("=", Kind::Choice, Some(branch)) => reduced(branch),
            ("=", ..) => reduced(sum.value),
            _ => vec![
                sum.whole
                    .replace(&format!("{left} = ({left} {sign} {right}) % {modulus}")),
            ],
        };
        finder.add("reduce", Family::Remainder, splices);
    }
    for value in source.prints().into_iter().flat_map(|(_, values)| values) {
        finder.add("", Family::Remainder, reduced(value));
        let lifted = value.wrap(&format!("(@ + {modulus}) % {modulus}"));
        finder.add("", Family::Remainder, lifted);
    }
    let widened = if source.is_c_family() {
        "1LL * @"
    } else {
        "1L * @"
    };
    for (left, sign, _) in source.all(Kind::Binary).into_iter().filter_map(Node::sides) {
        if sign == "*" && left.has_sign(&["*"]) {
            let splices = left.wrap(&format!("@ % {modulus}"));
            finder.add("products", Family::Remainder, splices);
        } else if sign == "*" && left.kind() != Kind::Binary && !source.is_python() {
            finder.add("wide products", Family::Widen, left.wrap(widened));
        }
    }
}
