//! The numbers above the board.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use hanoi_game::Session;

use crate::{
    theme::{bold, palette, regular},
    widgets::name_drawing,
};

/// The most digits to write out in the count of moves and in the other numbers, and the size to
/// write them in, from best to smallest. The count is the last to be rounded, since it runs.
const FITS: [(u32, u32, f32); 6] =
    [(40, 40, 1.0), (40, 40, 0.75), (40, 6, 0.8), (40, 6, 0.62), (6, 6, 0.8), (5, 5, 0.55)];

const NAME_SIZE: f32 = 12.5;

pub(crate) fn show(ui: &Ui, rect: Rect, session: &Session) {
    let (figures, colours) = (session.scores(), palette(ui));

    let size = (rect.height() * 0.42).clamp(17.0, 31.0);
    let narrowest = (rect.width() / (figures.len() as f32 + 1.0)).min(112.0);
    let lay_out = |&(first_digits, other_digits, scale): &(u32, u32, f32)| {
        let font = bold((size * scale).round().max(12.0));
        let cells = figures.iter().enumerate().map(|(place, score)| {
            let digits = if place == 0 { first_digits } else { other_digits };
            let galley = ui.painter().layout_no_wrap(
                score.value(digits),
                font.clone(),
                Color32::PLACEHOLDER,
            );
            let name =
                ui.painter().layout_no_wrap(score.name.into(), regular(NAME_SIZE), colours.muted);
            ((galley.size().x + font.size).max(name.size().x + 12.0).max(narrowest), galley)
        });
        cells.collect::<Vec<_>>()
    };
    let width = |cells: &[(f32, _)]| cells.iter().map(|(width, _)| width).sum::<f32>();
    let fitting = FITS.iter().map(lay_out).find(|cells| width(cells) <= rect.width() - 6.0);
    let cells = fitting.unwrap_or_else(|| lay_out(&FITS[FITS.len() - 1]));

    let mut left = rect.center().x - width(&cells) / 2.0;
    let baseline = rect.bottom() - 18.0;
    for (place, ((width, galley), score)) in cells.into_iter().zip(&figures).enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        let foot = pos2(cell.center().x, baseline);
        ui.painter().galley(foot - galley.size() * vec2(0.5, 1.0), galley, colours.text);
        ui.painter().text(foot, Align2::CENTER_TOP, score.name, regular(NAME_SIZE), colours.muted);
        name_drawing(ui, cell, &format!("figure {place}"), || {
            format!("{} {}", score.value(40), score.name)
        });
        left += width;
    }
}
