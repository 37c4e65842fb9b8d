use bytesize::ByteSize;

use crate::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Rules, bounds::MAX_COUNT, method::Method};

/// Why a puzzle cannot be made, read or solved. The message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number of disks is out of range.
    #[error("a puzzle has 1 to {MAX_DISKS} disks, not {0}")]
    DiskCount(usize),
    /// The number of pegs is out of range.
    #[error("a puzzle has {MIN_PEGS} to {MAX_PEGS} pegs, not {0}")]
    PegCount(u8),
    /// The text does not name a peg.
    #[error("{0:?} is not a peg: use a letter from A to P, or a number from 1 to {MAX_PEGS}")]
    NotAPeg(String),
    /// The text does not spell a position.
    #[error(
        "{0:?} is not a position: write a peg's letter for each disk, largest first, as in AAB"
    )]
    NotAPosition(String),
    /// The text does not name a set of rules.
    #[error("{0:?} is not a set of rules: use one of {names}", names = listed(Rules::ALL))]
    NotRules(String),
    /// The text does not name a method.
    #[error("{0:?} is not a method: use one of {names}", names = listed(Method::ALL))]
    NotAMethod(String),
    /// A position uses a peg that the puzzle does not have.
    #[error("there is no peg {peg} among {pegs} pegs: use another peg, or at least {} pegs", peg.index() + 1)]
    #[non_exhaustive]
    PegOffBoard {
        /// The missing peg.
        peg: Peg,
        /// The number of pegs.
        pegs: u8,
    },
    /// The start and the goal have different disks.
    #[error("the start has {start} disks and the goal has {goal}: give both the same number")]
    #[non_exhaustive]
    DisksDiffer {
        /// The start's number of disks.
        start: u8,
        /// The goal's number of disks.
        goal: u8,
    },
    /// Only a search can solve the puzzle.
    #[error("no formula is known for {0} rules on more than 3 pegs: only a search can solve this")]
    NeedsSearch(Rules),
    /// The recursive method was asked for a puzzle that has no recursive solution.
    #[error(
        "on more than 3 pegs, recursion fits only tower to tower under classic rules: \
         use the method auto"
    )]
    RecursionDoesNotFit,
    /// A search would be larger than its [`Limits`](crate::search::Limits).
    #[error(
        "{disks} disks on {pegs} pegs have {pegs}^{disks} positions, and a search is limited to \
         {limit}: use at most {most_disks} disks"
    )]
    #[non_exhaustive]
    TooManyPositions {
        /// The puzzle's number of pegs.
        pegs: u8,
        /// The puzzle's number of disks.
        disks: u8,
        /// The most positions allowed.
        limit: u64,
        /// The most disks that are within the limit on these pegs.
        most_disks: u8,
    },
    /// A search would take more memory than its [`Limits`](crate::search::Limits) allow.
    #[error(
        "this search needs {} of memory, and {} is available: {}",
        roughly(*needed),
        ByteSize(*limit).display().si(),
        ways_to_fit(*most_disks)
    )]
    #[non_exhaustive]
    NotEnoughMemory {
        /// The bytes that it is expected to take at most, or `u64::MAX` for any more than that.
        needed: u64,
        /// The bytes allowed.
        limit: u64,
        /// The most disks whose search would fit.
        most_disks: u8,
    },
    /// A search asked the system for memory in vain, or grew past its limit on the way.
    #[error("the search ran out of memory: use fewer disks, or make more memory available")]
    OutOfMemory,
    /// A search was stepped after it gave a result that it keeps no copy of.
    #[error("the search has already given its result: keep that, or begin a new search")]
    SearchOver,
    /// The steps given for a solution do not solve the puzzle.
    #[error("this is not a solution: {0}")]
    NotASolution(String),
    /// The text does not spell a move.
    #[error("{0:?} is not a move: write one like Disk 1 from A to C")]
    NotAMove(String),
    /// The number of puzzles to generate is out of range.
    #[error("1 to {MAX_COUNT} puzzles can be made at once, not {0}")]
    PuzzleCount(usize),
    /// A range of distances ends before it begins.
    #[error("no distance is from {0} to {1}: give the smaller one first")]
    EmptyRange(u128, u128),
    /// The start and the goal that were given are this far apart, and not as far as was asked.
    #[error("that start is at distance {0} from that goal: leave out the distance, or one of them")]
    OtherDistance(u128),
    /// No puzzle takes as many moves as were asked for.
    #[error("{}: ask for a distance of at most {furthest}", none_so_far(*least, *is_proven))]
    #[non_exhaustive]
    NoSuchDistance {
        /// The least distance that was asked for.
        least: u128,
        /// The greatest that was found.
        furthest: u128,
        /// Whether every puzzle was looked at. If not, those that end at a tower were.
        is_proven: bool,
    },
    /// Fewer puzzles fit than were asked for.
    #[error(
        "{wanted} different puzzles were asked for, and of that kind {}: \
         ask for fewer, or allow more disks or distances",
        only(*found, *is_proven)
    )]
    #[non_exhaustive]
    TooFewPuzzles {
        /// The number that was asked for.
        wanted: usize,
        /// The number that was found.
        found: usize,
        /// Whether every puzzle was looked at.
        is_proven: bool,
    },
}

