//! Values under names, as JSON, YAML, XML and tables have them. The names decide, in any order.

use super::{
    cursor::{Cursor, Slot},
    found::Found,
};
use crate::read::{
    clause::{Clause, DiskMark, says},
    text::class::*,
};

/// The class that a key of one word or several stands for: `from`, `Target Peg`, `disk_id`.
/// `DISKS` is for a key that only a whole puzzle has, and `NUMBER` for one that may hold the disk or
/// count the moves.
pub(super) fn key(start: Cursor, end: usize) -> Class {
    const KEYS: [(Class, Class, &str); 7] = [
        (FROM, FROM | FOREIGN_FROM | SOURCE, "f"),
        (TO, TO | FOREIGN_TO | TARGET, "t"),
        (DISK, DISK | WIDTH, "d"),
        (NUMBER, 0, "n item block tile token object which"),
        (STEP, STEP, "#"),
        (POSITION, POSITION, "position"),
        (DISKS, DISKS | MOVES | SPARE | TITLE | ANSWER, "disks"),
    ];
    let key = |c: Cursor| {
        KEYS.iter().find(|(_, words, short)| {
            c.is(*words)
                || short.split(' ').any(|it| {
                    it == c.spelling() || it.len() > 1 && it.eq_ignore_ascii_case(c.spelling())
                })
        })
    };
    // `disks_left` counts something.
    start
        .each(end)
        .filter(|c| !c.sees(&[DISKS | MOVES, SIDE | ON | SIZE]))
        .find_map(key)
        .map_or(UNKNOWN, |(key, ..)| *key)
}

/// A value for each key. One that is no name is `None`.
pub(super) struct Fields(pub(super) Vec<(Class, Option<Slot>)>);

impl Fields {
    pub(super) fn get(&self, wanted: Class) -> Option<Option<Slot>> {
        self.0.iter().find(|(key, _)| *key == wanted).map(|(_, value)| value.clone())
    }

    /// The move, unless a part is missing.
    pub(super) fn to_move(&self) -> Option<Clause> {
        let (to, disk) = (self.get(TO)??, self.get(DISK).or(self.get(NUMBER).flatten().map(Some)));
        let Some(from) = self.get(FROM) else { return Clause::of_target(disk??, to) };
        let Some(disk) = disk else { return Some(Clause::of_move(None, from?, to)) };
        let Slot { name, bytes } = disk?;
        let mark = match (name.number(), name.class()) {
            (Some(number), _) if self.get(WIDTH).is_some() && number > 0 => DiskMark::Sized(number),
            (Some(number), _) if self.get(DISK).is_none() => DiskMark::Bare(number),
            (Some(number), _) => DiskMark::Named(number),
            (_, word) if word.has(SIZE) => DiskMark::InWords(word.value() as u8),
            (_, word) => word.has(COLOUR).then(|| DiskMark::called(&name.to_string()))?,
        };
        Some(Clause::of_move(Some((mark, bytes)), from?, to))
    }
}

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

/// The record that starts here, with a bracket or with its first key.
pub(super) fn read(start: Cursor) -> Option<Found> {
    let (mut c, mut fields) = (start, Fields(Vec::new()));
    let is_closed = c.eat(OPEN);
    // "Disk 2 | From: A | To: C".
    if c.sees(&[DISK, NUMBER]) && !c.said_before().has(PROSE | ELEMENT) {
        fields.0.push((DISK, c.cell()));
        c.eat(COLON);
    }
    loop {
        let between = if start.is(ELEMENT) { SEPARATOR & !SEMICOLON } else { SEPARATOR };
        let name = if c.at == start.at { c } else { c.past(between | NEWLINE | DASH) };
        let colon = if name.is(ELEMENT) {
            name
        } else {
            name.by(1).past(WORD | if name.is(QUOTED) { COMMENT | STOP } else { 0 })
        };
        let is_key = name.is(WORD | SMALL)
            && colon.is(COLON | ELEMENT | if is_closed { ARROW } else { 0 })
            && colon.at <= name.at + 3;
        let (key, colon) = match is_key {
            true => (key(name, colon.at + 1), colon),
            false if !is_closed && let Some(asked) = question(name) => asked,
            false => break,
        };
        // Without brackets, a record starts and ends with a move's keys, and has each once.
        let is_whole = fields.get(FROM).and(fields.get(TO)).is_some();
        let ends = c.at == start.at || c.said(name.at).has(NEWLINE) && (is_whole || key == DISKS);
        let is_foreign = !is_closed && key.has(UNKNOWN | DISKS | POSITION) && ends;
        let is_apart = !is_closed && c.sees(&[NEWLINE, NEWLINE]) && is_key;
        if is_foreign || is_apart || key != UNKNOWN && fields.get(key).is_some() {
            break;
        }
        c = colon.by(1);
        let value =
            c.cell().or_else(|| c.name(if key.has(FROM | TO | DISK) { UNKNOWN | SIZE } else { 0 }));
        if key == STEP && value.is_none() && name.at == start.at {
            return None;
        } else if value.is_none() || key == UNKNOWN {
            let end = c.each(c.tokens.len() + 1).find(|it| {
                it.is(NEWLINE)
                    || it.is(COMMA | BAR | CLOSE | if is_closed { 0 } else { PARENTHESIS })
                        && !it.is(QUOTED)
            });
            c = if c.is(OPEN) { c.past_group() } else { end }?;
        }
        // The disk's key also says whether it is a size.
        fields.0.extend([(key, value), (name.class() & WIDTH, None)]);
    }
    if is_closed {
        c = Some(c.past(COMMA | NEWLINE)).filter(|close| close.is(CLOSE))?.by(1);
    }
    // "Source: A" and "Target: C" may be a program's heading.
    let is_heading =
        !is_closed && fields.get(DISK).or(fields.get(NUMBER)).is_none() && !start.is(ELEMENT);
    let says = if is_heading && c.said_before().has(NEWLINE | DISKS) {
        says::LOOSE | says::HEADING
    } else {
        0
    };
    match fields.to_move() {
        _ if fields.get(FROM).or(fields.get(TO)).is_none() => None,
        _ if let Some(count) = fields.get(DISKS).filter(|_| !start.said(c.at).has(DISK)) => {
            count.map(|_| c.remark(says::PLAN))
        }

        Some(it) => Some(c.found(Clause { says, ..it }, fields.get(STEP).flatten())),
        // A start that is a list is a position, or a notebook's source.
        None if start.said(c.at).has(SQUARE) => None,
        None => start.is(BRACE).then(|| c.remark(says::BROKEN)),
    }
}
