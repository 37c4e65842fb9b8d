//! Where puzzles come from.

mod challenges;
mod draft;
mod legend;
mod moment;
mod random;

pub use challenges::{Challenge, ChallengeId};
pub use draft::{Draft, End, is_usual, with_disks, with_one_more_disk};
pub use legend::Legend;
pub use moment::Moment;
pub use random::Random;
