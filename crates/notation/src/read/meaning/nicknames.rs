//! Disks that are drawn, or named by words or numbers that nothing explains: `[===] A -> C`, "the wee
//! disk", `(1, 3)  # 2`, or `disk: 2` on a line of its own.
//!
//! Such a thing may be mere wording. It is a disk's name only if it keeps to one disk.

use std::cmp::Reverse;

use super::disks::{is_tower, top_disks};
use crate::read::{
    Note, Options,
    clause::{Claim, Clause, DiskMark, Written},
    text::{class::*, name::Name, words::class_of},
};

/// Fewer legal moves cannot show that names keep to their disks.
const FEWEST_MOVES: usize = 5;

/// A drawing or an emoji, and some unknown words.
type Nickname<'a> = (String, Vec<&'a str>);

/// Whether so few of the moves have the wrong name that those are slips.
fn are_few(slips: usize, moves: usize) -> bool {
    moves >= FEWEST_MOVES && slips <= 1 + moves / 10
}

/// For each move, what may be its disk.
pub(crate) struct DiskColumn {
    pub(crate) marks: Vec<DiskMark>,
    /// The text says that it is.
    pub(crate) is_certain: bool,
}

impl DiskColumn {
    /// Those of the numbers on the moves' own lines, apart from the pegs'.
    fn on_lines(clauses: &[Clause]) -> impl Iterator<Item = DiskColumn> {
        let column = |at| clauses.iter().map(move |it| it.numbers.get(at).copied());
        let is_peg = move |at| {
            let names = column(at).map(|it| it.map(Name::Number));
            names.clone().eq(clauses.iter().map(|it| it.claim.from))
                || names.eq(clauses.iter().map(|it| it.claim.to))
        };
        let places = (0..clauses[0].numbers.len()).filter(move |&at| !is_peg(at));
        let marks = move |at| column(at).map(|it| it.map_or(DiskMark::None, DiskMark::Bare));
        places.map(move |at| DiskColumn { marks: marks(at).collect(), is_certain: false })
    }

    /// The number of moves that it misnames, if it nearly always gives the disk, from 1 or from 0.
    fn slips(&self, disks: &[usize]) -> Option<usize> {
        let claims = |lift: u32| {
            let named = move |number: u32| DiskMark::Named(number.saturating_add(lift));
            let claim = move |it: &DiskMark| Claim::new(it.number().map_or(*it, named), None, None);
            self.marks.iter().map(claim).zip(disks).filter(|it| it.0.ruled_out != 0)
        };
        let slips = |lift| claims(lift).filter(|&(it, disk)| it.ruled_out & 2 << disk != 0).count();
        // A number that never changes fits the smallest disk.
        let others = claims(0).filter(|it| *it.1 != disks[0]).count();
        let (slips, count) = (slips(0).min(slips(1)), claims(0).count());
        let holes = self.marks.iter().filter(|&&it| it == DiskMark::None).count();
        // A short column with a hole in it fits by chance too often.
        let is_full = holes == 0 || are_few(holes, self.marks.len()) && count > FEWEST_MOVES;
        (are_few(slips, count) && slips < others && is_full).then_some(slips)
    }
}

/// With `is_narrow`, only words beside "disk" or after the verb count. Else all do but those right
/// before the verb, which say how the disk is moved.
fn nickname(clause: &Clause, is_narrow: bool) -> Nickname<'_> {
    let words: Vec<&str> = clause.wording.split_whitespace().collect();
    let is = |at: usize, set| words.get(at).is_some_and(|word| class_of(word).has(set));
    let is_placed = |at: usize| match is_narrow {
        true => is(at + 1, DISK) || is(at.wrapping_sub(1), DISK | MOVE),
        false => !is(at + 1, MOVE),
    };
    let names = (0..words.len()).filter(|&at| is(at, UNKNOWN) && is_placed(at));
    let is_ink = |it: char| "=#*-_".contains(it) || it >= '─' && !it.is_alphanumeric();
    // The hyphen of "well-known" draws nothing.
    let pieces = clause.text.split(' ').filter(|it| !it.contains(char::is_lowercase));
    (pieces.flat_map(|it| it.matches(is_ink)).collect(), names.map(|at| words[at]).collect())
}

