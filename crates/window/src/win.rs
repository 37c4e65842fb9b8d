//! The moment of a win.

use egui::{
    Align2, Area, Frame, Id, Margin, Painter, Rect, RichText, Shape, Stroke, Ui, Vec2, vec2,
};
use hanoi_game::{Action, Award, ExplainTab, Session, Win, confetti};

use crate::{
    board::DISK_COLOURS,
    stars,
    theme::{bold, palette},
    widgets::Button,
};

/// The card that says how the game went, at the top of `stage`.
pub(crate) fn card(ui: &Ui, stage: Rect, win: &Win, session: &mut Session) {
    let award = session.award().unwrap_or_default();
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
                if let Some(won) = award.stars {
                    stars::show(ui, won, if is_roomy { 26.0 } else { 16.0 });
                }
                ui.label(&win.comparison);
                if !award.text.is_empty() {
                    ui.label(RichText::new(&award.text).weak());
                }
            });
            ui.add_space(2.0);
            ui.horizontal(|ui| buttons(ui, width, win, &award, session));
        });
    });
}

fn buttons(ui: &mut Ui, width: f32, win: &Win, award: &Award, session: &mut Session) {
    let share = |part: f32| ((width - 12.0) * part).floor();
    let button = |name, part| Button::new(name).padding(4.0).min_width(share(part));
    let (name, next) = match &award.next {
        Some(challenge) => ("Next challenge", Some(challenge.puzzle)),
        None => ("One more disk", win.one_more_disk),
    };
    if ui.add_enabled(next.is_some(), button(name, 0.48).primary()).clicked() {
        next.into_iter().for_each(|puzzle| session.start(puzzle));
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
    for piece in confetti::pieces(age) {
        let centre = rect.lerp_inside(vec2(piece.x, piece.y));
        let turn = Vec2::angled(piece.turn);
        let (along, across) = (turn * 6.0, turn.rot90() * (1.0 + 2.5 * piece.face));
        let corners = [along + across, along - across, -along - across, across - along];
        let colour = DISK_COLOURS[piece.colour].gamma_multiply(piece.strength);
        painter.add(Shape::convex_polygon(
            corners.map(|corner| centre + corner).into(),
            colour,
            Stroke::NONE,
        ));
    }
    age < confetti::SECONDS
}
