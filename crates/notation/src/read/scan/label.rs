//! A label on the line of a move: `For 3 disks: A to C, then A to B, …`.
//!
//! Its words would make a plan or a heading of that move, but may speak of all the moves after them.

use super::{cursor::Cursor, link};
use crate::read::{meaning::CONVINCING, text::class::*};

/// The token after the label that stands right before the link at `start`. "Goal:" is no label.
pub(super) fn before(start: Cursor) -> Option<Cursor> {
    let is_end = |c: &Cursor| match c.is(COLON) {
        // In `For 3 disks: 1: A -> C` the number is the move's.
        true => c.spelling() != "=" && !c.by(-2).sees(&[COLON | COMMA | DASH, NUMBER]),
        false => c.is(COMMA | DASH) && c.follows(DISKS) || c.is(BAR),
    };
    let end = start.earlier().rfind(is_end)?;
    let is_label = !end.follows(TARGET) && !end.said_before().has(IF);
    Some(end.by(1)).filter(|it| is_label && !it.said(start.at).has(PROSE | SEPARATOR))
}

/// The token after the link that comes next, if no prose and no comma stand before it.
fn past_move(c: Cursor) -> Option<Cursor> {
    c.each(c.next(PROSE | SEPARATOR | END).at + 1).find_map(link::read).map(|link| link.end)
}

/// Whether several moves follow a label in its sentence, which "then" carries over a full stop.
pub(super) fn heads_list<'a>(c: &Cursor<'a>) -> bool {
    let next = |end: &Cursor<'a>| {
        // In "Solution (3 disks, A to C): …" the first link is a part of the label.
        let goes_on = !end.is(STOP | CLOSE | COLON)
            || end.is(STOP) && end.by(1).spelling().eq_ignore_ascii_case("then");
        past_move(end.past(SEPARATOR | SYMBOL)).filter(|_| goes_on)
    };
    // After a comma, three may be only a remark: "With an odd number of disks, A-C, A-B, B-C repeat".
    let fewest = CONVINCING as usize + usize::from(!c.follows(COLON | BAR));
    std::iter::successors(past_move(*c), next).nth(fewest - 1).is_some()
}
