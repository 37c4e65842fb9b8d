//! Each algorithm in a few lines.

use hanoi_puzzle::{Rules, search::Method};

use super::goals::{Level, Role};

/// The lines of an algorithm. The first is its heading; spaces in front of a line indent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The lines.
    pub lines: &'static [&'static str],
    /// The line that is being carried out.
    pub lit: Option<usize>,
    /// The number of lines to leave room for, so that nothing jumps when another form takes over.
    pub room: usize,
}

const STRAIGHT: &[&str] = &[
    "To move n disks to a peg:",
    " move the n−1 smaller out of the way",
    " move disk n",
    " move the n−1 smaller after it",
];

const BY_THIRD_PEG: &[&str] = &[
    "To move n disks by the third peg:",
    " move the n−1 smaller out of the way",
    " move disk n to the third peg",
    " move the n−1 smaller out of the way",
    " move disk n on",
    " move the n−1 smaller after it",
];

const FRAME_STEWART: &[&str] = &[
    "To move n disks, with pegs to spare:",
    " park the k smallest on a spare peg",
    " move the rest, without that peg",
    " move the k smallest after them",
];

const DEPTH_FIRST: &[&str] = &[
    "Depth-first, until at the goal:",
    " if a move leads somewhere new,",
    "  make it, and mark the position",
    " otherwise take the last move back",
    "Then play the moves that remain",
];

const BREADTH_FIRST: &[&str] = &[
    "Breadth-first, until at the goal:",
    " take the oldest position in the queue",
    " for each move to somewhere new,",
    "  mark that position, and queue it",
    "Then trace the way back, and play it",
];

impl Listing {
    /// Both searches have five lines, of which the last is for when they have arrived.
    pub(crate) fn of_search(method: Method, lit: Option<usize>) -> Listing {
        let lines = if method == Method::DepthFirst { DEPTH_FIRST } else { BREADTH_FIRST };
        Listing { lines, lit, room: lines.len() }
    }

    /// The form of the recursion that the innermost call has. A call that parks several disks
    /// goes before the plain calls inside it, since it is the one that uses the extra pegs.
    pub(super) fn of_recursion(levels: &[Level], rules: Rules) -> Listing {
        let room = if rules == Rules::Classic { STRAIGHT.len() } else { BY_THIRD_PEG.len() };
        let parks = |level: &&Level| {
            let is_group = |disks: &std::ops::RangeInclusive<u8>| disks.start() < disks.end();
            level.steps.iter().any(|step| step.role == Role::Largest && is_group(&step.disks))
        };
        let is_call = |level: &&Level| level.goal().role != Role::Whole;
        let mut inner_first = levels.iter().rev();
        let Some(level) = inner_first.clone().find(parks).or_else(|| inner_first.find(is_call))
        else {
            return Listing { lines: STRAIGHT, lit: None, room };
        };
        let largest_moves = |steps: &[super::goals::Goal]| {
            steps.iter().filter(|step| step.role == Role::Largest).count()
        };
        let lines = match largest_moves(&level.steps) {
            _ if parks(&level) => FRAME_STEWART,
            1 => STRAIGHT,
            _ => BY_THIRD_PEG,
        };
        let is_largest = level.goal().role == Role::Largest;
        let line = 1 + 2 * largest_moves(&level.steps[..level.current]) + usize::from(is_largest);
        Listing { lines, lit: Some(line.min(lines.len() - 1)), room: room.max(lines.len()) }
    }
}
