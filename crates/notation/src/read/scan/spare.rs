//! The pegs that a clause names apart from its own move, for `--strict` to account for.
//!
//! It asks little of the sentence, so a move shows here even if the reader misunderstands it.

use super::{cursor::Cursor, link};
use crate::read::{
    clause::{Clause, Form, says},
    text::{class::*, name::Name},
};

/// Those of `clause`, whose move is at `start` and which ends before `end`.
pub(super) fn pegs(clause: &Clause, start: Cursor, end: Cursor) -> Vec<Name> {
    let label = clause.spans.label.iter().filter(|_| clause.is_move());
    let own = || clause.spans.slots.iter().chain(label.clone());
    let is_spare = |c: &Cursor| !own().any(|it| c.bytes().contains(&it.start));
    let before = || names(start.earlier().filter(is_spare));
    if clause.form == Form::Board || clause.has(says::DRAWING | says::KEYED) {
        return before();
    } else if clause.is_move() {
        // What follows a move is mostly a position, unless two pegs are tied together there.
        let mut links = start.each(end.at).filter(is_spare).filter_map(link::read);
        let other = links.find(|it| !own().any(|own| *own == it.to.bytes));
        return other.map_or_else(before, |it| vec![it.from.name, it.to.name]);
    }
    let end = if end.is(USING | SPARE) { end.by(1).past(PEG).by(1) } else { end };
    // "Move 2 disks from A to B" is a plan, but "For 2 disks: A to B" may be a move.
    let several = end.earlier().find(|c| c.is(DISKS) || c.is(TOWER) && !c.by(1).is_cell());
    let ends_plan =
        |c: &Cursor| c.is(COLON | SEPARATOR | THEN | DISK) || c.class() & (DASH | JOINED) == DASH;
    let plan: Vec<_> = several
        .iter()
        .flat_map(|c| c.each(end.at))
        .take_while(|c| !ends_plan(c))
        .map(|c| c.at)
        .collect();
    let named = names(end.earlier().filter(|c| is_spare(c) && !plan.contains(&c.at)));
    // A call or a statement of the puzzle names three pegs, once each.
    let letters: Vec<_> = named.iter().filter(|it| matches!(it, Name::Letter(_))).collect();
    let is_call = matches!(letters[..], [a, b, c] if a != b && b != c && a != c);
    if is_call && !clause.has(says::BROKEN) { Vec::new() } else { named }
}

fn names<'a>(tokens: impl Iterator<Item = Cursor<'a>>) -> Vec<Name> {
    let spelt = |mut c: Cursor| {
        let pair = c.characters().filter(|_| c.is_letter_pair());
        let slots = pair.unwrap_or_else(|| c.name(NUMBER | LETTER | NAMING).into_iter().collect());
        slots.into_iter().filter(|it| c.is_peg(it)).map(|it| it.name).collect::<Vec<_>>()
    };
    tokens.filter(|&c| may_be_peg(c)).flat_map(spelt).collect()
}

fn may_be_peg(c: Cursor) -> bool {
    let is_pair = |c: Cursor| {
        // `1 3`, `1, 3` or `1-3`, but not `2^3 - 1`.
        let is_spaced = c.sees(&[NUMBER, NUMBER]) && c.text[c.bytes().end..].starts_with(' ');
        is_spaced || c.sees(&[NUMBER, SEPARATOR | DASH, NUMBER]) && c.by(1).is(SEPARATOR | JOINED)
    };
    match c.spelling() {
        // `2.` and `b)` count the items.
        _ if c.at == 0 && c.sees(&[NUMBER | SMALL, STOP | CLOSE]) => false,
        _ if c.is(NUMBER) => {
            let is_tied = c.follows(MOTION | ON | PEG | TOWER) || c.by(1).is(MOTION | ON);
            let is_in_row = is_pair(c) || is_pair(c.by(-1)) || is_pair(c.by(-2));
            (is_tied || is_in_row) && !c.follows(DISK | STEP | PHASE) && !c.by(1).is(DISKS | MOVES)
        }
        // These are words too.
        "a" | "I" if c.by(1).is(WORD & !TO | CAPITAL) => false,
        "A" if c.by(1).is(DISK) => false,
        _ => !c.is(SMALL) || c.has_only_pegs(),
    }
}
