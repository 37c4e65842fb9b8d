//! Tests of the crate's public interface.

mod code;
mod read;
mod write;
