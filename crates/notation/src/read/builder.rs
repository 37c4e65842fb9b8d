//! Options, a call at a time.

use hanoi_puzzle::{Puzzle, Rules};

use super::{Columns, DiskOrder, ListChoice, Options, PegNames, Place, ReadError};

/// Builds [`Options`], and checks that they fit each other.
///
/// ```
/// use hanoi_notation::read::{Options, Verdict, read};
/// use hanoi_puzzle::Peg;
///
/// let options = Options::builder().disks(2).from(Peg::A).to(Peg::C).strict(true).build()?;
/// assert_eq!(read("A->B A->C B->C", &options)?.verdict, Verdict::Solved);
/// assert!(Options::builder().to(Peg::D).build().is_err());
/// # Ok::<(), hanoi_notation::read::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OptionsBuilder(Options);

impl Options {
    /// A builder that starts from the default.
    pub fn builder() -> OptionsBuilder {
        OptionsBuilder::default()
    }
}

impl OptionsBuilder {
    /// States all of the puzzle.
    pub fn puzzle(self, puzzle: &Puzzle) -> Self {
        let sized = self.disks(puzzle.disks()).pegs(puzzle.pegs()).rules(puzzle.rules());
        sized.from(puzzle.start()).to(puzzle.goal())
    }

    /// The number of disks.
    pub fn disks(self, disks: u8) -> Self {
        Self(Options { disks: Some(disks), ..self.0 })
    }

    /// The number of pegs.
    pub fn pegs(self, pegs: u8) -> Self {
        Self(Options { pegs, ..self.0 })
    }

    /// The rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self(Options { rules, ..self.0 })
    }

    /// The start: a peg, for a tower on it, or a position.
    pub fn from(self, start: impl Into<Place>) -> Self {
        Self(Options { from: Some(start.into()), ..self.0 })
    }

    /// The goal: a peg, for a tower on it, or a position.
    pub fn to(self, goal: impl Into<Place>) -> Self {
        Self(Options { to: Some(goal.into()), ..self.0 })
    }

    /// What the text calls the pegs.
    pub fn peg_names(self, names: PegNames) -> Self {
        Self(Options { peg_names: Some(names), ..self.0 })
    }

    /// Which way the text numbers the disks.
    pub fn disk_order(self, order: DiskOrder) -> Self {
        Self(Options { disk_order: Some(order), ..self.0 })
    }

    /// What the cells of a row are.
    pub fn columns(self, columns: Columns) -> Self {
        Self(Options { columns: Some(columns), ..self.0 })
    }

    /// Which list is the answer, even if it is in a model's reasoning.
    pub fn list(self, list: ListChoice) -> Self {
        Self(Options { list, in_reasoning: true, ..self.0 })
    }

    /// See [`Options::strict`].
    pub fn strict(self, strict: bool) -> Self {
        Self(Options { strict, ..self.0 })
    }

    /// The options, unless they fit no puzzle or contradict each other.
    pub fn build(self) -> Result<Options, ReadError> {
        self.0.validate().map(|()| self.0)
    }
}

impl From<hanoi_puzzle::Peg> for Place {
    fn from(peg: hanoi_puzzle::Peg) -> Place {
        Place::Tower(peg)
    }
}

impl From<hanoi_puzzle::Position> for Place {
    fn from(position: hanoi_puzzle::Position) -> Place {
        Place::Position(position)
    }
}
