//! The ways that a phrase names a peg.

use super::{Line, pair};
use crate::read::text::{name::Name, token::Kind, words::Word};

/// A peg as it is mentioned.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) name: Name,
    /// The token after it.
    pub(super) end: usize,
    /// A word that is a name only by its place.
    pub(super) is_guess: bool,
}

pub(super) fn are_alike(one: Mention, other: Mention) -> bool {
    let (one, other) = pair(one.name, other.name);
    one.is_like(other)
}

/// Whether an arrow or a "to" that is not a key stands at `at`.
pub(super) fn leads_on(line: Line, at: usize) -> bool {
    let at = line.skip(at, |kind| matches!(kind, Kind::Word(Word::Peg) | Kind::Close));
    line.kind(at) == Some(Kind::Arrow) || line.is(at, Word::To) && !is_key(line, at)
}

/// Whether the word at `at` is a record's key for a peg, as in `source_peg: A`.
pub(super) fn is_key(line: Line, at: usize) -> bool {
    let colon = line.skip(at + 1, |kind| matches!(kind, Kind::Word(Word::Peg | Word::Step)));
    line.kind(colon) == Some(Kind::Colon) && line.kind(colon + 2) != Some(Kind::Arrow)
}

pub(super) fn word_as_name(line: Line, at: usize) -> Option<Mention> {
    let guess = || match line.kind(at)? {
        Kind::Word(Word::Unknown) => Some(Name::word(line.source(at))),
        _ => None,
    };
    let name = line.name(at).or_else(guess)?;
    Some(Mention { name, end: at + 1, is_guess: line.name(at).is_none() })
}

/// The peg that is named from `at` on: `A`, `the top of rod 3`, `the spare peg (B)`.
pub(super) fn peg_after(line: Line, at: usize) -> Option<Mention> {
    let is_lead =
        |kind| matches!(kind, Kind::Word(Word::Filler | Word::Peg | Word::Step) | Kind::Colon);
    let mut at = line.skip(at, is_lead);
    if matches!(line.kind(at)?, Kind::Open(_)) && line.kind(at + 2) == Some(Kind::Close) {
        at += 1;
    }
    let sure = |name, end| Some(Mention { name, end, is_guess: false });
    let is_noun = |word| matches!(word, Word::Peg | Word::Disk | Word::Size | Word::Role(_));
    match (line.kind(at)?, line.kind(at + 1)) {
        (Kind::Letter('a'), Some(Kind::Word(word))) if is_noun(word) => None,
        // Pegs may be called from, via and to.
        (Kind::Word(Word::From | Word::To), _)
            if !is_key(line, at)
                && line.name(at + 1).is_none()
                && matches!(line.kind_before(at), Some(Kind::Word(Word::From | Word::To))) =>
        {
            sure(Name::word(line.source(at)), at + 1)
        }
        (Kind::Word(Word::Count(number)), _) => sure(Name::Number(number.into()), at + 1),
        (Kind::Word(Word::Size), _) if line.source(at) == "last" => {
            sure(Name::Number(line.pegs.into()), at + 1)
        }
        (Kind::Word(word), _) => {
            let label =
                line.skip(at + 1, |kind| matches!(kind, Kind::Word(Word::Peg) | Kind::Open('(')));
            let is_announced = word == Word::Unknown || line.has(at + 1..label, Word::Peg);
            match line.kind(label) {
                _ if word == Word::Given || !word.is_prose() && line.name(at).is_none() => {
                    word_as_name(line, at)
                }
                Some(Kind::Letter(letter)) if letter.is_uppercase() || is_announced => {
                    sure(Name::letter(letter), label + 1)
                }
                Some(Kind::Number(number)) if is_announced => sure(Name::Number(number), label + 1),
                _ => word_as_name(line, at),
            }
        }
        _ => sure(line.name(at)?, at + 1),
    }
}
