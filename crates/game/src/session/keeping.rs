//! Saving, and going back to earlier games.

use hanoi_puzzle::Rules;

use super::Session;
use crate::{
    EarlierGame, Game, Tone,
    keep::State,
    save::{Text, TooLong},
    words,
};

impl Session {
    /// Saves everything and waits until it is written, or says why it is not. Call it when the
    /// program ends, or the page is hidden.
    pub fn save_now(&mut self) -> Result<(), String> {
        self.keeper.save_now(self.game.lasting_journal(), &self.settings)
    }

    /// Why the game is not being saved, for as long as it is not.
    pub fn save_trouble(&self) -> Option<&str> {
        self.keeper.trouble()
    }

    /// What the player must be told about files and lists, until it is dismissed. Each is a sentence or two.
    pub fn warnings(&self) -> &[String] {
        &self.keeper.warnings
    }

    /// Adds to the [`warnings`](Session::warnings), for as long as this game is on the board.
    pub fn warn(&mut self, warning: String) {
        self.passing_warnings.push(warning.clone());
        self.keeper.warn(warning);
    }

    /// Forgets the [`warnings`](Session::warnings), which the player has seen.
    pub fn dismiss_warnings(&mut self) {
        self.keeper.warnings.clear();
    }

    /// The game as a `.hanoi` file. It is quick however long the game is.
    pub fn saved_game(&mut self) -> Result<Text, TooLong> {
        self.keeper.text(self.game.lasting_journal())
    }

    /// Up to `most` games that can be brought back: the unfinished ones first, newest first.
    pub fn earlier_games(&mut self, most: usize) -> Vec<EarlierGame> {
        self.keeper.earlier_games(most)
    }

    /// Puts an earlier game on the board, and keeps the one that was there.
    pub fn bring_back(&mut self, earlier: &EarlierGame) {
        self.keeper.save_game(self.game.lasting_journal());
        match self.keeper.take(earlier) {
            Some(journal) => {
                self.put_on_the_board(Game::from_journal(journal));
                self.game.say(Tone::Plain, "Brought back, just as you left it.".into());
            }
            None => self.game.say(Tone::Refusal, "That game is no longer there.".into()),
        }
    }

    /// Brings back the unfinished game that was played last.
    pub fn bring_back_last(&mut self) {
        match self.earlier_games(1).first().filter(|earlier| !earlier.is_finished()) {
            Some(earlier) => self.bring_back(earlier),
            None => self.game.say(Tone::Plain, "There is no other unfinished game.".into()),
        }
    }

    /// Forgets an earlier game for good.
    pub fn discard(&mut self, earlier: &EarlierGame) {
        self.keeper.discard(earlier);
    }

    /// Puts `game` on the board, and says so if an unfinished one went on the shelf.
    pub(super) fn begin(&mut self, game: Game) {
        if let Some(news) = self.shelve_for(game) {
            let puzzle = self.game.puzzle();
            let news = match puzzle.rules() {
                Rules::Classic => news.into(),
                _ => format!("{} {news}", words::instructions(puzzle)),
            };
            self.say(Tone::Plain, news);
        }
    }

    /// Puts `game` on the board and the one that was there on the shelf. Gives the news of that.
    pub(super) fn shelve_for(&mut self, game: Game) -> Option<&'static str> {
        let was_unfinished = State::of(self.game.lasting_journal()) == State::Unfinished;
        self.keeper.save_game(self.game.lasting_journal());
        self.keeper.begin_game();
        self.put_on_the_board(game);
        was_unfinished.then_some("Your unfinished game is kept in Earlier games (key B).")
    }

    fn put_on_the_board(&mut self, game: Game) {
        self.game = game;
        let stale = std::mem::take(&mut self.passing_warnings);
        self.keeper.warnings.retain(|warning| !stale.contains(warning));
    }
}
