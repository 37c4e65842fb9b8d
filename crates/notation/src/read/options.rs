//! What the caller knows. Whatever it leaves open is inferred.

use std::{fmt, str::FromStr};

use hanoi_puzzle::{Error, MIN_PEGS, Peg, Position, Puzzle, Rules};

use super::{
    ReadError,
    text::{
        class::{Classes, LETTER, NUMBER, PEG, TOWER},
        excerpt,
        name::Name,
        token::Lexer,
    },
};

/// How to read an attempt. The default infers all but the three pegs and the classic rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The number of disks.
    pub disks: Option<u8>,
    /// The number of pegs, which is never inferred.
    pub pegs: u8,
    /// The rules, which are never inferred.
    pub rules: Rules,
    /// The start.
    pub from: Option<Place>,
    /// The goal.
    pub to: Option<Place>,
    /// What the text calls the pegs.
    pub peg_names: Option<PegNames>,
    /// Which way the text numbers the disks.
    pub disk_order: Option<DiskOrder>,
    /// What the cells of a row are.
    pub columns: Option<Columns>,
    /// Which list is the answer, where there are several.
    pub list: ListChoice,
    /// Whether the last list is judged even if it is in a model's reasoning, or outside an empty
    /// marked answer. The first and the longest always are.
    pub in_reasoning: bool,
    /// For scoring: the puzzle must be stated, disks count from 1, a move to its own peg is illegal,
    /// and no line of the answer that looks like a move is left aside.
    pub strict: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            disks: None,
            pegs: MIN_PEGS,
            rules: Rules::Classic,
            from: None,
            to: None,
            peg_names: None,
            disk_order: None,
            columns: None,
            list: ListChoice::Last,
            in_reasoning: false,
            strict: false,
        }
    }
}

impl Options {
    /// Options that state all of `puzzle`.
    pub fn for_puzzle(puzzle: &Puzzle) -> Options {
        let (from, to) = (Place::Position(puzzle.start()), Place::Position(puzzle.goal()));
        let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
        Options { pegs, rules, from: Some(from), to: Some(to), ..Options::default() }
    }

    /// Refuses options that fit no puzzle, or that contradict each other.
    pub fn validate(&self) -> Result<(), ReadError> {
        let parts = [
            ("--disks", self.stated_disks().is_some()),
            ("--from", self.from.is_some()),
            ("--to", self.to.is_some()),
        ];
        let missing: Vec<&str> =
            parts.iter().filter(|(_, is_stated)| !is_stated).map(|it| it.0).collect();
        if self.strict && !missing.is_empty() {
            let missing = missing.join(" and ");
            return Err(ReadError::BadOptions(format!(
                "--strict infers no part of the puzzle: give {missing}, or --code"
            )));
        }
        let disks = self.stated_disks().unwrap_or(1);
        let towers = Puzzle::towers(disks, self.pegs, self.rules)?;
        for place in [self.from, self.to].into_iter().flatten() {
            let position = place.position(disks)?;
            if position.disks() != disks {
                return Err(ReadError::BadOptions(format!(
                    "the position {position} has {} disks, not {disks}: write one letter a disk",
                    position.disks()
                )));
            }
            towers.starting_at(position)?;
        }
        match &self.peg_names {
            Some(PegNames(names)) if names.len() != usize::from(self.pegs) => {
                Err(ReadError::BadOptions(format!(
                    "--peg-names has {} names for {} pegs: name each peg, or change --pegs",
                    names.len(),
                    self.pegs
                )))
            }
            _ => Ok(()),
        }
    }

    /// Whether the caller has chosen among the lists.
    pub(super) fn chooses_list(&self) -> bool {
        self.list != ListChoice::Last || self.in_reasoning
    }

    /// The number of disks, as stated or as a position has it.
    pub(super) fn stated_disks(&self) -> Option<u8> {
        let of = |place| match place {
            Some(Place::Position(position)) => Some(position.disks()),
            _ => None,
        };
        self.disks.or(of(self.from)).or(of(self.to))
    }

    pub(super) fn given_names(&self) -> &[Name] {
        self.peg_names.as_ref().map_or(&[], |names| &names.0)
    }
}

/// A start or a goal. As text it is a peg (`B`, `2`) or a position (`AAB`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// All the disks, however many, on this peg.
    Tower(Peg),
    /// Each disk on its own peg.
    Position(Position),
}

impl Place {
    /// The shortest way to say `position`: its peg, if it is a tower.
    pub fn of(position: Position) -> Place {
        position.tower_peg().map_or(Place::Position(position), Place::Tower)
    }

