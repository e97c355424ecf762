//! Tests of the bounds, around a mark or a read.

use itertools::Itertools;

use super::Finder;
use crate::source::{Family, Kind, Node};

pub fn find(finder: &mut Finder) {
    marks(finder);
    reads(finder);
    recursions(finder);
}

/// That the point is not before the board, not beyond it, and both.
pub fn tests(finder: &Finder, point: &[&str]) -> [String; 3] {
    let may_be_negative = |index: &&&str| match captures!(r"^(\w+) *(?:\+ *\d+)?$", index) {
        Some([name]) => !finder.is_input(name) && name.parse::<u64>().is_err(),
        None => true,
    };
    let lower = point.iter().filter(may_be_negative);
    let lower = lower.map(|index| format!("{index} >= 0")).collect_vec();
    let upper = point.iter().zip(finder.sizes().into_iter().flatten());
    let upper = upper
        .map(|(i, size)| format!("{i} <= {size}"))
        .collect_vec();
    let both = [&lower[..], &upper].concat();
    [lower, upper, both].map(|tests| tests.join(" && "))
}

fn marks(finder: &mut Finder) {
    for store in finder.stores() {
        let (whole, element, value) = (store.whole, store.element, store.value);
        let Some(statement) = whole.statement().filter(|it| it.kind() == Kind::Statement) else {
            continue;
        };
        let siblings = statement.all(Kind::Assignment);
        if element.indexes().len() != 2
            || store.is_counted_through()
            || siblings[0] != whole
            || value.kind() != Kind::Assignment && !value.all(Kind::Subscript).is_empty()
        {
            continue;
        }
        let last = value.descendants().pop().unwrap_or(value);
        let negative = last.parent().filter(|it| it.text().starts_with('-'));
        let mark = negative.unwrap_or(last).text();
        let elements = Vec::from_iter(siblings.iter().filter_map(|it| Some(it.sides()?.0)));
        for which in 0..3 {
            let test = |element: &Node| {
                let point = element.indexes().into_iter().map(Node::text).collect_vec();
                tests(finder, &point)[which].clone()
            };
            let line =
                |it: &Node| format!("{}{} = {mark};", finder.source.when(&test(it)), it.text());
            let splices = match &elements[..] {
                _ if elements.iter().all(|element| test(element).is_empty()) => continue,
                [only] => statement.require(&test(only)),
                // Marks that share a statement need a test each.
                all if statement.separator().starts_with('\n') => {
                    vec![statement.replace(&all.iter().map(line).join(&statement.separator()))]
                }
                _ => continue,
            };
            let label = format!("marks {which} of {}", element.name());
            finder.add(&label, Family::Guard, splices.clone());
            finder.add(&format!("marks {which}"), Family::Guard, splices);
        }
    }
}

/// `f[i - 1][j]` needs `i > 0`, and `f[i + 1][j]` needs `i < n`.
fn reads(finder: &mut Finder) {
    let (source, [n, m]) = (finder.source, finder.sizes().unwrap_or(["", ""]));
    for read in source.all(Kind::Subscript) {
        let Some(statement) = read.statement() else {
            continue;
        };
        for (axis, index) in read.indexes().into_iter().enumerate() {
            let is_row = axis == 0 && read.indexes().len() > 1;
            let (way, test) = match captures!(r"^(\w+) *([-+]) *1$", index.text()) {
                Some([name, "-"]) => ("back", format!("{name} > 0")),
                Some([name, _]) => ("on", format!("{name} < {}", if is_row { n } else { m })),
                None => continue,
            };
            let condition = statement.condition().filter(|&it| read.is_in(it));
            let splices = match (
                condition,
                read.within(Kind::Assignment).and_then(Node::sides),
            ) {
                (Some(condition), _) if statement.kind() == Kind::If => condition.and(&test),
                (_, Some((_, "+=", right))) if finder.counts_in(right) == 1 => {
                    statement.require(&test)
                }
                (_, Some((_, _, right))) if read.is_in(right) => {
                    read.wrap(&format!("({})", source.choice(&test, "@", "0")))
                }
                _ => continue,
            };
            finder.add(&format!("reads {way}"), Family::Guard, splices);
        }
    }
}

fn recursions(finder: &mut Finder) {
    let [n, m] = finder.sizes().unwrap_or(["n", "m"]);
    let (or, and) = (pattern!(r"\|\||\bor\b"), finder.source.spell("&&"));
    for function in finder.source.all(Kind::Function) {
        let is_own = |call: &Node| call.name() == function.name();
        if let Some(body) = function.field("body")
            && let (&[i, j], &[first, ..]) = (&function.parameters()[..], &body.children()[..])
            && body.all(Kind::Call).iter().any(is_own)
        {
            let (i, j) = (i.name(), j.name());
            let mut ones = body.all(Kind::Return);
            ones.retain(|it| pattern!(r"^return 1;?$").is_match(it.code()));
            for test in [
                format!("{i} < 0 || {j} < 0"),
                format!("{i} > {n} || {j} > {m}"),
            ] {
                let line = finder.source.when(&test) + "return 0;";
                finder.add(&test, Family::Guard, first.prepend(&line));
                // With that guard, the edges need no `return 1` of their own.
                for edge in ones.iter().filter_map(|it| it.guard()?.condition()) {
                    finder.add(&test, Family::Edge, edge.replace_all(or, &and));
                }
            }
        }
    }
}
