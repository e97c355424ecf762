use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "int64-overflow",
    chinese_name: "long long 溢出",
    words,
    forms,
    propose: |evidence| {
        vec![evidence.overflows(|bits, case| {
            bits >= 64 && case.open_paths >> 63 > 0 && case.judge.modulus.is_none()
        })]
    },
    locate: |evidence| evidence.overflow_line(),
    mended_by: &[Family::Widen],
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The counts overflow 64-bit integers.",
            "路径条数超出了 64 位整数（long long）的范围。"
        ),
        tr!(
            "At this size, and with no modulus, the answer needs big integers.",
            "这个规模下又不取模，答案要用高精度。"
        ),
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let form = |is_signed| {
        Flaw::Wrapping {
            bits: 64,
            is_signed,
            is_reduced: false,
        }
        .into()
    };
    [true, false]
        .into_iter()
        .filter(|_| judge.modulus.is_none())
        .map(form)
        .collect()
}
