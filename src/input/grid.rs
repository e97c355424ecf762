//! Rows of cells gathered into a board, for the formats that draw one.

use super::fields::DELIMITERS;
use super::words::is_separator;
use super::{InputError, Lines, read_numbers};
use crate::bitmap::Bitmap;
use crate::input_error::quoted;
use crate::{Board, limits};

#[derive(Default)]
pub struct Grid {
    /// The finished rows, and the one being read.
    pub cells: Bitmap,
    pub rows: u64,
    /// Set by a header, or else by the first row.
    width: Option<u64>,
    /// Set by a header.
    height: Option<u64>,
    /// How many empty fields begin each row.
    indent: Option<usize>,
    /// The first row that has empty fields at an end.
    padded_row: Option<String>,
}

fn check_size(rows: u64, cells: u64) -> Result<(), InputError> {
    let fits = rows <= limits::MAP_ROWS && cells <= limits::MAP_CELLS;
    fits.then_some(()).ok_or(InputError::TooManyCells)
}

impl Grid {
    /// For a line `H W` or `N`.
    pub fn from_header(text: &str) -> Result<Self, InputError> {
        let (height, width) = match read_numbers(text)?[..] {
            [side] => (side, side),
            [height, width] => (height, width),
            ref numbers => {
                return Err(InputError::NumberCount {
                    found: numbers.len(),
                });
            }
        };
        if height == 0 || width == 0 {
            return Err(InputError::Zero);
        }
        check_size(height, height.saturating_mul(width))?;
        Ok(Self {
            width: Some(width),
            height: Some(height),
            ..Self::default()
        })
    }

    /// Calls `read_rows` on this line, if there is one, and on each that follows, and then makes the board.
    pub fn fill(
        mut self,
        lines: &mut Lines,
        mut has_line: bool,
        read_rows: impl Fn(&mut Self, &Lines) -> Result<(), InputError>,
    ) -> Result<Board, InputError> {
        // The first row may have been read already.
        let mut count = usize::from(has_line && self.rows > 0);
        let mut gaps = Vec::from_iter((count > 0 && lines.follows_gap).then_some(lines.number));
        while has_line {
            read_rows(&mut self, lines)?;
            has_line = lines.advance()?;
            count += usize::from(has_line);
            gaps.extend((has_line && lines.follows_gap).then_some(lines.number));
        }
        // A gap after every row is only double spacing.
        let is_doubtful = gaps.len() < count && self.height.is_none();
        lines.inner_gap = gaps.first().copied().filter(|_| is_doubtful);
        self.into_board()
    }

    /// Takes note of the empty fields around a sheet's row. They are a margin if every row has
    /// as many before it and free cells are written out; otherwise they may be cells.
    pub fn check_margins(&mut self, text: &str) -> Result<(), InputError> {
        let before = &text[..text.len() - text.trim_start_matches(is_separator).len()];
        let indent = before.matches(DELIMITERS).count();
        if indent > 0 || text.ends_with(DELIMITERS) {
            self.padded_row.get_or_insert_with(|| quoted(text));
        }
        match *self.indent.get_or_insert(indent) == indent || text.contains('"') {
            true => Ok(()),
            false => Err(InputError::EmptyField(quoted(text))),
        }
    }

    pub fn end_row(&mut self) -> Result<(), InputError> {
        let expected = *self.width.get_or_insert(self.cells.len());
        let found = self.cells.len() - self.rows * expected;
        if found != expected {
            return Err(InputError::RowLength { found, expected });
        }
        self.rows += 1;
        if let Some(declared) = self.height.filter(|&height| self.rows > height) {
            let is_more = true;
            return Err(InputError::RowCount { declared, is_more });
        }
        check_size(self.rows, self.cells.len())
    }

    pub fn into_board(self) -> Result<Board, InputError> {
        if let Some(declared) = self.height.filter(|&height| self.rows < height) {
            let is_more = false;
            return Err(InputError::RowCount { declared, is_more });
        }
        let is_all_walls = self.cells.count_ones() == self.cells.len();
        if let Some(row) = self.padded_row.filter(|_| is_all_walls) {
            return Err(InputError::EmptyField(row));
        }
        match self.width {
            Some(width) if self.cells.len() > 0 => Ok(Board::from_map(self.cells, width)),
            _ => Err(InputError::Empty { title: None }),
        }
    }
}
