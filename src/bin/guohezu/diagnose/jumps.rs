//! Programs with any table of jumps, however mistyped. The table is read off their answers.

use guohezu::Point;

use super::fit::agrees;
use super::flaw::{CONTROLLED, Flaw, Marks, Offset};
use super::form::{self, Answer};
use super::model::Model;
use super::{Build, Finding, Lab, guard};
use crate::judge::{Case, Judge};

/// Far enough from the start that no jump of a horse near it reaches the first row or column.
const END: Point = Point::new(7, 7);

/// The findings, if each answer is the count around the points that the program really marks.
pub fn with_own_jumps(lab: &impl Lab, answers: &[Answer], judge: Judge) -> Option<Vec<Finding>> {
    let marked = judge.has_horse().then(|| marked(lab, judge))?;
    // A horse that is merely shifted keeps at most two of the right points.
    let right = marked.iter().filter(|offset| CONTROLLED.contains(offset));
    let flaw = (right.count() > 2).then(|| Flaw::Jumps(Marks::of(&marked)))?;
    let fits = |model: &Vec<Flaw>| answers.iter().all(|answer| agrees(Model(model), answer));
    let mut models = guard::bases(judge).map(|base| [&base[..], &[flaw]].concat());
    let model = models.find(fits)?;
    Some(model.iter().map(|flaw| flaw.finding(judge)).collect())
}

/// The offsets from the horse at which the program finds no path to the end.
fn marked(lab: &impl Lab, judge: Judge) -> Vec<Offset> {
    let probe = |(dx, dy): Offset| {
        let horse = Point::new(
            END.x.wrapping_add_signed(-dx),
            END.y.wrapping_add_signed(-dy),
        );
        Case::new(judge, END, vec![horse])
    };
    let runs = lab.run(Build::Judged, &Vec::from_iter(Marks::offsets().map(probe)));
    let answers = form::answers(&runs);
    let is_dead = |offset: Offset| {
        let case = probe(offset);
        let says_none = |answer: &Answer| ["0", "-1"].contains(&answer.said);
        answers
            .iter()
            .any(|answer| answer.run.case == case && says_none(answer))
    };
    // A point behind two dead ones is dead unmarked, and is taken to be as it should.
    let is_marked = |&(dx, dy): &Offset| match is_dead((dx - 1, dy)) && is_dead((dx, dy - 1)) {
        true => CONTROLLED.contains(&(dx, dy)),
        false => is_dead((dx, dy)),
    };
    Marks::offsets().filter(is_marked).collect()
}
