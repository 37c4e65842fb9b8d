//! Anyone's list of moves, as a game to look through.

use hanoi_notation::read::{self, Options, ReadError, Verdict};
use hanoi_puzzle::{Puzzle, Solution};

use super::save::fit_to_show;
use crate::{EventKind, Journal, puzzles::is_usual};

/// At three bytes a move, a list's save stays well within the size that the game opens.
pub const MOST_MOVES: usize = 1 << 22;
/// A list that goes wrong on the board is also tried on up to so many more pegs.
const SPARE_PEGS: u8 = 3;

/// Why a text gave no game.
#[derive(Debug)]
pub enum ListError {
    /// It has no list.
    NoMoves,
    /// Its list has over [`MOST_MOVES`].
    TooLong,
    /// Its list cannot be understood.
    Unreadable(ReadError),
}

/// A list, judged as one puzzle.
#[derive(Clone, Debug)]
pub struct Reading {
    /// That puzzle.
    pub puzzle: Puzzle,
    /// What the judge found.
    pub judged: read::Attempt,
}

impl Reading {
    /// The list as an answer to `puzzle`.
    pub fn on(bytes: &[u8], puzzle: &Puzzle) -> Result<Reading, ListError> {
        Reading::with(bytes, &Options::for_puzzle(puzzle))
    }

    /// The list as the puzzle that its moves suggest, where that fits them better than `board` does.
    /// The rules stay the board's: guessing those would hide the very mistakes that are looked for.
    pub fn suggested(bytes: &[u8], board: &Puzzle, on_board: Option<&Reading>) -> Option<Reading> {
        let mut best: Option<Reading> = None;
        for pegs in board.pegs()..=board.pegs() + SPARE_PEGS {
            let so_far = best.as_ref().or(on_board);
            let is_settled = so_far.is_some_and(|reading| match reading.judged.verdict {
                Verdict::Solved => true,
                verdict => pegs > board.pegs() && verdict != Verdict::Illegal,
            });
            if is_settled {
                break;
            }
            let mut options = Options::default();
            (options.pegs, options.rules) = (pegs, board.rules());
            let is_better = |new: &Reading| Some(new.fit()) > so_far.map(Reading::fit);
            best = Reading::with(bytes, &options).ok().filter(is_better).or(best);
        }
        best.filter(|best| best.puzzle != *board)
    }

    /// The game that its legal moves make. `illegal` says in words what is wrong with the next.
    pub fn into_journal(self, illegal: Option<&str>) -> Journal {
        let (puzzle, mut journal) = (self.puzzle, Journal::new(self.puzzle));
        let end = self.judged.position.unwrap_or(puzzle.start());
        let moves = Puzzle::new(puzzle.pegs(), puzzle.rules(), puzzle.start(), end)
            .and_then(|so_far| Solution::from_moves(&so_far, self.judged.moves))
            .expect("the judge keeps only legal moves");
        let list = EventKind::List { moves: Box::new(moves), illegal: illegal.map(fit_to_show) };
        journal.record_now(list).expect("a list can begin a journal");
        journal
    }

    fn with(bytes: &[u8], options: &Options) -> Result<Reading, ListError> {
        let judged = read::read(bytes, options).map_err(|error| match error {
            ReadError::TooLong => ListError::TooLong,
            error => ListError::Unreadable(error),
        })?;
        match judged.puzzle.filter(|_| judged.verdict != Verdict::NoMoves) {
            None => Err(ListError::NoMoves),
            Some(_) if judged.moves.len() > MOST_MOVES => Err(ListError::TooLong),
            Some(puzzle) => Ok(Reading { puzzle, judged }),
        }
    }

    /// How well it fits the moves: the greater, the better.
    fn fit(&self) -> (bool, u128) {
        // Half of a solution is a whole one of a smaller tower, but to the wrong peg.
        (self.judged.verdict == Verdict::Solved && is_usual(&self.puzzle), self.judged.legal)
    }
}
