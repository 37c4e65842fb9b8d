//! The log of timed events, and all that follows from it.
//!
//! Nothing changes the moves, the clock or the "helped" mark except [`Journal::record`], so a
//! journal is rebuilt exactly by recording its events again.

use std::time::Duration;

use hanoi_puzzle::{Illegal, Move, Peg, Position, Puzzle, Solution};

use crate::{History, Segment};

/// Something that was done, and when. Times count play since the puzzle was opened.
#[derive(Clone, Debug)]
pub struct Event {
    /// When it began.
    pub at: Duration,
    /// When it ended: later than `at` only where moves were played or dragged through.
    pub until: Duration,
    /// What it was.
    pub deed: Deed,
}

/// What can be done in a game.
#[derive(Clone, Debug)]
pub enum Deed {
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
    /// The next move was shown.
    Hint,
    /// The way on was in sight during play.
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
}

/// Why an event cannot follow those before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misfit(String);

fn require(holds: bool, otherwise: &str) -> Result<(), Misfit> {
    if holds { Ok(()) } else { Err(Misfit(otherwise.into())) }
}

/// One try at the puzzle, from its start or from a restart.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Its moves.
    pub history: History,
    /// The time since its first move, not counting time on a solved board.
    pub clock: Duration,
    /// Whether a hint, Show Me or the way on was seen. Undo does not clear it.
    pub is_helped: bool,
    /// The number of moves refused.
    pub refused: u64,
    /// The time before its first move, once that is made.
    pub time_to_first_move: Option<Duration>,
    /// The longest time between one change of position and the next move by hand.
    pub longest_pause: Duration,
    pause: Duration,
}

impl Attempt {
    fn new(start: Position) -> Attempt {
        Attempt {
            history: History::new(start),
            clock: Duration::ZERO,
            is_helped: false,
            refused: 0,
            time_to_first_move: None,
            longest_pause: Duration::ZERO,
            pause: Duration::ZERO,
        }
    }

    /// Whether its clock has been started.
    pub fn has_begun(&self) -> bool {
        self.time_to_first_move.is_some()
    }
}

/// A puzzle and everything that has been done about it.
#[derive(Clone, Debug)]
pub struct Journal {
    puzzle: Puzzle,
    events: Vec<Event>,
    now: Duration,
    /// Never empty. Each restart adds one, and undo and redo go between them.
    attempts: Vec<Attempt>,
    current: usize,
    /// The count of moves at which Show Me's run begins, while Show Me is on.
    shown_from: Option<u128>,
    /// Whether the board was solved when the last event began.
    was_solved: bool,
}

