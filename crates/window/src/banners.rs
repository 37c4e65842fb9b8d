//! The lines that come between the toolbar and the board when there is something to say.

use egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui, accesskit::Live};
use hanoi_game::Session;

use crate::{
    screen::Screen,
    theme::{CONTROL, bold, palette},
    widgets::{Button, Icon},
};

/// News of files and lists. It stays until it is dismissed, since a quick player would miss the
/// line under the board.
pub(crate) fn warnings(ui: &mut Ui, screen: Screen, session: &mut Session) {
    if session.warnings().is_empty() {
        return;
    }
    let margin = Margin::symmetric(screen.margin().max(10), 4);
    let frame = Frame::new().fill(palette(ui).accent_wash).inner_margin(margin);
    Panel::top("warnings").frame(frame).show(ui, |ui| {
        let text = RichText::new(session.warnings().join("\n")).size(13.5).color(palette(ui).text);
        let (width, most) = (ui.available_width() - CONTROL - 8.0, screen.size.y * 0.25);
        let say = |ui: &mut Ui| {
            ui.set_width(width);
            ui.add_space(8.0);
            let lines = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
            let label = lines.show(ui, |ui| ui.add(Label::new(text).wrap())).inner;
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        };
        ui.horizontal_top(|ui| {
            ui.vertical(say);
            if ui.add(Button::new("Dismiss").icon(Icon::Close)).clicked() {
                session.dismiss_warnings();
            }
        });
    });
}

/// The challenge's name, and whether the blindfold is on.
pub(crate) fn heading(ui: &mut Ui, session: &Session) {
    let Some(heading) = session.heading() else { return };
    let frame =
        Frame::new().fill(palette(ui).table).inner_margin(Margin { top: 7, ..Margin::ZERO });
    Panel::top("heading").frame(frame).show_separator_line(false).show(ui, |ui| {
        let text = RichText::new(heading).font(bold(14.0)).color(palette(ui).accent);
        ui.vertical_centered(|ui| ui.label(text));
    });
}
