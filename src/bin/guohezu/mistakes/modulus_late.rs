use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "modulus-late",
    chinese_name: "取模太晚",
    concerns: |judge| judge.modulus.is_some(),
    words,
    forms,
    propose: |evidence| vec![evidence.overflows(|bits, _| bits >= 64)],
    locate: |evidence| evidence.overflow_line(),
    mended_by: &[Family::Remainder],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let modulus = setting.judge.modulus.unwrap_or_default();
    [
        tr!(
            "It takes the remainder only at the end, or not at all, so the numbers grow too large.",
            "只在最后取模，或者没有取模，数变得太大了。"
        ),
        tr!(
            "Take the remainder by {modulus} after every addition and every multiplication.",
            "每做一次加法或乘法，就对 {modulus} 取一次模。"
        ),
    ]
}

fn forms(_: Judge) -> Vec<Hypothesis> {
    let wrapping = iproduct!([32, 64], [false, true]).flat_map(|it| Flaw::wrapping(it.0, it.1));
    wrapping.chain([Flaw::Modulus(None).into()]).collect()
}
