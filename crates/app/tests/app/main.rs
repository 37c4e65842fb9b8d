//! A session, used as a front end uses it.

mod any_puzzle;
mod by_hand;
mod challenges;
mod clocks;
mod explain;
mod files;
mod fingers;
mod forms;
mod keys;
mod links;
mod lists;
mod map;
mod random_play;
mod records;
mod releases;
mod resume;
mod saves;
mod show_me;
mod speech;
mod support;
