//! Share codes: a whole puzzle in one word.

use std::{fmt, str::FromStr};

use hanoi_puzzle::{CodeError as Cause, Puzzle};

/// A puzzle's share code: `DISKS-START-GOAL`, then `-Npegs` and `-RULES` unless they are 3 and
/// classic, then three check digits. A tower is written as its peg.
///
/// A code needs no escaping in an address or a shell, and is read in either case and with space
/// around it. Every cut-off code is refused, as is every code with one character wrong or two
/// neighbours swapped. A puzzle's code is the same in every version of this crate.
///
/// ```
/// use hanoi_notation::ShareCode;
/// use hanoi_puzzle::Puzzle;
///
/// let puzzle = Puzzle::classic(5)?;
/// assert_eq!(ShareCode::new(&puzzle).to_string(), "5-A-C-649");
/// assert_eq!(" 5-a-c-649\n".parse::<ShareCode>()?.puzzle(), puzzle);
/// assert!("6-A-C-649".parse::<ShareCode>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShareCode(Puzzle);

/// Why a text is not a [`ShareCode`]. The message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text does not have the form of a code.
    #[error("{}", Cause::NotACode)]
    NotACode,
    /// A character that no code has.
    #[error("{}", Cause::StrayCharacter(*.0))]
    StrayCharacter(char),
    /// The check digits are missing.
    #[error("{}", Cause::CutOff)]
    CutOff,
    /// The check digits do not match the rest.
    #[error("{}", Cause::Mistyped)]
    Mistyped,
    /// The code is intact, but names no puzzle that this version has.
    #[error("{}", Cause::Unknown)]
    Unknown,
}

impl ShareCode {
    /// The code of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> ShareCode {
        ShareCode(*puzzle)
    }

    /// The puzzle that it names.
    pub fn puzzle(&self) -> Puzzle {
        self.0
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for ShareCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<ShareCode, CodeError> {
        text.parse().map(ShareCode).map_err(|cause| match cause {
            Cause::NotACode => CodeError::NotACode,
            Cause::StrayCharacter(stray) => CodeError::StrayCharacter(stray),
            Cause::CutOff => CodeError::CutOff,
            Cause::Mistyped => CodeError::Mistyped,
            _ => CodeError::Unknown,
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for ShareCode {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for ShareCode {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
