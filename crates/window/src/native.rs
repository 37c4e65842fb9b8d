//! The window on a desktop.

use hanoi_game::Session;

use crate::App;

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoWindow(String);

/// Plays `session` in a window, until that is closed.
pub fn run(session: Session) -> Result<(), NoWindow> {
    if !has_display() {
        return Err(NoWindow("there is no display to open the game's window on".into()));
    }
    let viewport = egui::ViewportBuilder::default()
        .with_title(session.game().title())
        .with_app_id("hanoi")
        .with_inner_size([1180.0, 740.0])
        .with_min_inner_size([340.0, 340.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        #[cfg(target_os = "linux")]
        crate::system_theme::follow(creation.egui_ctx.clone());
        Ok(Box::new(App::new(&creation.egui_ctx, session)))
    });
    eframe::run_native("hanoi", options, create).map_err(|error| {
        // The toolkit puts the place in its own source first, and the cause last.
        let error = error.to_string();
        let cause = error.rsplit(": ").next().unwrap_or(&error);
        NoWindow(format!("the game's window could not be opened ({cause})"))
    })
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
