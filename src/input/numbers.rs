//! One line of text to its numbers.

use super::words::{fold, is_bracket, is_separator, words};
use super::{InputError, fields};
use crate::input_error::quoted;
use crate::limits;

/// The whole numbers from 0 to 10^18 in `text`, read as every format reads them: in ASCII or
/// full-width digits, between spaces, commas, semicolons, quotes or brackets.
///
/// ```
/// assert_eq!(guohezu::read_numbers("（６，６） 3;3"), Ok(vec![6, 6, 3, 3]));
/// assert!(guohezu::read_numbers("2,000 3,000").is_err());
/// ```
///
/// # Errors
/// The first word that is no such number, an empty field, or commas that may group thousands
/// or begin a fraction.
pub fn read_numbers(text: &str) -> Result<Vec<u64>, InputError> {
    let mut plain = Vec::new();
    if append_plain(text.as_bytes(), &mut plain) {
        return Ok(plain);
    }
    let text = fold(text);
    let text = text.trim_end().trim_end_matches('。');
    let numbers = words(text).map(number).collect::<Result<_, _>>()?;
    if may_be_grouped(text) {
        return Err(InputError::Grouped(quoted(text.trim())));
    }
    if fields::may_have_decimal_commas(text) {
        return Err(InputError::DecimalCommas(quoted(text.trim())));
    }
    fields::check_none_empty(text)?;
    Ok(numbers)
}

/// The usual line, about which there can be no doubt: single spaces, and no leading zero. Its
/// numbers are appended. For any other line it returns false, and appends none.
pub fn append_plain(text: &[u8], numbers: &mut Vec<u64>) -> bool {
    let before = numbers.len();
    let (mut number, mut digits) = (0, 0);
    for &byte in text {
        // 18 digits are below the limit.
        if byte.is_ascii_digit() && digits < 18 && (number > 0 || digits == 0) {
            number = 10 * number + u64::from(byte - b'0');
            digits += 1;
        } else if byte == b' ' && digits > 0 {
            numbers.push(number);
            (number, digits) = (0, 0);
        } else {
            digits = 0;
            break;
        }
    }
    if digits > 0 {
        numbers.push(number);
    } else {
        numbers.truncate(before);
    }
    digits > 0
}

fn number(word: &str) -> Result<u64, InputError> {
    match word.parse() {
        Ok(value @ ..=limits::COORDINATE) => Ok(value),
        _ if word.bytes().all(|b| b.is_ascii_digit()) => Err(InputError::TooLarge(quoted(word))),
        _ => Err(InputError::not_a_number(word)),
    }
}

fn may_be_grouped(text: &str) -> bool {
    // "2,000" or "2 000": nobody pads a later number with zeros and not the first.
    let is_padded = |word: &str| word.len() == 3 && word.starts_with('0');
    let mut numbers = words(text);
    if numbers.next().is_some_and(|first| !is_padded(first)) && numbers.any(is_padded) {
        return true;
    }
    // "1,500 2,500": something else parts the numbers, and every comma has three digits after it.
    let runs = text.split(|c| is_separator(c) && c != ',' && !is_bracket(c));
    let runs = runs
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty());
    let is_thousands = |(first, rest): (&str, &str)| {
        first.len() <= 3 && rest.split(',').all(|group| group.len() == 3)
    };
    let mut with_commas = runs.clone().filter_map(|run| run.split_once(','));
    !text.contains(is_bracket)
        && with_commas.clone().next().is_some()
        && with_commas.all(is_thousands)
        && runs.count() > 1
}
