//! Tests of the crate's public interface.

mod code;
mod write;
