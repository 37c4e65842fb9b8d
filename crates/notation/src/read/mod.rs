//! Reading anyone's list of moves, as they wrote it, and judging it.
//!
//! Sentences, arrows, rows, tables, JSON and lists of positions are all read, with whatever prose
//! stands around them. What the [`Options`] leave open is inferred from the moves, and stated in
//! the [`Attempt`]:
//!
//! ```
//! use hanoi_notation::read::{Options, Verdict, read};
//!
//! let attempt = read("1 -> 3\n1 -> 2\n3 -> 2\nDone!", &Options::default())?;
//! assert_eq!(attempt.verdict, Verdict::Solved);
//! assert_eq!(attempt.assumption().unwrap(), "2 disks from A to B");
//! assert_eq!(attempt.moves[1].to_string(), "Disk 2 from A to B");
//!
//! let attempt = read("moves = [[1, 0, 2], [2, 0, 2]]", &Options::default())?;
//! let (spot, rule) = attempt.first_illegal.unwrap();
//! assert_eq!((spot.place, &rule[..]), (2, "Disk 2 cannot go on the smaller disk 1"));
//! # Ok::<(), hanoi_notation::read::ReadError>(())
//! ```

// The stages, in order: `text` makes tokens, `line` finds moves in them, `lists` gathers those and
// chooses the answer, and `meaning` settles its notation and has it judged.
mod attempt;
mod error;
mod event;
mod line;
mod lists;
mod meaning;
mod options;
mod text;

use std::io::Read;

pub use attempt::{Assumed, Attempt, Spot, Verdict};
pub use error::ReadError;
use hanoi_puzzle::{Distance, Puzzle};
use lists::{Job, Lists};
pub use options::{Columns, DiskOrder, ListChoice, Options, PegNames, Place};
pub use text::decode::decode;
use text::lines::{Lines, count_line_ends};

/// The longest word or number that an input may hold, in bytes.
pub const MAX_TOKEN_BYTES: usize = 1 << 16;
/// The deepest that an input may nest brackets.
pub const MAX_NESTING: usize = 1000;
/// The most moves that are kept: by [`read`], or by [`check`] until it knows the puzzle.
const MAX_UNSTATED_MOVES: usize = 1 << 26;

/// Reads and judges a text or a file's bytes, and keeps the legal moves. It does no search, so on
/// more than three pegs it finds no detour.
pub fn read(input: impl AsRef<[u8]>, options: &Options) -> Result<Attempt, ReadError> {
    let distance = &mut Distance::without_search;
    run(&mut input.as_ref(), Job { options, keeps_moves: true, distance })
}

/// Reads and judges a stream. With the disks and the goal stated, its memory does not grow with
/// the list. `distance` must give the distances of the puzzle that it is asked for.
pub fn check(
    mut input: impl Read,
    options: &Options,
    mut distance: impl FnMut(&Puzzle) -> Distance,
) -> Result<Attempt, ReadError> {
    run(&mut input, Job { options, keeps_moves: false, distance: &mut distance })
}

fn run(input: &mut dyn Read, job: Job) -> Result<Attempt, ReadError> {
    job.options.validate()?;
    let (mut lines, mut reader) = (Lines::new(input), line::Reader::new(job.options));
    let (mut lists, mut events) = (Lists::new(job), Vec::new());
    loop {
        lines.fill()?;
        let (text, is_line_start) = (lines.rest(), reader.is_at_line_start());
        if text.is_empty() {
            break;
        }
        let mut passed =
            if is_line_start { lists.take_repeats(text, lines.number) } else { (0, 0) };
        if passed.0 == 0 {
            let segment = &text[..reader.read(text, lines.number, &mut events)?];
            passed = (segment.len(), count_line_ends(segment));
            let is_whole_line = is_line_start && passed.1 == 1 && segment.ends_with('\n');
            lists.take(&mut events, is_whole_line.then_some(text));
        }
        lines.advance(passed.0, passed.1);
    }
    events.extend(reader.finish());
    lists.take(&mut events, None);
    let mut attempt = lists.finish()?;
    if let Some(name) = lines.code_page() {
        attempt.notes.insert(0, format!("the text is not UTF-8, and was read as {name}"));
    }
    Ok(attempt)
}
