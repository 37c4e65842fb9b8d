//! All that a front end holds: the game on the board, and what outlasts it.

mod keeping;
mod link;
mod progress;
mod sharing;

use std::time::Duration;

use hanoi_puzzle::Puzzle;

pub use self::progress::Award;
use crate::{
    Action, Game, Host, Moment, Settings,
    keep::{Keeper, State},
    storage::Memory,
};

/// The game on the board, and what outlasts it.
pub struct Session {
    game: Game,
    keeper: Keeper,
    /// Whether its storage outlasts it, so that it is worth saving as it goes.
    autosaves: bool,
    /// Those of the warnings that end with the game on the board.
    passing_warnings: Vec<String>,
    /// The player's choices, which a front end may change at any time.
    pub settings: Settings,
    /// Whether the list of keys is open.
    pub is_help_open: bool,
}

impl Session {
    /// A session that begins with `puzzle`, and keeps nothing once it ends.
    pub fn new(puzzle: Puzzle) -> Session {
        let host = Host::new(Memory::default(), 0, Moment::default);
        Session { autosaves: false, ..Session::resume(host, puzzle) }
    }

    /// The session as it was left in the host's storage, or else one that begins with `first`.
    /// From the first [`advance`](Session::advance) on, it saves itself there as it goes.
    pub fn resume(host: Host, first: Puzzle) -> Session {
        let mut keeper = Keeper::new(host);
        let (settings, journal) = keeper.resume();
        let game = journal.map_or_else(|| Game::new(first), Game::from_journal);
        Session {
            game,
            keeper,
            autosaves: true,
            passing_warnings: Vec::new(),
            settings,
            is_help_open: false,
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Puts another puzzle on the board, and keeps the game that was there among the earlier ones.
    /// Where that is the same puzzle, with nothing unfinished to keep, it is restarted.
    pub fn start(&mut self, puzzle: Puzzle) {
        let is_unfinished = State::of(self.game.lasting_journal()) == State::Unfinished;
        if puzzle == *self.game.puzzle() && !is_unfinished {
            self.act(Action::Restart);
        } else {
            self.begin(Game::new(puzzle));
        }
    }

    /// Does something in the game.
    pub fn act(&mut self, action: Action) {
        let next_event = self.game.lasting_journal().events().len();
        self.game.act(action, &self.settings);
        self.note_finish_since(next_event);
    }

    /// Plays the finished attempt again at its real pace, until its end or the next action.
    pub fn watch_again(&mut self) {
        self.game.watch_again();
    }

    /// Puts a line under the board until the next action.
    pub fn say(&mut self, tone: crate::Tone, text: String) {
        self.game.say(tone, text);
    }

    /// Lets time pass. Call it before acting on the input that ended the wait.
    pub fn advance(&mut self, passed: Duration) {
        self.game.advance(passed, &self.settings);
        if self.autosaves {
            self.keeper.tick(passed, self.game.lasting_journal(), &self.settings);
        }
    }

    /// How soon something will change by itself, or be due for saving, if anything will.
    pub fn next_change_in(&self) -> Option<Duration> {
        let save = self.keeper.next_tick_in(self.game.lasting_journal(), &self.settings);
        let save = save.filter(|_| self.autosaves);
        self.game.next_change_in(&self.settings).into_iter().chain(save).min()
    }

    /// Whether the timeline and its controls belong on the screen.
    pub fn has_timeline(&self) -> bool {
        self.game.is_showing()
            || self.game.is_playing()
            || self.settings.is_explaining
            || self.game.journal().is_on_a_list()
    }
}
