//! The games that are kept without being asked for.
//!
//! A file here is never changed. Each save takes a new name and then removes the last, whose events
//! it holds too. So two copies of the game cannot overwrite one another, and need no lock.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use hanoi_game::{
    EventKind, Journal,
    files::save::{self, Summary},
    puzzles::Moment,
};

use super::Keeper;

pub(super) const FOLDER: &str = "games";
/// Unfinished games are all kept, until the player discards them.
pub(crate) const FINISHED_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// No move was made.
    Untouched,
    Unfinished,
    /// Solved, or a list that was only looked at.
    Finished,
}

const STATES: [(State, &str); 3] = [
    (State::Untouched, "untouched"),
    (State::Unfinished, "unfinished"),
    (State::Finished, "finished"),
];

impl State {
    pub(crate) fn of(journal: &Journal) -> State {
        let mut events = journal.events().iter();
        match journal.last_begun() {
            None => State::Untouched,
            Some(last) if last.is_over(journal.puzzle().goal()) => State::Finished,
            _ if journal.is_on_a_list()
                && !events.any(|it| matches!(it.kind, EventKind::Move(_))) =>
            {
                State::Finished
            }
            _ => State::Unfinished,
        }
    }
}

/// The name of one save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub(super) order: i64,
    /// The same for all the saves that one copy makes of one game, and for no others.
    pub(super) series: u64,
    pub(super) state: State,
}

impl Name {
    pub(super) fn parse(text: &str) -> Option<Name> {
        let stem = text.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".hanoi")?;
        let [order, series, state] = stem.split('-').collect::<Vec<_>>()[..] else { return None };
        let name = Name {
            order: order.parse().ok()?,
            series: u64::from_str_radix(series, 16).ok()?,
            state: STATES.iter().find(|(_, word)| *word == state)?.0,
        };
        (name.to_string() == text).then_some(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = STATES[self.state as usize].1;
        write!(f, "{FOLDER}/{}-{:016x}-{state}.hanoi", self.order, self.series)
    }
}

/// A game that is not on the board, and can be brought back.
#[derive(Clone, Debug)]
pub(crate) struct EarlierGame {
    name: Name,
    pub(crate) summary: Summary,
    /// When it was last played.
    pub(crate) when: Moment,
}

impl EarlierGame {
    pub(crate) fn is(&self, other: &EarlierGame) -> bool {
        self.name.series == other.name.series
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.name.state == State::Finished
    }
}

/// A game that has since been opened from a file sets no record, so it cannot stand for its origin.
fn holds(later: &Journal, game: &Journal) -> bool {
    let mut since = later.events().iter().skip(game.events().len());
    save::goes_on_from(later, game) && !since.any(|event| matches!(event.kind, EventKind::Open))
}

impl Keeper {
    /// Every save, newest first.
    pub(super) fn saves(&mut self) -> Vec<Name> {
        let mut names: Vec<Name> =
            self.list(FOLDER).iter().filter_map(|n| Name::parse(n)).collect();
        names.sort_by_cached_key(|name| name.order.saturating_neg());
        self.last_in_order = self.last_in_order.max(names.first().map_or(0, |name| name.order));
        names
    }

    /// The latest save of each game that has a move and is not on the board, newest first.
    pub(super) fn other_saves(&mut self) -> Vec<Name> {
        let mut names = self.saves();
        let mut seen: HashSet<u64> = self.live.name.iter().map(|name| name.series).collect();
        names.retain(|name| seen.insert(name.series) && name.state != State::Untouched);
        names
    }

    /// The other games: the unfinished ones, then the rest, newest first.
    pub(crate) fn earlier_games(&mut self) -> impl Iterator<Item = EarlierGame> + use<> {
        let (names, now, live) = (self.other_saves(), self.now(), self.live.name);
        let summarise = |name: Name| {
            let summary = self.load(&name.to_string(), save::summary)?;
            Some(EarlierGame { name, summary, when: now.at(summary.unix_ms.unwrap_or(name.order)) })
        };
        let mut games: Vec<_> = live.into_iter().chain(names).filter_map(summarise).collect();
        let outdated = self.remove_outdated(&games);
        games.retain(|game| Some(game.name) != live && !outdated.contains(&game.name));
        let (finished, unfinished): (Vec<_>, _) =
            games.into_iter().partition(EarlierGame::is_finished);
        unfinished.into_iter().chain(finished)
    }

    /// A copy that only had a game on its board leaves a save of it, while another plays on.
    /// Of saves that are alike, the first stays.
    fn remove_outdated(&mut self, games: &[EarlierGame]) -> Vec<Name> {
        let mut versions: HashMap<_, Vec<Name>> = HashMap::new();
        for EarlierGame { name, summary, .. } in games {
            versions.entry((summary.puzzle, summary.first_ms)).or_default().push(*name);
        }
        let mut outdated = Vec::new();
        for names in versions.into_values().filter(|names| names.len() > 1) {
            // Not from the queue: only a save that is safely stored can stand for another.
            let storage = self.queue.storage();
            let read = |name: Name| {
                Some((name, save::read(&storage.read(&name.to_string()).ok()??).ok()?))
            };
            let mut saves: Vec<(Name, Journal)> = names.into_iter().filter_map(read).collect();
            for place in (0..saves.len()).rev() {
                let (name, game) = &saves[place];
                let holds_it =
                    |(other, later): &(Name, Journal)| other != name && holds(later, game);
                if Some(*name) != self.live.name && saves.iter().any(holds_it) {
                    outdated.push(saves.remove(place).0);
                }
            }
        }
        outdated.iter().for_each(|name| self.queue.remove(&name.to_string()));
        outdated
    }

    /// Takes `game` up, to be the game on the board. That one must be saved already.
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
        self.queue.remove(&game.name.to_string());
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
                && self.queue.read(&name.to_string()).ok().flatten().is_some_and(is_ours)
            {
                self.queue.remove(&name.to_string());
            }
        }
    }
}
