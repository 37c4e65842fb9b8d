//! What an input calls a peg.

use std::fmt;

use super::{
    class::{Class, Classes, LETTER},
    words::class_of,
};

/// A longer word is told from others by its start.
const WORD_BYTES: usize = 22;

/// A peg's name as written, or a number in a row, before anyone knows what it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Name {
    Number(u32),
    /// In upper case.
    Letter(char),
    /// In lower case, and padded with zeros.
    Word([u8; WORD_BYTES]),
    /// A number that is marked as a disk's, as in `d2`.
    Disk(u32),
}

impl Name {
    /// The name that a number's or a letter's token is.
    pub(crate) fn of(class: Class) -> Name {
        let letter = char::from_u32(class.value()).filter(|_| class.has(LETTER));
        letter.map_or(Name::Number(class.value()), Name::letter)
    }

    /// The class of the name as a word.
    pub(crate) fn class(self) -> Class {
        class_of(&self.to_string())
    }

    pub(crate) fn letter(letter: char) -> Name {
        Name::Letter(letter.to_uppercase().next().unwrap_or(letter))
    }

    pub(crate) fn word(word: &str) -> Name {
        let (mut bytes, mut len) = ([0; WORD_BYTES], 0);
        for character in word.chars().flat_map(char::to_lowercase) {
            let Some(room) = bytes.get_mut(len..len + character.len_utf8()) else { break };
            len += character.encode_utf8(room).len();
        }
        Name::Word(bytes)
    }

    pub(crate) fn number(self) -> Option<u32> {
        if let Name::Number(number) | Name::Disk(number) = self { Some(number) } else { None }
    }

    /// Whether both are numbers, both letters or both words.
    pub(crate) fn is_like(self, other: Name) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// Whether it could name one of `pegs` pegs, or be a slip for one.
    pub(crate) fn could_be_peg(self, pegs: u8) -> bool {
        !self.is_disk() && self.number().is_none_or(|number| number <= u32::from(pegs) + 1)
    }

    pub(crate) fn is_disk(self) -> bool {
        matches!(self, Name::Disk(_))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Number(number) | Name::Disk(number) => number.fmt(f),
            Name::Letter(letter) => letter.fmt(f),
            Name::Word(bytes) => {
                f.pad(&super::excerpt(String::from_utf8_lossy(bytes).trim_end_matches('\0')))
            }
        }
    }
}
