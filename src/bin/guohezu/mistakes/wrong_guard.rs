//! A test of the bounds leaves controlled points free.
//!
//!     if (a > 0 && b > 0)    →    if (a >= 0 && b >= 0)

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "wrong-guard",
    chinese_name: "范围判断写错",
    concerns: Judge::has_horse,
    words,
    forms,
    propose,
    part: Some(Part::Mark),
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "On some boards a controlled point is not marked, as when the test of the bounds is wrong.",
            "在某些棋盘上，有控制点没被标记，多半是判断范围的条件写错了。"
        ),
        tr!(
            "Test each of the nine points (a,b) by itself: a may be from 0 to n, and b from 0 to m, ends included.",
            "九个点 (a,b) 要逐个判断：a 从 0 到 n，b 从 0 到 m，都包含两端。"
        ),
    ]
}

/// On both first lines at once, the edges are by far the likelier fault, and print the same.
fn forms(_: Judge) -> Vec<Hypothesis> {
    let borders = [
        Border::FirstRow,
        Border::FirstColumn,
        Border::RowsPastM,
        Border::ColumnsPastN,
    ];
    let forms =
        |border| Border::guards(&[border]).map(|flaw| Hypothesis::from(flaw).saying(place(border)));
    borders.into_iter().flat_map(forms).collect()
}

/// Each point may have a test of its own. A point left free can only add paths, so the fit takes
/// each that brings the model nearer to the program's counts, and never past them.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let small = evidence.trials.iter().filter(|trial| trial.is_small());
    let counts =
        Vec::from_iter(small.filter_map(|trial| Some((&trial.run.case, trial.integer()?))));
    let lack = |shut| {
        counts.iter().try_fold(0u128, |sum, (case, printed)| {
            let modelled = Model(&[Flaw::Guard(shut)]).predict(case)?;
            sum.checked_add(printed.checked_sub(modelled)?.try_into().ok()?)
        })
    };
    let (mut shut, mut first) = ([0; Border::ALL.len()], None);
    let mut least = lack(shut);
    for (border, point) in iproduct!(Border::ALL, 0..9) {
        let mut wider = shut;
        wider[border as usize] |= 1 << point;
        if let Some(lack) = lack(wider).filter(|&lack| Some(lack) < least) {
            (shut, least, first) = (wider, Some(lack), first.or(Some(border)));
        }
    }
    let form = Hypothesis::from(Flaw::Guard(shut)).fitted();
    Vec::from_iter(first.map(|border| form.saying(place(border))))
}

fn place(border: Border) -> Text {
    match border {
        Border::FirstRow => text!("That happens in row 0.", "漏标的点在第 0 行。"),
        Border::FirstColumn => text!("That happens in column 0.", "漏标的点在第 0 列。"),
        Border::LastRow => text!("That happens in row n.", "漏标的点在第 n 行。"),
        Border::LastColumn => text!("That happens in column m.", "漏标的点在第 m 列。"),
        Border::RowsPastM => text!("That happens in rows past m.", "漏标的点的行号大于 m。"),
        Border::ColumnsPastN => text!("That happens in columns past n.", "漏标的点的列号大于 n。"),
    }
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let mut fixes = Fix::together_or_alone(guards::operations(parts).filter_map(from_zero));
    for (index, _, size) in guards::operations(parts).filter(|&(.., size)| parts.is_size(size)) {
        let (index, old) = (index.brief(), size.text());
        let why = text!(
            "`{index}` is held against {old}, the other side of the board.",
            "`{index}` 不该和 {old} 比较，那是棋盘的另一条边。"
        );
        let other = parts
            .place_of(size)
            .and_then(|own| parts.input_at(size, own ^ 1));
        fixes.push(Fix::new(why, other.map(|other| size.replace(other))));
    }
    let why = text!(
        "One jump off the board ends the whole loop, so the later jumps are never marked.",
        "有一个跳法出了棋盘就结束了整个循环，后面的跳法都没有标记。"
    );
    let stops = parts
        .nodes_of(Part::Mark)
        .into_iter()
        .flat_map(|node| node.of_sort("break_statement"));
    fixes.extend(Fix::each(
        &why,
        stops.map(|stop| [stop.replace("continue;")]),
    ));
    let statements = guards::marking_statements(parts).into_iter();
    let guards = statements.filter_map(|(statement, marks)| own_guard(parts, statement, &marks));
    fixes.push(Fix::together(guards));
    fixes
}

fn from_zero((left, sign, right): (Node, &str, Node)) -> Option<Fix> {
    let (index, wider) = match (left.number(), sign, right.number()) {
        (_, ">", Some(0)) => (left.brief(), ">="),
        (_, "<=", Some(0)) => (left.brief(), "<"),
        (Some(0), "<", _) => (right.brief(), "<="),
        _ => return None,
    };
    let why = text!(
        "`{index}` may also be 0: the board begins there.",
        "`{index}` 也可以是 0：棋盘是从 0 开始的。"
    );
    Some(Fix::new(why, [left.with_sign(right, wider)]))
}

/// The right test in place of the one that a marking statement has.
fn own_guard(parts: &Parts, statement: Node, marks: &[Store]) -> Option<Fix> {
    let is_skip =
        |node: &Node| node.is_if_without_else() && node.all(Kind::Assignment).next().is_none();
    let skip = statement
        .siblings()
        .rfind(|sibling| sibling.is_before(statement) && is_skip(sibling));
    let old = statement.guard().or(skip)?.condition()?;
    let on_board = guards::tests_of(parts, marks[0].element, Ends::Both).join(" && ");
    let off_board = on_board.replace(">= 0", "< 0").replace("<=", ">");
    let splice = match statement.guard() {
        Some(guard) if marks.len() > 1 => {
            guard.replace_by_lines(&guards::apart(parts, marks, Ends::Both))
        }
        Some(_) => old.replace(&on_board),
        None => old.replace(&off_board.replace("&&", "||")),
    };
    // The point is not quoted, since another step may have put a different one in its place.
    let condition = old.brief();
    let why = text!(
        "A controlled point should be marked whenever it is on the board, and `{condition}` tests something else.",
        "控制点只要在棋盘上就要标记，`{condition}` 判断的却不是这个。"
    );
    Some(Fix::new(why, [splice]))
}
