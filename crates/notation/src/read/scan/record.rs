//! A move as keys and values: JSON, YAML, XML, or a game's questions.

use super::{
    board,
    context::Context,
    cursor::Cursor,
    fields::{self, FAR_FETCHED, Fields},
    found::Found,
    link,
};
use crate::read::{
    clause::{Clause, says},
    meaning::CONVINCING,
    text::class::*,
};

/// The most tokens between two elements of one move, line ends apart.
const MOST_STRAYS: usize = 6;

/// The key that a game asks for on this line, and the token before what the player typed:
/// "Which peg do you want to move from? A".
fn question(start: Cursor) -> Option<(Class, Cursor)> {
    let end = Some(start).filter(|it| it.follows(NEWLINE))?.next(END);
    let mark = start.each(end.at).rfind(|it| it.is(COLON) || it.spelling() == "?")?;
    let mut typed = mark.by(1 + isize::from(mark.by(1).is(NEWLINE)));
    let (before, said) = (typed.by(-1), start.said_until(PARENTHESIS | SQUARE | COLON | STOP));
    let key = [(FROM, FROM | SOURCE), (TO, TO | TARGET), (DISK, DISK)]
        .into_iter()
        .find(|it| said.has(it.1))?
        .0;
    (typed.cell().is_some() && typed.is(END) && !said.has(NUMBER | CAPITAL | DISKS))
        .then_some((key, before))
}

/// The key at `name`, and the token before its value.
fn key(name: Cursor, is_closed: bool) -> Option<(Class, Cursor)> {
    let colon = match name.is(ELEMENT) {
        // An element's text may have a line of its own.
        true => name.by(name.by(1).is(NEWLINE).into()),
        false => name.by(1).past(WORD | if name.is(QUOTED) { COMMENT | STOP } else { 0 }),
    };
    // In `msg=start disks=3`, the word before the key is another's value.
    let is_value = name.by(-1).spelling() == "=" && name.is(JOINED) && colon.at > name.at + 1;
    let is_key = name.is(WORD | SMALL)
        && !is_value
        && (name.is(ELEMENT) || colon.is(COLON | ELEMENT | if is_closed { ARROW } else { 0 }))
        && colon.at <= name.at + 3;
    // Only an id that is a number counts the moves.
    let is_id = || name.spelling().eq_ignore_ascii_case("id") && !colon.by(1).is(NUMBER);
    is_key.then(|| (if is_id() { UNKNOWN } else { fields::key(name, colon.at + 1) }, colon))
}

/// `"target": "C"`, in an object that has had a list of moves.
pub(super) fn end_of_puzzle(name: Cursor) -> Option<Found> {
    let (_, colon) = key(name, true)?;
    let mut end = colon.by(1);
    let is_whole = end.cell().is_some() && end.is(COMMA | CLOSE | NEWLINE) && !end.is(QUOTED);
    (is_whole && !colon.is(QUOTED)).then(|| end.remark(says::PROSE))
}

/// The token after the value that `c` is in, if that is in view.
fn value_end(c: Cursor, is_closed: bool) -> Option<Cursor> {
    let ends = COMMA | BAR | CLOSE | if is_closed { 0 } else { PARENTHESIS };
    // Only spaces part `ok=true from=A`.
    let is_next = |it: Cursor| {
        key(it, false).is_some_and(|(_, colon)| colon.spelling() == "=")
            && !it.follows(COLON)
            && it.text[..it.bytes().start].ends_with(' ')
    };
    let is_end = |&it: &Cursor| {
        it.is(NEWLINE) || !it.is(QUOTED) && (it.is(ends) || it.spelling() == "/>" || is_next(it))
    };
    // Python shows an object as `Function(…)`.
    let group = Some(c.past(WORD)).filter(|it| is_closed && it.is(JOINED) && !it.is(QUOTED));
    let group = group.unwrap_or(c);
    if group.is(OPEN) { group.past_group() } else { c.each(c.tokens.len() + 1).find(is_end) }
}

