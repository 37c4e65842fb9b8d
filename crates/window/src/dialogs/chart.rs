//! A record, over a bar for each of the latest attempts.

use egui::{Align2, CornerRadius, Rect, Sense, StrokeKind, Ui, vec2};
use hanoi_game::{Finish, Record, words};

use crate::{
    theme::{RADIUS, bold, palette, regular},
    widgets::name_drawing,
};

const MOST_BARS: usize = 20;
const FEWEST_PLACES: usize = 8;

pub(super) fn show(
    ui: &mut Ui,
    name: &str,
    best: &str,
    record: &Record,
    value: fn(&Finish) -> f64,
) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), Sense::hover());
    let (painter, colours, inside) = (ui.painter(), palette(ui), rect.shrink2(vec2(12.0, 9.0)));
    painter.rect(rect, RADIUS, colours.table, (1.0, colours.line), StrokeKind::Inside);
    let number = painter.text(inside.left_top(), Align2::LEFT_TOP, best, bold(22.0), colours.good);
    let label = |at, align, text: &str| painter.text(at, align, text, regular(12.0), colours.muted);
    label(number.left_bottom(), Align2::LEFT_TOP, name);
    name_drawing(ui, number, name, || format!("{best} {name}"));

    let all = record.finishes();
    let shown = &all[all.len().saturating_sub(MOST_BARS)..];
    let count = words::counted(shown.len() as u128, "attempt");
    let count = if shown.len() < all.len() { format!("the last {count}") } else { count };
    label(inside.left_bottom(), Align2::LEFT_BOTTOM, &count);

    let plot = inside.with_min_y(inside.top() + 50.0).with_max_y(inside.bottom() - 18.0);
    painter.hline(plot.x_range(), plot.bottom(), (1.0, colours.faint));
    let least = all.iter().map(value).fold(f64::MAX, f64::min);
    let most = shown.iter().map(value).fold(f64::MIN_POSITIVE, f64::max);
    let step = plot.width() / shown.len().max(FEWEST_PLACES) as f32;
    for (place, finish) in shown.iter().enumerate() {
        let left = plot.left() + step * place as f32;
        let column = Rect::from_x_y_ranges(left..=left + step * 0.76, plot.y_range());
        let height = (plot.height() * (value(finish) / most) as f32).max(2.0);
        let colour = if value(finish) == least { colours.good } else { colours.faint };
        let top_corners = CornerRadius { nw: 3, ne: 3, ..CornerRadius::ZERO };
        painter.rect_filled(column.with_min_y(plot.bottom() - height), top_corners, colour);
        let (moves, time) = (words::moves(finish.moves), words::span(finish.time));
        let story = format!("{moves} in {time}, {}", finish.when.date_and_time());
        name_drawing(ui, column, &format!("{name} {place}"), || story.clone()).on_hover_text(story);
    }
}
