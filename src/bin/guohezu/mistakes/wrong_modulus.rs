use malachite_base::num::arithmetic::traits::Gcd;

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "wrong-modulus",
    chinese_name: "模数不对",
    words,
    forms,
    propose,
    mended_by: &[Family::Remainder, Family::Logic],
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let Some(modulus) = setting.judge.modulus else {
        return [
            tr!(
                "It takes a remainder, and this problem has no modulus.",
                "程序取了模，可这道题不需要取模。"
            ),
            tr!("Print the whole count.", "去掉取模，输出完整的路径条数。"),
        ];
    };
    [
        tr!(
            "It takes the remainder by another number than the problem's.",
            "取模用的数和题目要求的不一样。"
        ),
        tr!("The modulus is {modulus}.", "模数应为 {modulus}。"),
    ]
}

const USUAL: [u64; 4] = [100_003, 998_244_353, 1_000_000_007, 1_000_000_009];

fn form(modulus: u64) -> Hypothesis {
    let detail = text!("It uses {modulus}.", "程序用的模数是 {modulus}。");
    Hypothesis::from(Flaw::Modulus(Some(modulus)))
        .rare()
        .saying(detail)
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    USUAL
        .into_iter()
        .filter(|&modulus| Some(modulus) != judge.modulus)
        .map(form)
        .collect()
}

/// A modulus divides the difference between each true count and what was printed.
fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let printed = |trial: &Trial| trial.number()?.parse::<i128>().ok();
    let difference = |trial: &Trial| {
        Model(&[Flaw::Modulus(None)])
            .predict(&trial.run.case)?
            .checked_sub(printed(trial)?)
    };
    let differences: Vec<u128> = evidence
        .failures()
        .filter_map(|trial| difference(trial)?.try_into().ok())
        .collect();
    // Another mistake may spoil some of them, but then a pair shares no factor above the answers.
    let largest = evidence
        .failures()
        .filter_map(printed)
        .fold(2, i128::max)
        .unsigned_abs();
    let shared = differences.windows(2).map(|pair| pair[0].gcd(pair[1]));
    let divisor = shared
        .filter(|&divisor| divisor > largest)
        .fold(0, u128::gcd);
    // A power of two is a narrow type instead.
    let modulus = u64::try_from(divisor)
        .ok()
        .filter(|m| m.count_ones() > 1 && Some(*m) != evidence.judge.modulus);
    Vec::from_iter(modulus.map(|modulus| form(modulus).fitted()))
}