/// Whether the value up to `end` is a list of moves, in brackets or in a string.
fn is_list(value: Cursor, end: Option<Cursor>) -> bool {
    let end = end.map_or(value.tokens.len(), |it| it.at);
    let is_group = |c: &Cursor| c.is(OPEN) && (!c.is(QUOTED) || c.by(2).is(COMMA));
    let is_move = |c: &Cursor| is_group(c) || c.is_letter_pair() || link::read(*c).is_some();
    value.each(end).filter(is_move).count() as u64 >= CONVINCING - u64::from(value.is(SQUARE))
        && board::stacks(value, false).is_none()
}

/// A record, as far as it has been read.
struct Record<'a> {
    start: Cursor<'a>,
    end: Cursor<'a>,
    fields: Fields,
    /// It is an item of YAML, which runs from its dash to the next.
    is_item: bool,
}

impl<'a> Record<'a> {
    fn is_whole(&self) -> bool {
        self.fields.has(FROM) && self.fields.has(TO)
    }

    fn has_dash(&self) -> bool {
        self.start.is(DASH) || self.start.follows(DASH)
    }

    /// The next key's first token, its class and the token before its value, if it is this record's.
    fn next_key(&mut self) -> Option<(Cursor<'a>, Class, Cursor<'a>)> {
        let (start, c, is_closed) = (self.start, self.end, self.start.is(OPEN));
        let has_comment = (is_closed || self.has_dash()) && c.past(COMMA).is_comment();
        let name = match () {
            _ if c.at == start.at => c,
            // Of an element that is no part of a move, only the text is left.
            _ if start.is(ELEMENT) => {
                let is_near = |it: &Cursor| it.at <= c.at + c.count(it.at, NEWLINE) + MOST_STRAYS;
                Some(c.next(ELEMENT | SEMICOLON)).filter(is_near)?
            }
            _ if has_comment => c.past(COMMA).next(END).past(NEWLINE | DASH),
            _ => c.past(SEPARATOR | NEWLINE | DASH),
        };
        let is_apart = !is_closed && !start.is(ELEMENT) && c.sees(&[NEWLINE, NEWLINE]);
        let next = key(name, is_closed).filter(|_| !is_apart);
        let (key, colon) = next.or_else(|| question(name).filter(|_| !is_closed))?;
        let is_again = !key.has(UNKNOWN | DISKS) && self.fields.0.iter().any(|it| it.0 == key);
        (!is_again && (is_closed || !self.ends_before(name, key, colon)))
            .then_some((name, key, colon))
    }

    /// With no brackets, a record starts and ends with a move's keys, and has each part once.
    fn ends_before(&mut self, name: Cursor, key: Class, colon: Cursor) -> bool {
        let (parting, is_whole) = (self.end.said(name.at) & (NEWLINE | DASH), self.is_whole());
        let is_indented = name.text[..name.bytes().start].ends_with("  ");
        self.is_item |= self.has_dash() && parting == NEWLINE && is_indented;
        let may_end = self.end.at == self.start.at
            || parting.has(NEWLINE) && (is_whole || key == DISKS && !self.fields.has(DISK));
        let is_foreign =
            key.has(UNKNOWN | DISKS | POSITION) && !(self.is_item && colon.by(2).is(END));
        let is_again = |(known, _): &(Class, _)| {
            known.has(key & (FROM | TO | DISK)) && key.value().max(known.value()) < FAR_FETCHED
        };
        // The end of `time=14 n=3` is no start for the record below it.
        let is_tail = self.start.said_before().has(COLON) && !self.fields.has(FROM | TO | DISK);
        may_end && (is_foreign || is_whole && name.said_until(END).has(FROM | SOURCE))
            || is_tail && parting.has(NEWLINE)
            || self.is_item && parting == NEWLINE | DASH
            || !(self.is_item && is_indented)
                && (is_whole && key.has(FROM) && key.value() < FAR_FETCHED
                    || self.fields.0.iter().any(is_again))
    }
}

