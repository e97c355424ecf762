//! The table as text. Every sign is a character, and colour only repeats it.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use guohezu::Point;
use itertools::{Itertools, chain};

use super::scene::{Obstacle, Scene, Sign};
use crate::terminal::screen::{self, display_width, padding, paint};

/// The row numbers and the rule beside them.
const MARGIN: usize = 5;
/// Stands for the lines that are left out.
const GAP: &str = ": ";

type Cells = Vec<Vec<String>>;

/// The whole table, cut into as many panels of columns as the screen needs.
pub fn panels(scene: &Scene) -> String {
    let cells = cells(scene, |point| cell(scene, point));
    let (rows, mut left) = (Vec::from_iter(0..cells.len()), 0);
    let mut panels = Vec::new();
    while left < cells[0].len() {
        let columns = fitting(&cells, &rows, left..cells[0].len(), screen::width());
        panels.push(panel(scene, &cells, &rows, &columns));
        left += columns.len();
    }
    panels.join("\n")
}

/// The horse, and as much of the table around the focus as fits in `height` rows; and whether
/// that is all.
pub fn corner(scene: &Scene, height: usize) -> (String, bool) {
    let cells = cells(scene, |point| cell(scene, point));
    let (rows, columns) = window(scene, &cells, height, screen::width());
    let is_whole = rows.len() == cells.len() && columns.len() == cells[0].len();
    (panel(scene, &cells, &rows, &columns), is_whole)
}

/// Someone's own counts, or marks, on the left and the right ones beside them, each under its title.
pub fn comparison(
    scene: &Scene,
    own: &BTreeMap<Point, String>,
    are_marks: bool,
    titles: [String; 2],
    height: usize,
) -> String {
    let plain =
        |point, text: &str| match format!("{:.20}", if text.is_empty() { "." } else { text }) {
            text if point == scene.focus => bracketed(scene, point, &text),
            text => text + " ",
        };
    let theirs = cells(scene, |point| {
        plain(point, own.get(&point).map_or("?", String::as_str))
    });
    let ours = cells(scene, |point| match are_marks {
        true => plain(point, &"x".repeat(scene.board.is_blocked(point).into())),
        false => cell(scene, point),
    });
    let (rows, columns) = window(scene, &ours, height, screen::width().max(20) / 2 - 2);
    let [left, right] = [(&theirs, &titles[0]), (&ours, &titles[1])]
        .map(|(cells, title)| format!("{title}\n{}", panel(scene, cells, &rows, &columns)));
    let width = left.lines().map(display_width).fold(0, usize::max) + 4;
    let beside = |(left, right): (&str, &str)| [left, &padding(left, width), right, "\n"].concat();
    left.lines().zip(right.lines()).map(beside).collect()
}

pub fn legend(scene: &Scene) -> String {
    let entry = |(sign, meaning): (Sign, String)| format!("{} {meaning}", sign.symbol());
    let mut entries: Vec<String> = scene.legend().into_iter().map(entry).collect();
    entries.insert(1, tr!("E end", "终 终点"));
    if !scene.terms().is_empty() {
        entries.push(tr!("[ ] the sum of ( )", "[ ] 是 ( ) 之和"));
    }
    let mut lines = vec![String::new()];
    for entry in &entries {
        match lines.last_mut() {
            Some(line) if display_width(line) + display_width(entry) + 3 <= screen::width() => {
                *line += &format!("   {entry}");
            }
            _ => lines.push(format!("   {entry}")),
        }
    }
    lines.join("\n")
}

fn cells(scene: &Scene, cell: impl Fn(Point) -> String) -> Cells {
    let end = scene.board.end();
    let row = |x| (0..=end.y).map(|y| cell(Point::new(x, y))).collect();
    (0..=end.x).map(row).collect()
}

