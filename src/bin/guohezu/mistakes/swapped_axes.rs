use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "swapped-axes",
    chinese_name: "行和列弄反了",
    words,
    forms: |_| vec![Flaw::Swapped.into()],
    propose,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let pieces = setting.pieces();
    [
        tr!(
            "Rows and columns are swapped for {pieces}, or for the size.",
            "{pieces}的坐标（或棋盘的大小）把行和列弄反了。"
        ),
        tr!(
            "The first number of a pair is the row and goes with the first size; the second is the column.",
            "每对数里，第一个是行，对应第一个大小（x 对应 n）；第二个是列（y 对应 m）。"
        ),
    ]
}

/// n for m, in any loop or index.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let detail = text!(
        "It is right when the two sizes are equal, so somewhere one is written for the other.",
        "行数和列数相等时程序是对的，说明有地方把两者写混了。"
    );
    let fix = text!(
        "Check each loop and index: rows go with the first size, and columns with the second.",
        "逐个检查循环和下标：行对应第一个大小（n），列对应第二个（m）。"
    );
    let mixed = evidence.right_if_equal(Case::end, Case::ending_at);
    Vec::from_iter(mixed.map(|it| it.saying(detail).with_fix(fix)))
}
