use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "edge-past-block",
    chinese_name: "边界没有截断",
    words,
    forms,
    mended_by: &[Family::Edge, Family::Logic],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "The first row or column stays 1 beyond a {blocked} point, where the pawn cannot go.",
            "第一行或第一列在{blocked}之后仍然是 1，可卒根本走不过去。"
        ),
        tr!(
            "Use the recurrence on the edges too: f[0][j] = f[0][j-1] and f[i][0] = f[i-1][0], or 0 on a {blocked} point.",
            "边界也要递推：f[0][j] = f[0][j-1]，f[i][0] = f[i-1][0]，遇到{blocked}记 0。"
        ),
    ]
}

fn forms(_: Judge) -> Vec<Hypothesis> {
    let unmarked = text!(
        "A test of the bounds with > 0 for >= 0 does the same.",
        "判断范围时把 >= 0 写成 > 0，也会造成这个结果。"
    );
    let backwards = text!(
        "Working back from the end, it keeps the last row or column at 1 beyond a blocked point.",
        "从终点倒着推时，最后一行或最后一列越过了不能走的点，仍然是 1。"
    );
    let fix = text!(
        "Use the recurrence on the edges too: f[n][j] = f[n][j+1] and f[i][m] = f[i+1][m], or 0 on a blocked point.",
        "边界也要递推：f[n][j] = f[n][j+1]，f[i][m] = f[i+1][m]，遇到不能走的点记 0。"
    );
    let mut forms = vec![Flaw::FirstStepsCounted.into()];
    for tests_start in [false, true] {
        let form = |(row, column), fill, is_from_end| {
            Hypothesis::from(Flaw::Edge(Edge {
                row,
                column,
                fill,
                tests_start,
                is_from_end,
            }))
        };
        for sides in [(true, true), (true, false), (false, true)] {
            forms.push(form(sides, Fill::Free, false));
            forms.push(form(sides, Fill::All, false).saying(unmarked.clone()));
        }
        forms.push(form((true, true), Fill::UpToFirstBlocked, false));
        // Backwards, `Fill::All` prints just what an unmarked last line does, which is likelier.
        let from_end = form((true, true), Fill::Free, true).saying(backwards.clone());
        forms.push(from_end.with_fix(fix.clone()));
    }
    forms
}
