//! The lists of what outlasts a game: challenges, records and earlier games.

use std::collections::BTreeMap;

use hanoi_game::puzzles::{Challenge, ChallengeId, stars_for};
use hanoi_puzzle::Puzzle;

use super::{Chart, Control, Entry, Icon, Row, form::quiet, setup::Content};
use crate::{
    Command, Session,
    store::{EarlierGame, FINISHED_KEPT, Finish, Record},
    text::{self, Message},
};

const MOST_BARS: usize = 20;

impl Session {
    pub(super) fn challenges(&self) -> Vec<Row> {
        let today = Challenge::daily(self.keeper.now().local().date());
        let ladder: Vec<Entry> =
            Challenge::ladder().iter().map(|step| self.challenge_entry(step)).collect();
        let won = ladder.iter().filter_map(|step| step.stars).map(usize::from).sum();
        let most = ladder.len() * usize::from(Challenge::MOST_STARS);
        let mut rows = vec![
            quiet(Message::StarRule),
            Row::Entries(vec![self.challenge_entry(&today)]),
            Row::Heading(Message::Ladder(won, most)),
            Row::Entries(ladder),
        ];
        let first_won = |record: &Record| {
            Challenge::of(record.puzzle(), record.finishes()[0].when.local().date())
        };
        let is_past = |it: &Challenge| matches!(it.id, ChallengeId::Daily(_)) && it.id != today.id;
        let past = self.keeper.records().iter().filter_map(first_won).filter(is_past);
        let past: BTreeMap<_, _> = past.map(|daily| (daily.id, daily)).collect();
        if !past.is_empty() {
            rows.push(Row::Heading(Message::EarlierDailies));
            rows.push(Row::Entries(
                past.values().rev().map(|it| self.challenge_entry(it)).collect(),
            ));
        }
        rows
    }

    pub(super) fn earlier_games(&self) -> Vec<Row> {
        let (listed, mut rows) = (&self.lists.earlier, Vec::new());
        for (heading, is_finished) in
            [(Message::Unfinished, false), (Message::FinishedLately(FINISHED_KEPT), true)]
        {
            let games =
                listed.iter().enumerate().filter(|(_, it)| it.0.is_finished() == is_finished);
            let entries: Vec<Entry> =
                games.map(|(place, it)| self.earlier_entry(place, it)).collect();
            if !entries.is_empty() {
                rows.extend([Row::Heading(heading), Row::Entries(entries)]);
            }
        }
        rows.extend(listed.is_empty().then(|| quiet(Message::NoEarlierGames)));
        let more = Row::Buttons(vec![self.control(Message::ShowMore, Command::ShowMore)]);
        rows.extend(self.lists.has_more_earlier.then_some(more));
        rows
    }

    /// Those of the puzzle on the board, and then the rest, latest first.
    pub(super) fn records(&self) -> Content {
        let (mut all, others): (Vec<&Record>, _) = self
            .keeper
            .records()
            .iter()
            .partition(|record| record.puzzle() == self.game().puzzle());
        all.extend(others);
        let Some(&record) = all.get(self.lists.chosen_record) else {
            return (vec![quiet(Message::NoRecords)], None);
        };
        let entry = |(place, record): (usize, &&Record)| Entry {
            control: self
                .control(record_title(record), Command::ChooseRecord(place))
                .on(place == self.lists.chosen_record),
            detail: Message::Facts(vec![
                Message::Moves(record.fewest_moves()),
                Message::Span(record.best_time()),
                Message::TimesSolved(record.finishes().len()),
            ]),
            puzzle: *record.puzzle(),
            position: record.puzzle().start(),
            stars: None,
            side: None,
        };
        let charts = [
            chart(record, Message::FewestMoves, Message::Number(record.fewest_moves()), |it| {
                it.moves as f64
            }),
            chart(record, Message::BestTime, Message::Span(record.best_time()), |it| {
                it.time.as_secs_f64()
            }),
        ];
        let rows = vec![
            Row::Heading(record_title(record)),
            Row::Columns(charts.map(|chart| vec![Row::Chart(chart)])),
            Row::Heading(Message::GamesWithoutHelp),
            Row::Entries(all.iter().enumerate().map(entry).collect()),
        ];
        let play =
            self.control(Message::PlayIt, Command::TryToBeat(*record.puzzle(), record.is_blind()));
        (rows, Some(play.primary()))
    }

    /// Stars are not stored: they follow from the records.
    pub(super) fn stars_won(&self, puzzle: &Puzzle, challenge: Option<&Challenge>) -> u8 {
        let records = self.keeper.records().iter().filter(|record| record.puzzle() == puzzle);
        records
            .filter_map(|record| stars_for(puzzle, challenge, record.fewest_moves()))
            .max()
            .unwrap_or(0)
    }

    fn challenge_entry(&self, challenge: &Challenge) -> Entry {
        let puzzle = challenge.puzzle;

        // Whichever end is scattered tells more about it.
        let is_start_plain =
            puzzle.start().tower_peg().is_some() && puzzle.goal().tower_peg().is_none();
        Entry {
            control: self
                .control(Message::ChallengeName(challenge.id), Command::Resume(puzzle))
                .on(puzzle == *self.game().puzzle()),
            detail: Message::Facts(vec![Message::Kind(puzzle), Message::Moves(challenge.shortest)]),
            puzzle,
            position: if is_start_plain { puzzle.goal() } else { puzzle.start() },
            stars: Some(self.stars_won(&puzzle, Some(challenge))),
            side: None,
        }
    }

    fn earlier_entry(&self, place: usize, (game, is_discarded): &(EarlierGame, bool)) -> Entry {
        let (puzzle, title) = (game.summary.puzzle, text::title(&game.summary.puzzle, game.when));
        let facts = vec![Message::Moves(game.summary.moves), Message::When(game.when.local())];
        let (detail, side, icon) = match is_discarded {
            true => (Message::Discarded, Message::KeepAfterAll(title.clone().into()), Icon::Undo),
            false => (Message::Facts(facts), Message::Discard(title.clone().into()), Icon::Close),
        };
        Entry {
            control: Control {
                is_available: !is_discarded,
                ..self.control(title, Command::BringBack(place))
            },
            detail,
            puzzle,
            position: if self.settings().is_blindfolded {
                puzzle.start()
            } else {
                game.summary.position
            },
            stars: None,
            side: Some(self.control(side, Command::Discard(place, !is_discarded)).with_icon(icon)),
        }
    }
}

fn record_title(record: &Record) -> Message {
    let title = text::title(record.puzzle(), record.finishes()[0].when);
    if record.is_blind() { Message::Blind(title.into()) } else { title }
}

fn chart(record: &Record, label: Message, best: Message, value: fn(&Finish) -> f64) -> Chart {
    let all = record.finishes();
    let shown = &all[all.len().saturating_sub(MOST_BARS)..];
    let least = all.iter().map(value).fold(f64::MAX, f64::min);
    let most = shown.iter().map(value).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |finish: &Finish| {
        let story = [
            Message::Moves(finish.moves),
            Message::Span(finish.time),
            Message::When(finish.when.local()),
        ];
        ((value(finish) / most) as f32, value(finish) == least, Message::Facts(story.into()))
    };
    let count = if shown.len() < all.len() { Message::LastAttempts } else { Message::Attempts };
    Chart { label, best, caption: count(shown.len()), bars: shown.iter().map(bar).collect() }
}
