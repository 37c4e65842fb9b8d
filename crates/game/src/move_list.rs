//! Anyone's list of moves, as a game to look through.

use hanoi_notation::read::{self, Attempt, Options, Verdict};
use hanoi_puzzle::{Puzzle, Solution};

use crate::{
    Deed, Journal,
    draft::is_usual,
    save::{Refusal, fit_to_show},
    words,
};

/// At three bytes a move, its save stays well within the size that the game opens.
const MOST_MOVES: usize = 1 << 22;

/// The game that a list makes, and notes on how it was read. A list does not say which puzzle it is
/// for, so it is tried on the `board`'s and on the one that its moves suggest. The pegs and the
/// rules are always the board's: guessing those would hide the very mistakes that are looked for.
pub(crate) fn read(bytes: &[u8], board: &Puzzle) -> Result<(Journal, Vec<String>), Refusal> {
    let refuse = |cause: &str| Refusal::NotAGame(cause.into());
    let mut on_its_pegs = Options::default();
    (on_its_pegs.pegs, on_its_pegs.rules) = (board.pegs(), board.rules());
    let (mut attempts, mut error) = (Vec::new(), None);
    for options in [Options::for_puzzle(board), on_its_pegs] {
        match read::read(bytes, &options) {
            Ok(attempt) if attempt.verdict != Verdict::NoMoves => attempts.push(attempt),
            Ok(_) => {}
            Err(refusal) => error = Some(refusal.to_string()),
        }
    }
    let best = attempts.into_iter().rev().max_by_key(|attempt| fit(attempt, board));
    let Some((puzzle, attempt)) = best.and_then(|best| Some((best.puzzle?, best))) else {
        let nothing = "it holds no saved game, share code or list of moves";
        return Err(refuse(error.as_deref().unwrap_or(nothing)));
    };
    if attempt.moves.len() > MOST_MOVES {
        let most = words::number(MOST_MOVES as u128);
        return Err(refuse(&format!("it has over {most} moves: hanoi check takes any number")));
    }
    let illegal = attempt.first_illegal.map(|(spot, rule)| {
        let line = spot.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        fit_to_show(&format!("Move {}{line} is illegal. {rule}.", words::number(spot.place)))
    });
    let end = attempt.position.unwrap_or(puzzle.start());
    let moves = Puzzle::new(puzzle.pegs(), puzzle.rules(), puzzle.start(), end)
        .and_then(|so_far| Solution::from_moves(&so_far, attempt.moves));
    let list = Deed::List { moves: Box::new(moves.map_err(Refusal::damaged)?), illegal };
    let mut journal = Journal::new(puzzle);
    journal.record_now(list).map_err(Refusal::damaged)?;
    Ok((journal, attempt.notes))
}

/// How well a reading fits: the greater, the better.
fn fit(attempt: &Attempt, board: &Puzzle) -> impl Ord + use<> {
    let is_board = attempt.puzzle == Some(*board);
    // Half of a solution is a whole one of a smaller tower, but to the wrong peg.
    let is_solved = attempt.verdict == Verdict::Solved
        && (is_board || attempt.puzzle.as_ref().is_some_and(is_usual));
    // An illegal list may name disks that the board lacks, unless the board was set up for it.
    let is_likelier = is_board == (attempt.verdict != Verdict::Illegal || !is_usual(board));
    (is_solved, attempt.verdict != Verdict::Illegal, attempt.legal, is_likelier)
}
