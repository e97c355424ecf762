//! The 1 at the start never reaches the end.
//!
//!     for (int i = 0; i < n; i++)    →    for (int i = 0; i <= n; i++)

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "always-zero",
    chinese_name: "总是输出 0",
    words,
    forms: |_| vec![Flaw::AlwaysZero.into()],
    propose,
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "No count reaches the end, so it prints 0.",
            "路径条数没有传到终点，所以输出 0。"
        ),
        tr!(
            "Check that the start is set to 1, that the loop does not overwrite it, and that the loops include the last row and column.",
            "检查三件事：起点是否设成了 1；循环是否又把它覆盖了；循环是否包含最后一行和最后一列。"
        ),
    ]
}

/// A constant is no model of anything, so this says only what was seen, and yields to any cause.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let is_zero = |trial: &Trial| {
        trial
            .reading
            .iter()
            .any(|read| read.is_alone && read.number == "0")
    };
    // Where the start is the end, no loop has to reach it.
    let has_printed = |trial: &&Trial| trial.number().is_some() && trial.run.case.area() > 1;
    let mut printed = evidence.trials.iter().filter(has_printed);
    let is_tested = printed
        .clone()
        .any(|trial| trial.is_telling() && !trial.is_small());
    Vec::from_iter((is_tested && printed.all(is_zero)).then(|| evidence.blame(is_zero).rare()))
}

fn fixes(parts: &Parts, symptoms: Symptoms) -> Vec<Fix> {
    if !symptoms.prints_zero {
        return Vec::new();
    }
    let reach = |(size, splice): (Node, Splice)| {
        let size = size.text();
        let why = text!(
            "This loop stops one short of `{size}`, so the answer is never worked out.",
            "这个循环没有走到 `{size}`，所以答案一直没算。"
        );
        Fix::new(why, [splice])
    };
    let mut fixes = Fix::together_or_alone(common::short_loops(parts).into_iter().map(reach));
    if edges::loops(parts).is_empty() {
        let why = text!(
            "The sums never fill the first row and column.",
            "递推没有算第一行和第一列。"
        );
        fixes.extend(
            parts
                .blocked_tests()
                .iter()
                .filter_map(|test| edges::recurrences(parts, test, &why)),
        );
    }
    for sum in parts.sums() {
        let (table, Some(outer)) = (sum.element.name(), sum.whole.loops().last()) else {
            continue;
        };
        if let Some((left, "=", right)) = sum.whole.sides() {
            let why = text!(
                "This sum is also made at the start, where it wipes out the 1 in `{table}`.",
                "这个式子在起点也会执行，把 `{table}` 里起点的 1 覆盖成了 0。"
            );
            fixes.push(Fix::new(why, [left.with_sign(right, "+=")]));
        }
        let why = text!(
            "Nothing puts the one path that stands at the start into `{table}`.",
            "起点本身算一条路径，可是 `{table}` 里没有放这个 1。"
        );
        // The 1 may also stand just above the start, for the first sum to take.
        let starts = [parts.shift(), parts.shift() + 1].map(|at| match sum.element.point() {
            Some(_) => vec![
                format!("[{at}][{at}]"),
                format!("[{}][{at}]", (at - 1).max(0)),
            ],
            None => vec![format!("[{at}]")],
        });
        let set = |start| outer.prepend(&format!("{table}{start} = 1;"));
        fixes.extend(Fix::each(&why, starts.iter().flatten().map(set)));
    }
    fixes
}
