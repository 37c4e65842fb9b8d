//! What the properties compare the reader with.

use fastrand::Rng;
use hanoi_notation::read::{Verdict, read};
use hanoi_puzzle::{Disk, Move, Peg};

use super::support::options;

/// The verdict, the legal moves and the first illegal one's place, from three stacks.
pub fn simulate(moves: &[Move], disks: u8, names_disks: bool) -> (Verdict, u128, Option<u128>) {
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    for (made, step) in (0..).zip(moves) {
        let (from, to) = (usize::from(step.from.index()), usize::from(step.to.index()));
        let may_move = |disk: &mut u8| !names_disks || *disk == step.disk.number();
        match stacks[from].pop_if(may_move) {
            Some(disk) if stacks[to].last().is_none_or(|&below| disk < below) => {
                stacks[to].push(disk)
            }
            _ => return (Verdict::Illegal, made, Some(made + 1)),
        }
    }
    let verdict = match stacks.iter().position(|stack| stack.len() == usize::from(disks)) {
        Some(2) => Verdict::Solved,
        Some(1) => Verdict::WrongPeg,
        _ => Verdict::Unfinished,
    };
    (verdict, moves.len() as u128, None)
}

/// Drops, repeats, swaps, changes or adds one move after the first, which shows the start.
pub fn spoil(moves: &mut Vec<Move>, disks: u8, rng: &mut Rng) {
    let (at, from) = (rng.usize(1..moves.len()), rng.u8(..3));
    let [from, to] = [from, (from + rng.u8(1..3)) % 3].map(|index| Peg::new(index).unwrap());
    let any = Move { disk: Disk::new(rng.u8(1..=disks)).unwrap(), from, to };
    match rng.u8(..6) {
        0 => _ = moves.remove(at),
        1 => moves.insert(at, moves[at - 1]),
        2 if at > 1 => moves.swap(at, at - 1),
        3 => moves.insert(at + 1, any),
        4 => moves.push(any),
        _ => moves[at] = any,
    }
}

/// `HANOI_CASES` asks for more of them.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("HANOI_CASES").map_or(1500, |count| count.parse().unwrap())
}

pub fn result(text: &str, pairs: &str) -> Option<(Verdict, u128, Option<u128>)> {
    let attempt = read(text, &options(pairs)).ok()?;
    Some((attempt.verdict, attempt.legal, attempt.first_illegal.map(|(spot, _)| spot.place)))
}

#[track_caller]
pub fn assert_none(complaints: impl Iterator<Item = String>) {
    let mut complaints: Vec<String> = complaints.collect();
    complaints.sort_by_key(String::len);
    assert!(
        complaints.is_empty(),
        "{} fail:\n{}",
        complaints.len(),
        complaints[..complaints.len().min(12)].join("\n")
    );
}
