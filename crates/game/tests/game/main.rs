//! The game, played without a front end.

mod any_puzzle;
mod by_hand;
mod challenges;
mod explain;
mod files;
mod links;
mod lists;
mod map;
mod random_play;
mod records;
mod resume;
mod saves;
mod show_me;
mod support;
