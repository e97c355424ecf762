//! Some of the eight jumps are missing or mistyped.
//!
//!     dy[] = {2, -2, 2, 2, …}    →    dy[] = {2, -2, 2, -2, …}

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "missing-jump",
    chinese_name: "马的跳法不全",
    concerns: Judge::has_horse,
    words,
    forms,
    propose,
    part: Some(Part::Mark),
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The points that it marks do not match the horse's eight jumps.",
            "标记的点和马的八个跳法对不上。"
        ),
        tr!(
            "The offsets are (1,2) and (2,1), each with all four choices of sign.",
            "偏移量是 (1,2) 和 (2,1)，各配上四种正负号。"
        ),
    ]
}

/// One jump is left out, or has one digit mistyped.
fn forms(_: Judge) -> Vec<Hypothesis> {
    let mut forms = Vec::new();
    for &(dx, dy) in &CONTROLLED[..8] {
        let others = Vec::from_iter(CONTROLLED.into_iter().filter(|&jump| jump != (dx, dy)));
        let typos = (-3..=3).flat_map(|digit| [(digit, dy), (dx, digit)]);
        let typos = typos
            .filter(|typo| !CONTROLLED.contains(typo))
            .chain([(0, 0)]);
        // Many typos print the same, so which one it was is not said.
        let form =
            |typo| Hypothesis::from(Flaw::Jumps(Offsets::of(&[&others[..], &[typo]].concat())));
        forms.extend(typos.map(|typo| form(typo).rare().saying(differences(&others))));
    }
    forms
}

/// Any other table of jumps, read off the ends near the horse for which the program prints 0.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    // Offsets made through a bad index come from no table.
    let is_plain = |trial: &Trial| trial.number().is_some() && trial.bad_indexes().next().is_none();
    if !evidence.trials.iter().any(is_plain) {
        return Vec::new();
    }
    // Far enough from the start that no jump of a horse near it reaches the first row or column.
    let end = Point::new(7, 7);
    let horse = |(dx, dy): Offset| Point::new((7 - dx) as u64, (7 - dy) as u64);
    let probes = Offsets::all().map(|offset| Case::new(evidence.judge, end, vec![horse(offset)]));
    let trials = evidence.probe(&Vec::from_iter(probes));
    let is_dead = |trial: &Trial| matches!(trial.number(), Some("0" | "-1"));
    let dead = Offsets::all().zip(&trials).filter(|probe| is_dead(probe.1));
    let dead: Vec<Offset> = dead.map(|(offset, _)| offset).collect();

    // A point behind two dead ones is dead, marked or not. If it is a jump, both ways are tried.
    let is_hidden =
        |&(dx, dy): &Offset| dead.contains(&(dx - 1, dy)) && dead.contains(&(dx, dy - 1));
    let (hidden, seen): (Vec<Offset>, Vec<Offset>) = dead.iter().partition(|at| is_hidden(at));
    let jumps = hidden.into_iter().filter(|at| CONTROLLED.contains(at));
    let mut tables = Vec::from_iter(jumps.powerset().map(|more| [&seen[..], &more].concat()));
    tables.reverse();
    // Or the marks may be a solid block, which only a board that cuts through it shows.
    tables.push(dead.clone());
    let form = |table: &Vec<Offset>| {
        let marks = Offsets::of(&[&table[..], &[(0, 0)]].concat());
        let form = Hypothesis::from(Flaw::Jumps(marks))
            .fitted()
            .saying(differences(table));
        // A horse that is merely shifted keeps at most two of the right points.
        (table.iter().filter(|at| CONTROLLED.contains(at)).count() > 2).then_some(form)
    };
    tables.iter().filter_map(form).collect()
}

