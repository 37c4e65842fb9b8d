//! The pegs that a clause names apart from its own move, for `--strict` to account for.
//!
//! It asks little of the sentence, so a move shows here even if the reader misunderstands it.

use std::{cell::LazyCell, ops::Range};

use super::{board, cursor::Cursor};
use crate::read::{
    clause::{Clause, Form, SparePeg, says},
    text::{class::*, name::Name},
};

/// Those of `clause`, whose move is at `start` and which ends before `end`.
pub(super) fn pegs(clause: &Clause, start: Cursor, end: Cursor) -> Vec<SparePeg> {
    let (is_move, spans) = (clause.is_move(), &clause.spans);
    let end = match () {
        _ if clause.form == Form::Board || clause.has(says::DRAWING | says::KEYED) => start,
        _ if end.is(USING | SPARE) && !is_move => end.by(1).past(PEG).by(1),
        _ => end,
    };
    let own = spans.slots.iter().chain(spans.label.iter().filter(|_| is_move));
    let plan = if is_move { 0..0 } else { plan(end) };
    // Looking for a position takes a whole line, and most clauses have no peg to spare.
    let position = LazyCell::new(|| {
        let start = board::first_on_line(end.to(0))?;
        Some(start.at..board::stacks(start, true)?.end)
    });
    let spare: Vec<_> = (end.earlier())
        .filter(|c| c.is(NUMBER | LETTER | NAMING) || c.is_letter_pair())
        .filter(|c| !plan.contains(&c.at) && !own.clone().any(|it| c.bytes().contains(&it.start)))
        // A move's own row may have more cells, which are numbers or stacks.
        .filter(|&c| may_be_peg(c, !is_move || c.at < start.at))
        .filter(|c| !position.as_ref().is_some_and(|it| it.contains(&c.at)))
        .flat_map(spelt)
        .collect();
    // A call or a statement of the puzzle names three pegs, once each.
    let letters: Vec<_> =
        spare.iter().map(|it| it.name).filter(|it| matches!(it, Name::Letter(_))).collect();
    let is_call = matches!(letters[..], [a, b, c] if a != b && b != c && a != c);
    if is_call && !is_move && !clause.has(says::BROKEN) { Vec::new() } else { spare }
}

/// The tokens that tell of several disks: all of "2 disks from A to B", but in "2 disks: A to B" a
/// move may follow.
fn plan(end: Cursor) -> Range<usize> {
    let is_end =
        |c: &Cursor| c.is(COLON | SEPARATOR | THEN | DISK) || c.class() & (DASH | JOINED) == DASH;
    let several = end.earlier().find(|c| c.is(DISKS) || c.is(TOWER) && !c.by(1).is_cell());
    several.map_or(0..0, |c| c.at..c.each(end.at).find(is_end).unwrap_or(end).at)
}

fn may_be_peg(c: Cursor, may_be_row: bool) -> bool {
    // `1 3`, `1, 3` or `1-3`, but not `2^3 - 1`.
    let is_pair = |c: Cursor| {
        c.sees(&[NUMBER, NUMBER]) && c.text[c.bytes().end..].starts_with(' ')
            || c.sees(&[NUMBER, SEPARATOR | DASH, NUMBER]) && c.by(1).is(SEPARATOR | JOINED)
    };
    match c.spelling() {
        // `2.` and `b)` count the items.
        _ if c.at == 0 && c.sees(&[NUMBER | SMALL, STOP | CLOSE]) => false,
        _ if c.is(NUMBER) => {
            let is_in_row = may_be_row && [0, -1, -2].iter().any(|&at| is_pair(c.by(at)));
            (c.follows(MOTION | ON | PEG | TOWER) || c.by(1).is(MOTION) || is_in_row)
                && !c.follows(DISK | STEP | PHASE)
                && !c.by(1).is(DISKS | MOVES)
        }
        // These are words too.
        "a" | "I" if c.by(1).is(WORD & !TO | CAPITAL) => false,
        "A" if c.by(1).is(DISK) => false,
        _ => !c.is(SMALL) || c.has_only_pegs(),
    }
}

/// The peg that the token is, or the two of `AC`.
fn spelt(c: Cursor) -> Vec<SparePeg> {
    let before = c.earlier().rfind(|it| !it.is(PEG | TOWER | FILLER)).map_or(0, Cursor::class);
    // "To A", "put disk 1 on A" or "disk 1 left".
    let is_way = before.has(MOTION)
        || before.has(ON) && c.said_before().has(MOVE)
        || c.by(-2).sees(&[DISK, NUMBER, NAMING]);
    let pair = c.characters().filter(|_| c.is_letter_pair());
    let slots = pair.unwrap_or_else(|| { c }.name(NUMBER | LETTER | NAMING).into_iter().collect());
    slots
        .into_iter()
        .filter(|it| c.is_peg(it))
        .map(|it| SparePeg { name: it.name, is_way })
        .collect()
}
