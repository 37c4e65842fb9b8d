//! A move in the puzzle's terms, and what it comes to where the disks are.

use hanoi_puzzle::{Disk, Illegal, Move, Peg, Position};

use crate::read::{Reason, text::name::Name};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Move(Move),
    /// The top disk of one peg goes to another.
    Between(Peg, Peg),
    /// A disk goes to a peg, from wherever it is.
    To(Disk, Peg),
    /// A disk goes one peg to the right, or not.
    Turn(Disk, bool),
    /// A disk goes from what it lies on, if that is named, onto something that is clear.
    Onto(Disk, Option<Base>, Base),
    /// The disks are now here.
    Show(Position),
    NoSuchPeg(Name),
    NoSuchDisk(u32),
}

/// What a disk may lie on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Base {
    Peg(Peg),
    Disk(Disk),
}

/// The disk, if it is named, and the pegs.
pub(super) type Resolved = (Option<Disk>, Peg, Peg);

impl Step {
    /// The number of the largest disk that it names, or 0.
    pub(super) fn largest(self) -> u8 {
        let number = |base| if let Some(Base::Disk(disk)) = base { disk.number() } else { 0 };
        match self {
            Step::Move(Move { disk, .. }) | Step::To(disk, _) | Step::Turn(disk, _) => {
                disk.number()
            }
            Step::Onto(disk, below, onto) => {
                disk.number().max(number(below)).max(number(Some(onto)))
            }
            _ => 0,
        }
    }

    /// The move that it is in `position`, legal or not. A position that is shown again is none.
    /// Any disks past the first `disks` are only a stand-in's.
    pub(super) fn resolve(
        self,
        position: &Position,
        pegs: u8,
        disks: u8,
    ) -> Result<Option<Resolved>, Reason> {
        let peg_of = |disk| position.peg_of(disk).ok_or(Illegal::NoSuchDisk(disk));
        Ok(Some(match self {
            Step::Move(Move { disk, from, to }) => (Some(disk), from, to),
            Step::Between(from, to) => (None, from, to),
            Step::To(disk, to) => (Some(disk), peg_of(disk)?, to),
            Step::Turn(disk, is_right) => {
                let from = peg_of(disk)?;
                let to = (from.index() + if is_right { 1 } else { pegs - 1 }) % pegs;
                (Some(disk), from, Peg::new(to).unwrap_or(from))
            }
            Step::Onto(disk, below, onto) => {
                let from = peg_of(disk)?;
                let base = |peg, disk: Option<Disk>| {
                    disk.filter(|it| it.number() <= disks).map_or(Base::Peg(peg), Base::Disk)
                };
                let under = position.stack(from).filter(|&it| it > disk).min();
                let to = match onto {
                    Base::Peg(peg) => peg,
                    Base::Disk(disk) => peg_of(disk)?,
                };
                if below.is_some_and(|below| below != base(from, under)) {
                    return Err(Reason::LiesElsewhere(disk));
                } else if base(to, position.top(to)) != onto || to == from {
                    return Err(Reason::Covered(disk));
                }
                (Some(disk), from, to)
            }
            Step::Show(shown) => {
                let mut moved =
                    position.placings().zip(shown.placings()).filter(|(was, is)| was != is);
                match (moved.next(), moved.next()) {
                    (None, _) => return Ok(None),
                    (Some(((disk, from), (_, to))), None) => (Some(disk), from, to),
                    _ => return Err(Reason::SeveralDisks),
                }
            }
            Step::NoSuchPeg(name) => return Err(Reason::NoSuchPeg(name.to_string())),
            Step::NoSuchDisk(number) => return Err(Reason::NoSuchDisk(number)),
        }))
    }
}
