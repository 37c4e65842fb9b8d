//! All that a front end holds: the game on the board and the player's settings.

use std::time::Duration;

use hanoi_puzzle::Puzzle;

use crate::{Action, Game, Settings};

/// The game on the board, and what outlasts it.
pub struct Session {
    game: Game,
    /// The player's choices, which a front end may change at any time.
    pub settings: Settings,
    /// Whether the list of keys is open.
    pub is_help_open: bool,
}

impl Session {
    /// A session that begins with `puzzle`.
    pub fn new(puzzle: Puzzle) -> Session {
        Session { game: Game::new(puzzle), settings: Settings::default(), is_help_open: false }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Puts another puzzle on the board. The puzzle that is there already is restarted.
    pub fn start(&mut self, puzzle: Puzzle) {
        if puzzle == *self.game.puzzle() {
            self.act(Action::Restart);
        } else {
            self.game = Game::new(puzzle);
        }
    }

    /// Does something in the game.
    pub fn act(&mut self, action: Action) {
        self.game.act(action, &self.settings);
    }

    /// Lets time pass. Call it before acting on the input that ended the wait.
    pub fn advance(&mut self, passed: Duration) {
        self.game.advance(passed, &self.settings);
    }

    /// How soon something will change by itself, if anything will.
    pub fn next_change_in(&self) -> Option<Duration> {
        self.game.next_change_in(&self.settings)
    }

    /// Whether the timeline and its controls belong on the screen.
    pub fn has_timeline(&self) -> bool {
        self.game.is_showing() || self.game.is_playing() || self.settings.is_explaining
    }
}
