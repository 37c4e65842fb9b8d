//! The parts of the puzzle that the options leave open.

use hanoi_puzzle::{MAX_DISKS, Peg, Position, Rules};

use super::{disks::Numbering, reading::Reading, step::Step};
use crate::read::{Options, Place, clause::Clause};

/// What is known of the puzzle before the moves are played.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) disks: Option<u8>,
    pub(super) start: Place,
    pub(super) goal: Option<Place>,
    /// There are at least so many disks.
    pub(super) fewest_disks: u8,
}

pub(super) fn last_peg(options: &Options) -> Peg {
    Peg::new(options.pegs - 1).unwrap_or(Peg::C)
}

/// The last peg, or the first if the disks start on the last.
pub(super) fn usual_goal(start: Place, options: &Options) -> Place {
    let last = last_peg(options);
    let starts_there = start.position(1).is_ok_and(|start| start.tower_peg() == Some(last));
    Place::Tower(if starts_there { Peg::A } else { last })
}

/// The first peg, or the last if the disks end on the first.
pub(super) fn usual_start(options: &Options) -> Place {
    let ends_there = goal_peg(options) == Some(Peg::A);
    Place::Tower(if ends_there { last_peg(options) } else { Peg::A })
}

/// The start and the goal, if the options give either as a position that is no tower.
pub(super) fn scattered_ends(options: &Options) -> Option<[Position; 2]> {
    let start = options.from.unwrap_or_else(|| usual_start(options));
    let goal = options.to.unwrap_or_else(|| usual_goal(start, options));
    let disks = options.stated_disks()?;
    let ends = [start.position(disks).ok()?, goal.position(disks).ok()?];
    ends.iter().any(|it| it.tower_peg().is_none()).then_some(ends)
}

fn goal_peg(options: &Options) -> Option<Peg> {
    options.to?.position(1).ok()?.tower_peg()
}

pub(super) fn outline(reading: &Reading, clauses: &[Clause], options: &Options) -> Outline {
    let steps = clauses.iter().filter_map(|clause| reading.step(clause));
    let first =
        steps.into_iter().find(|step| !matches!(step, Step::Between(from, to) if from == to));
    let left = match first {
        Some(Step::Move(step)) => Some(step.from),
        Some(Step::Between(from, _)) => Some(from),
        _ => None,
    };
    let shown = clauses.first().and_then(|clause| match first {
        Some(Step::Show(position)) => Some(position),
        Some(Step::Move(step)) => clause.after.map(|after| after.with(step.disk, step.from)),
        _ => None,
    });
    let fits = |start: &Position| {
        options.stated_disks().is_none_or(|disks| disks == start.disks())
            && start.placings().all(|(_, peg)| peg.index() < options.pegs)
    };
    let shown = shown.filter(fits);
    // A first move from the goal is a mistake, not a sign that the puzzle is solved already.
    let left = left.filter(|&peg| Some(peg) != goal_peg(options) && peg.index() < options.pegs);
    let has_roles = reading.pegs.has_roles;
    let by_moves = left.filter(|_| !has_roles).map(Place::Tower);
    let start = options
        .from
        .or(shown.map(Place::Position))
        .or(by_moves)
        .unwrap_or_else(|| usual_start(options));
    Outline {
        disks: options.stated_disks().or(shown.map(|start| start.disks())),
        start,
        goal: options.to.or(has_roles.then(|| usual_goal(start, options))),
        fewest_disks: match reading.numbering {
            Numbering::LargestFirst(smallest) => smallest.clamp(1, MAX_DISKS.into()) as u8,
            _ => 1,
        },
    }
}

/// Where the legal moves ended, in a puzzle that may have more disks than the real one.
pub(super) struct Ending {
    pub(super) position: Position,
    /// The largest disk that was moved or named.
    pub(super) largest: u8,
    /// The number of moves written, where they are a whole list with an illegal one in it.
    pub(super) spoilt_len: Option<u64>,
    pub(super) is_cut: bool,
}

/// The number of disks, and the goal.
pub(super) fn complete(outline: &Outline, ending: &Ending, options: &Options) -> (u8, Place) {
    let is_textbook = (options.pegs, options.rules) == (3, Rules::Classic);
    let by_length = ending.spoilt_len.filter(|len| is_textbook && (len + 1).is_power_of_two());
    let seen = ending
        .largest
        .max(outline.fewest_disks)
        .max(by_length.map_or(0, |len| len.count_ones() as u8));
    let disks = outline.disks.unwrap_or(seen).min(MAX_DISKS);
    let pegs = || ending.position.placings().take(disks.into()).map(|(_, peg)| peg);
    let start = outline.start.position(disks).unwrap_or(ending.position);
    let starts = || start.placings().map(|(_, peg)| peg);
    let largest = pegs().last().unwrap_or(Peg::A);
    let is_moved_tower = pegs().all(|peg| peg == largest) && !pegs().eq(starts());

    if is_moved_tower && ending.is_cut && outline.disks.is_none() && disks < MAX_DISKS {
        // The list goes on, so this tower only makes way for a larger disk.
        let is_free = |peg: &Peg| *peg != largest && Some(*peg) != start.tower_peg();
        let free = (0..options.pegs).rev().filter_map(Peg::new).find(is_free).unwrap_or(largest);
        let goal = outline.goal.unwrap_or(Place::Tower(free));
        let more = if goal == Place::Tower(largest) { 2 } else { 1 };
        return ((disks + more).min(MAX_DISKS), goal);
    }
    let is_heading_there = is_moved_tower || starts().next_back() != Some(largest);
    let by_moves = is_heading_there.then_some(Place::Tower(largest));
    (disks, outline.goal.or(by_moves).unwrap_or_else(|| usual_goal(outline.start, options)))
}
