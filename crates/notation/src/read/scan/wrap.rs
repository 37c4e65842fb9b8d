//! Line ends that only wrap a paragraph, and so count as spaces.

use super::{context::Context, cursor::Cursor, link};
use crate::read::text::class::*;

/// The most tokens that a link takes on either side of a line end.
const REACH: usize = 12;

/// Whether the sentence goes on below the line end at `end`.
pub(super) fn is_wrap(end: Cursor, context: &Context) -> bool {
    let below = end.by(1);
    // In a numbered list, the "2." below is the next move's number.
    let is_numbered = context.line.margin.map_or(end.to(0).is(NUMBER), |it| it.bullet == Some('1'));
    let is_name = below.is(if is_numbered { CAPITAL } else { CAPITAL | NUMBER })
        && end.follows(FROM | TO | ON | FOREIGN_FROM | FOREIGN_TO | SMALL | PEG | TOWER | DISK);
    let is_code =
        context.line.is_comment || end.said_before().has(COMMENT) || below.by(1).is(COLON);
    end.follows(WORD | LETTER | NUMBER | COMMA)
        && (is_name || below.spelling().starts_with(char::is_lowercase))
        && !is_code
        && (cuts_link(end) || cuts_sentence(end))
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

/// "…to C. We cannot" above "move disk 3 yet." One of the lines has to have several sentences, since
/// a program's lines may all start with a small letter too.
fn cuts_sentence(end: Cursor) -> bool {
    let stop = end.by(2).next(STOP | END);
    let is_between = |c: Cursor| c.is(STOP) && c.at > 2 && c.by(1).is(WORD) && !c.by(1).is(JOINED);
    let is_listed = end.by(1).spelling() == stop.next(END).by(1).spelling();
    is_between(stop) || stop.is(STOP) && !is_listed && end.earlier().any(is_between)
}
