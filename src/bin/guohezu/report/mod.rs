//! Findings to words: one program, a class, JSON and a spreadsheet.

mod advice;
pub mod class;
pub mod csv;
pub mod data;
mod error;
mod failure;
mod hint;
mod input;
pub mod json;
pub mod mistake;
pub mod program;
mod verdict;

/// The name that JSON has for a mistake or a verdict.
fn id(of: impl serde::Serialize) -> String {
    let name = serde_json::to_value(of).unwrap_or_default();
    name.as_str().unwrap_or_default().into()
}