/// For each move, the disk that its nickname stands for, if nearly all keep to one disk.
fn named_disks(clauses: &[Clause], disks: &[usize], is_narrow: bool) -> Option<Vec<Option<usize>>> {
    let names: Vec<Nickname> = clauses.iter().map(|it| nickname(it, is_narrow)).collect();
    let moves: Vec<(usize, &Nickname)> = disks.iter().copied().zip(&names).collect();
    // Each disk has the name that it is called most often, unless a smaller disk has that.
    let mut known: Vec<&Nickname> = Vec::new();
    for disk in 0.. {
        let mut free: Vec<_> =
            moves.iter().filter(|it| it.0 == disk && !known.contains(&it.1)).collect();
        free.sort_unstable();
        let uses = |name| moves.iter().filter(|it| it.1 == name).count();
        let commonest =
            free.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), Reverse(uses(same[0].1))));
        let Some(same) = commonest else { break };
        known.push(same[0].1);
    }
    let slips = moves.iter().filter(|&&(disk, name)| known.get(disk) != Some(&name)).count();
    // Two names that take turns may be the players'.
    let are_enough = known.len() >= if is_narrow { 2 } else { 3 };
    (are_enough && are_few(slips, moves.len()))
        .then(|| names.iter().map(|name| known.iter().position(|it| *it == name)).collect())
}

/// Gives each move the number of the disk that it has a nickname for, and says so. A list that is
/// not `whole` in `clauses` only gets a note. `beside` are the disks named on other lines.
pub(crate) fn number_disks(
    clauses: &mut [Clause],
    beside: Vec<DiskColumn>,
    whole: bool,
    options: &Options,
) -> Option<Note> {
    let is_named = |it: &Clause| !matches!(it.disk_mark(), DiskMark::None | DiskMark::Bare(_));
    let named = clauses.iter().filter(|it| is_named(it)).count();
    if options.columns.is_some() || 4 * named > clauses.len() {
        return None;
    }
    let disks = top_disks(clauses, options);
    let is_unmarked = clauses.iter().all(|it| it.disk_mark() == DiskMark::None);
    let on_lines: Vec<_> = DiskColumn::on_lines(clauses).collect();
    let fitting = [&on_lines, &beside].map(|columns| {
        columns.iter().filter_map(|it| Some((it.slips(&disks)?, it))).min_by_key(|it| it.0)
    });
    // A disk that is named twice has to be right both times.
    let worst = fitting.into_iter().flatten().max_by_key(|it| it.0).map(|it| it.1);
    if let Some(column) = worst.or(beside.iter().find(|it| it.is_certain)) {
        let is_read = |(it, &mark): (&Clause, &DiskMark)| {
            mark == it.disk_mark()
                || matches!(mark, DiskMark::Bare(number) if is_unmarked && it.label == Some(number))
                || mark == DiskMark::None
        };
        if clauses.iter().zip(&column.marks).all(is_read) {
            return None;
        } else if !whole {
            return Some(Note::DisksUnchecked { line: clauses[0].line });
        }
        // Rows must keep one width, unless there is a mistake to show.
        let widens = !column.marks.contains(&DiskMark::None) || column.slips(&disks) != Some(0);
        for (clause, &mark) in clauses.iter_mut().zip(&column.marks).filter(|it| !is_named(it.0)) {
            match (&mut clause.written, mark.number()) {
                (Written::Move { disk, .. }, _) => *disk = mark,
                (Written::Cells(cells), Some(number)) if cells.len() == 2 && widens => {
                    cells.insert(0, Name::Disk(number))
                }
                _ => {}
            }
        }
        return None;
    } else if !is_unmarked || !is_tower(options) {
        return None;
    }
    let numbers =
        named_disks(clauses, &disks, true).or_else(|| named_disks(clauses, &disks, false))?;
    if !whole {
        return Some(Note::DisksUnchecked { line: clauses[0].line });
    }
    for (clause, number) in clauses.iter_mut().zip(numbers) {
        if let (Written::Move { disk, .. }, Some(number)) = (&mut clause.written, number) {
            *disk = DiskMark::Named(number as u32 + 1);
        }
    }
    Some(Note::DiskSizes)
}
