//! The game in a terminal, drawn with ratatui. **Internal to `hanoi`**: nothing here is promised to
//! stay as it is.
//!
//! This crate decides nothing. It turns input into the actions of `hanoi-game`, and draws what
//! that crate says.

mod app;
mod bars;
mod board;
mod canvas;
mod command;
mod console;
mod explain;
mod help;
mod input;
mod look;
mod menu;
mod run;
mod timeline;
mod win;

pub use app::App;
pub use console::{Console, is_available};
pub use look::Colours;
pub use run::run;
