//! Light or dark on Linux, where the toolkit does not report it. The desktop's settings portal does.

use egui::{Context, Theme};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Keeps the theme in step with the desktop. Without a portal it stays light.
pub(crate) fn follow(ctx: Context) {
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let scheme: OwnedValue = portal.call("Read", &SETTING)?;
    apply(ctx, &scheme);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

fn apply(ctx: &Context, scheme: &Value<'_>) {
    // `Read` wraps its answer twice.
    if let Value::Value(inner) = scheme {
        return apply(ctx, inner);
    }
    let is_dark = *scheme == Value::U32(PREFERS_DARK);
    ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
    ctx.request_repaint();
}
