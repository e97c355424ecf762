//! The values that flags take.

use guohezu::{Point, read_numbers};
use unicode_normalization::UnicodeNormalization;

use crate::lang;
use crate::stop::printable;

pub fn numbers(text: &str) -> Result<Vec<u64>, String> {
    read_numbers(text).map_err(|cause| cause.message(lang::current()))
}

pub fn number(text: &str) -> Result<u64, String> {
    match numbers(text)?[..] {
        [number] => Ok(number),
        _ => Err(tr!("expected one whole number", "应为一个非负整数")),
    }
}

pub fn point(text: &str) -> Result<Point, String> {
    match numbers(text)?[..] {
        [x, y] => Ok(Point::new(x, y)),
        _ => Err(tr!("expected X,Y, such as 3,2", "应为 X,Y，例如 3,2")),
    }
}

/// Digits, or a power with an offset as statements write it: `1e9+7`, `10^9+7`, `2^61-1`.
pub fn modulus(text: &str) -> Result<u64, String> {
    fn evaluate(text: &str) -> Option<u64> {
        if let Some((left, right)) = text.rsplit_once('+') {
            evaluate(left)?.checked_add(right.parse().ok()?)
        } else if let Some((left, right)) = text.rsplit_once('-') {
            evaluate(left)?.checked_sub(right.parse().ok()?)
        } else if let Some((base, exponent)) = text.split_once('^') {
            base.parse::<u64>()
                .ok()?
                .checked_pow(exponent.parse().ok()?)
        } else if let Some((digits, zeros)) = text.split_once(['e', 'E']) {
            10u64
                .checked_pow(zeros.parse().ok()?)?
                .checked_mul(digits.parse().ok()?)
        } else {
            text.parse().ok()
        }
    }
    // Only full-width forms are folded: NFKC would also turn 10⁹ into 109.
    let plain: String = text
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(narrow)
        .collect();
    let value = evaluate(&plain).filter(|&m| m > 0 && i64::try_from(m).is_ok());
    value.ok_or_else(|| {
        let text = printable(text);
        tr!(
            "expected a number from 1 to 2^63-1, such as 100003 or 1e9+7, not {text}",
            "应为 1 到 2^63-1 之间的整数，例如 100003 或 1e9+7，不能是 {text}"
        )
    })
}

fn narrow(c: char) -> char {
    let folded = ('！'..='～').contains(&c).then(|| c.nfkc().next());
    folded.flatten().unwrap_or(c)
}
