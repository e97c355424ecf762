use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "horse-ignored",
    chinese_name: "没有避开障碍",
    words,
    forms: |_| vec![Flaw::Ignored.into()],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    let pieces = setting.pieces();
    [
        tr!(
            "It counts the paths of an empty board, as if {pieces} did not exist.",
            "算的是空棋盘的路径条数，{pieces}完全没起作用。"
        ),
        tr!(
            "Mark the {blocked} points before the loop, and let each of them count 0.",
            "递推之前先标记{blocked}，递推时遇到它们就记 0。"
        ),
    ]
}
