//! The values that flags take.

use std::str::FromStr;
use std::time::Duration;

use guohezu::{Count, Point, read_numbers};

use super::lang;
use super::text::{narrow, printable};

pub fn numbers(text: &str) -> Result<Vec<u64>, String> {
    read_numbers(text).map_err(|cause| cause.message(lang::current()))
}

pub fn number(text: &str) -> Result<u64, String> {
    match numbers(text)?[..] {
        [number] => Ok(number),
        _ => Err(tr!("expected one whole number", "应为一个非负整数")),
    }
}

pub fn count(text: &str) -> Result<Count, String> {
    Count::from_str(&narrow(text.trim())).map_err(|cause| cause.message(lang::current()))
}

/// A number as a program prints it, perhaps negative or in floating point.
pub fn printed(text: &str) -> Result<String, String> {
    let text = narrow(text.trim());
    match (text.parse::<i128>(), text.parse::<f64>()) {
        (Ok(integer), _) => Ok(integer.to_string()),
        (_, Ok(float)) if float.is_finite() => Ok(text),
        _ => Err(tr!("expected a number", "应为一个数")),
    }
}

pub fn seed(text: &str) -> Result<u64, String> {
    narrow(text.trim()).parse().map_err(|_| {
        tr!(
            "expected a whole number below 2^64",
            "应为小于 2^64 的非负整数"
        )
    })
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = narrow(text.trim()).trim_end_matches('s').parse().ok();
    let seconds = seconds.filter(|seconds| (0.01..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        tr!(
            "expected seconds, from 0.01 to 60",
            "应为 0.01 到 60 之间的秒数"
        )
    })
}

pub fn megabytes(text: &str) -> Result<u64, String> {
    let number = number(text.trim_end_matches(['M', 'm', 'i', 'B', 'b'])).ok();
    let why = tr!(
        "expected megabytes, from 8 to 16384",
        "应为 8 到 16384 之间的整数（MB）"
    );
    number.filter(|size| (8..=16_384).contains(size)).ok_or(why)
}

pub fn file_stem(text: &str) -> Result<String, String> {
    if text.is_empty() || text.contains(['/', '\\', ':']) {
        return Err(tr!(
            "expected a name with no folder, such as pj024",
            "应为不带路径的文件名，例如 pj024"
        ));
    }
    Ok(text.strip_suffix(".in").unwrap_or(text).into())
}

/// Luogu finds a test's number in the name of its file, which may hold only one.
pub fn test_name(text: &str) -> Result<String, String> {
    if text.contains(|c: char| c.is_ascii_digit()) {
        return Err(tr!(
            "expected a name with no digit, since Luogu refuses a file whose name has two numbers",
            "名字里不能有数字：文件名里有两段数字时，洛谷不接受"
        ));
    }
    file_stem(text)
}

pub fn point(text: &str) -> Result<Point, String> {
    match numbers(text)?[..] {
        [x, y] => Ok(Point::new(x, y)),
        _ => Err(tr!("expected X,Y, such as 3,2", "应为 X,Y，例如 3,2")),
    }
}

/// Digits, or arithmetic as statements, Python and LaTeX write it: `1e9+7`, `10**9+7`, `2^{61}-1`.
pub fn modulus(text: &str) -> Result<u64, String> {
    let spellings = [
        ("**", "^"),
        ("\\times", "*"),
        ("\\cdot", "*"),
        ("×", "*"),
        ("<<", "<"),
        ("{,}", ""),
        ("\\,", ""),
        ("int", ""),
        ("{", "("),
        ("}", ")"),
    ];
    let plain = spellings
        .iter()
        .fold(narrow(text), |text, (from, to)| text.replace(from, to));
    let plain = Some(plain.replace([' ', '_', '$'], "")).filter(|plain| plain.len() <= 100);
    let value = plain
        .and_then(|plain| evaluate(&plain))
        .and_then(|value| i64::try_from(value).ok());
    let value = value.filter(|&value| value > 0).map(i64::cast_unsigned);
    value.ok_or_else(|| {
        let text = printable(text);
        tr!(
            "expected a number from 1 to 2^63-1, such as 100003 or 1e9+7, not {text}",
            "应为 1 到 2^63-1 之间的整数，例如 100003 或 1e9+7，不能是 {text}"
        )
    })
}

/// Splits at the loosest operator outside brackets. `<` is a shift.
fn evaluate(text: &str) -> Option<u128> {
    let is_outside = |&(at, _): &(usize, &str)| {
        text[..at].matches('(').count() == text[..at].matches(')').count()
    };
    let last = |operators: &[char]| text.rmatch_indices(operators).find(is_outside);
    let first = |operators: &[char]| text.match_indices(operators).find(is_outside);
    let Some((at, operator)) = last(&['<'])
        .or(last(&['+', '-']))
        .or(last(&['*']))
        .or(first(&['^']))
        .or(first(&['e', 'E']))
    else {
        let inner = text
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        return inner.map_or_else(|| text.parse().ok(), evaluate);
    };
    let (left, right) = (evaluate(&text[..at])?, evaluate(&text[at + 1..])?);
    let power = |base: u128| base.checked_pow(right.try_into().ok()?);
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "^" => power(left),
        "<" => left.checked_mul(power(2)?),
        _ => left.checked_mul(power(10)?),
    }
}
