//! The game in a window, drawn with egui. **Internal to `hanoi`**: nothing here is promised to stay
//! as it is.
//!
//! This crate decides nothing. It turns input into the actions of `hanoi-game`, and draws what
//! that crate says.

mod app;
mod banners;
mod board;
mod button_icon;
mod dialogs;
mod exchange;
mod explain;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
mod keyboard;
mod menu;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod scoreboard;
mod screen;
mod stars;
#[cfg(target_os = "linux")]
mod system_theme;
mod theme;
mod timeline;
mod toolbar;
mod track;
mod transport;
#[cfg(target_arch = "wasm32")]
mod web;
mod widgets;
mod win;

pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{NoWindow, has_display, run};
