//! JSON rows of 0 (free) and 1 (blocked), with the separators that the other formats take.

use super::error::quoted;
use super::grid::{Grid, check_size};
use super::numbers::{is_bracket, is_separator, opens};
use super::{InputError, Lines};
use crate::Board;

/// Whether a line with a word at its start is more than a title.
pub fn holds_data(text: &str) -> bool {
    after_name(text).is_some() || text.contains("[[")
}

/// The data in a line such as `obstacleGrid = [[0,1],`.
fn after_name(text: &str) -> Option<&str> {
    let (name, data) = text.rsplit_once(['=', ':'])?;
    let is_named = name
        .trim_start_matches(is_separator)
        .starts_with(char::is_alphabetic);
    (is_named && data.contains(opens) && !name.contains("[[")).then_some(data)
}

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let mut grid = Grid::default();
    let mut depth = 0;
    loop {
        let text = lines.text()?;
        let data = after_name(&text).filter(|_| depth == 0).unwrap_or(&text);
        for piece in data.split_inclusive(is_separator) {
            match piece.trim_end_matches(is_separator) {
                "" => {}
                "0" | "1" if depth != 2 => return Err(InputError::Brackets),
                cell @ ("0" | "1") => grid.cells.push(cell == "1"),
                word => return Err(InputError::UnknownCell(quoted(word))),
            }
            if piece.ends_with(is_bracket) {
                depth = match (depth, piece.ends_with(opens)) {
                    (0, true) if grid.rows == 0 => 1,
                    (1, true) => 2,
                    (2, false) => grid.end_row().map(|()| 1)?,
                    (1, false) => 0,
                    _ => return Err(InputError::Brackets),
                };
            }
        }
        check_size(grid.rows, grid.cells.len())?;
        if !lines.advance()? {
            return if depth == 0 {
                grid.into_board()
            } else {
                Err(InputError::Brackets)
            };
        }
    }
}
