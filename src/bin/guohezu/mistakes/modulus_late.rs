use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "modulus-late",
    chinese_name: "取模太晚",
    words,
    forms,
    propose: |evidence| {
        vec![evidence.overflows(|bits, case| bits >= 64 && case.judge.modulus.is_some())]
    },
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

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let mut flaws = vec![Flaw::Modulus(None)];
    for (bits, is_signed) in [(32, true), (32, false), (64, true), (64, false)] {
        flaws.extend([false, true].map(|is_reduced| Flaw::Wrapping {
            bits,
            is_signed,
            is_reduced,
        }));
    }
    flaws
        .into_iter()
        .filter(|_| judge.modulus.is_some())
        .map(Hypothesis::from)
        .collect()
}