fn cell(scene: &Scene, point: Point) -> String {
    let (red, count) = (AnsiColor::Red.on_default(), scene.count(point));
    let body = match scene.obstacle(point) {
        Some(Obstacle::Horse) => paint(red.bold(), &Sign::Horse.symbol()),
        Some(obstacle) => paint(red, &obstacle.sign().symbol()),
        None if scene.route.contains(&point) => {
            paint(AnsiColor::Green.on_default().bold(), &format!("*{count}"))
        }
        None => count.to_string(),
    };
    let start = (point == Point::START).then(|| Sign::Start.symbol() + " ");
    let end = (point == scene.board.end()).then(|| tr!("E ", "终 "));
    chain!(start, end, [bracketed(scene, point, &body)]).collect()
}

/// It ends in a bracket or a space, so that last digits line up.
fn bracketed(scene: &Scene, point: Point, body: &str) -> String {
    let marked = |style: Style, open, close| paint(style, open) + body + &paint(style, close);
    if point == scene.focus {
        marked(AnsiColor::Magenta.on_default().bold(), "[", "]")
    } else if scene.terms().contains(&point) {
        marked(AnsiColor::Cyan.on_default().bold(), "(", ")")
    } else {
        format!("{body} ")
    }
}

/// The rows and the columns to show: the horse's, then the nearest to the focus.
fn window(scene: &Scene, cells: &Cells, height: usize, width: usize) -> (Vec<usize>, Vec<usize>) {
    let horse = scene.board.horses().next();
    let by_worth = |count: usize, axis: fn(Point) -> u64| {
        let (horse, focus) = (horse.map(axis), axis(scene.focus));
        (0..count)
            .sorted_by_key(move |&line| (Some(line as u64) != horse, focus.abs_diff(line as u64)))
    };
    let mut rows = Vec::from_iter(by_worth(cells.len(), |point| point.x).take(height));
    let columns = by_worth(cells[0].len(), |point| point.y);
    let mut columns = fitting(cells, &rows, columns, width.saturating_sub(4));
    rows.sort();
    columns.sort();
    (rows, columns)
}

/// The width of a column, with the space before it.
fn width(cells: &Cells, rows: &[usize], y: usize) -> usize {
    let widths = rows.iter().map(|&x| display_width(&cells[x][y]));
    widths.fold(3, usize::max) + 1
}

/// The first of `columns` that fit in `room` beside the row numbers; at least one.
fn fitting(
    cells: &Cells,
    rows: &[usize],
    columns: impl Iterator<Item = usize>,
    room: usize,
) -> Vec<usize> {
    let mut used = MARGIN;
    let fits = |&(index, y): &(usize, usize)| {
        used += width(cells, rows, y);
        index == 0 || used <= room
    };
    let fitting = columns.enumerate().take_while(fits);
    fitting.map(|(_, y)| y).collect()
}

fn panel(scene: &Scene, cells: &Cells, rows: &[usize], columns: &[usize]) -> String {
    let with_gaps = |lines: &[usize]| -> Vec<Option<usize>> {
        let runs = lines.chunk_by(|a, b| a + 1 == *b);
        let runs = runs.map(|run| run.iter().copied().map(Some).collect_vec());
        runs.collect_vec().join(&None)
    };
    let columns = with_gaps(columns);
    let width = |y: Option<usize>| y.map_or(4, |y| width(cells, rows, y));
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        let cells = columns
            .iter()
            .map(|&y| (y.map_or(GAP.into(), cell), width(y)));
        let cells = String::from_iter(cells.map(|(cell, width)| padding(&cell, width) + &cell));
        format!("{label:>3} |{cells}").trim_end().to_owned() + "\n"
    };
    let number = |line: usize| line as u64 + scene.origin;
    let axes = if scene.origin == 0 { "x\\y" } else { "r\\c" };
    let rule = "-".repeat(columns.iter().copied().map(width).sum());
    let row = |x: Option<usize>| match x {
        Some(x) => line(&number(x).to_string(), &|y| cells[x][y].clone()),
        None => line(GAP.trim(), &|_| GAP.into()),
    };
    let head = line(axes, &|y| format!("{} ", number(y)));
    let rows = String::from_iter(with_gaps(rows).into_iter().map(row));
    format!("{head}----+{rule}\n{rows}")
}
