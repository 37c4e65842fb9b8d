//! The stack of goals in words, and the reason for a move.

use std::ops::RangeInclusive;

use hanoi_puzzle::{Move, Solution};

use super::{
    Listing,
    goals::{Goal, Level, Role},
};
use crate::words;

/// How far a goal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// All its moves are made.
    Done,
    /// It is on the stack: the current move is one of its own.
    Open,
    /// It is the current move.
    Current,
    /// None of its moves is made.
    Waiting,
}

/// One line of an [`Outline`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// How many goals it lies within.
    pub depth: usize,
    /// Its disks and pegs.
    pub text: String,
    /// How far it has come.
    pub stage: Stage,
    /// The place on the timeline where it starts.
    pub start: u128,
}

/// The open goals around one move, each with its done and waiting steps, in the order of play.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The lines, outermost goal first.
    pub rows: Vec<Row>,
    /// The algorithm, with the line lit that the innermost call is on.
    pub listing: Listing,
}

impl Outline {
    /// The outline at the move with this index. `place` turns an index into a place on the timeline.
    pub fn new(solution: &Solution, index: u128, place: impl Fn(u128) -> u128) -> Option<Outline> {
        let whole = Goal::of(solution)?;
        let levels = whole.levels(index);
        let mut rows = Vec::new();
        let mut add = |depth, text, stage, first| {
            rows.push(Row { depth, text, stage, start: place(first) });
        };
        let stage = |goal: &Goal| match goal.moves.contains(&index) {
            true if goal.single_move().is_some() => Stage::Current,
            true => Stage::Open,
            false if index < goal.moves.start => Stage::Waiting,
            false => Stage::Done,
        };
        add(0, describe(&whole), stage(&whole), 0);
        let mut outer = &whole;
        for (depth, level) in (1..).zip(&levels) {
            if !outer.settled().is_empty() {
                add(depth, describe_settled(outer), Stage::Done, outer.moves.start);
            }
            for step in &level.steps[..=level.current] {
                add(depth, describe(step), stage(step), step.moves.start);
            }
            outer = level.goal();
        }
        for (depth, level) in levels.iter().enumerate().rev() {
            for step in &level.steps[level.current + 1..] {
                add(depth + 1, describe(step), Stage::Waiting, step.moves.start);
            }
        }
        Some(Outline { rows, listing: Listing::of_recursion(&levels, solution.puzzle().rules()) })
    }
}

/// `Disk 3`, `Disks 1–3`.
fn name(disks: &RangeInclusive<u8>) -> String {
    match (disks.start(), disks.end()) {
        (only, same) if only == same => format!("Disk {only}"),
        (smallest, largest) => format!("Disks {smallest}–{largest}"),
    }
}

fn describe(goal: &Goal) -> String {
    let disks = name(&goal.disks);
    let Some(to) = Goal::peg_of(&goal.disks, &goal.after) else {
        let place = if goal.role == Role::OutOfTheWay { "out of the way" } else { "into place" };
        return format!("{disks} {place}");
    };
    let from = Goal::peg_of(&goal.disks, &goal.before).filter(|&from| from != to);
    let from = from.map(|peg| format!(" from {peg}")).unwrap_or_default();
    let under = goal.disks.end() + 1;
    let purpose = match goal.role {
        Role::OutOfTheWay => ", out of the way",
        Role::Follow if Goal::peg_of(&(under..=under), &goal.after) == Some(to) => ", on top",
        _ => "",
    };
    format!("{disks}{from} to {to}{purpose}")
}

fn describe_settled(goal: &Goal) -> String {
    let settled = goal.settled();
    let verb = if settled.start() == settled.end() { "is" } else { "are" };
    match Goal::peg_of(&settled, &goal.before) {
        Some(peg) => format!("{} {verb} on {peg} already", name(&settled)),
        None => format!("{} {verb} in place already", name(&settled)),
    }
}

/// One plain sentence on why the move with this index is made.
pub fn reason(solution: &Solution, index: u128) -> Option<String> {
    let step = solution.move_at(index)?;
    let why = match (Goal::of(solution), solution.len() - index - 1) {
        (Some(whole), _) => purpose(step, &whole.levels(index), solution),
        (None, 0) => "the last move".into(),
        (None, left) if solution.is_shortest() => format!("which leaves {}", words::moves(left)),
        (None, left) => format!("which leaves {} on this path", words::moves(left)),
    };
    Some(format!("Disk {} goes to {}, {why}.", step.disk, step.to))
}

fn purpose(step: Move, levels: &[Level], solution: &Solution) -> String {
    let mut later = levels.iter().rev().filter_map(Level::next_largest);
    let Some(next) = later.find(|next| *next.disks.start() > step.disk.number()) else {
        return match solution.puzzle().goal().peg_of(step.disk) {
            Some(home) if home != step.to => format!("on its way to {home}"),
            _ => "where it belongs".into(),
        };
    };
    let larger = name(&next.disks).to_lowercase();
    match next.single_move() {
        Some(Move { from, to, .. }) if step.to != from && step.to != to && step.from == to => {
            format!("to clear {to} for {larger}")
        }
        Some(Move { from, to, .. }) if step.to != to && step.from == from => {
            format!("to uncover {larger}")
        }
        _ => format!("a step in making room for {larger}"),
    }
}
