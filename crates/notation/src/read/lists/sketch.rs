//! A rough replay of a list, before its notation is settled. It only tells where lists begin and
//! end: verdicts come from the judge.

use std::sync::LazyLock;

use hanoi_puzzle::{MAX_DISKS, MAX_PEGS, Move, Peg, Position, Puzzle, Rules};

use crate::read::{event::Entry, text::name::Name};

/// Room for any list: the tower starts on the first peg that is named.
static ROOMY: LazyLock<Puzzle> = LazyLock::new(|| {
    Puzzle::towers(MAX_DISKS, MAX_PEGS, Rules::Classic).expect("the limits make a puzzle")
});

#[derive(Clone)]
pub(super) struct Sketch {
    pegs: u8,
    names: Vec<Name>,
    position: Position,
    largest: u8,
    /// The number that the first move gives its disk.
    smallest: Option<u32>,
    pub(super) legal: u64,
    pub(super) is_broken: bool,
}

impl Sketch {
    pub(super) fn new(pegs: u8) -> Sketch {
        let (position, names) = (ROOMY.start(), Vec::new());
        Sketch { pegs, names, position, largest: 0, smallest: None, legal: 0, is_broken: false }
    }

    /// Makes the move, if it and all before it are legal.
    pub(super) fn play(&mut self, entry: &Entry) -> Option<Move> {
        let step = self.try_move(entry);
        self.is_broken |= step.is_none();
        step.filter(|_| !self.is_broken).inspect(|&step| self.catch_up(&mut [Some(step)], &mut 1))
    }

    /// Takes `count` moves that are known to be legal, by the latest of each disk.
    #[inline]
    pub(super) fn catch_up(&mut self, latest: &mut [Option<Move>], count: &mut u64) {
        if *count > 0 {
            self.legal += std::mem::take(count);
            for step in latest.iter_mut().filter_map(Option::take) {
                self.position = self.position.with(step.disk, step.to);
                self.largest = self.largest.max(step.disk.number());
            }
        }
    }

    fn try_move(&mut self, entry: &Entry) -> Option<Move> {
        let (from, to) = entry.written.likely_pegs(self.pegs)?;
        let (from, to) = (self.peg(from)?, self.peg(to)?);
        if from == to {
            return Some(Move { disk: self.position.top(from)?, from, to });
        }
        let step = ROOMY.move_between(&self.position, from, to).ok()?;
        if self.legal == 0 {
            self.smallest = entry.written.named_disk();
        }
        let above_smallest = u32::from(step.disk.number() - 1);
        let is_its_disk = |named: u32| match self.smallest {
            Some(smallest) => smallest.abs_diff(named) == above_smallest,
            // They may count from 0 or from 1.
            None => (above_smallest..=above_smallest + 1).contains(&named),
        };
        entry.written.named_disk().is_none_or(is_its_disk).then_some(step)
    }

    fn peg(&mut self, name: Name) -> Option<Peg> {
        if !self.knows(name) {
            let has_room = self.names.len() < usize::from(self.pegs);
            if !has_room || !self.could_know(name) {
                return None;
            }
            self.names.push(name);
        }
        Peg::new(self.names.iter().position(|&known| known == name)? as u8)
    }

    pub(super) fn knows(&self, name: Name) -> bool {
        self.names.contains(&name)
    }

    /// Whether the name is of a kind with those so far.
    pub(super) fn could_know(&self, name: Name) -> bool {
        name.could_be_peg(self.pegs) && self.names.first().is_none_or(|first| first.is_like(name))
    }

    /// How many of these moves would be legal from here.
    pub(super) fn reach<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> usize {
        let mut sketch = self.clone();
        entries.map_while(|entry| sketch.play(entry)).count()
    }

    /// The height of the tower that it has moved to another peg, if that is all that it has done.
    pub(super) fn tower(&self) -> Option<u8> {
        let mut pegs = self.position.placings().take(self.largest.into()).map(|(_, peg)| peg);
        let first = pegs.next().filter(|&peg| peg != Peg::A && !self.is_broken)?;
        pegs.all(|peg| peg == first).then_some(self.largest)
    }
}
