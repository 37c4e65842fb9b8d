use super::{
    Limits, Progress, Search,
    wave::{Effort, Purpose, Wave},
};
use crate::{Error, Move, Puzzle, Solution, distance::proven_by};

/// Spreads from the start and from the goal until the two waves touch. They did not touch one
/// layer earlier, so the way through the place where they do is a shortest one.
#[derive(Debug)]
pub(super) struct BothEnds {
    puzzle: Puzzle,
    outward: Wave,
    homeward: Wave,
    /// The size of each wave's last layer. The smaller goes next.
    outward_size: u64,
    homeward_size: u64,
    /// Waves that spread on would meet again, by a longer way.
    found: Option<Solution>,
}

impl BothEnds {
    pub(super) fn new(puzzle: &Puzzle, limits: Limits) -> Result<BothEnds, Error> {
        Ok(BothEnds {
            puzzle: *puzzle,
            outward: Wave::new(puzzle, Purpose::Outward, limits)?,
            homeward: Wave::new(puzzle, Purpose::Homeward, limits)?,
            outward_size: 0,
            homeward_size: 0,
            found: None,
        })
    }
}

impl Search for BothEnds {
    type Output = Solution;

    fn step(&mut self) -> Result<Option<Solution>, Error> {
        if self.found.is_some() {
            return Ok(self.found.clone());
        }
        let mut effort = Effort::one_step();
        let meeting = loop {
            let (wave, size, other) = if self.outward_size <= self.homeward_size {
                (&mut self.outward, &mut self.outward_size, &self.homeward)
            } else {
                (&mut self.homeward, &mut self.homeward_size, &self.outward)
            };
            let Some(layer) = wave.advance(&mut effort, Some(other))? else { return Ok(None) };
            *size = layer.size;
            if let Some(index) = layer.meeting {
                break wave.position_at(index);
            }
        };
        let first_half = self.outward.way_back(&meeting).into_iter().rev().map(Move::reversed);
        let moves = first_half.chain(self.homeward.way_back(&meeting)).collect();
        self.found = Some(proven_by(&self.puzzle, moves)?);
        Ok(self.found.clone())
    }

    fn progress(&self) -> Progress {
        let Progress { visited, total } = self.outward.progress();
        Progress { visited: total.min(visited + self.homeward.progress().visited), total }
    }
}
