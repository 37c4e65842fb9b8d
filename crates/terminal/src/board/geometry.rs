//! Where the pegs and disks go, in cells.

use hanoi_puzzle::{Disk, Peg, Puzzle};
use ratatui::layout::Rect;

const WIDEST_COLUMN: i32 = 56;
/// Disks differ in width by no more than this for each row of their thickness.
const LARGEST_STEP: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Geometry {
    pub(super) area: Rect,
    pegs: i32,
    disks: i32,
    pub(super) left: i32,
    pub(super) column: i32,
    /// The rows that one disk takes.
    pub(super) thickness: i32,
    /// How many disks a peg has room for. A taller stack is folded.
    slots: i32,
    /// The row of the plank, which has the pegs' letters on it.
    pub(super) base: i32,
}

/// A row of a stack.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The level of its lowest disk.
    pub(super) level: u8,
    /// More than one where the stack is folded.
    pub(super) count: u8,
}

impl Geometry {
    /// Disks are thicker than a row only if `can_halve_cells`.
    pub(super) fn new(area: Rect, puzzle: &Puzzle, can_halve_cells: bool) -> Geometry {
        let (pegs, disks) = (i32::from(puzzle.pegs()), i32::from(puzzle.disks()));
        let (width, height) = (i32::from(area.width), i32::from(area.height));
        let column = (width / pegs).clamp(1, WIDEST_COLUMN);
        // The held disk, the tip of the pole, the stack, the plank and the row under it.
        let rows = |thickness: i32, slots: i32| (slots + 1) * thickness + thickness / 2 + 3;
        let fits = |&thickness: &i32| {
            can_halve_cells
                && rows(thickness, disks) <= height
                && column >= 2 * disks + 12 * thickness - 12
        };
        let thickness = [3, 2].into_iter().find(fits).unwrap_or(1);
        let slots = disks.min(height - rows(1, 0)).max(1);
        let spare = (height - rows(thickness, slots)).max(0);
        let base = i32::from(area.bottom()) - 2 - spare / 2;
        let left = i32::from(area.x) + (width - column * pegs) / 2;
        Geometry { area, pegs, disks, left, column, thickness, slots, base }
    }

    /// With no room for a held disk or for captions.
    pub(super) fn without_margins(area: Rect, puzzle: &Puzzle) -> Geometry {
        let board = Geometry::new(Rect { height: area.height + 2, ..area }, puzzle, false);
        Geometry { base: board.base - 1, ..board }
    }

    pub(super) fn right(&self) -> i32 {
        self.left + self.column * self.pegs
    }

    pub(super) fn x(&self, peg: Peg) -> i32 {
        self.left + i32::from(peg.index()) * self.column + (self.column - 1) / 2
    }

    pub(super) fn peg_at(&self, x: u16) -> Option<Peg> {
        let along = i32::from(x) - self.left;
        (self.left..self.right())
            .contains(&x.into())
            .then(|| Peg::new((along / self.column) as u8))?
    }

    /// The middle row of the disk in this slot, counted from the bottom.
    pub(super) fn y(&self, slot: i32) -> i32 {
        self.base - 1 - self.thickness / 2 - slot * self.thickness
    }

    /// The row where a disk put on a stack of this height would lie.
    pub(super) fn landing(&self, height: u8) -> i32 {
        self.y(self.slots.min(height.into()))
    }

    pub(super) fn pole_top(&self) -> i32 {
        self.y(self.slots - 1) - 1 - self.thickness / 2
    }

    /// The middle row of a disk in the air.
    pub(super) fn lift(&self) -> i32 {
        self.pole_top() - 1 - self.thickness / 3
    }

    /// The rows of a stack, from the bottom. The disks that matter are the top ones, so a stack
    /// that is too tall keeps those and folds the rest into its lowest third.
    pub(super) fn fold(&self, height: u8) -> impl Iterator<Item = Slot> + use<> {
        let (height, slots) = (i32::from(height), self.slots.min(height.into()));
        let excess = height - slots;
        let folds = excess.min(self.slots / 3).max(1);
        let level = move |slot: i32| slot + excess * slot.min(folds) / folds;
        (0..slots).map(move |slot| Slot {
            level: level(slot) as u8,
            count: (level(slot + 1) - level(slot)) as u8,
        })
    }

    /// How far a disk reaches on each side of its pole's cell, in half cells.
    pub(super) fn reach(&self, disk: Disk) -> i32 {
        let widest = (self.column - 2 - i32::from(self.column > 12)).max(0);
        let least = if self.thickness > 1 { 2 * self.thickness + 3 } else { 2 + widest / 20 };
        let span = (widest - least).clamp(0, (self.disks - 1) * LARGEST_STEP * self.thickness);
        let share = f64::from(disk.number() - 1) / f64::from((self.disks - 1).max(1));
        // With fewer widths than disks, the small disks that move most get one each.
        let step = match span < self.disks - 1 {
            true => {
                ((f64::from(span) * share.sqrt()).ceil() as i32).min(i32::from(disk.number()) - 1)
            }
            false => (f64::from(span) * share).round() as i32,
        };
        let reach = least.min(widest) + step;
        // A thick disk always ends in half a cell, which rounds it.
        if self.thickness > 1 { (reach - 1) | 1 } else { reach }
    }
}
