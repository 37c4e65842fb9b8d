//! The games that are kept without being asked for.
//!
//! A file here is never changed. Each save takes a new name and then removes the last, whose events
//! it holds too. So two copies of the game cannot overwrite one another, and need no lock.

use std::{cmp::Reverse, collections::HashSet, fmt};

use hanoi_puzzle::{Position, Puzzle};

use super::Keeper;
use crate::{Deed, Journal, Moment, challenges, save, words};

pub(super) const FOLDER: &str = "games";
/// Unfinished games are all kept, until the player discards them.
const FINISHED_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// No move was made, or none since it came from a file or a list.
    Untouched,
    Unfinished,
    Finished,
}

const STATES: [(State, &str); 3] = [
    (State::Untouched, "untouched"),
    (State::Unfinished, "unfinished"),
    (State::Finished, "finished"),
];

impl State {
    pub(crate) fn of(journal: &Journal) -> State {
        let last = journal.events().iter().rfind(|event| !matches!(event.deed, Deed::Blindfold(_)));
        match (journal.last_begun(), last.map(|event| &event.deed)) {
            (None, _) | (_, Some(Deed::Open | Deed::List { .. })) => State::Untouched,
            (Some(last), _) if last.history.position() == journal.puzzle().goal() => {
                State::Finished
            }
            _ => State::Unfinished,
        }
    }
}

/// The name of one save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub(super) unix_ms: i64,
    /// The same for all the saves that one copy makes of one game, and for no others.
    pub(super) series: u64,
    pub(super) state: State,
}

impl Name {
    pub(super) fn parse(text: &str) -> Option<Name> {
        let stem = text.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".hanoi")?;
        let [unix_ms, series, state] = stem.split('-').collect::<Vec<_>>()[..] else { return None };
        let name = Name {
            unix_ms: unix_ms.parse().ok()?,
            series: u64::from_str_radix(series, 16).ok()?,
            state: STATES.iter().find(|(_, word)| *word == state)?.0,
        };
        (name.to_string() == text).then_some(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = STATES[self.state as usize].1;
        write!(f, "{FOLDER}/{}-{:016x}-{state}.hanoi", self.unix_ms, self.series)
    }
}

/// A game that is not on the board, and can be brought back.
#[derive(Clone, Debug)]
pub struct EarlierGame {
    pub(super) name: Name,
    /// Its puzzle.
    pub puzzle: Puzzle,
    /// The moves made in it.
    pub moves: u128,
    /// Where its disks are.
    pub position: Position,
    /// When it was last played.
    pub when: Moment,
}

impl EarlierGame {
    /// What its puzzle is called.
    pub fn title(&self) -> String {
        challenges::title(&self.puzzle)
    }

    /// `12 moves · 25 Dec 2026, 14:05`.
    pub fn detail(&self) -> String {
        let moves = if self.moves == 1 { "move" } else { "moves" };
        format!("{} {moves} · {}", words::short_number(self.moves, 6), self.when.date_and_time())
    }

    /// Whether its last attempt ended at the goal.
    pub fn is_finished(&self) -> bool {
        self.name.state == State::Finished
    }
}

impl Keeper {
    /// Every save, newest first.
    pub(super) fn saves(&mut self) -> Vec<Name> {
        let mut names: Vec<Name> =
            self.list(FOLDER).iter().filter_map(|n| Name::parse(n)).collect();
        names.sort_by_key(|name| Reverse(name.unix_ms));
        names
    }

    /// The first `most` of the other games: the unfinished ones, then the rest, newest first.
    pub(crate) fn earlier_games(&mut self, most: usize) -> Vec<EarlierGame> {
        let (mut names, now) = (self.saves(), self.now());
        let mut seen: HashSet<u64> = self.live.name.iter().map(|name| name.series).collect();
        names.retain(|name| seen.insert(name.series) && name.state != State::Untouched);
        names.sort_by_key(|name| name.state == State::Finished);
        let summarise = |name: Name| {
            let (puzzle, moves, position) = self.load(&name.to_string(), save::summary)?;
            Some(EarlierGame { name, puzzle, moves, position, when: now.at(name.unix_ms) })
        };
        names.into_iter().filter_map(summarise).take(most).collect()
    }

    /// Takes `game` off the shelf, to be the game on the board. That one must be saved already.
    pub(crate) fn take(&mut self, game: &EarlierGame) -> Option<Journal> {
        let latest = self.saves().into_iter().find(|name| name.series == game.name.series)?;
        self.take_save(latest)
    }

    pub(super) fn take_save(&mut self, name: Name) -> Option<Journal> {
        let journal = self.load(&name.to_string(), save::read)?;
        self.begin_game();
        self.live.name = Some(name);
        Some(journal)
    }

    pub(crate) fn discard(&mut self, game: &EarlierGame) {
        // Not a later save of it: another copy is playing that.
        self.store.remove(&game.name.to_string());
    }

    /// Removes saves that hold nothing of the player's, or nothing that a later one does not.
    pub(super) fn tidy(&mut self) {
        let (mut seen, mut finished) = (HashSet::new(), 0);
        for name in self.saves() {
            let is_latest = seen.insert(name.series);
            finished += usize::from(is_latest && name.state == State::Finished);
            let is_wanted = match name.state {
                State::Untouched => false,
                State::Unfinished => is_latest,
                State::Finished => is_latest && finished <= FINISHED_KEPT,
            };
            let is_ours = |bytes: Vec<u8>| save::summary(&bytes).is_ok();
            if !is_wanted
                && Some(name) != self.live.name
                && self.store.read(&name.to_string()).ok().flatten().is_some_and(is_ours)
            {
                self.store.remove(&name.to_string());
            }
        }
    }
}
