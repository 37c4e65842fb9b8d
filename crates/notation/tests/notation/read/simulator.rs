//! What the properties compare the reader with.

use fastrand::Rng;
use hanoi_notation::read::{Verdict, read};
use hanoi_puzzle::{Disk, Move, Peg, Position};

use super::support::options;

/// The verdict, the legal moves and the first illegal one's place.
pub type Outcome = (Verdict, u128, Option<u128>);

/// That of a tower from A to C.
pub fn simulate(moves: &[Move], disks: u8, names_disks: bool) -> Outcome {
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disks, peg).unwrap());
    simulate_between(start, goal, moves, names_disks)
}

pub fn simulate_between(
    start: Position,
    goal: Position,
    moves: &[Move],
    names_disks: bool,
) -> Outcome {
    let stacks_of = |position: Position| {
        let mut stacks = vec![Vec::new(); 16];
        for (disk, peg) in position.placings().rev() {
            stacks[usize::from(peg.index())].push(disk.number());
        }
        stacks
    };
    let mut stacks = stacks_of(start);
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
    let is_tower = stacks.iter().any(|stack| stack.len() == usize::from(start.disks()));
    let verdict = match () {
        _ if stacks == stacks_of(goal) => Verdict::Solved,
        _ if is_tower && goal.tower_peg().is_some() && stacks != stacks_of(start) => {
            Verdict::WrongPeg
        }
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

/// The solution, which half of the time has a mistake.
pub fn maybe_spoilt(disks: u8, rng: &mut Rng) -> Vec<Move> {
    let mut moves = super::support::solution(disks);
    if rng.bool() {
        spoil(&mut moves, disks, rng);
    }
    moves
}

/// `HANOI_CASES` asks for more of them.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("HANOI_CASES").map_or(1500, |count| count.parse().unwrap())
}

pub fn result(text: &str, pairs: &str) -> Option<Outcome> {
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
