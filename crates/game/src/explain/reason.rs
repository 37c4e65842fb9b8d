//! Why a solution makes a move.

use std::ops::RangeInclusive;

use hanoi_puzzle::{Disk, Move, Peg, Solution};

use super::goals::{Goal, Level};

/// Why a move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This larger disk moves next to the peg that the move leaves.
    Clears(Disk),
    /// This larger disk moves next from the peg that the move leaves.
    Uncovers(Disk),
    /// It is a step in making room for these larger disks.
    MakesRoom(RangeInclusive<u8>),
    /// The disk must end on this peg, and cannot go straight there.
    OnItsWayTo(Peg),
    /// The disk is where the solution leaves it, and only smaller ones move from now on.
    Arrives,
    /// A search found the move, and so many follow it.
    Leaves(u128),
}

/// The move with this index, and why it is made.
pub fn reason(solution: &Solution, index: u128) -> Option<(Move, Reason)> {
    let step = solution.move_at(index)?;
    Some(match Goal::of(solution) {
        Some(whole) => (step, purpose(step, &whole.levels(index), solution)),
        None => (step, Reason::Leaves(solution.len() - index - 1)),
    })
}

fn purpose(step: Move, levels: &[Level], solution: &Solution) -> Reason {
    let mut later = levels.iter().rev().filter_map(Level::next_largest);
    let Some(next) = later.find(|next| *next.disks.start() > step.disk.number()) else {
        return match solution.puzzle().goal().peg_of(step.disk) {
            Some(home) if home != step.to => Reason::OnItsWayTo(home),
            _ => Reason::Arrives,
        };
    };
    match next.single_move() {
        Some(Move { disk, from, to }) if step.to != from && step.from == to => Reason::Clears(disk),
        Some(Move { disk, from, to }) if step.to != to && step.from == from => {
            Reason::Uncovers(disk)
        }
        _ => Reason::MakesRoom(next.disks.clone()),
    }
}
