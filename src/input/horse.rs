//! `n m x y`. A problem may span lines, but it ends where a line ends.

use super::numbers::plain_numbers;
use super::{InputError, Lines, fields, read_numbers};
use crate::input_error::quoted;
use crate::{Board, Point};

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let mut numbers = part(lines)?;
    while numbers.len() < 4 && lines.advance()? && !lines.follows_label {
        numbers.extend(part(lines)?);
    }
    let [n, m, x, y] = numbers[..] else {
        return Err(InputError::NumberCount {
            found: numbers.len(),
        });
    };
    lines.outputs_due += 1;
    let board = Board::new(n, m).and_then(|mut b| b.add_horse(Point::new(x, y)).map(|()| b));
    Ok(board.expect("numbers as read are in range"))
}

/// A sheet's row with room for a problem is a whole one: the next row cannot fill its gaps.
fn part(lines: &Lines) -> Result<Vec<u64>, InputError> {
    if let Some(numbers) = plain_numbers(&lines.bytes) {
        return Ok(numbers);
    }
    let text = lines.text()?;
    match read_numbers(&text)? {
        numbers if numbers.len() < 4 && fields::is_sheet_row(&text, 4) => {
            Err(InputError::EmptyField(quoted(&text)))
        }
        numbers => Ok(numbers),
    }
}
