//! The games that can be brought back.

use egui::{RichText, Ui};
use hanoi_game::{EarlierGame, Session};

use super::row::{self, Row};
use crate::{
    theme::CONTROL,
    widgets::{Button, Icon, caption},
};

/// Each has to be read to be listed.
const AT_ONCE: usize = 40;

pub(crate) struct Earlier {
    games: Vec<EarlierGame>,
    most: usize,
    /// The game whose cross was clicked, and which one more click discards.
    doomed: Option<usize>,
}

impl Earlier {
    pub(super) fn new(session: &mut Session) -> Earlier {
        Earlier::up_to(AT_ONCE, session)
    }

    fn up_to(most: usize, session: &mut Session) -> Earlier {
        Earlier { games: session.earlier_games(most), most, doomed: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if self.games.is_empty() {
            let none = "None yet. When you start another puzzle, the game you leave is kept here.";
            ui.label(RichText::new(none).weak());
        }
        let mut is_stale = false;
        for place in 0..self.games.len() {
            let is_finished = self.games[place].is_finished();
            if place == 0 || self.games[place - 1].is_finished() != is_finished {
                ui.label(caption(if is_finished { "Finished lately" } else { "Unfinished" }));
            }
            ui.horizontal(|ui| is_stale |= self.row(ui, place, session));
        }
        let wants_more =
            self.games.len() == self.most && ui.add(Button::new("Show more")).clicked();
        if is_stale || wants_more {
            *self = Earlier::up_to(self.most + AT_ONCE * usize::from(wants_more), session);
        }
    }

    /// Says whether the game was discarded.
    fn row(&mut self, ui: &mut Ui, place: usize, session: &mut Session) -> bool {
        let (game, is_doomed) = (&self.games[place], self.doomed == Some(place));
        ui.set_height(row::HEIGHT);
        let (puzzle, title, detail) = (&game.puzzle, game.title(), game.detail());
        let position = if session.settings.is_blindfolded { puzzle.start() } else { game.position };
        let row = Row { puzzle, position, title, detail, stars: None, is_selected: false };
        let button_width = if is_doomed { 84.0 } else { CONTROL };
        if row.show(ui, ui.available_width() - button_width - ui.spacing().item_spacing.x).clicked()
        {
            session.bring_back(game);
            ui.close();
        }
        let button = match is_doomed {
            true => Button::new("Discard").primary().min_width(button_width),
            false => Button::new(format!("Discard {}…", game.title())).icon(Icon::Close).flat(),
        };
        let is_clicked = ui.add(button).clicked();
        match is_doomed {
            true if is_clicked => session.discard(game),
            false if is_clicked => self.doomed = Some(place),
            _ => {}
        }
        is_clicked && is_doomed
    }
}
