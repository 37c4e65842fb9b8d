//! The moves as a line to drag along, with the detours marked, between its controls.

use hanoi_game::Session;
use ratatui::layout::Rect;

use crate::{
    canvas::{Button, Canvas},
    command::Command,
};

/// A line from no moves to `len` of them.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub(crate) area: Rect,
    len: u128,
}

impl Track {
    fn steps(&self) -> u128 {
        self.area.width.saturating_sub(1).max(1).into()
    }

    pub(crate) fn moves_at(&self, x: u16) -> u128 {
        let along = u128::from(x.saturating_sub(self.area.x)).min(self.steps());
        (self.len * along + self.steps() / 2) / self.steps()
    }

    fn x(&self, made: u128) -> i32 {
        let len = self.len.max(1);
        i32::from(self.area.x) + ((made.min(len) * self.steps() + len / 2) / len) as i32
    }
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) -> Track {
    canvas.surface(area);
    let (game, look, is_roomy) = (session.game(), canvas.look, area.width >= 76);
    let named = |name: String| if is_roomy { name } else { String::new() };
    // The names keep one width, so that the line stays where it is.
    let play = if game.is_playing() { "Pause" } else { "Play " };
    let controls = vec![
        Button::new(",", "<", Command::key(',')).only_if(game.made() > 0),
        Button::new("Space", named(play.into()), Command::key(' ')),
        Button::new(".", ">", Command::key('.')),
    ];
    let speed = vec![
        Button::new(
            "-",
            named(format!("{:^14}", session.settings.speed.to_string())),
            Command::key('-'),
        ),
        Button::new("+", "", Command::key('+')),
    ];
    let left = canvas.buttons(area, 0.0, controls).right() + 1;
    let right = canvas.buttons(area, 1.0, speed).left();
    let line = Rect { x: left, width: right.saturating_sub(left + 1), ..area };
    let track = Track { area: line, len: game.timeline_len() };

    let (y, knob) = (area.y.into(), track.x(game.made()));
    for x in line.left().into()..line.right().into() {
        let (symbol, style) = if x < knob { ("━", look.accent()) } else { ("─", look.faint()) };
        canvas.put(x, y, symbol, style);
    }
    for detour in game.detours().iter() {
        canvas.put((track.x(detour.index) + track.x(detour.index + 1)) / 2, y, "×", look.bad());
    }
    if let Some((legal, _)) = game.attempt().illegal {
        canvas.put(track.x(legal) + 1, y, "!", look.bad().reversed());
    }
    canvas.put(knob, y, "●", look.accent());
    track
}
