use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "index-out-of-range",
    chinese_name: "下标越界",
    words,
    forms,
    propose,
    mended_by: &[
        Family::Guard,
        Family::Comparison,
        Family::Logic,
        Family::Size,
    ],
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
    let reported = |trial: &Trial| trial.sighting(|stray| !needs_large_board(stray));
    // Nothing reports a stray in an executable, or in a table from `malloc`.
    let crashed = |trial: &Trial| {
        let is_fatal = matches!(trial.run.end, End::Crashed(Crash::Memory | Crash::Abort));
        is_fatal && trial.strays().next().is_none()
    };
    let is_fine_inside = |it: &Trial| reaches_outside(&it.run.case) || it.run.end == End::Exited;
    let mut hypotheses = vec![evidence.trace(Aspect::Count, reported)];
    if evidence.judge.has_horse()
        && evidence.trials.iter().all(is_fine_inside)
        && !evidence
            .trials
            .iter()
            .all(|it| reaches_outside(&it.run.case))
    {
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
