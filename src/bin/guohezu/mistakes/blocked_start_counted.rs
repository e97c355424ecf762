use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "blocked-start-counted",
    chinese_name: "起点不能走却记成了 1",
    words,
    forms: |_| vec![Flaw::StartCounted.into()],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let blocked = setting.blocked();
    [
        tr!(
            "The start counts 1 even when it is {blocked}.",
            "起点是{blocked}时，仍然被记成了 1。"
        ),
        tr!(
            "Set the start to 1 only if it is free.",
            "只有起点能走时，才把它设成 1。"
        ),
    ]
}
