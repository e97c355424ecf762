use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "missing-jump",
    chinese_name: "马的跳法不全",
    concerns: Judge::has_horse,
    words,
    forms,
    propose,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "Some of the horse's eight jumps are missing or mistyped.",
            "马的八个跳法里，有的漏写或写错了。"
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
        let typos = typos.filter(|it| !CONTROLLED.contains(it)).chain([(0, 0)]);
        // Many typos print the same, so which one it was is not said.
        let form =
            |typo| Hypothesis::from(Flaw::Jumps(Marks::of(&[&others[..], &[typo]].concat())));
        forms.extend(typos.map(|typo| form(typo).rare().saying(differences(&others))));
    }
    forms
}

/// Any other table of jumps, read off the ends near the horse for which the program prints 0.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    // Marks made through a stray index come from no table.
    let is_plain = |trial: &Trial| trial.number().is_some() && trial.strays().next().is_none();
    if !evidence.trials.iter().any(is_plain) {
        return Vec::new();
    }
    // Far enough from the start that no jump of a horse near it reaches the first row or column.
    let end = Point::new(7, 7);
    let horse = |(dx, dy): Offset| Point::new((7 - dx) as u64, (7 - dy) as u64);
    let probes = Marks::offsets().map(|offset| Case::new(evidence.judge, end, vec![horse(offset)]));
    let trials = evidence.probe(&Vec::from_iter(probes));
    let is_dead = |trial: &Trial| matches!(trial.number(), Some("0" | "-1"));
    let dead = Marks::offsets().zip(&trials).filter(|it| is_dead(it.1));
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
        let marks = Marks::of(&[&table[..], &[(0, 0)]].concat());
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
