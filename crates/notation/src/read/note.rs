//! What is said of an attempt beside its verdict, as values. Their `Display` gives the words.

use std::fmt;

use hanoi_puzzle::{Disk, Illegal, Peg};

use super::Columns;

/// The default limits allow a table of so many positions, whatever the puzzle.
const ALWAYS_TABLED: u64 = 1 << 26;

/// Why a move is illegal. As text it is a sentence without its full stop.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// It breaks a rule of the puzzle.
    #[error(transparent)]
    Rule(#[from] Illegal),
    /// No peg has this name.
    #[error("There is no peg {0}")]
    NoSuchPeg(String),
    /// No disk has this number.
    #[error("There is no disk {0}")]
    NoSuchDisk(u32),
    /// In a list of positions, one is more than a move from the last.
    #[error("Only one disk can move at a time")]
    SeveralDisks,
    /// In a plan, the disk does not lie on what the move takes it from.
    #[error("Disk {0} does not lie on what the move takes it from")]
    LiesElsewhere(Disk),
    /// In a plan, what the disk is to be put on has a disk on it.
    #[error("What disk {0} is to be put on is not clear")]
    Covered(Disk),
    /// As the caller of [`Attempt::judged_by`](super::Attempt::judged_by) gave it.
    #[error("{0}")]
    Given(String),
}

