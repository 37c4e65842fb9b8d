//! The bar that plays, pauses and steps along the timeline.

use egui::{Align, Layout, Popup, PopupCloseBehavior, RectAlign, Ui};
use hanoi_game::{Action, Session, Speed};

use crate::{
    theme::CONTROL,
    timeline,
    track::slider,
    widgets::{Button, Icon, caption},
};

pub(crate) fn show(ui: &mut Ui, session: &mut Session) {
    let is_roomy = ui.available_width() > 600.0;
    ui.spacing_mut().interact_size.y = CONTROL;
    ui.spacing_mut().item_spacing.x = if is_roomy { 6.0 } else { 3.0 };
    ui.horizontal(|ui| {
        let game = session.game();
        let (play, play_icon) =
            if game.is_playing() { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };

        for (name, icon, action, is_possible) in [
            ("Step back", Icon::StepBack, Action::StepBack, game.made() > 0),
            (play, play_icon, Action::PlayPause, true),
            ("Step forward", Icon::StepForward, Action::StepForward, game.can_step_forward()),
        ] {
            if ui.add_enabled(is_possible, Button::new(name).icon(icon)).clicked() {
                session.act(action);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let take_over = Button::new("My turn");
            let take_over = if is_roomy { take_over } else { take_over.icon(Icon::Close) };
            if ui.add_enabled(session.game().is_showing(), take_over).clicked() {
                session.act(Action::TakeOver);
            }
            speed(ui, &mut session.settings.speed, is_roomy);
            timeline::show(ui, session);
        });
    });
}

fn speed(ui: &mut Ui, speed: &mut Speed, is_roomy: bool) {
    let (face, width) = match speed.moves_per_second() {
        _ if is_roomy => (speed.to_string(), 124.0),
        fast @ 1000.0.. => (format!("{}k/s", fast / 1000.0), 52.0),
        slow => (format!("{slow}/s"), 52.0),
    };
    let button =
        ui.add(Button::new(format!("Speed: {speed}")).showing(face).padding(4.0).min_width(width));
    let popup = Popup::from_toggle_button_response(&button).align(RectAlign::TOP_END).gap(6.0);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.label(caption(format!("Speed: {speed}")));
        let step = slider(ui, "Speed", &speed.to_string(), 240.0, speed.step(), Speed::STEPS - 1);
        *speed = Speed::at_step(step);
    });
}
