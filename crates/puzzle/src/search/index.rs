//! Numbering positions, so that a set of them is an array.

use crate::{Disk, Peg, Position, Puzzle};

/// The position as a number in base `pegs`, with the smallest disk lowest.
pub(super) fn index_of(puzzle: &Puzzle, position: &Position) -> usize {
    let pegs = usize::from(puzzle.pegs());
    position.placings().rev().fold(0, |index, (_, peg)| index * pegs + usize::from(peg.index()))
}

pub(super) fn position_at(puzzle: &Puzzle, mut index: u32) -> Position {
    let pegs = u32::from(puzzle.pegs());
    (1..=puzzle.disks()).fold(puzzle.start(), |position, disk| {
        let peg = Peg((index % pegs) as u8);
        index /= pegs;
        position.with(Disk(disk), peg)
    })
}

/// A value for each position of a puzzle.
#[derive(Debug)]
pub(super) struct ByPosition<T> {
    puzzle: Puzzle,
    values: Vec<T>,
}

impl<T: Clone + Default> ByPosition<T> {
    pub(super) fn new(puzzle: &Puzzle, positions: u32) -> ByPosition<T> {
        ByPosition { puzzle: *puzzle, values: vec![T::default(); positions as usize] }
    }

    pub(super) fn len(&self) -> u64 {
        self.values.len() as u64
    }
}

impl<T> std::ops::Index<&Position> for ByPosition<T> {
    type Output = T;

    fn index(&self, position: &Position) -> &T {
        &self.values[index_of(&self.puzzle, position)]
    }
}

impl<T> std::ops::IndexMut<&Position> for ByPosition<T> {
    fn index_mut(&mut self, position: &Position) -> &mut T {
        &mut self.values[index_of(&self.puzzle, position)]
    }
}
