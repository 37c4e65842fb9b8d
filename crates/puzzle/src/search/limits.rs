use crate::{Error, Puzzle};

/// How large a search may be. The defaults are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions that a puzzle may have. The default is 2^26.
    pub positions: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { positions: 1 << 26 }
    }
}

impl Limits {
    /// The defaults, cut down to searches of at most `positions` positions, whatever the puzzle.
    pub fn at_most(positions: u32) -> Limits {
        Limits { positions }
    }

    /// The puzzle's number of positions, if a plain search may visit them all.
    pub(crate) fn admit(&self, puzzle: &Puzzle) -> Result<u32, Error> {
        let (pegs, disks, limit) = (puzzle.pegs(), puzzle.disks(), self.positions);
        let most_disks = limit.checked_ilog(pegs.into()).unwrap_or(0) as u8;
        if disks > most_disks {
            return Err(Error::TooManyPositions { pegs, disks, limit: limit.into(), most_disks });
        }
        Ok(u32::from(pegs).pow(disks.into()))
    }
}
