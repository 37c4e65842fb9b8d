//! The moves that are kept until the puzzle is known.

use hanoi_puzzle::Peg;

use crate::read::MAX_UNSTATED_MOVES;

/// Five bytes a move, where a move to the same peg has the same peg twice.
#[derive(Default)]
pub(super) struct Trail {
    pegs: Vec<u8>,
    lines: Vec<u32>,
    pub(super) is_full: bool,
}

impl Trail {
    #[inline]
    pub(super) fn push(&mut self, from: Peg, to: Peg, line: u64) {
        self.is_full |= self.pegs.len() == MAX_UNSTATED_MOVES;
        if !self.is_full {
            self.pegs.push(from.index() << 4 | to.index());
            self.lines.push(line.try_into().unwrap_or(u32::MAX));
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Peg, Peg, u64)> {
        let unpack = |(&pegs, &line): (&u8, &u32)| {
            Some((Peg::new(pegs >> 4)?, Peg::new(pegs & 15)?, line.into()))
        };
        self.pegs.iter().zip(&self.lines).filter_map(unpack)
    }
}
