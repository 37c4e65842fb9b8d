//! Why a solution makes a move, and why not another.
//!
//! All of it rests on one question: which larger disk moves next? The smaller ones are only making
//! way for that.

use hanoi_puzzle::{Disk, Distance, Move, Peg, Position, Solution};

/// Why a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The disk is in the way of this move, the next of any larger disk, and lands clear of it.
    MakesWay(Move),
    /// The same, but it must go on to this peg first.
    StepsAside(Move, Peg),
    /// No larger disk has to move, and the disk must end on this peg, by way of another.
    OnItsWayTo(Peg),
    /// No larger disk has to move, and the disk is where the solution leaves it.
    Arrives,
    /// There is no such reason to give. So many moves follow it.
    Leaves(u128),
}

/// The present goal: the next move of the largest disk that has still to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// That move.
    pub step: Move,
    /// Where the disks must be for it.
    pub before: Position,
    /// Whether they are there already.
    pub is_ready: bool,
}

/// Why a disk goes to its peg and not to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contrast {
    /// These are the next moves of ever smaller disks, and on this peg it would block the last.
    WouldBlock(Vec<Move>, Peg),
    /// Every larger disk is in place, and its own place is not on this peg.
    NotItsPlace(Peg),
    /// No other peg would take it.
    OnlyPeg,
    /// By this peg, the shortest way is so many moves longer.
    Longer(Peg, u128),
    /// Any peg that would take it is as good.
    AnyPeg,
    /// Nobody knows: the way is not proven shortest.
    Unproven,
}

/// The move with this index, and why it is made.
pub fn reason(solution: &Solution, index: u128) -> Option<(Move, Reason)> {
    let (step, none) = (solution.move_at(index)?, Reason::Leaves(solution.len() - index - 1));
    if !has_a_plan(solution) {
        return Some((step, none));
    }
    let Some((before, larger)) = next_larger(solution, index, step.disk.number()) else {
        let home = solution.puzzle().goal().peg_of(step.disk)?;
        let reason = if home == step.to { Reason::Arrives } else { Reason::OnItsWayTo(home) };
        return Some((step, reason));
    };
    let aside = solution.position_after(before)?.peg_of(step.disk)?;
    Some(match blocks(step.from, larger) {
        true if aside == step.to => (step, Reason::MakesWay(larger)),
        true => (step, Reason::StepsAside(larger, aside)),
        false => (step, none),
    })
}

impl Waypoint {
    /// The one that the move with this index leads to. A depth-first path has none.
    pub fn of(solution: &Solution, index: u128) -> Option<Waypoint> {
        let (now, goal) = (solution.position_after(index)?, solution.puzzle().goal());
        let (largest, _) =
            now.placings().rev().find(|&(disk, peg)| goal.peg_of(disk) != Some(peg))?;
        let (at, step) =
            next_larger(solution, index, largest.number() - 1).filter(|_| has_a_plan(solution))?;
        Some(Waypoint { step, before: solution.position_after(at)?, is_ready: at == index })
    }

    /// Where the disks are going: the smaller ones or, once they are there, the large one.
    pub fn ghost(&self) -> Vec<(Disk, Peg)> {
        match self.is_ready {
            true => vec![(self.step.disk, self.step.to)],
            false => {
                self.before.placings().take_while(|&(disk, _)| disk < self.step.disk).collect()
            }
        }
    }
}

impl Contrast {
    /// For the move with this index.
    pub fn of(solution: &Solution, index: u128, distance: &Distance) -> Option<Contrast> {
        let ((step, why), now) = (reason(solution, index)?, solution.position_after(index)?);
        let puzzle = solution.puzzle();
        let mut others = puzzle.each_peg().filter(|&peg| peg != step.from && peg != step.to);
        if puzzle.pegs() == 3 && solution.is_shortest() {
            match why {
                Reason::MakesWay(_) => {
                    return Some(Contrast::WouldBlock(chain(solution, index), others.next()?));
                }
                Reason::Arrives => return Some(Contrast::NotItsPlace(others.next()?)),
                _ => {}
            }
        }
        let left =
            |peg| distance.moves_left(&now.with(step.disk, peg)).filter(|_| distance.is_exact());
        let open = others.filter(|&peg| puzzle.move_between(&now, step.from, peg).is_ok());
        Some(match (open.max_by_key(|&peg| left(peg)), left(step.to)) {
            (None, _) => Contrast::OnlyPeg,
            (Some(_), None) => Contrast::Unproven,
            (Some(worst), Some(best)) => match left(worst)?.saturating_sub(best) {
                0 => Contrast::AnyPeg,
                more => Contrast::Longer(worst, more),
            },
        })
    }
}

/// Whether a smaller disk on `peg` keeps `step` from being made.
pub fn blocks(peg: Peg, step: Move) -> bool {
    peg == step.from || peg == step.to
}

fn has_a_plan(solution: &Solution) -> bool {
    solution.is_shortest() || solution.parts().is_some()
}

/// The next move of a larger disk than the one that moves now, of one larger than that, and so on;
/// the largest first.
pub fn chain(solution: &Solution, index: u128) -> Vec<Move> {
    let first = solution.move_at(index).map(|step| (index, step));
    let all =
        std::iter::successors(first, |&(at, step)| next_larger(solution, at, step.disk.number()));
    let mut chain: Vec<Move> = all.skip(1).map(|(_, step)| step).collect();
    chain.reverse();
    chain
}

/// The next move of a disk larger than `size`, and its index. In a shortest solution those disks
/// never come back to where they were, since their moves between could be left out. So the move can
/// be found by halving, however far off it is.
fn next_larger(solution: &Solution, index: u128, size: u8) -> Option<(u128, Move)> {
    let now = solution.position_after(index)?;
    let larger = |at: Position| at.placings().skip(size.into());
    let are_still =
        |made| solution.position_after(made).is_some_and(|at| larger(at).eq(larger(now)));
    let (mut still, mut moved) = (index, Some(solution.len()).filter(|&end| !are_still(end))?);
    // It is mostly near, so the search reaches out before it halves.
    let mut reach = 1;
    while moved - still > 1 {
        let middle = still + reach.min((moved - still) / 2);
        reach = reach.saturating_mul(4);
        *(if are_still(middle) { &mut still } else { &mut moved }) = middle;
    }
    Some((still, solution.move_at(still)?))
}
