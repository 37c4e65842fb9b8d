//! The pictures on buttons.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use hanoi_app::view::Icon;

use crate::stars;

pub(crate) fn paint(icon: Icon, painter: &Painter, centre: Pos2, ink: Color32) {
    let side = if matches!(icon, Icon::Redo | Icon::StepBack) { -1.0 } else { 1.0 };
    let at = |&(x, y): &(f32, f32)| centre + vec2(x * side, y);
    let line = |points: &[(f32, f32)], width: f32| {
        painter.line(points.iter().map(at).collect(), Stroke::new(width, ink));
    };
    let solid = |points: &[(f32, f32)]| {
        painter.add(Shape::convex_polygon(points.iter().map(at).collect(), ink, Stroke::NONE));
    };
    let arc = |x: f32, y: f32, radius: f32, from: f32, to: f32| {
        let angles = (0..=16).map(move |step| PI * egui::lerp(from..=to, step as f32 / 16.0));
        angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
    };
    match icon {
        Icon::Undo | Icon::Redo => {
            let bend = arc(2.0, 1.5, 4.5, -0.5, 0.5);
            line(
                &[(-5.0, -3.0)].into_iter().chain(bend).chain([(-3.0, 6.0)]).collect::<Vec<_>>(),
                1.8,
            );
            solid(&[(-8.0, -3.0), (-3.0, -7.5), (-3.0, 1.5)]);
        }
        Icon::Restart => {
            line(&arc(0.0, 0.5, 6.5, -0.78, 0.92).collect::<Vec<_>>(), 1.8);
            solid(&[(-7.8, -7.8), (-1.6, -1.6), (-7.8, -1.6)]);
        }
        Icon::StepBack | Icon::StepForward => {
            solid(&[(-6.0, -6.0), (3.0, 0.0), (-6.0, 6.0)]);
            line(&[(5.0, -6.0), (5.0, 6.0)], 2.0);
        }
        Icon::Play => solid(&[(-4.5, -7.0), (7.0, 0.0), (-4.5, 7.0)]),
        Icon::Pause => [-3.5, 3.5].iter().for_each(|&x| line(&[(x, -6.5), (x, 6.5)], 3.5)),
        Icon::Close => [-5.0, 5.0].iter().for_each(|&y| line(&[(-5.0, y), (5.0, -y)], 1.8)),
        Icon::Minus => line(&[(-5.5, 0.0), (5.5, 0.0)], 1.6),
        Icon::Plus => {
            [(5.5, 0.0), (0.0, 5.5)].iter().for_each(|&(x, y)| line(&[(-x, -y), (x, y)], 1.6))
        }
        Icon::Star => stars::paint_one(painter, centre, 19.0, None),
        Icon::Sound | Icon::Muted => {
            solid(&[(-8.0, -2.5), (-4.0, -2.5), (-4.0, 2.5), (-8.0, 2.5)]);
            solid(&[(-4.5, -2.5), (0.0, -6.5), (0.0, 6.5), (-4.5, 2.5)]);
            match icon {
                Icon::Sound => [4.5, 8.0].iter().for_each(|&radius| {
                    line(&arc(0.0, 0.0, radius, -0.27, 0.27).collect::<Vec<_>>(), 1.5)
                }),
                _ => [-3.0, 3.0].iter().for_each(|&y| line(&[(3.0, y), (9.0, -y)], 1.5)),
            }
        }
    }
}
