//! The lines for what outlasts a game: challenges, records and earlier games.

use hanoi_game::{Challenge, EarlierGame, Finish, Record};

use super::Item;
use crate::{command::Command, win::stars};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const LATEST_CHARTED: usize = 24;

pub(super) fn challenge(challenge: &Challenge) -> Item {
    let name = format!("{}  {}", stars(challenge.stars), challenge.name);
    Item::new(name, challenge.detail(), Command::Start(challenge.puzzle))
}

pub(super) fn record(record: &Record) -> Item {
    let play = Command::TryToBeat(*record.puzzle(), record.is_blind());
    Item::new(record.title(), record.detail(), play)
}

pub(super) fn earlier(game: &EarlierGame) -> Item {
    let name = format!("{} {}", if game.is_finished() { "✓" } else { " " }, game.title());
    Item::new(name, game.detail(), Command::BringBack(Box::new(game.clone())))
}

/// The latest finishes as two rows of bars, oldest first.
pub(super) fn chart(record: &Record) -> String {
    let latest = record.finishes().rchunks(LATEST_CHARTED).next().unwrap_or_default();
    let bars = |value: fn(&Finish) -> f64| {
        let most = latest.iter().map(value).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |finish| BARS[(value(finish) / most * (BARS.len() - 1) as f64).round() as usize];
        latest.iter().map(bar).collect::<String>()
    };
    let (moves, time) = (bars(|f| f.moves as f64), bars(|f| f.time.as_secs_f64()));
    format!("Moves {moves}\nTime  {time}")
}
