//! Solutions for other numbers of disks: a warm-up, or a program's other runs.
//!
//! A recursion's trace names many numbers of disks too. So a number counts only where about as many
//! moves follow it as a tower of that size takes.

use std::ops::Range;

use crate::read::{
    Options,
    clause::{Clause, Form, Written, says::*},
    text::class::{CALL, Classes},
};

/// A stretch of the text that is about so many disks.
struct Run {
    disks: u8,
    clauses: Range<usize>,
}

fn shortest(disks: u8) -> usize {
    2_usize.saturating_pow(disks.into()) - 1
}

fn is_made(clause: &Clause) -> bool {
    // In `Testing n=3`, the letter could be a peg.
    let is_size = matches!(clause.form, Form::Worded(_)) && clause.tower.is_some();
    clause.is_move() && !clause.has(HEDGED) && clause.form != Form::Board && !is_size
}

/// Those in the notation of the first.
fn moves(clauses: &[Clause]) -> impl Iterator<Item = &Clause> {
    let form = clauses.iter().find(|it| is_made(it)).map(|it| it.form);
    clauses.iter().filter(move |it| is_made(it) && Some(it.form) == form)
}

/// From the title at `at` to the next number as large, if that is a solution's length give or take
/// a move.
fn run(clauses: &[Clause], at: usize) -> Option<Run> {
    let title = &clauses[at];
    let is_title = match is_made(title) {
        true => clauses.get(at + 2).is_some_and(|it| it.is_move() && it.row == title.row),
        false => {
            title.frame.is_title
                || title.has(TITLE)
                || title.said.has(CALL)
                || matches!(title.written, Written::Cells(_))
        }
    };
    let disks = title.tower.filter(|_| is_title)?;
    let mut below = (at..clauses.len()).skip_while(|&it| !is_made(&clauses[it])).skip(1);
    let end = below.find(|&it| clauses[it].tower >= Some(disks)).unwrap_or(clauses.len());
    let (count, last) = (moves(&clauses[at..end]).count(), moves(&clauses[at..end]).last()?);
    let end = at + clauses[at..end].partition_point(|it| it.row <= last.row);
    (count > 2 && count.abs_diff(shortest(disks)) <= 1).then_some(Run { disks, clauses: at..end })
}

/// The longest stretch right above `next` that is about fewer disks.
fn warm_up(clauses: &[Clause], next: &Run) -> Option<Run> {
    let above = &clauses[..next.clauses.start];
    above.iter().enumerate().find_map(|(at, it)| {
        let disks = it.tower.filter(|&disks| disks < next.disks)?;
        let (count, is_prose) =
            (moves(&above[at..]).count(), !above[at..].iter().any(Clause::is_sure));
        let fits = count == shortest(disks) || is_prose && count < shortest(disks);
        fits.then_some(Run { disks, clauses: at..above.len() })
    })
}

/// The runs above `own`, if they account for every move there.
fn warm_ups(clauses: &[Clause], own: &Run) -> Vec<Run> {
    let runs: Vec<_> =
        std::iter::successors(warm_up(clauses, own), |next| warm_up(clauses, next)).collect();
    let (above, below) = clauses.split_at(own.clauses.start);
    let due = moves(above).last().and_then(Clause::next_label);
    let is_numbered_on = due.is_some() && due == moves(below).next().and_then(|it| it.label);
    let rest = &above[..runs.last().map_or(0, |it| it.clauses.start)];
    // A trace of two disks comes back to them after one move, with hardly fewer to go.
    let is_nested = own.disks == 2 && rest.iter().any(|it| it.tower == Some(2));
    if is_numbered_on || is_nested || rest.iter().any(is_made) { Vec::new() } else { runs }
}

/// Makes remarks of them, where the puzzle has a solution under a title of its own. Gives the
/// number of lists among them.
pub(super) fn set_aside(clauses: &mut [Clause], options: &Options) -> u64 {
    let runs: Vec<_> = (0..clauses.len()).filter_map(|at| run(clauses, at)).collect();
    let is_own = |it: &&Run| match options.stated_disks() {
        Some(disks) => it.disks == disks,
        None => !clauses[it.clauses.end..].iter().any(is_made),
    };
    let Some(own) = runs.iter().find(is_own) else { return 0 };
    let larger =
        runs.iter().filter(|it| it.disks > own.disks && it.clauses.start >= own.clauses.end);
    let mut count = 0;
    for other in warm_ups(clauses, own).iter().chain(larger) {
        let other = &mut clauses[other.clauses.clone()];
        count += u64::from(other.iter().any(Clause::is_sure));
        other.iter_mut().for_each(|it| *it = it.as_prose());
    }
    count
}
