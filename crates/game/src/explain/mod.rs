//! The two ways to think about the puzzle, and the review of an attempt, worked out for drawing.

mod goals;
mod listing;
pub mod map;
mod outline;
mod review;
mod watch;

pub use listing::Listing;
pub use outline::{Outline, Row, Stage, reason};
pub(crate) use review::DetourFinder;
pub use review::{MOST_DETOURS, describe_detour, distance_curve, figures};
pub use watch::{Mark, Watch};
