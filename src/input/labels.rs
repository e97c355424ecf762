//! What a line is if it is not plain data: markup, a sample's label, or a title.
//!
//! No line that holds a whole input is skipped. It is read, or else refused.

use super::fields::DELIMITERS;
use super::words::{is_separator, opens, words};
use super::{Format, InputError, map};
use crate::input_error::quoted;

const INPUTS: [&str; 7] = ["input", "sample", "example", "case", "输入", "样例", "示例"];
const OUTPUTS: [&str; 5] = ["output", "answer", "expected", "输出", "答案"];
const EXPLANATIONS: [&str; 3] = ["explanation", "解释", "说明"];

pub enum Line<'a> {
    Blank,
    /// An input's label, and the data after it, if any.
    Input(Option<&'a str>),
    Output {
        has_answer: bool,
    },
    Explanation,
    Words,
    Data(&'a str),
}

/// The line without Markdown's headings, emphasis and code marks.
pub fn unmarked(text: &str) -> &str {
    let text = text.trim_matches([' ', '\u{1a}']);
    if text.starts_with("```") && !text.trim_start_matches('`').contains('`')
        || text.starts_with("~~~")
    {
        return "";
    }
    let heading = text
        .trim_start_matches('#')
        .strip_prefix(' ')
        .or(text.strip_prefix("**"));
    let is_words = |rest: &&str| {
        rest.starts_with(char::is_alphabetic)
            && (text.starts_with("**") && rest.contains("**") || !map::resembles_row(rest))
    };
    heading.filter(is_words).unwrap_or(text).trim_matches('`')
}

/// `text` is unmarked.
pub fn classify(text: &str, format: Format) -> Line<'_> {
    let is_filler =
        |c| is_separator(c) && (format != Format::Matrix || !super::words::is_bracket(c));
    // A page's "copy" button comes along with its sample.
    if text.chars().all(is_filler) || ["复制", "Copy"].contains(&text) {
        return Line::Blank;
    } else if !text
        .trim_start_matches(is_separator)
        .starts_with(char::is_alphabetic)
    {
        return Line::Data(text);
    }
    let unpunctuated = || {
        let (label, rest) = text.split_at(text.find(' ')?);
        let is_input = ["input", "输入"].contains(&&*label.to_lowercase()) && longest_run(rest) > 1;
        // A sample may have a number of its own, so only a whole input is taken after one.
        let is_sample = INPUTS
            .iter()
            .fold(label.to_lowercase(), |rest, name| rest.replace(name, ""))
            .is_empty();
        (is_input || is_sample && format == Format::Horse && longest_run(rest) == 4)
            .then_some((label, rest))
    };
    let (label, rest) = text
        .split_once(':')
        .or_else(unpunctuated)
        .unwrap_or((text, ""));
    // The first `**` closes a bold label.
    let rest = rest
        .strip_prefix("**")
        .filter(|_| format != Format::Map || rest.starts_with("** ") || rest == "**")
        .unwrap_or(rest);
    let (rest, label) = (rest.trim_matches([' ', '`']), label.to_lowercase());
    let has = |names: &[&str]| label.len() <= 40 && names.iter().any(|name| label.contains(name));
    let data = Some(rest).filter(|rest| begins_like_data(rest, format));
    if let Some(list) = named_list(text).filter(|_| matches!(format, Format::Map | Format::Matrix))
    {
        Line::Data(list)
    } else if has(&EXPLANATIONS) {
        Line::Explanation
    } else if has(&OUTPUTS) && !label.contains("输入") && !label.contains("input") {
        Line::Output {
            has_answer: rest.contains(|c: char| c.is_ascii_digit()),
        }
    } else if has(&INPUTS) && !could_be_data(&label) && (data.is_some() || !could_be_data(rest)) {
        Line::Input(data)
    } else if format == Format::Map && map::resembles_row(text)
        || format == Format::Matrix && (text.contains("[[") || text.contains("(["))
    {
        Line::Data(text)
    } else {
        Line::Words
    }
}

