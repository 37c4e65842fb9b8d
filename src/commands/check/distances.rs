//! The distances that attempts are judged by. The latest searches are kept, as far as they fit.

use std::collections::VecDeque;

use hanoi_puzzle::{Distance, Error, Puzzle, search::DistanceSearch};

use crate::{exit::Failure, memory, progress};

/// The positions in all the tables that are kept: four of 12 disks on 4 pegs, at 4 MB each.
const KEPT_POSITIONS: u128 = 1 << 26;
/// A small table takes more memory than its positions do.
const KEPT_TABLES: usize = 64;

#[derive(Default)]
pub struct Distances {
    /// The one that was used last is first.
    searched: VecDeque<Distance>,
    failure: Option<Failure>,
}

impl Distances {
    /// Exact within the limits. If the search fails, [`Distances::take_refusal`] says why.
    pub fn of(&mut self, puzzle: &Puzzle) -> Distance {
        let plain = Distance::without_search(puzzle);
        if plain.is_exact() || self.failure.is_some() {
            return plain;
        }
        let key = |puzzle: &Puzzle| (puzzle.pegs(), puzzle.rules(), puzzle.goal());
        let at = self.searched.iter().position(|known| key(known.puzzle()) == key(puzzle));
        if let Some(known) = at.and_then(|at| self.searched.remove(at)) {
            self.searched.push_front(known.clone());
            return known.starting_at(puzzle.start()).unwrap_or(plain);
        }
        let found = match DistanceSearch::new(puzzle, memory::limits()) {
            Ok(mut search) => {
                self.make_room(puzzle);
                progress::run(&mut search, "Searching")
            }
            Err(Error::TooManyPositions { .. }) => return plain,
            Err(error) => Err(error.into()),
        };
        match found {
            Ok(distance) => {
                self.searched.push_front(distance.clone());
                distance
            }
            Err(failure) => {
                self.failure = Some(failure);
                plain
            }
        }
    }

    fn make_room(&mut self, puzzle: &Puzzle) {
        let size = |puzzle: &Puzzle| puzzle.positions().unwrap_or(KEPT_POSITIONS);
        let mut total = size(puzzle);
        self.searched.truncate(KEPT_TABLES - 1);
        self.searched.retain(|known| {
            total += size(known.puzzle());
            total <= KEPT_POSITIONS
        });
    }

    /// Why the last attempt's search was refused, if it was. Ctrl+C ends the whole run.
    pub fn take_refusal(&mut self) -> Result<Option<String>, Failure> {
        match self.failure.take() {
            Some(Failure::Refused(message)) => Ok(Some(message)),
            Some(failure) => Err(failure),
            None => Ok(None),
        }
    }
}
