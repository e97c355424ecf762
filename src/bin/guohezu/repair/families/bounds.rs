//! Tests of the bounds, around a mark or a read.

use super::Finder;
use crate::source::{Family, Kind, Node};

pub fn find(finder: &mut Finder) {
    marks(finder);
    reads(finder);
    recursions(finder);
}

/// That the point is not before the board, not beyond it, and both.
pub fn tests(finder: &Finder, point: &[&str]) -> [String; 3] {
    let is_input = |index: &str| finder.inputs.iter().any(|input| input.text() == index);
    let may_be_negative = |index: &str| match captures!(r"^(\w+) *(?:\+ *\d+)?$", index) {
        Some([name]) => !is_input(name) && name.parse::<u64>().is_err(),
        None => true,
    };
    let lower = point
        .iter()
        .filter(|index| may_be_negative(index))
        .map(|index| format!("{index} >= 0"));
    let upper = point
        .iter()
        .zip(finder.sizes().into_iter().flatten())
        .map(|(index, size)| format!("{index} <= {size}"));
    let (lower, upper) = (Vec::from_iter(lower), Vec::from_iter(upper));
    [
        lower.join(" && "),
        upper.join(" && "),
        [lower, upper].concat().join(" && "),
    ]
}

fn marks(finder: &mut Finder) {
    for (store, element, _, value) in finder.stores() {
        let Some(statement) = store.statement().filter(|it| it.kind() == Kind::Statement) else {
            continue;
        };
        let mark = value.descendants().pop().map_or("", |last| {
            last.parent()
                .filter(|it| it.text().starts_with('-'))
                .unwrap_or(last)
                .text()
        });
        let heads = store
            .ancestors()
            .filter(|it| it.kind() == Kind::Loop)
            .filter_map(|it| it.children().first().copied());
        let counters = Vec::from_iter(heads.map(Node::name));
        if element
            .indexes()
            .iter()
            .all(|index| counters.contains(&index.text()) || index.text().parse::<u64>().is_ok())
        {
            continue;
        }
        let siblings = statement.all(Kind::Assignment);
        if element.indexes().len() != 2
            || siblings[0] != store
            || value.kind() != Kind::Assignment && !value.all(Kind::Subscript).is_empty()
        {
            continue;
        }
        let elements = Vec::from_iter(siblings.iter().filter_map(|it| Some(it.sides()?.0)));
        for which in 0..3 {
            let test = |element: Node| {
                tests(
                    finder,
                    &Vec::from_iter(element.indexes().iter().map(|index| index.text())),
                )[which]
                    .clone()
            };
            let splices = match elements[..] {
                _ if elements.iter().all(|&element| test(element).is_empty()) => continue,
                [only] => statement.require(&test(only)),
                // Marks that share a statement need a test each.
                _ if statement.separator().starts_with('\n') => {
                    let head = |element| {
                        Some(test(element))
                            .filter(|it| !it.is_empty())
                            .map_or(String::new(), |it| finder.source.when(&it))
                    };
                    let lines = elements
                        .iter()
                        .map(|&element| format!("{}{} = {mark};", head(element), element.text()));
                    vec![statement.replace(&Vec::from_iter(lines).join(&statement.separator()))]
                }
                _ => continue,
            };
            finder.add(
                &format!("marks {which} of {}", element.name()),
                Family::Guard,
                splices.clone(),
            );
            finder.add(&format!("marks {which}"), Family::Guard, splices);
        }
    }
}

/// `f[i - 1][j]` needs `i > 0`, and `f[i + 1][j]` needs `i < n`.
fn reads(finder: &mut Finder) {
    let source = finder.source;
    for read in source.all(Kind::Subscript) {
        for (axis, index) in read.indexes().into_iter().enumerate() {
            let size = finder.sizes().map_or("", |sizes| {
                sizes[if read.indexes().len() == 1 {
                    1
                } else {
                    axis.min(1)
                }]
            });
            let (way, test) = match index
                .sides()
                .filter(|(left, _, by)| left.kind() == Kind::Name && by.text() == "1")
            {
                Some((name, "-", _)) => ("back", format!("{} > 0", name.text())),
                Some((name, "+", _)) => ("on", format!("{} < {size}", name.text())),
                _ => continue,
            };
            let Some(statement) = read.statement() else {
                continue;
            };
            let assignment = read.within(Kind::Assignment).and_then(Node::sides);
            let splices = match (
                statement.condition().filter(|&it| read.is_in(it)),
                assignment,
            ) {
                (Some(condition), _) if statement.kind() == Kind::If => condition.and(&test),
                (_, Some((_, "+=", right)))
                    if right
                        .all(Kind::Name)
                        .iter()
                        .filter(|it| finder.counts.contains(it.text()))
                        .count()
                        == 1 =>
                {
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
        let list = function
            .descendants()
            .into_iter()
            .find(|node| node.sort().contains("parameter"));
        let (Some(list), Some(body), Some([n, m])) = (list, function.field("body"), finder.sizes())
        else {
            continue;
        };
        let is_recursive = body
            .all(Kind::Call)
            .iter()
            .any(|call| call.name() == function.name());
        let (&[i, j], Some(first)) = (
            &list.children()[..],
            body.children().first().copied().filter(|_| is_recursive),
        ) else {
            continue;
        };
        let (i, j) = (i.name(), j.name());
        for test in [
            format!("{i} < 0 || {j} < 0"),
            format!("{i} > {n} || {j} > {m}"),
        ] {
            finder.add(
                "",
                Family::Guard,
                first.prepend(&(finder.source.when(&test) + "return 0;")),
            );
        }
    }
}
