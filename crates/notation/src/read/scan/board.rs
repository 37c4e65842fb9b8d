//! Positions: `[[3, 2], [], [1]]`, `A: 3 2  B:  C: 1`, `3 2 | | 1`, `AAC` and `113`.

use hanoi_puzzle::{MAX_DISKS, Peg};

use super::{cursor::Cursor, found::Found};
use crate::read::{
    Options,
    clause::{Board, Clause, Form, Written, says},
    text::{class::*, name::Name},
};

fn clause(board: Board) -> Option<Clause> {
    let fits = (1..=usize::from(MAX_DISKS)).contains(&board.places.len());
    fits.then(|| Clause { written: Written::Board(board), form: Form::Board, ..Clause::default() })
}

/// The position, if the stacks hold each disk once. Either end of a stack may be its top.
fn board(pegs: &[Name], stacks: &[Vec<u32>]) -> Option<Board> {
    let zeros = stacks.iter().flatten().filter(|&&disk| disk == 0).count();
    let is_padded = zeros > 1 && stacks.iter().all(|stack| stack.len() == stacks[0].len());
    let smallest = u32::from(zeros == 0 || is_padded);
    let count = stacks.iter().flatten().filter(|&&disk| disk >= smallest).count() as u32;
    let place = |disk| stacks.iter().position(|it| it.contains(&disk));
    let places = (smallest..smallest + count).map(place).collect::<Option<_>>()?;
    let pairs =
        || stacks.iter().flat_map(|it| it.array_windows()).filter(|[a, b]| *a.min(b) >= smallest);
    let slopes = Some([pairs().any(|[a, b]| a < b), pairs().any(|[a, b]| a > b)]);
    Some(Board { pegs: pegs.into(), places, slopes })
}

/// Likewise, where the disks of a stack may be run together.
pub(super) fn of_stacks(pegs: &[Name], stacks: &[Vec<u32>]) -> Option<Clause> {
    let by_digits = || board(pegs, &stacks.iter().map(|it| digits(it)).collect::<Vec<_>>());
    clause(board(pegs, stacks).or_else(by_digits)?)
}

/// What the pegs are called where the text gives their stacks in order.
fn name_of(peg: Peg, options: &Options) -> Name {
    options
        .given_names()
        .get(usize::from(peg.index()))
        .copied()
        .unwrap_or(Name::Letter(peg.letter()))
}

/// The disks of a stack such as `321`.
fn digits(stack: &[u32]) -> Vec<u32> {
    stack.iter().flat_map(|it| it.to_string().into_bytes()).map(|it| u32::from(it - b'0')).collect()
}

/// Takes a peg's label, such as `Peg 1:`, `A =` or the 2 of `2[3, 1]`, and gives what ties it to its
/// stack.
fn label(c: &mut Cursor) -> Option<(Name, Class)> {
    // The word for "peg" may be one that is not known.
    let mut next = c.by((c.sees(&[UNKNOWN, CAPITAL]) && !c.is_letter_pair()).into());
    // In `3 | 2 | 1` no number is a label.
    let is_row = || {
        c.by(-1 - isize::from(c.follows(BAR))).is(NEWLINE)
            && c.count(c.next(END).at, BAR) == 1 + usize::from(c.follows(BAR))
    };
    let bar = if next.is(NUMBER) && !is_row() { 0 } else { BAR };
    let name = next.cell().filter(|_| !c.by(-1).sees(&[STEP | MOVE, NUMBER]))?.name;
    next.eat(PEG | TOWER);
    let arrow = if name.number().is_none() { ARROW } else { 0 };
    let tie = if next.is(OPEN) && (next.is(JOINED) || !next.is(PARENTHESIS)) {
        OPEN
    } else {
        next.class() & (COLON | bar | arrow)
    };
    // `f=2` is no peg beside `A=[2]`.
    let case = c.said(next.at) & SMALL;
    (tie != 0).then(|| *c = next.by((!tie.has(OPEN)).into())).map(|()| (name, tie | case))
}

/// Takes the disks of one peg, in brackets or not.
fn stack(c: &mut Cursor) -> Option<Vec<u32>> {
    let (is_bracketed, mut stack) = (c.eat(OPEN), Vec::new());
    // A linked list: `1 -> 2 -> NULL`.
    let links = if c.past(NUMBER | ARROW).by(-1).sees(&[ARROW, EMPTY]) { ARROW } else { 0 };
    let padding = COMMA | EMPTY | DASH | links | if is_bracketed { NEWLINE } else { 0 };
    while c.past(padding).is(NUMBER) && (is_bracketed || label(&mut c.past(padding)).is_none()) {
        *c = c.past(padding).by(1);
        stack.push(c.by(-1).class().value());
    }
    *c = c.past(padding);
    (!is_bracketed || c.eat(CLOSE)).then_some(stack)
}

