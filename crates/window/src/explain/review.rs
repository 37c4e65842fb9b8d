//! The figures of an attempt, and its detours.

use egui::{Align2, CursorIcon, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use hanoi_game::{
    Action, Session,
    explain::{describe_detour, figures},
    words,
};
use hanoi_puzzle::Detour;

use crate::{
    theme::{bold, palette, regular},
    widgets::{Button, focus_ring},
};

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let game = session.game();
    ui.spacing_mut().interact_size.y = 20.0;
    for (name, value) in figures(game) {
        let value = RichText::new(value).font(bold(14.5));
        egui::Sides::new().show(
            ui,
            |ui| ui.label(RichText::new(name).weak()),
            |ui| ui.label(value),
        );
    }
    ui.separator();
    if let Some((_, fault)) = &game.attempt().illegal {
        ui.label(RichText::new(fault).color(palette(ui).bad));
    }
    let detours = game.detours().to_vec();
    if detours.is_empty() {
        ui.label(RichText::new(game.why_no_detours()).weak());
        return;
    }
    let mut action = None;
    let retry = Button::new("Play on from before my first detour")
        .padding(4.0)
        .min_width(ui.available_width());
    if ui.add(retry).clicked() {
        action = Some(Action::RetryFirstDetour);
    }
    let count = words::counted(detours.len() as u128, "detour");
    let is_all = detours.len() < hanoi_game::explain::MOST_DETOURS;
    ui.label(
        RichText::new(if is_all { count } else { format!("The first {count}") }).font(bold(14.5)),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    for detour in &detours {
        if row(ui, detour, detour.index == game.made()) {
            action = Some(Action::Seek(detour.index));
        }
    }
    action.into_iter().for_each(|action| session.act(action));
}

/// Draws a detour, and says whether it was clicked.
fn row(ui: &mut Ui, detour: &Detour, is_next: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::click());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let ((played, lesson), colours) = (describe_detour(detour), palette(ui));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{played}. {lesson}")));
    let painter = ui.painter();
    if is_next || response.hovered() {
        painter.rect_filled(rect, 7, if is_next { colours.accent_wash } else { colours.table });
    }
    focus_ring(ui, &response, rect.shrink(3.0));
    let left = rect.left_center() + vec2(16.0, 0.0);
    painter.vline(rect.left() + 6.0, rect.y_range().shrink(7.0), (3.0, colours.bad));
    painter.text(left, Align2::LEFT_BOTTOM, played, regular(13.5), colours.text);
    painter.text(left + vec2(0.0, 1.0), Align2::LEFT_TOP, lesson, regular(12.5), colours.muted);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
