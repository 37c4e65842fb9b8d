//! What a game is written as, and read from.

pub mod export;
pub mod list;
pub mod save;
