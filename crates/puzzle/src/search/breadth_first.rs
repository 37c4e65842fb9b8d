use std::collections::VecDeque;

use super::{
    Limits, Progress, Search, VISITS_PER_STEP, Visit,
    index::{ByPosition, index_of, position_at},
};
use crate::{Error, Move, Position, Puzzle, Solution};

/// Visits positions in rings around the start, nearest first, so the first way that it finds to
/// the goal is a shortest one.
#[derive(Debug)]
pub struct BreadthFirst {
    puzzle: Puzzle,
    /// Positions, by number, whose neighbours have not all been visited.
    queue: VecDeque<u32>,
    /// The neighbours of the position last taken from the queue, last first.
    neighbours: Vec<(Move, Position)>,
    /// The move by which each visited position was first reached.
    came_by: ByPosition<Option<Move>>,
    visited_count: u64,
    has_arrived: bool,
}

impl BreadthFirst {
    /// A search that stands at the puzzle's start.
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Result<BreadthFirst, Error> {
        Ok(BreadthFirst {
            puzzle: *puzzle,
            came_by: ByPosition::new(puzzle, limits.admit(puzzle)?),
            queue: VecDeque::from([index_of(puzzle, &puzzle.start()) as u32]),
            neighbours: Vec::new(),
            visited_count: 1,
            has_arrived: puzzle.start() == puzzle.goal(),
        })
    }

    /// Visits one more position.
    pub fn visit(&mut self) -> Visit {
        while !self.has_arrived {
            let Some((step, next)) = self.neighbours.pop() else {
                let Some(oldest) = self.queue.pop_front() else { break };
                let here = position_at(&self.puzzle, oldest);
                let steps = self.puzzle.legal_moves(&here);
                self.neighbours.extend(steps.map(|step| (step, here.with(step.disk, step.to))));
                self.neighbours.reverse();
                continue;
            };
            if self.came_by[&next].is_none() && next != self.puzzle.start() {
                self.came_by[&next] = Some(step);
                self.queue.push_back(index_of(&self.puzzle, &next) as u32);
                self.visited_count += 1;
                self.has_arrived = next == self.puzzle.goal();
                return Visit::Forward(step, next);
            }
        }
        Visit::Arrived
    }

    /// The moves from the start to `end`: none where it has not been visited.
    pub fn path_to(&self, end: &Position) -> Vec<Move> {
        let mut path = Vec::new();
        let Ok(mut here) = self.puzzle.starting_at(*end).map(|_| *end) else { return path };
        while let Some(step) = self.came_by[&here] {
            path.push(step);
            here = here.with(step.disk, step.from);
        }
        path.reverse();
        path
    }
}

impl Search for BreadthFirst {
    type Output = Solution;

    fn step(&mut self) -> Result<Option<Solution>, Error> {
        if !(0..VISITS_PER_STEP).any(|_| self.visit() == Visit::Arrived) {
            return Ok(None);
        }
        let path = self.path_to(&self.puzzle.goal());
        Ok(Some(Solution::from_moves(&self.puzzle, path)?.proven()))
    }

    fn progress(&self) -> Progress {
        Progress { visited: self.visited_count, total: self.came_by.len() }
    }
}
