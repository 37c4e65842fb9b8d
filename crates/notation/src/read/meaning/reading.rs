//! One way to read a list: a layout, names for the pegs and numbers for the disks.

use hanoi_puzzle::{Disk, Move, Peg};

use super::{columns::Layout, pegs::PegMap};
use crate::read::{
    ReadError,
    event::{Entry, Written},
    text::name::Name,
};

/// A move in the puzzle's terms.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Move(Move),
    /// The top disk of one peg goes to another.
    Between(Peg, Peg),
    /// From a peg to the same peg.
    Idle,
    NoSuchPeg(Name),
    NoSuchDisk(u32),
    Leap,
}

impl Step {
    pub(crate) fn names_disk(self) -> bool {
        matches!(self, Step::Move(_))
    }
}

/// How disks are numbered, by the number that the smallest has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    SmallestFirst(u32),
    LargestFirst(u32),
}

impl Numbering {
    fn disk(self, number: u32) -> Option<Disk> {
        let from_smallest = match self {
            Numbering::SmallestFirst(smallest) => number.checked_sub(smallest)?,
            Numbering::LargestFirst(smallest) => smallest.checked_sub(number)?,
        };
        Disk::new(u8::try_from(from_smallest).ok()?.checked_add(1)?)
    }

    pub(super) fn note(self) -> Option<String> {
        match self {
            Numbering::SmallestFirst(1) => None,
            Numbering::SmallestFirst(smallest) => Some(format!(
                "the disks are numbered from {smallest}: its disk {smallest} is the smallest, disk 1 here"
            )),
            Numbering::LargestFirst(smallest) => Some(format!(
                "the disks are numbered largest first: its disk {smallest} is the smallest, disk 1 here"
            )),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) layout: Layout,
    pub(super) pegs: PegMap,
    pub(super) numbering: Numbering,
    /// Whether the pegs of each move are taken the other way round.
    pub(super) is_reversed: bool,
}

impl Reading {
    pub(super) fn step(&self, entry: &Entry) -> Result<Step, ReadError> {
        if entry.written == Written::Leap {
            return Ok(Step::Leap);
        }
        let is_named = |&(_, from, to): &(_, Name, Name)| {
            self.pegs.could_name(from) && self.pegs.could_name(to)
        };
        let parts = self.layout.parts(entry).filter(is_named);
        let (number, from, to) =
            parts.ok_or_else(|| ReadError::garbled(entry.line, &entry.text))?;
        let (from, to) = if self.is_reversed { (to, from) } else { (from, to) };
        let disk = number.map(|number| self.numbering.disk(number).ok_or(number));
        Ok(match (self.pegs.peg(from), self.pegs.peg(to), disk) {
            (None, ..) => Step::NoSuchPeg(from),
            (_, None, _) => Step::NoSuchPeg(to),
            _ if from == to => Step::Idle,
            (_, _, Some(Err(number))) => Step::NoSuchDisk(number),
            (Some(from), Some(to), Some(Ok(disk))) => Step::Move(Move { disk, from, to }),
            (Some(from), Some(to), None) => Step::Between(from, to),
        })
    }
}
