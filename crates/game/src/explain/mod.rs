//! The two ways to think about the puzzle, and the review of an attempt, worked out for drawing.

mod goals;
mod listing;
pub mod map;
mod outline;
mod reason;
mod review;
mod search;

pub use listing::{Algorithm, Listing};
pub use outline::{Aim, GoalState, Outline, Row};
pub use reason::{Reason, reason};
pub(crate) use review::DetourFinder;
pub use review::{MOST_DETOURS, distance_curve};
pub use search::{Mark, WatchedSearch};
