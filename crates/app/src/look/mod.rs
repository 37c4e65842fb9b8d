//! What every front end draws alike.

pub mod colours;
pub mod confetti;
mod travel;

pub use travel::Travel;