fn differences(marked: &[Offset]) -> Text {
    let named = |offsets: &[Offset], but: &[Offset]| {
        let odd = offsets.iter().filter(|offset| !but.contains(offset));
        odd.map(|(dx, dy)| format!("(x{dx:+},y{dy:+})")).join(" ")
    };
    let (lost, extra) = (named(&CONTROLLED[..8], marked), named(marked, &CONTROLLED));
    match (lost.is_empty(), extra.is_empty()) {
        (_, true) => text!("Not marked: {lost}.", "没有被标记的是 {lost}。"),
        (true, _) => text!("Wrongly marked: {extra}.", "多标记的是 {extra}。"),
        _ => text!(
            "Not marked: {lost}. Wrongly marked: {extra}.",
            "没有被标记的是 {lost}，多标记的是 {extra}。"
        ),
    }
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let listed = jumps::listed(parts);
    let mut missing = Vec::from(&CONTROLLED[..8]);
    missing.retain(|&offset| {
        listed.len() > 4 && listed.iter().all(|jump| jump.offset != Some(offset))
    });
    let mut mended = Vec::new();
    for (index, jump) in listed.iter().enumerate() {
        let is_repeated = jump.offset != Some((0, 0))
            && listed[..index]
                .iter()
                .any(|earlier| earlier.offset == jump.offset);
        let is_wrong = is_repeated
            || jump
                .offset
                .is_none_or(|offset| !CONTROLLED.contains(&offset));
        let nearest = missing
            .iter()
            .position_min_by_key(|&&offset| jump.set_to(parts, offset).len());
        if let Some(nearest) = nearest.filter(|_| is_wrong) {
            let [a, b] = jump.nodes.map(Node::brief);
            let why = match is_repeated {
                true => text!(
                    "({a}, {b}) is there twice, so another jump is left out.",
                    "({a}, {b}) 写了两次，于是少了另一个跳法。"
                ),
                false => text!(
                    "({a}, {b}) is no jump of a horse, which goes 1 one way and 2 the other.",
                    "({a}, {b}) 不是马的跳法：马总是一个方向走 1，另一个方向走 2。"
                ),
            };
            mended.push(Fix::new(why, jump.set_to(parts, missing.remove(nearest))));
        }
    }
    let added = |way: usize| {
        let one = |&(dx, dy): &Offset| {
            let why = text!(
                "The jump of {dx:+} rows and {dy:+} columns is never marked.",
                "行 {dx:+}、列 {dy:+} 的那个跳法没有标记。"
            );
            let splices = jumps::mark_also(parts, (dx, dy)).into_iter().nth(way);
            Fix::new(why, splices.unwrap_or_default())
        };
        Fix::together(chain(mended.clone(), missing.iter().map(one)))
    };
    (0..3)
        .map(added)
        .chain([signs(parts), whole_list(parts, &listed)])
        .collect()
}

/// Lets the loop over the list of jumps take them all.
fn whole_list(parts: &Parts, listed: &[jumps::Jump]) -> Fix {
    let numbers = listed
        .iter()
        .filter(|jump| jump.nodes[0].number().is_some());
    let length = numbers.count() as i64;
    let mut splices = Vec::new();
    for (index, sign, bound) in guards::operations(parts) {
        let wanted = length - i64::from(sign == "<=");
        let is_bound = |number: &i64| (4..=length).contains(number) && sign.starts_with('<');
        let Some(number) = bound.number().filter(is_bound) else {
            continue;
        };
        let is_own = |(name, _): &(Node, Node)| name.is_spelt_as(index) && name.is_before(index);
        let first = parts.source.assignments().into_iter().rfind(is_own);
        // The horse's own point is another mistake.
        let late =
            first.filter(|(_, first)| first.text() == "1" && listed[0].offset != Some((0, 0)));
        if number < wanted || late.is_some() {
            splices.push(bound.replace(&wanted.to_string()));
            splices.extend(late.map(|(_, first)| first.replace("0")));
        }
    }
    let last = length - 1;
    let why = text!(
        "The jumps are listed at the indexes 0 to {last}, and this loop misses some of them.",
        "跳法存在下标 0 到 {last} 里，这个循环没有全部取到。"
    );
    Fix::new(why, splices)
}

/// A distance that is compared with its sign still on.
fn signs(parts: &Parts) -> Fix {
    let is_java = parts.source.syntax == Syntax::Java;
    let abs = if is_java { "Math.abs(@)" } else { "abs(@)" };
    let mut fixes = Vec::new();
    for [left, right] in parts.source.root().operands(&["==", "!="]) {
        let is_signed = left.bare().has_sign(&["-", "*"]) && !left.code().contains("abs");
        if is_signed && right.number().is_some_and(|number| number > 0) {
            let distance = left.brief();
            let why = text!(
                "`{distance}` is negative for half of the jumps.",
                "对一半的跳法来说，`{distance}` 是负数。"
            );
            let header = parts
                .source
                .including("stdlib")
                .filter(|_| fixes.is_empty());
            fixes.push(Fix::new(why, chain(left.wrap(abs), header)));
        }
    }
    Fix::together(fixes)
}
