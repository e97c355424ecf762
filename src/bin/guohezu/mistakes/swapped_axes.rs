//! Rows are taken for columns.
//!
//!     cout << f[m][n];    →    cout << f[n][m];

use std::cell::LazyCell;

use super::prelude::*;

/// With fewer boards than this, two sizes may differ on each by chance.
const FEWEST_SQUARES: usize = 10;

pub static MISTAKE: Mistake = Mistake {
    id: "swapped-axes",
    chinese_name: "行和列弄反了",
    words,
    forms: |_| vec![Flaw::Swapped.into()],
    propose,
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let pieces = setting.pieces();
    [
        if setting.judge.has_obstacles() {
            tr!(
                "Rows and columns are swapped for {pieces}, or for the size.",
                "{pieces}的坐标（或棋盘的大小）把行和列弄反了。"
            )
        } else {
            tr!("Rows and columns are swapped.", "行和列弄反了。")
        },
        tr!(
            "The first number of a pair is the row and goes with the first size; the second is the column.",
            "每对数里，第一个是行，对应第一个大小（x 对应 n）；第二个是列（y 对应 m）。"
        ),
    ]
}

/// n for m, in any loop or index: it fails only where they differ, and passes with either in both places.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let detail = text!(
        "It is right when the two sizes are equal, so somewhere one is written for the other.",
        "行数和列数相等时程序是对的，说明有地方把两者写混了。"
    );
    let fix = text!(
        "Check each loop and index: rows go with the first size, and columns with the second.",
        "逐个检查循环和下标：行对应第一个大小（n），列对应第二个（m）。"
    );
    let differs = |trial: &Trial| trial.run.case.end().x != trial.run.case.end().y;
    let wrong = evidence
        .failures()
        .filter(|trial| trial.open.contains(&Aspect::Count))
        .collect_vec();
    if wrong.len() < FEWEST_SQUARES
        || !wrong
            .iter()
            .all(|trial| differs(trial) && trial.run.end == End::Exited)
    {
        return Vec::new();
    }
    let squares = wrong
        .iter()
        .take(2 * FEWEST_SQUARES)
        .flat_map(|Trial { run, .. }| {
            [run.case.end().x, run.case.end().y]
                .map(|side| run.case.ending_at(Point::new(side, side)))
        });
    let legal = squares.filter(|case| evidence.judge.allows(case.end(), &case.pieces));
    let trials = evidence.probe(&legal.collect_vec());
    if trials.len() < FEWEST_SQUARES || !trials.iter().all(Trial::has_right_count) {
        return Vec::new();
    }
    let seen = evidence.trace(Aspect::Count, |trial| {
        differs(trial).then(Sighting::default)
    });
    vec![seen.fitted().saying(detail).advising(fix)]
}

/// One size for the other, in one place, all through a line or through two in a row; or the horse's two numbers,
/// where they are read.
fn fixes(parts: &Parts, symptoms: Symptoms) -> Vec<Fix> {
    let exchanged = |name: Node| {
        let pair = if parts.is_size(name) {
            parts.sizes_at(name)
        } else {
            parts.horse_at(name)
        };
        let [rows, columns] = pair?;
        let why = text!(
            "{rows} and {columns} are mixed up here: one goes with the rows, and the other with the columns.",
            "{rows} 和 {columns} 一个对应行、一个对应列，这里用反了。"
        );
        let other = if name.text() == rows { columns } else { rows };
        Some(Fix::new(why, [name.replace(other)]))
    };
    let sizes = parts
        .source
        .all(Kind::Name)
        .filter(|&name| symptoms.is_better_on_squares && parts.is_size(name));
    // A reading that only names them is left to `input-order`.
    let uses = sizes.filter(|name| name.is_declared() == parts.inputs.contains(name));
    let uses = uses.collect_vec();
    // One in the marks is left to `wrong-guard`.
    let locate = LazyCell::new(|| parts.locator());
    let alone = uses
        .iter()
        .copied()
        .filter(|name| locate(name.range()) != Some(Part::Mark));
    let each = alone.filter_map(exchanged);
    let lines = uses.chunk_by(|a, b| a.line() == b.line());
    let lines = lines
        .map(|names| Fix::together(names.iter().copied().filter_map(exchanged)))
        .collect_vec();
    let pairs = lines.windows(2).map(|pair| Fix::together(pair.to_vec()));
    let horse = parts.inputs.iter().skip(2).take(2).copied();
    let horse = Fix::together(horse.filter_map(exchanged));
    chain!(each, pairs, lines.clone(), turned_points(parts), [horse]).collect()
}

/// `g[j][i]`, where the loop of `i` is the outer one.
fn turned_points(parts: &Parts) -> Vec<Fix> {
    let turned = |element: Node| {
        let [row, column] = element.point()?;
        let depth = |index: Node| {
            let mut loops = element.loops();
            loops.position(|around| {
                around
                    .all(Kind::Name)
                    .take(1)
                    .any(|name| name.is_spelt_as(index))
            })
        };
        let shown = element.brief();
        let why = text!(
            "The row and the column have changed places in `{shown}`.",
            "`{shown}` 的行下标和列下标写反了。"
        );
        let splices = [row.replace(column.text()), column.replace(row.text())];
        (depth(row)? < depth(column)?).then(|| Fix::new(why, splices))
    };
    parts
        .source
        .all(Kind::Subscript)
        .filter_map(turned)
        .collect()
}
