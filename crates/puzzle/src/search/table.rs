use std::collections::VecDeque;

use super::{
    Limits, Progress, Search, VISITS_PER_STEP,
    index::{ByPosition, index_of, position_at},
};
use crate::{Distance, Error, Move, Puzzle, Rules};

/// Every position's distance from one goal, plus one.
#[derive(Debug)]
pub(crate) struct Table(ByPosition<u16>);

impl Table {
    /// A shortest way from the puzzle's start to the table's goal.
    pub(crate) fn path_to_goal(&self, puzzle: &Puzzle) -> Vec<Move> {
        let mut here = puzzle.start();
        std::iter::from_fn(|| {
            let is_closer = |step: &Move| self.0[&here.with(step.disk, step.to)] < self.0[&here];
            let step = puzzle.legal_moves(&here).find(is_closer)?;
            here = here.with(step.disk, step.to);
            Some(step)
        })
        .collect()
    }
}

/// Finds the exact [`Distance`] of every position, by searching backwards from the goal. On three
/// pegs it is done at once.
#[derive(Debug)]
pub struct DistanceSearch {
    puzzle: Puzzle,
    table: Option<ByPosition<u16>>,
    queue: VecDeque<u32>,
    progress: Progress,
}

impl DistanceSearch {
    /// A search that stands at the puzzle's goal.
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Result<DistanceSearch, Error> {
        let (queue, progress) = (VecDeque::new(), Progress::default());
        let mut search = DistanceSearch { puzzle: *puzzle, table: None, queue, progress };
        if puzzle.pegs() > 3 {
            let table = search.table.insert(ByPosition::new(puzzle, limits.admit(puzzle)?));
            table[&puzzle.goal()] = 1;
            search.progress.total = table.len();
            search.queue.push_back(index_of(puzzle, &puzzle.goal()) as u32);
        }
        Ok(search)
    }
}

impl Search for DistanceSearch {
    type Output = Distance;

    fn step(&mut self) -> Result<Option<Distance>, Error> {
        let puzzle = self.puzzle;
        let Some(table) = &mut self.table else {
            return Ok(Some(Distance::without_search(&puzzle)));
        };
        let unrestricted =
            Puzzle::new(puzzle.pegs(), Rules::Classic, puzzle.goal(), puzzle.goal())?;
        for _ in 0..VISITS_PER_STEP {
            let Some(oldest) = self.queue.pop_front() else {
                return Ok(self
                    .table
                    .take()
                    .map(|done| Distance::from_table(&puzzle, Table(done))));
            };
            let here = position_at(&puzzle, oldest);
            let further = table[&here] + 1;
            for back in unrestricted.legal_moves(&here) {
                let before = here.with(back.disk, back.to);
                if puzzle.rules().allows(puzzle.pegs(), back.to, back.from) && table[&before] == 0 {
                    table[&before] = further;
                    self.queue.push_back(index_of(&puzzle, &before) as u32);
                }
            }
            self.progress.visited += 1;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}
