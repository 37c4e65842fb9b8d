//! The player's own finishes, and the best of them.

use std::time::Duration;

use hanoi_game::{Journal, puzzles::Moment};
use hanoi_puzzle::Puzzle;

/// One unhelped attempt that reached the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    /// What was solved.
    pub puzzle: Puzzle,
    /// Whether the blindfold was on from the first move to the last.
    pub is_blind: bool,
    /// Its moves, without those that were taken back.
    pub moves: u128,
    /// Its clock.
    pub time: Duration,
    /// When it ended.
    pub when: Moment,
}

impl Finish {
    /// The attempt on the board, if it is solved and all the player's own.
    pub(crate) fn of(journal: &Journal, when: Moment) -> Option<Finish> {
        let (attempt, puzzle) = (journal.attempt(), *journal.puzzle());
        let is_own = attempt.won_in.is_some() && !attempt.is_helped && !attempt.is_borrowed;
        let (moves, time, is_blind) = (attempt.history.made(), attempt.clock, attempt.is_blind);
        (is_own && journal.is_solved() && puzzle.start() != puzzle.goal()).then_some(Finish {
            puzzle,
            is_blind,
            moves,
            time,
            when,
        })
    }
}

/// Every finish of one puzzle, either with the blindfold or without.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// Oldest first, and never empty.
    finishes: Vec<Finish>,
}

impl Record {
    /// The records of `finishes`, which come oldest first. The one added to last comes first.
    pub(crate) fn all<'a>(finishes: impl DoubleEndedIterator<Item = &'a Finish>) -> Vec<Record> {
        let (mut records, mut places) = (Vec::new(), std::collections::HashMap::new());
        for finish in finishes.rev() {
            let place = *places.entry((finish.puzzle, finish.is_blind)).or_insert(records.len());
            if place == records.len() {
                records.push(Record { finishes: Vec::new() });
            }
            records[place].finishes.push(*finish);
        }
        records.iter_mut().for_each(|record| record.finishes.reverse());
        records
    }

    /// Its finishes, oldest first.
    pub fn finishes(&self) -> &[Finish] {
        &self.finishes
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.finishes[0].puzzle
    }

    /// Whether it is for play with the blindfold on.
    pub fn is_blind(&self) -> bool {
        self.finishes[0].is_blind
    }

    /// The fewest moves of any finish.
    pub fn fewest_moves(&self) -> u128 {
        bests(&self.finishes).0
    }

    /// The best time of any finish.
    pub fn best_time(&self) -> Duration {
        bests(&self.finishes).1
    }

    /// The bests before `finish`, if it is one of this record's. The first finish has none.
    pub(super) fn bests_before(&self, finish: &Finish) -> Option<Option<(u128, Duration)>> {
        let is_it = |known: &Finish| Finish { when: finish.when, ..*known } == *finish;
        let before = &self.finishes[..self.finishes.iter().rposition(is_it)?];
        Some((!before.is_empty()).then(|| bests(before)))
    }
}

fn bests(finishes: &[Finish]) -> (u128, Duration) {
    let better = |(moves, time): (u128, Duration), finish: &Finish| {
        (moves.min(finish.moves), time.min(finish.time))
    };
    finishes.iter().fold((u128::MAX, Duration::MAX), better)
}