/// The data in a line such as `obstacleGrid = [[0,1],`.
fn named_list(text: &str) -> Option<&str> {
    let (name, data) = text.rsplit_once(['=', ':'])?;
    let is_list = data.chars().take_while(|&c| is_separator(c)).any(opens);
    let is_wordless = !data.contains(char::is_alphabetic) || data.contains("[[");
    (is_list && is_wordless && !name.contains("[[")).then_some(data)
}

/// After an input's label, even faulty data is data.
fn begins_like_data(text: &str, format: Format) -> bool {
    let has_cell = |word: &str| format == Format::Map && word.contains(['.', '#', '*']);
    words(text)
        .next()
        .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()) || has_cell(word))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The most numbers in a row, whatever is glued to the first and the last. A short name, as in
/// `n=6`, does not break the row.
pub fn longest_run(text: &str) -> usize {
    let joins = |gap: &str| {
        let name = gap.trim_matches(is_separator);
        name.is_empty() || name.len() <= 3 && name.ends_with('=')
    };
    let gaps = text
        .trim_matches(|c: char| !c.is_ascii_digit())
        .split(|c: char| c.is_ascii_digit());
    let gaps: Vec<&str> = gaps.filter(|gap| !gap.is_empty()).collect();
    let (mut run, mut longest) = (1, 1);
    for (index, gap) in gaps.iter().enumerate() {
        // As between a date and a time.
        let is_dated =
            index > 0 && ["-", "/"].contains(&gaps[index - 1]) && gaps.get(index + 1) == Some(&":");
        run = if joins(gap) && !is_dated { run + 1 } else { 1 };
        longest = longest.max(run);
    }
    longest
}

/// Whether it has two numbers in a row, a named number as in `n=6`, or a mistyped one as in `l0`.
pub fn could_be_data(text: &str) -> bool {
    let is_mistyped = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            && is_number(&word.replace(['l', 'I', 'O', 'o'], ""))
    };
    let is_named = |(name, value): (&str, &str)| {
        !name.ends_with(|c: char| c.is_ascii_digit())
            && words(value).next().is_some_and(is_number)
            && words(value).all(|word| is_number(word) || word.contains('='))
    };
    longest_run(text) > 1
        || words(text).any(|word| !is_number(word) && is_mistyped(word))
        || text.split_once(['=', ':']).is_some_and(is_named)
}

/// Refuses words that may not be skipped as a title.
pub fn check_title(text: &str, format: Format) -> Result<(), InputError> {
    // What each number may be called, in the order of the format.
    let (rows, columns) = ("h n r rows height 行数", "w m c cols columns width 列数");
    let names: &[&str] = match format {
        Format::Horse => &[
            "n a bx xb ex endx rows 终点x",
            "m b by yb ey endy cols columns 终点y",
            "x mx hx cx xm horsex 马x",
            "y my hy cy ym horsey 马y",
        ],
        Format::Map | Format::Matrix => &[rows, columns],
        // Either order gives the same count.
        Format::Open => &[],
        Format::Cells => &[rows, columns, "k n count 障碍数"],
        Format::SquareCells => &["n size", "k m count"],
    };
    let lower = text.to_lowercase().replace('_', "");
    let is_in = |word: &str, names: &str| names.split(' ').any(|name| name == word);
    let is_known = |word: &str| names.iter().any(|names| is_in(word, names));
    let is_name = |word: &str| word.len() <= 2 && !is_number(word) || is_known(word);
    let is_header = match words(&lower).count() {
        count if count != names.len() => false,
        // Two names over a sheet's columns are often no sizes at all.
        2 => words(&lower).all(is_known),
        _ => text.contains(DELIMITERS) || words(&lower).all(is_name),
    };
    let rest = text
        .split_once([':', '='])
        .map_or("", |(_, rest)| rest.trim());
    let is_numbers =
        words(rest).next().is_some() && words(rest.trim_end_matches('。')).all(is_number);
    let has_row =
        format == Format::Map && (is_numbers || !rest.is_empty() && map::resembles_row(rest));
    if is_header && !words(&lower).zip(names).all(|(word, all)| is_in(word, all)) {
        Err(InputError::HeaderOrder(quoted(text)))
    } else if could_be_data(text) || has_row {
        Err(InputError::TitleOrData(quoted(text)))
    } else {
        Ok(())
    }
}
