//! Opening the puzzle that a link names.

use hanoi_notation::ShareCode;

use super::Session;
use crate::Tone;

impl Session {
    /// Goes to the puzzle of a link's share `code`, or says why not and gives `false`. A link is
    /// followed again at every reload, so a game of that puzzle goes on and is never restarted.
    pub fn follow_link(&mut self, code: &str) -> bool {
        let puzzle = match code.parse::<ShareCode>() {
            Ok(code) => code.puzzle(),
            Err(why) => {
                self.game.say(Tone::Refusal, format!("The link opens no puzzle, because {why}."));
                return false;
            }
        };
        if puzzle != *self.game.puzzle() {
            let earlier = self.earlier_games(usize::MAX);
            match earlier.iter().find(|game| game.puzzle == puzzle && !game.is_finished()) {
                Some(unfinished) => self.bring_back(unfinished),
                None => self.start(puzzle),
            }
        }
        true
    }
}
