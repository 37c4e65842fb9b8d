//! A place among the tokens in view. Outside them, a line ends.

use std::ops::Range;

use crate::read::{
    Options,
    text::{class::*, name::Name, token::Token},
};

/// So many words are at most a heading, and at least make a line prose.
pub(super) const FEW_WORDS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    /// The first begins the clause.
    pub(super) tokens: &'a [Token],
    pub(super) options: &'a Options,
    pub(super) at: usize,
}

/// A name, and the bytes that spell it.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) name: Name,
    pub(super) bytes: Range<usize>,
}

impl<'a> Cursor<'a> {
    pub(super) fn to(self, at: usize) -> Self {
        Cursor { at, ..self }
    }

    pub(super) fn by(self, count: isize) -> Self {
        self.to(self.at.wrapping_add_signed(count))
    }

    /// A cursor at each token from here up to `end`.
    pub(super) fn each(self, end: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.at..end).map(move |at| self.to(at))
    }

    pub(super) fn class(self) -> Class {
        self.tokens.get(self.at).map_or(NEWLINE, |token| token.class)
    }

    pub(super) fn is(self, set: Class) -> bool {
        self.class().has(set)
    }

    pub(super) fn follows(self, set: Class) -> bool {
        self.by(-1).is(set)
    }

    /// Whether the tokens from here on are in these sets, in turn.
    pub(super) fn sees(self, sets: &[Class]) -> bool {
        sets.iter().zip(0..).all(|(&set, count)| self.by(count).is(set))
    }

    /// All the classes from here up to `end`.
    pub(super) fn said(self, end: usize) -> Class {
        self.each(end).fold(0, |said, next| said | next.class())
    }

    /// A cursor at each token of the clause before this one.
    pub(super) fn earlier(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.to(0).each(self.at)
    }

    /// All the classes of the clause before this token.
    pub(super) fn said_before(self) -> Class {
        self.to(0).said(self.at)
    }

    /// All the classes from here up to the next token in `set`.
    pub(super) fn said_until(self, set: Class) -> Class {
        self.said(self.next(set).at)
    }

    pub(super) fn count(self, end: usize, set: Class) -> usize {
        self.each(end).filter(|next| next.is(set)).count()
    }

    /// The words of prose from here up to `end`. A common English one counts as more than a few.
    pub(super) fn prose(self, end: usize) -> usize {
        self.count(end, PROSE) + FEW_WORDS * self.count(end, ENGLISH | DISKS)
    }

    /// The next token that is not in `set`.
    pub(super) fn past(self, set: Class) -> Self {
        self.find(|next| !next.is(set))
    }

    /// The next token that is in `set`.
    pub(super) fn next(self, set: Class) -> Self {
        self.find(|next| next.is(set))
    }

    fn find(self, test: impl Fn(&Self) -> bool) -> Self {
        let end = self.tokens.len().max(self.at);
        self.each(end).find(test).unwrap_or(self.to(end))
    }

    /// Passes a token if it is in `set`.
    pub(super) fn eat(&mut self, set: Class) -> bool {
        let is_there = self.is(set);
        self.at += usize::from(is_there);
        is_there
    }

    /// The token after the bracket that closes this one.
    pub(super) fn past_group(self) -> Option<Self> {
        let mut depth = 0;
        let close = self.each(self.tokens.len()).find(|next| {
            depth += i32::from(next.is(OPEN)) - i32::from(next.is(CLOSE));
            depth <= 0
        });
        close.map(|close| close.by(1))
    }

    pub(super) fn bytes(self) -> Range<usize> {
        self.tokens.get(self.at).map_or(0..0, |token| token.start..token.end)
    }

    pub(super) fn wraps(self) -> u64 {
        self.tokens.get(self.at).map_or(0, |token| token.wraps.into())
    }

    pub(super) fn spelling(self) -> &'a str {
        &self.text[self.bytes()]
    }

    /// Takes a token in `set` as a name.
    pub(super) fn name(&mut self, set: Class) -> Option<Slot> {
        let (class, bytes) = (self.class(), self.bytes());
        self.eat(set).then(|| match class.has(NUMBER | LETTER | COUNT) {
            true => Slot { name: Name::of(class), bytes },
            false => Slot { name: Name::word(&self.text[bytes.clone()]), bytes },
        })
    }

    /// Takes what can only be a name, with the word that announces it, as in `peg 2` or `d1`.
    pub(super) fn cell(&mut self) -> Option<Slot> {
        if self.sees(&[DISK, NUMBER]) {
            self.at += 2;
            let number = self.by(-1);
            return Some(Slot { name: Name::Disk(number.class().value()), bytes: number.bytes() });
        }
        self.at += usize::from(self.sees(&[PEG | TOWER, NUMBER | LETTER | NAMING]));
        self.name(NUMBER | LETTER | NAMING)
    }

    pub(super) fn is_cell(mut self) -> bool {
        self.cell().is_some()
    }

    /// The names in a token such as `AC` or `113`, if each character could be a peg's.
    pub(super) fn characters(self) -> Option<Vec<Slot>> {
        let (text, start) = (self.spelling(), self.bytes().start);
        let slot = |(at, next): (usize, char)| Slot {
            name: next.to_digit(10).map_or(Name::letter(next), Name::Number),
            bytes: start + at..start + at + 1,
        };
        // With ten pegs, `12` is one of them.
        let last_digit = if self.options.pegs < 9 { b'1' + self.options.pegs } else { 0 };
        let is_run = [b'0'..=last_digit, b'A'..=b'Z', b'a'..=b'z']
            .iter()
            .any(|set| text.bytes().all(|it| set.contains(&it)));

        (self.is(NUMBER | UNKNOWN) && (is_run || self.is_letter_pair()) && text.len() > 1)
            .then(|| text.char_indices().map(slot).collect())
    }

    /// Whether each letter of the token is one of the puzzle's pegs.
    pub(super) fn has_only_pegs(self) -> bool {
        self.spelling().bytes().all(|letter| letter.to_ascii_uppercase() < b'A' + self.options.pegs)
    }

    /// Whether the token is two of the first four pegs' letters. Past those, "Be" is a word.
    pub(super) fn is_letter_pair(self) -> bool {
        self.is(UNKNOWN)
            && matches!(self.spelling().as_bytes(), [_, ..=b'd'])
            && self.has_only_pegs()
    }

    /// The pair that only a sign or a "then" parts from here.
    pub(super) fn next_pair(self) -> Option<Self> {
        Some(self.past(SEPARATOR | SYMBOL | ARROW | DASH | THEN | AND))
            .filter(|it| it.is_letter_pair())
    }

    /// Whether the token may begin a comment in code. `## Steps` does not.
    pub(super) fn is_comment(self) -> bool {
        self.is(COMMENT) && !self.spelling().starts_with("##")
    }

    pub(super) fn is_peg(self, slot: &Slot) -> bool {
        slot.name.could_be_peg(self.options.pegs) || self.options.given_names().contains(&slot.name)
    }
}
