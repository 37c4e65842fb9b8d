//! The detours of an attempt, and its figures.

use egui::{Align2, CursorIcon, RichText, Role, Sense, Ui, vec2};
use hanoi_app::{
    Command, Session,
    text::Message,
    view::{DetourRow, Review},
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
    for (place, detour) in review.detours.iter().enumerate() {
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
fn row(ui: &mut Ui, DetourRow { played, lesson, .. }: &DetourRow, is_next: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::click());
    name_control(ui, &response, Role::Button, None, || {
        Message::Facts(vec![played.clone(), lesson.clone()]).to_string()
    });
    let (painter, colours) = (ui.painter(), palette(ui));
    if ui.is_rect_visible(rect) {
        if is_next || response.hovered() {
            painter.rect_filled(rect, 7, if is_next { colours.accent_wash } else { colours.table });
        }
        let left = rect.left_center() + vec2(16.0, 0.0);
        painter.vline(rect.left() + 6.0, rect.y_range().shrink(6.0), (3.0, colours.bad));
        painter.text(left, Align2::LEFT_BOTTOM, played, regular(13.5), colours.text);
        painter.text(left + vec2(0.0, 1.0), Align2::LEFT_TOP, lesson, regular(12.5), colours.muted);
    }
    focus_ring(ui, &response, rect.shrink(3.0));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