/// The record that starts here, with a bracket or with its first key.
pub(super) fn read(start: Cursor, context: &Context) -> Option<Found> {
    let (is_closed, mut is_nested, mut links) = (start.is(OPEN), false, Vec::new());
    let mut record = Record {
        start,
        end: start.by(is_closed.into()),
        fields: Fields(Vec::new()),
        is_item: false,
    };
    // "Disk 2 | From: A | To: C".
    if record.end.sees(&[DISK, NUMBER]) && !record.end.said_before().has(PROSE | ELEMENT) {
        record.fields.0.push((DISK, record.end.cell()));
        record.end.eat(COLON);
    }
    while let Some((name, key, colon)) = record.next_key() {
        let (mut c, has_disk) = (colon.by(1), record.fields.has(DISK));
        // `"disk": 2, "move": {"from": …}`
        let may_nest = is_closed && key == UNKNOWN && (has_disk || name.is(MOVE)) && !is_nested;
        if may_nest && !record.is_whole() && c.is(BRACE) && !c.by(1).past(NEWLINE).is(CLOSE) {
            (record.end, is_nested) = (c.by(1), true);
            continue;
        }
        let value =
            c.cell().or_else(|| c.name(if key.has(FROM | TO | DISK) { UNKNOWN | SIZE } else { 0 }));
        let value = value.filter(|_| !(c.is(QUOTED) && c.is(OR | ARROW)));
        if key == STEP && value.is_none() && name.at == start.at {
            return None;
        } else if value.is_none() || key == UNKNOWN {
            let end = value_end(c, is_closed);
            // A puzzle has a source and a target too, and may hold its moves. Under another key
            // than theirs, that is so only if it stands alone.
            let has_next =
                || start.past_group().is_some_and(|it| it.past(COMMA | NEWLINE).is(BRACE));
            let may_hold = || {
                key.has(DISKS | STEP) || !record.is_whole() || context.form.is_none() && !has_next()
            };
            if !has_disk && key != POSITION && is_list(colon.by(1), end) && may_hold() {
                return record.fields.has(FROM | TO).then(|| name.remark(says::PROSE));
            }
            c = end?;
            links.extend(
                link::read(colon.by(1)).filter(|it| it.end.at == c.at && !name.is(THOUGHT)),
            );
        }
        if is_nested && c.past(NEWLINE).is(CLOSE) {
            (c, is_nested) = (c.past(NEWLINE).by(1), false);
        }
        record.fields.0.push((key, value));
        record.end = c;
    }
    let Record { end: mut c, mut fields, is_item, .. } = record;
    // `"disk": 2, "move": "A->C"`. Between two disks, nothing shows whose move it is.
    let has_end = is_closed || is_item || c.is(NEWLINE) && !c.by(1).past(DASH).is(DISK);
    if let [link] = &links[..]
        && has_end
        && fields.has(DISK)
        && !fields.has(FROM | TO)
    {
        fields.0.extend([(FROM, Some(link.from.clone())), (TO, Some(link.to.clone()))]);
    }
    if is_closed {
        c = Some(c.past(COMMA | NEWLINE)).filter(|close| close.is(CLOSE))?.by(1);
    }
    // "Source: A" and "Target: C" may be a program's heading.
    let is_heading =
        !is_closed && !is_item && !fields.has(DISK | NUMBER | STEP) && !start.is(ELEMENT);
    let is_heading = is_heading && c.said_before().has(NEWLINE | DISKS);
    let says = says::KEYED | if is_heading { says::LOOSE | says::HEADING } else { 0 };
    match fields.to_move() {
        _ if !fields.has(FROM | TO) => None,
        _ if let Some(count) = fields.get(DISKS).filter(|_| !start.said(c.at).has(DISK)) => {
            count.map(|_| c.remark(says::PLAN))
        }
        Some(it) => Some(c.found(Clause { says, ..it }, fields.get(STEP).flatten())),
        // A start that is a list is a position, or a notebook's source.
        None if start.said(c.at).has(SQUARE) => None,
        // A log's record of the start has nulls for the whole move.
        None if start.count(c.at, EMPTY) >= 2
            && [FROM, TO, DISK].iter().all(|&key| fields.get(key).flatten().is_none()) =>
        {
            start.is(BRACE).then(|| c.remark(says::PROSE))
        }
        None => start.is(BRACE).then(|| c.remark(says::BROKEN)),
    }
}