/// A stack for each peg: each with a label, each in brackets, or with bars between them. Labels say
/// which peg is which.
pub(super) fn stacks(start: Cursor, are_bars_stacks: bool) -> Option<Found> {
    let mut c = start;
    let is_wrapped = c.is(OPEN) && c.by(1).past(NEWLINE).is(OPEN) && c.eat(OPEN);
    let first = label(&mut { c });
    let is_labelled = first.is_some();
    let is_barred = !is_labelled && !start.is(OPEN);
    let (mut names, mut stacks) = (Vec::new(), Vec::new());
    for peg in (0..c.options.pegs).filter_map(Peg::new) {
        let name = name_of(peg, c.options);
        let has_slash = peg != Peg::A && c.spelling() == "/" && c.eat(SYMBOL);
        c = c.past(if is_barred { 0 } else { SEPARATOR | DASH | NEWLINE });
        names.push(match () {
            _ if let Some((first, tie)) = first => {
                let (name, own_tie) = label(&mut c)?;
                (own_tie == tie && name.is_like(first) && !names.contains(&name)).then_some(name)?
            }
            _ if is_barred && peg == Peg::A => (c.at == 0 || c.follows(BAR)).then_some(name)?,
            _ if is_barred => (has_slash || c.eat(BAR)).then_some(name)?,
            _ => c.is(OPEN).then_some(name)?,
        });
        stacks.push(stack(&mut c)?);
    }
    if is_wrapped {
        c = Some(c.past(NEWLINE | COMMA)).filter(|close| close.is(CLOSE))?.by(1);
    }
    // A Markdown table closes its rows.
    c.at += usize::from(is_barred && start.at > 0 && c.to(0).is(BAR) && c.is(BAR));
    let (is_marked, has_empty) =
        (is_labelled && !start.is(NUMBER) || is_wrapped, stacks.iter().any(Vec::is_empty));

    // One disk between poles is the top of a picture, and `1 | 3 | 2` may be a move.
    let is_row = !are_bars_stacks && stacks.iter().all(|it| matches!(it[..], [..10]));
    // Stacks share a line or have one each, so a tuple above two of them is a move.
    let is_ragged = !is_marked && (1..stacks.len() - 1).contains(&start.count(c.at, NEWLINE));
    let is_lone = stacks.iter().flatten().eq([&0]) || stacks.iter().flatten().eq([&1]);
    let is_other = is_ragged || is_barred && (is_lone || is_row || !c.is(END));
    match of_stacks(&names, &stacks).filter(|_| !is_other) {
        Some(board) => Some(c.found(board, None)),
        // Rows of moves look the same, but have no empty stack.
        // `Disk 1: A → B → C → B` is the way of one disk.
        None if start.by(-3).sees(&[DISK, NUMBER, COLON, LETTER, ARROW]) => None,
        None => (is_marked && has_empty).then(|| c.remark(says::BROKEN_BOARD)),
    }
}

/// The first position from `start` on in its line, if it has labels or square brackets.
pub(super) fn first_on_line(start: Cursor) -> Option<Cursor> {
    let is_board = |&c: &Cursor| {
        c.is(LETTER | SQUARE) && stacks(c, false).is_some_and(|it| it.clause.is_move())
    };
    start.each(start.next(END).at).find(is_board)
}

/// `AAC` or `113`, largest disk first. It could as well be a move or a number, so a run of them starts
/// only with a tower, or with two that are a move apart. `run` is its column and its disks.
pub(super) fn spelt(start: Cursor, run: &mut Option<(usize, usize)>) -> Option<Found> {
    let (first, end) = (start.past(ARROW | DASH | OPEN), start.next(END));
    let beside = first.by(1).past(SEPARATOR | ARROW);
    let is_series = first.characters().is_some()
        && beside.bytes().len() == first.bytes().len()
        && beside.is(NUMBER) == first.is(NUMBER);
    let is_alone = is_series || first.by(1).past(CLOSE).is(END);
    // A line of a log has other columns, but no move.
    let is_log = !is_alone && !start.said(end.at).has(ARROW | TO | CAPITAL | DISK | OPEN);
    let place = |line: Cursor, c: Cursor| match line.said_until(END).has(SEPARATOR) {
        _ if is_alone => (0, c.bytes().len()),
        true => (line.count(c.at, SEPARATOR), c.bytes().len()),
        false => (c.at - line.at, c.bytes().len()),
    };
    let is_run = |c: &Cursor| {
        let (this, line) = (c.spelling().as_bytes(), end.past(NEWLINE));
        let below = || line.each(line.next(END).at).find(|it| place(line, *it) == place(start, *c));
        let next = if is_series { Some(beside) } else { below() };
        let changes = |it: Cursor| it.spelling().bytes().zip(this).filter(|(a, b)| a != *b).count();
        let is_next = next.map(changes) == Some(1) && this.len() > 2;
        let is_tower = next.is_some() && this.iter().all(|&peg| peg == this[0]);
        *run == Some(place(start, *c))
            || if is_alone { is_tower || is_next } else { is_tower && is_next }
    };
    let cells = first.each(if is_log { end.at } else { first.at + usize::from(is_alone) });
    // Further on in a run, a disk may stray to one peg more than there are.
    let has_pegs = |c: &Cursor| {
        c.has_only_pegs()
            || c.spelling().bytes().all(|it| it <= b'A' + c.options.pegs)
                && run.is_some_and(|it| it == place(start, *c))
    };
    let c = cells.filter(|c| has_pegs(c) && c.characters().is_some()).find(is_run)?;
    let names: Vec<Name> = c.characters()?.iter().rev().map(|cell| cell.name).collect();
    *run = Some(place(start, c));
    Some(if is_log { end } else { c.by(1) }.found(clause(Board::spelt(names))?, None))
}
