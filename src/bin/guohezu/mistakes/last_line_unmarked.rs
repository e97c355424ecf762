use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "last-line-unmarked",
    chinese_name: "最后一行或一列漏标",
    words,
    forms,
    mended_by: &[Family::Comparison, Family::Logic],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "The {blocked} points on the last row or column are not marked.",
            "最后一行或最后一列上的{blocked}没有被标记。"
        ),
        tr!(
            "The board includes its last row and column: test with <= n and <= m.",
            "棋盘包含最后一行和最后一列：判断范围时要用 <= n 和 <= m。"
        ),
    ]
}

fn forms(_: Judge) -> Vec<Hypothesis> {
    let both = [Rim::LastRow, Rim::LastColumn];
    let flaws = [&both[..], &both[..1], &both[1..]].map(Rim::guards);
    flaws.into_iter().flatten().map_into().collect()
}
