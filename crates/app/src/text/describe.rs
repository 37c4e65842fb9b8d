//! Choosing the message for a thing.

use std::io;

use hanoi_game::{
    explain::{Reason, blocks, chain, reason},
    files::{list::ListError, save::OpenError},
    puzzles::{Challenge, ChallengeId, Legend, Moment, is_usual},
};
use hanoi_notation::read::{Note, ReadError};
use hanoi_puzzle::{Detour, Disk, Move, Peg, Position, Puzzle, Rules, Solution};

use super::Message;

/// The goal and the rules, for someone who has never played.
pub(crate) fn instructions(puzzle: &Puzzle) -> Message {
    let goal = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
        (Some(_), Some(peg)) => Message::MoveTheTower(peg),
        (None, Some(peg)) => Message::BuildTheTower(peg),
        (_, None) => Message::MatchTheGoal,
    };
    let rules = Some(puzzle.rules()).filter(|&rules| rules != Rules::Classic);
    goal.then(Message::TheRule).then(rules.map(Message::WhereDisksMove))
}

/// What to call a puzzle that was played at that time.
pub(crate) fn title(puzzle: &Puzzle, when: Moment) -> Message {
    match Challenge::of(puzzle, when.local().date()).map(|challenge| challenge.id) {
        Some(ChallengeId::Step(number)) => Message::Step(number),
        Some(ChallengeId::Daily(date)) => Message::Day(date),
        None if is_usual(puzzle) => Message::Kind(*puzzle),
        None => Message::InFull(*puzzle),
    }
}

/// What is on `peg`.
pub fn peg_contents(position: &Position, peg: Peg) -> Message {
    match position.height(peg) {
        0 => Message::PegIsEmpty(peg),
        _ => Message::PegHolds(peg, position.stack(peg).collect()),
    }
}

pub(crate) fn instead_of(detour: &Detour) -> Message {
    detour.better.map_or(Message::SolvedAlready, Message::Better)
}

/// What is wrong with `tried`, where `way` makes its move with this index. `last` came before.
pub(crate) fn why_not(
    way: &Solution,
    index: u128,
    tried: Move,
    last: Option<Move>,
) -> Option<Message> {
    let (right, why) = reason(way, index)?;
    let is_only_way = way.puzzle().pegs() == 3;

    Some(match (tried.disk == right.disk, why) {
        (true, Reason::MakesWay(larger)) if blocks(tried.to, larger) && is_only_way => {
            Message::KeepOff(tried, chain(way, index))
        }
        (true, Reason::Arrives) => Message::BelongsOn(right),
        (false, _) if last.is_some_and(|last| last.disk == tried.disk) => {
            Message::JustMoved(tried.disk)
        }
        (false, Reason::MakesWay(_)) => Message::MustMakeWay(right, chain(way, index)),
        (false, Reason::Arrives) => Message::IsFreeToGoHome(right.disk),
        _ => Message::Better(right),
    })
}

/// When the world ends.
pub fn ending(legend: &Legend) -> Message {
    match (legend.left(), legend.universe_ages_left()) {
        (0, _) => Message::WorldHasEnded,
        (seconds, ..1.05) => Message::WorldEndsIn(seconds),
        (seconds, ages) => Message::WorldEndsInAges(seconds, ages),
    }
}

/// When one of the legend's disks next moves.
pub fn wait_for(legend: &Legend, disk: Disk) -> Message {
    legend.seconds_until(disk).map_or(Message::NeverAgain, Message::In)
}

pub(crate) fn system_fault(error: &io::Error) -> Message {
    match error.get_ref() {
        _ if error.kind() == io::ErrorKind::FileTooLarge => Message::FileIsTooLarge,
        Some(inner) => {
            inner.downcast_ref().cloned().unwrap_or_else(|| Message::OtherFault(inner.to_string()))
        }
        None => Message::SystemFault(error.kind()),
    }
}

/// Without the parser's own words, which `hanoi check` gives to whoever wants them.
pub(crate) fn file_fault(error: &OpenError) -> Message {
    match error {
        OpenError::TooLarge => Message::FileIsTooLarge,
        OpenError::Unreadable(error) => system_fault(error),
        OpenError::Newer(_) => Message::FromNewerVersion,
        OpenError::Damaged(_) | OpenError::Backup => Message::Damaged,
    }
}

/// Without the reader's own words, which name options of the command line.
pub(crate) fn list_fault(error: ListError) -> Message {
    match error {
        ListError::NoMoves => Message::NothingToOpen,
        ListError::TooLong => Message::ListIsTooLong,
        ListError::Unreadable(ReadError::NotText) => Message::NotText,
        ListError::Unreadable(ReadError::Export) => Message::IsAnExport,
        ListError::Unreadable(ReadError::Garbled { line, text, .. }) => {
            Message::Garbled(line, text)
        }
        ListError::Unreadable(_) => Message::UnclearList,
    }
}

/// What the reader inferred or skipped, without the options that only `hanoi check` has.
pub(crate) fn reader_note(note: &Note) -> Option<Message> {
    match *note {
        Note::OtherLists { line, .. } => Some(Message::OtherListsSkipped(line)),
        // Nobody expects another order.
        Note::Columns(ref columns) if columns.to_string().ends_with("from,to") => None,
        Note::MorePegs(_)
        | Note::MoreDisks { .. }
        | Note::MayBeReversed
        | Note::NotSearched { .. } => None,
        _ => Some(Message::ReaderNote(note.clone())),
    }
}
