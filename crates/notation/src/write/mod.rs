//! Writing moves. Each format has a module that gives its [`Layout`].

mod blocks;
mod boards;
mod csv;
mod format;
mod judge;
mod text;
mod triples;

use std::{
    io::{self, Write},
    ops::Range,
};

use hanoi_puzzle::{Move, Position, Puzzle, Solution};

pub use boards::write_board;
pub use format::{Format, UnknownFormat};

/// How a format spells a list of moves.
struct Layout {
    head: fn(&mut dyn Write, &List) -> io::Result<()>,
    entry: Entry,
    /// What stands between two entries.
    separator: &'static [u8],
    tail: &'static [u8],
}

/// How a format spells one move.
enum Entry {
    /// The same wherever the move comes, so the text of a run of moves can be reused.
    Bare(BareEntry),
    /// With the move's number or the position after it.
    InPlace(fn(&mut dyn Write, Move, &Standing) -> io::Result<()>),
}

type BareEntry = fn(&mut dyn Write, Move) -> io::Result<()>;

/// What is known of a list before its first move.
struct List {
    before: Standing,
    /// The number of moves, where the format states it.
    count: u128,
}

/// Where a game stands.
#[derive(Clone, Copy)]
struct Standing {
    puzzle: Puzzle,
    made: u128,
    position: Position,
}

/// Writes `moves`, made from the puzzle's start. They are not checked against its rules.
///
/// This makes many small writes, so give it a buffered writer. [`Format::Judge`] begins with the
/// count, and so holds the moves in memory; the other formats stream.
///
/// ```
/// use hanoi_notation::{Format, write_moves};
/// use hanoi_puzzle::Puzzle;
///
/// let puzzle = Puzzle::classic(3)?;
/// let mut text = Vec::new();
/// write_moves(&mut text, Format::Text, &puzzle, puzzle.legal_moves(&puzzle.start()).take(1))?;
/// assert_eq!(text, b"Disk 1 from A to B\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_moves(
    mut out: impl Write,
    format: Format,
    puzzle: &Puzzle,
    moves: impl IntoIterator<Item = Move>,
) -> io::Result<()> {
    let before = Standing { puzzle: *puzzle, made: 0, position: puzzle.start() };
    if format == Format::Judge {
        let moves: Vec<Move> = moves.into_iter().collect();
        let list = List { before, count: moves.len() as u128 };
        return write_each(&mut out, format.layout(), &list, moves.into_iter());
    }
    write_each(&mut out, format.layout(), &List { before, count: 0 }, moves.into_iter())
}

/// Writes the moves of `solution` whose indices, from 0, are in `range`, in constant memory.
///
/// A range that runs past the end is cut there. Moves keep the numbers that they have in the whole
/// solution, and the count of [`Format::Judge`] is that of the moves written. Give it a buffered
/// writer.
pub fn write_solution(
    mut out: impl Write,
    format: Format,
    solution: &Solution,
    range: Range<u128>,
) -> io::Result<()> {
    let (puzzle, layout) = (*solution.puzzle(), format.layout());
    let made = range.start.min(solution.len());
    let count = range.end.min(solution.len()).saturating_sub(made);
    let position = solution.position_after(made).unwrap_or(puzzle.goal());
    let list = List { before: Standing { puzzle, made, position }, count };

    let Entry::Bare(entry) = layout.entry else {
        let moves = (0..count).zip(solution.moves_from(made)).map(|(_, step)| step);
        return write_each(&mut out, layout, &list, moves);
    };
    (layout.head)(&mut out, &list)?;
    blocks::write(&mut out, entry, layout.separator, solution, made, count)?;
    out.write_all(layout.tail)
}

/// The plain way: spell each move in turn.
fn write_each(
    out: &mut dyn Write,
    layout: &Layout,
    list: &List,
    moves: impl Iterator<Item = Move>,
) -> io::Result<()> {
    (layout.head)(out, list)?;
    let mut now = list.before;
    for step in moves {
        if now.made > list.before.made {
            out.write_all(layout.separator)?;
        }
        now.made += 1;
        now.position = now.position.with(step.disk, step.to);
        match layout.entry {
            Entry::Bare(entry) => entry(out, step)?,
            Entry::InPlace(entry) => entry(out, step, &now)?,
        }
    }
    out.write_all(layout.tail)
}
