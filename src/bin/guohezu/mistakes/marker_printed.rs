use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "marker-printed",
    chinese_name: "输出了标记",
    words,
    forms: |_| vec![Flaw::MarkerPrinted.into()],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "-1 marks the {blocked} points, and is printed when the end is one of them.",
            "用 -1 标记{blocked}，终点正好被标记时把 -1 直接输出了。"
        ),
        tr!(
            "Keep the marks in an array of their own, and leave a {blocked} point's count at 0.",
            "另开一个数组做标记，{blocked}的路径条数保持为 0。"
        ),
    ]
}
