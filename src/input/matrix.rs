//! Rows of 0 (free) and 1 (blocked): in brackets as JSON has them, or a row to a line.

use super::grid::Grid;
use super::words::{is_bracket, opens, words};
use super::{InputError, Lines, fields};
use crate::input_error::quoted;
use crate::{Board, Point, limits};

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let first = lines.text()?.into_owned();
    if first.contains(is_bracket) {
        return bracketed(lines);
    }
    let is_size = |word: &str| !word.starts_with('0') && word.parse::<u64>().is_ok();
    let may_be_header = words(&first).count() <= 2 && words(&first).all(is_size);
    let has_more = lines.advance()?;
    // `1 1` and `10` are rows too, if the next line is as long.
    let is_row = match cells(&first) {
        Ok(row) => {
            !may_be_header
                || !has_more
                || cells(&lines.text()?).is_ok_and(|next| next.len() == row.len())
        }
        Err(_) => !may_be_header,
    };
    let mut grid = if is_row {
        Grid::default()
    } else {
        Grid::from_header(&first)?
    };
    if is_row {
        grid.check_margins(&first)?;
        add_row(&mut grid, &first)?;
    }
    let board = grid.fill(lines, has_more, |grid, lines| {
        let text = lines.text()?;
        if text.contains(is_bracket) {
            return Err(InputError::Brackets);
        }
        grid.check_margins(&text)?;
        add_row(grid, &text)
    })?;
    if may_be_header && board.end() == Point::new(1, 0) && is_row {
        return Err(InputError::SizeOrRow(quoted(&first)));
    }
    Ok(board)
}

fn bracketed(lines: &mut Lines) -> Result<Board, InputError> {
    let (mut grid, mut depth, mut row) = (Grid::default(), 0, String::new());
    let mut is_wrapped = false;
    loop {
        for piece in without_call(&lines.text()?).split_inclusive(is_bracket) {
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

/// A line of `array([[0, 1]], dtype=int8)`, as numpy prints it, without the call.
fn without_call(line: &str) -> &str {
    let call = line
        .split_once('(')
        .filter(|(name, rest)| name.ends_with(char::is_alphabetic) && rest.starts_with('['));
    let line = call.map_or(line, |(_, rest)| rest);
    match line.rsplit_once("]]") {
        Some((list, rest)) if rest.trim_end().ends_with(')') && !rest.contains('[') => {
            &line[..list.len() + 2]
        }
        _ => line,
    }
}

/// Parted cells, or one run of them as in `010`.
fn cells(row: &str) -> Result<Vec<bool>, InputError> {
    match words(row).collect::<Vec<_>>()[..] {
        [run] if run.bytes().all(|digit| b"01".contains(&digit)) => {
            Ok(run.bytes().map(|digit| digit == b'1').collect())
        }
        ref words => words.iter().map(|word| cell(word)).collect(),
    }
}

fn add_row(grid: &mut Grid, row: &str) -> Result<(), InputError> {
    cells(row)?
        .into_iter()
        .for_each(|is_blocked| grid.cells.push(is_blocked));
    fields::check_row(row.trim())?;
    grid.end_row()
}

fn cell(word: &str) -> Result<bool, InputError> {
    match word.parse::<f64>() {
        Ok(number @ (0.0 | 1.0)) if word.len() == 1 || word.contains('.') => Ok(number == 1.0),
        _ => Err(InputError::UnknownCell(quoted(word))),
    }
}