fn listed(all: &[impl ToString]) -> String {
    all.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn none_so_far(least: u128, is_proven: bool) -> String {
    match is_proven {
        true => format!("no such puzzle takes {least} moves"),
        false => format!(
            "no position is {least} moves from a tower, and no two others were found so far apart"
        ),
    }
}

fn only(found: usize, is_proven: bool) -> String {
    match (found, is_proven) {
        (1, true) => "there is only 1".into(),
        (_, true) => format!("there are only {found}"),
        (_, false) => format!("a search could find only {found}"),
    }
}

fn roughly(bytes: u64) -> String {
    let how = if bytes == u64::MAX { "more than" } else { "about" };
    format!("{how} {}", ByteSize(bytes).display().si())
}

fn ways_to_fit(most_disks: u8) -> String {
    match most_disks {
        0 => "allow it more".into(),
        1 => "allow it more, or use 1 disk".into(),
        _ => format!("allow it more, or use at most {most_disks} disks"),
    }
}

/// Why a move cannot be made. The message is a sentence for the player, without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The puzzle has no such peg.
    #[error("There is no peg {0}")]
    NoSuchPeg(Peg),
    /// The puzzle has no such disk.
    #[error("There is no disk {0}")]
    NoSuchDisk(Disk),
    /// The peg has no disk to take.
    #[error("There is no disk on peg {0}")]
    EmptyPeg(Peg),
    /// The move ends where it starts.
    #[error("The disk is on peg {0} already")]
    SamePeg(Peg),
    /// The disk is not on the peg that the move starts from.
    #[error("Disk {disk} is on peg {on}, not on peg {from}")]
    Elsewhere {
        /// The disk that was named.
        disk: Disk,
        /// The peg that was named.
        from: Peg,
        /// The peg that it is on.
        on: Peg,
    },
    /// The disk has another on top of it.
    #[error("Disk {disk} cannot move while disk {top} is on top of it")]
    Buried {
        /// The disk that was named.
        disk: Disk,
        /// The top disk of its peg.
        top: Disk,
    },
    /// The disk would land on a smaller one.
    #[error("Disk {disk} cannot go on the smaller disk {smaller}")]
    OnSmaller {
        /// The disk that was moved.
        disk: Disk,
        /// The top disk of the peg that it went to.
        smaller: Disk,
    },
    /// The rules allow no move between these pegs.
    #[error("No disk can go from {from} to {to}: disks move {}", rules.description())]
    AgainstRules {
        /// The peg that the disk left.
        from: Peg,
        /// The peg that it went to.
        to: Peg,
        /// The rules in force.
        rules: Rules,
    },
    /// The position has another number of disks than the puzzle, or uses a peg that it lacks.
    #[error("The position is not one of this puzzle's")]
    OtherPuzzle,
}
