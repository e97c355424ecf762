//! An index falls outside its array on boards of any size.
//!
//!     g[x - 1][y + 2] = 1;    →    if (x - 1 >= 0) g[x - 1][y + 2] = 1;

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "index-out-of-range",
    chinese_name: "下标越界",
    words,
    forms,
    propose,
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    [
        tr!("An index falls outside its array.", "下标跑到了数组外面。"),
        if setting.judge.has_horse() {
            tr!(
                "Test an index before using it. The horse's jumps, and the horse itself, may be off the board, and row 0 has no row above.",
                "先判断范围，再使用下标。马跳到的点、甚至马自己都可能在棋盘外；第 0 行的上面、第 0 列的左边也没有点。"
            )
        } else if setting.judge.calls() {
            tr!(
                "Test an index before using it. Indexes start at 0, and row 0 has no row above.",
                "先判断范围，再使用下标。下标从 0 开始，第 0 行的上面、第 0 列的左边没有格子。"
            )
        } else {
            tr!(
                "Test an index before using it. The first row has no row above, and the input counts from 1.",
                "先判断范围，再使用下标。第一行的上面、第一列的左边没有格子；输入的坐标从 1 开始。"
            )
        },
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let detail = text!(
        "A negative index counts from the far end, and marks a point there.",
        "负的下标会从末尾倒着数，于是标记到了棋盘的另一头。"
    );
    let form = |spare| Hypothesis::from(Flaw::Wraps { spare }).saying(detail.clone());
    (0..3).filter(|_| judge.has_horse()).map(form).collect()
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let needs_large_board = evidence.needs_large_board();
    let reported = |trial: &Trial| trial.sighting(|bad_index| !needs_large_board(bad_index));
    // Nothing reports a bad index in an executable, or in a table from `malloc`.
    let crashed = |trial: &Trial| {
        let is_fatal = matches!(trial.run.end, End::Crashed(Crash::Memory | Crash::Abort));
        is_fatal && trial.bad_indexes().next().is_none()
    };
    let inside = evidence
        .trials
        .iter()
        .filter(|trial| !reaches_outside(&trial.run.case));
    let is_fine_inside = inside.map(|trial| trial.run.end).all_equal_value() == Ok(End::Exited);
    let mut hypotheses = vec![evidence.trace(Aspect::Count, reported)];
    if evidence.judge.has_horse() && is_fine_inside {
        hypotheses.push(evidence.blame(crashed).rare());
    }
    hypotheses
}

/// Whether one of the horse's nine points is off the board.
fn reaches_outside(case: &Case) -> bool {
    let is_off = |horse: &Point| {
        horse.x.min(horse.y) < 2 || horse.x + 2 > case.end().x || horse.y + 2 > case.end().y
    };
    case.pieces.first().is_some_and(is_off)
}

fn fixes(parts: &Parts, symptoms: Symptoms) -> Vec<Fix> {
    if !symptoms.overruns && !parts.source.is_python() {
        // The library may overrun an array unseen, as when it reads a row.
        return vec![longer_tables(parts)];
    }
    let marks = [Ends::Low, Ends::High, Ends::Both].map(|ends| guarded_marks(parts, ends));
    let reads = [true, false].map(|is_back| guarded_reads(parts, is_back));
    let why = text!(
        "Near the edge of the board an index falls below 0. With the whole board moved by 2, there is room on every side.",
        "在棋盘的边上，下标会变成负数。把整个棋盘平移 2 格，四周就都有余地了。"
    );
    let shifted = Fix::new(why, shift::whole_board(parts).unwrap_or_default()).in_part(Part::Mark);
    chain!(
        marks,
        reads,
        [longer_tables(parts)],
        symptoms.underruns.then_some(shifted)
    )
    .collect()
}

fn guarded_reads(parts: &Parts, is_back: bool) -> Fix {
    let neighbours = guards::neighbours(parts, parts.source.root(), 0, is_back);
    Fix::together(neighbours.into_iter().map(|(read, splices)| {
        let read = read.brief();
        let why = text!(
            "On an edge of the board there is no `{read}`.",
            "在棋盘的边上，`{read}` 是不存在的。"
        );
        Fix::new(why, splices)
    }))
}

fn longer_tables(parts: &Parts) -> Fix {
    let is_size = |&length: &Node| {
        parts
            .inputs
            .iter()
            .take(2)
            .any(|input| input.is_spelt_as(length))
    };
    Fix::together(
        storage::lengths(parts.source)
            .filter(is_size)
            .map(|length| {
                let size = length.text();
                let why = text!(
                    "A length of {size} ends at index {size} - 1, and the program needs one more.",
                    "长度是 {size} 时下标只到 {size} - 1，程序还要再多用一格。"
                );
                Fix::new(why, length.wrap_operand("@ + 1"))
            }),
    )
}

fn guarded_marks(parts: &Parts, ends: Ends) -> Fix {
    let mut fixes = Vec::new();
    for (statement, marks) in guards::marking_statements(parts) {
        let table = marks[0].element.name();
        let why = text!(
            "A point is marked in `{table}` here even when it is off the board.",
            "这里在 `{table}` 里做标记之前，没有判断这个点是否在棋盘上。"
        );
        let own = statement.guard().and_then(Node::condition);
        let tested = own.map_or("", Node::text).replace(' ', "");
        let mut tests = guards::tests_of(parts, marks[0].element, ends);
        tests.retain(|test| !tested.contains(&test.replace(' ', "")));
        if marks.len() > 1 {
            let lines = guards::apart(parts, &marks, ends);
            fixes.push(Fix::new(why, [statement.replace_by_lines(&lines)]));
        } else if !tests.is_empty() {
            fixes.push(Fix::new(why, statement.require(&tests.join(" && "))));
        }
    }
    Fix::together(fixes)
}
