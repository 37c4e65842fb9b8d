//! A place to paste or type a share code or a list of moves.

use egui::{Event, RichText, ScrollArea, TextEdit, Ui, vec2};
use hanoi_game::Session;

use crate::{theme::palette, widgets::Button};

/// A text field is slow with more, so a longer paste is loaded without being shown.
const MOST_BYTES_SHOWN: usize = 20_000;

#[derive(Default)]
pub(crate) struct Paste {
    text: String,
    fault: Option<String>,
    has_been_shown: bool,
}

impl Paste {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let is_long =
            |e: &mut Event| matches!(e, Event::Paste(text) if text.len() > MOST_BYTES_SHOWN);
        if let Some(Event::Paste(text)) = ui.input_mut(|i| i.events.extract_if(.., is_long).last())
        {
            self.fault = load(ui, &text, session);
        }
        let what = "A share code, or a list of moves as anyone wrote it. Its mistakes are marked.";
        ui.label(RichText::new(what).weak());
        ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text).hint_text("5-A-C-649").desired_rows(6);
            let field = ui.add(field.margin(vec2(8.0, 8.0)).desired_width(f32::INFINITY));
            if !std::mem::replace(&mut self.has_been_shown, true) {
                field.request_focus();
            }
            self.fault.take_if(|_| field.changed());
            field.accessible_name("A share code or a list of moves");
        });
        if let Some(fault) = &self.fault {
            ui.label(RichText::new(fault).color(palette(ui).bad));
        }
        let button = Button::new("Load").primary().min_width(ui.available_width());
        if ui.add_enabled(!self.text.trim().is_empty(), button).clicked() {
            self.fault = load(ui, &self.text, session);
        }
    }
}

/// Closes the dialog, or gives the reason why it stays.
fn load(ui: &mut Ui, text: &str, session: &mut Session) -> Option<String> {
    let opened = session.open(text.as_bytes()).map(|()| ui.close());
    opened.err().map(|refusal| format!("Cannot load this: {refusal}."))
}
