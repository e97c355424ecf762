//! An input on one line.

use crate::judge::Case;
use crate::terminal::text::excerpt;

/// A slash stands for each line break.
pub fn one_line(case: &Case, width: usize) -> String {
    let lines = case.text.lines().take(width).map(str::trim);
    excerpt(&lines.collect::<Vec<_>>().join(" / "), width)
}
