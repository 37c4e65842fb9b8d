//! Choosing the processor's instructions at run time. This is the crate's only `unsafe`.
//!
//! A release build may assume only 128-bit vectors, and no instruction that counts bits. So the
//! same safe code is compiled a second time for processors that have more, which is measured to
//! pay (see `docs/performance.md`). Calling that copy is what Rust counts as unsafe.
#![allow(unsafe_code)]

use super::block::{Block, Survey};

/// [`Block::grow`], as fast as this processor can.
#[inline]
pub(super) fn grow(block: &mut Block) -> Survey {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has just been found to have both features.
        return unsafe { grow_with_avx2(block) };
    }
    grow_portably(block)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn grow_with_avx2(block: &mut Block) -> Survey {
    block.grow()
}

#[inline(never)]
fn grow_portably(block: &mut Block) -> Survey {
    block.grow()
}

#[cfg(test)]
mod tests {
    use super::{super::block, *};
    use crate::{
        Puzzle, Rules,
        search::index::{index_of, position_at},
    };

    /// Growing is an OR of what each placing gives, so single placings prove it for all blocks.
    #[test]
    fn both_paths_make_exactly_the_legal_moves() {
        let puzzle = Puzzle::towers(block::DISKS, 4, Rules::Classic).unwrap();
        let mut so_far = Block::EMPTY;
        for placing in 0..block::POSITIONS {
            let (mut alone, here) = (Block::EMPTY, position_at(&puzzle, placing as u64));
            alone.insert(placing);
            let mut expected = alone;
            for step in puzzle.legal_moves(&here) {
                expected.insert(index_of(&puzzle, &here.with(step.disk, step.to)) as usize);
            }
            so_far.insert(placing);
            for grow in [grow, grow_portably] {
                let mut grown = alone;
                grow(&mut grown);
                assert_eq!(grown, expected, "{here}");
                assert_eq!(grow(&mut { so_far }).count as usize, placing + 1);
            }
            assert_eq!(grow(&mut { alone }), grow_portably(&mut alone));
        }
    }
}
