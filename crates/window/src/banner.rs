//! News of files and lists, between the toolbar and the board.

use egui::{Label, Rect, RichText, ScrollArea, Ui, vec2};
use hanoi_app::{Session, look::layout::cut_bottom, text::Tone, view::Banner};

use crate::{
    theme::{CONTROL, palette, regular},
    widgets::{Button, region},
};

const MARGIN: f32 = 5.0;
const TEXT: f32 = 13.5;

/// The width of the news, and whether the offer must go under it.
fn measure(ui: &Ui, width: f32, banner: &Banner) -> (f32, bool) {
    let whole = width - CONTROL - 5.0 * MARGIN;
    let offer = banner.offer.as_ref().map_or(0.0, |it| Button::of(it).width(ui) + MARGIN);
    if offer < whole / 2.0 { (whole - offer, false) } else { (whole, true) }
}

fn text_height(ui: &Ui, width: f32, banner: &Banner) -> f32 {
    let lay_out = |text| ui.painter().layout(text, regular(TEXT), palette(ui).text, width - 8.0);
    banner.notices.iter().map(|it| lay_out(it.message.to_string()).size().y + 2.0).sum()
}

/// The height that shows all of it.
pub(crate) fn height(ui: &Ui, width: f32, banner: &Banner) -> f32 {
    let (width, is_stacked) = measure(ui, width, banner);
    let offer = if is_stacked { CONTROL + 2.0 } else { 0.0 };
    (text_height(ui, width, banner) + offer).max(CONTROL).ceil() + 2.0 * MARGIN
}

pub(crate) fn show(ui: &mut Ui, rect: Rect, banner: &Banner, session: &mut Session) {
    let (colours, is_bad) = (palette(ui), banner.notices.iter().any(|it| it.tone == Tone::Warning));
    let fill =
        if is_bad { colours.surface.lerp_to_gamma(colours.bad, 0.18) } else { colours.accent_wash };
    ui.painter().rect_filled(rect, 0, fill);
    let (width, is_stacked) = measure(ui, rect.width(), banner);
    let inside = rect.shrink(MARGIN).with_min_x(rect.left() + 2.0 * MARGIN);
    let (mut news, side) = inside.split_left_right_at_x(inside.left() + width);
    let offer =
        if is_stacked { cut_bottom(&mut news, CONTROL) } else { side.translate(vec2(MARGIN, 0.0)) };
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut region(ui, "news", news), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(((news.height() - text_height(ui, width, banner)) / 2.0).max(0.0));
        for notice in &banner.notices {
            let text = RichText::new(notice.message.to_string()).size(TEXT);
            ui.add(Label::new(text.color(colours.text)).wrap());
        }
    });
    if let Some(control) = &banner.offer {
        Button::of(control).show(&mut region(ui, "offer", offer), session);
    }
    let corner = side.with_min_x(side.right() - CONTROL);
    Button::of(&banner.dismiss).iconic(true).show(&mut region(ui, "dismiss", corner), session);
}
