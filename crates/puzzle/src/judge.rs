use std::ops::Range;

use crate::{Distance, Error, Illegal, Move, Moves, Peg, Position, Puzzle, Solution};

/// Follows an attempt at a puzzle: refuses illegal moves, and finds the legal ones that were
/// mistakes.
///
/// ```
/// use hanoi_puzzle::{Distance, Judge, Outcome, Peg, Puzzle};
///
/// let mut judge = Judge::new(Distance::without_search(&Puzzle::classic(3)?));
/// judge.play_between(Peg::A, Peg::B)?;
/// assert_eq!(judge.outcome(), Outcome::Unfinished);
/// assert_eq!(judge.detours()[0].better.unwrap().to_string(), "Disk 1 from A to C");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Judge {
    distance: Distance,
    position: Position,
    made: u128,
    detours: Vec<Detour>,
    detours_wanted: usize,
    /// A shortest way on. A move that follows it needs no other check.
    way_on: Option<Moves>,
}

/// A legal move that brought the goal no closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Detour {
    /// The number of moves made before it.
    pub index: u128,
    /// The position before it.
    pub position: Position,
    /// The move that was made.
    pub made: Move,
    /// A move on a shortest way to the goal. `None` where the disks were at the goal already.
    pub better: Option<Move>,
    /// The number of moves that it added to the shortest way.
    pub cost: u128,
}

/// Where the legal moves of an attempt have led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The disks are at the goal.
    Solved,
    /// The goal is a tower, and a whole tower stands on a peg that is neither start nor goal.
    WrongPeg(Peg),
    /// No move has been made.
    NoMoves,
    /// Anything else.
    Unfinished,
}

impl Outcome {
    /// The outcome of an attempt at `puzzle` that stands at `position` after `made` moves.
    pub fn of(puzzle: &Puzzle, position: &Position, made: u128) -> Outcome {
        let is_astray = *position != puzzle.start() && puzzle.goal().tower_peg().is_some();
        match position.tower_peg() {
            _ if *position == puzzle.goal() => Outcome::Solved,
            _ if !position.fits(&puzzle.start(), puzzle.pegs()) => Outcome::Unfinished,
            _ if made == 0 => Outcome::NoMoves,
            Some(peg) if is_astray => Outcome::WrongPeg(peg),
            _ => Outcome::Unfinished,
        }
    }
}

impl Judge {
    /// A judge at the start of the puzzle. It keeps the first detour, where `distance` is exact.
    pub fn new(distance: Distance) -> Judge {
        Judge::keeping_detours(distance, 1)
    }

    /// A judge that keeps the first `count` detours. After those it only checks the rules.
    pub fn keeping_detours(distance: Distance, count: usize) -> Judge {
        let detours_wanted = if distance.is_exact() { count } else { 0 };
        let position = distance.puzzle().start();
        Judge { distance, position, made: 0, detours: Vec::new(), detours_wanted, way_on: None }
    }

    /// Makes a move. An illegal one changes nothing.
    #[inline(always)]
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        if self.way_on.as_mut().and_then(Iterator::next) == Some(step) {
            self.position = self.position.with(step.disk, step.to);
            self.made += 1;
            return Ok(());
        }
        self.play_off_the_way(step)
    }

    fn play_off_the_way(&mut self, step: Move) -> Result<(), Illegal> {
        self.way_on = None;
        let after = self.distance.puzzle().play(&self.position, step)?;
        if self.wants_detours() {
            self.weigh(step, &after);
        }
        self.position = after;
        self.made += 1;
        Ok(())
    }

    /// Moves the top disk of `from` to `to`, and gives that move.
    #[inline]
    pub fn play_between(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let step = self.distance.puzzle().move_between(&self.position, from, to)?;
        self.play(step).map(|()| step)
    }

    /// Makes the moves of `solution` whose indices are in `run`, which must begin where the disks
    /// are now. The time taken grows with the detours kept, not with the length of the run.
    pub fn play_run(&mut self, solution: &Solution, run: Range<u128>) -> Result<(), Error> {
        let (ours, theirs) = (self.distance.puzzle(), solution.puzzle());
        let fits = (ours.pegs(), ours.rules()) == (theirs.pegs(), theirs.rules())
            && solution.position_after(run.start) == Some(self.position);
        let made = run.end.checked_sub(run.start).and_then(|len| self.made.checked_add(len));
        let (true, Some(made), Some(end)) = (fits, made, solution.position_after(run.end)) else {
            return Err(Error::NotASolution("the run does not go on from this position".into()));
        };
        self.weigh_run(solution, run);
        (self.position, self.made, self.way_on) = (end, made, None);
        Ok(())
    }

    /// The puzzle being attempted.
    pub fn puzzle(&self) -> &Puzzle {
        self.distance.puzzle()
    }

    /// The distances that it judges by.
    pub fn distance(&self) -> &Distance {
        &self.distance
    }

    /// Where the disks are now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The number of legal moves made.
    pub fn made(&self) -> u128 {
        self.made
    }

    /// The proven fewest moves from here to the goal, where that is known.
    pub fn moves_left(&self) -> Option<u128> {
        self.distance.moves_left(&self.position)
    }

    /// The detours kept, in order.
    pub fn detours(&self) -> &[Detour] {
        &self.detours
    }

    /// Where the moves so far have led.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.puzzle(), &self.position, self.made)
    }

    #[inline]
    fn wants_detours(&self) -> bool {
        self.detours.len() < self.detours_wanted
    }

    /// The moves wasted by `count` moves that lead from `before` to `after`.
    fn waste(&self, before: &Position, after: &Position, count: u128) -> Option<u128> {
        let left = |position| self.distance.moves_left(position);
        left(after)?.saturating_add(count).checked_sub(left(before)?)
    }

    #[cold]
    fn weigh(&mut self, step: Move, after: &Position) {
        let way_from = |position| self.distance.solve_from(position).ok().map(|way| way.moves());
        match self.waste(&self.position, after, 1) {
            Some(0) | None => self.way_on = way_from(after),
            Some(cost) => {
                let better = way_from(&self.position).and_then(|mut way| way.next());
                let (index, position) = (self.made, self.position);
                self.detours.push(Detour { index, position, made: step, better, cost });
            }
        }
    }

    /// Halves a run that wastes moves until the moves to blame are alone.
    fn weigh_run(&mut self, solution: &Solution, run: Range<u128>) -> Option<()> {
        let (before, after) =
            (solution.position_after(run.start)?, solution.position_after(run.end)?);
        let (len, made) = (run.end - run.start, self.made);
        if !self.wants_detours() || self.waste(&before, &after, len)? == 0 {
            return None;
        }
        if len == 1 {
            self.position = before;
            self.weigh(solution.move_at(run.start)?, &after);
        } else {
            let middle = run.start + len / 2;
            self.weigh_run(solution, run.start..middle);
            self.made = made + len / 2;
            self.weigh_run(solution, middle..run.end);
        }
        Some(())
    }
}
