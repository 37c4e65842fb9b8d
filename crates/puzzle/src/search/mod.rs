//! Solving by search through the graph of positions.
//!
//! A search is a value that is stepped. Each [`step`](Search::step) does a bounded amount of work,
//! so the caller can draw progress, give up, or share one thread with a user interface.
//!
//! ```
//! use hanoi_puzzle::search::{Limits, Method, Search, Solver};
//! use hanoi_puzzle::{Puzzle, Rules};
//!
//! let puzzle = Puzzle::towers(5, 4, Rules::Adjacent)?;
//! let solution = Solver::new(&puzzle, Method::Auto, Limits::default())?.finish()?;
//! assert_eq!((solution.len(), solution.is_shortest()), (57, true));
//! # Ok::<(), hanoi_puzzle::Error>(())
//! ```

mod any_pegs;
mod both_ends;
mod breadth_first;
mod by_position;
mod depth_first;
pub(crate) mod distance;
mod engine;
mod explore;
mod four_pegs;
mod fuse;
mod limits;
mod memory;
mod ring;
mod solver;
mod table;
mod threads;
mod trickle;
mod wave;

pub use breadth_first::BreadthFirst;
pub use depth_first::DepthFirst;
pub use explore::{Exploration, Layers};
pub(crate) use fuse::Fuse;
pub use limits::Limits;
pub(crate) use ring::{Ring, RingSearch};
pub use solver::Solver;
pub use table::DistanceSearch;

pub use crate::method::Method;
use crate::{Error, Move, Position};

/// The positions that a plain search visits in one step: about a millisecond's worth.
const VISITS_PER_STEP: usize = 4096;

/// Work that is done a little at a time.
pub trait Search {
    /// What it finds.
    type Output;

    /// Does a bounded amount of work, and gives the result if that was the last of it. A step
    /// after that gives the same result, or [`Error::SearchOver`]. No error leads to a wrong result.
    fn step(&mut self) -> Result<Option<Self::Output>, Error>;

    /// How far it has come.
    fn progress(&self) -> Progress;

    /// Steps it to its end.
    fn finish(mut self) -> Result<Self::Output, Error>
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step()? {
                return Ok(output);
            }
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions visited so far.
    pub visited: u64,
    /// The most that it may have to visit.
    pub total: u64,
}

/// The smallest thing that a plain search does, for showing it at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visit {
    /// It came by this move to a position that it had not seen.
    Forward(Move, Position),
    /// It took a move back, out of a dead end: the reversed move, and where that leads.
    Back(Move, Position),
    /// It is at the goal.
    Arrived,
}
