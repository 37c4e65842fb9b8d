//! The two ways to think about the puzzle, and the review of an attempt, worked out for drawing.

mod goals;
mod listing;
pub mod map;
mod mistakes;
mod outline;
mod reason;
mod review;
mod search;

pub use listing::{Algorithm, Listing};
pub use mistakes::{Mistake, Pattern, mistakes};
pub use outline::{Aim, GoalState, Outline, Row};
pub use reason::{Contrast, Reason, Waypoint, blocks, chain, reason};
pub(crate) use review::DetourFinder;
pub use review::{MOST_DETOURS, distance_curve};
pub use search::{Mark, WatchedSearch};
