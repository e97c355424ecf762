//! An optional `H W` or `N`, then rows of `.` (free) and `#` or `*` (blocked).

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::error::quoted;
use super::grid::{Grid, check_size};
use super::numbers::{is_separator, words};
use super::{InputError, Lines, read_numbers};
use crate::Board;
use crate::bitmap::Bitmap;

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let header = header(&lines.text()?)?;
    let mut grid = Grid {
        width: header.map(|(_, width)| width),
        ..Grid::default()
    };
    let mut has_row = header.is_none() || lines.advance()?;
    while has_row {
        let cells = &mut grid.cells;
        if !dispatch!(Level::new(), simd => pack(simd, &lines.bytes, cells)) {
            for symbol in lines.text()?.chars().filter(|&c| !is_separator(c)) {
                let unknown = || InputError::UnknownCell(quoted(&symbol.to_string()));
                cells.push(is_wall(symbol).ok_or_else(unknown)?);
            }
        }
        grid.end_row()?;
        if let Some((declared, _)) = header.filter(|&(height, _)| grid.rows > height) {
            return Err(InputError::RowCount {
                declared,
                is_more: true,
            });
        }
        has_row = lines.advance()?;
    }
    match header {
        Some((declared, _)) if grid.rows < declared => Err(InputError::RowCount {
            declared,
            is_more: false,
        }),
        _ => grid.into_board(),
    }
}

/// The height and the width, if the first line gives them.
fn header(text: &str) -> Result<Option<(u64, u64)>, InputError> {
    if !text.contains(|c: char| c.is_ascii_digit()) || resembles_row(text) {
        return Ok(None);
    }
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
    Ok(Some((height, width)))
}

fn is_wall(symbol: char) -> Option<bool> {
    match symbol {
        '.' | '。' => Some(false),
        '#' | '*' => Some(true),
        _ => None,
    }
}

/// Whether half the line is cells. `S..#` is a faulty row: skipped as a title, it would change
/// the count.
pub fn resembles_row(text: &str) -> bool {
    let symbols = || words(text).flat_map(str::chars);
    2 * symbols().filter_map(is_wall).count() >= symbols().count()
}

/// Appends a row of nothing but cells, 64 at a time, or returns false.
#[inline(always)]
fn pack<S: Simd>(simd: S, row: &[u8], cells: &mut Bitmap) -> bool {
    let (chunks, rest) = row.as_chunks::<64>();
    let mut padded = [b'.'; 64];
    padded[..rest.len()].copy_from_slice(rest);
    let (mut words, mut plain) = (vec![0; chunks.len() + 1], u64::MAX);
    for (word, chunk) in zip(&mut words, chunks.iter().chain([&padded])) {
        let symbols = u8x64::from_slice(simd, chunk);
        *word = (symbols.simd_eq(b'#') | symbols.simd_eq(b'*')).to_bitmask();
        plain &= *word | symbols.simd_eq(b'.').to_bitmask();
    }
    if plain == u64::MAX {
        cells.extend(&words, row.len() as u64);
    }
    plain == u64::MAX
}
