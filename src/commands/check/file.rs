//! A file that is one attempt, which may be a chat saved as JSON.

use std::io::{self, Read};

use hanoi_headless::Request;
use hanoi_notation::read::{ReadError, decode};

use super::{
    answer::Answer,
    batch::{Batch, MOST_LINE_BYTES},
    chat::may_hold_chat,
    fields::{Exact, Fields},
};

/// Enough of a file to hold the first two lines of a batch, or the first message of a chat.
const SAMPLE_BYTES: u64 = 1 << 20;

pub enum Content<R> {
    Chat(Answer),
    /// It may be a chat, and is too long to be held.
    LongChat(R),
    /// With its fields, if it is like one line of a batch.
    Text(R, Fields),
}

/// What `input` holds, unless it begins as a batch does.
pub fn open(mut input: impl Read, request: &Request) -> Result<Content<impl Read>, String> {
    let mut start = Vec::new();
    let mut read_up_to = |len: u64, start: &mut Vec<u8>| {
        let mut more = input.by_ref().take(len - start.len() as u64);
        more.read_to_end(start).map_err(|error| ReadError::Io(error).to_string())
    };
    read_up_to(SAMPLE_BYTES, &mut start)?;
    let lines = Batch::new(&start[..], "", request).take(2).map(|line| line.fields);
    let mut lines: Vec<_> = lines.filter(|it| it.exact("answer").is_some()).collect();
    if lines.len() == 2 {
        return Err("it holds an attempt on each line: give it with --batch".into());
    }
    // `--list` may ask for a list in any part of the text.
    if request.list.is_none() && json(&start).is_some_and(|it| may_hold_chat(&it)) {
        read_up_to(MOST_LINE_BYTES, &mut start)?;
        if start.len() as u64 == MOST_LINE_BYTES {
            return Ok(Content::LongChat(io::Cursor::new(start).chain(input)));
        }
        let value = json(&start).and_then(|it| Exact::of_json(&it));
        if let Some(answer) = value.as_ref().and_then(Answer::of_chat) {
            return Ok(Content::Chat(answer));
        }
        lines.extend(value.and_then(|it| it.fields()).filter(|it| it.exact("answer").is_some()));
    }
    Ok(Content::Text(io::Cursor::new(start).chain(input), lines.pop().unwrap_or_default()))
}

/// The text, if it starts as an object or a list does.
fn json(bytes: &[u8]) -> Option<String> {
    let text = io::read_to_string(decode(bytes)).ok()?;
    let text = text.trim_start_matches('\u{feff}').trim_start();
    text.starts_with(['{', '[']).then(|| text.into())
}
