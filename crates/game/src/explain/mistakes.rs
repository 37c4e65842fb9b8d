//! A run of detours as one mistake.

use hanoi_puzzle::{Detour, Disk, Peg, Position};

/// Detours that follow one another, and so mostly have one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it began.
    pub first: Detour,
    /// The number of its moves.
    pub len: u128,
    /// What they cost in all.
    pub cost: u128,
    /// What it was, where it has a name.
    pub pattern: Option<Pattern>,
}

/// A mistake that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The tower of the disks up to this one was moved whole to this peg, which did not help.
    WrongPeg(Disk, Peg),
    /// The disks ended where they began.
    Circle,
}

/// The mistakes that `detours` make up, in order.
pub fn mistakes(detours: &[Detour]) -> impl Iterator<Item = Mistake> {
    detours.chunk_by(|one, next| one.index + 1 == next.index).map(|run| Mistake {
        first: run[0],
        len: run.len() as u128,
        cost: run.iter().map(|detour| detour.cost).sum(),
        pattern: pattern(run),
    })
}

fn pattern(run: &[Detour]) -> Option<Pattern> {
    let [first, .., last] = run else { return None };
    let (before, after) = (first.position, last.position.with(last.made.disk, last.made.to));
    let largest = run.iter().map(|detour| detour.made.disk).max()?;
    let tower = |at: Position| {
        let peg = at.peg_of(largest)?;
        at.placings().take(largest.number().into()).all(|(_, on)| on == peg).then_some(peg)
    };
    match (tower(before), tower(after)) {
        _ if before == after => Some(Pattern::Circle),
        (Some(_), Some(peg)) if largest > Disk::SMALLEST => Some(Pattern::WrongPeg(largest, peg)),
        _ => None,
    }
}
