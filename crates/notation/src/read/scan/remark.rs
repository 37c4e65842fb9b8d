//! A clause with no linked pegs: a heading, a broken move, or a move in words that are not known.

use super::{
    cursor::{Cursor, Slot},
    find::{Draft, Find},
    sentence::Numbers,
};
use crate::read::{
    event::{Doubt, Form, Says, says},
    text::class::*,
};

/// A line of more words than this is a heading only if it has a heading's `#` or colon.
const HEADING_WORDS: usize = 3;

/// The clause that ends before `end`. `follows_move` says that its line has a move before it.
pub(super) fn read(end: Cursor, follows_move: bool) -> Find {
    let numbers = Numbers::of(end.to(0), end.at, &[]);
    let says = prose(end, is_heading(end) && !follows_move);
    match end.to(0).said(end.at) {
        _ if says & (says::OMISSION | says::MORE | says::NOTHING) != 0 => end.remark(says),
        said if numbers.is_plan(end.to(0), end.at) => {
            end.remark(if said.has(TO | FOREIGN_TO | ARROW) { says::PLAN } else { says })
        }
        _ => near_move(end, numbers, follows_move).unwrap_or(end.remark(says)),
    }
}

/// What the clause says, if it has no move.
pub(super) fn prose(end: Cursor, is_heading: bool) -> Says {
    let (said, first) = (end.to(0).said(end.at), end.to(0).next(WORD | ELLIPSIS | END));
    // In "the rules, the pegs, etc." it is not moves that are left out.
    let is_of_moves =
        said.has(MOVES) || first.count(end.at, WORD) <= HEADING_WORDS || first.is(OMITTED | MORE);
    // "...done" leaves nothing out.
    let has_dots = first.at < end.at
        && first.is(ELLIPSIS)
        && first.by(1).class() & (JOINED | UNKNOWN) != JOINED | UNKNOWN;
    let rules = [
        (says::OMISSION, has_dots || is_of_moves && said.has(OMITTED)),
        (says::MORE, is_of_moves && said.has(MORE)),
        (says::RETRY, said.has(RETRY)),
        (says::REVIEW, is_heading && said.has(EXAMPLE | REVIEW)),
        (says::TITLE, is_heading && said.has(TITLE | DISKS | GOAL)),
        (says::REFERENCE, said.has(ABOVE | NUMBER)),
        (says::PROSE, said.has(WORD | LETTER)),
    ];
    rules.iter().find(|(_, holds)| *holds).map_or(says::NOTHING, |(says, _)| *says)
}

pub(super) fn is_heading(end: Cursor) -> bool {
    let is_short = end.to(0).count(end.at, WORD) <= HEADING_WORDS && !end.follows(STOP);
    end.is(END) && (is_short || end.follows(COLON) || end.to(0).is(COMMENT))
}

