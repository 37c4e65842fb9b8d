//! From a list as written to a verdict: what its names and numbers stand for, which puzzle it is
//! for, and what the judge makes of it.

mod columns;
mod disks;
mod follower;
mod inference;
mod pegs;
mod reading;
mod settle;
mod step;

pub(super) use columns::sort_by_time;
pub(super) use follower::{Flaw, Follower, Whole, judge_nothing};
pub(super) use settle::CONVINCING;
pub(super) use step::Step;
