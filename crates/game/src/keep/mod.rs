//! Keeping the game, the settings and the records without being asked.

mod autosave;
mod finishes;
mod shelf;
mod store;

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

pub use self::shelf::EarlierGame;
pub(crate) use self::shelf::State;
use self::{autosave::Live, store::Store};
use crate::{
    Finish, Moment, Record, Settings,
    random::Random,
    save::{self, Refusal, VERSION},
    storage::Storage,
};

/// What a session needs from the program or the page around it.
pub struct Host {
    storage: Box<dyn Storage>,
    seed: u64,
    clock: Box<dyn Fn() -> Moment + Send>,
}

impl Host {
    /// `seed` must be random, since it keeps this copy's names apart from those of other copies.
    /// `clock` gives the date and the time of day.
    pub fn new(
        storage: impl Storage + 'static,
        seed: u64,
        clock: impl Fn() -> Moment + Send + 'static,
    ) -> Host {
        Host { storage: Box::new(storage), seed, clock: Box::new(clock) }
    }
}

pub(crate) struct Keeper {
    store: Store,
    random: Random,
    clock: Box<dyn Fn() -> Moment + Send>,
    live: Live,
    kept_settings: Settings,
    since_save: Duration,
    /// By the name of their file.
    finishes: BTreeMap<String, Finish>,
    records: Vec<Record>,
    /// Files that were not understood and could not be set aside. They are never written.
    left_alone: HashSet<String>,
    /// Why the game is not being saved, while it is not.
    trouble: Option<String>,
    pub(crate) warnings: Vec<String>,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    fields: T,
}

impl Keeper {
    pub(crate) fn new(host: Host) -> Keeper {
        let mut random = Random(host.seed);
        Keeper {
            store: Store::new(host.storage),
            live: Live::new(random.draw()),
            random,
            clock: host.clock,
            kept_settings: Settings::default(),
            since_save: Duration::MAX,
            finishes: BTreeMap::new(),
            records: Vec::new(),
            left_alone: HashSet::new(),
            trouble: None,
            warnings: Vec::new(),
        }
    }

    pub(crate) fn now(&self) -> Moment {
        (self.clock)()
    }

    pub(crate) fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        self.store.list(folder).unwrap_or_else(|error| {
            self.warn(format!("Cannot read {}: {error}.", self.store.storage().place_of(folder)));
            Vec::new()
        })
    }

    /// One of the game's own files. A damaged one is set aside, and the player is told.
    fn load<T>(&mut self, name: &str, read: impl Fn(&[u8]) -> Result<T, Refusal>) -> Option<T> {
        if self.left_alone.contains(name) {
            return None;
        }
        let bytes = self.store.read(name).map_err(Refusal::from).transpose()?;
        let refusal = match bytes.and_then(|bytes| read(&bytes)) {
            Ok(loaded) => return Some(loaded),
            Err(refusal) => refusal,
        };
        let (storage, ending) =
            (self.store.storage(), format!(".damaged-{:08x}", self.random.draw() as u32));
        let is_set_aside = !matches!(refusal, Refusal::Newer(_) | Refusal::Unreadable(_))
            && storage.rename(name, &format!("{name}{ending}")).is_ok();
        let fate = if is_set_aside {
            format!("It was set aside, with {ending} after its name.")
        } else {
            self.left_alone.insert(name.into());
            "It is left untouched.".into()
        };
        self.warn(format!("Cannot use {}: {refusal}. {fate}", storage.place_of(name)));
        None
    }

    fn write_json(&mut self, name: &str, fields: impl Serialize) {
        if !self.left_alone.contains(name)
            && let Ok(text) = serde_json::to_string_pretty(&Versioned { version: VERSION, fields })
        {
            self.store.write(name, (text + "\n").into());
        }
    }
}

fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    let text = save::decode(bytes);
    save::check_version(&text)?;
    serde_json::from_str(&text).map_err(Refusal::damaged)
}
