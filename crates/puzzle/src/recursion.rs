//! The logician's solution, as a teacher would write it.
//!
//! [`Solution`](crate::Solution) gives the same moves lazily, and is tested against this.

use crate::{Disk, Move, Peg};

/// Moves the tower of disks 1 to `largest` from `from` to `to`, calling `make` with each move.
///
/// ```
/// use hanoi_puzzle::{Disk, Peg, recursion::move_tower};
///
/// let mut moves = Vec::new();
/// move_tower(Disk::new(3), Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
/// assert_eq!(moves.len(), 7);
/// ```
pub fn move_tower(
    largest: Option<Disk>,
    from: Peg,
    to: Peg,
    via: Peg,
    make: &mut impl FnMut(Move),
) {
    let Some(disk) = largest else { return };
    let smaller = Disk::new(disk.number() - 1);
    move_tower(smaller, from, via, to, make); // the smaller disks, out of the way
    make(Move { disk, from, to }); // the largest
    move_tower(smaller, via, to, from, make); // the smaller disks, back on top
}
