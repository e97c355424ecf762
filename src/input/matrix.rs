//! Rows of 0 (free) and 1 (blocked): in brackets as JSON has them, or a row to a line.

use super::grid::Grid;
use super::words::{is_bracket, opens, words};
use super::{InputError, Lines, fields};
use crate::input_error::quoted;
use crate::{Board, limits};

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let first = lines.text()?;
    if first.contains(is_bracket) {
        return bracketed(lines);
    }
    let is_size = |word: &str| !word.starts_with('0') && word.parse::<u64>().is_ok();
    let is_header = words(&first).count() <= 2
        && words(&first).all(is_size)
        && words(&first).any(|word| word != "1");
    let grid = if is_header {
        Grid::from_header(&first)?
    } else {
        Grid::default()
    };
    grid.fill(lines, |grid, lines| {
        let text = lines.text()?;
        if text.contains(is_bracket) {
            return Err(InputError::Brackets);
        }
        grid.check_margins(&text)?;
        add_row(grid, &text)
    })
}

fn bracketed(lines: &mut Lines) -> Result<Board, InputError> {
    let (mut grid, mut depth, mut row) = (Grid::default(), 0, String::new());
    let mut is_wrapped = false;
    loop {
        for piece in lines.text()?.split_inclusive(is_bracket) {
            let cells = piece.trim_end_matches(is_bracket);
            if depth == 2 {
                is_wrapped |= words(&row).next().is_some()
                    && words(cells).next().is_some()
                    && !row.trim_end().ends_with(',');
                // Its indent is no separator.
                row.extend([" ", cells.trim_start()]);
            } else if let Some(word) = words(cells).next() {
                return Err(cell(word).err().unwrap_or(InputError::Brackets));
            }
            if piece.ends_with(is_bracket) {
                depth = match (depth, piece.ends_with(opens)) {
                    (0, true) if grid.rows == 0 => 1,
                    (1, true) => 2,
                    (2, false) => add_row(&mut grid, &std::mem::take(&mut row)).map(|()| 1)?,
                    (1, false) => 0,
                    _ => return Err(InputError::Brackets),
                };
            }
        }
        if row.len() as u64 > limits::MAP_CELLS {
            return Err(InputError::TooManyCells);
        }
        if !lines.advance()? {
            // A single row over several lines, with no commas, is more likely several rows.
            let is_closed = depth == 0 && !(is_wrapped && grid.rows == 1);
            return if is_closed {
                grid.into_board()
            } else {
                Err(InputError::Brackets)
            };
        }
    }
}

fn add_row(grid: &mut Grid, row: &str) -> Result<(), InputError> {
    for word in words(row) {
        grid.cells.push(cell(word)?);
    }
    fields::check_row(row.trim())?;
    grid.end_row()
}

fn cell(word: &str) -> Result<bool, InputError> {
    match word {
        "0" | "1" => Ok(word == "1"),
        _ => Err(InputError::UnknownCell(quoted(word))),
    }
}
