//! The detours of an attempt, and its figures.

use egui::{CursorIcon, RichText, Role, Sense, Ui, vec2};
use hanoi_app::{
    Command, Session,
    text::Message,
    view::{MistakeRow, Review},
};
use hanoi_game::Action;

use crate::{
    theme::{bold, palette, regular},
    widgets::{Button, focus_ring, name_control, notice},
};

pub(super) fn show(ui: &mut Ui, review: &Review, session: &mut Session) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 20.0;
    review.notes.iter().for_each(|note| notice(ui, note));
    for (place, detour) in review.mistakes.iter().enumerate() {
        if row(ui, detour, detour.index == session.game().made()) {
            session.apply(Command::Act(Action::Seek(detour.index)));
        }
        if let Some(retry) = review.retry.as_ref().filter(|_| place == 0) {
            Button::of(retry).padding(0.0).at_least(ui.available_width()).show(ui, session);
        }
    }
    ui.separator();
    for (name, value) in &review.figures {
        let (name, value) = (RichText::new(name.to_string()), RichText::new(value.to_string()));
        egui::Sides::new().show(
            ui,
            |ui| ui.label(name.weak()),
            |ui| ui.label(value.font(bold(14.5))),
        );
    }
}

/// Draws a detour, and says whether it was clicked.
fn row(ui: &mut Ui, MistakeRow { played, lesson, .. }: &MistakeRow, is_next: bool) -> bool {
    let width = ui.available_width();
    let lay_out = |text: &Message, size, ink| {
        ui.painter().layout(text.to_string(), regular(size), ink, width - 18.0)
    };
    let lines = [lay_out(played, 13.5, palette(ui).text), lay_out(lesson, 12.5, palette(ui).muted)];
    let height = lines[0].size().y + lines[1].size().y + 8.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    name_control(ui, &response, Role::Button, None, || {
        Message::Facts(vec![played.clone(), lesson.clone()]).to_string()
    });
    let (painter, colours) = (ui.painter(), palette(ui));
    if ui.is_rect_visible(rect) {
        if is_next || response.hovered() {
            painter.rect_filled(rect, 7, if is_next { colours.accent_wash } else { colours.table });
        }

        painter.vline(rect.left() + 6.0, rect.y_range().shrink(6.0), (3.0, colours.bad));
        let mut at = rect.left_top() + vec2(16.0, 4.0);
        for line in lines {
            painter.galley(at, line.clone(), colours.text);
            at.y += line.size().y;
        }
    }
    focus_ring(ui, &response, rect.shrink(3.0));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
