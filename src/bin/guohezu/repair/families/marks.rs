//! The horse's own point, or one of its jumps, that is never marked.

use itertools::{Itertools, iproduct};

use super::{Finder, Store, bounds};
use crate::diagnose::CONTROLLED;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    if let Some(horse) = finder.horse() {
        statements(finder, horse);
        calls(finder, horse);
        lists(finder, horse);
    }
}

/// A mark goes before the first that each table gets. A loop may lack only the horse's own.
fn statements<'a>(finder: &mut Finder<'a>, [x, y]: [&str; 2]) {
    let is_outermost = |node: &Node| {
        let block = node.parent().filter(|it| it.kind() == Kind::Block);
        block.is_some_and(|it| it.parent().is_none() || it.is_child_of(Kind::Function))
    };
    let mark = |store: Store<'a>| {
        let is_mark = matches!(store.element.indexes()[..], [i, j] if i.code() != j.code())
            && finder.counts_in(store.value) == 0
            && !store.is_counted_through();
        let outer = store.whole.ancestors().find(is_outermost)?;
        is_mark.then_some((store.element.name(), store.value.text(), outer))
    };
    let marks = Vec::from_iter(finder.stores().into_iter().filter_map(mark));
    for &(table, value, outer) in marks.iter().unique_by(|it| it.0) {
        let mut own = marks.iter().filter(|it| it.0 == table);
        let is_looped = own.any(|it| it.2.kind() == Kind::Loop);
        let first = if is_looped { 8 } else { 0 };
        for &(dx, dy) in &CONTROLLED[first..] {
            let (i, j) = (moved(x, dx), moved(y, dy));
            let [lower, _, both] = bounds::tests(finder, &[&i, &j]);
            for test in [lower, both] {
                let line = format!("{}{table}[{i}][{j}] = {value};", finder.source.when(&test));
                finder.add("", Family::Logic, outer.prepend(&line));
            }
        }
    }
}

fn moved(name: &str, by: i64) -> String {
    match by {
        0 => name.to_owned(),
        1.. => format!("{name} + {by}"),
        _ => format!("{name} - {}", -by),
    }
}

/// A function that marks one point is called once more.
fn calls(finder: &mut Finder, [x, y]: [&str; 2]) {
    let marks = |call: &Node| {
        call.is_child_of(Kind::Statement)
            && matches!(call.arguments()[..], [i, j] if [i.name(), j.name()] == [x, y])
    };
    let last = finder.source.all(Kind::Call).into_iter().rfind(marks);
    for (call, (dx, dy)) in iproduct!(last, CONTROLLED) {
        let line = format!("{}({}, {});", call.name(), moved(x, dx), moved(y, dy));
        let splices = call.parent().map(|statement| statement.append(&line));
        finder.add("", Family::Logic, splices.into_iter().flatten());
    }
}

/// A list of points or of offsets gets the horse's own.
fn lists(finder: &mut Finder, [x, y]: [&str; 2]) {
    let source = finder.source;
    for list in pattern!(r"[\[{]\s*([(\[{])\s*(-?\d|\w+ *[-+])").captures_iter(&source.code) {
        let point = match list[2].ends_with(['+', '-']) {
            true => format!("{x}, {y}"),
            false => "0, 0".into(),
        };
        let entry = source.spell(&match &list[1] {
            "(" => format!("({point}), "),
            "[" => format!("[{point}], "),
            _ => format!("{{{point}}}, "),
        });
        let splice = list.get(1).map(|open| Splice::at(open.start(), entry));
        finder.add("", Family::Logic, splice);
    }
}
