//! `n m x y`. A problem may span lines, but it ends where a line ends.

use super::{InputError, Lines, read_numbers};
use crate::{Board, Point};

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let mut numbers = read_numbers(&lines.text()?)?;
    while numbers.len() < 4 && lines.advance()? {
        numbers.extend(read_numbers(&lines.text()?)?);
    }
    let [n, m, x, y] = numbers[..] else {
        return Err(InputError::NumberCount {
            found: numbers.len(),
        });
    };
    let board = Board::new(n, m).and_then(|mut b| b.add_horse(Point::new(x, y)).map(|()| b));
    Ok(board.expect("numbers as read are in range"))
}
