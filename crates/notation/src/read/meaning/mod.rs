//! From a list as written to a verdict: what its names and numbers stand for, which puzzle it is
//! for, and what the judge makes of it.

mod columns;
mod follower;
mod inference;
mod pegs;
mod reading;
mod settle;

pub(super) use follower::{Follower, Whole, judge_nothing};
pub(super) use reading::Step;
pub(super) use settle::CONVINCING;
