//! The card of a win, and its confetti.

use hanoi_app::{look::confetti::Confetti, view::WinCard};
use hanoi_game::puzzles::Challenge;
use hanoi_puzzle::Disk;
use ratatui::{layout::Rect, style::Style, text::Line};

use crate::canvas::{Button, Canvas, middle, row, wrap};

const CARD_WIDTH: u16 = 46;

pub(crate) fn confetti(canvas: &mut Canvas, room: Rect, confetti: &Confetti) {
    for piece in confetti.pieces().step_by(3) {
        let x = f32::from(room.x) + piece.x * f32::from(room.width);
        let y = f32::from(room.y) + piece.y * f32::from(room.height);
        if let Some(disk) = Disk::new(piece.colour as u8 + 1)
            && (0.0..1.0).contains(&piece.y)
            && canvas.is_bare(x as i32, y as i32)
        {
            let symbol = if piece.strength < 0.6 {
                "·"
            } else {
                ["•", "▪", "*", "▪"][piece.turn as usize % 4]
            };
            canvas.put(x as i32, y as i32, symbol, Style::new().fg(canvas.look.disk(disk).0));
        }
    }
}

/// It stands beside the disks where `gap` leaves room, and else above them.
pub(crate) fn card(canvas: &mut Canvas, room: Rect, card: &WinCard, gap: Rect) {
    let (look, width) = (canvas.look, CARD_WIDTH.min(room.width));
    let mut lines = vec![Line::styled(card.headline.to_string(), look.good())];
    lines.extend(card.stars.map(|won| Line::styled(stars(won), look.accent())));
    for notice in &card.lines {
        let styled = |line| Line::styled(line, look.tone(notice.tone));
        lines.extend(wrap(&notice.message, width - 4).into_iter().map(styled));
    }
    let buttons = card.controls.iter().enumerate();
    let mut first: Vec<_> =
        buttons.map(|(place, it)| Button::of(it).pointed(card.pointed == Some(place))).collect();
    let mut rest = first.split_off(1);
    let last = rest.split_off(rest.len().min(3));
    first.extend(last);
    let height = lines.len() as u16 + 4;
    let place =
        if gap.width >= CARD_WIDTH && gap.height >= height { gap } else { Rect { height, ..room } };
    let inside = canvas.card(middle(place.intersection(canvas.area()), width, height), "");
    for (place, line) in inside.rows().zip(lines) {
        canvas.line(place, line.centered());
    }
    for (up, buttons) in [(2, first), (1, rest)] {
        canvas.buttons(row(inside, usize::from(inside.height).saturating_sub(up)), 0.5, buttons);
    }
}

/// `★ ★ ·`.
pub(crate) fn stars(won: u8) -> String {
    let star = |place| if place < won { "★" } else { "·" };
    (0..Challenge::MOST_STARS).map(star).collect::<Vec<_>>().join(" ")
}
