//! What keys and fingers mean.

mod bindings;
mod grip;
mod keys;

pub use bindings::{KeyChanges, KeySet, Purpose};
pub(crate) use grip::Grip;
pub use grip::{Device, Phase, Point, Press};
pub use keys::{Key, Keystroke};
