//! Each finish is a file of its own that never changes, so no copy of the game can lose another's.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Keeper, read_json};
use crate::{
    Finish, Record,
    save::{Refusal, StoredPuzzle, as_text, millis},
};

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
        let read = |bytes: &[u8]| -> Result<Finish, Refusal> {
            let StoredFinish { puzzle, blindfold, moves, ms, unix_ms } = read_json(bytes)?;
            let (puzzle, time) = (puzzle.puzzle()?, Duration::from_millis(ms));
            Ok(Finish { puzzle, is_blind: blindfold, moves, time, when: now.at(unix_ms) })
        };
        for name in self.list(FOLDER) {
            if name.ends_with(".json")
                && !self.finishes.contains_key(&name)
                && let Some(finish) = self.load(&name, read)
            {
                self.finishes.insert(name, finish);
            }
        }
        let mut finishes: Vec<&Finish> = self.finishes.values().collect();
        finishes.sort_by_key(|finish| finish.when.unix_ms());
        self.records = Record::all(finishes.into_iter());
    }

    pub(crate) fn add_finish(&mut self, mut finish: Finish) {
        // Finishes must stay in order even if the computer's clock is set back.
        let latest = self.finishes.values().map(|known| known.when.unix_ms() + 1).max();
        let unix_ms = finish.when.unix_ms().max(latest.unwrap_or(0));
        finish.when = finish.when.at(unix_ms);
        let name = format!("{FOLDER}/{unix_ms}-{:016x}.json", self.random.draw());
        let (puzzle, ms) = (StoredPuzzle::of(&finish.puzzle), millis(finish.time));
        let (blindfold, moves) = (finish.is_blind, finish.moves);
        self.write_json(&name, StoredFinish { puzzle, blindfold, moves, ms, unix_ms });
        self.finishes.insert(name, finish);
        self.read_records();
    }
}
