//! The board drawn in text, at the start and after each move.

use std::io::{self, ErrorKind, Write};

use hanoi_puzzle::{Disk, Position, Puzzle};

use super::{Entry, Layout};

/// A board that would be wider than this shows its disks as bare numbers.
const WIDEST: usize = 80;

pub(super) const LAYOUT: Layout = Layout {
    head: |out, list| {
        match list.before.made {
            0 => writeln!(out, "Start")?,
            made => writeln!(out, "After move {made}")?,
        }
        write_board(out, &list.before.puzzle, &list.before.position)
    },
    entry: Entry::InPlace(|out, step, after| {
        writeln!(out, "\nMove {}: {step}", after.made)?;
        write_board(out, &after.puzzle, &after.position)
    }),
    separator: b"",
    tail: b"",
};

/// Draws `position` on the pegs of `puzzle`, as [`Format::Boards`](super::Format::Boards) does.
/// Another puzzle's position is invalid input.
pub fn write_board(out: &mut dyn Write, puzzle: &Puzzle, position: &Position) -> io::Result<()> {
    puzzle
        .starting_at(*position)
        .map_err(|error| io::Error::new(ErrorKind::InvalidInput, error))?;
    let full_width = |disk: u8| 2 * usize::from(disk) + 1;
    let is_to_scale = (full_width(puzzle.disks()) + 1) * usize::from(puzzle.pegs()) <= WIDEST;
    let column = if is_to_scale { full_width(puzzle.disks()) } else { 3 };
    let picture = |disk: &Disk| match is_to_scale {
        true => format!("{disk:=^0$}", full_width(disk.number())),
        false => disk.to_string(),
    };
    let mut write_row = |cells: Vec<String>| writeln!(out, "{}", cells.join(" ").trim_end());

    let stacks: Vec<Vec<Disk>> = puzzle.each_peg().map(|p| position.stack(p).collect()).collect();
    for level in (0..usize::from(puzzle.disks())).rev() {
        let cells = stacks.iter().map(|stack| stack.get(level).map_or("|".into(), picture));
        write_row(cells.map(|cell| format!("{cell:^column$}")).collect())?;
    }
    write_row(puzzle.each_peg().map(|peg| format!("{peg:-^column$}")).collect())
}
