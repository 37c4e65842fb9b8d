//! The options that name a puzzle, the same in every command.

use hanoi_notation::{ShareCode, read::Place};
use hanoi_puzzle::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle, Rules};

use crate::{
    cli::{number_in, one_of},
    exit::Failure,
};

/// The note for a puzzle that takes no moves.
pub const ALREADY_SOLVED: &str = "the start is already the goal, so there are no moves";

/// `DISKS` and the options: what a command flattens to take a puzzle.
#[derive(Debug, Default, clap::Args)]
pub struct PuzzleArgs {
    /// The number of disks, 1 to 64; not needed where a position gives it
    #[arg(value_parser = number_in(1..=MAX_DISKS), allow_negative_numbers = true)]
    disks: Option<u8>,

    #[command(flatten)]
    options: PuzzleOptions,
}

impl PuzzleArgs {
    /// What the call says of the puzzle.
    pub fn given(&self) -> Given {
        self.options.given(self.disks)
    }

    /// The puzzle, for a command that has no default number of disks.
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        self.given().puzzle(None)
    }
}

/// The options without `DISKS`, for a command that declares its own argument `disks`.
#[derive(Debug, Default, clap::Args)]
pub struct PuzzleOptions {
    /// The number of pegs, 3 to 16
    #[arg(long, value_name = "N", help_heading = HEADING)]
    #[arg(value_parser = number_in(MIN_PEGS..=MAX_PEGS), allow_negative_numbers = true)]
    pegs: Option<u8>,

    /// The start: a peg (B or 2) for a tower on it, or a position (AAB), largest disk first
    #[arg(long, value_name = "PLACE", help_heading = HEADING, allow_negative_numbers = true)]
    from: Option<Place>,

    /// The goal: a peg or a position, as for --from
    #[arg(long, value_name = "PLACE", help_heading = HEADING, allow_negative_numbers = true)]
    to: Option<Place>,

    /// Where a disk may go: to any peg, to a neighbouring peg, or to the next peg round
    #[arg(long, help_heading = HEADING)]
    #[arg(value_parser = one_of(Rules::ALL, Rules::name), ignore_case = true)]
    rules: Option<Rules>,

    /// A share code, such as 5-A-C-649, in place of the number of disks and the other options
    #[arg(long, help_heading = HEADING)]
    #[arg(conflicts_with_all = ["disks", "pegs", "from", "to", "rules"])]
    code: Option<ShareCode>,
}

const HEADING: &str = "Puzzle";

impl PuzzleOptions {
    /// What the call says of the puzzle, with the command's own `disks`.
    pub fn given(&self, disks: Option<u8>) -> Given {
        if let Some(puzzle) = self.code.map(|code| code.puzzle()) {
            return Given {
                disks: Some(puzzle.disks()),
                pegs: Some(puzzle.pegs()),
                from: Some(Place::of(puzzle.start())),
                to: Some(Place::of(puzzle.goal())),
                rules: Some(puzzle.rules()),
            };
        }
        Given { disks, pegs: self.pegs, from: self.from, to: self.to, rules: self.rules }
    }
}

/// What a call says of a puzzle, before any default. It equals `Given::default()` if that is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Given {
    pub disks: Option<u8>,
    pub pegs: Option<u8>,
    pub from: Option<Place>,
    pub to: Option<Place>,
    pub rules: Option<Rules>,
}

impl Given {
    /// The puzzle, with defaults for the rest: three pegs, classic rules, first peg to last.
    pub fn puzzle(&self, default_disks: Option<u8>) -> Result<Puzzle, Failure> {
        let disks = self.disk_count()?.or(default_disks).ok_or_else(|| {
            Failure::new("the number of disks is missing: give DISKS, from 1 to 64, or a position")
        })?;
        let (pegs, rules) = (self.pegs.unwrap_or(MIN_PEGS), self.rules.unwrap_or_default());
        let towers = Puzzle::towers(disks, pegs, rules)?;
        let start = self.from.map_or(Ok(towers.start()), |place| place.position(disks))?;
        let goal = self.to.map_or(Ok(towers.goal()), |place| place.position(disks))?;
        Ok(Puzzle::new(pegs, rules, start, goal)?)
    }

    /// The number of disks, as stated or as a position has it.
    fn disk_count(&self) -> Result<Option<u8>, Failure> {
        let mut count = self.disks;
        for (option, place) in [("--from", self.from), ("--to", self.to)] {
            let Some(Place::Position(position)) = place else { continue };
            match self.disks {
                Some(disks) if disks != position.disks() => {
                    return Err(Failure::new(format!(
                        "{option} {position} has {} disks, not {disks}: \
                         write one letter a disk, or leave out the number of disks",
                        position.disks()
                    )));
                }
                _ => count = Some(position.disks()),
            }
        }
        Ok(count)
    }
}
