//! A puzzle in a list: its picture, its name and a line about it.

use egui::{
    Color32, CursorIcon, FontId, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use hanoi_puzzle::{Position, Puzzle};

use crate::{
    board::paint_thumbnail,
    stars,
    theme::{RADIUS, bold, palette, regular},
    widgets::focus_ring,
};

pub(super) const HEIGHT: f32 = 54.0;
const PICTURE_WIDTH: f32 = 66.0;
const STAR: f32 = 13.0;

pub(super) struct Row<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) position: Position,
    pub(super) title: String,
    pub(super) detail: String,
    pub(super) stars: Option<u8>,
    pub(super) is_selected: bool,
}

impl Row<'_> {
    pub(super) fn show(self, ui: &mut Ui, width: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
        response.widget_info(|| {
            let stars = self.stars.map(|won| format!(". {}", stars::name(won))).unwrap_or_default();
            let name = format!("{}. {}{stars}", self.title, self.detail);
            WidgetInfo::selected(Role::Button, true, self.is_selected, name)
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, response.hovered());
            focus_ring(ui, &response, rect.shrink(3.0));
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn paint(self, ui: &Ui, rect: Rect, is_hovered: bool) {
        let colours = palette(ui);
        let fill = if self.is_selected { colours.accent_wash } else { colours.table };
        let outline = if is_hovered { colours.accent } else { colours.line };
        ui.painter().rect(rect, RADIUS, fill, (1.0, outline), StrokeKind::Inside);
        let inside = rect.shrink2(vec2(8.0, 8.0));
        let (picture, words) = inside.split_left_right_at_x(inside.left() + PICTURE_WIDTH);
        paint_thumbnail(ui, picture, self.puzzle, &self.position);

        let mut title_width = words.width() - 8.0;
        if let Some(won) = self.stars {
            title_width -= stars::width(STAR) + 2.0;
            stars::paint(ui, words.right_top() + vec2(-stars::width(STAR) / 2.0, 9.0), won, STAR);
        }
        let write = |text, font: FontId, colour: Color32, down: f32, width: f32| {
            let mut job = LayoutJob::simple_singleline(text, font, colour);
            job.wrap = TextWrapping::truncate_at_width(width);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(words.left_top() + vec2(8.0, down), galley, colour);
        };
        write(self.title, bold(14.0), colours.text, 1.0, title_width);
        write(self.detail, regular(12.5), colours.muted, 21.0, words.width() - 4.0);
    }
}
