//! The records of one puzzle with its attempts, over the list of all.

use egui::{RichText, Ui};
use hanoi_game::{Finish, Record, Session, words};

use super::{chart, row::Row};
use crate::{
    theme::bold,
    widgets::{Button, caption},
};

pub(crate) struct Records {
    all: Vec<Record>,
    chosen: usize,
}

impl Records {
    pub(super) fn new(session: &Session) -> Records {
        Records { all: session.records(), chosen: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let Some(record) = self.all.get(self.chosen) else {
            let none = "None yet. Solve a puzzle without Hint, Show Me or Explain to set one.";
            ui.label(RichText::new(none).weak());
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        let top = ui.cursor().with_max_y(ui.cursor().top() + 1.0);
        let title = RichText::new(record.title()).font(bold(16.0));
        egui::Sides::new().height(crate::theme::CONTROL).shrink_left().truncate().show(
            ui,
            |ui| ui.label(title),
            |ui| {
                if ui.add(Button::new("Play it")).clicked() {
                    session.settings.is_blindfolded = record.is_blind();
                    session.start(*record.puzzle());
                    ui.close();
                }
            },
        );
        ui.columns_const(|[left, right]| {
            let (moves, time) =
                (words::number(record.fewest_moves()), words::span(record.best_time()));
            chart::show(left, "fewest moves", &moves, record, |f: &Finish| f.moves as f64);
            chart::show(right, "best time", &time, record, |f: &Finish| f.time.as_secs_f64());
        });
        ui.label(caption("Games without help"));
        for (place, record) in self.all.iter().enumerate() {
            let (puzzle, title, detail) = (record.puzzle(), record.title(), record.detail());
            let (position, is_selected) = (puzzle.start(), place == self.chosen);
            let row = Row { puzzle, position, title, detail, stars: None, is_selected };
            if row.show(ui, ui.available_width()).clicked() {
                self.chosen = place;
                ui.scroll_to_rect(top, None);
            }
        }
    }
}
