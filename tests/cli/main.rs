//! Tests that run the real program.

mod bad_calls;
mod solve;
mod support;
