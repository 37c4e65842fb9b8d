//! The stack of goals.

use egui::{Align2, CursorIcon, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use hanoi_game::{
    Action, Session,
    explain::{Row, Stage},
};

use super::listing;
use crate::{
    theme::{bold, palette, regular},
    widgets::focus_ring,
};

const ROW: f32 = 24.0;
const INDENT: f32 = 13.0;
/// Only the innermost levels get a whole indent each, so that 64 of them fit.
const INDENTED_LEVELS: usize = 5;

#[derive(Default)]
pub(super) struct Recursion {
    /// The current row when it was last scrolled to, by its place and its start.
    followed: Option<(usize, u128)>,
}

impl Recursion {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let game = session.game();
        let Some(outline) = game.outline() else {
            ui.label(RichText::new(game.why_no_outline()).weak());
            game.watch().iter().for_each(|watch| listing::show(ui, &watch.listing()));
            return;
        };
        let below = listing::height(&outline.listing) + 6.0;
        let height = (ui.available_height() - below).max(3.0 * ROW);
        let mut area =
            ScrollArea::vertical().id_salt("goals").max_height(height).auto_shrink(false);
        let current = outline.rows.iter().position(|row| row.stage == Stage::Current);
        let current = current.map(|place| (place, outline.rows[place].start));
        if std::mem::replace(&mut self.followed, current) != current {
            let middle = current.map_or(0.0, |(place, _)| (place as f32 + 0.5) * ROW);
            let furthest = (outline.rows.len() as f32 * ROW - height).max(0.0);
            area = area.vertical_scroll_offset((middle - height * 0.55).clamp(0.0, furthest));
        }
        let deepest = outline.rows.iter().map(|row| row.depth).max().unwrap_or(0);
        let mut picked = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW, outline.rows.len(), |ui, visible| {
                for row in &outline.rows[visible] {
                    picked =
                        picked.or(goal(ui, row, indent(row.depth, deepest)).then_some(row.start));
                }
            });
        });
        listing::show(ui, &outline.listing);
        if let Some(start) = picked {
            session.act(Action::SeekOnWay(start));
        }
    }
}

fn indent(depth: usize, deepest: usize) -> f32 {
    let squeezed = deepest.saturating_sub(INDENTED_LEVELS);
    let share = depth.min(squeezed) as f32 / squeezed.max(3) as f32;
    INDENT * (2.0 * share + depth.saturating_sub(squeezed) as f32)
}

/// Draws a row, and says whether it was clicked.
fn goal(ui: &mut Ui, row: &Row, indent: f32) -> bool {
    let colours = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let (stage, font, ink) = match row.stage {
        Stage::Done => ("done", regular(13.5), colours.muted),
        Stage::Open => ("under way", regular(13.5), colours.text),
        Stage::Current => ("now", bold(13.5), colours.accent),
        Stage::Waiting => ("waiting", regular(13.5), colours.muted),
    };
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{} ({stage})", row.text)));
    let painter = ui.painter();
    if row.stage == Stage::Current || response.hovered() {
        let fill = if row.stage == Stage::Current { colours.accent_wash } else { colours.table };
        painter.rect_filled(rect, 6, fill);
    }
    focus_ring(ui, &response, rect.shrink(3.0));
    let bullet = rect.left_center() + vec2(10.0 + indent, 0.0);
    match row.stage {
        Stage::Done => {
            let tick = [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.5)];
            painter.line(tick.map(|point| bullet + point).into(), (1.8, colours.good))
        }
        Stage::Open | Stage::Current => painter.circle_filled(bullet, 3.5, colours.accent),
        Stage::Waiting => painter.circle_stroke(bullet, 3.0, (1.2, colours.muted)),
    };
    painter.text(bullet + vec2(11.0, 0.0), Align2::LEFT_CENTER, &row.text, font, ink);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
