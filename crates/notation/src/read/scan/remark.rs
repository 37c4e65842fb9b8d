//! A clause with no linked pegs: a heading, a broken move, or a move in words that are not known.

use super::{
    cursor::{Cursor, FEW_WORDS},
    found::Found,
    sentence::Numbers,
    unlinked,
};
use crate::read::{
    clause::{Clause, Says, says},
    text::class::*,
};

/// The clause that ends before `end`. `follows_move` says that its line has a move before it.
pub(super) fn read(end: Cursor, follows_move: bool) -> Found {
    let (first, said) = (end.to(0), end.said_before());
    let numbers = Numbers::of(first, end.at, &[]);
    let says = prose(end, is_heading(end) && !follows_move) | order(end, follows_move);
    let (claim, looks_like_move) = unlinked::claim(end, &numbers, follows_move);
    // A heading announces moves, so it stands for one only where none follows.
    let is_heading = end.is(END) && end.follows(COLON);
    let like = if is_heading || first.is(COMMENT | PHASE) { says::ORDER } else { says::BROKEN };
    let like = says::those(&[(says::HEADING, is_heading), (like, looks_like_move)]);
    // The cells after a move in a table tell of the position, and so do words after a dash.
    let is_cell = follows_move && (said.has(BAR) || first.is(DASH) && !said.has(THEN));
    let clause = match unlinked::to_move(end, &numbers).filter(|_| !is_cell) {
        _ if numbers.is_plan(first, end.at)
            && (said.has(TO | FOREIGN_TO | ARROW) || said.has(ON) && said.has(MOVE)) =>
        {
            Clause::remark(says & says::ORDER | says::PLAN)
        }
        _ if numbers.is_plan(first, end.at) || says == says::OMISSION => Clause::remark(says),
        Some(it) if says & (says::OVER | says::BROKEN) == 0 => {
            Clause { says: it.says | says | like, ..it }
        }
        _ => Clause { claim, ..Clause::remark(says | like) },
    };
    end.found(clause, numbers.label)
}

/// What the clause is if it orders moves back or again, and does not spell them out. "And back" can
/// only stand for moves: `BROKEN`. "Put the small disks back" may head them: `ORDER`.
fn order(end: Cursor, follows_move: bool) -> Says {
    let said = end.said_before();
    // "Steps 3 and 4 are the wrong way round, so swap them."
    let amends = said.has(RETRY | REDO)
        && said.has(STEP | MOVE | MOVES)
        && !said.has(if said.has(RETRY) { IF | TITLE } else { HEDGE | TITLE });
    let verb = end.earlier().find(|c| c.is(AGAIN) || c.is(WORD) && !c.is(FILLER | AND | STEP));
    let Some(verb) = verb.filter(|it| it.said(end.at).has(AGAIN | REDO)) else {
        return says::those(&[(says::ORDER, amends)]);
    };
    let is_led = verb.is(UNKNOWN) || verb.said_before().has(AND | THEN);
    let is_order =
        verb.is(MOVE) || verb.is(AGAIN) && is_led || verb.spelling().eq_ignore_ascii_case("do");
    let is_bare = verb.by(1).count(end.at, PROSE & !REDO | COLON) == 0;
    says::those(&[
        (says::BROKEN, verb.is(REDO) || is_order && (is_bare || follows_move && said.has(REDO))),
        (says::ORDER, is_order && !said.has(EXAMPLE) || amends),
    ])
}

