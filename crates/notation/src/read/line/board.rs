//! Positions: `[[3, 2], [], [1]]`, `A: 3 2  B:  C: 1`, `3 2 | | 1` and `AAC`.

use std::ops::Range;

use hanoi_puzzle::{MAX_DISKS, Peg, Position};

use super::{Find, Line};
use crate::read::{
    event::{Form, Written},
    text::{token::Kind, words::Word},
};

type Stack = Vec<u32>;

/// The position with these stacks, if they hold each disk once. Either end may be the top.
fn position(stacks: &[Stack]) -> Option<Position> {
    let zeros = stacks.iter().flatten().filter(|&&disk| disk == 0).count();
    let is_padded = zeros > 1 && stacks.iter().all(|stack| stack.len() == stacks[0].len());
    let smallest = u32::from(zeros == 0 || is_padded);
    let count = stacks.iter().flatten().filter(|&&disk| disk >= smallest).count();
    let mut pegs = vec![None; count];
    for (index, stack) in stacks.iter().enumerate() {
        for disk in stack.iter().filter_map(|disk| disk.checked_sub(smallest)) {
            *pegs.get_mut(disk as usize)? = Peg::new(index as u8);
        }
    }
    Position::from_smallest_first(&pegs.into_iter().collect::<Option<Vec<Peg>>>()?).ok()
}

fn find(span: Range<usize>, stacks: &[Stack]) -> Find {
    match position(stacks) {
        Some(position) => Find::new(span, Written::Board(position), Form::Board),
        None => Find { form: Form::Board, ..Find::broken(span) },
    }
}

/// The numbers from `at` on, and the token after them.
fn numbers(line: Line, mut at: usize) -> (Stack, usize) {
    let mut stack = Stack::new();
    while stack.len() <= usize::from(MAX_DISKS) && label_end(line, at).is_none() {
        match line.kind(at) {
            Some(Kind::Number(disk)) => stack.push(disk),
            Some(Kind::Separator(',')) if !stack.is_empty() => {}
            _ => break,
        }
        at += 1;
    }
    (stack, at)
}

/// The token after a peg's label, such as `Peg 1:` or `A =`, that starts at `at`.
fn label_end(line: Line, at: usize) -> Option<usize> {
    let is_announced = line.is(at, Word::Peg)
        || line.is(at, Word::Unknown) && matches!(line.kind(at + 1), Some(Kind::Letter(_)));
    let name = at + usize::from(is_announced);
    let is_number = line.name(name)?.number().is_some();
    let next = line.skip(name + 1, |kind| kind == Kind::Word(Word::Peg));
    match line.kind(next)? {
        Kind::Colon if !is_number || is_announced => Some(next + 1),
        Kind::Colon if matches!(line.kind(next + 1), Some(Kind::Open(_))) => Some(next + 1),
        Kind::Open(_) if !is_number || is_announced => Some(next),
        Kind::Separator('|') if is_announced => Some(next + 1),
        _ => None,
    }
}

/// A stack for each peg, each in brackets, from `start` on.
pub(super) fn bracketed(line: Line, start: usize) -> Option<Find> {
    let (mut stacks, mut at, mut end) = (Vec::new(), start, start);
    while stacks.len() < usize::from(line.pegs) {
        let Kind::Open(_) = line.kind(at)? else { return None };
        let (stack, close) = numbers(line, at + 1);
        let Kind::Close = line.kind(close)? else { return None };
        stacks.push(stack);
        end = close + 1;
        at = line.skip(end, |kind| matches!(kind, Kind::Separator(_)));
        at = label_end(line, at).unwrap_or(at);
    }
    let find = find(start..end, &stacks);
    // Tuples of moves are all of one length, and never empty.
    let is_in_longer_list = matches!(line.kind(at), Some(Kind::Open(_)))
        || line.kinds(start.saturating_sub(2)..start).any(|kind| kind == Kind::Close);
    let is_no_tuple = || {
        !is_in_longer_list
            && stacks.iter().any(Vec::is_empty)
            && stacks.iter().any(|it| !it.is_empty())
    };
    (find.written.is_some() || is_no_tuple()).then_some(find)
}

