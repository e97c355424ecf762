//! An optional `H W` or `N`, then rows of `.` (free) and `#` or `*` (blocked).

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::grid::Grid;
use super::words::{is_bracket, is_separator, words};
use super::{InputError, Lines, fields};
use crate::Board;
use crate::bitmap::Bitmap;
use crate::input_error::quoted;

pub fn read(lines: &mut Lines) -> Result<Board, InputError> {
    let first = lines.text()?;
    let has_header = first.contains(|c: char| c.is_ascii_digit()) && !resembles_row(&first);
    let grid = if has_header {
        Grid::from_header(&first)?
    } else {
        Grid::default()
    };
    // A title with a cell in it, and just as long as a row, is more likely a faulty row.
    let symbols = |text: &str| words(text).flat_map(str::chars).count();
    let title = lines
        .last_title
        .trim_end_matches(|c: char| c.is_ascii_digit() || c == '#');
    if !has_header
        && title.contains(|c| is_wall(c).is_some())
        && symbols(&lines.last_title) == symbols(&first)
    {
        return Err(InputError::TitleOrData(quoted(&lines.last_title)));
    }
    // Among other rows, the spaces in `... ...` only group its cells. Alone, they may part rows.
    let doubtful =
        (!has_header && first.contains(' ') && fields::has_groups(&first)).then(|| quoted(&first));
    let has_line = !has_header || lines.advance()?;
    let board = grid.fill(lines, has_line, |grid, lines| {
        let cells = &mut grid.cells;
        if dispatch!(Level::new(), simd => pack(simd, &lines.bytes, cells)) {
            return grid.end_row();
        }
        let text = lines.text()?.replace('\'', "\"");
        grid.check_margins(&text)?;
        for row in rows(&text) {
            for symbol in words(row).flat_map(str::chars) {
                let unknown = || InputError::UnknownCell(quoted(&symbol.to_string()));
                grid.cells.push(is_wall(symbol).ok_or_else(unknown)?);
            }
            fields::check_row(row)?;
            grid.end_row()?;
        }
        Ok(())
    })?;
    match doubtful {
        Some(row) if board.end().x == 0 => Err(InputError::MixedSeparators(row)),
        _ => Ok(board),
    }
}

/// A line is one row, unless it is a list of strings or a list of lists.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let has_strings = words(text).any(|word| word.chars().count() > 1);
    // Brackets around each cell part nothing.
    let has_lists = text.split(is_bracket).any(|list| words(list).count() > 1);
    let ends_row = move |c| {
        is_bracket(c) && (has_strings || has_lists) || has_strings && matches!(c, '"' | '“' | '”')
    };
    text.split(ends_row)
        .filter(|row| !row.chars().all(is_separator))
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
