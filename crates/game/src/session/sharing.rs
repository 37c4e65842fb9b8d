//! What leaves the game as a file or as text, and what comes in.

use hanoi_notation::{CodeError, ShareCode};
use hanoi_puzzle::Puzzle;

use super::Session;
use crate::{
    Deed, Game, Tone, challenges, export, move_list,
    save::{self, Refusal, TooLong},
    words,
};

/// No share code is longer.
const LONGEST_CODE: usize = 200;

impl Session {
    /// A name for a file of this game, such as `hanoi-4-disks-2026-12-25.csv`.
    pub fn file_name(&self, extension: &str) -> String {
        let disks = words::counted(self.game.puzzle().disks().into(), "disk").replace(' ', "-");
        format!("hanoi-{disks}-{}.{extension}", self.keeper.now().iso_date())
    }

    /// The work of making the game's CSV file, which may be done on another thread.
    pub fn csv(&mut self) -> Result<impl FnOnce() -> Result<Vec<u8>, String> + use<>, TooLong> {
        // The save is the one copy of a long game that costs the frame nothing.
        let (text, distance) = (self.saved_game()?, self.game.distance().clone());
        Ok(move || {
            let journal = save::read(&text.to_bytes()).map_err(|error| error.to_string())?;
            export::csv(&journal, &distance).map_err(|error| error.to_string())
        })
    }

    /// The moves as text for the clipboard. The player is told, also where there are none to give.
    pub fn copy_moves(&mut self) -> Option<String> {
        let journal = self.game.lasting_journal();
        let (text, made) = (export::moves(journal), journal.history().made());
        match &text {
            Ok(_) => self.say(Tone::Plain, format!("Copied {}.", words::moves(made))),
            Err(refusal) => self.warn(refusal.clone()),
        }
        text.ok()
    }

    /// The puzzle's share code for the clipboard. The player is told.
    pub fn copy_code(&mut self) -> String {
        let code = ShareCode::new(self.game.puzzle()).to_string();
        self.say(Tone::Plain, format!("Copied this puzzle's code: {code}"));
        code
    }

    /// Puts on the board what a file or the clipboard holds: a saved game, a share code or a list
    /// of moves. If it is refused, nothing changes.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let board = *self.game.puzzle();
        self.open_for(bytes, &board)
    }

    /// Like [`open`](Session::open), but a list is read as if `board` were on the board.
    pub fn open_for(&mut self, bytes: &[u8], board: &Puzzle) -> Result<(), Refusal> {
        if bytes.len() > save::MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        if save::is_saved_game(bytes) {
            let mut journal = save::read(bytes)?;
            journal.record_now(Deed::Open).map_err(Refusal::damaged)?;
            self.begin(Game::from_journal(journal));
            return Ok(());
        }
        let text = save::decode(&bytes[..bytes.len().min(2 * LONGEST_CODE + 4)]);
        // A link to the web page has the code after its #.
        let link = text.split_once('#').filter(|(page, _)| page.trim_start().starts_with("http"));
        let text = link.map_or(&*text, |(_, code)| code);
        let code_fault = match text.parse::<ShareCode>() {
            Ok(code) if bytes.len() <= 2 * LONGEST_CODE => {
                self.start(code.puzzle());
                return Ok(());
            }
            Ok(_) | Err(CodeError::NotACode | CodeError::StrayCharacter(_)) => None,
            // A move such as 1-3 begins like a code, but has no second hyphen.
            Err(fault) => (text.matches('-').count() > 1).then_some(fault),
        };
        if let Some(fault) = code_fault {
            return Err(Refusal::NotAGame(fault.to_string()));
        }
        let (journal, notes) = move_list::read(bytes, board)?;
        let (made, puzzle) = (journal.history().made(), challenges::in_full(journal.puzzle()));
        // The line under the board is needed for the illegal move.
        let kept = self.shelve_for(Game::from_journal(journal));
        let kept = kept.map(|news| format!(" {news}")).unwrap_or_default();
        self.game.clear_notice();
        let count = words::counted(made, "legal move");
        let notes: String = notes.iter().map(|note| format!(" Note: {note}.")).collect();
        self.warn(format!("Read {count} for {puzzle}.{notes}{kept}"));
        Ok(())
    }
}
