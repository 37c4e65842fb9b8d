use super::{
    Fuse, Limits, Progress, Search,
    engine::{Effort, Purpose},
    wave::Wave,
};
use crate::{Distance, Error, Puzzle};

/// Finds the exact [`Distance`] of every position, by searching backwards from the goal. On three
/// pegs it is done at once.
///
/// ```
/// use hanoi_puzzle::search::{DistanceSearch, Limits, Search};
/// use hanoi_puzzle::{Puzzle, Rules};
///
/// let puzzle = Puzzle::towers(8, 4, Rules::Classic)?;
/// let distance = DistanceSearch::new(&puzzle, Limits::default())?.finish()?;
/// assert_eq!(distance.moves_left(&puzzle.start()), Some(33));
/// assert_eq!(distance.moves_left(&"DDDDDDAB".parse()?), Some(2));
/// # Ok::<(), hanoi_puzzle::Error>(())
/// ```
#[derive(Debug)]
pub struct DistanceSearch {
    /// What is known: the result, once there is no wave.
    distance: Distance,
    wave: Option<Box<Wave>>,
    progress: Progress,
    fuse: Fuse,
}

impl DistanceSearch {
    /// A search that stands at the puzzle's goal.
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Result<DistanceSearch, Error> {
        let distance = Distance::without_search(puzzle);
        let wave = match distance.is_exact() {
            true => None,
            false => Some(Box::new(Wave::new(puzzle, Purpose::Table, limits)?)),
        };
        let progress = wave.as_deref().map(Wave::progress).unwrap_or_default();
        Ok(DistanceSearch { distance, wave, progress, fuse: Fuse::default() })
    }
}

impl Search for DistanceSearch {
    type Output = Distance;

    fn step(&mut self) -> Result<Option<Distance>, Error> {
        let mut effort = Effort::one_step();
        while let Some(wave) = &mut self.wave {
            let layer = self.fuse.step(|| wave.advance(&mut effort, None))?;
            self.progress = wave.progress();
            let Some(layer) = layer else { return Ok(None) };
            if let Some(table) = self.wave.take_if(|_| layer.size == 0) {
                self.distance = Distance::from_table(self.distance.puzzle(), *table);
            }
        }
        Ok(Some(self.distance.clone()))
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}
