//! Line ends that only wrap a paragraph, and so count as spaces.

use super::{context::Context, cursor::Cursor, link};
use crate::read::text::class::*;

/// The most tokens that a link takes on either side of a line end.
const REACH: usize = 12;
/// The words that a peg's name or a disk's number may follow.
const BEFORE_NAME: Class = FROM | TO | ON | FOREIGN_FROM | FOREIGN_TO | SMALL | PEG | TOWER | DISK;
/// Those that take away from a verb of motion after them.
const BEFORE_VERB: Class = NEGATION | INTENT | WOULD | TO;

/// Whether the sentence goes on below the line end at `end`.
pub(super) fn is_wrap(end: Cursor, context: &Context) -> bool {
    let (first, below, margin) = (end.to(0), end.by(1), context.line.margin);
    // In a numbered list, the "2." below is the next move's number.
    let is_numbered = margin.map_or(first.is(NUMBER), |it| it.bullet == Some('1'));
    let is_name = below.is(if is_numbered { CAPITAL } else { CAPITAL | NUMBER });
    let is_code =
        context.line.is_comment || end.said_before().has(COMMENT) || below.by(1).is(COLON);
    end.follows(WORD | LETTER | NUMBER | COMMA)
        && (is_name && end.follows(BEFORE_NAME) || below.spelling().starts_with(char::is_lowercase))
        && !is_code
        // A line that starts with "from" is a field, or has its disk last.
        && (margin.is_some() || !first.past(MOVE).is(FROM) || end.said_before().has(STOP))
        && (cuts_link(end) || cuts_disk(end) || cuts_sentence(end))
}

/// "…from A to" above "C."
fn cuts_link(end: Cursor) -> bool {
    let start = end.to(end.at.saturating_sub(REACH));
    let around = start.each(end.at + REACH).filter(|c| c.at != end.at);
    let tokens: Vec<_> = around.filter_map(|c| c.tokens.get(c.at).copied()).collect();
    start.each(end.at).filter(|&c| link::read(c).is_none()).any(|c| {
        link::read(Cursor { tokens: &tokens, at: c.at - start.at, ..c }).is_some_and(|link| {
            start.at + link.end.at > end.at && link.end.is(END | STOP | SEPARATOR | AND)
        })
    })
}

/// "…move disk" above "2 from A", or "…move disk 2" above "from A".
fn cuts_disk(end: Cursor) -> bool {
    end.by(-2).sees(&[WORD, DISK, END, NUMBER, FROM | FOREIGN_FROM | ON | FILLER])
        || end.by(-3).sees(&[MOVE | FILLER, DISK, NUMBER, END, FROM | FOREIGN_FROM])
}

/// "…to C. We cannot" above "move disk 3 yet." One of the lines has to have several sentences. A
/// program's lines may start with a small letter too, so a move joins only words that lead up to it.
fn cuts_sentence(end: Cursor) -> bool {
    let (below, stop) = (end.by(1), end.by(2).next(STOP | END));
    let is_between =
        |c: Cursor| c.is(STOP) && c.at > 2 && c.by(1).is(WORD | CAPITAL) && !c.by(1).is(JOINED);
    let leads_up = match () {
        _ if below.each(stop.at).all(|c| link::read(c).is_none()) => true,
        _ if end.follows(BEFORE_VERB) => true,
        _ if below.is(DISK | FROM) || link::read(below).is_some() => {
            end.follows(MOVE | MOVES | FILLER | FROM)
                || end.by(-2).sees(&[FILLER | NUMBER, DISK | DISKS])
        }
        _ => !below.said(stop.at).has(MOVE | THEN),
    };
    // The stop of "1. A -> C" ends no sentence, unless this line has several.
    let own_stop = Some(stop).filter(|_| !below.sees(&[NUMBER, STOP]));
    stop.is(STOP) && leads_up && end.earlier().chain(own_stop).any(is_between)
}
