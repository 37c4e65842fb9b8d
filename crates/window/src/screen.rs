//! How the window's size decides its layout.

use egui::{Context, Vec2};

/// Up to this size a point is a point. Past it, everything grows with the window.
const FULL_SIZE: Vec2 = Vec2::new(1360.0, 820.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Width {
    /// A phone, upright: the controls take two bars.
    Narrow,
    /// One bar, with pictures for some of the words.
    Medium,
    Wide,
}

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) size: Vec2,
    pub(crate) width: Width,
}

impl Screen {
    pub(crate) fn of(ctx: &Context) -> Screen {
        let size = ctx.content_rect().size();
        let width = match size.x {
            ..636.0 => Width::Narrow,
            ..960.0 => Width::Medium,
            _ => Width::Wide,
        };
        Screen { size, width }
    }

    /// Whether Explain is a sheet below the board, not a panel beside it.
    pub(crate) fn is_upright(self) -> bool {
        self.size.x < 820.0 && self.size.x < self.size.y * 1.2
    }

    /// The room at the sides of a bar.
    pub(crate) fn margin(self) -> i8 {
        if self.width == Width::Wide { 18 } else { 6 }
    }
}

/// Zooms a large window, so that its text keeps pace with its board.
pub(crate) fn zoom_to_fit(ctx: &Context) {
    let ratio = (ctx.content_rect().size() * ctx.zoom_factor() / FULL_SIZE).min_elem();
    let zoom = ((ratio * 8.0).floor() / 8.0).max(1.0);
    // Rounding at the edge of a step must not make it flip back and forth.
    if (ratio - ctx.zoom_factor() - 1.0 / 16.0).abs() > 0.07 && zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}
