//! A rough game on the writer's own names, before anyone knows what they stand for.
//!
//! It tells a second try from the middle of a list, and a trace from a move. It never judges. From
//! tower to tower it needs no puzzle: it starts with every disk there could be on the first peg named.

use super::{inference::scattered_ends, pegs::peg_names};
use crate::read::{
    Options,
    clause::{Claim, Clause, DiskMark},
    text::name::Name,
};

const PEGS: usize = hanoi_puzzle::MAX_PEGS as usize;

/// A bit for each disk on each named peg.
type Stacks = [u64; PEGS];

#[derive(Clone, Default)]
pub(crate) struct RoughGame {
    pegs: u8,
    names: Vec<Name>,
    stacks: Stacks,
    /// The start and the goal, unless both are towers.
    ends: Option<[Stacks; 2]>,
    /// What the text calls each disk that has moved, smallest first.
    disks: Vec<Option<u32>>,
    /// For each source and target, a bit for the number of each disk that has gone that way.
    made: [[u64; PEGS]; PEGS],
    /// The latest move that was followed, with its disk where the game knows that.
    pub(crate) latest: Claim,
    /// The moves made before the first that could not be.
    pub(crate) legal: u64,
    pub(crate) is_legal: bool,
}

/// The indices of a move's source and target, and its disk's number where the text marks one.
pub(crate) type RoughMove = (usize, usize, Option<u32>);

