//! Bytes to the lines that hold data: no titles, no blank lines, any line ends.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::error::quoted;
use super::numbers::{fold, is_bracket, is_separator};
use super::{Format, InputError, map, matrix};
use crate::limits;

const BUFFER: usize = 1 << 16;

pub struct Lines<'a> {
    input: BufReader<DecodeReaderBytes<Box<dyn Read + 'a>, Vec<u8>>>,
    format: Format,
    /// The current line, without its end.
    pub bytes: Vec<u8>,
    /// The number of the current line, from 1.
    pub number: u64,
    pub titles: Vec<String>,
    lines_read: u64,
    has_data: bool,
    is_after_cr: bool,
    /// The first lines read, kept to suggest a format.
    head: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(input: Box<dyn Read + 'a>, format: Format) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER, DecodeReaderBytes::new(input)),
            format,
            bytes: Vec::new(),
            number: 0,
            titles: Vec::new(),
            lines_read: 0,
            has_data: false,
            is_after_cr: false,
            head: Vec::new(),
        }
    }

    /// Moves to the next line of data, or returns false and keeps the last one's number.
    pub fn advance(&mut self) -> Result<bool, InputError> {
        loop {
            let was_read = self.read_line();
            if was_read == Ok(false) {
                return was_read;
            }
            self.lines_read += 1;
            let previous = std::mem::replace(&mut self.number, self.lines_read);
            was_read?;
            if self.has_data && matches!(self.bytes.first(), Some(b'.' | b'#' | b'*')) {
                return Ok(true); // Spares each row of a large map from being decoded.
            }
            let text = self.text()?;
            let is_skipped =
                |c| is_separator(c) && (self.format != Format::Matrix || !is_bracket(c));
            if text.chars().all(is_skipped) {
                self.number = previous;
            } else if !self.has_data && self.is_title(&text) {
                self.titles.push(quoted(text.trim()));
                if self.titles.len() > limits::TITLE_LINES {
                    return Err(InputError::TitleTooLong);
                }
            } else {
                self.has_data = true;
                return Ok(true);
            }
        }
    }

    /// The current line with full-width forms folded.
    pub fn text(&self) -> Result<Cow<'_, str>, InputError> {
        let text = str::from_utf8(&self.bytes)
            .ok()
            .filter(|text| !text.contains('\0'));
        text.map(fold).ok_or(InputError::NotText)
    }

    /// The start of the input as far as it has arrived, and whether more may follow.
    pub fn sample(&self) -> (Vec<u8>, bool) {
        let mut sample = self.head.clone();
        if sample.len() < BUFFER {
            sample.extend(self.input.buffer());
        }
        // A read that stops short of a page has most likely reached the end.
        let is_cut = sample.len() >= 4096;
        (sample, is_cut)
    }

    fn is_title(&self, text: &str) -> bool {
        text.trim_start_matches(is_separator)
            .starts_with(char::is_alphabetic)
            && match self.format {
                Format::Map => !map::resembles_row(text),
                Format::Matrix => !matrix::holds_data(text),
                _ => true,
            }
    }

    /// A lone CR ends a line too: read as a space, it would join a map's rows into one.
    fn read_line(&mut self) -> Result<bool, InputError> {
        self.bytes.clear();
        loop {
            let buffer = self.input.fill_buf();
            let buffer = buffer.map_err(|error| InputError::Unreadable(error.to_string()))?;
            if buffer.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = &buffer[..end.map_or(buffer.len(), |end| end + 1)];
            let is_rest_of_crlf = self.is_after_cr && taken == b"\n";
            self.is_after_cr = taken.ends_with(b"\r");
            self.bytes.extend(&buffer[..end.unwrap_or(buffer.len())]);
            if self.head.len() < BUFFER {
                self.head.extend(taken);
            }
            let length = taken.len();
            self.input.consume(length);
            if self.bytes.len() > limits::LINE_MIB << 20 {
                return Err(InputError::LineTooLong);
            }
            if end.is_some() && !is_rest_of_crlf {
                return Ok(true);
            }
        }
    }
}
