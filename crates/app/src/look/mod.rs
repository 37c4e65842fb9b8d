//! What every front end draws alike.

pub mod colours;
pub mod confetti;
mod geometry;
pub mod layout;
mod travel;

pub use geometry::Geometry;
pub use travel::Travel;
