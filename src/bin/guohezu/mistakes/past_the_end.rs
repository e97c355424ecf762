//! A function returns the entry at its sizes, in a table that is indexed from 0.
//!
//!     return dp[m][n];    →    return dp[m - 1][n - 1];

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    concerns: Judge::calls,
    part: Some(Part::Count),
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "Indexes start at 0, so the last row and column are one less than the sizes.",
        "下标从 0 开始，最后一行、最后一列的下标比行数、列数小 1。"
    );
    vec![Fix::new(why, common::answer_moved(parts, -1))]
}
