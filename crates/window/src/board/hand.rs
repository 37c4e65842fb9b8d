//! The hand that shows a lesson's first drags.

use egui::{Color32, Pos2, Rect, StrokeKind, Ui, emath::easing, vec2};
use hanoi_app::{Session, look::Geometry};
use hanoi_puzzle::Move;

use super::paint;
use crate::theme::disk_colour;

const SECONDS: f64 = 2.6;

/// It takes a faint copy of the disk over to the other peg, again and again.
pub(super) fn show(ui: &Ui, board: &Geometry, step: Move, session: &Session) {
    let position = session.game().position();
    let from = board.resting(step.from, position.height(step.from) - 1);
    let to = board.resting(step.to, position.height(step.to));
    let mut part = 0.0;
    if !session.settings().reduced_motion {
        part =
            ((ui.input(|input| input.time) / SECONDS).fract() as f32 * 1.6 - 0.3).clamp(0.0, 1.0);
        ui.ctx().request_repaint();
    }
    let along = easing::sin_in_out(part);
    let at =
        from.lerp(to, along) - vec2(0.0, (from.y - board.pole_top) * 4.0 * along * (1.0 - along));
    let mut faint = ui.painter().clone();
    faint.set_opacity(0.55);
    paint::disk(&faint, board, step.disk, at, disk_colour(step.disk));
    paint_hand(
        ui,
        at + vec2(board.disk_height * 0.45, 0.0),
        board.disk_height.clamp(26.0, 44.0) / 30.0,
    );
}

/// A pointing hand, with the tip of its finger at `tip`.
fn paint_hand(ui: &Ui, tip: Pos2, scale: f32) {
    // The left, top, width and height of the forefinger, the other fingers, the thumb and the palm.
    const PARTS: [[f32; 4]; 6] = [
        [-4.0, -2.0, 8.0, 30.0],
        [4.0, 11.0, 7.0, 16.0],
        [11.0, 13.0, 7.0, 16.0],
        [18.0, 15.0, 6.0, 16.0],
        [-11.0, 19.0, 10.0, 14.0],
        [-5.0, 19.0, 29.0, 22.0],
    ];
    let part = |[left, top, width, height]: [f32; 4]| {
        Rect::from_min_size(tip + vec2(left, top) * scale, vec2(width, height) * scale)
    };
    for rect in PARTS.map(part) {
        ui.painter().rect_stroke(
            rect,
            8.0 * scale,
            (1.8, Color32::from_gray(40)),
            StrokeKind::Outside,
        );
    }
    for rect in PARTS.map(part) {
        ui.painter().rect_filled(rect, 8.0 * scale, Color32::WHITE);
    }
}
