//! The window on a desktop.

use std::{
    fmt,
    panic::{self, AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::atomic::{AtomicBool, Ordering},
};

use hanoi_app::Session;

use crate::{App, zoom::SMALLEST};

static IS_OPENING: AtomicBool = AtomicBool::new(false);

/// Why the window could not be opened, or could not stay open.
pub struct NoWindow {
    cause: String,
    /// The session, if the window never got to play it.
    pub session: Option<Box<Session>>,
}

impl fmt::Display for NoWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

/// Plays `session` in a window, until that is closed.
pub fn run(session: Session) -> Result<(), NoWindow> {
    let (title, mut session) = (session.title().to_string(), Some(Box::new(session)));
    if !has_display() {
        let cause = "there is no display to open the game's window on".into();
        return Err(NoWindow { cause, session });
    }
    let viewport = egui::ViewportBuilder::default()
        .with_title(title)
        .with_icon(crate::icon::icon())
        .with_app_id("hanoi")
        // It fits a desktop of 1280×720 with a title bar and a taskbar.
        .with_inner_size([1100.0, 620.0])
        .with_min_inner_size(SMALLEST[0].min(SMALLEST[1]));
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        IS_OPENING.store(false, Ordering::Relaxed);
        #[cfg(target_os = "linux")]
        crate::system_theme::follow(creation.egui_ctx.clone());
        let session = session.take().ok_or("the game is in another window")?;
        Ok(Box::new(App::new(&creation.egui_ctx, *session)))
    });
    hush_panics_while_opening();
    let ended = catch_unwind(AssertUnwindSafe(|| eframe::run_native("hanoi", options, create)));
    let has_failed_to_open = IS_OPENING.swap(false, Ordering::Relaxed);
    let error = match ended {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) if has_failed_to_open => {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied());
            message.unwrap_or("the toolkit failed").trim_end_matches('.').into()
        }
        Err(panic) => resume_unwind(panic),
    };
    // The toolkit puts the place in its own source first, and the cause last.
    let cause = error.rsplit(": ").next().unwrap_or(&error);
    Err(NoWindow { cause: format!("the game's window could not be opened ({cause})"), session })
}

/// The toolkit panics where a library that it loads, such as xkbcommon, is not installed. That is
/// reported as an error, in one line.
fn hush_panics_while_opening() {
    IS_OPENING.store(true, Ordering::Relaxed);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_OPENING.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
}

/// Whether there is a display to try opening a window on.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
