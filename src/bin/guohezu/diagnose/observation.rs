//! What one run of a program showed.

use super::Case;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    WrongNumber,
    /// The right number, with something that a judge rejects.
    WrongForm,
    Crash,
    TimeLimit,
    OutputLimit,
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub case: Case,
    pub fault: Option<Fault>,
    /// The number that the program meant, if it ended well and printed one.
    pub answer: Option<i64>,
    /// The start of its output.
    pub got: String,
    /// How it crashed.
    pub detail: String,
}

impl Observation {
    /// A run that ended well and printed `output`.
    pub fn printed(case: Case, output: &str) -> Self {
        let (expected, answer) = (case.expected(), last_number(output));
        let fault = match answer == Some(expected) {
            true if as_judged(output) == expected.to_string() => None,
            true => Some(Fault::WrongForm),
            false => Some(Fault::WrongNumber),
        };
        Self {
            case,
            fault,
            answer,
            got: start_of(output),
            detail: String::new(),
        }
    }

    /// A run that did not end well.
    pub fn stopped(case: Case, fault: Fault, output: &str, detail: String) -> Self {
        Self {
            case,
            fault: Some(fault),
            answer: None,
            got: start_of(output),
            detail,
        }
    }
}

/// An output without what a judge ignores: trailing spaces and newlines, and the CR of a CRLF.
pub fn as_judged(output: &str) -> String {
    output
        .replace("\r\n", "\n")
        .trim_end_matches([' ', '\n'])
        .into()
}

fn start_of(output: &str) -> String {
    as_judged(output).chars().take(200).collect()
}

/// Sees through a prompt, `00` and `6.0`.
fn last_number(output: &str) -> Option<i64> {
    let mut words = output.rsplit(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    let word = words.find(|word| word.contains(|c: char| c.is_ascii_digit()))?;
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.trim_matches(['0', '.']).is_empty())
}
