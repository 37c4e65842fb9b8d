//! Bytes as text: UTF-8, UTF-16 or an older code page, with every line end made `\n`.

use std::io::{self, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::read::ReadError;

const CHUNK_BYTES: usize = 64 << 10;
/// Enough of the start to tell the encoding by.
const SAMPLE_BYTES: usize = 512;

pub(crate) struct Text<R> {
    input: R,
    buffer: Vec<u8>,
    /// The bytes at the start of `buffer` that are read but not decoded.
    waiting: usize,
    is_sniffed: bool,
    /// Without one, the text is UTF-8 or Windows-1252, or a mix.
    decoder: Option<Decoder>,
    after_return: bool,
    /// A whole line is passed on at once, since its writer may be waiting for an answer.
    is_eager: bool,
    /// What it was taken for, once it is found not to be Unicode.
    pub(crate) code_page: Option<&'static Encoding>,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(input: R) -> Text<R> {
        let buffer = vec![0; CHUNK_BYTES];
        let (is_sniffed, after_return) = (false, false);
        Text {
            input,
            buffer,
            waiting: 0,
            is_sniffed,
            decoder: None,
            after_return,
            is_eager: false,
            code_page: None,
        }
    }

    /// Adds some more of the text to `text`, and says whether that was the last of it.
    pub(crate) fn read_into(&mut self, text: &mut String) -> Result<bool, ReadError> {
        let mut is_last = self.fill(SAMPLE_BYTES, self.is_eager)?;
        if !std::mem::replace(&mut self.is_sniffed, true) {
            self.decoder = sniff(&self.buffer[..self.waiting.min(SAMPLE_BYTES)])?;
        }
        let (old_len, unicode) = (
            text.len(),
            self.decoder.is_none().then(|| str::from_utf8(&self.buffer[..self.waiting])),
        );
        let used = match unicode {
            Some(Ok(valid)) => {
                text.push_str(valid);
                valid.len()
            }
            _ => {
                if unicode.is_some_and(|it| it.is_err_and(|it| it.error_len().is_some()))
                    && self.code_page.is_none()
                {
                    is_last = is_last || self.fill(CHUNK_BYTES, false)?;
                    self.code_page = other_script(&self.buffer[..self.waiting], is_last);
                    self.decoder = self.code_page.map(Encoding::new_decoder_without_bom_handling);
                }
                self.decode(text, is_last)
            }
        };
        self.buffer.copy_within(used..self.waiting, 0);
        self.waiting -= used;
        self.unify_line_ends(text, old_len);
        Ok(is_last)
    }

    /// Adds bytes that are not all UTF-8 to `text`, and gives the count used.
    fn decode(&mut self, text: &mut String, is_last: bool) -> usize {
        let bytes = &self.buffer[..self.waiting];
        let Some(decoder) = &mut self.decoder else {
            return push_utf8(text, bytes, is_last, &mut self.code_page);
        };
        text.reserve(3 * bytes.len() + 16);
        decoder.decode_to_string(bytes, text, is_last).1
    }

    /// Reads until `wanted` bytes wait, or a line if that will do, and says whether the input ended first.
    fn fill(&mut self, wanted: usize, takes_line: bool) -> Result<bool, ReadError> {
        let has_line =
            |bytes: &[u8]| bytes.contains(&b'\n') && (self.is_sniffed || bytes.len() > 4);
        while self.waiting < wanted && !(takes_line && has_line(&self.buffer[..self.waiting])) {
            match self.input.read(&mut self.buffer[self.waiting..]) {
                Ok(0) => return Ok(true),
                Ok(count) => self.waiting += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(false)
    }

    fn unify_line_ends(&mut self, text: &mut String, from: usize) {
        let new = &text[from..];
        let has_return = memchr::memchr(b'\r', new.as_bytes()).is_some();
        if new.is_empty() || !has_return && !self.after_return {
            return;
        }
        let new = text.split_off(from);
        for (index, part) in new.split('\r').enumerate() {
            if index > 0 {
                text.push('\n');
                self.after_return = true;
            }
            text.push_str(part.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(part));
            self.after_return &= part.is_empty();
        }
    }
}

/// The text of `input` in UTF-8, with `\n` for every line end, as the readers see it. It may be
/// UTF-8, UTF-16 or a Windows code page.
pub fn decode(input: impl Read) -> impl Read {
    Decoded {
        source: Text { is_eager: true, ..Text::new(input) },
        text: String::new(),
        at: 0,
        is_done: false,
    }
}

struct Decoded<R> {
    source: Text<R>,
    text: String,
    at: usize,
    is_done: bool,
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.at == self.text.len() && !self.is_done {
            self.text.clear();
            self.at = 0;
            self.is_done = self.source.read_into(&mut self.text).map_err(|error| match error {
                ReadError::Io(error) => error,
                error => io::Error::new(ErrorKind::InvalidData, error),
            })?;
        }
        let len = (&self.text.as_bytes()[self.at..]).read(out)?;
        self.at += len;
        Ok(len)
    }
}

/// A decoder where the text is UTF-16, and a refusal where it is not text.
fn sniff(start: &[u8]) -> Result<Option<Decoder>, ReadError> {
    const NOT_TEXT: [&[u8]; 6] =
        [b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\x1f\x8b", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];
    // A program may write out the whole of a buffer that its lines do not fill.
    let is_text = |byte: &&u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    let (text, rest) = start.split_at(start.iter().take_while(is_text).count());
    let start = if text.contains(&b'\n') && rest.starts_with(&[0; 3]) { text } else { start };
    let is_mostly_zero = |first: usize| {
        start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 8 > start.len()
    };
    let encoding = match (start, is_mostly_zero(0), is_mostly_zero(1)) {
        _ if NOT_TEXT.iter().any(|mark| start.starts_with(mark)) => return Err(ReadError::NotText),
        ([0xff, 0xfe, ..], ..) | (_, false, true) => UTF_16LE,
        ([0xfe, 0xff, ..], ..) | (_, true, false) => UTF_16BE,
        _ if start.windows(3).any(|bytes| bytes == [0; 3]) => return Err(ReadError::NotText),
        _ => return Ok(None),
    };
    Ok(Some(encoding.new_decoder_with_bom_removal()))
}

/// The code page of a text in Chinese, Japanese, Korean, Cyrillic or the like. As Windows-1252,
/// bits of its words would pass for pegs' letters. Latin scripts lose only their accents that way.
fn other_script(bytes: &[u8], is_last: bool) -> Option<&'static Encoding> {
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let in_runs = bytes.array_windows().filter(|[one, next]| !one.is_ascii() && !next.is_ascii());
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    // Accents stand alone among plain letters, and UTF-8 with a stray byte is still UTF-8.
    if in_runs.count() * 3 < high || invalid * 3 < high {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_last);
    Some(detector.guess(None, Utf8Detection::Deny)).filter(|&guess| guess != WINDOWS_1252)
}

/// Takes bytes that are not UTF-8 for Windows-1252. Gives the count used: a character that the
/// next chunk may complete is left.
fn push_utf8(
    text: &mut String,
    bytes: &[u8],
    is_last: bool,
    code_page: &mut Option<&'static Encoding>,
) -> usize {
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if is_last || used + chunk.invalid().len() < bytes.len() {
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            *code_page = code_page.or((!chunk.invalid().is_empty()).then_some(WINDOWS_1252));
            used += chunk.invalid().len();
        }
    }
    used
}
