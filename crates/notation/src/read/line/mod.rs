//! From a line of tokens to moves and remarks. Each reader here knows one kind of notation.

mod board;
mod context;
mod group;
mod loose;
mod mention;
mod phrase;
mod prompt;
mod reader;
mod recogniser;
mod row;
mod segment;
mod table;
mod target;
mod teller;

use std::ops::Range;

use hanoi_puzzle::Position;
pub(super) use reader::Reader;

use super::{
    event::{Form, Written},
    text::{
        name::Name,
        token::{Kind, Token},
        words::Word,
    },
};

/// The tokens of a line, or of the lines that one move is spread over.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    tokens: &'a [Token],
    pegs: u8,
}

/// What a reader found in some of a line's tokens.
#[derive(Debug)]
struct Find {
    span: Range<usize>,
    /// `None` for what is only most of a move.
    written: Option<Written>,
    form: Form,
    label: Option<u32>,
    is_doubtful: bool,
    board: Option<Position>,
}

impl Find {
    fn new(span: Range<usize>, written: Written, form: Form) -> Find {
        Find { written: Some(written), form, ..Find::broken(span) }
    }

    fn broken(span: Range<usize>) -> Find {
        Find {
            span,
            written: None,
            form: Form::Phrase,
            label: None,
            is_doubtful: false,
            board: None,
        }
    }
}

fn count_moves(finds: &[Find]) -> usize {
    finds.iter().filter(|find| find.written.is_some()).count()
}

impl<'a> Line<'a> {
    fn len(&self) -> usize {
        self.tokens.len()
    }

    fn kind(&self, at: usize) -> Option<Kind> {
        self.tokens.get(at).map(|token| token.kind)
    }

    fn kind_before(&self, at: usize) -> Option<Kind> {
        self.kind(at.checked_sub(1)?)
    }

    fn kinds(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = Kind> + use<'a> {
        self.tokens[span].iter().map(|token| token.kind)
    }

    fn is(&self, at: usize, word: Word) -> bool {
        self.kind(at) == Some(Kind::Word(word))
    }

    fn has(&self, span: Range<usize>, word: Word) -> bool {
        self.kinds(span).any(|kind| kind == Kind::Word(word))
    }

    fn source(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.text[token.start..token.end])
    }

    /// Whether nothing stands between this token and the one before it.
    fn is_joined(&self, at: usize) -> bool {
        (1..self.len()).contains(&at) && self.tokens[at - 1].end == self.tokens[at].start
    }

    fn count_words(&self, span: Range<usize>) -> usize {
        self.kinds(span).filter(|kind| matches!(kind, Kind::Word(_))).count()
    }

    fn count_prose(&self, span: Range<usize>) -> usize {
        self.kinds(span).filter(|kind| matches!(kind, Kind::Word(word) if word.is_prose())).count()
    }

    /// The first token from `at` on that fails `test`, looking only a short way.
    fn skip(&self, at: usize, test: impl Fn(Kind) -> bool) -> usize {
        let passed = self.tokens.iter().skip(at).take(8).take_while(|token| test(token.kind));
        at + passed.count()
    }

    /// The token as a peg's name or a cell, if it can be one anywhere.
    fn name(&self, at: usize) -> Option<Name> {
        match self.kind(at)? {
            Kind::Number(number) => Some(Name::Number(number)),
            Kind::Word(Word::Numeral(number)) => Some(Name::Number(number.into())),
            Kind::Letter(letter) => Some(Name::letter(letter)),
            Kind::Word(Word::Role(_) | Word::Side(_) | Word::Given) => {
                Some(Name::word(self.source(at)))
            }
            _ => None,
        }
    }

    /// Whether the number at `at` is written as a move's own: `3.`, `3)`, `3:`, `Step 3`, `#3`.
    fn is_label(&self, at: usize) -> bool {
        let is_marked = matches!(self.kind(at + 1), Some(Kind::Stop | Kind::Close | Kind::Colon));
        let start = self.tokens[at].start;
        (is_marked && at + 2 < self.len())
            || self.kind_before(at) == Some(Kind::Word(Word::Step))
            || self.text[..start].ends_with('#')
    }
}

/// Two names as a move's pegs. The Roman numeral I comes as a letter.
fn pair(from: Name, to: Name) -> (Name, Name) {
    let mend = |name, other: Name| match (name, other.number()) {
        (Name::Letter('I'), Some(_)) => Name::Number(1),
        _ => name,
    };
    (mend(from, to), mend(to, from))
}