fn near_move(end: Cursor, numbers: Numbers, follows_move: bool) -> Option<Find> {
    let (first, said) = (end.to(0), end.to(0).said(end.at));
    let (pegs, disk) = (pegs(end, &numbers), numbers.numbered_disk());
    let source = first.each(end.at).find(|c| c.is(FROM_AFTER)).map(|c| c.by(-1).bytes());
    // At the start of a line, `>` quotes.
    let is_tie = |c: &Cursor| {
        c.is(ARROW | BACK_ARROW | TO) && (c.at, c.spelling()) != (0, ">")
            || c.by(-1).sees(&[CAPITAL, SYMBOL, CAPITAL])
    };
    let tie = first.each(end.at).rfind(is_tie);
    let (is_plain, is_english) = (!said.has(PROSE), said.has(PROSE & !UNKNOWN));
    let has_both_ties =
        said.has(FROM) && tie.is_some() || said.has(FOREIGN_FROM) && end.follows(FOREIGN_TO);
    if has_both_ties && said.has(DISK | MOVE) && !said.has(ENGLISH) && (disk.is_some() || is_plain)
    {
        return Some(end.remark(says::BROKEN));
    }
    let lone_disk =
        disk.clone().or(numbers.bare.first().cloned().filter(|_| numbers.bare.len() == 1));
    let is_sure = is_plain || said.has(MOVE);
    // A name that is missing may have left a word in its place: `C -> None`.
    let is_dangling = tie.is_some_and(|tie| {
        !first.said(tie.at).has(PROSE)
            && (is_plain || tie.at + 2 == end.at && tie.by(1).spelling() != "empty")
    });
    let (draft, doubt) = match (&pegs[..], lone_disk) {
        ([to], Some(disk))
            if tie.is_some_and(|tie| tie.bytes().end <= to.bytes.start)
                && disk.bytes != to.bytes
                && !is_english
                && !follows_move =>
        {
            (
                Draft::of_target(disk, to.clone())?,
                if is_sure { Doubt::None } else { Doubt::Unlinked },
            )
        }
        _ if is_dangling
            && (disk.is_some() && !follows_move || pegs.iter().any(|peg| end.is_peg(peg))) =>
        {
            return Some(end.remark(says::BROKEN))
                .filter(|_| !follows_move || tie.is_some_and(|tie| tie.at > 0));
        }
        _ if follows_move
            || first.count(end.at, PROSE & !UNKNOWN)
                + usize::from(pegs.len() < 2 && is_english)
                > 1 =>
        {
            return None;
        }
        ([from, to], _) if disk.is_some() => {
            (Draft::of_move(numbers.disk, from.clone(), to.clone()), Doubt::Unlinked)
        }
        ([] | [_], Some(disk)) if disk.name.is_disk() && (pegs.is_empty() || said.has(FROM)) => {
            return Some(end.numbered(says::PART, &disk));
        }
        _ => {
            let mut cells: Vec<Slot> =
                pegs.iter().chain(&disk).chain(&numbers.bare).cloned().collect();
            cells.sort_by_key(|cell| cell.bytes.start);
            cells.dedup_by_key(|cell| cell.bytes.start);
            if cells.len() > 1 && cells.last().map(|cell| cell.bytes.clone()) == source {
                let last = cells.len() - 1;
                cells.swap(last - 1, last);
            }
            super::row::is_move(end, &cells).then_some(())?;
            (
                Draft::of_cells(cells, Form::Worded),
                if is_english { Doubt::Aside } else { Doubt::Unlinked },
            )
        }
    };
    Some(end.entry(Draft { doubt, label: numbers.label, ..draft }))
}

/// The names in a clause that may be pegs: capitals, else roles, else small letters or numbers.
fn pegs(end: Cursor, numbers: &Numbers) -> Vec<Slot> {
    let named = |set| -> Vec<Slot> {
        end.to(0)
            .each(end.at)
            .filter(|c| !c.sees(&[SMALL, DISK]))
            .filter_map(|mut c| c.name(set))
            .collect()
    };
    // Many languages have words of one letter, which are capitals at the start of a sentence.
    let mut capitals = named(CAPITAL);
    if capitals.len() == 3 && end.to(0).is(CAPITAL) && end.to(0).said(end.at).has(WORD) {
        capitals.remove(0);
    }
    let small = if numbers.bare.len() < 2 { named(SMALL) } else { Vec::new() };
    [capitals, named(NAMING), small]
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or(numbers.bare.clone())
}

/// A prompt for the number of disks, which a program's first move may follow on its line.
pub(super) fn prompt(mut c: Cursor) -> Option<Find> {
    let is_asked = c.said(c.next(END).at.min(HEADING_WORDS)).has(PROMPT);
    let is_count = |c: Cursor| {
        c.is(DISKS) || c.spelling() == "n" || c.spelling() == "N" && c.by(1).spelling() == "="
    };
    while is_asked && c.is(WORD | COMMENT) && !c.is(DISKS) {
        c.at += 1;
    }
    c.at += usize::from(is_count(c));
    let mut end =
        Some(c).filter(|c| c.is(OPEN) && !c.is(JOINED)).and_then(Cursor::past_group).unwrap_or(c);
    let is_ended = c.at > 0 && end.eat(COLON | STOP | ARROW);
    (is_ended || is_asked && c.follows(DISKS))
        .then(|| if is_ended { end } else { c }.remark(says::TITLE))
}

/// A line of a picture: poles and disks, with space between them.
pub(super) fn drawing(c: Cursor) -> Option<Find> {
    let (end, text) = (c.next(END), c.next(WORD | LETTER | ARROW | OPEN | COMMA));
    let line = c.text.get(c.bytes().start..end.by(-1).bytes().end).filter(|_| text.at >= end.at)?;
    let has_poles = c.each(end.at).any(|next| next.sees(&[BAR, BAR]));
    // Bare numbers are disks if the pegs' names are right below them.
    let base = text.past(LETTER | DASH);
    let has_base = text.count(base.at, LETTER) > 2 && base.is(END);
    let has_ink = line.contains(['#', '=', '*', '!', '█', '■', '▓']);
    (line.contains("  ") && (has_poles || has_base || has_ink)).then(|| end.remark(says::DRAWING))
}
