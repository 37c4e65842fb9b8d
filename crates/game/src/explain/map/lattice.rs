//! Where each position lies.

use hanoi_puzzle::{Disk, Peg, Position};

/// A place, as the number of moves down-left and down-right from the top corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) left: u64,
    pub(super) right: u64,
}

impl Spot {
    pub(super) fn of(position: &Position) -> Spot {
        let mut towers = [Peg::A, Peg::B, Peg::C];
        position.placings().rev().fold(Spot::default(), |spot, (disk, peg)| {
            let corner = towers.iter().position(|&tower| tower == peg).unwrap_or(0);
            towers = mirrored(towers, corner);
            spot.towards(corner, 1 << (disk.number() - 1))
        })
    }

    /// This far along towards the top (0), left (1) or right (2) corner of a triangle whose top
    /// corner is here.
    fn towards(self, corner: usize, units: u64) -> Spot {
        let along = |wanted| if corner == wanted { units } else { 0 };
        Spot { left: self.left + along(1), right: self.right + along(2) }
    }
}

/// In the third of a triangle at `corner`, the towers at the other two corners change places.
fn mirrored(mut towers: [Peg; 3], corner: usize) -> [Peg; 3] {
    towers.swap((corner + 1) % 3, (corner + 2) % 3);
    towers
}

/// The triangle of all the positions that differ only in the `free` smallest disks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) free: u8,
    top: Spot,
    /// The peg that the free disks are a tower on, at the top, left and right corners.
    towers: [Peg; 3],
    /// The larger disks are as they are in the whole cell.
    larger: Position,
}

impl Cell {
    pub(super) fn whole(any: &Position) -> Cell {
        Cell {
            free: any.disks(),
            top: Spot::default(),
            towers: [Peg::A, Peg::B, Peg::C],
            larger: *any,
        }
    }

    pub(super) fn side(&self) -> u64 {
        ((1u128 << self.free) - 1) as u64
    }

    pub(super) fn corner(&self, corner: usize) -> Spot {
        self.top.towards(corner, self.side())
    }

    /// The position at a corner.
    pub(super) fn position(&self, corner: usize) -> Position {
        let free = (1..=self.free).filter_map(Disk::new);
        free.fold(self.larger, |position, disk| position.with(disk, self.towers[corner]))
    }

    /// The peg that the largest free disk is on, in the third at `corner`.
    pub(super) fn peg(&self, corner: usize) -> Peg {
        self.towers[corner]
    }

    /// Its three thirds, unless it is a single position.
    pub(super) fn thirds(&self) -> Option<[Cell; 3]> {
        let disk = Disk::new(self.free)?;
        Some(std::array::from_fn(|corner| Cell {
            free: self.free - 1,
            top: self.top.towards(corner, 1 << (self.free - 1)),
            towers: mirrored(self.towers, corner),
            larger: self.larger.with(disk, self.towers[corner]),
        }))
    }
}
