use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "too-slow",
    chinese_name: "算法太慢",
    words,
    forms,
    locate: |evidence| Some(evidence.source()?.plain_recursion()?.line()),
    mended_by: &[Family::Logic],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let sketch = sketch(setting);
    [
        tr!(
            "Time runs out once there are many paths, as in recursion without a table.",
            "路径一多就超时，是没有记忆化的递归（搜索）的典型表现。"
        ),
        tr!(
            "Work out each point's count once, and keep it in a table:\n{sketch}",
            "改用递推，每个点只算一次，存在表里：\n{sketch}"
        ),
    ]
}

/// With a spare row and column of zeros, so that the edges need no care.
fn sketch(&Setting { judge, language }: &Setting) -> String {
    let (side, sum) = (judge.largest + 10, "f[i][j + 1] + f[i + 1][j]");
    let reduced = |modulus| format!("({sum}) % {modulus}");
    let sum = judge.modulus.map_or(sum.into(), reduced);
    let (rows, columns) = if judge.has_horse() {
        ("n + 1", "m + 1")
    } else {
        ("h", "w")
    };
    let step = format!("f[i + 1][j + 1] = {sum}");
    let answer = tr!(
        "the answer is f[{rows}][{columns}]",
        "答案是 f[{rows}][{columns}]"
    );
    let table = match language.and_then(|language| language.syntax) {
        None => return "f[i][j] = f[i-1][j] + f[i][j-1]".into(),
        Some(Syntax::Python) => {
            return format!(
                "f = [[0] * {side} for _ in range({side})]\nf[0][1] = 1\nfor i in range({rows}):\n  for j in range({columns}):\n    if not blocked(i, j):\n      {step}\n# {answer}"
            );
        }
        Some(Syntax::Java) => format!("long[][] f = new long[{side}][{side}];"),
        Some(_) => format!("static long long f[{side}][{side}];"),
    };
    format!(
        "{table}\nf[0][1] = 1;\nfor (int i = 0; i < {rows}; i++)\n  for (int j = 0; j < {columns}; j++)\n    if (!blocked(i, j))\n      {step};\n// {answer}"
    )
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
    let fewest = match Model(&[Flaw::Modulus(None)]).predict(case) {
        Some(arriving) => arriving.try_into().unwrap_or(u64::MAX),
        None => case.open_paths * u64::from(case.answer != "0"),
    };
    fewest..=case.open_paths
}