impl Journal {
    /// A journal in which nothing has happened.
    pub fn new(puzzle: Puzzle) -> Journal {
        let attempts = vec![Attempt::new(puzzle.start())];
        Journal {
            puzzle,
            events: vec![],
            now: Duration::ZERO,
            attempts,
            current: 0,
            shown_from: None,
            was_solved: false,
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The events, oldest first. Only the last can still change, by running on.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The time played since the puzzle was opened.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The attempt on the board.
    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    /// The moves of the attempt on the board.
    pub fn history(&self) -> &History {
        &self.attempt().history
    }

    /// Whether the disks are at the goal.
    pub fn is_solved(&self) -> bool {
        self.history().position() == self.puzzle.goal()
    }

    /// Whether the clock is running.
    pub fn is_clock_running(&self) -> bool {
        self.attempt().has_begun() && !self.is_solved()
    }

    /// The count of moves at which Show Me's run begins, while Show Me is on.
    pub fn shown_from(&self) -> Option<u128> {
        self.shown_from
    }

    /// Whether there is a move or a restart to take back.
    pub fn can_undo(&self) -> bool {
        self.history().made() > 0 || self.current > 0
    }

    /// Whether there is a move or a restart to do again.
    pub fn can_redo(&self) -> bool {
        let history = self.history();
        history.made() < self.shown_from.unwrap_or(history.len())
            || (self.shown_from.is_none() && self.current + 1 < self.attempts.len())
    }

    /// Lets time pass until `now`. An earlier time changes nothing.
    pub fn wait_until(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        if !self.is_solved() {
            let attempt = &mut self.attempts[self.current];
            attempt.pause += passed;
            attempt.clock += if attempt.has_begun() { passed } else { Duration::ZERO };
        }
    }

    /// Adds an event, if it can follow those before it.
    pub fn record(&mut self, event: Event) -> Result<(), Misfit> {
        require(self.now <= event.at && event.at <= event.until, "its time runs backwards")?;
        self.check(&event.deed)?;
        self.wait_until(event.at);
        self.was_solved = self.is_solved();
        self.apply(&event.deed);
        self.wait_until(event.until);
        if let Deed::ShowMe { reached, .. } | Deed::Seek(reached) = event.deed {
            self.go_to(reached);
        }
        self.events.push(event);
        Ok(())
    }

    /// Adds an event that happens now.
    pub fn record_now(&mut self, deed: Deed) -> Result<(), Misfit> {
        self.record(Event { at: self.now, until: self.now, deed })
    }

    /// Makes the last event, a run or a seek, go on until now and end at `made` moves. Where it
    /// cannot, this is a seek of its own.
    pub fn run_on(&mut self, made: u128) -> Result<(), Misfit> {
        self.check(&Deed::Seek(made))?;
        // The clock stands on a solved board, and one event cannot say for how long.
        let is_solved = self.was_solved || self.is_solved();
        match self.events.last_mut() {
            Some(Event {
                until, deed: Deed::ShowMe { reached, .. } | Deed::Seek(reached), ..
            }) if !is_solved => {
                (*until, *reached) = (self.now, made);
                self.go_to(made);
                Ok(())
            }
            _ => self.record_now(Deed::Seek(made)),
        }
    }

    fn check(&self, deed: &Deed) -> Result<(), Misfit> {
        let (history, puzzle) = (self.history(), &self.puzzle);
        let (position, made) = (history.position(), history.made());
        match deed {
            Deed::Lift(peg) => require(position.top(*peg).is_some(), "it lifts from an empty peg"),
            Deed::Move(step) => {
                puzzle.play(&position, *step).map_err(|illegal| Misfit(illegal.to_string()))?;
                require(made < u128::MAX, "it makes more moves than can be counted")
            }
            Deed::Refusal(step, reason) => require(
                puzzle.play(&position, *step) == Err(*reason),
                "the rules do not refuse its move for that reason",
            ),
            Deed::Undo => require(self.can_undo(), "there is nothing to undo"),
            Deed::Redo => require(self.can_redo(), "there is nothing to redo"),
            Deed::ShowMe { solution, skip, reached } => {
                let theirs = solution.puzzle();
                let fits = (theirs.pegs(), theirs.rules()) == (puzzle.pegs(), puzzle.rules())
                    && *skip < solution.len()
                    && solution.position_after(*skip) == Some(position);
                require(fits, "its solution does not go on from the position")?;
                let end = made.checked_add(solution.len() - skip);
                require(end.is_some_and(|end| *reached <= end), "it runs past its solution's end")
            }
            Deed::Seek(to) => require(*to <= history.len(), "it seeks past the last move"),
            Deed::Restart | Deed::Hint | Deed::Peek | Deed::TakeOver => Ok(()),
        }
    }

    fn apply(&mut self, deed: &Deed) {
        if !matches!(deed, Deed::Seek(_) | Deed::Peek) {
            self.end_show();
        }
        let attempt = &mut self.attempts[self.current];
        let made = attempt.history.made();
        match deed {
            Deed::Move(step) => {
                if attempt.has_begun() {
                    attempt.longest_pause = attempt.longest_pause.max(attempt.pause);
                }
                self.branch(Segment::Move(*step));
                self.go_to(made + 1);
            }
            Deed::ShowMe { solution, skip, .. } => {
                attempt.is_helped = true;
                self.branch(Segment::Run(solution.clone(), *skip..solution.len()));
                self.shown_from = Some(made);
            }
            Deed::Undo if made == 0 => self.current -= 1,
            Deed::Undo => attempt.history.undo(),
            Deed::Redo if made == attempt.history.len() => self.current += 1,
            Deed::Redo => attempt.history.redo(),
            Deed::Restart => {
                self.attempts.truncate(self.current + 1);
                self.attempts.push(Attempt::new(self.puzzle.start()));
                self.current += 1;
            }
            Deed::Hint | Deed::Peek => attempt.is_helped = true,
            Deed::Refusal(..) => attempt.refused += 1,
            Deed::Lift(_) | Deed::Seek(_) | Deed::TakeOver => {}
        }
    }

    fn branch(&mut self, segment: Segment) {
        self.attempts.truncate(self.current + 1);
        let attempt = &mut self.attempts[self.current];
        attempt.time_to_first_move.get_or_insert(attempt.pause);
        attempt.history.branch(segment);
    }

    fn go_to(&mut self, made: u128) {
        let attempt = &mut self.attempts[self.current];
        attempt.history.seek(made);
        attempt.pause = Duration::ZERO;
    }

    fn end_show(&mut self) {
        if let Some(first) = self.shown_from.take() {
            let history = &mut self.attempts[self.current].history;
            history.cut_at(first.max(history.made()));
        }
    }
}
