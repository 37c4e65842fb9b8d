//! What the text's numbers for disks stand for.

use hanoi_puzzle::{Disk, MAX_DISKS};

use super::{Flaw, RoughGame};
use crate::read::{
    DiskOrder, Note, Options, Place,
    clause::{Clause, DiskMark, Written},
    text::class::{LARGEST, MEDIUM},
};

/// How disks are numbered.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Numbering {
    /// With the number that the smallest has.
    SmallestFirst(u32),
    LargestFirst(u32),
    /// The size of each disk, smallest first.
    Sizes(Vec<u32>),
}

impl Numbering {
    #[inline]
    pub(super) fn disk(&self, number: u32) -> Option<Disk> {
        let from_smallest = match self {
            Numbering::SmallestFirst(smallest) => number.checked_sub(*smallest)?,
            Numbering::LargestFirst(smallest) => smallest.checked_sub(number)?,
            Numbering::Sizes(sizes) => sizes.iter().position(|&size| size == number)? as u32,
        };
        Disk::new(u8::try_from(from_smallest).ok()?.checked_add(1)?)
    }

    pub(super) fn note(&self) -> Option<Note> {
        match *self {
            Numbering::SmallestFirst(1) => None,
            Numbering::SmallestFirst(smallest) => {
                Some(Note::DiskNumbers { smallest, is_largest_first: false })
            }
            Numbering::LargestFirst(smallest) => {
                Some(Note::DiskNumbers { smallest, is_largest_first: true })
            }
            Numbering::Sizes(_) => Some(Note::DiskSizes),
        }
    }
}

fn distinct(numbers: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut numbers: Vec<u32> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Whether words tell every disk of the puzzle from the others: "small" and "large", or names of
/// their own. Those show their sizes only from a tower, where smaller disks have to move first.
pub(super) fn are_named_in_words(clauses: &[Clause], options: &Options) -> bool {
    let is_called = matches!(clauses[0].disk_mark(), DiskMark::Called(_));
    let names = distinct(clauses.iter().map(|it| match it.disk_mark() {
        DiskMark::InWords(rank) if !is_called => rank.into(),
        DiskMark::Called(name) if is_called && is_tower(options) => name,
        _ => 0,
    }));
    // A list that lacks a move is a little short for its disks.
    let disks = options.stated_disks().map_or((3 * clauses.len() / 2 + 1).ilog2(), u32::from);
    // A longer list may come to names that are not in view.
    let lacks_largest = names.last().is_some_and(|&rank| rank <= MEDIUM);
    let are_enough = is_called && clauses.len() < 1 << 9
        || names.len() + usize::from(lacks_largest) == disks as usize;
    names.first() != Some(&0) && names.len() > 1 && are_enough
}

/// The ways that these disks may be numbered, likeliest first.
pub(super) fn numberings(numbers: &[u32], clauses: &[Clause], options: &Options) -> Vec<Numbering> {
    let mut sizes = distinct(numbers.iter().copied());
    let (first, highest) = match (&clauses[0].written, numbers.first(), sizes.last()) {
        (Written::Board(board), ..) => (board.places.len() as u32, board.places.len() as u32),
        (_, Some(&first), Some(&highest)) => (first, highest),
        _ => return vec![Numbering::SmallestFirst(1)],
    };
    match clauses[0].disk_mark() {
        DiskMark::InWords(_) | DiskMark::Called(_) if !are_named_in_words(clauses, options) => {}
        DiskMark::InWords(_) => return vec![Numbering::Sizes(sizes)],
        DiskMark::Called(_) => {
            sizes.sort_unstable_by_key(|name| numbers.iter().position(|it| it == name));
            return vec![Numbering::Sizes(sizes)];
        }
        _ => {}
    }
    let upward = match (first, sizes.contains(&0)) {
        _ if options.strict => vec![1],
        (0, _) => vec![0, 1],
        (_, true) => vec![1, 0],
        (_, false) => vec![1],
    };
    // The largest disk of a long list, 0 or not, moves after all the moves that are tried.
    let may_have_zero = upward.len() == 2 || numbers.len() >= super::TRIAL_MOVES && !options.strict;
    let downward = match options.stated_disks().map(u32::from) {
        Some(disks) if may_have_zero && highest < disks => vec![disks - 1, disks],
        Some(disks) => vec![disks],
        None => vec![highest, first],
    };
    let upward = upward.into_iter().map(Numbering::SmallestFirst);
    let downward = downward.into_iter().map(Numbering::LargestFirst);
    let is_sized = matches!(clauses[0].disk_mark(), DiskMark::Sized(_));
    let (likely, unlikely) = match by_size(sizes, is_sized) {
        Some(sizes) if sizes[0] > 1 => (Some(Numbering::Sizes(sizes)), None),
        sizes => (None, sizes.map(Numbering::Sizes)),
    };
    // A spelt position has no numbers for its disks.
    let is_spelt = matches!(&clauses[0].written, Written::Board(it) if it.slopes.is_none());
    match options.disk_order.filter(|_| !is_spelt) {
        Some(DiskOrder::LargestFirst) => downward.collect(),
        _ if options.strict => upward.collect(),
        Some(DiskOrder::SmallestFirst) => {
            likely.into_iter().chain(upward).chain(unlikely).collect()
        }
        None => likely.into_iter().chain(upward).chain(downward).chain(unlikely).collect(),
    }
}

/// The sizes of all the disks that there could be, if these numbers are sizes: the text says so, or
/// they go 10, 20, 30.
fn by_size(mut sizes: Vec<u32>, is_sized: bool) -> Option<Vec<u32>> {
    let [smallest, second, ..] = sizes[..] else { return None };
    let step = second - smallest;
    let is_regular = sizes.array_windows().all(|[one, next]| next - one == step);
    let are_sizes =
        if is_sized { is_regular || smallest > 1 } else { is_regular && step == smallest };
    while sizes.len() < MAX_DISKS.into() {
        sizes.push(sizes.last()?.saturating_add(step));
    }
    Some(sizes).filter(|_| are_sizes && (smallest > 1 && is_sized || step > 1))
}

/// The disk of each move, from 0, as far as the moves are legal.
pub(super) fn top_disks(clauses: &[Clause], options: &Options) -> Vec<usize> {
    let mut game = RoughGame::new(clauses.iter(), options);
    clauses.iter().map_while(|it| game.top_disk(it)).collect()
}

pub(super) fn is_tower(options: &Options) -> bool {
    !matches!(options.from, Some(Place::Position(start)) if start.tower_peg().is_none())
}

/// The first legal move that calls the largest disk small, or another disk the largest. Only the
/// whole list shows which disk that is.
pub(crate) fn misnamed(clauses: &[Clause], options: &Options) -> Option<Flaw> {
    let has_sizes = clauses.iter().any(|it| matches!(it.disk_mark(), DiskMark::InWords(_)));
    let disks = (is_tower(options) && has_sizes && !are_named_in_words(clauses, options))
        .then(|| top_disks(clauses, options))?;
    let largest = *disks.iter().max()?;
    let is_wrong = |&at: &usize| match clauses[at].disk_mark() {
        DiskMark::InWords(rank) => match u32::from(rank) {
            // "Small" may be the second of many.
            2 => disks[at] > 0 && disks[at] == largest && disks.len() == clauses.len(),
            LARGEST => disks[at] < largest,
            _ => false,
        },
        _ => false,
    };
    (0..disks.len()).find(is_wrong).map(|at| Flaw::new(at as u64, &clauses[at]))
}
