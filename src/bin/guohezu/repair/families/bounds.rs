//! Tests of the bounds, around a mark or a read.

use itertools::Itertools;

use super::{Finder, Store};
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
    for Store {
        whole,
        element,
        value,
        ..
    } in finder.stores()
    {
        let Some(statement) = whole.statement().filter(|it| it.kind() == Kind::Statement) else {
            continue;
        };
        let loops = whole.ancestors().filter(|it| it.kind() == Kind::Loop);
        let counters = Vec::from_iter(loops.filter_map(|it| Some(it.children().first()?.name())));
        let is_safe = |it: &Node| counters.contains(&it.text()) || it.text().parse::<u64>().is_ok();
        let siblings = statement.all(Kind::Assignment);
        if element.indexes().len() != 2
            || element.indexes().iter().all(is_safe)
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
    for function in finder.source.all(Kind::Function) {
        let is_own = |call: &Node| call.name() == function.name();
        let mut nodes = function.descendants().into_iter();
        if let Some(list) = nodes.find(|node| node.sort().contains("parameter"))
            && let Some((body, [n, m])) = function.field("body").zip(finder.sizes())
            && let (&[i, j], &[first, ..]) = (&list.children()[..], &body.children()[..])
            && body.all(Kind::Call).iter().any(is_own)
        {
            let (i, j) = (i.name(), j.name());
            for test in [
                format!("{i} < 0 || {j} < 0"),
                format!("{i} > {n} || {j} > {m}"),
            ] {
                let line = finder.source.when(&test) + "return 0;";
                finder.add("", Family::Guard, first.prepend(&line));
            }
        }
    }
}
