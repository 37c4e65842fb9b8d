//! One frame: time, keys, the panels, and when to draw again.

use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Panel, Rect, ThemePreference, Ui, ViewportCommand, vec2};
use hanoi_game::{Session, Theme};

use crate::{
    banners,
    board::Board,
    dialogs::{self, Dialog},
    exchange::Exchange,
    explain::Explain,
    keyboard,
    screen::{self, Screen, Width},
    theme, toolbar, transport, widgets,
};

/// egui wakes a frame's length early, and a wake before the change would be wasted.
const WAKE_LATE: Duration = Duration::from_millis(20);

/// The whole window.
pub struct App {
    session: Session,
    board: Board,
    explain: Explain,
    dialog: Option<Dialog>,
    exchange: Exchange,
    title: String,
    last_frame: Option<f64>,
}

impl App {
    /// The window for `session`. It sets up the fonts and styles of `ctx`.
    pub fn new(ctx: &Context, session: Session) -> App {
        theme::install(ctx);
        let (board, explain) = (Board::default(), Explain::default());
        App {
            session,
            board,
            explain,
            dialog: None,
            exchange: Exchange::new(ctx),
            title: String::new(),
            last_frame: None,
        }
    }

    /// What is being played.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What is being played, for the page or program around the window to act on.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Takes one frame's input, and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        let passed = now - self.last_frame.replace(now).unwrap_or(now);
        self.session.advance(Duration::try_from_secs_f64(passed).unwrap_or_default());
        if self.dialog.is_none() && !ctx.any_popup_open() {
            keyboard::keys(&ctx).into_iter().for_each(|key| self.session.press(key));
            self.exchange.take_shortcuts(&ctx, &mut self.session);
        }
        self.exchange.take_files(&ctx, &mut self.session, &mut self.dialog);
        self.apply_settings(&ctx);
        self.panels(ui);
        dialogs::show(ui, &mut self.dialog, &mut self.session);
        self.announce(ui);

        let title = self.session.game().title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if let Some(wait) = self.session.next_change_in() {
            let late = if wait > WAKE_LATE { WAKE_LATE } else { Duration::ZERO };
            ctx.request_repaint_after(wait + late);
        }
    }

    fn apply_settings(&self, ctx: &Context) {
        let settings = &self.session.settings;
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let animation_time = if settings.reduced_motion { 0.0 } else { 0.16 };
        if ctx.global_style().animation_time != animation_time {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }
        screen::zoom_to_fit(ctx);
    }

    fn panels(&mut self, ui: &mut Ui) {
        let (screen, session) = (Screen::of(ui.ctx()), &mut self.session);
        let bar = widgets::bar(ui, screen.margin());
        Panel::top("toolbar")
            .frame(bar)
            .show(ui, |ui| toolbar::top(ui, screen, session, &mut self.dialog, &self.exchange));
        banners::warnings(ui, screen, session);
        if screen.width == Width::Narrow {
            Panel::bottom("actions").frame(bar).show(ui, |ui| toolbar::bottom(ui, screen, session));
        }
        if session.settings.is_explaining {
            self.explain.show(ui, screen, session);
        }
        let mut has_timeline = session.has_timeline();
        Panel::bottom("transport").frame(bar).resizable(false).show_collapsible(
            ui,
            &mut has_timeline,
            |ui| {
                transport::show(ui, session);
            },
        );
        banners::heading(ui, session);
        let table = Frame::new().fill(theme::palette(ui).table);
        CentralPanel::no_frame().frame(table).show(ui, |ui| self.board.show(ui, session));
    }

    /// A label of no size, which a screen reader speaks whenever it changes.
    fn announce(&self, ui: &Ui) {
        let nowhere = Rect::from_min_size(ui.ctx().content_rect().min, vec2(1.0, 1.0));
        let text = || self.session.game().announcement().to_owned();
        let label = widgets::name_drawing(ui, nowhere, "announcement", text);
        ui.ctx()
            .accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Err(trouble) = self.session.save_now() {
            eprintln!("{trouble}");
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.extreme_bg_color.to_normalized_gamma_f32()
    }
}
