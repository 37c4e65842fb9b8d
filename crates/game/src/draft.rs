//! Making one puzzle out of another.

use hanoi_puzzle::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Position, Puzzle, Rules};

use crate::random::Random;

/// Whether `puzzle` takes a tower from the first peg to the last.
pub(crate) fn is_usual(puzzle: &Puzzle) -> bool {
    Puzzle::towers(puzzle.disks(), puzzle.pegs(), puzzle.rules()) == Ok(*puzzle)
}

/// Tower to tower with `disks` disks, on the pegs and under the rules of `puzzle`.
pub fn with_disks(puzzle: &Puzzle, disks: u8) -> Puzzle {
    let is_towers = puzzle.start().tower_peg().and(puzzle.goal().tower_peg()).is_some();
    let plain = Puzzle::towers(puzzle.disks(), puzzle.pegs(), puzzle.rules()).unwrap_or(*puzzle);
    let mut draft =
        Draft::new(if is_towers && puzzle.start() != puzzle.goal() { *puzzle } else { plain });
    draft.set_disks(disks);
    draft.puzzle
}

/// The same puzzle with one more disk under the largest, unless it has the most already.
pub fn with_one_more_disk(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut draft = Draft::new(*puzzle);
    draft.set_disks(puzzle.disks() + 1);
    (draft.puzzle != *puzzle).then_some(draft.puzzle)
}

/// One of a puzzle's two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where the disks begin.
    Start,
    /// Where they must end.
    Goal,
}

/// A puzzle being set up. Every change leaves it a valid puzzle.
#[derive(Clone, Debug)]
pub struct Draft {
    puzzle: Puzzle,
}

impl Draft {
    /// A draft that begins as `puzzle`.
    pub fn new(puzzle: Puzzle) -> Draft {
        Draft { puzzle }
    }

    /// The puzzle as it stands.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Why it is not worth playing yet.
    pub fn objection(&self) -> Option<&'static str> {
        (self.puzzle.start() == self.puzzle.goal())
            .then_some("The start is the goal already. Change one of them.")
    }

    /// Its start or its goal.
    pub fn position(&self, end: End) -> Position {
        match end {
            End::Start => self.puzzle.start(),
            End::Goal => self.puzzle.goal(),
        }
    }

    /// Takes the largest disks away, or adds new ones under the largest.
    pub fn set_disks(&mut self, disks: u8) {
        self.rebuild(self.puzzle.pegs(), |_, pegs| {
            pegs.resize(disks.clamp(1, MAX_DISKS).into(), pegs[pegs.len() - 1]);
        });
    }

    /// Disks on a peg that goes, and a goal tower on the last peg, end up on the new last peg.
    pub fn set_pegs(&mut self, count: u8) {
        let count = count.clamp(MIN_PEGS, MAX_PEGS);
        let Some(last) = Peg::new(count - 1) else { return };
        let goal_is_last = self.puzzle.goal().tower_peg() == self.puzzle.each_peg().next_back();
        self.rebuild(count, |end, pegs| {
            for peg in pegs {
                *peg = if end == End::Goal && goal_is_last { last } else { last.min(*peg) };
            }
        });
    }

    /// Changes the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        let was = self.puzzle;
        self.puzzle = Puzzle::new(was.pegs(), rules, was.start(), was.goal()).unwrap_or(was);
    }

    /// Makes one end a tower.
    pub fn stack(&mut self, end: End, peg: Peg) {
        self.edit(end, |pegs| pegs.fill(peg));
    }

    /// Scatters the disks of one end.
    pub fn shuffle(&mut self, end: End, seed: u64) {
        let (mut random, count) = (Random(seed), self.puzzle.pegs());
        self.edit(end, |pegs| pegs.fill_with(|| random.peg(count)));
    }

    /// Puts any disk on any peg, where it slips into its place in the stack.
    pub fn place(&mut self, end: End, disk: Disk, peg: Peg) {
        self.edit(end, |pegs| {
            if let Some(place) = pegs.get_mut(usize::from(disk.number()) - 1) {
                *place = peg;
            }
        });
    }

    /// Sets one end from its letters, largest disk first, or says what is wrong with them.
    pub fn spell(&mut self, end: End, letters: &str) -> Result<(), String> {
        let position: Position = letters.trim().parse().map_err(|error| format!("{error}"))?;
        let (disks, typed) = (self.puzzle.disks(), position.disks());
        if typed != disks {
            return Err(format!("{typed} of {disks} letters: write one for each disk"));
        }
        self.puzzle.starting_at(position).map_err(|error| error.to_string())?;
        self.edit(end, |pegs| *pegs = position.placings().map(|(_, peg)| peg).collect());
        Ok(())
    }

    fn edit(&mut self, only: End, mut change: impl FnMut(&mut Vec<Peg>)) {
        self.rebuild(self.puzzle.pegs(), |end, pegs| {
            if end == only {
                change(pegs);
            }
        });
    }

    /// A change that would not give a puzzle is not made.
    fn rebuild(&mut self, count: u8, mut change: impl FnMut(End, &mut Vec<Peg>)) {
        let [start, goal] = [End::Start, End::Goal].map(|end| {
            let mut pegs = self.position(end).placings().map(|(_, peg)| peg).collect();
            change(end, &mut pegs);
            Position::from_smallest_first(&pegs)
        });
        if let (Ok(start), Ok(goal)) = (start, goal) {
            self.puzzle =
                Puzzle::new(count, self.puzzle.rules(), start, goal).unwrap_or(self.puzzle);
        }
    }
}
