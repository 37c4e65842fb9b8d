//! Disks that are drawn, or named by words that are not known: `[===] A -> C`, "the wee disk".
//!
//! Such a thing may be mere wording. It is a disk's name only if it keeps to one disk.

use std::cmp::Reverse;

use super::disks::{is_tower, top_disks};
use crate::read::{
    Note, Options,
    clause::{Clause, DiskMark, Written},
    text::{class::*, words::class_of},
};

/// Fewer legal moves cannot show that names keep to their disks.
const FEWEST_MOVES: usize = 5;

/// A drawing, an emoji or a number that nothing explains, and some unknown words.
type Nickname<'a> = (String, Vec<&'a str>);

/// The digits that are no peg, disk or move's number, and stand in no remark.
fn number(clause: &Clause) -> String {
    let (spans, own) = (&clause.spans, clause.text.split(['(', '[']).next().unwrap_or(""));
    let is_known =
        |at| spans.slots.iter().chain(&spans.label).any(|it| it.contains(&(spans.start + at)));
    own.match_indices(char::is_numeric).filter(|(at, _)| !is_known(*at)).map(|it| it.1).collect()
}

/// With `is_narrow`, only words beside "disk" or after the verb count. Else all do but those right
/// before the verb, which say how the disk is moved.
fn nickname(clause: &Clause, is_narrow: bool, has_numbers: bool) -> Nickname<'_> {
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
    let ink = pieces.flat_map(|it| it.matches(is_ink)).collect::<String>();
    (if has_numbers { ink + &number(clause) } else { ink }, names.map(|at| words[at]).collect())
}

/// For each move, the disk that its nickname stands for, if nearly all keep to one disk.
fn named_disks(clauses: &[Clause], is_narrow: bool) -> Option<Vec<Option<usize>>> {
    // The depth of a recursion keeps to its disk too, but does not start at 1.
    let has_numbers = !is_narrow && matches!(&number(clauses.first()?)[..], "0" | "1");
    let names: Vec<Nickname> =
        clauses.iter().map(|it| nickname(it, is_narrow, has_numbers)).collect();
    let moves: Vec<(usize, &Nickname)> = top_disks(clauses).into_iter().zip(&names).collect();
    // Each disk has the name that it is called most often, unless a smaller disk has that.
    let mut known: Vec<&Nickname> = Vec::new();
    for disk in 0.. {
        let mut free: Vec<_> =
            moves.iter().filter(|it| it.0 == disk && !known.contains(&it.1)).collect();
        free.sort();
        let uses = |name| moves.iter().filter(|it| it.1 == name).count();
        let commonest =
            free.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), Reverse(uses(same[0].1))));
        let Some(same) = commonest else { break };
        known.push(same[0].1);
    }
    let slips = moves.iter().filter(|&&(disk, name)| known.get(disk) != Some(&name)).count();
    // Two names that take turns may be the players'.
    let are_enough = known.len() >= if is_narrow { 2 } else { 3 } && moves.len() >= FEWEST_MOVES;
    (are_enough && slips <= 1 + moves.len() / 10)
        .then(|| names.iter().map(|name| known.iter().position(|it| *it == name)).collect())
}

/// Gives each move the number of the disk that it has a nickname for, and says so. A list that is
/// not `whole` in `clauses` only gets a note.
pub(crate) fn number_disks(clauses: &mut [Clause], whole: bool, options: &Options) -> Option<Note> {
    if !is_tower(options) || clauses.iter().any(|it| it.disk_mark() != DiskMark::None) {
        return None;
    }
    let numbers = named_disks(clauses, true).or_else(|| named_disks(clauses, false))?;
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
