//! Setting up any puzzle.

use egui::{RichText, Ui};
use hanoi_game::{Draft, End, Session, words};
use hanoi_puzzle::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle, Rules};

use super::{confirm, position_editor::PositionEditor, scrolling};
use crate::{
    theme::{CONTROL, palette},
    widgets::{choice, count},
};

pub(crate) struct NewPuzzle {
    draft: Draft,
    editors: [PositionEditor; 2],
    /// The editor in sight, where there is room for only one.
    shown: usize,
}

impl NewPuzzle {
    pub(super) fn new(puzzle: Puzzle) -> NewPuzzle {
        NewPuzzle {
            draft: Draft::new(puzzle),
            editors: [End::Start, End::Goal].map(PositionEditor::new),
            shown: 0,
        }
    }

    /// The button stays in sight, however little of the form is.
    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, session: &mut Session) {
        scrolling(ui, height - CONTROL - 12.0, |ui| self.form(ui));
        if confirm(ui, "Play this puzzle", self.draft.objection().is_none()) {
            session.start(*self.draft.puzzle());
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let draft = &mut self.draft;
        let puzzle = *draft.puzzle();
        let (mut disks, mut pegs, mut rules) = (puzzle.disks(), puzzle.pegs(), puzzle.rules());
        if count(ui, "disk", &mut disks, 1..=MAX_DISKS) {
            draft.set_disks(disks);
        }
        if count(ui, "peg", &mut pegs, MIN_PEGS..=MAX_PEGS) {
            draft.set_pegs(pegs);
        }
        let names: Vec<_> = Rules::ALL.iter().map(|rules| capitalised(rules.name())).collect();
        let options: Vec<_> =
            Rules::ALL.iter().copied().zip(names.iter().map(String::as_str)).collect();
        if choice(ui, &mut rules, &options) {
            draft.set_rules(rules);
        }
        ui.label(RichText::new(words::where_disks_move(rules)).weak());
        ui.separator();

        if ui.available_width() > 560.0 {
            let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 20.0);
            ui.columns(2, |columns| {
                columns.iter_mut().zip(&mut self.editors).for_each(|(ui, editor)| {
                    ui.spacing_mut().item_spacing.x = spacing;
                    editor.show(ui, draft);
                });
            });
        } else {
            choice(ui, &mut self.shown, &[(0, "Start"), (1, "Goal")]);
            self.editors[self.shown].show(ui, draft);
        }
        ui.label(match draft.objection() {
            Some(objection) => RichText::new(objection).color(palette(ui).bad),
            None => RichText::new("Drag any disk to any peg, or press a letter for a tower there.")
                .weak(),
        });
    }
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
