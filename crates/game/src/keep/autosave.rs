//! Saving the game on the board as it is played, and finding it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Keeper, read_json,
    shelf::{Name, State},
};
use crate::{
    Journal, Settings,
    save::{Text, TooLong, Transcript, millis},
};

const SETTINGS: &str = "settings.json";
const BOOKMARK: &str = "resume.json";
/// The least time between two saves. With the write itself, it is well under a second.
const SAVE_GAP: Duration = Duration::from_millis(400);
const WRITER_POLL: Duration = Duration::from_millis(100);

/// Which game to resume. The ticking clock is kept here, so that it rewrites no game.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    game: String,
    ms: u64,
}

/// All that can differ between two saves of one game, apart from the clock.
#[derive(Clone, Copy, PartialEq)]
struct Progress {
    events: usize,
    last_until: Option<Duration>,
    made: u128,
}

impl Progress {
    fn of(journal: &Journal) -> Progress {
        let (events, made) = (journal.events(), journal.history().made());
        Progress { events: events.len(), last_until: events.last().map(|last| last.until), made }
    }
}

/// What has been saved of the game on the board.
pub(super) struct Live {
    series: u64,
    /// Its latest save, which is of another series just after it is resumed.
    pub(super) name: Option<Name>,
    transcript: Transcript,
    saved: Option<Progress>,
    clock_second: u64,
    is_too_long: bool,
}

impl Live {
    pub(super) fn new(series: u64) -> Live {
        let transcript = Transcript::default();
        Live { series, name: None, transcript, saved: None, clock_second: 0, is_too_long: false }
    }
}

impl Keeper {
    /// The settings and the game as they were left.
    pub(crate) fn resume(&mut self) -> (Settings, Option<Journal>) {
        self.kept_settings = self.load(SETTINGS, read_json).unwrap_or_default();
        self.read_records();
        let bookmark: Option<Bookmark> = self.load(BOOKMARK, read_json);
        let marked = bookmark.as_ref().and_then(|bookmark| Name::parse(&bookmark.game));
        let mut journal = None;
        // A copy that is running may replace the save between its being listed and read.
        for _ in 0..3 {
            let (saves, warned) = (self.saves(), self.warnings.len());
            let is_marked = |name: &&Name| marked.is_some_and(|mark| mark.series == name.series);
            let Some(&name) = saves.iter().find(is_marked).or(saves.first()) else { break };
            journal = self.take_save(name);
            if journal.is_some() || self.warnings.len() > warned {
                break;
            }
        }
        if let (Some(journal), Some(bookmark)) = (&mut journal, bookmark)
            && marked == self.live.name
        {
            journal.wait_until(Duration::from_millis(bookmark.ms));
        }
        (self.kept_settings, journal)
    }

    /// Takes what is saved from now on for another game. The last one stays on the shelf.
    pub(crate) fn begin_game(&mut self) {
        self.live = Live::new(self.random.draw());
    }

    /// The `.hanoi` file of the game on the board.
    pub(crate) fn text(&mut self, journal: &Journal) -> Result<Text, TooLong> {
        self.live.transcript.text(journal)
    }

    /// Saves what has changed, if it is time to.
    pub(crate) fn tick(&mut self, passed: Duration, journal: &Journal, settings: &Settings) {
        self.since_save = self.since_save.saturating_add(passed);
        if self.since_save >= SAVE_GAP && self.has_unsaved(journal, settings) {
            if self.live.saved != Some(Progress::of(journal)) {
                self.save_game(journal);
            }
            self.save_the_rest(journal, settings);
        }
        self.store.pump();
        self.look_for_trouble();
    }

    /// How soon [`tick`](Keeper::tick) has something to do.
    pub(crate) fn next_tick_in(&self, journal: &Journal, settings: &Settings) -> Option<Duration> {
        let due = SAVE_GAP.saturating_sub(self.since_save);
        let save = self.has_unsaved(journal, settings).then_some(due);
        save.into_iter().chain(self.store.is_busy().then_some(WRITER_POLL)).min()
    }

    /// Saves everything, and waits until it is written.
    pub(crate) fn save_now(
        &mut self,
        journal: &Journal,
        settings: &Settings,
    ) -> Result<(), String> {
        self.save_game(journal);
        self.save_the_rest(journal, settings);
        self.store.flush();
        self.look_for_trouble();
        self.trouble.clone().map_or(Ok(()), Err)
    }

    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(crate) fn save_game(&mut self, journal: &Journal) {
        let is_first = self.live.saved.replace(Progress::of(journal)).is_none();
        let text = self.text(journal);
        self.live.is_too_long = text.is_err();
        let Ok(text) = text else { return };
        let older = self.live.name;
        // Names must stay in order even if the computer's clock is set back.
        let earliest = older.map_or(0, |older| older.unix_ms.saturating_add(1));
        let unix_ms = self.now().unix_ms().max(earliest);
        let name = Name { unix_ms, series: self.live.series, state: State::of(journal) };
        self.store.write_game(&name.to_string(), text, older.map(|n| n.to_string()).as_deref());
        self.live.name = Some(name);
        if is_first {
            self.tidy();
        }
    }

    fn save_the_rest(&mut self, journal: &Journal, settings: &Settings) {
        (self.since_save, self.live.clock_second) =
            (Duration::ZERO, journal.attempt().clock.as_secs());
        if let Some(name) = self.live.name {
            self.write_json(
                BOOKMARK,
                Bookmark { game: name.to_string(), ms: millis(journal.now()) },
            );
        }
        if *settings != self.kept_settings {
            self.kept_settings = *settings;
            self.write_json(SETTINGS, settings);
        }
    }

    fn has_unsaved(&self, journal: &Journal, settings: &Settings) -> bool {
        self.live.saved != Some(Progress::of(journal))
            || self.live.clock_second != journal.attempt().clock.as_secs()
            || *settings != self.kept_settings
    }

    /// Warns once when saving begins to fail, and takes that back when it works again.
    fn look_for_trouble(&mut self) {
        let failure = self.store.failure().map(|cause| {
            let place = self.store.storage().place_of("");
            format!("Cannot save to {place}: {cause}. You can play on, but it will not be kept.")
        });
        let too_long = || format!("Cannot save: {TooLong}. Its last save is kept.");
        let trouble = failure.or_else(|| self.live.is_too_long.then(too_long));
        if trouble != self.trouble {
            self.warnings.retain(|warning| Some(warning) != self.trouble.as_ref());
            self.warnings.extend(trouble.clone());
            self.trouble = trouble;
        }
    }
}
