//! Records, challenges and stars.

use super::Session;
use crate::{Challenge, Finish, Record};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// What a win has earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Award {
    /// How it compares with the player's records, or why it sets none. It may be empty.
    pub text: String,
    /// The stars that it won, if the puzzle is a challenge.
    pub stars: Option<u8>,
    /// The next step of the ladder, if the puzzle is on it.
    pub next: Option<Challenge>,
}

impl Session {
    /// Every record: those of the puzzle on the board, and then the rest, latest first.
    pub fn records(&self) -> Vec<Record> {
        let mut records = self.keeper.records().to_vec();
        records.sort_by_key(|record| record.puzzle() != self.game.puzzle());
        records
    }

    /// Takes in what other copies of the game have won. Call it before showing records or stars.
    pub fn refresh_records(&mut self) {
        self.keeper.read_records();
    }

    /// Today's puzzle and then the ladder, with the stars won so far.
    pub fn challenges(&self) -> Vec<Challenge> {
        let daily = Challenge::daily(self.keeper.now());
        let all = [daily].into_iter().chain(Challenge::ladder().iter().cloned());
        all.map(|challenge| self.with_stars(challenge)).collect()
    }

    /// The challenge on the board, if the puzzle is one. Yesterday's counts, for play past midnight.
    pub fn challenge(&self) -> Option<Challenge> {
        let puzzle = self.game.puzzle();
        let daily = |days_ago: i64| {
            let now = self.keeper.now();
            Challenge::daily(now.at(now.unix_ms() - days_ago * DAY_MS))
        };
        // No daily puzzle starts from a tower, so most games need not ask the date.
        let mut dailies = (0..2).filter(|_| puzzle.start().tower_peg().is_none()).map(daily);
        let step = Challenge::ladder().iter().find(|step| step.puzzle == *puzzle).cloned();
        let challenge = step.or_else(|| dailies.find(|daily| daily.puzzle == *puzzle))?;
        Some(self.with_stars(challenge))
    }

    /// The line above the board: the challenge's name, and whether the blindfold is on.
    pub fn heading(&self) -> Option<String> {
        let name = self.challenge().map(|challenge| match challenge.number {
            Some(_) => format!("Challenge {}", challenge.name),
            None => challenge.name,
        });
        let blindfold = self.settings.is_blindfolded.then(|| "Blindfold".into());
        name.into_iter().chain(blindfold).reduce(|name, blindfold| format!("{name} · {blindfold}"))
    }

    /// What the win has earned, while the board is solved.
    pub fn award(&self) -> Option<Award> {
        let game = Some(&self.game).filter(|game| game.is_solved() && game.made() > 0)?;
        let finish = Finish::of(game.journal(), Default::default());
        let verdict = finish.and_then(|finish| {
            self.keeper.records().iter().find_map(|known| known.verdict(&finish))
        });
        let challenge = self.challenge();
        let stars_of = |challenge: &Challenge| match verdict {
            Some(_) => Some(challenge.stars_for(game.made())),
            None => finish.is_none().then_some(0),
        };
        let stars = challenge.as_ref().and_then(stars_of);
        let text = verdict.unwrap_or_else(|| match finish {
            _ if game.attempt().is_borrowed => "An opened or pasted game sets no record.".into(),
            Some(_) => "Only an attempt's first finish sets a record.".into(),
            None if challenge.is_some() => "Stars are for games without help.".into(),
            None => String::new(),
        });
        let next = challenge.and_then(|step| Challenge::ladder().get(step.number?).cloned());
        Some(Award { text, stars, next })
    }

    /// Adds to the records if an attempt was won by the event with this index, or a later one.
    pub(super) fn note_finish_since(&mut self, event: usize) {
        let journal = self.game.lasting_journal();
        if journal.attempt().won_in >= Some(event)
            && let Some(finish) = Finish::of(journal, self.keeper.now())
        {
            self.keeper.add_finish(finish);
        }
    }

    fn with_stars(&self, challenge: Challenge) -> Challenge {
        let records = self.keeper.records().iter().filter(|r| *r.puzzle() == challenge.puzzle);
        let stars = records.map(|record| challenge.stars_for(record.fewest_moves())).max();
        Challenge { stars: stars.unwrap_or(0), ..challenge }
    }
}
