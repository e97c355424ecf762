use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "blocked-end-counted",
    chinese_name: "终点不能走却照样统计",
    words,
    forms: |_| vec![Flaw::EndCounted.into()],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "The end is counted even when it is {blocked}.",
            "终点是{blocked}时，仍然统计了到达它的路径。"
        ),
        tr!(
            "Test the point being entered, and not only the points it is entered from.",
            "要判断正在计算的点能不能走，而不只是判断它的来源。"
        ),
    ]
}
