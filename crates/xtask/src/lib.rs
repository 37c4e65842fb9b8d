//! What `cargo web` does: it builds the web page, and serves it. Not published.
#![cfg(feature = "tools")]

mod build;
mod checkout;
mod digest;
#[cfg(feature = "downloads")]
pub mod downloads;
mod languages;
mod offline;
mod reorder;
mod serve;
mod shrink;
mod toolchain;

pub use build::{build, gzipped_size_within};
pub use checkout::dist;
pub use offline::write_page;
pub use serve::Server;
