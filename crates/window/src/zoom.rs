//! How large everything is drawn.

use egui::{Context, Vec2};

/// Up to this size a point is a point. Past it, everything grows with the window.
const FULL_SIZE: Vec2 = Vec2::new(1360.0, 820.0);
/// Everything has its place down to these sizes, upright and on its side.
pub(crate) const SMALLEST: [Vec2; 2] = [Vec2::new(320.0, 480.0), Vec2::new(568.0, 270.0)];

/// Zooms a large window, so that its text keeps pace with its board, and then by the player's own
/// `factor`, as far as leaves the game its room.
pub(crate) fn apply(ctx: &Context, factor: f32) {
    // Rounded, so that the size does not depend on the zoom that it is measured in.
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let in_eighths = |fitted: Vec2| (((size / fitted).min_elem() * 8.0).floor() / 8.0).max(1.0);
    let most = SMALLEST.map(in_eighths).into_iter().fold(1.0, f32::max);
    let zoom = (in_eighths(FULL_SIZE) * factor).min(most);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}
