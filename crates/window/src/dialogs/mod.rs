//! What opens over the game.

mod challenges;
mod chart;
mod earlier;
mod help;
mod legend;
mod new_puzzle;
mod paste;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod path;
mod position_editor;
mod records;
mod row;
mod small;

use egui::{Align, Color32, Frame, Id, Layout, Modal, ScrollArea, Ui};
use hanoi_game::Session;

use self::{
    earlier::Earlier, legend::Temple, new_puzzle::NewPuzzle, paste::Paste, records::Records,
};
use crate::widgets::{Button, Icon};

pub(crate) enum Dialog {
    /// With the number chosen so far.
    Disks(u8),
    NewPuzzle(Box<NewPuzzle>),
    Legend(Temple),
    Settings,
    Challenges(Vec<hanoi_game::Challenge>),
    Earlier(Earlier),
    Records(Records),
    Paste(Paste),
    #[cfg(not(target_arch = "wasm32"))]
    Path(path::PathForm),
}

impl Dialog {
    pub(crate) fn challenges(session: &mut Session) -> Dialog {
        session.refresh_records();
        Dialog::Challenges(session.challenges())
    }

    pub(crate) fn earlier(session: &mut Session) -> Dialog {
        Dialog::Earlier(Earlier::new(session))
    }

    pub(crate) fn records(session: &mut Session) -> Dialog {
        session.refresh_records();
        Dialog::Records(Records::new(session))
    }

    pub(crate) fn new_puzzle(session: &Session) -> Dialog {
        Dialog::NewPuzzle(Box::new(NewPuzzle::new(*session.game().puzzle())))
    }
}

pub(crate) fn show(ui: &Ui, dialog: &mut Option<Dialog>, session: &mut Session) {
    let is_open = match dialog {
        None => false,
        Some(Dialog::Disks(disks)) => {
            modal(ui, "Number of disks", 420.0, |ui| small::disks(ui, disks, session))
        }
        Some(Dialog::NewPuzzle(form)) => {
            card(ui, "New puzzle", 720.0, |ui, height| form.show(ui, height, session))
        }
        Some(Dialog::Legend(temple)) => modal(ui, "The legend", 960.0, |ui| temple.show(ui)),
        Some(Dialog::Challenges(all)) => {
            modal(ui, "Challenges", 960.0, |ui| challenges::show(ui, all, session))
        }
        Some(Dialog::Earlier(games)) => {
            modal(ui, "Earlier games", 460.0, |ui| games.show(ui, session))
        }
        Some(Dialog::Records(records)) => {
            modal(ui, "Records", 520.0, |ui| records.show(ui, session))
        }
        Some(Dialog::Paste(form)) => modal(ui, "Paste", 460.0, |ui| form.show(ui, session)),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Dialog::Path(form)) => modal(ui, form.title(), 520.0, |ui| form.show(ui)),
        Some(Dialog::Settings) => {
            modal(ui, "Settings", 340.0, |ui| small::settings(ui, &mut session.settings))
        }
    };
    dialog.take_if(|_| !is_open);
    if session.is_help_open {
        session.is_help_open =
            modal(ui, "How to play", 440.0, |ui| help::show(ui, session.game().puzzle()));
    }
}

/// A card with a title over a dimmed game, which scrolls where the window is small. It says whether
/// it stays open; `content` can close it with [`Ui::close`].
fn modal(ui: &Ui, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    card(ui, title, width, |ui, height| scrolling(ui, height, content))
}

fn scrolling(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, content);
}

/// A [`modal`] whose content keeps to the height that it is given, in its own way.
fn card(ui: &Ui, title: &str, width: f32, content: impl FnOnce(&mut Ui, f32)) -> bool {
    let room = ui.ctx().content_rect().size();
    let margin = if room.min_elem() < 480.0 { 12.0 } else { 22.0 };
    let frame = Frame::window(ui.style()).inner_margin(margin);
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(90));
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x - 2.0 * margin - 14.0));
        ui.horizontal(|ui| {
            ui.set_height(crate::theme::CONTROL);
            ui.heading(title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Button::new("Close").icon(Icon::Close).flat()).clicked() {
                    ui.close();
                }
            });
        });
        content(ui, room.y - 2.0 * margin - 60.0);
    });
    !response.should_close()
}

/// The button at the foot of a dialog that does what the dialog is for, and closes it.
fn confirm(ui: &mut Ui, name: &str, is_possible: bool) -> bool {
    ui.add_space(4.0);
    let button = Button::new(name).primary().min_width(ui.available_width());
    let is_clicked = ui.add_enabled(is_possible, button).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}
