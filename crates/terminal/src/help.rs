//! The goal, the rule and the keys.

use hanoi_game::{KEY_HELP, Key, words};
use hanoi_puzzle::Puzzle;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    canvas::{Canvas, middle, row, wrap},
    command::Command,
    input::OWN_KEYS,
};

const MOUSE: &str = "Drag a disk to another peg, or click one peg and then another.";
const WIDTH: u16 = 80;

pub(crate) fn draw(canvas: &mut Canvas, puzzle: &Puzzle) {
    let (screen, look) = (canvas.area(), canvas.look);
    let width = screen.width.min(WIDTH);
    let keys = KEY_HELP.iter().chain(OWN_KEYS).map(|(key, meaning)| {
        Span::styled(format!("{key:<20}"), look.accent()) + Span::raw(*meaning)
    });
    let keys: Vec<Line> = keys.collect();
    let text = format!("{} {MOUSE}", words::instructions(puzzle));
    let mut lines: Vec<Line> =
        wrap(&text, width.saturating_sub(4)).into_iter().map(Line::raw).collect();
    lines.push(Line::default());
    // On a short screen the keys matter more: the line under the board gives the rules too.
    lines.truncate(usize::from(screen.height).saturating_sub(keys.len() + 2));
    lines.extend(keys);
    let inside: Rect = canvas.card(middle(screen, width, lines.len() as u16 + 2), "How to play");
    for (index, line) in lines.into_iter().enumerate() {
        canvas.line(row(inside, index), line);
    }
    canvas.target(screen, Command::Press(Key::Escape));
}
