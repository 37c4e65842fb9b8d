//! How much text is read at once: a line, a part of a long one, or the lines of one move.

use super::{Line, board, count_moves, group, phrase};
use crate::read::{
    Options,
    text::{
        lines::{PART_BYTES, line_end},
        token::{Kind, Token, tokens},
        words::Word,
    },
};

/// The most text that one move or position is spread over.
pub(super) const ITEM_BYTES: usize = 4096;
const ITEM_TOKENS: usize = 300;
const DRAFT_ENDS: [&str; 4] = ["</think>", "</thinking>", "</reasoning>", "</scratchpad>"];

/// Why a segment ends where it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Line,
    /// A move ends, and more of its last line follows.
    Item,
    /// The line is too long, and the cut may go through a move.
    Cut,
    Draft,
}

/// The length of the segment that `text` starts with. Its tokens are put in `out`.
pub(super) fn next(text: &str, options: &Options, out: &mut Vec<Token>) -> (usize, End) {
    let view = &text[..text.floor_char_boundary(PART_BYTES)];
    let mut segment = match line_end(view, 0) {
        len if len == view.len() && len < text.len() => (len, End::Cut),
        len => (len, End::Line),
    };
    if let Some(len) = draft_end(&view[..segment.0]) {
        segment = (len, End::Draft);
    }
    let read = |len: usize, out: &mut Vec<Token>| {
        out.clear();
        out.extend(tokens(&text[..len], options.given_names()));
    };
    read(segment.0, out);
    if segment.1 == End::Line && segment.0 < view.len() {
        let line = Line { text: view, tokens: out, pegs: options.pegs };
        let joined = (open_item(line, options).map(|len| (len, End::Item)))
            .or_else(|| run_of_lines(line, segment.0, options).map(|len| (len, End::Line)));
        if let Some(joined) = joined {
            segment = joined;
            read(segment.0, out);
        }
    }
    segment
}

fn draft_end(line: &str) -> Option<usize> {
    memchr::memchr_iter(b'<', line.as_bytes()).find_map(|at| {
        DRAFT_ENDS.iter().find(|&tag| line[at..].starts_with(tag)).map(|tag| at + tag.len())
    })
}

/// Where a bracket that the line leaves open is closed, if it holds one move or position.
fn open_item(line: Line, options: &Options) -> Option<usize> {
    let mut open = Vec::new();
    for token in line.tokens {
        match token.kind {
            Kind::Open(_) => open.push(token.start),
            Kind::Close => _ = open.pop(),
            _ => {}
        }
    }
    open[open.len().saturating_sub(2)..].iter().find_map(|&start| {
        let text = &line.text[start..line.text.floor_char_boundary(start + ITEM_BYTES)];
        let (mut item, mut depth) = (Vec::new(), 0);
        for token in tokens(text, options.given_names()).take(ITEM_TOKENS) {
            item.push(token);
            match token.kind {
                Kind::Open(_) if depth == 4 => return None,
                Kind::Open(_) => depth += 1,
                Kind::Close if depth == 1 => {
                    return is_one_item(Line { text, tokens: &item, ..line })
                        .then_some(start + token.end);
                }
                Kind::Close => depth -= 1,
                _ => {}
            }
        }
        None
    })
}

fn is_one_item(line: Line) -> bool {
    let (phrases, groups) = (phrase::read(line).finds, group::read(line));
    match (&phrases[..], &groups[..]) {
        ([only], _) if count_moves(&groups) <= 1 && line.kind(0) == Some(Kind::Open('{')) => {
            only.written.is_some()
        }
        ([], [only]) => only.written.is_some() && only.span.start <= 3,
        _ => false,
    }
}

/// The end of a record with a field on each line, or of a position with a peg on each line.
fn run_of_lines(first: Line, mut end: usize, options: &Options) -> Option<usize> {
    let is_stack = |line: Line| board::labelled(line, 0).is_some_and(|stacks| stacks.len() == 1);
    let mut keys = vec![field(first)];
    let is_record = keys[0].is_some();
    if !is_record && !is_stack(first) {
        return None;
    }
    let view = &first.text[..first.text.floor_char_boundary(ITEM_BYTES)];
    while end < view.len() && (is_record || keys.len() < usize::from(first.pegs)) {
        let text = &view[end + 1..line_end(view, end + 1)];
        let next: Vec<Token> = tokens(text, options.given_names()).collect();
        let line = Line { text, tokens: &next, ..first };
        let key = field(line);
        let goes_on = match is_record {
            true => key.is_some() && !keys.contains(&key) && line.kind(0) != Some(Kind::Dash),
            false => is_stack(line),
        };
        if !goes_on {
            break;
        }
        keys.push(key);
        end += 1 + text.len();
    }
    let is_whole = if is_record { keys.len() > 1 } else { keys.len() == usize::from(first.pegs) };
    (is_whole && end == line_end(first.text, end)).then_some(end)
}

/// The key of a line that is one field of a move, such as `- from: A`.
fn field(line: Line) -> Option<Word> {
    let at = line.skip(0, |kind| kind == Kind::Dash);
    let Kind::Word(key) = line.kind(at)? else { return None };
    let colon = line.skip(at + 1, |kind| matches!(kind, Kind::Word(Word::Peg | Word::Step)));
    let end = line.skip(colon + 2, |kind| matches!(kind, Kind::Separator(_)));
    let is_key =
        matches!(key, Word::From | Word::To | Word::Disk | Word::Step | Word::Move | Word::Role(_));
    let is_field = line.kind(colon) == Some(Kind::Colon) && line.name(colon + 1).is_some();
    (is_key && is_field && end == line.len()).then_some(key)
}
