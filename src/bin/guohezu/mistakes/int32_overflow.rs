//! A count is kept, returned or printed in 32 bits.
//!
//!     int f[25][25];    →    long long f[25][25];

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "int32-overflow",
    chinese_name: "int 溢出",
    words,
    forms,
    propose,
    part: Some(Part::Count),
    fixes,
    may_stop_compiling: true,
    is_cured_by_fix: true,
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
    let short =
        Flaw::wrapping(16, false).map(|flaw| Hypothesis::from(flaw).rare().saying(detail.clone()));
    let forms = Flaw::wrapping(32, false)
        .into_iter()
        .map_into()
        .chain(short);
    forms.filter(|_| judge.modulus.is_none()).collect()
}

/// Overflow that no model predicts, as when the program then tests the sign of a count.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let may_be_large = |case: &Case| case.open_paths >> 31 > 0 || case.judge.modulus.is_some();
    let seen = evidence.overflows(|bits, case| bits <= 32 && may_be_large(case));
    // Of the languages with no syntax tree only Pascal has a checked build, whose tables are wide.
    let is_cured = |trial: &Trial| trial.fullest_run().is_right() && may_be_large(&trial.run.case);
    let is_widened = evidence.lab.source().1.is_none() && evidence.failures().all(is_cured);
    let cure = is_widened.then(|| Proof::Cure(Cure::Build(Build::Checked)).into());
    chain([seen], cure).collect()
}

fn narrow_types(source: &Source) -> &'static regex_lite::Regex {
    match source.is_c_family() {
        true => {
            pattern!(r"\b((unsigned +)?(long +int|long|short +int|short|int)|unsigned|u?int32_t)\b")
        }
        false => pattern!(r"\b(int|short|Integer)\b"),
    }
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let source = parts.source;
    if source.is_python() {
        return Vec::new();
    }
    let mut wider = Vec::new();
    for (name, splices) in storage::widened(parts, narrow_types(source)) {
        let why = text!(
            "`{name}` holds at most about 2 billion, and what is worked out with it grows larger.",
            "`{name}` 最多只能存大约 21 亿，而用它算出来的数比这大。"
        );
        wider.push(Fix::new(why, splices));
    }
    let why = text!("A long long needs %lld.", "long long 要用 %lld。");
    let formats = storage::formats(parts).into_iter().map(|format| [format]);
    let printing = Fix::together(Fix::each(&why, formats));
    wider.push(printing.clone());
    let why = text!(
        "This product is made in 32 bits, before its remainder is taken.",
        "这个乘积还没取模就超出了 32 位。"
    );
    let factors = source.root().operands(&["*"]).map(|[first, _]| first);
    let factors = factors.filter(|first| first.kind() != Kind::Binary && parts.judge.is_sparse());
    let wide = source.c_or("1LL * @", "1L * @");
    let products = Fix::each(&why, factors.map(|factor| factor.wrap(wide)));
    vec![
        printing.in_part(Part::Print),
        Fix::together(wider),
        Fix::together(products),
    ]
}
