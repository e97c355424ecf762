//! Programs with any table of jumps, however mistyped. The table is read off their answers.

use guohezu::Point;

use super::fit::agrees;
use super::flaw::{CONTROLLED, Flaw, Marks, OWN_POINT, Offset};
use super::form::{self, Answer};
use super::model::Model;
use super::{Build, Finding, Lab, guard};
use crate::judge::{Case, Judge};

/// Far enough from the start that no jump of a horse near it reaches the first row or column.
const END: Point = Point::new(7, 7);

/// The findings, if each answer is the count around the points that the program really marks.
pub fn with_own_jumps(lab: &impl Lab, answers: &[Answer], judge: Judge) -> Option<Vec<Finding>> {
    let dead = dead_ends(lab, judge);
    // A point behind two dead ones is dead, marked or not. If it is a jump, both ways are tried.
    let is_hidden =
        |&(dx, dy): &Offset| dead.contains(&(dx - 1, dy)) && dead.contains(&(dx, dy - 1));
    let (hidden, seen): (Vec<Offset>, Vec<Offset>) = dead.iter().partition(|at| is_hidden(at));
    let mut tables = vec![seen];
    for jump in hidden.into_iter().filter(|at| CONTROLLED.contains(at)) {
        let both = |table: Vec<Offset>| [[&table[..], &[jump]].concat(), table];
        tables = tables.into_iter().flat_map(both).collect();
    }
    // Or the marks may be a solid block, which only a board that cuts through it shows.
    tables.push(dead.clone());
    // A horse that is merely shifted keeps at most two of the right points.
    tables.retain(|table| table.iter().filter(|at| CONTROLLED.contains(at)).count() > 2);
    let flaws: Vec<Flaw> = tables
        .iter()
        .map(|table| Flaw::Jumps(Marks::of(table)))
        .collect();

    let with_base = |base: Vec<Flaw>| flaws.iter().map(move |&flaw| [&base[..], &[flaw]].concat());
    let fits = |model: &Vec<Flaw>| answers.iter().all(|answer| agrees(Model(model), answer));
    let model = guard::bases(judge).flat_map(with_base).find(fits)?;
    let own_point = (!dead.contains(&(0, 0))).then_some(Flaw::Unmarked(OWN_POINT));
    Some(
        model
            .into_iter()
            .chain(own_point)
            .map(|flaw| flaw.finding(judge))
            .collect(),
    )
}

/// The offsets from the horse at which the program finds no path to the end.
fn dead_ends(lab: &impl Lab, judge: Judge) -> Vec<Offset> {
    let horse = |(dx, dy): Offset| {
        Point::new(
            END.x.wrapping_add_signed(-dx),
            END.y.wrapping_add_signed(-dy),
        )
    };
    let probes = Marks::offsets().map(|offset| Case::new(judge, END, vec![horse(offset)]));
    let runs = lab.run(Build::Judged, &Vec::from_iter(probes));
    let blocking: Vec<Point> = form::answers(&runs)
        .iter()
        .filter(|answer| ["0", "-1"].contains(&answer.said))
        .map(|answer| answer.run.case.pieces[0])
        .collect();
    Marks::offsets()
        .filter(|&offset| blocking.contains(&horse(offset)))
        .collect()
}
