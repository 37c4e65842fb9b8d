//! A slider over whole numbers of any size.

use egui::{
    CursorIcon, EventFilter, Key, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo, accesskit,
    pos2, vec2,
};
use hanoi_game::words;

use crate::{
    theme::{CONTROL, palette},
    widgets::focus_ring,
};

const KNOB: f32 = 9.0;
const THICKNESS: f32 = 10.0;
/// Each move is a block of its own while there is this much room for one.
const NARROWEST_BLOCK: f32 = 9.0;

/// A line from no moves to `len` of them.
pub(crate) struct Track {
    pub(crate) rect: Rect,
    len: u128,
    is_smooth: bool,
}

impl Track {
    /// Takes the rest of the row. Gives the place that the player picked on it, if any.
    pub(crate) fn allocate(
        ui: &mut Ui,
        name: &str,
        at: u128,
        len: u128,
    ) -> (Track, Response, Option<u128>) {
        let size = vec2(ui.available_width().max(4.0 * KNOB), CONTROL);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_value(format!("{} of {}", words::number(at), words::number(len)));
            node.add_action(accesskit::Action::Increment);
            node.add_action(accesskit::Action::Decrement);
        });
        focus_ring(ui, &response, rect);
        let line =
            Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB - 8.0, THICKNESS));
        let track = Track { rect: line, len, is_smooth: false };
        let picked = track.picked(ui, &response, at);
        (track, response.on_hover_cursor(CursorIcon::PointingHand), picked)
    }

    fn picked(&self, ui: &Ui, response: &Response, at: u128) -> Option<u128> {
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = f64::from((pointer.x - self.rect.left()) / self.rect.width());
            let has_moved =
                ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0);
            let place =
                if share >= 1.0 { self.len } else { (share * self.len as f64).round() as u128 };
            return has_moved.then_some(place.min(self.len));
        }
        if response.has_focus() {
            let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        }
        let asks = |key, action| {
            let has_focus = response.has_focus();
            ui.input(|i| {
                (has_focus && i.key_pressed(key))
                    || i.has_accesskit_action_request(response.id, action)
            })
        };
        if asks(Key::ArrowLeft, accesskit::Action::Decrement) {
            return at.checked_sub(1);
        }
        asks(Key::ArrowRight, accesskit::Action::Increment).then(|| self.len.min(at + 1))
    }

    fn x(&self, made: u128) -> f32 {
        self.rect.left() + self.rect.width() * (made as f64 / self.len.max(1) as f64) as f32
    }

    fn has_blocks(&self) -> bool {
        !self.is_smooth && self.len > 0 && self.len as f32 * NARROWEST_BLOCK <= self.rect.width()
    }

    /// The stretch of the move with this index, wide enough to see.
    pub(crate) fn block(&self, index: u128) -> Rect {
        let span = Rangef::new(self.x(index), self.x(index + 1));
        let span = if self.has_blocks() {
            span.shrink(1.5)
        } else {
            span.expand((4.0 - span.span()).max(0.0) / 2.0)
        };
        Rect::from_x_y_ranges(span, self.rect.y_range())
    }

    pub(crate) fn paint_line(&self, ui: &Ui, made: u128) {
        let (painter, colours) = (ui.painter(), palette(ui));
        if self.has_blocks() {
            for index in 0..self.len {
                let colour = if index < made { colours.accent } else { colours.line };
                painter.rect_filled(self.block(index), 4, colour);
            }
        } else {
            painter.rect_filled(self.rect, 5, colours.line);
            painter.rect_filled(self.rect.with_max_x(self.x(made)), 5, colours.accent);
        }
    }

    pub(crate) fn paint_knob(&self, ui: &Ui, made: u128) {
        let (centre, colours) = (pos2(self.x(made), self.rect.center().y), palette(ui));
        ui.painter().circle(centre, KNOB - 1.0, colours.surface, (3.0, colours.accent));
    }
}

/// A plain slider, `width` wide, that a screen reader gives as `text`.
pub(crate) fn slider(
    ui: &mut Ui,
    name: &str,
    text: &str,
    width: f32,
    at: usize,
    last: usize,
) -> usize {
    let inside = |ui: &mut Ui| {
        let (mut track, response, picked) = Track::allocate(ui, name, at as u128, last as u128);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(text));
        track.is_smooth = true;
        track.paint_line(ui, at as u128);
        track.paint_knob(ui, at as u128);
        picked.map_or(at, |picked| picked as usize)
    };
    ui.allocate_ui(vec2(width, CONTROL), inside).inner
}