/// Something that was inferred or skipped. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Note {
    /// The text is not Unicode, and was taken to be in this code page.
    CodePage(String),
    /// The list at `line` was judged, and so many others were `skipped`.
    OtherLists { line: u64, skipped: u64 },
    /// A list of more `moves`, at `line`, was skipped.
    LongerList { line: u64, moves: u64 },
    /// An example, a fragment or a lone move at `line` was skipped.
    LeftAside { line: u64 },
    /// So many transfers of several disks were skipped.
    Plans { count: u64 },
    /// There is no list, but `line` has moves as an example, a fragment or code.
    OnlyExamples { line: u64 },
    /// There is no list but that at `line`, in a model's reasoning or in its prompt.
    OnlyInReasoning { line: u64 },
    /// The marked answer has no list, and that at `line` is outside it.
    OutsideAnswer { line: u64 },
    /// The list that was judged is in a model's reasoning, or in its prompt.
    InReasoning,
    /// The list ends at `line`, which says that moves are left out.
    MovesLeftOut { line: u64 },
    /// The input ends at `line`, inside a move or a list's brackets.
    EndsInsideMove { line: u64 },
    /// `line` cannot be read, but comes after the first illegal move.
    GarbledAfterIllegal { line: u64, text: String },
    /// After the first illegal move, `line` has a word or brackets beyond the limits.
    RestUnread { line: u64 },
    /// The moves' numbers jump at `line`.
    NumbersJump { line: u64 },
    /// The list is headed by a `count` that is not its number of `moves`.
    CountDiffers { count: u32, moves: u64 },
    /// The moves were put in the order of their times.
    SortedByTime,
    /// The moves were read from a list of positions.
    Positions,
    /// The cells of each row were read as these.
    Columns(Columns),
    /// The number with each move was, or was not, read as its disk.
    BareNumber { is_disk: bool },
    /// No move names its source.
    NoSources,
    /// Each move is a disk and a direction.
    Directions,
    /// The number after "disk" was read as the source.
    SourceAsDisk,
    /// The moves would begin legally with each target first.
    MayBeReversed,
    /// What the text calls these pegs.
    PegNames(Vec<(Peg, String)>),
    /// The text calls disk 1 `smallest`, and may count down from there.
    DiskNumbers { smallest: u32, is_largest_first: bool },
    /// The text names the disks by their sizes.
    DiskSizes,
    /// Disks named in words, as at `line`, were not checked.
    DisksUnchecked { line: u64 },
    /// So many moves go to their own peg, the first at `line`.
    Idle { count: u64, line: u64 },
    /// A move names a peg that only a puzzle of more pegs has: this one, if it is known which.
    MorePegs(Option<Peg>),
    /// The start is the goal.
    AlreadySolved,
    /// There is no table of distances: the puzzle is too large for one, or no search was made.
    NotSearched { disks: u8, pegs: u8 },
    /// The number of disks was inferred, and `line` speaks of more `disks` than the list solves.
    MoreDisks { line: u64, disks: u8 },
    /// The list would be a solution without so many `moves` that the text sets apart, the first at `line`.
    SolvedWithout { moves: u64, line: u64 },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::CodePage(name) => write!(f, "the text is not UTF-8, and was read as {name}"),
            Note::OtherLists { line, skipped: 1 } => write!(
                f,
                "the list at line {line} was judged, and 1 other list was skipped: --list chooses"
            ),
            Note::OtherLists { line, skipped } => write!(
                f,
                "the list at line {line} was judged, and {skipped} other lists were skipped: --list chooses"
            ),
            Note::LongerList { line, moves } => {
                write!(f, "a longer list, of {moves} moves at line {line}, was skipped")
            }
            Note::LeftAside { line } => write!(
                f,
                "line {line} has an example, a lone move or a fragment, which was skipped"
            ),
            Note::Plans { count: 1 } => {
                write!(f, "1 line that moves several disks was skipped, as a plan")
            }
            Note::Plans { count } => {
                write!(f, "{count} lines that move several disks were skipped, as plans")
            }
            Note::OnlyExamples { line } => write!(
                f,
                "line {line} has moves only as an example, a fragment or code, so it was skipped"
            ),
            Note::OnlyInReasoning { line } => write!(
                f,
                "the list at line {line} is in the reasoning or the prompt, so it is no answer: --list last judges it"
            ),
            Note::OutsideAnswer { line } => write!(
                f,
                "the marked answer has no moves, and the list at line {line} is outside it: --list last judges that"
            ),
            Note::InReasoning => write!(f, "the list is in the reasoning or the prompt"),
            Note::MovesLeftOut { line } => {
                write!(f, "line {line} says that moves are left out, so the list ends there")
            }
            Note::EndsInsideMove { line } => {
                write!(f, "the input ends inside a move or a list, on line {line}")
            }
            Note::GarbledAfterIllegal { line, text } => {
                write!(f, "line {line}, after the illegal move, cannot be read: {text:?}")
            }
            Note::RestUnread { line } => write!(
                f,
                "line {line}, after the illegal move, has too long a word or too many brackets, \
                 so the rest was not read"
            ),
            Note::SolvedWithout { moves: 1, line } => write!(
                f,
                "the list would be a solution without the move on line {line}: remove it if it is only a remark"
            ),
            Note::SolvedWithout { moves, line } => write!(
                f,
                "the list would be a solution without {moves} moves, the first on line {line}: remove them if they are only remarks"
            ),
            Note::NumbersJump { line } => write!(f, "the moves' numbers jump at line {line}"),
            Note::CountDiffers { count, moves } => {
                write!(f, "the count above the list is {count}, but it has {moves} moves")
            }
            Note::SortedByTime => write!(f, "the moves were put in the order of their times"),
            Note::Positions => write!(f, "the moves were read from a list of positions"),
            Note::Columns(columns) => write!(f, "the columns were read as {columns}"),
            Note::BareNumber { is_disk: true } => {
                write!(f, "the number with each move was read as its disk")
            }
            Note::BareNumber { is_disk: false } => {
                write!(f, "the number with each move was not read as a disk")
            }
            Note::NoSources => {
                write!(f, "no move names its source, so each disk leaves the peg that it is on")
            }
            Note::Directions => {
                write!(f, "each disk goes one peg left or right, and round from either end")
            }
            Note::SourceAsDisk => {
                write!(f, "the number after \"disk\" was read as the peg that it leaves")
            }
            Note::MayBeReversed => write!(
                f,
                "the moves would begin legally with the target first: if that is meant, say so with --columns"
            ),
            Note::PegNames(names) => {
                let (ours, theirs): (Vec<_>, Vec<_>) =
                    names.iter().map(|(peg, name)| (peg.to_string(), &name[..])).unzip();
                write!(f, "pegs {} were read as {}", theirs.join(", "), ours.join(", "))
            }
            Note::DiskNumbers { smallest, is_largest_first } => {
                let order = if *is_largest_first {
                    "largest first".into()
                } else {
                    format!("from {smallest}")
                };
                write!(
                    f,
                    "the disks are numbered {order}: its disk {smallest} is the smallest, disk 1 here"
                )
            }
            Note::DiskSizes => {
                write!(f, "the disks are named by size: the smallest is disk 1 here")
            }
            Note::DisksUnchecked { line } => {
                write!(f, "disks named in words, as on line {line}, were not checked")
            }
            Note::Idle { count: 1, line } => {
                write!(f, "line {line} moves a disk to the same peg, which is not counted")
            }
            Note::Idle { count, line } => write!(
                f,
                "{count} moves, the first on line {line}, go to the same peg and are not counted"
            ),
            Note::MorePegs(None) => write!(
                f,
                "the number of pegs is never inferred: if the puzzle has more, give --pegs"
            ),
            Note::MorePegs(Some(peg)) => write!(
                f,
                "the number of pegs is never inferred: for a puzzle with peg {peg}, give --pegs {}",
                peg.index() + 1
            ),
            Note::MoreDisks { line, disks } => write!(
                f,
                "line {line} speaks of {disks} disks, but the moves solve fewer: if that is the puzzle, give --disks {disks}"
            ),
            Note::AlreadySolved => write!(f, "the start is already the goal, so it takes no moves"),
            Note::NotSearched { disks, pegs }
                if u64::from(*pegs).saturating_pow((*disks).into()) <= ALWAYS_TABLED =>
            {
                write!(f, "no search was made, so the moves left and the first detour are unknown")
            }
            Note::NotSearched { disks, pegs } => write!(
                f,
                "{disks} disks on {pegs} pegs are too many for a table of distances, \
                 so the moves left and the first detour are unknown"
            ),
        }
    }
}
