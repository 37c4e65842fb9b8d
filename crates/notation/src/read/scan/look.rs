//! How a clause is written, apart from its move: its words, its margin and its other numbers.

use std::ops::Range;

use super::{
    board,
    cursor::{Cursor, FEW_WORDS},
    sentence::Numbers,
};
use crate::read::{
    clause::{DiskMark, Frame, Margin},
    text::{class::*, words::class_of},
};

/// The bytes on either side of a move in which a number may be its disk's.
const REACH: usize = 400;
/// They count the steps inside a word, and are no part of a wording.
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

/// The words before `end`, without those in `slots`. Any move is at `start`.
pub(super) fn wording(start: Cursor, end: Cursor, slots: &[Range<usize>]) -> String {
    let first = start.to(0);
    let is_slot = |c: &Cursor| slots.iter().any(|it| c.bytes().contains(&it.start));
    // A remark in brackets after the move is no part of its wording. One word may name its disk.
    let last_slot = slots.iter().map(|it| it.start).max().unwrap_or(usize::MAX);
    let is_remark = |c: &Cursor| {
        let is_name = || c.count(end.at, WORD) == 1 && c.said(end.at).has(UNKNOWN);
        c.is(OPEN) && c.bytes().start > last_slot && !is_name()
    };
    let words = first
        .each(end.at)
        .take_while(|c| !is_remark(c))
        .filter(|c| c.is(WORD & !(CODE | TITLE) | ARROW | BACK_ARROW) && !is_slot(c))
        // Nor is the code around a string.
        .filter(|c| c.is(QUOTED) || !start.is(QUOTED));
    // In Turkish and Korean, the ending of a name depends on the name.
    let is_ending = |c: &Cursor| {
        let is_hangul = c.is(JOINED) && c.spelling().starts_with(|it| ('가'..='힣').contains(&it));
        c.follows(NUMBER | CAPITAL)
            && (is_hangul || c.text[..c.bytes().start].ends_with(['\'', '’']))
    };
    let words =
        words.filter(|c| !is_ending(c)).filter(|c| c.characters().is_none() || !c.has_only_pegs());
    let mut wording = words
        .flat_map(|c| c.spelling().lines())
        .flat_map(|it| [it, " "])
        .collect::<String>()
        .to_lowercase();
    if !wording.is_ascii() {
        wording.retain(|it| !CHINESE_NUMERALS.contains(it));
    }
    wording
}

/// Those within reach of the move at `start`, and before any position.
pub(super) fn numbers_on_line(start: Cursor) -> Vec<u32> {
    let (text, at) = (start.text, start.bytes().start);
    let end = board::first_on_line(start).map_or(at + REACH, |it| it.bytes().start);
    let near = |at: usize| text.floor_char_boundary(at);
    let (before, after) = (&text[near(at.saturating_sub(REACH))..at], &text[at..near(end)]);
    let line = [before.rsplit('\n').next(), after.split('\n').next()].into_iter().flatten();
    let line = line.collect::<Vec<_>>().join(" ");
    let words: Vec<_> =
        line.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is = |at: usize, set| {
        let word = words.get(at).filter(|it| it.len() > 1 && it.starts_with(char::is_alphabetic));
        word.is_some_and(|it| class_of(&it.to_ascii_lowercase()).has(set))
    };
    // "cost: 2" and "2 ms" are no disks.
    let may_be_disk = |&at: &usize| {
        is(at.wrapping_sub(1), DISK) || !is(at.wrapping_sub(1), PROSE) && !is(at + 1, PROSE)
    };
    (0..words.len())
        .filter(may_be_disk)
        .flat_map(|at| words[at].trim_matches(char::is_alphabetic).parse())
        .collect()
}

/// The disk that the words before `end` name, if they speak of one: "disk 2", `disk moved: 2`.
pub(super) fn subject(end: Cursor) -> DiskMark {
    let word = end.earlier().find(|c| c.is(DISK));
    let Some(word) = word.filter(|c| !c.follows(TO | ON)) else { return DiskMark::None };
    let last = end.earlier().rfind(|c| !c.is(STOP | CLOSE | SEPARATOR)).filter(|c| c.is(NUMBER));
    let number =
        last.map(|c| match c.follows(COLON) && word.by(1).past(MOVE | TO).at + 1 == c.at {
            true => DiskMark::Named(c.class().value()),
            false => DiskMark::Bare(c.class().value()),
        });
    Numbers::of(end.to(0), end.at, &[]).disk.map(|it| it.0).or(number).unwrap_or_default()
}

/// The first number of disks before `end`: "three disks", "a 3-disk tower", `disks: 3`, `n = 3`,
/// `hanoi(3, …)`, or any call at Python's prompt.
pub(super) fn tower(end: Cursor) -> Option<u8> {
    let count = end.earlier().find_map(|c| {
        let is_alone = !end.said_before().has(FROM) || c.follows(OPEN) && c.by(3).is(CLOSE);
        let is_key = c.is(DISKS) || matches!(c.spelling(), "n" | "N") && is_alone;
        // A program's first move may follow its prompt.
        if is_key
            && (c.by(1).is(COLON) || c.by(1).spelling() == "?")
            && c.by(2).is(NUMBER)
            && !c.by(3).is(NUMBER | ARROW | DASH | TO)
        {
            return Some(c.by(2));
        }
        if c.is(CALL) || c.is(PARENTHESIS) && end.to(0).spelling() == ">>>" {
            return Some(c.by(c.is(CALL).into()).past(PARENTHESIS)).filter(|it| it.is(NUMBER));
        }
        // "With one disk," but not "one disk at a time".
        let is_one =
            c.class().value() == 1 && c.by(1).is(DISK) && !c.by(2).is(WORD) && !c.follows(MOVE);
        let is_adjective = c.by(1).sees(&[DASH, DISK]) && c.by(2).is(JOINED);
        (c.is(NUMBER | COUNT) && (c.by(1).is(DISKS) || is_one || is_adjective)).then_some(c)
    });
    u8::try_from(count?.class().value()).ok().filter(|&it| it <= hanoi_puzzle::MAX_DISKS)
}

/// Whether the line has no hedge, and only a few other words beside a disk or a verb of motion.
pub(super) fn is_terse(first: Cursor) -> bool {
    let end = first.next(END).at;
    let most = if first.said(end).has(MOVE | DISK) { FEW_WORDS } else { 0 };
    first.count(end, PROSE) <= most && !first.said(end).has(HEDGE | QUOTED)
}

pub(super) fn margin(first: Cursor) -> Margin {
    let before = &first.text[..first.bytes().start];
    let margin = &before[before.trim_end_matches([' ', '*', '•']).len()..];
    let bullet = if first.is(DASH | COMMENT) { first.spelling() } else { margin.trim_start() };
    let bullet = if first.is(NUMBER | STEP) { Some('1') } else { bullet.chars().next() };
    Margin { indent: margin.len() - margin.trim_start().len(), bullet }
}

pub(super) fn frame(first: Cursor) -> Frame {
    let (end, start) = (first.next(END), first.bytes().start);
    let last = end.by(-1).bytes().end.max(start);
    let is_bold = first.text[..start].ends_with('*') && !first.text[start..last].contains('*');
    Frame {
        bullet: margin(first).bullet,
        has_counter: first.next(WORD | LETTER | NUMBER | END).sees(&[STEP | PHASE, NUMBER]),
        is_title: is_bold || end.follows(COLON),
    }
}
