//! What the board points out: the pegs that would take a disk, the hint, and the arrow keys' peg.

use egui::{
    Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, epaint::CubicBezierShape, pos2, vec2,
};
use hanoi_app::Session;
use hanoi_game::Game;
use hanoi_puzzle::{Disk, Peg};

use super::{Geometry, paint};
use crate::theme::palette;

/// A brighter green than the text's, which would turn grey when thinned.
const WELCOME: Color32 = Color32::from_rgb(40, 200, 130);

/// `target` is the peg that the held disk is over.
pub(super) fn under_the_pegs(ui: &Ui, board: &Geometry, session: &Session, target: Option<Peg>) {
    let (colours, game) = (palette(ui), session.game());
    for peg in game.puzzle().each_peg() {
        let column = board.column(peg).shrink2(vec2(2.0, 1.0));
        let radius = (board.column_width * 0.2).min(16.0);
        if game.would_take(peg) {
            let strength = if target == Some(peg) { 0.17 } else { 0.07 };
            ui.painter().rect_filled(column, radius, WELCOME.gamma_multiply(strength));
            dashed(
                ui.painter(),
                column,
                radius,
                Stroke::new(1.3, colours.good.gamma_multiply(0.75)),
            );
        }
        if session.pointed() == Some(peg) {
            ui.painter().rect_stroke(column, radius, (2.0, colours.accent), StrokeKind::Inside);
        }
    }
}

pub(super) fn over_the_pegs(ui: &Ui, board: &Geometry, game: &Game, target: Option<Peg>) {
    let (colours, position) = (palette(ui), game.position());
    let landing = |disk: Disk, peg, colour: Color32| {
        let rect =
            Rect::from_center_size(board.resting(peg, position.height(peg)), board.disk_size(disk));
        // Its height would give away what the blindfold hides.
        if !game.are_disks_hidden() {
            dashed(ui.painter(), rect, rect.size().min_elem() * 0.46, Stroke::new(1.8, colour));
        }
        rect
    };
    if let (Some((disk, _)), Some(peg)) = (game.held(), target.filter(|&peg| game.would_take(peg)))
    {
        landing(disk, peg, colours.good);
    }
    if let Some(step) = game.hint() {
        landing(step.disk, step.to, colours.accent);
        let (from, to, low) = (board.x(step.from), board.x(step.to), board.pole_top - 8.0);
        let high = (low - (to - from).abs() * 0.22 - 20.0).max(board.rect.top() - 12.0);
        let inward = (to - from) * 0.2;
        let points =
            [pos2(from, low), pos2(from + inward, high), pos2(to - inward, high), pos2(to, low)];
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        let arc = (0..=32).map(|step| curve.sample(step as f32 / 32.0)).collect();
        paint::arrow(ui.painter(), arc, 10.0, Stroke::new(3.0, colours.accent));
    }
}

fn dashed(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    let mut outline = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(
        &mut outline,
        egui::epaint::RoundedRect::new(rect, radius),
    );
    outline.extend(outline.first().copied());
    painter.extend(Shape::dashed_line(&outline, stroke, 6.0, 5.0));
}
