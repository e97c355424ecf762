//! Rows of cells gathered into a board, for the formats that draw one.

use super::InputError;
use crate::bitmap::Bitmap;
use crate::{Board, limits};

#[derive(Default)]
pub struct Grid {
    /// The finished rows, and the one being read.
    pub cells: Bitmap,
    pub rows: u64,
    /// Set by a header, or else by the first row.
    pub width: Option<u64>,
}

pub fn check_size(rows: u64, cells: u64) -> Result<(), InputError> {
    let fits = rows <= limits::MAP_ROWS && cells <= limits::MAP_CELLS;
    fits.then_some(()).ok_or(InputError::TooManyCells)
}

impl Grid {
    pub fn end_row(&mut self) -> Result<(), InputError> {
        let expected = *self.width.get_or_insert(self.cells.len());
        let found = self.cells.len() - self.rows * expected;
        if found != expected {
            return Err(InputError::RowLength { found, expected });
        }
        self.rows += 1;
        check_size(self.rows, self.cells.len())
    }

    pub fn into_board(self) -> Result<Board, InputError> {
        match self.width {
            Some(width) if self.cells.len() > 0 => Ok(Board::from_map(self.cells, width)),
            _ => Err(InputError::Empty { title: None }),
        }
    }
}