    /// The position that it stands for, where a tower has `disks` disks.
    pub fn position(self, disks: u8) -> Result<Position, Error> {
        match self {
            Place::Tower(peg) => Position::tower(disks, peg),
            Place::Position(position) => Ok(position),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Tower(peg) => peg.fmt(f),
            Place::Position(position) => position.fmt(f),
        }
    }
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Place, Error> {
        if text.chars().count() > 1 && text.contains(char::is_alphabetic) {
            text.parse().map(Place::Position)
        } else {
            text.parse().map(Place::Tower)
        }
    }
}

fn refusal(text: &str, way_out: &str) -> ReadError {
    ReadError::BadOptions(format!("{:?} will not do: {way_out}", excerpt(text)))
}

/// The names of pegs A, B, C and so on, in that order. As text: `0,1,2` or `red,green,blue`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<Name>);

impl FromStr for PegNames {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<PegNames, ReadError> {
        let mut names = Vec::new();
        for part in text.split(',').map(str::trim).take(usize::from(u8::MAX)) {
            let is_word = part.starts_with(char::is_alphabetic)
                && part.chars().all(|next| next.is_alphanumeric() || next == '_');
            let mut lexer = Lexer::default();
            let classes = std::iter::from_fn(|| lexer.next(part, &[])).map(|token| token.class);
            let classes: Vec<_> = classes.filter(|class| !class.has(PEG | TOWER)).collect();
            let name = match classes[..] {
                [class] if class.has(NUMBER | LETTER) => Name::of(class),
                _ if is_word => Name::word(part),
                _ => return Err(refusal(text, "give a letter, number or word a peg, as in 0,1,2")),
            };
            if names.contains(&name) {
                return Err(refusal(text, "give each peg a different name, whatever its case"));
            }
            names.push(name);
        }
        Ok(PegNames(names))
    }
}

/// What each cell of a row holds. As text: `disk,from,to`, where `-` skips a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub(super) count: usize,
    pub(super) disk: Option<usize>,
    pub(super) from: usize,
    pub(super) to: usize,
}

impl FromStr for Columns {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Columns, ReadError> {
        let lower = text.to_ascii_lowercase();
        let cells: Vec<&str> = lower.split(',').map(str::trim).collect();
        let place = |name| cells.iter().position(|&cell| cell == name);
        let (count, disk) = (cells.len(), place("disk"));
        let named = cells.iter().filter(|&&cell| cell != "-").count();
        match (place("from"), place("to")) {
            (Some(from), Some(to)) if named == 2 + usize::from(disk.is_some()) => {
                Ok(Columns { count, disk, from, to })
            }
            _ => Err(refusal(text, "name from and to once, disk at most once, and others as -")),
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |cell| match cell {
            _ if cell == self.from => "from",
            _ if cell == self.to => "to",
            _ if Some(cell) == self.disk => "disk",
            _ => "-",
        };
        f.pad(&(0..self.count).map(name).collect::<Vec<_>>().join(","))
    }
}

/// Which disk has the lowest number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskOrder {
    /// The smallest, as 0 or 1.
    SmallestFirst,
    /// The largest, as 0 or 1.
    LargestFirst,
}

impl DiskOrder {
    /// Both orders.
    pub const ALL: &[DiskOrder] = &[DiskOrder::SmallestFirst, DiskOrder::LargestFirst];

    /// The name in lower case, as [`str::parse`] reads it.
    pub fn name(self) -> &'static str {
        match self {
            DiskOrder::SmallestFirst => "smallest-first",
            DiskOrder::LargestFirst => "largest-first",
        }
    }
}

impl FromStr for DiskOrder {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<DiskOrder, ReadError> {
        by_name(DiskOrder::ALL, DiskOrder::name, text)
    }
}

/// Which of several lists of moves is the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListChoice {
    /// The first.
    First,
    /// The last.
    #[default]
    Last,
    /// The one with the most moves, and the last of those.
    Longest,
}

impl ListChoice {
    /// Every choice.
    pub const ALL: &[ListChoice] = &[ListChoice::First, ListChoice::Last, ListChoice::Longest];

    /// The name in lower case, as [`str::parse`] reads it.
    pub fn name(self) -> &'static str {
        match self {
            ListChoice::First => "first",
            ListChoice::Last => "last",
            ListChoice::Longest => "longest",
        }
    }
}

impl FromStr for ListChoice {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<ListChoice, ReadError> {
        by_name(ListChoice::ALL, ListChoice::name, text)
    }
}

fn by_name<T: Copy>(all: &[T], name: fn(T) -> &'static str, text: &str) -> Result<T, ReadError> {
    let named = all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text));
    named.ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        refusal(text, &format!("use one of {}", names.join(", ")))
    })
}
