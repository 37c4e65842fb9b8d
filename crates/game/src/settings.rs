//! What the player has chosen, apart from the puzzle.

use std::fmt;

use hanoi_puzzle::search::Method;
use serde::{Deserialize, Serialize};

use crate::words;

/// The player's choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Light, dark, or as the system is.
    pub theme: Theme,
    /// Whether disks jump into place, and nothing else is animated.
    pub reduced_motion: bool,
    /// Whether the disks are hidden from the first move to the win.
    #[serde(rename = "blindfold")]
    pub is_blindfolded: bool,
    /// How fast Show Me plays.
    pub speed: Speed,
    /// How Show Me finds its solution while Explain is open.
    // Not kept: a search chosen for one lesson must not make Show Me wander on another day.
    #[serde(skip)]
    pub method: Method,
    /// Whether the Explain panel is open.
    #[serde(rename = "explain")]
    pub is_explaining: bool,
    /// The page that the Explain panel shows.
    pub explain_tab: ExplainTab,
}

/// The colours of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system is.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A page of the Explain panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExplainTab {
    /// The stack of goals, with the map beside it where there is room.
    #[default]
    Recursion,
    /// The map, and the searches that can be watched on it.
    Map,
    /// The detours, and figures about the attempt.
    Review,
}

/// A speed of Show Me: one of [`Speed::STEPS`] steps, from one move in two seconds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Speed(usize);

const MOVES_PER_SECOND: [f64; 13] =
    [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0];

impl Default for Speed {
    fn default() -> Speed {
        Speed(1)
    }
}

impl Speed {
    /// The number of speeds.
    pub const STEPS: usize = MOVES_PER_SECOND.len();

    /// The speed at this step from the slowest, or the fastest.
    pub fn at_step(step: usize) -> Speed {
        Speed(step.min(Speed::STEPS - 1))
    }

    /// Its step from the slowest.
    pub fn step(self) -> usize {
        self.0
    }

    /// The number of moves in a second.
    pub fn moves_per_second(self) -> f64 {
        MOVES_PER_SECOND[self.0]
    }
}

/// A speed is stored as moves a second, so that the steps are free to change.
impl From<Speed> for f64 {
    fn from(speed: Speed) -> f64 {
        speed.moves_per_second()
    }
}

impl From<f64> for Speed {
    fn from(moves_per_second: f64) -> Speed {
        Speed::at_step(MOVES_PER_SECOND.partition_point(|&step| step < moves_per_second))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves_per_second() {
            slow if slow < 1.0 => write!(f, "1 move in {} s", 1.0 / slow),
            fast => write!(f, "{}/s", words::moves(fast as u128)),
        }
    }
}
