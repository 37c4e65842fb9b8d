//! From tokens to clauses.
//!
//! A clause ends after its move, or with its sentence or line. It is read with a fixed number of
//! tokens in view, so the length of its line never matters.

mod board;
mod context;
mod cursor;
mod cut;
mod ending;
mod fields;
mod found;
mod glued;
mod label;
mod layout;
mod link;
mod look;
mod prompt;
mod reader;
mod record;
mod remark;
mod row;
mod sentence;
mod series;
mod spare;
mod stencil;
mod table;
mod unlinked;
mod wrap;

pub(super) use self::context::Context;
use self::{cursor::Cursor, reader::Reader, stencil::Stencil};
use super::{
    MAX_TOKEN_BYTES, Options, ReadError,
    clause::{Clause, says},
    text::{
        class::{BRACE, CLOSE, Classes, END, JOINED, NEWLINE, OPEN, QUOTED, UNKNOWN, WORD},
        lines::Lines,
        token::{Lexer, Token},
    },
};

/// The tokens in view: enough for a position of 64 disks with a line for each.
const HORIZON: usize = 320;
/// Those in view of a record that holds a long string.
const FAR_HORIZON: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Scanner {
    lexer: Lexer,
    tokens: Vec<Token>,
    /// The number of `tokens` that are behind.
    passed: usize,
    /// The line ends behind that were taken for spaces.
    wraps: u64,
    stencil: Stencil,
    pub(super) context: Context,
}

impl Scanner {
    /// Drops the tokens in view, since the text has moved.
    pub(super) fn restart(&mut self, at: usize) {
        self.lexer.jump(at, self.tokens[..std::mem::take(&mut self.passed)].last());
        self.tokens.clear();
    }

    /// Goes on from `at`, up to which the text was read without tokens.
    pub(super) fn skip_to(&mut self, at: usize) {
        match self.tokens[self.passed..].iter().position(|token| token.start >= at) {
            Some(count) => self.passed += count,
            None => self.restart(at),
        }
    }

    /// Reads a clause into `clauses`, and says whether more may follow.
    pub(super) fn next<R>(
        &mut self,
        lines: &mut Lines<R>,
        options: &Options,
        clauses: &mut Vec<Clause>,
    ) -> Result<bool, ReadError> {
        if self.passed > HORIZON.max(self.tokens.len() / 2) {
            self.tokens.drain(..std::mem::take(&mut self.passed));
        }
        let mut view = HORIZON;
        while self.look_ahead(view, lines, options)
            && view < FAR_HORIZON
            && ends_in_record(&self.tokens[self.passed..][..view])
        {
            view += HORIZON;
        }
        self.unwrap_line(&lines.text, options);
        let tokens = &self.tokens[self.passed..self.tokens.len().min(self.passed + view)];
        if tokens.is_empty() {
            if lines.is_whole && self.context.brackets.iter().any(|it| it.has_list) {
                clauses.push(Clause { line: lines.number, ..Clause::remark(says::UNCLOSED) });
            }
            lines.at = self.lexer.at;
            return Ok(!lines.is_whole);
        }
        // Half of the view is kept for what a clause may need to see of the next.
        let limit = tokens.len().min(HORIZON / 2);
        let first = Cursor { text: &lines.text, tokens, options, at: 0 };
        let spoilt = self.stencil.spoilt_end(first);
        let spoilt = spoilt.or_else(|| Stencil::below(first, &self.context)?.spoilt_end(first));
        let (context, line) = (&mut self.context, &mut lines.number);
        let mut reader = Reader { first, context, line, wraps: &mut self.wraps, clauses };
        let used = reader.read(limit, spoilt)?;
        clauses.iter().for_each(|it| self.stencil.learn(it, first, used));
        (lines.at, self.passed) = (tokens[used - 1].end, self.passed + used);
        Ok(true)
    }

    fn unwrap_line(&mut self, text: &str, options: &Options) {
        loop {
            let end =
                Cursor { text, tokens: &self.tokens[self.passed..], options, at: 0 }.next(END);
            if end.at > HORIZON / 2 || !end.is(NEWLINE) || !wrap::is_wrap(end, &self.context) {
                return;
            }
            let at = self.passed + end.at;
            self.tokens.remove(at);
            let below = &mut self.tokens[at];
            (below.class, below.wraps) = (below.class & !JOINED, below.wraps + 1);
        }
    }

    /// Brings so many tokens into view, and says whether there are that many.
    fn look_ahead<R>(&mut self, view: usize, lines: &mut Lines<R>, options: &Options) -> bool {
        while self.tokens.len() < self.passed + view
            && let Some(mut token) = self.lexer.next(&lines.text, options.given_names())
        {
            if token.end - token.start > MAX_TOKEN_BYTES {
                let ends = lines.text[lines.at..token.start].matches('\n');
                lines.excess = Some(ReadError::LongToken(lines.number + ends.count() as u64));
                lines.text.truncate(token.start);
                (self.lexer.at, lines.is_whole) = (token.start, true);
                break;
            } else if token.end == lines.text.len() && !lines.is_whole {
                // More of it may follow.
                self.lexer.at = token.start;
                break;
            }
            if let Some(class) = glued::first_peg(&lines.text, &self.tokens, token, options.pegs) {
                (token.class, token.end) = (class, token.start + 1);
                self.lexer.at = token.end;
            }
            let before = self.tokens.last().filter(|it| it.class.has(UNKNOWN));
            let before = before.map_or("", |it| &lines.text[it.start..it.end]);
            let (word, rest) = lines.text[token.start..].split_at(token.end - token.start);
            if token.class.has(WORD) && is_pair(before, word, rest, options.pegs) {
                token.class = token.class & (JOINED | QUOTED) | UNKNOWN;
            }
            self.tokens.push(token);
        }
        self.tokens.len() >= self.passed + view
    }
}

/// Whether a brace opens early in the view and stays open, and hardly anything but a string is at
/// the view's end.
fn ends_in_record(view: &[Token]) -> bool {
    let bare = || view.iter().enumerate().rev().filter(|(_, it)| !it.class.has(QUOTED));
    let mut closed = 0_usize;
    let is_open = |(at, token): (usize, &Token)| {
        let is_open = closed == 0 && token.class.has(BRACE);
        closed += usize::from(token.class.has(CLOSE));
        closed = closed.saturating_sub(token.class.has(OPEN).into());
        is_open && at < HORIZON / 2
    };
    let end = view[view.len() - HORIZON / 2..].iter().rev();
    end.filter(|it| !it.class.has(QUOTED)).nth(HORIZON / 16).is_none() && bare().any(is_open)
}

/// Whether `word` is two pegs. With four of them, `DA` is a move and not Italian, unless other
/// capitals lead up to it. So is `da`, unless a name or a longer word follows it.
fn is_pair(before: &str, word: &str, rest: &str, pegs: u8) -> bool {
    let are_pegs = |word: &str| {
        word.len() == 2 && word.bytes().all(|it| (it | 0x20).wrapping_sub(b'a') < pegs)
    };
    if !are_pegs(word) {
        return false;
    } else if word.ends_with(char::is_uppercase) {
        return are_pegs(before) || !before.ends_with(char::is_uppercase);
    }
    let next = rest
        .strip_prefix([' ', '\n'])
        .and_then(|it| it.split(|it: char| !it.is_alphanumeric()).next());
    next.is_none_or(|it| it.is_empty() || are_pegs(it) || rest.starts_with('\n') && it.len() > 1)
}
