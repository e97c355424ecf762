//! Two indexes share one pair of brackets.
//!
//!     f[i, j]    →    f[i][j]

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    may_stop_compiling: true,
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "Each index needs its own pair of square brackets.",
        "两个下标要各用一对方括号，不能用逗号隔开。"
    );
    let pairs = pattern!(r"\w\[(?:[^\[\](),]|\[[^\[\]]*\])+(, *)[^,\n]*?\]")
        .captures_iter(&parts.source.code);
    vec![
        Fix::new(
            why,
            pairs.filter_map(|pair| Some(Splice::new(pair.get(1)?.range(), "]["))),
        )
        .obvious(),
    ]
}
