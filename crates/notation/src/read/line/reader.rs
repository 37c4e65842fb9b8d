//! Takes the text a segment at a time, within the limits, and makes each segment's events.

use super::{
    Find, Line, context, count_moves, prompt,
    recogniser::{Findings, Recogniser},
    segment::{self, End, ITEM_BYTES},
    teller::Teller,
};
use crate::read::{
    MAX_NESTING, MAX_TOKEN_BYTES, Options, ReadError,
    event::{Event, Remark, RemarkKind, Wording},
    text::token::{Kind, Token},
};

/// Columns that mark the game's export. Some of its rows are moves that were refused or undone.
const EXPORT_COLUMNS: [&str; 3] = ["puzzle", "event", "attempt"];

pub(crate) struct Reader<'a> {
    options: &'a Options,
    recogniser: Recogniser<'a>,
    tokens: Vec<Token>,
    /// The brackets that the latest lines of data have left open.
    depth: usize,
    /// Whether one of those was open at the latest move.
    is_list_open: bool,
    /// The last line, if to end there is to end in the middle of that list.
    unclosed: Option<u64>,
    is_mid_line: bool,
    is_before_moves: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(options: &'a Options) -> Reader<'a> {
        let (recogniser, tokens) = (Recogniser::new(options), Vec::new());
        Reader {
            options,
            recogniser,
            tokens,
            depth: 0,
            is_list_open: false,
            unclosed: None,
            is_mid_line: false,
            is_before_moves: true,
        }
    }

    /// Whether the next segment begins a line.
    pub(crate) fn is_at_line_start(&self) -> bool {
        !self.is_mid_line
    }

    /// Reads the segment that `text` starts with, on line `number`. Gives its length.
    pub(crate) fn read(
        &mut self,
        text: &str,
        number: u64,
        events: &mut Vec<Event>,
    ) -> Result<usize, ReadError> {
        let (mut tokens, pegs) = (std::mem::take(&mut self.tokens), self.options.pegs);
        let (len, end) = segment::next(text, self.options, &mut tokens);
        if tokens.iter().any(|token| token.end - token.start > MAX_TOKEN_BYTES) {
            return Err(ReadError::LongToken(number));
        }
        let (segment, after) = text.split_at(len);
        let is_header =
            self.recogniser.take_header(Line { text: segment, tokens: &tokens, pegs }, after);
        let has_column = |name: &&str| {
            tokens.iter().any(|token| segment[token.start..token.end].eq_ignore_ascii_case(name))
        };
        if is_header && EXPORT_COLUMNS.iter().all(has_column) {
            return Err(ReadError::Export);
        }
        context::strip_comments(segment, &mut tokens);
        let mut line = Line { text: segment, tokens: &tokens, pegs };
        let mut findings = match is_header {
            true => Findings::remark(RemarkKind::Fence),
            false if end == End::Line => prompt::read(
                &mut line,
                after,
                self.is_before_moves,
                &mut self.recogniser,
                self.options,
            ),
            false => self.recogniser.read(line),
        };
        let used = match end {
            End::Cut => cut(&mut line, &mut findings.finds),
            End::Line => text.len().min(len + 1),
            End::Item | End::Draft => len,
        };
        let has_moves = count_moves(&findings.finds) > 0;
        self.is_before_moves &= !has_moves;
        self.follow_brackets(line, has_moves, number)?;

        let mut teller = Teller::new(line, number, events);
        if has_moves {
            teller.moves(findings);
        } else {
            let broken = findings.finds.first().map(|_| RemarkKind::Broken);
            let kind = findings.remark.or(broken).unwrap_or_else(|| context::remark(line));
            if !self.is_mid_line || !matches!(kind, RemarkKind::Blank | RemarkKind::Filler) {
                teller.remark(kind, 0..line.len());
            }
        }
        if end == End::Draft {
            teller.remark(RemarkKind::EndOfDraft, 0..0);
        }
        (self.tokens, self.is_mid_line) = (tokens, end != End::Line);
        Ok(used)
    }

    /// The event that the end of the input is, if any.
    pub(crate) fn finish(&self) -> Option<Event> {
        let (kind, text, wording) = (RemarkKind::Unclosed, String::new(), Wording::default());
        self.unclosed.map(|line| Event::Remark(Remark { kind, line, text, wording, target: None }))
    }

    fn follow_brackets(
        &mut self,
        line: Line,
        has_moves: bool,
        number: u64,
    ) -> Result<(), ReadError> {
        // Prose leaves brackets open, so its own do not add up from line to line.
        if line.count_prose(0..line.len()) > 1 || self.depth > 2 && has_moves {
            self.depth = self.depth.min(usize::from(has_moves));
            self.is_list_open = false;
        }
        for kind in line.kinds(0..line.len()) {
            match kind {
                Kind::Open(_) if self.depth == MAX_NESTING => {
                    return Err(ReadError::DeepNesting(number));
                }
                Kind::Open(_) => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.is_list_open = self.depth > 0 && (has_moves || self.is_list_open);
        if let Some(last) = line.tokens.last() {
            self.unclosed = (self.is_list_open && last.kind != Kind::Close).then_some(number);
        }
        Ok(())
    }
}

/// Leaves the end of a long line's part, where a move may be cut through, for the next part.
/// Gives the length that stays.
fn cut(line: &mut Line, finds: &mut Vec<Find>) -> usize {
    let limit = line.text.floor_char_boundary(line.text.len() - ITEM_BYTES);
    let mut count = line.tokens.partition_point(|token| token.end <= limit);
    finds.retain(|find| find.span.end < count);
    let last = finds.last().map(|find| find.span.end);
    if let Some(end) = last.filter(|&end| line.tokens[end].start > limit / 2) {
        // What closes a record, or follows its pegs, still belongs to it.
        let rest = (end..count.min(end + 40))
            .take_while(|&at| !matches!(line.tokens[at].kind, Kind::Open(_)));
        let closing = rest.filter(|&at| line.tokens[at].kind == Kind::Close).last();
        count = closing.map_or(end, |at| at + 1);
    }
    let is_in_token = line.tokens.get(count).is_some_and(|token| token.start < limit);
    let len = if is_in_token { line.tokens[count].start } else { limit };
    line.tokens = &line.tokens[..count];
    len
}
