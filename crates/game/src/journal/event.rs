//! What a journal is made of.

use std::time::Duration;

use hanoi_puzzle::{Illegal, Move, Peg, Solution};

/// Something that was done, and when. Times count play since the puzzle was opened.
#[derive(Clone, Debug)]
pub struct Event {
    /// When it began.
    pub at: Duration,
    /// When it ended: later than `at` only where moves were played or dragged through.
    pub until: Duration,
    /// What it was.
    pub kind: EventKind,
}

/// What can be done in a game.
#[derive(Clone, Debug)]
pub enum EventKind {
    /// The top disk of this peg was picked up.
    Lift(Peg),
    /// A move was made by hand.
    Move(Move),
    /// A move was tried and refused.
    Refusal(Move, Illegal),
    /// The last segment, or the restart before the first, was taken back.
    Undo,
    /// What was taken back was done again.
    Redo,
    /// A fresh attempt was begun.
    Restart,
    /// A step of a hint was given.
    Hint,
    /// The way on was in sight during play, or the coach was on.
    Peek,
    /// Show Me was started.
    ShowMe {
        /// What it plays. Its goal need not be the game's.
        solution: Box<Solution>,
        /// The number of the solution's moves that lie before the present position.
        skip: u128,
        /// The game's count of moves when the run ended.
        reached: u128,
    },
    /// The disks were taken along the timeline to this count of moves.
    Seek(u128),
    /// Show Me was ended, and the moves that it had not played were dropped.
    TakeOver,
    /// The blindfold was put on, or taken off.
    Blindfold(bool),
    /// A list of moves from elsewhere was made, all at once. Only a game's first event can be one.
    List {
        /// Its legal moves, as a solution whose goal is wherever they end.
        moves: Box<Solution>,
        /// What is wrong with the move after those, if the list has one.
        illegal: Option<String>,
    },
    /// The game was opened from a file, which anyone may have written.
    Open,
}
