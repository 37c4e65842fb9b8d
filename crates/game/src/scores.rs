//! The numbers above the board.

use std::time::Duration;

use crate::{Session, words};

/// One of the numbers above the board.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// What it counts.
    pub name: &'static str,
    value: Value,
}

#[derive(Clone, Copy, Debug)]
enum Value {
    Count(u128),
    Time(Duration),
}

impl Score {
    /// The number, rounded if it has more than `digits` digits.
    pub fn value(&self, digits: u32) -> String {
        match self.value {
            Value::Count(count) => words::short_number(count, digits),
            Value::Time(time) => words::clock(time),
        }
    }
}

impl Session {
    /// The numbers above the board, from left to right.
    pub fn scores(&self) -> Vec<Score> {
        let (game, count) = (self.game(), |name, count| Score { name, value: Value::Count(count) });
        let moves = match (game.made(), game.attempt().is_helped) {
            (1, false) => "move",
            (1, true) => "move, helped",
            (_, false) => "moves",
            (_, true) => "moves, helped",
        };
        let mut scores = vec![count(moves, game.made())];
        scores.extend(game.fewest().map(|fewest| count(fewest.name(), fewest.moves)));
        if let Some(left) = self.has_timeline().then(|| game.left()).flatten() {
            scores.push(count(if left.is_proven { "left" } else { "left, at most" }, left.moves));
        }
        scores.push(Score { name: "time", value: Value::Time(game.attempt().clock) });
        scores
    }
}
