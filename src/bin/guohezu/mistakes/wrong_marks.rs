//! Its rule for the marks is another than the horse's. Where no small edit mends it, they are made anew.
//!
//!     abs(i - x) + abs(j - y) == 3    →    abs(i - x) * abs(j - y) == 2

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    concerns: Judge::has_horse,
    part: Some(Part::Mark),
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, symptoms: Symptoms) -> Vec<Fix> {
    let mut fixes = vec![three_steps(parts)];
    if !symptoms.has_wrong_marks {
        return fixes;
    }
    let why = text!(
        "The points that it takes to be blocked are not the nine that the horse controls: its own, and those 1 one way and 2 the other.",
        "程序当成不能走的，不是马控制的九个点：马自己，以及一个方向差 1、另一个方向差 2 的八个点。"
    );
    let mut ways = vec![in_table(parts), in_list(parts)];
    for function in parts.predicates() {
        ways.push(in_function(parts, function));
    }
    for terms in parts.askings() {
        ways.push(in_formula(parts, terms));
    }
    let rewrites = Fix::each(&why, ways.into_iter().flatten());
    fixes.extend(rewrites.into_iter().map(Fix::rewriting));
    fixes
}

fn three_steps(parts: &Parts) -> Fix {
    let why = text!(
        "Three steps away are also the points in a straight line, which no horse reaches. For a jump, one distance is 1 and the other 2.",
        "相距三步的点还包括直着走三格的，马跳不到那里。两个距离必须一个是 1、一个是 2。"
    );
    let ways = parts
        .source
        .find("A + B == 3")
        .into_iter()
        .filter_map(|(test, [a, b])| Some([a.with_sign(b, "*"), test.last()?.replace("2")]));
    Fix::new(why, ways.flatten())
}

fn in_table(parts: &Parts) -> Option<Vec<Splice>> {
    let (statements, mark) = (&parts.body.as_ref()?.marking, parts.marks().pop()?);
    let (last, [i, j]) = (*statements.last()?, table::indexes(parts));
    let controls = parts
        .control(parts.horse_at(last)?, parts.beside())
        .of(i, j);
    let table = parts
        .marking
        .as_ref()?
        .blocked
        .table()
        .unwrap_or(mark.element.name());
    let set = |value: &str| format!("{table}[{i}][{j}] = {value};");
    let lines = match parts.is_of_pieces(mark.value) {
        true => set(&controls),
        false => {
            let head = parts.source.when(&controls);
            parts
                .source
                .block(head.trim_end_matches([':', ' ']), &set(mark.value.text()))
        }
    };
    let loops = table::over_board(parts, last, &lines)?;
    Some(table::instead_of(statements, last, &loops))
}

fn in_list(parts: &Parts) -> Option<Vec<Splice>> {
    let (statements, mut tests) = (
        &parts.body.as_ref()?.marking,
        parts.source.root().operands(&["in", "not in"]),
    );
    let list = tests.find(|[_, list]| list.kind() == Kind::Name)?[1].text();
    let last = *statements.last()?;
    let [x, y] = parts.horse_at(last)?;
    let line = format!(
        "{list} = {{({x} + dx, {y} + dy) for dx in range(-2, 3) for dy in range(-2, 3) \
         if dx * dx + dy * dy in (0, 5)}}"
    );
    Some(table::instead_of(statements, last, &line))
}

fn in_function(parts: &Parts, function: Node) -> Option<Vec<Splice>> {
    let (steps, (_, old)) = (function.steps(), *function.returns().first()?);
    let test = test_like(parts, old, function.point_parameters()?)?;
    Some(table::instead_of(
        &steps,
        steps[0],
        &format!("return {test};"),
    ))
}

fn in_formula(parts: &Parts, terms: Vec<Node>) -> Option<Vec<Splice>> {
    let first = *terms.first().filter(|term| term.is_formula())?;
    let [i, j] = parts.point_asked(first)?;
    let all = first.range().start..terms.last()?.range().end;
    Some(vec![Splice::new(all, test_like(parts, first, [&i, &j])?)])
}

/// The right test, in the sense of the old one: that a point is blocked, or that it is free.
fn test_like(parts: &Parts, old: Node, [i, j]: [&str; 2]) -> Option<String> {
    let controls = parts
        .control(parts.horse_at(old)?, parts.marking.as_ref()?.beside)
        .of(i, j);
    match pattern!(r"^(0|[fF]alse|!|not )|!=|not in").is_match(old.text()) {
        true => Some(parts.source.negation(&controls)),
        false => Some(controls),
    }
}
