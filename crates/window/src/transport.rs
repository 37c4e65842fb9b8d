//! The bar that plays, pauses and steps along the timeline.

use egui::Ui;
use hanoi_app::{Session, text::Message, view::Transport};

use crate::{
    timeline,
    widgets::{Button, width_of},
};

pub(crate) fn show(ui: &mut Ui, view: &Transport, session: &mut Session) {
    let is_roomy = ui.available_width() > 600.0;
    for step in &view.steps {
        Button::of(step).iconic(true).at_least(34.0).show(ui, session);
    }
    let pace = Message::ShortPace(session.settings().speed);
    let speed = Button::of(&view.speed).padding(4.0);
    let right = [
        if is_roomy { speed.at_least(124.0) } else { speed.showing(&pace).at_least(50.0) },
        Button::of(&view.my_turn).iconic(!is_roomy).at_least(34.0),
    ];
    let width = ui.available_width() - width_of(ui, &right) - ui.spacing().item_spacing.x;
    timeline::show(ui, width, &view.timeline, session);
    right.into_iter().for_each(|button| _ = button.show(ui, session));
}
