//! Values under names, as records and tables have them. The names decide, in any order.

use super::cursor::{Cursor, Slot};
use crate::read::{
    clause::{Clause, DiskMark},
    text::class::*,
};

/// The value of a key that has other words too.
pub(super) const FAR_FETCHED: u32 = 2;

/// The class that a key of one word or several stands for: `from`, `Target Peg`, `disk_id`.
/// `DISKS` is for a key that only a whole puzzle has, and `NUMBER` for one that may hold the disk or
/// count the moves. A disk's key also has `WIDTH` if it is a size.
///
/// Of two keys for one part of a move, that with the lower value counts: `from` before `source`, and
/// that before `from_height`.
pub(super) fn key(start: Cursor, end: usize) -> Class {
    const KEYS: [(Class, Class, &[&str]); 7] = [
        (FROM, FROM | FOREIGN_FROM | SOURCE, &["f"]),
        (TO, TO | FOREIGN_TO | TARGET, &["t"]),
        (DISK, DISK | WIDTH, &["d"]),
        (NUMBER, 0, &["n", "item", "block", "tile", "token", "object", "which"]),
        (STEP, STEP, &["#"]),
        (POSITION, POSITION, &["position"]),
        (DISKS, DISKS | MOVES | SPARE | TITLE | ANSWER, &["disks"]),
    ];
    let key = |c: Cursor| {
        let word = c.spelling();
        KEYS.iter().find(|(_, words, short)| {
            c.is(*words)
                || short
                    .iter()
                    .any(|&it| it == word || it.len() > 1 && it.eq_ignore_ascii_case(word))
        })
    };
    // `disks_left` counts something.
    let mut words = start.each(end).filter(|c| !c.sees(&[DISKS | MOVES, SIDE | ON | SIZE]));
    let (key, said) = (words.find_map(key).map_or(UNKNOWN, |it| it.0), start.said(end));
    let has_more = said.has(PROSE) && start.count(end, WORD | LETTER) > 1
        || start.is(ELEMENT) && start.spelling().split("arg_key").any(|it| it.contains('_'));
    let rank = if has_more { FAR_FETCHED } else { (said & (key | WIDTH) != key).into() };
    match key {
        FROM | TO => valued(key, rank),
        DISK => valued(key | said & WIDTH, rank),
        _ => key,
    }
}

/// A value for each key. One that is no name is `None`.
pub(super) struct Fields(pub(super) Vec<(Class, Option<Slot>)>);

impl Fields {
    fn best(&self, wanted: Class) -> Option<&(Class, Option<Slot>)> {
        self.0.iter().filter(|(key, _)| key.has(wanted)).min_by_key(|(key, _)| key.value())
    }

    pub(super) fn get(&self, wanted: Class) -> Option<Option<Slot>> {
        self.best(wanted).map(|(_, value)| value.clone())
    }

    pub(super) fn has(&self, any: Class) -> bool {
        self.get(any).is_some()
    }

    /// The move, unless a part is missing.
    pub(super) fn to_move(&self) -> Option<Clause> {
        let (to, disk) = (self.get(TO)??, self.get(DISK).or(self.get(NUMBER).flatten().map(Some)));
        let Some(from) = self.get(FROM) else { return Clause::of_target(disk??, to) };
        let Some(disk) = disk else { return Some(Clause::of_move(None, from?, to)) };
        let Slot { name, bytes } = disk?;
        let mark = match (name.number(), name.class()) {
            (Some(number), _)
                if self.best(DISK).is_some_and(|it| it.0.has(WIDTH)) && number > 0 =>
            {
                DiskMark::Sized(number)
            }
            (Some(number), _) if !self.has(DISK) && !name.is_disk() => DiskMark::Bare(number),
            (Some(number), _) => DiskMark::Named(number),
            (_, word) if word.has(SIZE) => DiskMark::InWords(word.value() as u8),
            (_, word) => word.has(COLOUR).then(|| DiskMark::called(&name.to_string()))?,
        };
        Some(Clause::of_move(Some((mark, bytes)), from?, to))
    }
}
