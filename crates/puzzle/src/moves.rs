//! Walking through a solution without storing it.

use std::{iter::FusedIterator, sync::Arc};

use crate::{Disk, Move, Part, Peg, Rules, Transfer};

/// A solution as single moves and short transfers. See [`Solution::blocks`](crate::Solution::blocks).
#[derive(Clone, Debug)]
pub struct Blocks {
    /// What is still to come, last first: the call stack of the recursion.
    waiting: Vec<Part>,
    longest: u128,
    listed: Option<(Arc<[Move]>, usize)>,
}

impl Blocks {
    pub(crate) fn planned(parts: &[Part], skip: u128, longest: u128) -> Blocks {
        let waiting = parts.iter().rev().copied().collect();
        let mut blocks = Blocks { waiting, longest, listed: None };
        blocks.skip_moves(skip);
        blocks
    }

    fn skip_moves(&mut self, mut skip: u128) {
        if let Some((moves, next)) = &mut self.listed {
            *next += skip.min((moves.len() - *next) as u128) as usize;
        }
        while skip > 0
            && let Some(part) = self.waiting.pop()
        {
            match part {
                Part::Transfer(transfer) if skip < part.move_count() => {
                    self.waiting.extend(transfer.parts().rev());
                }
                _ => skip -= part.move_count(),
            }
        }
    }

    fn moves_left(&self) -> u128 {
        let listed = self.listed.as_ref().map_or(0, |(moves, next)| moves.len() - next);
        self.waiting.iter().map(Part::move_count).sum::<u128>() + listed as u128
    }

    pub(crate) fn listed(moves: Arc<[Move]>, skip: usize) -> Blocks {
        Blocks { waiting: Vec::new(), longest: 0, listed: Some((moves, skip)) }
    }

    fn next_where(&mut self, stays_whole: impl Fn(&Transfer) -> bool) -> Option<Part> {
        if let Some((moves, next)) = &mut self.listed {
            let step = *moves.get(*next)?;
            *next += 1;
            return Some(Part::Move(step));
        }
        loop {
            match self.waiting.pop()? {
                Part::Transfer(transfer) if !stays_whole(&transfer) => {
                    self.waiting.extend(transfer.parts().rev());
                }
                part => return Some(part),
            }
        }
    }
}

impl Iterator for Blocks {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        let longest = self.longest;
        self.next_where(|transfer| transfer.move_count() <= longest)
    }
}

impl FusedIterator for Blocks {}

/// The moves of a solution or a transfer, in constant memory.
#[derive(Clone, Debug)]
pub struct Moves {
    blocks: Blocks,
    counter: Counter,
}

impl Moves {
    pub(crate) fn new(blocks: Blocks) -> Moves {
        Moves { blocks, counter: Counter { made: 0, last: 0, smallest: 1, pegs: [Peg::A; 4] } }
    }

    fn left(&self) -> u128 {
        self.blocks.moves_left() + u128::from(self.counter.last - self.counter.made)
    }

    fn skip_moves(&mut self, skip: u128) {
        let within = skip.min((self.counter.last - self.counter.made).into());
        self.counter.made += within as u64;
        self.blocks.skip_moves(skip - within);
    }

    fn next_block(&mut self) -> Option<Move> {
        match self.blocks.next_where(|t| t.rules == Rules::Classic && t.pegs.len() == 3)? {
            Part::Move(step) => Some(step),
            Part::Transfer(transfer) => {
                self.counter = Counter::new(&transfer);
                self.counter.next()
            }
        }
    }
}

impl Transfer {
    /// All of its moves.
    pub fn moves(&self) -> Moves {
        Moves::new(Blocks::planned(&[Part::Transfer(*self)], 0, 0))
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.counter.next().or_else(|| self.next_block())
    }

    /// Exact, unless more moves are left than a `usize` holds.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left()).ok();
        (left.unwrap_or(usize::MAX), left)
    }

    /// Seeks: the moves that are skipped are not made.
    fn nth(&mut self, skip: usize) -> Option<Move> {
        self.skip_moves(skip as u128);
        self.next()
    }

    /// Seeks too.
    fn last(mut self) -> Option<Move> {
        self.skip_moves(self.left().saturating_sub(1));
        self.next()
    }

    /// At most `usize::MAX`. No move is made.
    fn count(self) -> usize {
        self.size_hint().0
    }
}

impl FusedIterator for Moves {}

/// A classic transfer on three pegs, where each move can be read off its number in binary.
#[derive(Clone, Debug)]
struct Counter {
    made: u64,
    last: u64,
    smallest: u8,
    /// The three pegs in a ring: the first comes again at the end.
    pegs: [Peg; 4],
}

impl Counter {
    fn new(transfer: &Transfer) -> Counter {
        let (from, via, to) = (transfer.from, transfer.via(), transfer.to);
        let pegs =
            if transfer.height() % 2 == 1 { [from, via, to, from] } else { [from, to, via, from] };
        Counter { made: 0, last: transfer.move_count() as u64, smallest: transfer.smallest, pegs }
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.made == self.last {
            return None;
        }
        let (before, number) = (self.made, self.made + 1);
        self.made = number;

        Some(Move {
            disk: Disk(self.smallest + number.trailing_zeros() as u8),
            from: self.pegs[((number & before) % 3) as usize],
            to: self.pegs[((number | before) % 3) as usize + 1],
        })
    }
}
