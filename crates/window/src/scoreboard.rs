//! The numbers above the board.

use egui::{Align2, Rect, Ui, pos2, vec2};
use hanoi_app::Session;

use crate::{
    theme::{bold, palette, regular},
    widgets::{name_drawing, text_width},
};

/// The most digits to write out in the count of moves and in the other numbers, and the size to
/// write them in, from best to smallest. The count is the last to be rounded, since it runs.
const FITS: [(u32, u32, f32); 6] =
    [(40, 40, 1.0), (40, 40, 0.75), (40, 6, 0.8), (40, 6, 0.62), (6, 6, 0.8), (5, 5, 0.55)];

const NAME_SIZE: f32 = 12.5;

/// In a low `rect` each name stands after its number, and otherwise under it.
pub(crate) fn show(ui: &Ui, rect: Rect, session: &Session) {
    let (scores, colours, is_low) = (session.scores(), palette(ui), rect.height() < 40.0);
    let size = (rect.height() * 0.42).clamp(if is_low { 15.0 } else { 17.0 }, 31.0);
    let narrowest = (rect.width() / (scores.len() as f32 + 1.0)).min(112.0);
    let lay_out = |&(first_digits, other_digits, scale): &(u32, u32, f32)| {
        let font = bold((size * scale).round().max(12.0));
        let cells = scores.iter().enumerate().map(|(place, score)| {
            let value = score.value(if place == 0 { first_digits } else { other_digits });
            let (number, name) = (
                text_width(ui, &value, font.clone()),
                text_width(ui, &score.name, regular(NAME_SIZE)),
            );
            let width = match is_low {
                true => number + name + 11.0,
                false => (number + font.size).max(name + 12.0).max(narrowest),
            };
            (width, value, font.clone())
        });
        cells.collect::<Vec<_>>()
    };
    let width = |cells: &[(f32, _, _)]| cells.iter().map(|cell| cell.0).sum::<f32>();
    let fitting = FITS.iter().map(lay_out).find(|cells| width(cells) <= rect.width() - 6.0);
    let cells = fitting.unwrap_or_else(|| lay_out(&FITS[FITS.len() - 1]));

    let gap = if is_low { ((rect.width() - width(&cells)) / 8.0).clamp(0.0, 14.0) } else { 0.0 };
    let mut left = (rect.center().x - (width(&cells) + gap * 3.0) / 2.0).max(rect.left());
    for (place, ((width, value, font), score)) in cells.into_iter().zip(&scores).enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        let (foot, painter) = (pos2(cell.center().x, rect.bottom() - 18.0), ui.painter());
        let (name_at, align) = if is_low {
            let number = painter.text(
                cell.left_center() + vec2(3.0, 1.0),
                Align2::LEFT_CENTER,
                value,
                font,
                colours.text,
            );
            (number.right_center() + vec2(3.0, 0.5), Align2::LEFT_CENTER)
        } else {
            painter.text(foot, Align2::CENTER_BOTTOM, value, font, colours.text);
            (foot, Align2::CENTER_TOP)
        };
        painter.text(name_at, align, &score.name, regular(NAME_SIZE), colours.muted);
        name_drawing(ui, cell, &format!("figure {place}"), || {
            score.value(40).then(score.name.clone())
        });
        left += width + gap;
    }
}
