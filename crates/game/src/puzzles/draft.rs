//! Making one puzzle out of another.

use hanoi_puzzle::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Position, Puzzle, Rules};

use super::Random;

/// Whether `puzzle` takes a tower from the first peg to the last.
pub fn is_usual(puzzle: &Puzzle) -> bool {
    with_disks(puzzle, puzzle.disks()) == *puzzle
}

/// A tower of `disks` from the first peg to the last, on the pegs and under the rules of `puzzle`.
pub fn with_disks(puzzle: &Puzzle, disks: u8) -> Puzzle {
    Puzzle::towers(disks.clamp(1, MAX_DISKS), puzzle.pegs(), puzzle.rules()).unwrap_or(*puzzle)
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

/// A puzzle being set up. Every change leaves it a valid puzzle, and taking disks or pegs away
/// forgets nothing: they come back as they were.
#[derive(Clone, Debug)]
pub struct Draft {
    puzzle: Puzzle,
    /// Where each disk was last put at each end, smallest first, whether or not it is there now.
    wanted: [Vec<Peg>; 2],
}

impl Draft {
    /// A draft that begins as `puzzle`.
    pub fn new(puzzle: Puzzle) -> Draft {
        let mut draft = Draft { puzzle, wanted: <_>::default() };
        draft.set(End::Start, puzzle.start());
        draft.set(End::Goal, puzzle.goal());
        draft
    }

    /// The puzzle as it stands.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its start or its goal.
    pub fn position(&self, end: End) -> Position {
        [self.puzzle.start(), self.puzzle.goal()][end as usize]
    }

    /// Takes the largest disks away, or adds new ones under the largest.
    pub fn set_disks(&mut self, disks: u8) {
        self.rebuild(disks.clamp(1, MAX_DISKS), self.puzzle.pegs(), self.puzzle.rules());
    }

    /// Disks on a peg that goes, and a goal tower on the last peg, end up on the new last peg.
    pub fn set_pegs(&mut self, pegs: u8) {
        self.rebuild(self.puzzle.disks(), pegs.clamp(MIN_PEGS, MAX_PEGS), self.puzzle.rules());
    }

    /// Changes the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rebuild(self.puzzle.disks(), self.puzzle.pegs(), rules);
    }

    /// Makes one end a tower.
    pub fn stack(&mut self, end: End, peg: Peg) {
        self.put(end, vec![peg; self.puzzle.disks().into()]);
    }

    /// Scatters the disks of one end.
    pub fn shuffle(&mut self, end: End, random: &mut Random) {
        self.put(end, (0..self.puzzle.disks()).map(|_| random.peg(self.puzzle.pegs())).collect());
    }

    /// Puts any disk on any peg, where it slips into its place in the stack.
    pub fn place(&mut self, end: End, disk: Disk, peg: Peg) {
        let placings = self.position(end).placings();
        self.put(end, placings.map(|(each, on)| if each == disk { peg } else { on }).collect());
    }

    /// Sets one end, which should have the draft's disks and keep to its pegs.
    pub fn set(&mut self, end: End, position: Position) {
        self.put(end, position.placings().map(|(_, peg)| peg).collect());
    }

    fn put(&mut self, end: End, mut pegs: Vec<Peg>) {
        let is_on_last = pegs.iter().all(|peg| peg.index() + 1 == self.puzzle.pegs());
        if end == End::Goal && is_on_last {
            // The last peg, however many there come to be.
            pegs.fill(Peg::new(MAX_PEGS - 1).unwrap_or(Peg::A));
        }
        self.wanted[end as usize] = pegs;
        self.set_disks(self.puzzle.disks());
    }

    fn rebuild(&mut self, disks: u8, pegs: u8, rules: Rules) {
        let [start, goal] = self.wanted.each_ref().map(|wanted| {
            let last = Peg::new(pegs - 1)?;
            let peg = |disk: u8| Some(last.min(*wanted.get(usize::from(disk)).or(wanted.last())?));
            Position::from_smallest_first(&(0..disks).map(peg).collect::<Option<Vec<_>>>()?).ok()
        });
        let puzzle = start.zip(goal).map(|(start, goal)| Puzzle::new(pegs, rules, start, goal));
        self.puzzle = puzzle.and_then(Result::ok).unwrap_or(self.puzzle);
    }
}
