//! Random puzzles whose shortest solutions are proven to have a chosen length.
//!
//! ```
//! use hanoi_puzzle::generate::{Generator, Wanted};
//! use hanoi_puzzle::search::{Limits, Search};
//!
//! let mut wanted = Wanted::new(6);
//! (wanted.distance, wanted.count, wanted.seed) = (Some(20..=20), 100, 7);
//! let puzzles = Generator::new(&wanted, Limits::default())?.finish()?;
//! assert_eq!(puzzles.len(), 100);
//! assert!(puzzles.iter().all(|each| each.shortest == 20));
//! # Ok::<(), hanoi_puzzle::Error>(())
//! ```

// A seed gives the same puzzles in every release. So each way of drawing rests on distances alone,
// never on a limit or on which of several shortest ways a search finds.
mod any_distance;
mod many_pegs;
mod three_pegs;

use std::{collections::HashSet, ops::RangeInclusive};

use self::{any_distance::AnyDistance, many_pegs::ManyPegs, three_pegs::ThreePegs};
pub use crate::bounds::MAX_COUNT;
use crate::{
    Error, MIN_PEGS, Peg, Position, Puzzle, Rules,
    random::Random,
    search::{Fuse, Limits, Progress, Search},
};

/// Which puzzles to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wanted {
    /// The number of disks.
    pub disks: u8,
    /// The number of pegs.
    pub pegs: u8,
    /// The rules.
    pub rules: Rules,
    /// The start of every puzzle, if it is not to be random.
    pub start: Option<Position>,
    /// The goal of every puzzle, if it is not to be random.
    pub goal: Option<Position>,
    /// The lengths that a shortest solution may have. Without a range, any but 0.
    pub distance: Option<RangeInclusive<u128>>,
    /// The number of puzzles, all different. Asking for more keeps the first ones as they were.
    pub count: usize,
    /// The same seed gives the same puzzles, on every machine and in every release.
    pub seed: u64,
}

impl Wanted {
    /// One puzzle of so many disks on three pegs, under classic rules, from seed 0.
    pub fn new(disks: u8) -> Wanted {
        let (pegs, rules) = (MIN_PEGS, Rules::Classic);
        Wanted { disks, pegs, rules, start: None, goal: None, distance: None, count: 1, seed: 0 }
    }

    fn puzzle(&self, start: Position, goal: Position) -> Result<Puzzle, Error> {
        Puzzle::new(self.pegs, self.rules, start, goal)
    }

    /// A tower, with its `scattered` smallest disks each on a random peg.
    fn scatter(&self, scattered: u8, random: &mut Random) -> Result<Position, Error> {
        let base = random.peg(self.pegs);
        let peg = |index| if index < scattered { random.peg(self.pegs) } else { base };
        Position::from_smallest_first(&(0..self.disks).map(peg).collect::<Vec<_>>())
    }

    /// Refuses where only `existing` puzzles fit, and more are wanted.
    fn check_count(&self, existing: u128) -> Result<(), Error> {
        match usize::try_from(existing) {
            Ok(found) if found < self.count => {
                Err(Error::TooFewPuzzles { wanted: self.count, found, is_proven: true })
            }
            _ => Ok(()),
        }
    }

    fn validate(&self) -> Result<(), Error> {
        let tower = Position::tower(self.disks, Peg::A)?;
        self.puzzle(self.start.unwrap_or(tower), self.goal.unwrap_or(tower))?;
        // Where both ends are given, this holds them to `disks` too.
        self.puzzle(self.start.unwrap_or(tower), tower)?;
        match &self.distance {
            _ if !(1..=MAX_COUNT).contains(&self.count) => Err(Error::PuzzleCount(self.count)),
            Some(range) if range.is_empty() => Err(Error::EmptyRange(*range.start(), *range.end())),
            _ => Ok(()),
        }
    }
}

/// A puzzle, and how far its start is from its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The proven fewest moves that solve it.
    pub shortest: u128,
}

/// Makes the puzzles that are [`Wanted`]. Its progress counts puzzles.
///
/// Every puzzle that fits is equally likely, except where a distance is asked for on four or more
/// pegs, neither end is given, and there are more than 4,096 positions. There a goal is drawn
/// first, and then a start at that distance from it.
#[derive(Debug)]
pub struct Generator {
    wanted: Wanted,
    random: Random,
    source: Source,
    seen: HashSet<Puzzle>,
    made: Vec<Generated>,
    fuse: Fuse,
}

/// Each draws puzzles that fit, and may draw one again.
#[derive(Debug)]
enum Source {
    AnyDistance(AnyDistance),
    ThreePegs(ThreePegs),
    ManyPegs(Box<ManyPegs>),
}

impl Generator {
    /// Refuses at once what it can tell is impossible without a search.
    pub fn new(wanted: &Wanted, limits: Limits) -> Result<Generator, Error> {
        wanted.validate()?;
        let has_choice = wanted.start.is_none() || wanted.goal.is_none();
        let source = match wanted.distance.clone().filter(|_| has_choice) {
            None => Source::AnyDistance(AnyDistance::new(wanted, limits)?),
            Some(range) if wanted.pegs == 3 => Source::ThreePegs(ThreePegs::new(wanted, range)?),
            Some(range) => Source::ManyPegs(Box::new(ManyPegs::new(wanted, range, limits)?)),
        };
        let (random, (seen, made, fuse)) = (Random(wanted.seed), Default::default());
        Ok(Generator { wanted: wanted.clone(), random, source, seen, made, fuse })
    }
}

impl Search for Generator {
    type Output = Vec<Generated>;

    fn step(&mut self) -> Result<Option<Vec<Generated>>, Error> {
        let (wanted, random) = (&self.wanted, &mut self.random);
        let drawn = self.fuse.step(|| match &mut self.source {
            Source::AnyDistance(source) => source.step(wanted, random),
            Source::ThreePegs(source) => source.draw(wanted, random).map(Some),
            Source::ManyPegs(source) => source.step(wanted, random, self.made.len()),
        })?;
        self.made.extend(drawn.filter(|drawn| self.seen.insert(drawn.puzzle)));
        Ok((self.made.len() == wanted.count).then(|| self.fuse.hand_over(&mut self.made)))
    }

    fn progress(&self) -> Progress {
        Progress { visited: self.seen.len() as u64, total: self.wanted.count as u64 }
    }
}
