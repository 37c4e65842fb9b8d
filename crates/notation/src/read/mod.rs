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

// The stages, in order: `text` makes tokens, `scan` finds moves in them, `gather` makes lists of
// those and chooses the answer, and `meaning` settles its notation and has it judged. In a long
// list, `template` passes by the first three.
mod attempt;
mod builder;
mod clause;
mod error;
mod gather;
mod meaning;
mod note;
mod options;
mod scan;
mod template;
mod text;

use std::io::Read;

pub use attempt::{Assumed, Attempt, Parsed, Spot, Verdict, WrittenMove};
pub use builder::OptionsBuilder;
use clause::Clause;
pub use error::ReadError;
use gather::Gatherer;
use hanoi_puzzle::{Distance, Judge, Puzzle};
pub use note::{Note, Reason};
pub use options::{Columns, DiskOrder, ListChoice, Options, PegNames, Place};
use scan::Scanner;
use template::Templates;
pub use text::decode::decode;
use text::lines::Lines;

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
    run(&mut input.as_ref(), Job { options, keep: Keep::Legal, distance })
}

/// Reads and judges a stream. With the disks and the goal stated, its memory does not grow with
/// the list. `distance` must give the distances of the puzzle that it is asked for.
pub fn check(
    mut input: impl Read,
    options: &Options,
    mut distance: impl FnMut(&Puzzle) -> Distance,
) -> Result<Attempt, ReadError> {
    run(&mut input, Job { options, keep: Keep::Nothing, distance: &mut distance })
}

/// Reads the answer's moves and does not judge them, so those after an illegal one are there too.
/// The rules serve only to tell which column is which, and how pegs and disks are numbered. A line
/// that no [`WrittenMove`] can stand for, as with disk 99, is [`ReadError::NoSuchMove`].
///
/// ```
/// use hanoi_notation::read::{Options, parse};
/// use hanoi_puzzle::Peg;
///
/// let parsed = parse("1 -> 3\n1 -> 3\n3 -> 2", &Options::default())?;
/// assert_eq!(parsed.moves.len(), 3);
/// assert_eq!((parsed.moves[2].from, parsed.moves[2].line), (Peg::C, 3));
/// # Ok::<(), hanoi_notation::read::ReadError>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>, options: &Options) -> Result<Parsed, ReadError> {
    let distance = &mut Distance::without_search;
    let attempt = run(&mut input.as_ref(), Job { options, keep: Keep::Written, distance })?;
    if let (Some((spot, _)), Some(reason)) = (attempt.first_illegal, attempt.reason) {
        return Err(ReadError::NoSuchMove { line: spot.line.unwrap_or(1), reason });
    }
    let mut notes = attempt.typed_notes;
    notes.retain(|note| !matches!(note, Note::NotSearched { .. } | Note::AlreadySolved));
    Ok(Parsed { moves: attempt.written, notes })
}

/// What every stage needs.
struct Job<'a> {
    options: &'a Options,
    keep: Keep,
    distance: &'a mut dyn FnMut(&Puzzle) -> Distance,
}

impl Job<'_> {
    fn judge(&mut self, puzzle: &Puzzle) -> Result<Judge, ReadError> {
        let distance = (self.distance)(puzzle);
        if distance.puzzle() != puzzle {
            let given = distance.puzzle();
            return Err(ReadError::BadOptions(format!(
                "the distances are of {given}, not {puzzle}: give those that are asked for"
            )));
        }
        Ok(Judge::new(distance))
    }
}

/// Which moves the caller wants.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    Nothing,
    Legal,
    Written,
}

fn run(input: &mut dyn Read, mut job: Job) -> Result<Attempt, ReadError> {
    job.options.validate()?;
    let (options, mut lines, mut scanner) = (job.options, Lines::new(input), Scanner::default());
    let (mut gatherer, mut templates) = (Gatherer::default(), Templates::default());
    let (mut clauses, mut goes_on) = (Vec::new(), true);
    while goes_on {
        if lines.fill()? {
            scanner.restart(lines.at);
        }
        let start = lines.at;
        goes_on = match scanner.next(&mut lines, options, &mut clauses) {
            Err(excess @ ReadError::DeepNesting(_)) => {
                lines.excess = Some(excess);
                break;
            }
            goes_on => goes_on?,
        };
        templates.watch(lines.at - start, &clauses);
        let is_move = clauses.last().is_some_and(Clause::is_move);
        clauses.drain(..).for_each(|clause| gatherer.push(clause, &mut job));
        if is_move {
            let (text, list) = (&lines.text[..lines.at], gatherer.streaming());
            templates.learn(text, &scanner.context, list.as_deref());
            if let Some(list) = list
                && templates.play(&mut lines, list)
            {
                scanner.skip_to(lines.at);
            }
        }
    }
    let mut attempt = match (gatherer.finish(&mut job), lines.excess.take()) {
        (attempt, None) => attempt?,
        // A model that has gone wrong may end in one character, over and over.
        (Ok(mut attempt), Some(ReadError::LongToken(line) | ReadError::DeepNesting(line)))
            if attempt.verdict == Verdict::Illegal =>
        {
            attempt.add_notes([Note::RestUnread { line }]);
            attempt
        }
        (_, Some(excess)) => return Err(excess),
    };
    attempt.add_notes_first(lines.code_page().map(Note::CodePage).into_iter().collect());
    Ok(attempt)
}
