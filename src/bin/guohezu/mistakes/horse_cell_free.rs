use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "horse-cell-free",
    chinese_name: "漏了马所在的点",
    concerns: Judge::has_horse,
    words,
    forms: |_| vec![Flaw::OwnPointFree.into()],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The horse's jumps are marked, but its own point is not.",
            "标记了马能跳到的点，却漏了马所在的点。"
        ),
        tr!(
            "Mark (x,y) too: nine points in all.",
            "把 (x,y) 也标记上，一共九个点。"
        ),
    ]
}
