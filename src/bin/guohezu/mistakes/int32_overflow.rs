use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "int32-overflow",
    chinese_name: "int 溢出",
    words,
    forms,
    propose,
    locate,
    mended_by: &[Family::Widen],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let wide = setting.wide_type();
    [
        tr!(
            "A count needs more than 32 bits.",
            "数值超出了 32 位整数（int）的范围。"
        ),
        tr!(
            "Use {wide} to keep, return and print it.",
            "保存、返回和输出它时，都改用 {wide}。"
        ),
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let detail = text!("Its own have only 16 bits.", "程序用的整数只有 16 位。");
    let short = Flaw::wrapping(16, false).map(|form| form.rare().saying(detail.clone()));
    let forms = Flaw::wrapping(32, false).into_iter().chain(short);
    forms.filter(|_| judge.modulus.is_none()).collect()
}

/// Overflow that no model predicts, as when the program then tests the sign of a count.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let may_be_large = |case: &Case| case.open_paths >> 31 > 0 || case.judge.modulus.is_some();
    vec![evidence.overflows(|bits, case| bits <= 32 && may_be_large(case))]
}

/// A sum is only where the overflow surfaces. The fault is in the type.
fn locate(evidence: &Evidence) -> Option<u32> {
    let declared = || Some(evidence.source()?.narrow_counts().first()?.line());
    let printed = evidence.warned(WarningKind::Format);
    declared().or(evidence.overflow_line()).or(printed)
}
