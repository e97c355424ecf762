use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "too-slow",
    chinese_name: "算法太慢",
    words,
    forms,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "Time runs out once there are many paths, as in recursion without a table.",
            "路径一多就超时，是没有记忆化的递归（搜索）的典型表现。"
        ),
        tr!(
            "Work out each point's count once and keep it: f[i][j] = f[i-1][j] + f[i][j-1].",
            "改用递推，每个点只算一次：f[i][j] = f[i-1][j] + f[i][j-1]。"
        ),
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let detail = text!(
        "Small boards work, and time runs out on large ones, as when every point is visited.",
        "小棋盘没问题，大棋盘会超时：逐点递推的次数太多了。"
    );
    let fix = match judge.is_sparse() {
        true => text!(
            "Count with binomials, and subtract the paths by the first blocked cell that they hit.",
            "改用组合数计数，再按路径碰到的第一个障碍做容斥。"
        ),
        false => text!(
            "Do only one addition for each point, and read the input in bulk.",
            "每个点只做一次加法，并使用较快的读入方式。"
        ),
    };
    let table = Proof::Cost(|case| case.area()..=case.area());
    vec![
        Proof::Cost(every_path).into(),
        Hypothesis::from(table).saying(detail).with_fix(fix),
    ]
}

/// A walk takes a step for each path that arrives, and no more than the open board has.
fn every_path(case: &Case) -> Steps {
    let arriving = Model(&[Flaw::Modulus(None)])
        .predict(case)
        .and_then(|count| count.try_into().ok());
    arriving.unwrap_or(if case.answer == "0" {
        0
    } else {
        case.open_paths
    })..=case.open_paths
}
