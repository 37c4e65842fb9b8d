//! The text, with enough of what follows in view for any one move to be read.

use std::io::Read;

use super::decode::Text;
use crate::read::{MAX_TOKEN_BYTES, ReadError};

/// So much is always in view, which is more than a whole token.
const AHEAD_BYTES: usize = 2 * MAX_TOKEN_BYTES;
/// So much of what was passed is kept, for tokens that look back and templates that are learnt.
pub(crate) const BEHIND_BYTES: usize = 512;

const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

pub(crate) struct Lines<R> {
    source: Text<R>,
    pub(crate) text: String,
    /// The place in `text` up to which it has been read.
    pub(crate) at: usize,
    /// The number of the line that `at` is in, from 1.
    pub(crate) number: u64,
    /// Whether `text` ends where the input does.
    pub(crate) is_whole: bool,
    /// The limit that the input breaks, where it is taken to end.
    pub(crate) excess: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        let (source, text) = (Text::new(input), String::new());
        Lines { source, text, at: 0, number: 1, is_whole: false, excess: None }
    }

    /// Reads on if too little is in view, and says whether that moved the text.
    pub(crate) fn fill(&mut self) -> Result<bool, ReadError> {
        if self.is_whole || self.text.len() - self.at > AHEAD_BYTES {
            return Ok(false);
        }
        let passed = self.text.floor_char_boundary(self.at.saturating_sub(BEHIND_BYTES));
        self.text.drain(..passed);
        self.at -= passed;
        while !self.is_whole && self.text.len() <= 4 * AHEAD_BYTES {
            let old_len = self.text.len();
            self.is_whole = self.source.read_into(&mut self.text)?;
            let new = &self.text[old_len..];
            // Each of them starts with one of these two bytes.
            if memchr::memchr2(0xc2, 0xe2, new.as_bytes()).is_some()
                && new.contains(UNICODE_LINE_ENDS)
            {
                let new = self.text.split_off(old_len);
                self.text.push_str(&new.replace(UNICODE_LINE_ENDS, "\n"));
            }
        }
        Ok(true)
    }

    /// The name of the code page that the text was taken to be in, if it is not Unicode.
    pub(crate) fn code_page(&self) -> Option<String> {
        self.source.code_page.map(|page| page.name().replace("windows", "Windows"))
    }
}
