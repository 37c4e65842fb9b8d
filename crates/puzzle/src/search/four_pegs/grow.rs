//! Every move of the six smallest disks, made on a whole block at once.
//!
//! All is inlined, so that each peg, mask and shift is a constant by the time that it is compiled.

use std::array::from_fn;

use super::block::{Block, on};

/// One row of a block, held as the processor handles it best.
pub(super) trait Row: Copy {
    fn load(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn or(self, other: Self) -> Self;
    fn and(self, mask: [u64; 4]) -> Self;
    fn up(self, bits: usize) -> Self;
    fn down(self, bits: usize) -> Self;
    /// Exchanges each word with the one at its place XOR `by`, which is 1, 2 or 3.
    fn exchange(self, by: usize) -> Self;
}

impl Row for [u64; 4] {
    #[inline(always)]
    fn load(words: [u64; 4]) -> Self {
        words
    }
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        from_fn(|word| self[word] | other[word])
    }
    #[inline(always)]
    fn and(self, mask: [u64; 4]) -> Self {
        from_fn(|word| self[word] & mask[word])
    }
    #[inline(always)]
    fn up(self, bits: usize) -> Self {
        from_fn(|word| self[word] << bits)
    }
    #[inline(always)]
    fn down(self, bits: usize) -> Self {
        from_fn(|word| self[word] >> bits)
    }
    #[inline(always)]
    fn exchange(self, by: usize) -> Self {
        from_fn(|word| self[word ^ by])
    }
}

/// Adds every placing that is one move from those in the block.
#[inline(always)]
pub(super) fn grow<R: Row>(block: &mut Block) {
    // Disk 1 goes anywhere, so each row gains all four that have disk 2 on the same peg.
    let mut by_disk_one = [R::load([0; 4]); 4];
    for (any, rows) in by_disk_one.iter_mut().zip(block.0.as_chunks().0) {
        let [a, b, c, d] = *rows;
        *any = R::load(a).or(R::load(b)).or(R::load(c)).or(R::load(d));
    }
    grow_rows(block, 0, by_disk_one);
    grow_rows(block, 1, by_disk_one);
    grow_rows(block, 2, by_disk_one);
    grow_rows(block, 3, by_disk_one);
}

/// Grows the four rows that have disk 1 on peg `a`.
#[inline(always)]
fn grow_rows<R: Row>(block: &mut Block, a: usize, by_disk_one: [R; 4]) {
    let (rows, [b, c, d]) = (&mut block.0, [a ^ 1, a ^ 2, a ^ 3]);
    let (on_a, on_b) = (R::load(rows[a + 4 * a]), R::load(rows[a + 4 * b]));
    let (on_c, on_d) = (R::load(rows[a + 4 * c]), R::load(rows[a + 4 * d]));

    // Under disk 1, disk 2 cannot move, and larger disks have three pairs of pegs.
    let by_larger = between(on_a, b, c).or(between(on_a, b, d)).or(between(on_a, c, d));
    rows[a + 4 * a] = by_disk_one[a].or(by_larger).words();

    // Elsewhere it goes to any peg but disk 1's, and leaves them one pair.
    let by_disk_two = on_b.or(on_c).or(on_d);
    rows[a + 4 * b] = by_disk_one[b].or(by_disk_two).or(between(on_b, c, d)).words();
    rows[a + 4 * c] = by_disk_one[c].or(by_disk_two).or(between(on_c, b, d)).words();
    rows[a + 4 * d] = by_disk_one[d].or(by_disk_two).or(between(on_d, b, c)).words();
}

/// A row's placings after the smallest of disks 3 to 6 on two pegs moves from one to the other.
#[inline(always)]
fn between<R: Row>(row: R, one: usize, other: usize) -> R {
    let (low, high) = (one.min(other), one.max(other));
    // `clear` has the bits where no smaller disk is on either peg.
    let (mut moved, mut clear) = (R::load([0; 4]), !0);
    for disk in 0..3 {
        let (on_low, gap) = ([clear & on(disk, low); 4], (high - low) << (2 * disk));
        moved = moved.or(row.and(on_low).up(gap)).or(row.down(gap).and(on_low));
        clear &= !(on(disk, low) | on(disk, high));
    }
    let mut movable = [0; 4];
    (movable[low], movable[high]) = (clear, clear);
    moved.or(row.exchange(low ^ high).and(movable))
}
