//! From a list as written to a verdict: what its names and numbers stand for, which puzzle it is
//! for, and what the judge makes of it.

mod columns;
mod disks;
mod flaw;
mod follower;
mod inference;
mod nicknames;
mod pegs;
mod reading;
mod rough_game;
mod rows;
mod settle;
mod step;
mod trail;

pub(super) use disks::misnamed;
pub(super) use flaw::Flaw;
pub(super) use follower::{Follower, Whole, judge_nothing};
pub(super) use nicknames::{DiskColumn, number_disks};
pub(super) use rough_game::{RoughGame, RoughMove};
pub(super) use rows::sort_by_time;
pub(super) use settle::follow;
pub(super) use step::Step;

/// The number of moves that a reading is tried on.
const TRIAL_MOVES: usize = 64;
/// So many moves make a list, or show a reading to be no accident. Two disks take three.
pub(super) const CONVINCING: u64 = 3;
