//! It walks every path, or fills a table too large for the time.
//!
//!     return go(i + 1, j) + go(i, j + 1);    →    return memo[i][j] = go(i + 1, j) + go(i, j + 1);

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "too-slow",
    chinese_name: "算法太慢",
    words,
    forms,
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "Time runs out once there are many paths: the work grows with their number.",
            "路径一多就超时：路径越多，程序算得越久。"
        ),
        tr!(
            "Work out each point's count once, from the counts above it and to its left, and keep it in a table. docs/tutorial.md shows how.",
            "改用递推：每个点只算一次，等于上方和左方两个点之和，存在表里。写法见 docs/tutorial.zh-CN.md。"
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
            "Use inclusion-exclusion: count with binomials, and subtract the paths by the first blocked cell that they hit. docs/tutorial.md shows how.",
            "改用组合数计数，再按路径碰到的第一个障碍做容斥。写法见 docs/tutorial.zh-CN.md。"
        ),
        false => text!(
            "Do only one addition for each point, and read the input in bulk.",
            "每个点只做一次加法，并使用较快的读入方式。"
        ),
    };
    let table = Proof::Cost(|case| case.area()..=case.area());
    vec![
        Proof::Cost(every_path).into(),
        Hypothesis::from(table).saying(detail).advising(fix),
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

fn fixes(parts: &Parts, symptoms: Symptoms) -> Vec<Fix> {
    let open = parts
        .judge
        .open_board()
        .filter(|_| symptoms.is_slow && !parts.judge.is_sparse());
    let Some(case) = open else { return Vec::new() };
    let (side, paths) = (case.end().x + 1, grouped(*every_path(&case).start()));
    let input = match parts.judge.has_horse() {
        true => case.on_one_line(20),
        false => format!("{side} × {side}"),
    };
    let why = text!(
        "It walks the paths one at a time, and {input} has {paths}.",
        "程序一条一条地走路径，而 {input} 有 {paths} 条。"
    );
    let mut fixes = Vec::new();
    if let Some(function) = parts.recursion() {
        let name = function.name();
        let why = text!(
            "{why} `{name}` should work out each point once, and remember it.",
            "{why}`{name}` 应该把算过的点记下来，每个点只算一次。"
        );
        let remembered = memo(parts, function).map(|splices| Fix::new(why, splices));
        fixes.extend(remembered.map(|fix| Fix::together([fix, wider(parts)])));
    }
    if fixes.is_empty() && (parts.sums().is_empty() || parts.core.len() > parts.sums().len()) {
        let why = text!(
            "{why} A table counts each point once, from those above it and to its left.",
            "{why}用递推，每个点只需由上方和左方算一次。"
        );
        // Marks that are woven into the search cannot be kept.
        let horse = parts
            .body
            .as_ref()
            .and_then(|body| parts.horse_at(body.split));
        let own = parts
            .marking
            .as_ref()
            .map(|marking| marking.blocked.clone());
        if let Some(blocked) = own.or(horse.map(|horse| parts.control(horse, 0))) {
            fixes = table::rewrites(parts, &blocked, &why);
        }
    }
    fixes
}

/// Java returns no long from a method that promises an int, even as a step on the way.
fn wider(parts: &Parts) -> Fix {
    let why = text!(
        "An int cannot hold the counts of a large board.",
        "int 存不下大棋盘的路径条数。"
    );
    let edits = storage::widened(parts, pattern!(r"\bint\b")).into_iter();
    let in_java = edits.filter(|_| parts.source.syntax == Syntax::Java);
    Fix::new(why, in_java.flat_map(|(_, splices)| splices))
}

/// As in 56,477,364,570.
fn grouped(number: u64) -> String {
    let digits = number.to_string().into_bytes();
    digits
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .join(",")
}

/// A count may be 0, so -1 stands for one that is not known.
fn memo<'a>(parts: &Parts<'a>, function: Node<'a>) -> Option<Vec<Splice>> {
    let (source, returns) = (parts.source, function.returns());
    let &(last, sum) = returns.last()?;
    // It may look its memo up already, and only never write it.
    if let Some((_, own)) = returns.iter().find(|(_, value)| value.point().is_some()) {
        let own = own.text();
        return Some(match source.is_python() {
            true => vec![last.replace_by_lines(&format!("{own} = {}\nreturn {own}", sum.text()))],
            false => sum.wrap(&format!("{own} = @")),
        });
    } else if source.is_python() {
        let cached = format!("@lru_cache(None){}", function.separator());
        let first = source.root().first()?.range().start;
        let import = Splice::at(first, "from functools import lru_cache\n");
        return Some(match first == function.range().start {
            true => vec![Splice::at(first, import.text + &cached)],
            false => vec![Splice::at(function.range().start, cached), import],
        });
    }
    let (name, [i, j]) = (
        source.unused(&["memo", "known"])?,
        function.point_parameters()?,
    );
    let (known, call) = (format!("{name}[{i}][{j}]"), function.own_calls().next()?);
    let calling = function
        .steps()
        .into_iter()
        .find(|&step| call.is_in(step))?;
    // It is filled in `main`, which may come first.
    let first = function
        .siblings()
        .find(|other| other.kind() == Kind::Function)?;
    let splices = [
        sum.wrap(&format!("{known} = @")),
        calling.prepend(&format!("if ({known} != -1) return {known};")),
        first.prepend(&storage::new_table(
            parts,
            name,
            source.syntax == Syntax::Java,
        )),
        storage::fill(parts.body.as_ref()?.split, name, -1),
    ];
    Some(splices.concat())
}
