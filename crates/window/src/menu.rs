//! The Game menu: two columns, so that it fits a phone either way up.

use egui::{Button, Popup, Response, RichText, Ui, vec2};
use hanoi_game::Session;

use crate::{dialogs::Dialog, exchange::Exchange, theme::palette, widgets::caption};

const WIDTH: f32 = 320.0;

pub(crate) fn show(
    button: &Response,
    session: &mut Session,
    dialog: &mut Option<Dialog>,
    exchange: &Exchange,
) {
    Popup::menu(button).gap(4.0).show(|ui| {
        let is_low = ui.ctx().content_rect().height() < 440.0;
        ui.set_width(WIDTH);
        ui.spacing_mut().button_padding = vec2(10.0, if is_low { 5.0 } else { 8.0 });
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.columns_const(|[left, right]| {
            *dialog = play(left, session).or(this_game(right, session, exchange)).or(dialog.take());
        });
        ui.separator();
        ui.columns_const(|[left, right]| {
            if left.button("Settings…").clicked() {
                *dialog = Some(Dialog::Settings);
            }
            session.is_help_open |= right.button("How to play").clicked();
        });
        if session.save_trouble().is_some() && !is_low {
            heading(ui, caption("The game cannot save itself just now.").color(palette(ui).bad));
        }
    });
}

fn heading(ui: &mut Ui, text: RichText) {
    egui::Frame::new().inner_margin(vec2(10.0, 4.0)).show(ui, |ui| ui.label(text));
}

fn play(ui: &mut Ui, session: &mut Session) -> Option<Dialog> {
    heading(ui, caption("Play"));
    let mut item =
        |name, open: fn(&mut Session) -> Dialog| ui.button(name).clicked().then(|| open(session));
    let chosen = [
        item("New puzzle…", |session| Dialog::new_puzzle(session)),
        item("Challenges…", Dialog::challenges),
        item("Earlier games…", Dialog::earlier),
        item("Records…", Dialog::records),
        item("The legend", |_| Dialog::Legend(Default::default())),
    ];
    let is_on = &mut session.settings.is_blindfolded;
    *is_on ^= ui.button(if *is_on { "Blindfold off" } else { "Blindfold on" }).clicked();
    if ui.add_enabled(session.game().can_watch_again(), Button::new("Watch it again")).clicked() {
        session.watch_again();
    }
    chosen.into_iter().flatten().next()
}

fn this_game(ui: &mut Ui, session: &mut Session, exchange: &Exchange) -> Option<Dialog> {
    heading(ui, caption("Keep and share"));
    if ui.button("Save…").clicked() {
        exchange.save(session);
    }
    if ui.button("Open…").clicked() {
        exchange.open();
    }
    if ui.button("Export as CSV…").clicked() {
        exchange.export(session);
    }
    if ui.add_enabled(session.game().made() > 0, Button::new("Copy the moves")).clicked() {
        session.copy_moves().into_iter().for_each(|text| ui.ctx().copy_text(text));
    }
    #[cfg(target_arch = "wasm32")]
    let (share, copy) = ("Copy a link", crate::web::copy_link);
    #[cfg(not(target_arch = "wasm32"))]
    let (share, copy) = ("Copy share code", Session::copy_code);
    if ui.button(share).clicked() {
        ui.ctx().copy_text(copy(session));
    }
    ui.button("Paste…").clicked().then(|| Dialog::Paste(Default::default()))
}
