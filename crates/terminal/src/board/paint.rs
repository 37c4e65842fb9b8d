//! Drawing the wood and the disks.

use hanoi_app::text::Message;
use hanoi_puzzle::{Disk, Peg, Position, Puzzle, Rules};
use ratatui::style::{Color, Style};

use super::geometry::Geometry;
use crate::canvas::{Canvas, width_of};

/// The plank with the pegs' letters and the rules' arrows, and the poles.
pub(super) fn wood(canvas: &mut Canvas, board: &Geometry, puzzle: &Puzzle) {
    let (look, base) = (canvas.look, board.base);
    let mut carved = look.text().bold();
    if look.is_rich() {
        let (fill, ink) = look.plank();
        carved = carved.fg(ink).bg(fill);
        for x in board.left..board.right() {
            let halves = 2 * base - i32::from(board.thickness == 2)..2 * base + 2;
            halves.for_each(|half| canvas.paint_half(x, half, fill));
        }
    } else {
        (board.left..board.right()).for_each(|x| canvas.put(x, base, "▀", look.muted()));
    }
    for peg in puzzle.each_peg() {
        let x = board.x(peg);
        if board.thickness > 1 {
            let halves = 2 * board.pole_top() + 1..2 * base;
            halves.for_each(|half| canvas.paint_half(x, half, look.palette.pole));
        } else {
            let pole = Style::new().fg(look.palette.pole);
            (board.pole_top()..base).for_each(|y| canvas.put(x, y, "┃", pole));
        }
        let name = if board.column > 4 { format!(" {peg} ") } else { peg.to_string() };
        canvas.put_around(x, base, &name, carved);
        if let Some(arrow) = arrow_after(puzzle, peg) {
            canvas.put((x + board.column / 2).min(board.right() - 1), base, arrow, carved);
        }
    }
}

/// The way between `peg` and the next one round, where the rules restrict it.
fn arrow_after(puzzle: &Puzzle, peg: Peg) -> Option<&'static str> {
    let (rules, pegs) = (puzzle.rules(), puzzle.pegs());
    let next = Peg::new((peg.index() + 1) % pegs).filter(|_| rules != Rules::Classic)?;
    match (rules.allows(pegs, peg, next), rules.allows(pegs, next, peg)) {
        (true, true) => Some("↔"),
        (true, false) => Some("→"),
        (false, true) => Some("←"),
        (false, false) => None,
    }
}

/// Draws the folded rows of each stack, and gives the cell of each disk that has a row to itself.
pub(super) fn fold_stacks(
    canvas: &mut Canvas,
    board: &Geometry,
    puzzle: &Puzzle,
    position: &Position,
) -> Vec<(Disk, (i32, i32))> {
    let mut places = Vec::new();
    for peg in puzzle.each_peg() {
        let stack: Vec<Disk> = position.stack(peg).collect();
        for (index, slot) in (0..).zip(board.fold(position.height(peg))) {
            let (lowest, at) = (stack[usize::from(slot.level)], (board.x(peg), board.y(index)));
            match slot.count {
                1 => places.push((lowest, at)),
                count => folded(canvas, board, at, board.reach(lowest), count),
            }
        }
    }
    places
}

fn folded(canvas: &mut Canvas, board: &Geometry, (x, y): (i32, i32), reach: i32, count: u8) {
    let (look, width) = (canvas.look, reach / 2 * 2 + 1);
    let style = look.muted().bg(look.palette.line);
    canvas.put_around(x, y, &"≡".repeat(width as usize), style);
    let labels = [format!(" {} ", Message::Folded(count)), format!("+{count}")];
    let fits = |label: &&String| i32::from(width_of(label)) <= width.min(board.column);
    if let Some(label) = labels.iter().find(fits) {
        canvas.put_around(x, y, label, style);
    }
}

/// A disk with its number, and after that the peg it must end on, if that is given and fits.
pub(super) fn disk(
    canvas: &mut Canvas,
    board: &Geometry,
    disk: Disk,
    (x, y): (i32, i32),
    home: Option<Peg>,
) {
    let ((fill, ink), reach) = (canvas.look.disk(disk), board.reach(disk));
    let (left, right, is_plain) = (x - reach / 2, x + reach / 2, fill == Color::Reset);
    for x in left..=right {
        if board.thickness > 1 {
            let halves = 2 * y + 1 - board.thickness..2 * y + 1 + board.thickness;
            halves.for_each(|half| canvas.paint_half(x, half, fill));
        } else if is_plain {
            canvas.put(x, y, "█", Style::new());
        } else {
            canvas.put(x, y, " ", Style::new().bg(fill));
        }
    }
    if reach % 2 == 1 {
        canvas.put(left - 1, y, "▐", Style::new().fg(fill));
        canvas.put(right + 1, y, "▌", Style::new().fg(fill));
    }
    let labels = home.map(|peg| format!("{disk}→{peg}")).into_iter().chain([disk.to_string()]);
    let style = Style::new().fg(ink).bg(fill).bold();
    if let Some(label) =
        labels.into_iter().find(|text| i32::from(width_of(text)) <= right - left + 1)
    {
        canvas.put_around(x, y, &label, if is_plain { style.reversed() } else { style });
    }
}

/// A whole board at rest.
pub(super) fn still(canvas: &mut Canvas, board: &Geometry, puzzle: &Puzzle, position: &Position) {
    wood(canvas, board, puzzle);
    for (each, at) in fold_stacks(canvas, board, puzzle, position) {
        disk(canvas, board, each, at, None);
    }
}
