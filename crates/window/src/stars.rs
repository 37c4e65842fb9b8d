//! The stars of a challenge: solid where they are won, and hollow where not.

use std::f32::consts::PI;

use egui::{Color32, Mesh, Pos2, Sense, Shape, Ui, Vec2, vec2};
use hanoi_game::Challenge;

use crate::{theme::palette, widgets::name_drawing};

const GOLD: Color32 = Color32::from_rgb(232, 163, 18);
const SPACING: f32 = 1.15;

pub(crate) fn name(won: u8) -> String {
    format!("{won} of {} stars", Challenge::MOST_STARS)
}

/// The width of the row, where one star is `size` wide.
pub(crate) fn width(size: f32) -> f32 {
    size * SPACING * f32::from(Challenge::MOST_STARS)
}

pub(crate) fn show(ui: &mut Ui, won: u8, size: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width(size), size), Sense::hover());
    paint(ui, rect.center(), won, size);
    name_drawing(ui, rect, "stars", || name(won));
}

pub(crate) fn paint(ui: &Ui, middle: Pos2, won: u8, size: f32) {
    for star in 0..Challenge::MOST_STARS {
        let centre =
            middle + vec2((f32::from(star) + 0.5) * size * SPACING - width(size) / 2.0, 0.0);
        let corner = |index: u32| {
            let reach = if index.is_multiple_of(2) { 0.46 } else { 0.22 };
            centre + Vec2::angled(PI * (index as f32 / 5.0 - 0.5)) * size * reach
        };
        if star < won {
            let mut fan = Mesh::default();
            (0..10).map(corner).chain([centre]).for_each(|at| fan.colored_vertex(at, GOLD));
            (0..10).for_each(|index| fan.add_triangle(index, (index + 1) % 10, 10));
            ui.painter().add(fan);
        }
        // The outline also gives the fan the smooth edge that a mesh lacks.
        let colour = if star < won { GOLD } else { palette(ui).muted.gamma_multiply(0.6) };
        ui.painter().add(Shape::closed_line((0..10).map(corner).collect(), (1.1, colour)));
    }
}
