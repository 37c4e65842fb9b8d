//! The fast way to write a solution. Its text is a few blocks that repeat, one for each small
//! tower and order of pegs, so each is spelled once and then copied.

use std::{
    collections::{HashMap, hash_map},
    io::{self, Write},
};

use hanoi_puzzle::{Part, Solution, Transfer};

use super::BareEntry;

/// Long enough that finding a block costs little beside copying it, and short enough that all of
/// them stay in the processor's cache.
const LONGEST_BLOCK: u128 = 1023;

/// Writes `count` moves after the first `skip`, with `separator` between them.
pub(super) fn write(
    out: &mut dyn Write,
    entry: BareEntry,
    separator: &[u8],
    solution: &Solution,
    skip: u128,
    count: u128,
) -> io::Result<()> {
    let spell = |out: &mut dyn Write, transfer: Transfer, count: u128| {
        let mut moves = transfer.moves().take(count as usize);
        moves.next().map_or(Ok(()), |first| entry(out, first))?;
        moves.try_for_each(|step| out.write_all(separator).and_then(|()| entry(out, step)))
    };
    let mut spelled: HashMap<Transfer, Vec<u8>> = HashMap::new();
    let mut left = count;
    for part in solution.blocks(skip, LONGEST_BLOCK) {
        if left == 0 {
            break;
        }
        if left < count {
            out.write_all(separator)?;
        }
        let length = part.move_count();
        match part {
            Part::Move(step) => entry(out, step)?,
            Part::Transfer(transfer) if length > left => return spell(out, transfer, left),
            Part::Transfer(transfer) => match spelled.entry(transfer) {
                hash_map::Entry::Occupied(known) => out.write_all(known.get())?,
                hash_map::Entry::Vacant(new) => {
                    let text = new.insert(Vec::new());
                    spell(text, transfer, length)?;
                    out.write_all(text)?;
                }
            },
        }
        left -= length;
    }
    Ok(())
}
