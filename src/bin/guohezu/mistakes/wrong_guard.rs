use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "wrong-guard",
    chinese_name: "范围判断写错",
    concerns: Judge::has_horse,
    words,
    forms,
    propose,
    mended_by: &[Family::Comparison, Family::Logic],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "On some boards a controlled point is not marked, as when the test of the bounds is wrong.",
            "在某些棋盘上，有控制点没被标记，多半是判断范围的条件写错了。"
        ),
        tr!(
            "Test each of the nine points (a,b) by itself: a may be from 0 to n, and b from 0 to m, ends included.",
            "九个点 (a,b) 要逐个判断：a 从 0 到 n，b 从 0 到 m，都包含两端。"
        ),
    ]
}

/// On both first lines at once, the edges are by far the likelier fault, and print the same.
fn forms(_: Judge) -> Vec<Hypothesis> {
    let rims = [
        Rim::FirstRow,
        Rim::FirstColumn,
        Rim::RowsPastM,
        Rim::ColumnsPastN,
    ];
    let forms = |rim| Rim::guards(&[rim]).map(|flaw| Hypothesis::from(flaw).saying(place(rim)));
    rims.into_iter().flat_map(forms).collect()
}

/// Each point may have a test of its own. A point left free can only add paths, so the fit takes
/// each that brings the model nearer to the program's counts, and never past them.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let small = evidence.trials.iter().filter(|trial| trial.is_small());
    let counts = Vec::from_iter(small.filter_map(|it| Some((&it.run.case, it.integer()?))));
    let lack = |shut| {
        counts.iter().try_fold(0u128, |sum, (case, printed)| {
            let modelled = Model(&[Flaw::Guard(shut)]).predict(case)?;
            sum.checked_add(printed.checked_sub(modelled)?.try_into().ok()?)
        })
    };
    let (mut shut, mut first) = ([0; Rim::ALL.len()], None);
    let mut least = lack(shut);
    for (rim, point) in iproduct!(Rim::ALL, 0..9) {
        let mut wider = shut;
        wider[rim as usize] |= 1 << point;
        if let Some(lack) = lack(wider).filter(|&lack| Some(lack) < least) {
            (shut, least, first) = (wider, Some(lack), first.or(Some(rim)));
        }
    }
    let form = Hypothesis::from(Flaw::Guard(shut)).fitted();
    Vec::from_iter(first.map(|rim| form.saying(place(rim))))
}

fn place(rim: Rim) -> Text {
    match rim {
        Rim::FirstRow => text!("That happens in row 0.", "漏标的点在第 0 行。"),
        Rim::FirstColumn => text!("That happens in column 0.", "漏标的点在第 0 列。"),
        Rim::LastRow => text!("That happens in row n.", "漏标的点在第 n 行。"),
        Rim::LastColumn => text!("That happens in column m.", "漏标的点在第 m 列。"),
        Rim::RowsPastM => text!("That happens in rows past m.", "漏标的点的行号大于 m。"),
        Rim::ColumnsPastN => text!("That happens in columns past n.", "漏标的点的列号大于 n。"),
    }
}
