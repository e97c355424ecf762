//! One line of text to its words.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Folds full-width forms to ASCII. Other numerals stay as they are, or 10⁹ would become 109.
pub fn fold(text: &str) -> Cow<'_, str> {
    let is_odd_numeral = |c: char| c.is_numeric() && !matches!(c, '0'..='9' | '０'..='９');
    if text.is_ascii() || text.contains(is_odd_numeral) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfkc().collect())
    }
}

pub fn is_separator(c: char) -> bool {
    let is_invisible = matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    matches!(c, ' ' | '\t' | ',' | ';' | '、' | '"' | '“' | '”') || is_invisible || is_bracket(c)
}

pub fn is_bracket(c: char) -> bool {
    opens(c) || matches!(c, ')' | ']' | '}' | '】')
}

pub fn opens(c: char) -> bool {
    matches!(c, '(' | '[' | '{' | '【')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}
