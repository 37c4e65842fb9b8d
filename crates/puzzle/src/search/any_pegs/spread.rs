//! The moves of a puzzle, made on a word of positions at a time.

use crate::{
    MAX_PEGS, Peg, Puzzle,
    search::{
        index::{ones, position_at},
        wave::Purpose,
    },
};

/// The number of smallest disks whose placings all fit in the bits of one word.
pub(super) fn disks_in_word(pegs: u8, disks: u8) -> u8 {
    disks.min(u64::BITS.ilog(pegs.into()) as u8)
}

pub(super) struct Spread {
    pegs: usize,
    /// The disks whose pegs are the digits of a word's number.
    large_disks: u8,
    pub(super) positions_in_word: usize,
    /// The moves of the small disks: the bits where one is legal, and how far it turns them.
    turns: Vec<(u64, u32)>,
    /// For each peg, a bit for each peg that the wave takes a disk to.
    targets: [u64; MAX_PEGS as usize],
    /// For each peg, the bits where no small disk is on it.
    clear: [u64; MAX_PEGS as usize],
}

impl Spread {
    pub(super) fn new(puzzle: &Puzzle, purpose: Purpose) -> Spread {
        let pegs = usize::from(puzzle.pegs());
        let small_disks = disks_in_word(puzzle.pegs(), puzzle.disks());
        let mut spread = Spread {
            pegs,
            large_disks: puzzle.disks() - small_disks,
            positions_in_word: pegs.pow(small_disks.into()),
            turns: Vec::new(),
            targets: [0; _],
            clear: [0; _],
        };
        let mut legal_by_turn = [0; 64];
        for bit in 0..spread.positions_in_word {
            let position = position_at(puzzle, bit as u64);
            let small_top = |peg: Peg| position.top(peg).filter(|top| top.0 <= small_disks);
            for from in puzzle.each_peg() {
                spread.clear[usize::from(from.0)] |= u64::from(small_top(from).is_none()) << bit;
                for to in puzzle.each_peg().filter(|&to| purpose.spreads(puzzle, from, to)) {
                    spread.targets[usize::from(from.0)] |= 1 << to.0;
                    if let Some(disk) = small_top(from)
                        && small_top(to).is_none_or(|top| top > disk)
                    {
                        let place = pegs.pow(u32::from(disk.0) - 1);
                        let turn = usize::from(to.0).wrapping_sub(from.0.into());
                        legal_by_turn[turn.wrapping_mul(place) % 64] |= 1 << bit;
                    }
                }
            }
        }
        spread.turns.extend(legal_by_turn.into_iter().zip(0..).filter(|&(legal, _)| legal != 0));
        spread
    }

    /// Tells `reach` of every position that is one move from those in `bits` of `word`.
    #[inline]
    pub(super) fn neighbours(&self, word: usize, bits: u64, mut reach: impl FnMut(usize, u64)) {
        let turned = self.turns.iter().map(|&(legal, turn)| (bits & legal).rotate_left(turn));
        reach(word, turned.fold(0, |all, some| all | some));

        // A large disk keeps its bit and changes its word. `open` has the pegs with no smaller one.
        let (mut digits, mut place, mut open) = (word, 1, (1u64 << self.pegs) - 1);
        for _ in 0..self.large_disks {
            let from = digits % self.pegs;
            if open >> from & 1 == 1 {
                open ^= 1 << from;
                if open == 0 {
                    break;
                }
                let uncovered = bits & self.clear[from];
                if uncovered != 0 {
                    for to in ones(self.targets[from] & open) {
                        reach(word - from * place + to * place, uncovered & self.clear[to]);
                    }
                }
            }
            digits /= self.pegs;
            place *= self.pegs;
        }
    }
}
