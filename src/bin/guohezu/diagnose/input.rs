//! Mistakes in taking the input. Each is proved by giving the same board another way.

use super::{Build, Clue, End, Finding, Hint, Lab, Mistake, Particulars, Run, Trace};
use crate::judge::Case;
use crate::run::{cases_of, run_of};

/// The program reads a file or nothing, or prints to a file.
pub fn unread(lab: &impl Lab, runs: &[Run]) -> Option<Finding> {
    let first = &runs[0];
    let is_silent = runs.iter().all(|run| run.output.is_empty());
    let wrote = first
        .traces
        .iter()
        .find(|trace| matches!(trace, Trace::Wrote(_)));
    let is_mostly_wrong = 2 * runs.iter().filter(|run| run.is_right()).count() < runs.len();
    if !is_mostly_wrong || !(is_silent && wrote.is_some() || lab.ignores(&first.case)) {
        return None;
    }
    let checked = lab.run(Build::Checked, &cases_of([first]));
    let mut traces = checked.iter().chain([first]).flat_map(|run| &run.traces);
    let name = traces.find_map(|trace| match trace {
        Trace::Opened(name) | Trace::Wrote(name) => Some(name),
        _ => None,
    });
    match name {
        Some(name) => Some(Finding {
            line: lab.line_with(name),
            ..Mistake::StdinNotRead.with(Particulars::File(name.clone()))
        }),
        None if first.traces.contains(&Trace::FileMissing) => Some(Finding {
            line: checked.first().and_then(|run| lab.crash_line(run)),
            ..Mistake::StdinNotRead.into()
        }),
        // A crash or a hang before the reading says nothing about the reading.
        None => (first.end == End::Exited).then(|| Mistake::StdinNotRead.into()),
    }
}

/// The program expects other line breaks, or commas, or a count of problems first.
pub fn other_layout(lab: &impl Lab, runs: &[Run]) -> Option<Hint> {
    let is_telling = |run: &&Run| {
        run.case.judge.has_horse() && (3..1000).contains(&run.case.answer.parse().unwrap_or(0))
    };
    let telling: Vec<&Run> = runs.iter().filter(is_telling).collect();
    // If most boards fail at once, only the tiny ones will have been run.
    let telling = if telling.len() < 10 {
        runs.iter().collect()
    } else {
        telling
    };
    if !runs[0].case.judge.has_horse()
        || 4 * telling.iter().filter(|run| run.is_right()).count() > telling.len()
    {
        return None;
    }
    let judge = runs[0].case.judge;
    let probes = [(2, 3, 9, 9), (6, 6, 3, 3), (6, 7, 3, 4), (7, 5, 4, 3)];
    let point = guohezu::Point::new;
    let probes: Vec<Case> = probes
        .into_iter()
        .filter_map(|(n, m, x, y)| judge.case(point(n, m), vec![point(x, y)]))
        .collect();
    let layouts = [
        "n\nm\nx\ny\n",
        "n m\nx y\n",
        "n,m,x,y\n",
        "n,m\nx,y\n",
        "1\nn m x y\n",
    ];
    let fits = |layout: &&str| {
        let retype = |case: &Case| {
            let names = ["n", "m", "x", "y"]
                .into_iter()
                .zip(case.text.split_whitespace());
            case.retyped(names.fold(layout.to_string(), |text, (name, number)| {
                text.replace(name, number)
            }))
        };
        let is_right = |case| {
            lab.run(Build::Judged, &[retype(case)])
                .first()
                .is_some_and(Run::is_right)
        };
        probes.len() > 1 && probes.iter().all(is_right)
    };
    let is_right_as_given = || lab.run(Build::Judged, &probes).iter().all(Run::is_right);
    let layout = layouts
        .into_iter()
        .find(fits)
        .filter(|_| !is_right_as_given())?;
    let line = runs
        .iter()
        .find(|run| !run.is_right())
        .and_then(|run| lab.crash_line(run));
    Some(Hint {
        clue: Clue::OtherLayout(layout.trim_end().into()),
        line,
    })
}

/// Small boards that fail all pass once their cells are in order. `runs` become those with
/// sorted cells, which show whatever else is wrong.
pub fn unsorted(lab: &impl Lab, runs: &mut Vec<Run>) -> Option<Finding> {
    let is_failure = |run: &&Run| !run.is_right() && run.case.area() <= 50;
    let failures: Vec<&Run> = runs.iter().filter(is_failure).collect();
    if !runs[0].case.judge.is_sparse()
        || failures.len() < 2
        || failures.iter().any(|run| run.case.pieces.is_sorted())
    {
        return None;
    }
    let sort = |run: &Run| {
        let mut pieces = run.case.pieces.clone();
        pieces.sort();
        Case::new(run.case.judge, run.case.end(), pieces)
    };
    let mut cases: Vec<Case> = runs.iter().map(sort).collect();
    cases.sort();
    let sorted = lab.run(Build::Judged, &cases);
    let is_mended = failures
        .iter()
        .all(|run| run_of(&sorted, &sort(run)).is_some_and(Run::is_right));
    is_mended.then(|| {
        *runs = sorted;
        Mistake::CellsUnsorted.into()
    })
}
