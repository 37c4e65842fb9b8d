use super::{MAX_NESTING, MAX_TOKEN_BYTES, MAX_UNSTATED_MOVES, Reason};

/// Why an attempt cannot be judged. The message names the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read.
    #[error("cannot read it: {0}")]
    Io(#[from] std::io::Error),
    /// The options describe no puzzle.
    #[error(transparent)]
    Puzzle(#[from] hanoi_puzzle::Error),
    /// An option is misspelt, or contradicts another.
    #[error("{0}")]
    BadOptions(String),
    /// The input is a document, an archive or other binary data.
    #[error("this is not plain text: save the moves as text or CSV, in UTF-8 or UTF-16")]
    NotText,
    /// The input is the game's export as CSV, which only `hanoi check` can follow.
    #[error("an export lists events, not moves: open the .hanoi file instead")]
    Export,
    /// A line in the list looks like a move, but is not one.
    #[error("line {line} looks like a move but cannot be read: {text:?}: {way_out}")]
    #[non_exhaustive]
    Garbled {
        /// The line's number, from 1.
        line: u64,
        /// Its text, fit to be shown.
        text: String,
        /// What to do about it.
        way_out: String,
    },
    /// A line is read, but is no move of any puzzle. Only [`parse`](super::parse) refuses that.
    #[error("line {line} is no move. {reason}: correct it, or have the list judged")]
    #[non_exhaustive]
    NoSuchMove {
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        reason: Reason,
    },
    /// Two readings differ in verdict, and nothing decides between them.
    #[error("{0}")]
    Ambiguous(String),
    /// A word or number is too long.
    #[error("line {0} has a word of more than {MAX_TOKEN_BYTES} bytes: shorten or remove it")]
    LongToken(u64),
    /// Brackets are nested too deeply.
    #[error("line {0} is inside more than {MAX_NESTING} brackets: write the moves as a flat list")]
    DeepNesting(u64),
    /// The list is too long to keep until its puzzle is known.
    #[error(
        "the list has more than {MAX_UNSTATED_MOVES} moves, too many to keep: \
         give hanoi check the puzzle, with --disks and --to, and it takes any length"
    )]
    TooLong,
    /// The text shows the pegs in pictures, from this line on, and has no moves.
    #[error(
        "from line {0} on the boards are drawings, which are not read: print each move, like Disk 1 from A to C"
    )]
    Drawn(u64),
}
