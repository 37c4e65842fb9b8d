//! The moment of a win.

use std::time::Duration;

use hanoi_game::{Award, Challenge, ExplainTab, Session, Win, confetti};
use hanoi_puzzle::Disk;
use ratatui::{layout::Rect, style::Style, text::Line};

use crate::{
    board::Board,
    canvas::{Button, Canvas, middle, row, wrap},
    command::Command,
};

const CARD_WIDTH: u16 = 44;

#[derive(Default)]
pub(crate) struct Celebration {
    /// Seconds since the confetti was thrown, while the board stays solved.
    age: Option<f32>,
    /// A game that was solved when it was opened earns no confetti.
    has_been_unsolved: bool,
}

impl Celebration {
    pub(crate) fn advance(&mut self, passed: Duration) {
        self.age = self.age.map(|age| age + passed.as_secs_f32());
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.age.is_some_and(|age| age < confetti::SECONDS)
    }

    /// Says whether it has told of the win, so that the line under the board need not.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        room: Rect,
        session: &Session,
        board: &Board,
    ) -> bool {
        let game = session.game();
        self.has_been_unsolved |= !game.is_solved();
        self.age = self.age.filter(|_| game.is_solved());
        let Some(win) = game.win().filter(|_| game.held().is_none()) else { return false };
        if self.age.is_some() || !board.is_moving() {
            let is_thrown =
                win.is_earned && self.has_been_unsolved && !session.settings.reduced_motion;
            let age = *self.age.get_or_insert(if is_thrown { 0.0 } else { confetti::SECONDS });
            throw(canvas, room, age);
        }
        let has_card = !session.settings.is_explaining && room.height >= 9;
        if has_card && self.age.is_some() {
            card(
                canvas,
                room,
                &win,
                session.award().unwrap_or_default(),
                board.widest_gap(&game.position()),
            );
        }
        has_card && game.status().tone == hanoi_game::Tone::Success
    }
}

fn throw(canvas: &mut Canvas, room: Rect, age: f32) {
    for (number, piece) in confetti::pieces(age).enumerate().step_by(3) {
        let x = f32::from(room.x) + piece.x * f32::from(room.width);
        let y = f32::from(room.y) + piece.y * f32::from(room.height);
        if let Some(disk) = Disk::new(piece.colour as u8 + 1)
            && (0.0..1.0).contains(&piece.y)
            && canvas.is_bare(x as i32, y as i32)
        {
            let symbols = if piece.strength < 0.6 { ["·"; 4] } else { ["•", "▪", "*", "▪"] };
            let symbol = symbols[(number + (age * 6.0) as usize) % symbols.len()];
            canvas.put(x as i32, y as i32, symbol, Style::new().fg(canvas.look.disk(disk).0));
        }
    }
}

/// It stands beside the disks where `gap` leaves room, and else above them.
fn card(canvas: &mut Canvas, room: Rect, win: &Win, award: Award, gap: Rect) {
    let look = canvas.look;
    let mut lines = vec![Line::styled(win.headline, look.good())];
    lines.extend(award.stars.map(|won| Line::styled(stars(won), look.accent())));
    for (text, style) in [(&win.comparison, look.text()), (&award.text, look.muted())] {
        let wrapped = wrap(text, CARD_WIDTH.min(room.width) - 4).into_iter();
        lines.extend(wrapped.filter(|line| !line.is_empty()).map(|line| Line::styled(line, style)));
    }
    let height = lines.len() as u16 + 4;
    let place = if gap.width >= CARD_WIDTH { gap } else { Rect { height, ..room } };
    let inside = canvas.card(middle(place, CARD_WIDTH, height), "");
    for (place, line) in inside.rows().zip(lines) {
        canvas.line(place, line.centered());
    }
    let more = win.one_more_disk.map_or(Command::Nothing, Command::Start);
    let buttons = vec![
        match award.next {
            Some(next) => Button::new("C", "Next challenge", Command::Start(next.puzzle)),
            None => Button::new("]", "One more disk", more).only_if(win.one_more_disk.is_some()),
        },
        Button::new("N", "Again", Command::key('n')),
        Button::new("Tab", "Review", Command::Explain(ExplainTab::Review)),
    ];
    canvas.buttons(row(inside, usize::from(height) - 3), 0.5, buttons);
}

/// `★ ★ ·`.
pub(crate) fn stars(won: u8) -> String {
    let star = |place| if place < won { "★" } else { "·" };
    (0..Challenge::MOST_STARS).map(star).collect::<Vec<_>>().join(" ")
}
