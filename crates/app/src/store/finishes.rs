//! Each finish is a file of its own that never changes, so no copy of the game can lose another's.

use std::time::Duration;

use hanoi_game::{
    files::save::{OpenError, StoredPuzzle, as_text, millis},
    puzzles::Moment,
};
use serde::{Deserialize, Serialize};

use super::{Finish, Keeper, Record, read_json};

const FOLDER: &str = "records";

#[derive(Serialize, Deserialize)]
struct StoredFinish {
    puzzle: StoredPuzzle,
    blindfold: bool,
    #[serde(with = "as_text")]
    moves: u128,
    ms: u64,
    unix_ms: i64,
}

impl Keeper {
    /// The records as they were last read.
    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    /// Reads the finishes that are new since the last time, which may be another copy's.
    pub(crate) fn read_records(&mut self) {
        let now = self.now();
        for name in self.list(FOLDER) {
            if name.ends_with(".json")
                && !self.finishes.contains_key(&name)
                && let Some(finish) = self.load(&name, |bytes| read(bytes, now))
            {
                self.finishes.insert(name, finish);
            }
        }
        let last = self.finishes.iter().map(order_of).max();
        self.last_in_order = self.last_in_order.max(last.unwrap_or(0));
        self.records = Record::all(self.finishes_in_order().map(|(_, finish)| finish));
    }

    /// Oldest first, each with the name of its file.
    pub(super) fn finishes_in_order(&self) -> impl DoubleEndedIterator<Item = (&String, &Finish)> {
        let mut finishes: Vec<_> = self.finishes.iter().collect();
        finishes.sort_by_cached_key(|&finish| order_of(finish));
        finishes.into_iter()
    }

    /// The fewest moves and the best time before `finish`, if it is one of those recorded.
    pub(crate) fn bests_before(&self, finish: &Finish) -> Option<Option<(u128, Duration)>> {
        self.records.iter().find_map(|record| record.bests_before(finish))
    }

    pub(crate) fn add_finish(&mut self, finish: Finish) {
        self.read_records();
        let unix_ms = finish.when.unix_ms();
        let order = self.next_in_order(unix_ms);
        let name = name(order, self.random.draw());
        let (puzzle, ms) = (StoredPuzzle::of(&finish.puzzle), millis(finish.time));
        let (blindfold, moves) = (finish.is_blind, finish.moves);
        self.write_json(&name, StoredFinish { puzzle, blindfold, moves, ms, unix_ms });
        self.finishes.insert(name, finish);
        self.read_records();
    }
}

pub(super) fn name(order: i64, id: u64) -> String {
    format!("{FOLDER}/{order}-{id:016x}.json")
}

fn order_of((name, finish): (&String, &Finish)) -> i64 {
    let order = name.split(['/', '-']).nth(1).and_then(|order| order.parse().ok());
    order.unwrap_or(finish.when.unix_ms())
}

/// Its date is given on the clock of `now`.
pub(super) fn read(bytes: &[u8], now: Moment) -> Result<Finish, OpenError> {
    let StoredFinish { puzzle, blindfold, moves, ms, unix_ms } = read_json(bytes)?;
    let (puzzle, time) = (puzzle.puzzle()?, Duration::from_millis(ms));
    Ok(Finish { puzzle, is_blind: blindfold, moves, time, when: now.at(unix_ms) })
}

pub(super) fn check(bytes: &[u8]) -> Result<(), OpenError> {
    read(bytes, Moment::default()).map(drop)
}
