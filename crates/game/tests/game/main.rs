//! The game, played without a front end.

mod any_puzzle;
mod by_hand;
mod explain;
mod map;
mod random_play;
mod resume;
mod saves;
mod show_me;
mod support;
