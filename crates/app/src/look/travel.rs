//! How long a disk is drawn on its way. The game itself never waits for one.

use crate::Session;

const LIFT_SECONDS: f32 = 0.13;
const TRAVEL_SECONDS: f32 = 0.3;
const SHOWN_TRAVEL_SECONDS: f32 = 0.75;
/// A flight of fewer than about three frames would only smear.
const SHORTEST_FLIGHT: f32 = 0.05;

/// Where a disk is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Into the air, or along in it.
    Lift,
    /// To rest on a peg.
    Landing,
}

impl Session {
    /// The seconds that a disk which sets off now should take.
    pub fn seconds_for(&self, travel: Travel) -> f32 {
        let seconds = match travel {
            _ if self.settings().reduced_motion => 0.0,
            Travel::Lift => LIFT_SECONDS,
            Travel::Landing if self.game().is_playing() => {
                SHOWN_TRAVEL_SECONDS.min(0.85 / self.moves_per_second() as f32)
            }
            Travel::Landing => TRAVEL_SECONDS,
        };
        if seconds < SHORTEST_FLIGHT { 0.0 } else { seconds }
    }
}
