//! `H W K` or `N K`, then K blocked cells, all counted from 1.

use super::{InputError, Lines, read_numbers};
use crate::{Board, Point, limits};

pub fn read(lines: &mut Lines, is_square: bool) -> Result<Board, InputError> {
    let mut pending = read_numbers(&lines.text()?)?.into_iter();
    let mut next = || loop {
        match pending.next() {
            None if lines.advance()? => pending = read_numbers(&lines.text()?)?.into_iter(),
            number => return Ok(number),
        }
    };
    let from_one = |number: u64| number.checked_sub(1).ok_or(InputError::Zero);

    let mut header = |found| next()?.ok_or(InputError::NumberCount { found });
    let n = from_one(header(0)?)?;
    let m = if is_square { n } else { from_one(header(1)?)? };
    let declared = header(if is_square { 1 } else { 2 })?;
    if declared > limits::LISTED_CELLS {
        return Err(InputError::TooManyCells);
    }
    let mut board = Board::new(n, m).expect("numbers as read are in range");
    let miscounted = |is_more| InputError::CellCount { declared, is_more };
    for _ in 0..declared {
        let (Some(row), Some(column)) = (next()?, next()?) else {
            return Err(miscounted(false));
        };
        let cell = Point::new(from_one(row)?, from_one(column)?);
        board
            .block(cell)
            .map_err(|_| InputError::CellOffBoard { row, column })?;
    }
    match next()? {
        Some(_) => Err(miscounted(true)),
        None => Ok(board),
    }
}
