//! The text a line at a time, with some of what follows in view.

use std::io::Read;

use super::decode::Text;
use crate::read::{MAX_TOKEN_BYTES, ReadError};

/// A longer line is read in parts of this length, which always hold a whole token.
pub(crate) const PART_BYTES: usize = 2 * MAX_TOKEN_BYTES;

const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

pub(crate) struct Lines<R> {
    source: Text<R>,
    buffer: String,
    at: usize,
    is_all_read: bool,
    /// The number of the line that [`Lines::rest`] starts in, from 1.
    pub(crate) number: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        let source = Text::new(input);
        Lines { source, buffer: String::new(), at: 0, is_all_read: false, number: 1 }
    }

    /// Reads on until more than a part is in view, or all that is left.
    pub(crate) fn fill(&mut self) -> Result<(), ReadError> {
        if !self.is_all_read && self.rest().len() <= PART_BYTES {
            self.buffer.drain(..std::mem::take(&mut self.at));
            while !self.is_all_read && self.buffer.len() <= 2 * PART_BYTES {
                let old_len = self.buffer.len();
                self.is_all_read = self.source.read_into(&mut self.buffer)?;
                let new = &self.buffer[old_len..];
                if !new.is_ascii() && new.contains(UNICODE_LINE_ENDS) {
                    let new = self.buffer.split_off(old_len);
                    self.buffer.push_str(&new.replace(UNICODE_LINE_ENDS, "\n"));
                }
            }
        }
        Ok(())
    }

    /// The text in view.
    pub(crate) fn rest(&self) -> &str {
        &self.buffer[self.at..]
    }

    /// Passes `bytes` of the text, which hold `lines` line ends.
    pub(crate) fn advance(&mut self, bytes: usize, lines: u64) {
        self.at += bytes;
        self.number += lines;
    }

    /// The name of the code page that the text was taken to be in, if it is not Unicode.
    pub(crate) fn code_page(&self) -> Option<String> {
        self.source.code_page.map(|page| page.name().replace("windows", "Windows"))
    }
}

pub(crate) fn count_line_ends(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// Where the line that holds byte `at` ends.
pub(crate) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len)
}
