//! A solution's transfers and moves, seen as goals within goals.

use std::ops::{Range, RangeInclusive};

use hanoi_puzzle::{Move, Part, Peg, Position, Solution};

/// What a goal is for, within the goal around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It is all that there is to do.
    Whole,
    /// Smaller disks make room for the largest.
    OutOfTheWay,
    /// The largest disk moves, alone or with the disks that were not parked.
    Largest,
    /// Smaller disks follow the largest's last move.
    Follow,
}

/// Getting some consecutive disks from one position to another.
#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) disks: RangeInclusive<u8>,
    pub(super) role: Role,
    /// The indices of its moves in the solution.
    pub(super) moves: Range<u128>,
    pub(super) before: Position,
    pub(super) after: Position,
    parts: Vec<Part>,
}

fn disks_of(part: &Part) -> RangeInclusive<u8> {
    match part {
        Part::Move(step) => step.disk.number()..=step.disk.number(),
        Part::Transfer(transfer) => transfer.smallest().number()..=transfer.largest().number(),
    }
}

fn largest_in(parts: &[Part]) -> u8 {
    parts.iter().map(|part| *disks_of(part).end()).max().unwrap_or(0)
}

impl Goal {
    /// The goal of the whole solution, unless a search found it.
    pub(super) fn of(solution: &Solution) -> Option<Goal> {
        let (puzzle, parts) = (solution.puzzle(), solution.parts()?);
        Some(Goal::new(1..=puzzle.disks(), Role::Whole, 0, puzzle.start(), parts))
    }

    fn new(
        disks: RangeInclusive<u8>,
        role: Role,
        first: u128,
        before: Position,
        parts: &[Part],
    ) -> Goal {
        let moves = first..first + parts.iter().map(Part::move_count).sum::<u128>();
        let after = parts.iter().fold(before, |position, part| part.applied_to(&position));
        Goal { disks, role, moves, before, after, parts: parts.to_vec() }
    }

    /// The move, where the goal is one disk moving once.
    pub(super) fn single_move(&self) -> Option<Move> {
        match self.parts[..] {
            _ if self.disks.start() != self.disks.end() => None,
            [Part::Move(step)] => Some(step),
            [Part::Transfer(transfer)] if transfer.move_count() == 1 => transfer.moves().next(),
            _ => None,
        }
    }

    /// Its largest disks, where they need not move.
    pub(super) fn settled(&self) -> RangeInclusive<u8> {
        (largest_in(&self.parts) + 1).max(*self.disks.start())..=*self.disks.end()
    }

    /// The one peg that `disks` are on in `position`, if there is one.
    pub(super) fn peg_of(disks: &RangeInclusive<u8>, position: &Position) -> Option<Peg> {
        let among = position.placings().filter(|(disk, _)| disks.contains(&disk.number()));
        let mut pegs = among.map(|(_, peg)| peg);
        pegs.next().filter(|&first| pegs.all(|peg| peg == first))
    }

    /// The goals that it is made of: the moves of its largest disk, and the stretches between.
    pub(super) fn steps(&self) -> Vec<Goal> {
        let (smallest, largest) = (*self.disks.start(), largest_in(&self.parts));
        let (mut first, mut before) = (self.moves.start, self.before);
        let parts = match self.parts[..] {
            [] => return Vec::new(),
            _ if self.single_move().is_some() => return Vec::new(),
            _ if !self.settled().is_empty() => {
                return vec![Goal::new(
                    smallest..=largest,
                    Role::Whole,
                    first,
                    before,
                    &self.parts,
                )];
            }
            [Part::Transfer(transfer)] => transfer.parts().collect(),
            _ => self.parts.clone(),
        };
        let is_largest = |part: &Part| *disks_of(part).end() == largest;
        let parked =
            parts.iter().find(|part| is_largest(part)).map_or(0, |p| disks_of(p).start() - 1);
        let stretches: Vec<_> = parts.chunk_by(|a, b| !is_largest(a) && !is_largest(b)).collect();
        let step = |(place, stretch): (usize, &&[Part])| {
            let smaller = smallest..=parked.max(largest_in(stretch));
            let (disks, role) = match stretch {
                [part] if is_largest(part) => (disks_of(part), Role::Largest),
                _ if place + 1 == stretches.len() => (smaller, Role::Follow),
                _ => (smaller, Role::OutOfTheWay),
            };
            let goal = Goal::new(disks, role, first, before, stretch);
            (first, before) = (goal.moves.end, goal.after);
            goal
        };
        stretches.iter().enumerate().map(step).collect()
    }

    /// From this goal down to the move with this index: at each level the steps, and which of them
    /// holds the move.
    pub(super) fn levels(&self, index: u128) -> Vec<Level> {
        let level = |goal: &Goal| {
            let steps = goal.steps();
            let current = steps.iter().position(|step| step.moves.contains(&index))?;
            Some(Level { steps, current })
        };
        std::iter::successors(level(self), |outer| level(outer.goal())).collect()
    }
}

/// One call on the stack.
pub(super) struct Level {
    pub(super) steps: Vec<Goal>,
    pub(super) current: usize,
}

impl Level {
    pub(super) fn goal(&self) -> &Goal {
        &self.steps[self.current]
    }
}
