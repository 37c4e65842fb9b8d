//! Storage behind a queue. What has not been written yet, or cannot be, is read from the queue,
//! so the game never waits for a disk and plays the same without one.

use std::{
    io,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use hanoi_game::files::save::Text;

use super::storage::{Storage, is_in, lock};
use crate::text::{self, Message};

/// Writes `name`, where there is a text, and only then removes what it replaces.
#[derive(Clone)]
struct Change {
    serial: u64,
    name: String,
    text: Option<Text>,
    replaces: Vec<String>,
    is_being_made: bool,
}

#[derive(Default)]
struct Pending {
    changes: Vec<Change>,
    /// The file of the game on the board, which is written again if another copy removes it.
    guarded: Option<(String, Text)>,
    failure: Option<Message>,
}

struct Shared {
    storage: Box<dyn Storage>,
    queue: Mutex<Pending>,
}

pub(super) struct Queue {
    shared: Arc<Shared>,
    serial: u64,
    has_news: bool,
    writer: Option<JoinHandle<()>>,
}

impl Queue {
    pub(super) fn new(storage: Box<dyn Storage>) -> Queue {
        let shared = Arc::new(Shared { storage, queue: Mutex::default() });
        Queue { shared, serial: 0, has_news: false, writer: None }
    }

    pub(super) fn storage(&self) -> &dyn Storage {
        &*self.shared.storage
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let queued = lock(&self.shared.queue).changes.iter().find(|c| c.name == name).cloned();
        match queued {
            Some(change) => Ok(change.text.map(|text| text.to_bytes())),
            None => self.storage().read(name),
        }
    }

    pub(super) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        // The queue first: a change that leaves it meanwhile has reached the storage.
        let changes = lock(&self.shared.queue).changes.clone();
        let mut names = self.storage().list(folder)?;
        for change in changes.into_iter().filter(|change| is_in(folder, &change.name)) {
            names.retain(|name| *name != change.name && !change.replaces.contains(name));
            names.extend(change.text.map(|_| change.name));
        }
        Ok(names)
    }

    pub(super) fn write(&mut self, name: &str, text: Text) {
        self.change(name, Some(text), None);
    }

    pub(super) fn remove(&mut self, name: &str) {
        lock(&self.shared.queue).guarded.take_if(|(guarded, _)| guarded == name);
        self.change(name, None, Some(name));
    }

    /// Writes the game on the board under a new name, in place of its `older` one.
    pub(super) fn write_game(&mut self, name: &str, text: Text, older: Option<&str>) {
        self.change(name, Some(text.clone()), older);
        lock(&self.shared.queue).guarded = Some((name.into(), text));
    }

    fn change(&mut self, name: &str, text: Option<Text>, older: Option<&str>) {
        let changes = &mut lock(&self.shared.queue).changes;
        let mut replaces: Vec<String> = older.map(String::from).into_iter().collect();
        let is_outdated = |change: &mut Change| change.name == name || Some(&*change.name) == older;
        for outdated in changes.extract_if(.., is_outdated) {
            // A name that never reached the storage needs no removing.
            replaces.retain(|name| outdated.is_being_made || *name != outdated.name);
            replaces.extend(outdated.replaces);
        }
        (self.serial, self.has_news) = (self.serial + 1, true);
        let (serial, name) = (self.serial, name.into());
        changes.push(Change { serial, name, text, replaces, is_being_made: false });
    }

    /// Starts on what is new in the queue, unless the writer is still at work.
    pub(super) fn pump(&mut self) {
        self.writer.take_if(|writer| writer.is_finished());
        if self.writer.is_none() && std::mem::take(&mut self.has_news) {
            let shared = self.shared.clone();
            let spawn = || thread::Builder::new().spawn(move || shared.flush()).ok();
            self.writer = self.storage().is_slow().then(spawn).flatten();
            if self.writer.is_none() {
                self.shared.flush();
            }
        }
    }

    /// Makes the next [`pump`](Queue::pump) try what has failed.
    pub(super) fn try_again(&mut self) {
        self.has_news = true;
    }

    /// Tries all that is in the queue, and waits for it.
    pub(super) fn flush(&mut self) {
        self.wait();
        self.has_news = false;
        self.shared.flush();
    }

    pub(super) fn is_busy(&self) -> bool {
        self.has_news || self.writer.is_some()
    }

    /// Why the last try left something in the queue.
    pub(super) fn failure(&self) -> Option<Message> {
        lock(&self.shared.queue).failure.clone()
    }

    fn wait(&mut self) {
        _ = self.writer.take().map(JoinHandle::join);
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.wait();
    }
}

impl Shared {
    fn flush(&self) {
        let (mut tried, mut failure) = (0, None);
        while let Some(change) = self.begin_after(tried) {
            tried = change.serial;
            let made = self.make(&change);
            let changes = &mut lock(&self.queue).changes;
            changes.retain(|queued| queued.serial != tried || made.is_err());
            changes.iter_mut().for_each(|queued| queued.is_being_made = false);
            failure = failure.or(made.err());
        }
        let failure = failure.or_else(|| self.guard().err());
        lock(&self.queue).failure = failure.map(|error| text::system_fault(&error));
    }

    fn begin_after(&self, serial: u64) -> Option<Change> {
        let changes = &mut lock(&self.queue).changes;
        let next = changes.iter_mut().find(|change| change.serial > serial)?;
        next.is_being_made = true;
        Some(next.clone())
    }

    fn make(&self, change: &Change) -> io::Result<()> {
        if let Some(text) = &change.text {
            self.storage.write(&change.name, &text.to_bytes())?;
        }
        for older in &change.replaces {
            // An older save that stays behind is clutter, not a loss.
            _ = self.storage.remove(older);
        }
        Ok(())
    }

    fn guard(&self) -> io::Result<()> {
        let guarded = {
            let queue = lock(&self.queue);
            queue.guarded.clone().filter(|_| queue.changes.is_empty())
        };
        match guarded {
            Some((name, text)) if !self.storage.list(super::earlier::FOLDER)?.contains(&name) => {
                self.storage.write(&name, &text.to_bytes())
            }
            _ => Ok(()),
        }
    }
}
