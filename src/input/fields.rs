//! What the separators in a line say, as when a spreadsheet wrote it.

use itertools::Itertools;

use super::InputError;
use super::words::{is_bracket, is_separator, words};
use crate::input_error::quoted;

/// The separators that end a field even if it is empty.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// What stands between each word and the next.
fn gaps(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.trim_matches(is_separator);
    inner
        .split(|c| !is_separator(c))
        .filter(|gap| !gap.is_empty())
}

/// Refuses an empty field between two full ones. Tabs may be doubled if all are, as they are
/// to line numbers up.
pub fn check_none_empty(text: &str) -> Result<(), InputError> {
    let tabs = |gap: &str| gap.matches('\t').count();
    let mut pairs = gaps(text).map(tabs).tuple_windows();
    let is_ragged = pairs.any(|(a, b)| a != b && a.max(b) > 1);
    let has_empty = is_ragged || gaps(text).any(|gap| gap.matches([',', ';']).count() > 1);
    if has_empty {
        Err(InputError::EmptyField(quoted(text)))
    } else {
        Ok(())
    }
}

/// Whether the line is a sheet's row of at least `fields` fields, of which several are full.
pub fn is_sheet_row(text: &str, fields: usize) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        gaps(text).any(|gap| gap.contains(delimiter)) && text.split(delimiter).count() >= fields
    })
}

/// Whether it may be `6,0;3,0` for 6.0 and 3.0.
pub fn may_have_decimal_commas(text: &str) -> bool {
    let fields = text
        .split([';', '\t', '"'])
        .map(|field| field.trim_matches([' ', ',']));
    let fields = fields.filter(|field| !field.is_empty());
    let mut fractions = fields.clone().filter_map(|field| field.split_once(','));
    !text.contains(is_bracket)
        && fields.count() > 1
        && fractions.clone().next().is_some()
        && fractions.all(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'))
}

/// Refuses a row whose cells are not all parted alike: one of its separators may end a row.
pub fn check_row(text: &str) -> Result<(), InputError> {
    check_none_empty(text)?;
    let kind = |gap: &str| ";,、\t".chars().find(|&delimiter| gap.contains(delimiter));
    // A number such as 0.0 is one cell, and a run of a map's cells is several.
    let is_grouped =
        has_groups(text) && !text.contains(['0', '1']) && gaps(text).any(|gap| kind(gap).is_some());
    if is_grouped || !gaps(text).map(kind).all_equal() {
        Err(InputError::MixedSeparators(quoted(text)))
    } else {
        Ok(())
    }
}

/// Whether a row of cells comes in runs, as in `... ...`.
pub fn has_groups(text: &str) -> bool {
    words(text).count() > 1 && words(text).any(|word| word.chars().count() > 1)
}
