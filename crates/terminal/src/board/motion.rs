//! Disks on their way to where the game says they are. The game never waits for this.

use std::{collections::HashMap, time::Duration};

use hanoi_puzzle::Disk;

type Cell = (i32, i32);

struct Flight {
    from: Cell,
    to: Cell,
    /// The row that it crosses between pegs in.
    lift: i32,
    elapsed: f32,
    seconds: f32,
}

impl Flight {
    fn is_over(&self) -> bool {
        self.elapsed >= self.seconds
    }

    /// Up, across and down. A cell is about twice as tall as it is wide.
    fn cell(&self) -> Cell {
        if self.is_over() {
            return self.to;
        }
        let top = if self.from.0 == self.to.0 { self.from.1 } else { self.lift.min(self.from.1) };
        let legs = [top - self.from.1, self.to.0 - self.from.0, self.to.1 - top];
        let weights = [2, 1, 2];
        let length: i32 = legs.iter().zip(weights).map(|(leg, weight)| leg.abs() * weight).sum();
        let time = self.elapsed / self.seconds;
        let mut left = (length as f32 * time * time * (3.0 - 2.0 * time)).round() as i32;
        let [up, across, down] = [0, 1, 2].map(|leg| {
            let gone = left.min(legs[leg].abs() * weights[leg]);
            left -= gone;
            gone / weights[leg] * legs[leg].signum()
        });
        (self.from.0 + across, self.from.1 + up + down)
    }
}

#[derive(Default)]
pub(super) struct Motion(HashMap<Disk, Flight>);

impl Motion {
    pub(super) fn advance(&mut self, passed: Duration) {
        self.0.values_mut().for_each(|flight| flight.elapsed += passed.as_secs_f32());
    }

    pub(super) fn is_moving(&self) -> bool {
        self.0.values().any(|flight| !flight.is_over())
    }

    /// Forgets the disks that are folded away, so that they reappear in place.
    pub(super) fn keep(&mut self, is_shown: impl Fn(Disk) -> bool) {
        self.0.retain(|&disk, _| is_shown(disk));
    }

    /// Where to draw a disk that belongs at `to`. If that is news, it sets off from where it is.
    pub(super) fn place(&mut self, disk: Disk, to: Cell, lift: i32, seconds: f32) -> Cell {
        let at_rest = Flight { from: to, to, lift, elapsed: 0.0, seconds: 0.0 };
        let flight = self.0.entry(disk).or_insert(at_rest);
        if flight.to != to {
            let from = flight.cell();
            // The disks of a folded stack all shift by a row at once, and must not lag behind it.
            let is_shift = from.0 == to.0 && from.1.abs_diff(to.1) <= 1;
            let seconds = if is_shift { 0.0 } else { seconds };
            *flight = Flight { from, to, lift, elapsed: 0.0, seconds };
        }
        flight.cell()
    }
}
