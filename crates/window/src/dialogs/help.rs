//! The goal, the rule and the keys.

use egui::{Grid, RichText, Ui};
use hanoi_game::{KEY_HELP, words};
use hanoi_puzzle::Puzzle;

use crate::theme::{bold, palette};

const FILE_KEYS: &[(&str, &str)] = &[("Ctrl+S, O, V", "Save, open and paste")];

pub(super) fn show(ui: &mut Ui, puzzle: &Puzzle) {
    ui.label(words::instructions(puzzle));
    ui.label(RichText::new("Drag a disk to another peg, or tap one peg and then another.").weak());
    ui.separator();
    ui.spacing_mut().interact_size.y = 20.0;
    Grid::new("keys").num_columns(2).spacing([18.0, 5.0]).show(ui, |ui| {
        for &(key, meaning) in KEY_HELP.iter().chain(FILE_KEYS) {
            ui.label(RichText::new(key).font(bold(13.5)).color(palette(ui).accent));
            ui.add(egui::Label::new(meaning).wrap());
            ui.end_row();
        }
    });
}
