//! Text to boards, in the judges' formats.

mod cells;
mod error;
mod fields;
mod grid;
mod horse;
mod labels;
mod lines;
mod map;
mod matrix;
mod numbers;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use error::InputError;
use lines::Lines;
pub use numbers::{fold, read_numbers};

use crate::lang::say;
use crate::{Board, Error, Lang};

/// The layout of a judge's input. It is never guessed: some inputs are valid in two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `n m x y`, any number of times.
    #[default]
    Horse,
    /// An optional `H W` or `N`, then rows of `.` (free) and `#` or `*` (blocked).
    Map,
    /// `H W K`, then K blocked cells as row and column, from 1.
    Cells,
    /// `N K`, then K blocked cells as row and column, from 1.
    SquareCells,
    /// Rows of 0 (free) and 1 (blocked), as JSON or a row to a line.
    Matrix,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Horse,
        Self::Map,
        Self::Cells,
        Self::SquareCells,
        Self::Matrix,
    ];

    /// What input in this format looks like, in a phrase.
    pub fn layout(self, lang: Lang) -> String {
        match self {
            Self::Horse => say!(
                lang,
                "four whole numbers n m x y, such as 6 6 3 3",
                "四个非负整数 n m x y，例如 6 6 3 3"
            ),
            Self::Map => say!(
                lang,
                "an optional `H W` or `N`, then rows of . (free) and # or * (blocked)",
                "可省略的 `H W` 或 `N`，然后是由 .（空地）和 # 或 *（障碍）组成的各行"
            ),
            Self::Cells => say!(
                lang,
                "`H W K`, then K pairs of row and column, counted from 1",
                "首行 `H W K`，然后是 K 对行号和列号（从 1 开始）"
            ),
            Self::SquareCells => say!(
                lang,
                "`N K`, then K pairs of row and column, counted from 1",
                "首行 `N K`，然后是 K 对行号和列号（从 1 开始）"
            ),
            Self::Matrix => say!(
                lang,
                "rows of 0 and 1, one to a line or in brackets as in [[0,1],[0,0]]",
                "由 0 和 1 组成的各行，每行单独一行，或写成 [[0,1],[0,0]]"
            ),
        }
    }
}

/// The name that `--format` takes.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Horse => "horse",
            Self::Map => "map",
            Self::Cells => "cells",
            Self::SquareCells => "square-cells",
            Self::Matrix => "matrix",
        })
    }
}

/// From the name that `Display` gives.
impl FromStr for Format {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let mut formats = Self::ALL.iter().copied();
        let named = formats.find(|format| format.to_string() == name);
        named.ok_or_else(|| InputError::UnknownFormat(error::quoted(name)))
    }
}

/// The boards in UTF-8, UTF-16 or GBK input, read as they are asked for.
///
/// It yields at least one item, and nothing after an [`Error::Input`].
///
/// ```
/// use guohezu::{Format, Reader};
///
/// for board in Reader::new("3 4\n...#\n.#..\n....\n".as_bytes(), Format::Map) {
///     assert_eq!(board?.count()?.to_string(), "3");
/// }
/// # Ok::<(), guohezu::Error>(())
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    format: Format,
    is_first: bool,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// Reads `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a, format: Format) -> Self {
        let lines = Lines::new(Box::new(input), format);
        Self {
            lines,
            format,
            is_first: true,
            is_done: false,
        }
    }

    /// The leading lines that were skipped as a title, shortened and safe to print.
    pub fn titles(&self) -> &[String] {
        &self.lines.titles
    }

    /// The line on which the last board ended, from 1.
    pub fn line(&self) -> u64 {
        self.lines.number
    }

    /// The line after a blank one between the rows of a map or a matrix, if there is one. It is
    /// read as one board, but may have been meant as two.
    pub fn line_after_gap(&self) -> Option<u64> {
        self.lines.inner_gap
    }

    /// After an error, another format that the input read so far plainly fits.
    pub fn likely_format(&self) -> Option<Format> {
        let (sample, is_cut) = self.lines.sample();
        let fits = |&format: &Format| {
            let mut reader = Reader::new(&sample[..], format);
            // A cut sample may be wrong in its last line, or end too soon.
            reader.all(|board| board.is_ok())
                || is_cut && reader.lines.number > 2 && reader.lines.advance() == Ok(false)
        };
        Format::ALL
            .iter()
            .copied()
            .filter(|&format| format != self.format)
            .find(fits)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format)
            .field("line", &self.lines.number)
            .finish_non_exhaustive()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let lines = &mut self.lines;
        let board = match lines.advance() {
            Ok(false) if !self.is_first => return None,
            Ok(false) => Err(InputError::Empty {
                title: lines.titles.last().cloned(),
            }),
            Ok(true) => match self.format {
                Format::Horse => horse::read(lines),
                Format::Map => map::read(lines),
                Format::Cells => cells::read(lines, false),
                Format::SquareCells => cells::read(lines, true),
                Format::Matrix => matrix::read(lines),
            },
            Err(cause) => Err(cause),
        };
        self.is_first = false;
        self.is_done = board.is_err() || self.format != Format::Horse;
        let (line, format) = (lines.number.max(1), self.format);
        Some(board.map_err(|cause| Error::Input {
            line,
            format,
            cause,
        }))
    }
}
