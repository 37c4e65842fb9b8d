//! The buttons above the board, and on a narrow screen below it too.

use egui::{Align, Layout, RichText, Ui};
use hanoi_game::{Action, Session, with_disks, words};

use crate::{
    dialogs::Dialog,
    exchange::Exchange,
    menu,
    screen::{Screen, Width},
    widgets::{Button, Icon},
};

const ONE_CLICK_DISKS: std::ops::RangeInclusive<u8> = 3..=6;

pub(crate) fn top(
    ui: &mut Ui,
    screen: Screen,
    session: &mut Session,
    dialog: &mut Option<Dialog>,
    exchange: &Exchange,
) {
    row(ui, screen, |ui| {
        let gap = if screen.width == Width::Wide { 16.0 } else { 0.0 };
        menu::show(&ui.add(button("Game", screen)), session, dialog, exchange);
        ui.add_space(gap);
        disks(ui, screen, session, dialog);
        if screen.width != Width::Narrow {
            ui.add_space(gap);
            history(ui, screen, session);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if screen.width != Width::Medium && ui.add(Button::new("Help").showing("?")).clicked() {
                session.is_help_open = true;
            }
            if screen.width != Width::Narrow {
                help(ui, screen, session);
            }
        });
    });
}

pub(crate) fn bottom(ui: &mut Ui, screen: Screen, session: &mut Session) {
    row(ui, screen, |ui| {
        history(ui, screen, session);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| help(ui, screen, session));
    });
}

fn row(ui: &mut Ui, screen: Screen, buttons: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().interact_size.y = crate::theme::CONTROL;
    ui.spacing_mut().item_spacing.x = if screen.width == Width::Wide { 6.0 } else { 3.0 };
    ui.horizontal(buttons);
}

fn button(name: &str, screen: Screen) -> Button {
    Button::new(name).padding(if screen.width == Width::Wide { 15.0 } else { 8.0 })
}

fn disks(ui: &mut Ui, screen: Screen, session: &mut Session, dialog: &mut Option<Dialog>) {
    let puzzle = *session.game().puzzle();
    if screen.width == Width::Wide {
        ui.label(RichText::new("Disks").weak());
    }
    for disks in ONE_CLICK_DISKS {
        let choice = Button::new(words::counted(disks.into(), "disk")).showing(disks.to_string());
        if ui.add(choice.selected(disks == puzzle.disks())).clicked() {
            session.start(with_disks(&puzzle, disks));
        }
    }
    let is_other = !ONE_CLICK_DISKS.contains(&puzzle.disks());
    let face = if is_other { format!("{}…", puzzle.disks()) } else { "More".into() };
    if ui.add(Button::new("More disks").showing(face).min_width(54.0).selected(is_other)).clicked()
    {
        *dialog = Some(Dialog::Disks(puzzle.disks()));
    }
}

fn history(ui: &mut Ui, screen: Screen, session: &mut Session) {
    let (game, journal) = (session.game(), session.game().journal());
    for (name, icon, action, is_possible) in [
        ("Undo", Icon::Undo, Action::Undo, journal.can_undo()),
        ("Redo", Icon::Redo, Action::Redo, journal.can_redo()),
        ("Restart", Icon::Restart, Action::Restart, game.can_restart()),
    ] {
        let face = button(name, screen);
        let face = if screen.width == Width::Wide { face } else { face.icon(icon) };
        if ui.add_enabled(is_possible, face).clicked() {
            session.act(action);
        }
    }
}

/// Laid out from the right.
fn help(ui: &mut Ui, screen: Screen, session: &mut Session) {
    let is_explaining = &mut session.settings.is_explaining;
    *is_explaining ^= ui.add(button("Explain", screen).selected(*is_explaining)).clicked();
    // Where there is no help they still take a click, which says why: a finger cannot hover.
    let is_off = session.game().why_no_help().is_some();
    let show_me =
        if is_off { button("Show Me", screen).flat() } else { button("Show Me", screen).primary() };
    if ui.add(show_me).clicked() {
        session.act(Action::ShowMe);
    }
    let hint = if is_off { button("Hint", screen).flat() } else { button("Hint", screen) };
    if ui.add_enabled(!session.game().is_solved(), hint).clicked() {
        session.act(Action::Hint);
    }
}
