//! The controls that every screen uses.

use std::ops::RangeInclusive;

use egui::{
    Color32, CursorIcon, Frame, Margin, Rect, Response, RichText, Role, Sense, StrokeKind, Ui,
    Vec2, Widget, WidgetInfo, vec2,
};

pub(crate) use crate::button_icon::Icon;
use crate::{
    theme::{CONTROL, RADIUS, bold, palette, regular},
    track::slider,
};

/// A button. Its name is what it shows, unless it is given a face.
pub(crate) struct Button {
    name: String,
    face: Option<Face>,
    is_primary: bool,
    is_selected: Option<bool>,
    is_flat: bool,
    padding: f32,
    width: f32,
}

enum Face {
    Text(String),
    Icon(Icon),
}

impl Button {
    pub(crate) fn new(name: impl Into<String>) -> Button {
        let (is_primary, is_selected, is_flat) = (false, None, false);
        Button {
            name: name.into(),
            face: None,
            is_primary,
            is_selected,
            is_flat,
            padding: 14.0,
            width: CONTROL,
        }
    }

    pub(crate) fn showing(self, text: impl Into<String>) -> Button {
        Button { face: Some(Face::Text(text.into())), padding: 8.0, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button { face: Some(Face::Icon(icon)), ..self }
    }

    pub(crate) fn primary(self) -> Button {
        Button { is_primary: true, ..self }
    }

    pub(crate) fn selected(self, is_selected: bool) -> Button {
        Button { is_selected: Some(is_selected), ..self }
    }

    /// Without an outline, as in a row of tabs.
    pub(crate) fn flat(self) -> Button {
        Button { is_flat: true, ..self }
    }

    pub(crate) fn padding(self, padding: f32) -> Button {
        Button { padding, ..self }
    }

    pub(crate) fn min_width(self, width: f32) -> Button {
        Button { width, ..self }
    }

    /// The fill, the outline and the ink.
    fn colours(&self, ui: &Ui, response: &Response) -> [Color32; 3] {
        let colours = palette(ui);
        let [fill, outline, ink] = match (self.is_primary, self.is_selected == Some(true)) {
            (true, _) => [colours.accent, colours.accent, colours.on_accent],
            (_, true) => [colours.accent_wash, colours.accent_wash, colours.accent],
            _ if self.is_flat => [colours.surface, Color32::TRANSPARENT, colours.muted],
            _ => [colours.surface, colours.line, colours.text],
        };
        let pressure = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => 0.16,
            (_, true) => 0.07,
            _ => 0.0,
        };
        [fill.lerp_to_gamma(ink, pressure), outline, ink]
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let font = if self.is_primary || self.is_selected == Some(true) { bold } else { regular };
        let text = match &self.face {
            None => self.name.clone(),
            Some(Face::Text(text)) => text.clone(),
            Some(Face::Icon(_)) => String::new(),
        };
        let lay_out = |font| ui.painter().layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER);
        // Choosing a button makes it bold, and must not make it wider.
        let measure = if self.is_primary { bold } else { regular };
        let (galley, width) = (lay_out(font(14.5)), lay_out(measure(14.5)).size().x);
        let size = vec2((width + 2.0 * self.padding).ceil().max(self.width), CONTROL);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| match self.is_selected {
            Some(is_on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, &self.name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.name),
        });

        let [fill, outline, ink] = self.colours(ui, &response);
        ui.painter().rect(rect, RADIUS, fill, (1.0, outline), StrokeKind::Inside);
        focus_ring(ui, &response, rect);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if let Some(Face::Icon(icon)) = self.face {
            icon.paint(ui.painter(), rect.center(), ink);
            return response.on_hover_text(self.name);
        }
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
        response
    }
}

/// Shows which control the keyboard is on.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect.expand(1.0),
            RADIUS,
            (2.0, palette(ui).accent),
            StrokeKind::Outside,
        );
    }
}

/// The frame of a bar across the window.
pub(crate) fn bar(ui: &Ui, side_margin: i8) -> Frame {
    let above_and_below = if side_margin > 10 { 12 } else { 6 };
    Frame::new()
        .fill(palette(ui).surface)
        .inner_margin(Margin::symmetric(side_margin, above_and_below))
}

pub(crate) fn caption(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// A row of buttons, of which one is chosen. It says whether another was picked.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    let before = *value;
    let padding = if ui.available_width() < 320.0 { 7.0 } else { 10.0 };
    ui.horizontal_wrapped(|ui| {
        for &(option, name) in options {
            if ui.add(Button::new(name).padding(padding).selected(before == option)).clicked() {
                *value = option;
            }
        }
    });
    *value != before
}

/// A slider between a minus and a plus, for a count of `noun`. It says whether that changed.
pub(crate) fn count(ui: &mut Ui, noun: &str, value: &mut u8, range: RangeInclusive<u8>) -> bool {
    let before = *value;
    ui.horizontal(|ui| {
        let label =
            RichText::new(hanoi_game::words::counted((*value).into(), noun)).font(bold(14.5));
        ui.add_sized(Vec2::new(66.0, CONTROL), egui::Label::new(label));
        let fewer = Button::new(format!("Fewer {noun}s")).showing("−");
        *value -= u8::from(ui.add_enabled(*value > *range.start(), fewer).clicked());
        let (name, width) = (format!("Number of {noun}s"), ui.available_width() - CONTROL - 7.0);
        let [at, last] = [*value, *range.end()].map(|count| usize::from(count - range.start()));
        *value = range.start() + slider(ui, &name, &value.to_string(), width, at, last) as u8;
        let more = Button::new(format!("One more {noun}")).showing("+");
        *value += u8::from(ui.add_enabled(*value < *range.end(), more).clicked());
    });
    *value != before
}

/// Gives a drawing a name that a screen reader can read.
pub(crate) fn name_drawing(ui: &Ui, rect: Rect, salt: &str, name: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
    response
}
