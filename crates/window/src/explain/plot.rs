//! Distance to the goal against moves made: the map's stand-in where there are more than three pegs.

use egui::{Align2, Rect, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};
use hanoi_app::{Session, text::Message};
use hanoi_game::explain::distance_curve;

use crate::{
    theme::{palette, regular},
    widgets::name_drawing,
};

const SAMPLES: u32 = 120;

pub(super) fn show(ui: &mut Ui, session: &Session) {
    let (curve, colours) = (distance_curve(session.game(), SAMPLES), palette(ui));
    let Some(&(made, left)) = curve.last() else {
        session
            .why_no_distances()
            .iter()
            .for_each(|why| _ = ui.label(RichText::new(why.to_string()).weak()));
        return;
    };
    let size = ui.available_size().min(vec2(f32::MAX, ui.available_width())).max(vec2(80.0, 70.0));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    name_drawing(ui, rect, "plot", || Message::FromTheGoal(left, made));
    let axes = Rect::from_min_max(rect.min + vec2(32.0, 26.0), rect.max - vec2(10.0, 22.0));
    let (longest, furthest) =
        ((made + left).max(1), curve.iter().map(|point| point.1).max().unwrap_or(0).max(1));
    let at = |(made, left): (u128, u128)| {
        axes.left_bottom()
            + axes.size() * vec2(made as f32 / longest as f32, -(left as f32) / furthest as f32)
    };

    let painter = ui.painter();
    let label =
        |at, align, text: Message| painter.text(at, align, text, regular(11.5), colours.muted);
    painter
        .line(vec![axes.left_top(), axes.left_bottom(), axes.right_bottom()], (1.0, colours.edge));
    label(rect.left_top() + vec2(0.0, 2.0), Align2::LEFT_TOP, Message::DistanceAxis);
    label(axes.left_top() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, Message::Number(furthest));
    label(axes.left_bottom() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, Message::Number(0));
    label(pos2(axes.center().x, rect.bottom()), Align2::CENTER_BOTTOM, Message::MovesAxis);
    label(rect.right_bottom(), Align2::RIGHT_BOTTOM, Message::Number(longest));

    painter.extend(Shape::dotted_line(
        &[at((made, left)), at((longest, 0))],
        colours.good,
        6.0,
        1.6,
    ));
    for &[before, after] in curve.array_windows() {
        let is_shortest = after.0 + after.1 == before.0 + before.1;
        let colour = if is_shortest { colours.accent } else { colours.bad };
        painter.line_segment([at(before), at(after)], Stroke::new(2.5, colour));
    }
    painter.circle(at((made, left)), 5.0, colours.surface, (2.5, colours.accent));
}
