//! The table as a lesson: one offline page that steps through it, sets a quiz and prints.
//! Every count and every sum is worked out here, and the script only shows them.

use guohezu::{Lang, Point};
use serde::Serialize;

use super::scene::{Obstacle, Scene};
use super::story;
use crate::terminal::lang;

#[derive(Serialize)]
struct Lesson {
    is_chinese: bool,
    width: u64,
    /// Row by row.
    cells: Vec<Cell>,
    /// The index of the point that is explained first, if that is not the end.
    focus: Option<u64>,
    modulus: Option<String>,
    /// The rule and the board's traps, in English and in Chinese.
    notes: [Vec<String>; 2],
}

/// Counts are text, since a number in JavaScript has only 53 bits.
#[derive(Serialize)]
struct Cell {
    count: String,
    kind: &'static str,
    on_route: bool,
    /// How the count comes about, in both languages.
    why: [String; 2],
    /// The sum before the modulus is applied.
    sum: String,
}

pub fn page(scene: &Scene) -> String {
    let (end, width) = (scene.board.end(), scene.board.end().y + 1);
    let lesson = Lesson {
        is_chinese: lang::current() == Lang::Zh,
        width,
        cells: scene.points().map(|point| cell(scene, point)).collect(),
        focus: (scene.focus != end).then_some(scene.focus.x * width + scene.focus.y),
        modulus: scene.modulus.map(|modulus| modulus.to_string()),
        notes: lang::in_both(|| story::lesson(scene)),
    };
    // With no `<` in it, the data cannot end its own element.
    let data = serde_json::to_string(&lesson)
        .expect("the fields are plain")
        .replace('<', "\\u003c");
    include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", include_str!("page.js"))
        .replace("/* lesson */", &data)
}

fn cell(scene: &Scene, point: Point) -> Cell {
    let addends = scene
        .addends(point)
        .into_iter()
        .map(|addend| scene.count(addend));
    Cell {
        count: scene.count(point).to_string(),
        kind: match scene.obstacle(point) {
            None => "free",
            Some(Obstacle::Horse) => "horse",
            Some(Obstacle::Controlled(_)) => "controlled",
            Some(Obstacle::Wall) => "wall",
        },
        on_route: scene.route.contains(&point),
        why: lang::in_both(|| story::sum(scene, point)),
        sum: addends.sum::<u128>().to_string(),
    }
}
