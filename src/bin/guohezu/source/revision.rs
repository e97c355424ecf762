//! A text with edits laid over it, one upon another, any of which can be taken back.

use itertools::{Itertools, chain};

use super::Splice;
use super::{Source, Syntax};

/// Every byte that the text has ever had, in order. A set of edits has a bit for each.
#[derive(Clone)]
pub struct Revision {
    bytes: Vec<Byte>,
    line_end: &'static str,
}

#[derive(Clone, Copy)]
struct Byte {
    value: u8,
    added_by: u64,
    removed_by: u64,
}

impl Revision {
    pub fn new(text: &str) -> Self {
        Self {
            bytes: added(text, 0).collect(),
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
        }
    }

    pub fn text(&self) -> String {
        let shown = self.bytes.iter().filter(|byte| byte.removed_by == 0);
        String::from_utf8_lossy(&shown.map(|byte| byte.value).collect_vec()).into()
    }

    /// The splices are against today's text, each with its edit's number. `None` if two overlap,
    /// or a number has no bit.
    pub fn with(&self, splices: &[(usize, &Splice)]) -> Option<Self> {
        let places = Vec::from_iter(self.places().chain([self.bytes.len()]));
        let (mut bytes, mut from) = (Vec::new(), 0);
        let in_order = splices
            .iter()
            .sorted_by_key(|(_, splice)| (splice.range.start, splice.range.end));
        for (edit, Splice { range, text }) in in_order {
            1u64.checked_shl(*edit as u32)?;
            let start = *places.get(range.start)?;
            let end = match range.is_empty() {
                true => start,
                false => places.get(range.end - 1)? + 1,
            };
            // Inside the text of another edit, it is taken back with that one.
            let around = self
                .bytes
                .get(start.wrapping_sub(1)..=end)
                .unwrap_or_default();
            let hosts = around.iter().map(|byte| byte.added_by).reduce(|a, b| a & b);
            // What its first byte replaced goes too, or it would come back without that edit.
            let replaced =
                |byte: &&Byte| end > start && byte.removed_by & self.bytes[start].added_by != 0;
            let before = self.bytes.get(from..start)?.iter().rev();
            let start = start - before.take_while(replaced).count();
            bytes.extend(&self.bytes[from..start]);
            let removed = |byte: &Byte| Byte {
                removed_by: byte.removed_by | 1 << edit,
                ..*byte
            };
            bytes.extend(self.bytes[start..end].iter().map(removed));
            bytes.extend(added(
                &text.replace('\r', "").replace('\n', self.line_end),
                1 << edit | hosts.unwrap_or(0),
            ));
            from = end;
        }
        bytes.extend(&self.bytes[from..]);
        Some(Self { bytes, ..*self })
    }

    pub fn without(&self, edit: usize) -> Self {
        let is_own = |byte: &&Byte| byte.added_by & 1 << edit != 0;
        // Where a later edit deleted its line, its line end stands for the one that went too.
        let is_left = |byte: &&Byte| byte.removed_by == 0;
        let mut own = self.bytes.iter().filter(is_own);
        let is_blank = own
            .clone()
            .filter(is_left)
            .all(|byte| byte.value.is_ascii_whitespace());
        let is_deleted = is_blank && !own.all(|byte| is_left(&byte));
        let is_kept = |byte: &&Byte| !is_own(byte) || is_deleted && is_left(byte);
        let restored = |byte: &Byte| Byte {
            removed_by: byte.removed_by & !(1 << edit),
            ..*byte
        };
        Self {
            bytes: self.bytes.iter().filter(is_kept).map(restored).collect(),
            ..*self
        }
    }

    /// Today's text, whose quotes are from the first.
    pub fn source(&self, syntax: Syntax) -> Source {
        let mut source = Source::parse(&self.text(), syntax);
        let first = self.bytes.iter().filter(|byte| byte.added_by == 0);
        source.first_text =
            String::from_utf8_lossy(&first.map(|byte| byte.value).collect_vec()).into();
        source.first_places = self.counted(|_| true);
        source
    }

    /// For each line of today's text, the line of the first at which it lies.
    pub fn first_lines(&self) -> Vec<u32> {
        let text = self.text();
        let starts = text.match_indices('\n').map(|(place, _)| place + 1);
        chain([0], starts).map(self.line_finder()).collect()
    }

    pub fn first_line(&self, line: u32) -> Option<u32> {
        self.first_lines()
            .get((line as usize).checked_sub(1)?)
            .copied()
    }

    /// Tells the line of the first text at which a byte of today's lies.
    pub fn line_finder(&self) -> impl Fn(usize) -> u32 + use<> {
        let ends = self.counted(|byte| byte == b'\n');
        move |place| 1 + ends[place] as u32
    }

    /// Whether a splice of today's text begins at a byte of the first.
    pub fn is_first(&self, splice: &Splice) -> bool {
        let place = self.places().nth(splice.range.start);
        place.is_none_or(|place| self.bytes[place].added_by == 0)
    }

    /// For each place of today's text, and its end: how many such bytes of the first lie before it.
    fn counted(&self, is_wanted: fn(u8) -> bool) -> Vec<usize> {
        let (mut counts, mut count, mut replaced) = (Vec::new(), 0, None);
        for byte in &self.bytes {
            if byte.removed_by == 0 {
                // New text lies where the text that it replaces began.
                replaced = replaced.filter(|_| byte.added_by != 0);
                counts.push(replaced.unwrap_or(count));
            } else {
                replaced.get_or_insert(count);
            }
            count += usize::from(byte.added_by == 0 && is_wanted(byte.value));
        }
        counts.push(count);
        counts
    }

    /// Where each byte of today's text is kept.
    fn places(&self) -> impl Iterator<Item = usize> {
        self.bytes.iter().positions(|byte| byte.removed_by == 0)
    }
}

fn added(text: &str, added_by: u64) -> impl Iterator<Item = Byte> {
    text.bytes().map(move |value| Byte {
        value,
        added_by,
        removed_by: 0,
    })
}
