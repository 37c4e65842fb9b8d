//! The Explain panel.

mod listing;
mod map;
mod map_paint;
mod plot;
mod recursion;
mod review;

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui, UiBuilder};
use hanoi_game::{ExplainTab, Session, words};
use hanoi_puzzle::search::Method;

use self::{map::Map, recursion::Recursion};
use crate::{
    screen::Screen,
    theme::palette,
    widgets::{Button, Icon, caption, choice},
};

/// With this much height, the Recursion page shows the map too.
const ROOM_FOR_BOTH: f32 = 520.0;

#[derive(Default)]
pub(crate) struct Explain {
    recursion: Recursion,
    map: Map,
}

impl Explain {
    pub(crate) fn show(&mut self, ui: &mut Ui, screen: Screen, session: &mut Session) {
        let panel = match screen.is_upright() {
            true => Panel::bottom("explain sheet").exact_size((screen.size.y * 0.41).round()),
            false => Panel::right("explain panel")
                .exact_size((screen.size.x * 0.33).clamp(322.0, 460.0).round()),
        };
        let margin = Margin::symmetric(screen.margin().max(10), screen.margin() / 2 + 1);
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
        panel.resizable(false).frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            tabs(ui, session);
            match session.settings.explain_tab {
                ExplainTab::Recursion => self.recursion_page(ui, session),
                ExplainTab::Map => self.map_page(ui, session),
                ExplainTab::Review => {
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| review::show(ui, session));
                }
            }
        });
    }

    fn recursion_page(&mut self, ui: &mut Ui, session: &mut Session) {
        let room = ui.available_rect_before_wrap();
        if room.height() < ROOM_FOR_BOTH || !session.game().distance().is_exact() {
            return self.recursion.show(ui, session);
        }
        let (above, below) = room.split_top_bottom_at_fraction(0.57);
        self.recursion.show(&mut ui.new_child(UiBuilder::new().max_rect(above)), session);
        self.graph(
            &mut ui.new_child(UiBuilder::new().max_rect(below.with_min_y(below.top() + 6.0))),
            session,
        );
    }

    fn map_page(&mut self, ui: &mut Ui, session: &mut Session) {
        let is_roomy = ui.available_height() > 400.0;
        if is_roomy {
            ui.label(caption("Show Me finds its way by"));
        }
        let methods = [
            (Method::Auto, if session.game().puzzle().pegs() == 3 { "Recursion" } else { "Best" }),
            (Method::DepthFirst, "Depth-first"),
            (Method::BreadthFirst, "Breadth-first"),
        ];
        ui.spacing_mut().item_spacing.x = 3.0;
        choice(ui, &mut session.settings.method, &methods);
        let game = session.game();
        if is_roomy && let Some(lines) = game.listing(&session.settings) {
            listing::show(ui, &lines);
        }
        if let Some((visited, moves)) = game.search_counters() {
            let [visited, moves] = [visited, moves].map(|count| words::short_number(count, 9));
            ui.label(format!("Positions visited: {visited}    Moves: {moves}"));
        }
        self.graph(ui, session);
    }

    fn graph(&mut self, ui: &mut Ui, session: &mut Session) {
        match session.game().puzzle().pegs() {
            3 => self.map.show(ui, session),
            _ => plot::show(ui, session.game()),
        }
    }
}

fn tabs(ui: &mut Ui, session: &mut Session) {
    let settings = &mut session.settings;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let pages = [
            (ExplainTab::Recursion, "Recursion"),
            (ExplainTab::Map, "Map"),
            (ExplainTab::Review, "Review"),
        ];
        for (tab, name) in pages {
            if ui
                .add(Button::new(name).flat().padding(12.0).selected(settings.explain_tab == tab))
                .clicked()
            {
                settings.explain_tab = tab;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            settings.is_explaining &=
                !ui.add(Button::new("Close Explain").icon(Icon::Close).flat()).clicked();
        });
    });
}
