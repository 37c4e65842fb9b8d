//! The temple's 64 golden disks.

use std::time::Duration;

use egui::{Color32, Grid, RichText, ScrollArea, Sense, TextEdit, Ui, vec2};
use hanoi_game::{
    legend::{Legend, STORY, TOTAL_MOVES, parse_move_number},
    words,
};
use hanoi_puzzle::Disk;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{
    board::paint_still_in,
    theme::{bold, palette, rgb},
    track::Track,
    widgets::{Button, caption, name_drawing},
};

#[derive(Default)]
pub(crate) struct Temple {
    /// The move that was picked. Until one is, the temple keeps time with the world.
    picked: Option<u64>,
    /// The move number, while that is being typed.
    typed: Option<String>,
}

impl Temple {
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        if self.picked.is_none() {
            ui.ctx().request_repaint_after(Duration::from_millis(
                1030 - u64::from(now.subsec_millis()),
            ));
        }
        let legend = Legend::after(self.picked.unwrap_or(now.as_secs()));
        let height = (ui.ctx().content_rect().height() - 130.0).min(560.0);
        if ui.available_width() < 560.0 {
            self.temple(ui, &legend, height * 0.5);
            return tale(ui, &legend, f32::INFINITY);
        }
        ui.horizontal_top(|ui| {
            let column = |share: f32| vec2((ui.available_width() - 30.0) * share, height);
            let (left, right) = (column(0.58), column(0.42));
            let down = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(left, down, |ui| self.temple(ui, &legend, height - 125.0));
            ui.add_space(16.0);
            ui.allocate_ui_with_layout(right, down, |ui| tale(ui, &legend, height));
        });
    }

    fn temple(&mut self, ui: &mut Ui, legend: &Legend, height: f32) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(rect, 12, palette(ui).table);
        paint_still_in(ui, rect.shrink(8.0), legend.puzzle(), &legend.position(), gold);
        name_drawing(ui, rect, "temple", || {
            format!("The 64 disks, largest first: {}", legend.position())
        });

        let made = legend.made().into();
        let (track, _, picked) = Track::allocate(ui, "All the moves", made, TOTAL_MOVES.into());
        track.paint_line(ui, made);
        track.paint_knob(ui, made);
        self.picked = picked.and_then(|made| made.try_into().ok()).or(self.picked);

        let mut fault = None;
        ui.horizontal(|ui| {
            if ui.add(Button::new("Now").selected(self.picked.is_none())).clicked() {
                self.picked = None;
            }
            let label = ui.label("Move");
            let mut text = self.typed.take().unwrap_or(words::number(made));
            let field = TextEdit::singleline(&mut text).margin(vec2(8.0, 8.0)).char_limit(60);
            let field = ui.add(field.desired_width(ui.available_width())).labelled_by(label.id);
            match parse_move_number(&text) {
                Ok(made) if field.has_focus() => self.picked = Some(made),
                parsed => fault = parsed.err(),
            }
            self.typed = field.has_focus().then_some(text);
        });
        ui.label(match (fault, legend.next_move()) {
            (Some(fault), _) => {
                caption(format!("Not a move number: {fault}.")).color(palette(ui).bad)
            }
            (_, Some(step)) => {
                caption(format!("Next: {step}. {} to go.", words::moves(legend.left().into())))
            }
            (_, None) => caption("No move is left."),
        });
    }
}

fn tale(ui: &mut Ui, legend: &Legend, height: f32) {
    ScrollArea::vertical().id_salt("tale").max_height(height).show(ui, |ui| {
        ui.label(RichText::new(legend.ending()).font(bold(17.0)));
        ui.label(RichText::new(STORY).weak());
        ui.separator();
        ui.label(RichText::new("When the large disks next move").font(bold(14.5)));
        ui.spacing_mut().interact_size.y = 18.0;
        Grid::new("waits").spacing([20.0, 3.0]).show(ui, |ui| {
            for disk in Legend::large_disks() {
                ui.label(RichText::new(format!("Disk {disk}")).weak());
                ui.label(legend.wait_in_words(disk));
                ui.end_row();
            }
        });
    });
}

/// Two golds in turn, so that thin disks can be told from their neighbours.
fn gold(disk: Disk) -> Color32 {
    rgb(if disk.number().is_multiple_of(2) { 0xd49a1c } else { 0xf2c744 })
}