/// What the clause says, if it has no move.
pub(super) fn prose(end: Cursor, is_heading: bool) -> Says {
    let (said, first) = (end.said_before(), end.to(0).next(WORD | ELLIPSIS | END));
    // In "the rules, the pegs, etc." it is not moves that are left out.
    let is_of_moves = said & (MOVES | DISK) == MOVES || first.is(OMITTED | MORE);
    // "...done" and the bar `[##...]` leave nothing out.
    let is_joined = first.by(1).is(JOINED) && first.by(1).is(UNKNOWN)
        || is_indent(first)
        || first.is(JOINED) && first.follows(COMMENT | SYMBOL)
        || first.by(1).past(CLOSE).sees(&[NUMBER, SYMBOL]);
    let has_dots = first.is(ELLIPSIS) && said.has(ELLIPSIS) && !is_joined;
    let is_retry = |c: Cursor| c.is(RETRY) && (is_heading || !c.is(TITLE)) && !refuses_move(c);
    // "Test 2" or "For 3 disks", but not "Disks moved: 3", "…, 3 disks)" or "0: hanoi returned".
    let is_call = said & (OPEN | UNKNOWN) != OPEN | UNKNOWN && !end.to(0).sees(&[NUMBER, COLON]);
    let is_run = (said.has(TITLE | DISKS) || said.has(CALL) && is_call)
        && !said.has(MOVE | SIDE | CAPITAL | PHASE | COMMA);
    // `# for example` is a comment, and no heading.
    let is_aside =
        said.has(COMMENT) && !said.has(COLON) && first.spelling().starts_with(char::is_lowercase);
    // Nor is `| Step | Move | Why |`.
    let is_review =
        is_heading && !is_aside && said.has(EXAMPLE | REVIEW) && !said.has(ELLIPSIS | BAR);
    let rules = [
        (says::OMISSION, has_dots || said.has(OMITTED) && is_of_moves),
        (says::MORE, said.has(MORE | OMITTED) && is_of_moves),
        (says::RETRY, first.each(end.at).any(is_retry) && end.by(-1).spelling() != "?"),
        (says::REVIEW | says::RECAP, is_review && said.has(RECAP)),
        (says::REVIEW, is_review),
        (says::TITLE | says::RUN, is_heading && is_run && said.has(NUMBER)),
        (says::TITLE, is_heading && said.has(TITLE | DISKS | GOAL)),
        (says::TITLE, said.has(MOVES) && end.follows(COLON)),
        (says::DENIAL, said.has(NEGATION) && !said.has(ABOVE)),
        (says::REFERENCE, said.has(ABOVE | NUMBER)),
        (says::PROSE, said.has(WORD | LETTER)),
    ];
    rules.iter().find(|(_, holds)| *holds).map_or(says::BLANK, |(says, _)| *says)
}

/// A program may show its depth by dots: `........Disk 1: A -> C`.
fn is_indent(c: Cursor) -> bool {
    let after = &c.text[c.bytes().end..];
    c.at == 0
        && c.spelling().starts_with("....")
        && after.starts_with(|it: char| !it.is_whitespace())
}

/// "Invalid move. Try again" is a game's answer to one move, and begins no list.
fn refuses_move(c: Cursor) -> bool {
    let before = c.text[..c.bytes().start].trim_end_matches("lease ").trim_end_matches(['P', 'p']);
    let before = before.trim_end_matches([' ', '.', ',', '!', '-']);
    c.spelling().eq_ignore_ascii_case("try again")
        && [" move", " Move", " do that"].iter().any(|it| before.ends_with(it))
}

/// Whether the words before `end` are "Here is my solution:" or "The steps are:".
pub(super) fn introduces(end: Cursor) -> bool {
    (end.by(-2).sees(&[TITLE | MOVES, COLON]) || end.by(-3).sees(&[TITLE | MOVES, ENGLISH, COLON]))
        && end.said_before() & (ENGLISH | HEDGE) == ENGLISH
}

pub(super) fn is_heading(end: Cursor) -> bool {
    let aside = end.to(1).next(PARENTHESIS).at.min(end.at);
    let is_short = end.to(0).count(aside, WORD) <= FEW_WORDS && !end.follows(STOP);
    end.is(END) && (is_short || end.follows(COLON) || end.to(0).is(COMMENT))
}

/// A line of a picture: poles and disks, with space between them. `goes_on` says that one has begun.
pub(super) fn drawing(c: Cursor, goes_on: bool) -> Option<Found> {
    let (end, text) = (c.next(END), c.next(WORD | LETTER | ARROW | COMMA));
    // Its base: `---A-----B-----C---`.
    let is_shaft = |it: Cursor| it.is(DASH | SYMBOL) && it.spelling().chars().nth(1).is_some();
    if c.count(end.at, CAPITAL | NUMBER) == c.options.pegs.into()
        && c.each(end.at).filter(|&it| is_shaft(it)).count() + 1 >= c.options.pegs.into()
        && !c.said(end.at).has(WORD | ARROW | SEPARATOR | COLON)
        && c.each(end.at).filter(|it| it.is_cell()).is_sorted_by(|a, b| a.spelling() < b.spelling())
        && (c.is(DASH | SYMBOL) || goes_on)
    {
        return Some(end.remark(says::DRAWING));
    }
    let line = c.text.get(c.bytes().start..end.by(-1).bytes().end).filter(|_| text.at >= end.at)?;
    let has_ink =
        c.each(end.at).any(|it| it.sees(&[BAR, BAR])) || line.contains(['#', '=', '*', '█', '■']);
    (line.contains("  ") && (goes_on || has_ink)).then(|| end.remark(says::DRAWING))
}
