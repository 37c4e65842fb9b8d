//! The dialogs of a line or two.

use egui::{RichText, Ui};
use hanoi_game::{Session, Settings, Theme, with_disks, words};
use hanoi_puzzle::{MAX_DISKS, Solution};

use super::confirm;
use crate::widgets::{caption, choice, count};

pub(super) fn disks(ui: &mut Ui, disks: &mut u8, session: &mut Session) {
    count(ui, "disk", disks, 1..=MAX_DISKS);
    let puzzle = with_disks(session.game().puzzle(), *disks);
    if let Ok(solution) = Solution::without_search(&puzzle) {
        ui.label(
            RichText::new(format!("It can be done in {}.", words::moves(solution.len()))).weak(),
        );
    }
    if confirm(ui, "Start", true) {
        session.start(puzzle);
    }
}

pub(super) fn settings(ui: &mut Ui, settings: &mut Settings) {
    ui.label(caption("Colours"));
    let themes = [(Theme::System, "As the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    choice(ui, &mut settings.theme, &themes);
    ui.add_space(6.0);
    ui.checkbox(&mut settings.reduced_motion, "Reduce motion");
}
