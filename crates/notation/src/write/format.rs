use std::{fmt, str::FromStr};

use super::{Layout, boards, csv, judge, text, triples};

/// A way to write a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `Disk 1 from A to C`, a line a move.
    #[default]
    Text,
    /// The count, then `1 3` a line, with pegs from 1, as programming contests ask.
    Judge,
    /// One JSON array, `[[1,0,2],…]`: disk, from, to, with pegs from 0.
    Triples,
    /// A header, then `move,disk,from,to,position`, with the position after the move.
    Csv,
    /// The board drawn in text, at the start and after each move.
    Boards,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] =
        &[Format::Text, Format::Judge, Format::Triples, Format::Csv, Format::Boards];

    /// The name in lower case, as [`str::parse`] reads it.
    pub fn name(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Judge => "judge",
            Format::Triples => "triples",
            Format::Csv => "csv",
            Format::Boards => "boards",
        }
    }

    pub(super) fn layout(self) -> &'static Layout {
        match self {
            Format::Text => &text::LAYOUT,
            Format::Judge => &judge::LAYOUT,
            Format::Triples => &triples::LAYOUT,
            Format::Csv => &csv::LAYOUT,
            Format::Boards => &boards::LAYOUT,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(text: &str) -> Result<Format, UnknownFormat> {
        let mut formats = Format::ALL.iter().copied();
        formats.find(|format| text.eq_ignore_ascii_case(format.name())).ok_or(UnknownFormat)
    }
}

/// The text does not name a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a format: use one of {}", Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownFormat;
