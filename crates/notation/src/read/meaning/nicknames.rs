//! Disks that are drawn, or named by words or numbers that nothing explains: `[===] A -> C`, "the wee
//! disk", `(1, 3)  # 2`.
//!
//! Such a thing may be mere wording. It is a disk's name only if it keeps to one disk.

use std::cmp::Reverse;

use super::disks::{is_tower, top_disks};
use crate::read::{
    Note, Options,
    clause::{Clause, DiskMark, Written},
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

/// The place among the numbers on each line of one that is nearly always the disk's, from 1 or from 0.
fn disk_column(clauses: &[Clause], disks: &[usize]) -> Option<usize> {
    let slips = |(column, first): (usize, usize)| {
        let is_right = |(it, disk): &(&Clause, &usize)| {
            it.numbers.get(column) == Some(&((*disk + first) as u32))
        };
        disks.len() - clauses.iter().zip(disks).filter(is_right).count()
    };
    let is_peg = |column: usize| {
        let number = |it: &Clause| it.numbers.get(column).copied().map(Name::Number);
        clauses.iter().all(|it| number(it) == it.claim.from)
            || clauses.iter().all(|it| number(it) == it.claim.to)
    };
    let columns =
        (0..clauses[0].numbers.len()).filter(|&it| !is_peg(it)).flat_map(|it| [(it, 1), (it, 0)]);
    // A number that never changes fits the smallest disk.
    let others = disks.iter().filter(|&&it| it != disks[0]).count();
    let best = columns.min_by_key(|&it| slips(it))?;
    (are_few(slips(best), disks.len()) && slips(best) < others).then_some(best.0)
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
/// not `whole` in `clauses` only gets a note.
pub(crate) fn number_disks(clauses: &mut [Clause], whole: bool, options: &Options) -> Option<Note> {
    let are_all = |test: fn(DiskMark) -> bool| clauses.iter().all(|it| test(it.disk_mark()));
    if options.columns.is_some() || !are_all(|it| matches!(it, DiskMark::None | DiskMark::Bare(_)))
    {
        return None;
    }
    let (disks, is_unmarked) = (top_disks(clauses, options), are_all(|it| it == DiskMark::None));
    if let Some(column) = disk_column(clauses, &disks) {
        let is_read = |it: &Clause| {
            it.numbers.get(column).is_none_or(|&number| {
                is_unmarked && it.label == Some(number) || it.disk_mark() == DiskMark::Bare(number)
            })
        };
        if clauses.iter().all(is_read) {
            return None;
        } else if !whole {
            return Some(Note::DisksUnchecked { line: clauses[0].line });
        }
        for clause in clauses {
            match (&mut clause.written, clause.numbers.get(column)) {
                (Written::Move { disk, .. }, number) => {
                    *disk = number.map_or(DiskMark::None, |&it| DiskMark::Bare(it))
                }
                (Written::Cells(cells), Some(&number)) if cells.len() == 2 => {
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
