//! What the readers of lines tell the builders of lists.

use hanoi_puzzle::Position;

use super::text::name::Name;

pub(super) enum Event {
    Entry(Entry),
    Remark(Remark),
}

/// A move in the writer's own terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Move {
        disk: DiskMark,
        from: Name,
        to: Name,
    },
    /// A row whose columns only the whole list can tell.
    Cells(Vec<Name>),
    /// A position, which becomes a move once the one before it is known.
    Board(Position),
    /// A position that is more than one move from the one before it.
    Leap,
}

/// What a move says of its disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum DiskMark {
    #[default]
    None,
    Named(u32),
    /// A number that may be the disk's, or the move's.
    Bare(u32),
    /// "The small disk".
    InWords,
}

impl Written {
    /// The pegs. For a row they are a guess, good enough to tell where lists begin and end.
    pub(super) fn likely_pegs(&self, pegs: u8) -> Option<(Name, Name)> {
        match self {
            Written::Move { from, to, .. } => Some((*from, *to)),
            Written::Cells(cells) => {
                let has_letters = cells.iter().filter(|cell| cell.number().is_none()).count() > 1;
                let fits = |cell: &&Name| cell.number().is_none() == has_letters;
                let mut names = cells.iter().rev().filter(fits).filter(|it| it.could_be_peg(pegs));
                let to = *names.next()?;
                Some((*names.next()?, to))
            }
            Written::Board(_) | Written::Leap => None,
        }
    }

    pub(super) fn named_disk(&self) -> Option<u32> {
        match self {
            Written::Move { disk: DiskMark::Named(number), .. } => Some(*number),
            _ => None,
        }
    }
}

/// The kind of notation. One list keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A sentence, an arrow or a record.
    Phrase,
    /// A row or tuple of so many cells.
    Row(usize),
    /// Two names run together.
    Joined,
    Board,
}

/// How a move stands in the text around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Setting {
    /// Inside a sentence, or announced as an example.
    Sentence,
    /// A row with no brackets or header to say that it is data.
    Naked,
    Plain,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) written: Written,
    pub(super) form: Form,
    pub(super) line: u64,
    pub(super) text: String,
    /// A number before it, which mostly counts the moves.
    pub(super) label: Option<u32>,
    pub(super) wording: Wording,
    pub(super) setting: Setting,
    /// It could be a heading or a comment: its neighbours decide.
    pub(super) is_doubtful: bool,
    /// An ellipsis is joined to its end.
    pub(super) trails_off: bool,
    /// The position before it, or just after it, where the text gives one.
    pub(super) board: Option<Position>,
}

/// A fingerprint of a line's words, for telling whether two lines are of one pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Wording {
    /// A bit or two for each word.
    pub(super) words: u128,
    /// The bits of the first word.
    pub(super) first: u128,
    pub(super) lead: Lead,
}

/// How a line is set out. A heading and the move below it differ in this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lead {
    /// Its indent or bullet.
    pub(super) mark: Option<char>,
    pub(super) has_colon: bool,
    /// It is numbered, or marked as a heading may be.
    pub(super) is_prominent: bool,
}

/// A line, or a part of one, that is not a move.
#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub(super) kind: RemarkKind,
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) wording: Wording,
    /// The disk and the peg, where the line is a move but for its source.
    pub(super) target: Option<(u32, Name)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RemarkKind {
    Blank,
    /// A comment, a drawing or a rule.
    Filler,
    Prose,
    /// Prose with a name in it, and perhaps a disk: garbled, if its words are a move's.
    Naming(Option<u32>),
    /// A transfer of several disks.
    Plan,
    /// Moves inside a program or an example.
    Aside,
    /// Prose that announces the answer.
    Answer,
    /// Prose that announces an example.
    Announcement,
    /// A Markdown code fence, or a table's header.
    Fence,
    /// The bracket that closes a list.
    Close,
    Ellipsis,
    /// An ellipsis that leads into moves on its own line.
    LeadingEllipsis,
    /// Words that say that moves are left out.
    More,
    /// Most of a move.
    Broken,
    /// One number.
    Count(u32),
    /// Names that make no row.
    Stray,
    /// A name and a word, which may be a row or a total.
    Short,
    /// The input ends with a bracket open.
    Unclosed,
    /// The end of a model's reasoning.
    EndOfDraft,
}
