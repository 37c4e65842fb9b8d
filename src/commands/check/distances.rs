//! The distances that attempts are judged by. Each goal is searched once.

use std::collections::HashMap;

use hanoi_puzzle::{Distance, Error, Position, Puzzle, Rules, search::DistanceSearch};

use crate::{exit::Failure, memory, progress};

#[derive(Default)]
pub struct Distances {
    searched: HashMap<(u8, Rules, Position), Distance>,
    failure: Option<Failure>,
}

impl Distances {
    /// Exact within the limits. If the search fails, [`Distances::take_refusal`] says why.
    pub fn of(&mut self, puzzle: &Puzzle) -> Distance {
        let plain = Distance::without_search(puzzle);
        if plain.is_exact() || self.failure.is_some() {
            return plain;
        }
        let key = (puzzle.pegs(), puzzle.rules(), puzzle.goal());
        if let Some(known) = self.searched.get(&key) {
            return known.starting_at(puzzle.start()).unwrap_or(plain);
        }
        let found = match DistanceSearch::new(puzzle, memory::limits()) {
            Ok(mut search) => progress::run(&mut search, "Searching"),
            Err(Error::TooManyPositions { .. }) => return plain,
            Err(error) => Err(error.into()),
        };
        match found {
            Ok(distance) => self.searched.entry(key).or_insert(distance).clone(),
            Err(failure) => {
                self.failure = Some(failure);
                plain
            }
        }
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
