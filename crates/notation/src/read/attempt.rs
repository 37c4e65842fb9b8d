//! What is found out about an attempt.

use std::fmt;

use hanoi_puzzle::{Detour, Disk, Distance, Judge, Move, Outcome, Peg, Position, Puzzle, Solution};

use super::{Note, Place, Reason, text::excerpt};

/// An attempt, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attempt {
    /// What it comes to.
    pub verdict: Verdict,
    /// The puzzle that it was judged as. `None` where neither moves nor options give the disks.
    pub puzzle: Option<Puzzle>,
    /// Which parts of the puzzle were inferred.
    pub assumed: Assumed,
    /// The number of moves made before the first illegal one.
    pub legal: u128,
    /// Those moves. Only [`read`](super::read) keeps them.
    pub moves: Vec<Move>,
    /// Where they leave the disks.
    pub position: Option<Position>,
    /// The number of moves to the same peg, which are not counted in `legal`.
    pub idle: u64,
    /// The length of the puzzle's best known solution.
    pub shortest: Option<u128>,
    /// Whether `shortest` is proven to be the fewest moves.
    pub proven: bool,
    /// The fewest moves from `position` to the goal, where distances are exact.
    pub left: Option<u128>,
    /// A move from `position` on a shortest way to the goal, where distances are exact.
    pub best_next: Option<Move>,
    /// The first move that breaks a rule, and the rule in a sentence without its full stop.
    pub first_illegal: Option<(Spot, String)>,
    /// The first legal move that brought the goal no closer, where distances are exact.
    pub first_detour: Option<(Spot, Detour)>,
    /// In words, all else that was inferred or skipped.
    pub notes: Vec<String>,
    /// The rule in `first_illegal`, as a value.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub reason: Option<Reason>,
    /// What `notes` says, as values.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub typed_notes: Vec<Note>,
    /// What [`parse`](super::parse) is after.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) written: Vec<WrittenMove>,
}

/// A list of moves that has been read, and not judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// Every move of the answer, legal or not. There are none if the text has no list.
    pub moves: Vec<WrittenMove>,
    /// What was inferred or skipped.
    pub notes: Vec<Note>,
}

/// A move as a list has it, in our names for the pegs and disks. It may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WrittenMove {
    /// The disk, unless the list leaves it to be the top one.
    pub disk: Option<Disk>,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
    /// Its line, from 1.
    pub line: u64,
}

/// Where a move is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Spot {
    /// Its place in the list as written, from 1.
    pub place: u128,
    /// Its line, from 1. A saved game has none.
    pub line: Option<u64>,
    /// That line, or the part that holds the move, fit to be shown. It may be empty.
    pub text: String,
}

/// Which parts of a puzzle were inferred from the moves, or taken by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assumed {
    /// The number of disks.
    pub disks: bool,
    /// The start.
    pub from: bool,
    /// The goal.
    pub to: bool,
}

/// What an attempt comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Verdict {
    /// Every move is legal, and the disks end at the goal.
    Solved,
    /// A move breaks a rule.
    Illegal,
    /// The moves are legal, and stop short.
    Unfinished,
    /// A whole tower ends on a peg that is neither start nor goal.
    WrongPeg,
    /// There is no list of moves.
    NoMoves,
}

impl Verdict {
    /// The name in lower case, as in `wrong-peg`.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Solved => "solved",
            Verdict::Illegal => "illegal",
            Verdict::Unfinished => "unfinished",
            Verdict::WrongPeg => "wrong-peg",
            Verdict::NoMoves => "no-moves",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Attempt {
    pub(super) fn empty() -> Attempt {
        Attempt {
            verdict: Verdict::NoMoves,
            puzzle: None,
            assumed: Assumed::default(),
            legal: 0,
            moves: Vec::new(),
            position: None,
            idle: 0,
            shortest: None,
            proven: false,
            left: None,
            best_next: None,
            first_illegal: None,
            first_detour: None,
            notes: Vec::new(),
            reason: None,
            typed_notes: Vec::new(),
            written: Vec::new(),
        }
    }

    pub(super) fn add_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            self.notes.push(note.to_string());
            self.typed_notes.push(note);
        }
    }

    pub(super) fn add_notes_first(&mut self, notes: Vec<Note>) {
        self.notes.splice(0..0, notes.iter().map(Note::to_string));
        self.typed_notes.splice(0..0, notes);
    }

    /// The attempt that `judge` has followed, for moves that did not come as text. `illegal` is
    /// the rule that the next move breaks, if one does.
    pub fn judged_by(judge: &Judge, illegal: Option<&str>) -> Attempt {
        let (puzzle, distance) = (*judge.puzzle(), judge.distance());
        let spot = |made: u128| Spot { place: made.saturating_add(1), line: None, text: "".into() };
        let rule = illegal.map(|rule| excerpt(rule.trim_end_matches('.')));
        let mut attempt = Attempt {
            verdict: match judge.outcome() {
                _ if illegal.is_some() => Verdict::Illegal,
                Outcome::Solved => Verdict::Solved,
                Outcome::WrongPeg(_) => Verdict::WrongPeg,
                Outcome::NoMoves => Verdict::NoMoves,
                _ => Verdict::Unfinished,
            },
            puzzle: Some(puzzle),
            legal: judge.made(),
            position: Some(judge.position()),
            first_detour: judge.detours().first().map(|detour| (spot(detour.index), *detour)),
            first_illegal: rule.clone().map(|rule| (spot(judge.made()), rule)),
            reason: rule.map(Reason::Given),
            ..Attempt::empty()
        };
        attempt.measure(distance, &judge.position());
        if attempt.verdict == Verdict::Solved && !attempt.proven {
            attempt.shortest = attempt.shortest.map(|known| known.min(attempt.legal));
        }
        attempt.add_notes((puzzle.start() == puzzle.goal()).then_some(Note::AlreadySolved));
        attempt
    }

    fn measure(&mut self, distance: &Distance, position: &Position) {
        let puzzle = distance.puzzle();
        if distance.is_exact() {
            (self.shortest, self.proven) = (distance.moves_left(&puzzle.start()), true);
            self.left = distance.moves_left(position);
            self.best_next = distance.solve_from(position).ok().and_then(|way| way.move_at(0));
            return;
        }
        if let Ok(solution) = Solution::without_search(puzzle) {
            (self.shortest, self.proven) = (Some(solution.len()), solution.is_shortest());
        }
        self.add_notes([Note::NotSearched { disks: puzzle.disks(), pegs: puzzle.pegs() }]);
    }

    /// Whether it is known to have a move that it could do without.
    pub fn has_spare_move(&self) -> bool {
        self.idle > 0 || self.shortest.is_some_and(|shortest| self.legal > shortest)
    }

    /// What was inferred of the puzzle, in words that follow "assuming": `3 disks from A to B`.
    pub fn assumption(&self) -> Option<String> {
        let puzzle = self.puzzle.filter(|_| self.assumed != Assumed::default())?;
        let disks =
            format!("{} disk{}", puzzle.disks(), if puzzle.disks() == 1 { "" } else { "s" });
        let (from, to) = (Place::of(puzzle.start()), Place::of(puzzle.goal()));
        Some(match self.assumed {
            Assumed { disks: true, .. } => format!("{disks} from {from} to {to}"),
            Assumed { from: true, to: true, .. } => format!("a start on {from} and a goal on {to}"),
            Assumed { from: true, .. } => format!("a start on {from}"),
            Assumed { .. } => format!("a goal on {to}"),
        })
    }
}
