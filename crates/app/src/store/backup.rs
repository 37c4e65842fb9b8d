//! All of a player's progress as one file. `docs/files.md` has the format.
//!
//! It holds the stored files whole, but not their names, so it cannot say where anything is written.

use std::collections::BTreeMap;

use hanoi_game::{
    Journal,
    files::save::{self, MAX_BYTES, OpenError, VERSION},
    puzzles::COURSE,
};
use serde::{Deserialize, Serialize};
use serde_json::{
    Map, Value,
    value::{RawValue, to_raw_value},
};

use super::{
    Keeper, Versioned,
    earlier::{Name, State},
    finishes, learnt,
};
use crate::{Settings, text::Message};

/// Each is restored as a file of its own, while the game waits.
const MOST_ITEMS: usize = 50_000;

/// A stored file.
pub(super) type Item = Box<RawValue>;

/// Records and games come oldest first.
#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    format: String,
    version: u64,
    pub(super) settings: Item,
    /// By the lesson's id.
    pub(super) lessons: BTreeMap<String, Item>,
    pub(super) records: Vec<Item>,
    pub(super) games: Vec<Item>,
}

impl Backup {
    /// Its items are not looked into yet, since one that is damaged must not cost the rest.
    pub(crate) fn read(bytes: &[u8]) -> Result<Backup, Message> {
        let backup: Backup = super::read_json(bytes).map_err(|it| crate::text::file_fault(&it))?;
        if backup.is_too_full() { Err(Message::BackupHasTooMuch(MOST_ITEMS)) } else { Ok(backup) }
    }

    fn is_too_full(&self) -> bool {
        self.lessons.len() + self.records.len() + self.games.len() > MOST_ITEMS
    }
}

impl Keeper {
    /// The backup of all that is stored, with the game and the settings as they are just now.
    pub(crate) fn backup(
        &mut self,
        journal: &Journal,
        settings: &Settings,
    ) -> Result<Vec<u8>, Message> {
        self.read_records();
        let records: Vec<String> = self.finishes_in_order().map(|it| it.0.clone()).collect();
        let records = records.iter().filter_map(|name| self.item(name, finishes::check)).collect();

        let lesson = |id: &str| Some((id.into(), self.item(&learnt::name(id), learnt::check)?));
        let lessons = COURSE.iter().map(|lesson| lesson.id).filter_map(lesson).collect();

        let mut saves = self.other_saves();
        saves.sort_by_cached_key(|name| name.order);
        let game = |name: &Name| self.load(&name.to_string(), |bytes| dated(bytes, name.order));
        let mut games: Vec<Item> = saves.iter().filter_map(game).collect();
        if State::of(journal) != State::Untouched {
            let date = self.now().unix_ms();
            let text = self.live.transcript.text(journal, Some(date));
            games.extend(item(&text.map_err(|_| Message::GameIsTooLong)?.to_bytes()).ok());
        }

        let settings = Versioned { version: VERSION, fields: settings };
        let settings = to_raw_value(&settings).expect("settings are JSON");
        let format = save::BACKUP_FORMAT.into();
        let backup = Backup { format, version: VERSION, settings, lessons, records, games };
        let mut bytes = serde_json::to_vec_pretty(&backup).expect("its parts are JSON");
        bytes.push(b'\n');
        // Nothing is written that could not be restored.
        match (bytes.len() > MAX_BYTES, backup.is_too_full()) {
            (true, _) => Err(Message::BackupIsTooLarge),
            (_, true) => Err(Message::BackupHasTooMuch(MOST_ITEMS)),
            _ => Ok(bytes),
        }
    }

    fn item(&mut self, name: &str, check: impl Fn(&[u8]) -> Result<(), OpenError>) -> Option<Item> {
        self.load(name, |bytes| check(bytes).and_then(|()| item(bytes)))
    }
}

fn item(bytes: &[u8]) -> Result<Item, OpenError> {
    serde_json::from_str(&save::decode(bytes)).map_err(OpenError::damaged)
}

/// A game of the first release has its date only in its name, which a backup does not keep.
fn dated(game: &[u8], unix_ms: i64) -> Result<Item, OpenError> {
    if save::summary(game)?.unix_ms.is_some() {
        return item(game);
    }
    let mut fields: Map<String, Value> = super::read_json(game)?;
    fields.insert("unix_ms".into(), unix_ms.into());
    to_raw_value(&fields).map_err(OpenError::damaged)
}
