//! The horse's points as a test of the distance, or as a function, and not as marks.

use itertools::{Itertools, iproduct};

use super::Finder;
use super::blocking::{COLUMN, ROW, holes};
use crate::source::{Family, Kind, Node, Splice, Syntax};

pub fn find(finder: &mut Finder) {
    squares(finder);
    formulas(finder);
    own_point(finder);
}

/// As in `(i - x) ^ 2`.
fn squares(finder: &mut Finder) {
    for found in pattern!(r"(\([^()]*\)) *\^ *2").captures_iter(&finder.source.code) {
        let square = finder.source.spell(&format!("{0} * {0}", &found[1]));
        let splice = found.get(0).map(|it| Splice::new(it.range(), square));
        finder.add("squares", Family::Logic, splice);
    }
}

/// One may leave out the signs or the horse's own point, or take in straight lines.
fn formulas(finder: &mut Finder) {
    let source = finder.source;
    let is_variable = |it: Node| it.kind() != Kind::Binary && !it.name().is_empty();
    let differences = source
        .nodes()
        .into_iter()
        .filter_map(|it| match it.sides()? {
            (a, "-", b) if is_variable(a) && is_variable(b) => Some((a.text(), b.text())),
            _ => None,
        });
    let Some(((i, x), (j, y))) = differences.unique().next_tuple() else {
        return;
    };
    let abs = match source.syntax {
        Syntax::Java => "Math.abs(@)",
        _ => "abs(@)",
    };
    for test in source.all(Kind::Binary) {
        let Some((left, sign @ ("==" | "!="), distance)) = test.sides() else {
            continue;
        };
        if left.bare().has_sign(&["-", "*"]) && !left.code().contains("abs") {
            finder.add("signs", Family::Logic, left.wrap(abs));
        }
        let whole = test.ancestors().take_while(|it| it.kind() == Kind::Binary);
        let whole = whole.last().unwrap_or(test);
        let splices = match distance.text() {
            "2" | "5" => with_own(whole, sign == "==", [i, j], [x, y]),
            "3" => test.wrap(&format!("@ && {i} != {x} && {j} != {y}")),
            _ => continue,
        };
        finder.add("", Family::Logic, splices);
    }
}

/// A call or a lookup that knows the jumps, and not the horse itself.
fn own_point(finder: &mut Finder) {
    let mut conditions = finder.source.conditions();
    conditions.retain(|it| !pattern!(r"==|\[").is_match(it.code()));
    for (condition, horse, says_blocked) in iproduct!(conditions, finder.horse(), [true, false]) {
        let holes = holes(finder, condition);
        let at = |mark| holes.iter().find(|it| it.1 == mark).map(|it| it.0.text());
        if let Some((i, j)) = at(ROW).zip(at(COLUMN)) {
            let splices = with_own(condition, says_blocked, [i, j], horse);
            finder.add(&format!("own {says_blocked}"), Family::Logic, splices);
        }
    }
}

fn with_own(test: Node, says_blocked: bool, [i, j]: [&str; 2], [x, y]: [&str; 2]) -> Vec<Splice> {
    match says_blocked {
        true => test.wrap(&format!("@ || ({i} == {x} && {j} == {y})")),
        false => test.and(&format!("({i} != {x} || {j} != {y})")),
    }
}
