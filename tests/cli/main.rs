//! Tests that run the real program.

mod bad_calls;
mod check;
mod check_batch;
mod check_chat;
mod check_fields;
mod code;
mod compare;
mod draw;
mod explore;
mod generate;
#[cfg(unix)]
mod grade;
mod help;
mod interrupt;
mod legend;
#[cfg(unix)]
mod pty;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
