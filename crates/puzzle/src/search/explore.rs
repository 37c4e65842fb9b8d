use super::{
    Fuse, Limits, Progress, Search,
    engine::{Effort, Purpose},
    memory,
    trickle::Trickle,
    wave::Wave,
};
use crate::{Error, Puzzle, Rules};

/// Counts all the positions of a puzzle by their distance from its start. The goal plays no part.
///
/// ```
/// use hanoi_puzzle::search::{Exploration, Limits, Search};
/// use hanoi_puzzle::{Puzzle, Rules};
///
/// let puzzle = Puzzle::towers(2, 4, Rules::Classic)?;
/// let layers = Exploration::new(&puzzle, Limits::only_memory(1 << 30))?.finish()?;
/// assert_eq!(layers.sizes(), [1, 3, 6, 6]);
/// assert_eq!((layers.positions(), layers.radius(), layers.width()), (16, 3, 6));
/// # Ok::<(), hanoi_puzzle::Error>(())
/// ```
#[derive(Debug)]
pub struct Exploration {
    counter: Counter,
    sizes: Vec<u64>,
    fuse: Fuse,
}

#[derive(Debug)]
enum Counter {
    Wave(Box<Wave>),
    Trickle(Trickle),
}

impl Exploration {
    /// A search that stands at the puzzle's start.
    pub fn new(puzzle: &Puzzle, limits: Limits) -> Result<Exploration, Error> {
        let counter = match puzzle.pegs() == 3 && puzzle.rules() != Rules::Classic {
            true => Counter::Trickle(Trickle::new(puzzle, limits)?),
            false => Counter::Wave(Box::new(Wave::new(puzzle, Purpose::Count, limits)?)),
        };
        Ok(Exploration { counter, sizes: Vec::new(), fuse: Fuse::default() })
    }
}

impl Search for Exploration {
    type Output = Layers;

    fn step(&mut self) -> Result<Option<Layers>, Error> {
        let is_done = self.fuse.step(|| match &mut self.counter {
            Counter::Wave(wave) => count_layers(wave, &mut self.sizes),
            Counter::Trickle(trickle) => trickle.advance(&mut self.sizes),
        })?;
        Ok(is_done.then(|| Layers(self.fuse.hand_over(&mut self.sizes))))
    }

    fn progress(&self) -> Progress {
        match &self.counter {
            Counter::Wave(wave) => wave.progress(),
            Counter::Trickle(trickle) => trickle.progress(),
        }
    }
}

/// Adds the sizes of the layers that one step completes, and says whether those were the last.
fn count_layers(wave: &mut Wave, sizes: &mut Vec<u64>) -> Result<bool, Error> {
    let mut effort = Effort::one_step();
    while let Some(layer) = wave.advance(&mut effort, None)? {
        if layer.size == 0 {
            return Ok(true);
        }
        memory::push(sizes, layer.size)?;
    }
    Ok(false)
}

/// The number of positions at each distance from a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers(Vec<u64>);

impl Layers {
    /// The counts, from distance 0.
    pub fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// The number of positions in all the layers.
    pub fn positions(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The distance of the furthest positions.
    pub fn radius(&self) -> u64 {
        self.0.len().saturating_sub(1) as u64
    }

    /// The size of the largest layer.
    pub fn width(&self) -> u64 {
        self.0.iter().copied().max().unwrap_or(0)
    }
}
