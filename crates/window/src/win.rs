//! The moment of a win.

use egui::{
    Align2, Area, Frame, Id, Margin, Painter, Rect, RichText, Shape, Stroke, Ui, Vec2, pos2, vec2,
};
use hanoi_game::{Action, ExplainTab, Session, Win};

use crate::{
    board::DISK_COLOURS,
    theme::{bold, palette},
    widgets::Button,
};

const CONFETTI_SECONDS: f32 = 2.4;
const CONFETTI_PIECES: u32 = 110;

/// The card that says how the game went, at the top of `stage`.
pub(crate) fn card(ui: &Ui, stage: Rect, win: &Win, session: &mut Session) {
    let is_roomy = stage.height() > 300.0;
    let area = Area::new(Id::unique("win")).pivot(Align2::CENTER_TOP).constrain(false);
    area.fixed_pos(stage.center_top() + vec2(0.0, 8.0)).show(ui.ctx(), |ui| {
        let frame =
            Frame::window(ui.style()).inner_margin(Margin::same(if is_roomy { 16 } else { 9 }));
        frame.show(ui, |ui| {
            let width = (stage.width() - 50.0).clamp(230.0, 330.0);
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = if is_roomy { 8.0 } else { 4.0 };
            ui.vertical_centered(|ui| {
                let font = bold(if is_roomy { 25.0 } else { 18.0 });
                ui.label(RichText::new(win.headline).font(font).color(palette(ui).good));
                ui.label(&win.comparison);
            });
            ui.add_space(2.0);
            ui.horizontal(|ui| buttons(ui, width, win, session));
        });
    });
}

fn buttons(ui: &mut Ui, width: f32, win: &Win, session: &mut Session) {
    let share = |part: f32| ((width - 12.0) * part).floor();
    let button = |name, part| Button::new(name).padding(4.0).min_width(share(part));
    if ui
        .add_enabled(win.one_more_disk.is_some(), button("One more disk", 0.48).primary())
        .clicked()
    {
        win.one_more_disk.into_iter().for_each(|puzzle| session.start(puzzle));
    }
    if ui.add(button("Again", 0.25)).clicked() {
        session.act(Action::Restart);
    }
    if ui.add(button("Review", 0.27)).clicked() {
        session.settings.is_explaining = true;
        session.settings.explain_tab = ExplainTab::Review;
    }
}

/// Paints the confetti as it is `age` seconds after the win, and says whether any is left.
pub(crate) fn confetti(painter: &Painter, rect: Rect, age: f32) -> bool {
    let time = age / CONFETTI_SECONDS;
    for piece in (0..CONFETTI_PIECES).filter(|_| time < 1.0) {
        // Multiples of irrational numbers scatter evenly, with no need for chance.
        let scatter = |step: f32| (piece as f32 * step).fract();
        let side = if piece % 2 == 0 { 1.0 } else { -1.0 };
        let thrown = 1.0 - (-5.0 * time).exp();
        let x = 0.5 - side * (0.5 - (0.05 + 0.6 * scatter(0.754_878)) * thrown);
        let y = 0.9 - (0.35 + 0.65 * scatter(0.569_84)) * thrown + 0.55 * time * time;
        let centre = pos2(egui::lerp(rect.x_range(), x), egui::lerp(rect.y_range(), y));
        let turn = Vec2::angled(age * (3.0 + 6.0 * scatter(0.414_214)) + piece as f32);
        let (along, across) =
            (turn * 6.0, turn.rot90() * (1.0 + 2.5 * (age * 7.0 + piece as f32).sin().abs()));
        let corners = [along + across, along - across, -along - across, across - along];
        let colour = DISK_COLOURS[(piece / 2) as usize % DISK_COLOURS.len()];
        let colour = colour.gamma_multiply((4.0 * (1.0 - time)).min(1.0));
        painter.add(Shape::convex_polygon(
            corners.map(|corner| centre + corner).into(),
            colour,
            Stroke::NONE,
        ));
    }
    time < 1.0
}