impl RoughGame {
    /// The game in which `moves` would be the first. They show what the pegs are called.
    pub(crate) fn new<'a>(moves: impl Iterator<Item = &'a Clause>, options: &Options) -> RoughGame {
        let stacks = std::array::from_fn(|index| if index == 0 { u64::MAX } else { 0 });
        let game = RoughGame { pegs: options.pegs, stacks, is_legal: true, ..RoughGame::default() };
        let Some(ends) = scattered_ends(options) else { return game };
        let Some(names) = peg_names(moves, options) else { return game };
        let disks = (1..=ends[0].disks().into()).map(Some).collect();
        let ends = ends.map(|position| {
            let mut stacks = Stacks::default();
            for (disk, peg) in position.placings() {
                stacks[usize::from(peg.index())] |= 1 << (disk.number() - 1);
            }
            stacks
        });
        RoughGame { names, disks, stacks: ends[0], ends: Some(ends), ..game }
    }

    /// Whether it is a game from a tower, which has only one way to start.
    pub(crate) fn is_of_towers(&self) -> bool {
        self.ends.is_none()
    }

    /// The number of those that it knows of.
    pub(crate) fn disks(&self) -> usize {
        self.disks.len()
    }

    /// Whether it names one disk, and a solution could start with that one.
    pub(crate) fn may_open(&self, claim: Claim) -> bool {
        self.is_on_top(claim, 0)
    }

    /// Likewise, and a solution could end with that one.
    pub(crate) fn may_end(&self, claim: Claim) -> bool {
        self.is_on_top(claim, 1)
    }

    fn is_on_top(&self, claim: Claim, end: usize) -> bool {
        let Some(ends) = &self.ends else { return claim.is_of_smallest() };
        ends[end]
            .iter()
            .any(|&stack| stack != 0 && claim.ruled_out == !(2 << stack.trailing_zeros()))
    }

    fn index(&self, name: Option<Name>) -> Option<usize> {
        self.names.iter().position(|&known| Some(known) == name)
    }

    /// `None` unless both pegs have been met.
    pub(crate) fn move_of(&self, clause: &Clause) -> Option<RoughMove> {
        Some((self.index(clause.claim.from)?, self.index(clause.claim.to)?, clause.disk()))
    }

    pub(crate) fn follow(&mut self, clause: &Clause) {
        for name in clause.claim.pegs().into_iter().flat_map(|(from, to)| [from, to]) {
            if !self.names.contains(&name) && self.names.len() < self.pegs.into() {
                self.names.push(name);
            }
        }
        self.latest = clause.claim;
        match self.move_of(clause) {
            Some(made @ (from, _, number)) => {
                let disk = number.unwrap_or(self.stacks[from].trailing_zeros() + 1);
                self.latest = Claim::new(DiskMark::Named(disk), self.latest.from, self.latest.to);
                self.play(made)
            }
            None => self.is_legal = false,
        }
    }

    /// Follows a move, and gives the disk that it takes, from 0, if it is legal. `B -> B` may take none.
    pub(crate) fn top_disk(&mut self, clause: &Clause) -> Option<usize> {
        self.follow(clause);
        let (_, to, _) = self.move_of(clause).filter(|_| self.is_legal)?;
        (self.stacks[to] != 0).then(|| self.stacks[to].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, (from, to, number): RoughMove) {
        let (disk, below) = (self.stacks[from].trailing_zeros(), self.stacks[to].trailing_zeros());
        self.made[from][to] |= 1u64.rotate_left(number.unwrap_or(disk + 1));
        if !self.is_legal || from == to {
            return;
        }
        if disk as usize == self.disks.len() {
            self.is_legal = number.is_none() || !self.disks.contains(&number);
            self.disks.push(number);
        }
        // Where the list numbers no disks, they count from 1.
        let known = match self.disks[..] {
            [None, ..] => Some(disk + 1),
            _ => self.disks.get(disk as usize).copied().flatten(),
        };
        let is_named_so = known.zip(number).is_none_or(|(known, number)| known == number);
        self.is_legal &= disk < below && is_named_so;
        if self.is_legal {
            self.stacks[from] ^= 1 << disk;
            self.stacks[to] ^= 1 << disk;
            self.legal += 1;
        }
    }

    /// Whether it says where a disk starts or where it ends, in a puzzle that is not of two towers.
    pub(crate) fn states_puzzle(&self, claim: Claim) -> bool {
        let (Some([start, goal]), Some(to)) = (&self.ends, self.index(claim.to)) else {
            return false;
        };
        let disks = match claim.from {
            None => start[to] | goal[to],
            from => self.index(from).map_or(0, |from| start[from] & goal[to]),
        };
        claim.ruled_out != 0 && disks << 1 & !claim.ruled_out != 0
    }

    /// Whether one of the moves so far is this one. It may be, if it has other names for the pegs.
    pub(crate) fn may_have_made(&self, claim: Claim) -> bool {
        match self.index(claim.from).zip(self.index(claim.to)) {
            _ if self.states_puzzle(claim) => true,
            // It states the puzzle, and names no disk but the largest.
            Some((0, _))
                if self.ends.is_none()
                    && claim.to == self.latest.to
                    && claim.ruled_out.leading_ones() as usize + self.disks.len() < 64 =>
            {
                true
            }
            Some((from, to)) => self.made[from][to] & !claim.ruled_out != 0,
            None => !(2..self.pegs.into()).contains(&self.names.len()),
        }
    }

    /// Whether it names no source, and only a disk that is on its target already.
    pub(crate) fn is_so(&self, claim: Claim) -> bool {
        let there = self.index(claim.to).map_or(0, |to| self.stacks[to] << 1);
        claim.from.is_none() && claim.ruled_out != 0 && there & !claim.ruled_out != 0
    }

    /// Whether the moves are legal, and have reached the goal or moved a tower of several disks.
    #[inline]
    pub(crate) fn is_whole(&self) -> bool {
        if let Some([_, goal]) = &self.ends {
            return self.is_legal && self.stacks == *goal;
        }
        let moved = !self.stacks[0];
        let is_tower = moved.count_ones() as usize == self.disks.len();
        self.is_legal && self.disks.len() > 1 && is_tower && self.stacks[1..].contains(&moved)
    }

    /// Plays on. Gives the number of legal moves, up to `most`, and whether the moves ran out first.
    pub(crate) fn run<'a>(
        &mut self,
        mut ahead: impl Iterator<Item = &'a Clause>,
        most: u64,
    ) -> (u64, bool) {
        let before = self.legal;
        while self.is_legal && self.legal - before < most {
            let Some(clause) = ahead.next() else { return (self.legal - before, true) };
            self.follow(clause);
        }
        (self.legal - before, false)
    }
}