/// The stacks from `start` on, if the rest of the line is nothing but pegs and their disks.
pub(super) fn labelled(line: Line, start: usize) -> Option<Vec<Stack>> {
    let (mut stacks, mut at) = (Vec::new(), line.skip(start, |kind| kind == Kind::Dash));
    let is_filler =
        |kind| matches!(kind, Kind::Open(_) | Kind::Close | Kind::Separator(_) | Kind::Dash);
    while at < line.len() && stacks.len() <= usize::from(line.pegs) {
        let is_number = matches!(line.kind(at), Some(Kind::Number(_)));
        let (stack, end) =
            numbers(line, line.skip(label_end(line, at).filter(|_| !is_number)?, is_filler));
        stacks.push(stack);
        let is_empty = ["empty", "none"].iter().any(|it| line.source(end).eq_ignore_ascii_case(it));
        at = line.skip(end + usize::from(is_empty), is_filler);
    }
    (at >= line.len() && !stacks.is_empty()).then_some(stacks)
}

/// The positions from `start` on that are written without brackets. Some could be moves, so they
/// count only after another position of as many `disks`.
pub(super) fn bare(line: Line, start: usize, disks: Option<u8>) -> Option<Vec<Find>> {
    let span = start..line.len();
    if let Some(stacks) = labelled(line, start).filter(|it| it.len() == usize::from(line.pegs)) {
        return Some(vec![find(span, &stacks)]).filter(|finds| finds[0].written.is_some());
    }
    barred(line, span.clone(), disks).or_else(|| lettered(line, span, disks))
}

fn barred(line: Line, span: Range<usize>, disks: Option<u8>) -> Option<Vec<Find>> {
    let mut stacks = vec![Stack::new()];
    for kind in line.kinds(span.clone()) {
        match kind {
            Kind::Separator('|') => stacks.push(Stack::new()),
            Kind::Number(disk) => stacks.last_mut()?.push(disk),
            Kind::Separator(',') | Kind::Dash => {}
            _ => return None,
        }
    }
    let position = position(&stacks).filter(|_| stacks.len() == usize::from(line.pegs))?;
    let is_first = position.tower_peg().is_some() && position.disks() > 1;
    (is_first || disks == Some(position.disks())).then(|| vec![find(span, &stacks)])
}

fn lettered(line: Line, span: Range<usize>, mut disks: Option<u8>) -> Option<Vec<Find>> {
    let mut finds = Vec::new();
    for at in span {
        match line.tokens[at].kind {
            Kind::Word(_) => {
                let position = letters(line, at)?;
                let is_no_move = position.tower_peg().is_some() || position.disks() % 2 == 1;
                if !is_no_move && disks != Some(position.disks()) {
                    return None;
                }
                disks = Some(position.disks());
                finds.push(Find::new(at..at + 1, Written::Board(position), Form::Board));
            }
            Kind::Number(_) | Kind::Letter(_) => return None,
            _ => {}
        }
    }
    Some(finds).filter(|finds| !finds.is_empty())
}

/// The token as a position in letters, largest disk first.
pub(super) fn letters(line: Line, at: usize) -> Option<Position> {
    let text = line.source(at);
    let is_peg = |byte: u8| (b'A'..b'A' + line.pegs).contains(&byte.to_ascii_uppercase());
    let is_one_case = !text.contains(char::is_lowercase) || line.pegs == 3;
    if text.bytes().all(is_peg) && is_one_case { text.parse().ok() } else { None }
}

/// Whether the line is one level of a drawing, with a disk or a bare pole for each peg. Only the
/// top level, which has one disk at most, is known by itself.
pub(super) fn is_drawn_row(line: Line, is_below_another: bool) -> bool {
    let is_disk = |kind: &Kind| matches!(kind, Kind::Number(_));
    let kinds = || line.kinds(0..line.len());
    line.len() == usize::from(line.pegs)
        && kinds().all(|kind| is_disk(&kind) || kind == Kind::Separator('|'))
        && (is_below_another || kinds().filter(is_disk).count() <= 1)
}
