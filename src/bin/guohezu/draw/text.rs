//! The table as text. Every mark is a character, and colour only repeats it.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use guohezu::Point;

use super::scene::{Obstacle, Scene};
use crate::terminal::screen::{self, display_width, padding, paint};

const AXES: &str = "x\\y";

/// The whole table, cut into as many panels of columns as the screen needs.
pub fn panels(scene: &Scene) -> String {
    let (cells, mut left) = (cells(scene), 0);
    let widths = widths(&cells);
    let mut panels = Vec::new();
    while left < widths.len() {
        let right = left + fitting(widths[left..].iter());
        panels.push(panel(&cells, 0, left..right));
        left = right;
    }
    panels.join("\n")
}

/// As much of the table around the end as fits in `height` rows, and whether that is all.
pub fn corner(scene: &Scene, height: usize) -> (String, bool) {
    let cells = cells(scene);
    let (top, widths) = (cells.len().saturating_sub(height), widths(&cells));
    let left = widths.len() - fitting(widths.iter().rev());
    (
        panel(&cells, top, left..widths.len()),
        top == 0 && left == 0,
    )
}

pub fn legend(scene: &Scene) -> String {
    let entries = [
        (true, tr!("S start", "卒 起点")),
        (true, tr!("E end", "终 终点")),
        (
            scene.has(|o| o == Obstacle::Horse),
            tr!("H horse", "马 马的位置"),
        ),
        (
            scene.has(|o| matches!(o, Obstacle::Controlled(_))),
            tr!("x controlled", "x 马的控制点"),
        ),
        (
            scene.has(|o| o == Obstacle::Wall),
            tr!("# blocked", "# 障碍"),
        ),
        (!scene.route.is_empty(), tr!("* path", "* 所给路径")),
        (
            !scene.addends().is_empty(),
            tr!("[ ] the sum of ( )", "[ ] 是 ( ) 之和"),
        ),
    ];
    let mut lines = vec![String::new()];
    for (_, entry) in entries.iter().filter(|(is_used, _)| *is_used) {
        match lines.last_mut() {
            Some(line) if display_width(line) + display_width(entry) + 3 <= screen::width() => {
                *line += &format!("   {entry}");
            }
            _ => lines.push(format!("   {entry}")),
        }
    }
    lines.join("\n")
}

fn cells(scene: &Scene) -> Vec<Vec<String>> {
    let end = scene.board.end();
    let row = |x| (0..=end.y).map(|y| cell(scene, Point::new(x, y))).collect();
    (0..=end.x).map(row).collect()
}

/// A cell ends in a bracket or a space, so that last digits line up.
fn cell(scene: &Scene, point: Point) -> String {
    let (red, on_route) = (AnsiColor::Red.on_default(), scene.route.contains(&point));
    let body = match scene.obstacle(point) {
        Some(Obstacle::Horse) => paint(red.bold(), &tr!("H", "马")),
        Some(Obstacle::Controlled(_)) => paint(red, "x"),
        Some(Obstacle::Wall) => paint(red, "#"),
        None if on_route => paint(
            AnsiColor::Green.on_default().bold(),
            &format!("*{}", scene.count(point)),
        ),
        None => scene.count(point).to_string(),
    };
    let marked = |style: Style, open, close| paint(style, open) + &body + &paint(style, close);
    let body = if point == scene.focus {
        marked(AnsiColor::Magenta.on_default().bold(), "[", "]")
    } else if scene.addends().contains(&point) {
        marked(AnsiColor::Cyan.on_default().bold(), "(", ")")
    } else {
        format!("{body} ")
    };
    let start = (point == Point::START).then(|| tr!("S ", "卒 "));
    let end = (point == scene.board.end()).then(|| tr!("E ", "终 "));
    start.into_iter().chain(end).chain([body]).collect()
}

/// The width of each column, with the space before it.
fn widths(cells: &[Vec<String>]) -> Vec<usize> {
    let width = |y: usize| {
        cells
            .iter()
            .map(|row| display_width(&row[y]))
            .fold(3, usize::max)
            + 1
    };
    (0..cells[0].len()).map(width).collect()
}

/// How many of these columns fit beside the row numbers; at least one.
fn fitting<'a>(widths: impl Iterator<Item = &'a usize>) -> usize {
    let mut used = AXES.len() + 2;
    let screen = screen::width();
    let fits = |width: &&usize| {
        used += *width;
        used <= screen
    };
    widths.take_while(fits).count().max(1)
}

fn panel(cells: &[Vec<String>], top: usize, columns: Range<usize>) -> String {
    let widths = widths(cells);
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        let cells = columns
            .clone()
            .map(|y| padding(&cell(y), widths[y]) + &cell(y));
        format!("{label:>3} |{}", cells.collect::<String>())
            .trim_end()
            .to_owned()
            + "\n"
    };
    let rule = format!(
        "----+{}\n",
        "-".repeat(widths[columns.clone()].iter().sum())
    );
    let rows = (top..cells.len()).map(|x| line(&x.to_string(), &|y| cells[x][y].clone()));
    line(AXES, &|y| format!("{y} ")) + &rule + &rows.collect::<String>()
}
