//! A move in words: what the words around two linked pegs say of it.

use super::{
    cursor::{Cursor, FEW_WORDS, Slot},
    found::{Disk, Found},
    label,
    link::{self, Link},
};
use crate::read::{
    clause::{Claim, Clause, DiskMark, says},
    text::{class::*, name::Name},
};

/// What the numbers of a clause are, by the words beside them.
#[derive(Default)]
pub(super) struct Numbers {
    pub(super) label: Option<Slot>,
    pub(super) disk: Disk,
    /// Those that no word explains.
    pub(super) bare: Vec<Slot>,
}

impl Numbers {
    /// The numbers from `start` up to `end`, apart from those that name `pegs`.
    pub(super) fn of(start: Cursor, end: usize, pegs: &[&Slot]) -> Numbers {
        let mut numbers = Numbers::default();
        for c in start.each(end).filter(|c| pegs.iter().all(|peg| peg.bytes != c.bytes())) {
            let value = c.class().value();
            // `disk #2`, `ring no. 2`, `Step 2`.
            let mut before = start.each(c.at).filter(|it| !it.by(-1).sees(&[STEP, STOP]));
            let word = before.rfind(|it| !it.is(COMMENT | COLON | COMMA | OPEN | STEP));
            let word = word.map_or(0, Cursor::class);
            let disk = match () {
                _ if c.is(NUMBER) && word.has(WIDTH) || c.sees(&[NUMBER, WIDTH]) => {
                    DiskMark::Sized(value)
                }
                _ if c.is(NUMBER) && word.has(DISK) || c.by(-1).sees(&[DISK, COUNT]) => {
                    DiskMark::Named(value)
                }
                // "(a big step)"
                _ if c.sees(&[SIZE, STEP | UNKNOWN, CLOSE]) => continue,
                // "The second largest".
                _ if c.is(SIZE) => {
                    let count = c.by(if c.follows(DASH) { -2 } else { -1 });
                    let places = if count.is(COUNT) { count.class().value() - 1 } else { 0 };
                    // A relative size stays 0. The second smallest is past both "smallest" and "small".
                    let step = if value > MEDIUM { -1 } else { 2 * i32::from(value > 0) };
                    let rank = value.saturating_add_signed(step * places as i32);
                    DiskMark::InWords(rank as u8)
                }
                _ if c.is(COLOUR) || c.sees(&[COUNT, DISK]) || c.by(-1).sees(&[DISK, LETTER]) => {
                    DiskMark::called(c.spelling())
                }
                _ if c.sees(&[MIDDLE, DISK | COLON | COUNT]) => DiskMark::InWords(MEDIUM as u8),
                _ if c.follows(STEP)
                    || c.by(-1).sees(&[MOVE, NUMBER, CLOSE])
                    || c.by(-2).sees(&[MOVES, SQUARE]) =>
                {
                    numbers.label = numbers.label.or({ c }.name(NUMBER));
                    continue;
                }
                _ => {
                    let is_marked = c.by(1).is(COLON)
                        || c.follows(COMMENT)
                        || c.by(1).is(STOP | CLOSE | DASH | BAR) && c.at < 2;
                    match ({ c }.name(NUMBER), &numbers.label, &numbers.bare[..]) {
                        (label, None, []) if is_marked => numbers.label = label,
                        (bare, ..) => numbers.bare.extend(bare),
                    }
                    continue;
                }
            };
            // A number beats words, and the first number names the disk, unless the verb has
            // another: "disk 1 is out of the way, so move disk 2 from A to C".
            // Nor is it the one that it goes onto.
            let is_base = numbers.disk.is_some()
                && c.earlier().rfind(|it| !it.is(FILLER | DISK)).is_some_and(|it| it.is(TO | ON));
            if numbers.numbered_disk().is_none() && !is_base || c.by(-2).sees(&[MOVE, DISK, NUMBER])
            {
                numbers.disk = Some((disk, c.bytes()));
            }
        }
        numbers
    }

    pub(super) fn numbered_disk(&self) -> Option<Slot> {
        let (DiskMark::Named(disk) | DiskMark::Sized(disk), bytes) = self.disk.clone()? else {
            return None;
        };
        Some(Slot { name: Name::Disk(disk), bytes })
    }

    /// Whether the words from `start` up to `end` speak of several disks, or of an aim.
    pub(super) fn is_plan(&self, start: Cursor, end: usize) -> bool {
        let disk = self.numbered_disk().map(|disk| disk.bytes.start);
        start.each(end).any(|c| match disk {
            _ if leaves_one_out(c) || is_counted(c) => true,
            // "With the other disks gone, move disk 3".
            _ if c.is(DISKS) => {
                c.by(-1).spelling() != "1" && disk.is_none_or(|it| it < c.bytes().start)
            }
            _ if c.by(1).is(COLON) => c.is(GOAL) || c.spelling().eq_ignore_ascii_case("goal"),
            Some(_) => c.sees(&[DISK, NUMBER, AND, NUMBER | DISK]),
            // "Disk n", in a description of the method.
            None if c.sees(&[DISK, SMALL, FROM]) => c.by(1).spelling() != "a",
            None if c.is(TOWER) => !c.by(1).is_cell() && !c.follows(NAMING | COUNT),
            None => {
                c.is(GOAL)
                    || are_several(c)
                    // "The 2-disk problem from A to B".
                    || c.sees(&[NUMBER | COUNT, DASH, DISK, UNKNOWN | TITLE | ENGLISH]) && c.by(2).is(JOINED) && c.by(4).past(COMMA).is(FROM)
                    || c.is(MOVES)
                        && (c.follows(NUMBER) || c.by(1).is(NUMBER) && !c.by(2).is(COLON))
            }
        })
    }
}

/// "Move everything above disk 3", "move all but the largest": the disk that is named stays.
fn leaves_one_out(c: Cursor) -> bool {
    (c.is(DISKS | TOWER) || c.spelling() == "all")
        && (c.by(1).is(ABOVE) || matches!(c.by(1).spelling(), "but" | "except"))
        && c.earlier().rfind(|it| !it.is(FILLER | SIZE)).is_some_and(|it| it.is(MOVE))
}

/// In Chinese, Japanese and Korean a word after the number counts things: `2个盘子` is two disks, though
/// `第2个盘子` is the second. Only the last number before the pegs counts those that move.
fn is_counted(c: Cursor) -> bool {
    let counter = c.by(1).spelling();
    (c.is(NUMBER) && c.class().value() > 1 && counter.starts_with(['个', '個', '枚', '개']))
        && !counter.contains(['目', 'め'])
        && !c.by(-1 - isize::from(c.follows(COLON))).spelling().ends_with('第')
        && c.by(1).next(NUMBER | CAPITAL | END).is(CAPITAL)
}

/// Whether this word says that several disks are moved: "the rest", "the top two", "1 and 2".
fn are_several(c: Cursor) -> bool {
    let is_amount = c.is(COUNT | NUMBER)
        && c.class().value() > 1
        && (c.is(COUNT) && c.follows(SIZE | SPARE | SEVERAL)
            || c.by(-2).is(FILLER) && matches!(c.by(-1).spelling(), "top" | "first" | "remaining")
            || c.by(-3).sees(&[MOVE, NUMBER, AND, NUMBER]));
    (c.is(SEVERAL) || is_amount)
        && c.by(1).past(AGAIN).is(FROM | if c.said_before().has(MOVE) { TO | ON } else { 0 })
        && c.follows(WORD | NUMBER)
        // "The smallest of these" is one.
        && !c.earlier().any(|it| it.is(DISK | FROM | TO | ON) || it.spelling() == "of")
}

/// Whether one disk is taken and another put down before `end`: "take disk 1 from A, put disk 2 on C".
pub(super) fn has_two_disks(end: Cursor) -> bool {
    let number = |c: &Cursor, before, way| c.by(-2).sees(&[before, DISK, NUMBER, way]);
    let taken = end.earlier().find(|c| number(c, WORD, FROM));
    let put = taken.and_then(|it| it.each(end.at).find(|c| number(c, MOVE | UNKNOWN, TO | ON)));
    taken.zip(put).is_some_and(|(taken, put)| taken.spelling() != put.spelling())
}

/// The clause whose link starts at `start`.
pub(super) fn read(start: Cursor, link: Link) -> Found {
    let (first, end) = (start.to(0), attachments_end(&link));
    let is_remark = link.end.said(end.at).has(PROSE | TO | ON | CAPITAL | SYMBOL);
    let last = match link.end {
        // "(disk 2; the peg is free)"
        c if c.sees(&[OPEN, DISK, NUMBER, SEPARATOR | DASH]) => c.by(3),
        c if is_remark || c.count(end.at, OPEN) > 1 => c,
        _ => end,
    };
    let mut numbers = Numbers::of(first, last.at, &[&link.from, &link.to]);
    // In "For 3 disks: A to C, A to B" the words are a heading.
    let colon = start.earlier().rfind(|it| it.is(COLON));
    let heading_end =
        colon.or((!start.said_before().has(DISKS) || start.follows(ENGLISH)).then_some(start));
    let label = label::before(start);
    let lead = heading_end.filter(|_| link::read(end.past(SEPARATOR | SYMBOL)).is_some());
    let lead = lead.or(label.filter(label::heads_list)).unwrap_or(first);
    let said = lead.said(start.at);
    let is_told = said.has(MOVE | DISK) || numbers.numbered_disk().is_some();
    let rest = end.said_until(END | STOP | SEMICOLON | ARROW | TO);
    let is_call = numbers.disk.is_none() && !said.has(DISK) && link.has_third(USING | SPARE);
    let is_of_disks = !is_told && said.has(PROSE) && rest.has(DISKS | TOWER);
    // `2 -> 3 moves`
    let is_of_disks = is_of_disks || !is_told && link.end.is(MOVES) && link.end.follows(NUMBER);
    // "We went from A to C in 7 moves."
    let is_total = start.is(FROM) && link.end.spelling() == "in" && link.end.by(2).is(MOVES);
    let is_of_disks = is_of_disks || is_total && !said.has(DISK);
    if is_call || is_of_disks || numbers.is_plan(lead, start.at) {
        // "Move 2 disks from A to B (A-C, A-B, C-B)".
        let has_moves = link.end.each(end.at).filter(|&c| link::read(c).is_some()).count() > 2;
        let end = match () {
            _ if has_moves => link.end,
            _ if rest.has(DISKS) => end.next(DISKS).by(1),
            _ => end,
        };
        // Both pegs are kept where it may be a move after all.
        let to = label.filter(|_| !is_call && !end.is(CLOSE | COLON)).map(|_| link.to.name);
        let claim = Claim::new(DiskMark::None, Some(link.from.name), to);
        return end.found(Clause { claim, ..Clause::remark(says::PLAN) }, numbers.label);
    } else if is_denied(start) {
        return end.remark(says::PROSE);
    }
    // A disk that is no number, or what is left of another move.
    let is_spoilt = |c: Cursor| {
        c.is(DISK | WIDTH) && (c.by(1).is(SYMBOL) || c.by(1).spelling() == "?")
            || c.sees(&[CAPITAL | ARROW, COMMA]) && !said.has(PROSE)
    };
    if link.has_third(ARROW | TO | OR) || has_two_disks(link.end) || start.earlier().any(is_spoilt)
    {
        let mut end = end;
        while end.is(ARROW) && end.by(1).is(LETTER | NUMBER | NAMING) {
            end = end.by(2);
        }
        return end.remark(if said.has(ENGLISH) { says::PROSE } else { says::BROKEN });
    }

    numbers.bare.retain(|it| it.bytes.start >= lead.bytes().start);
    // After a label, a number before the pegs is likelier to be the disk than one after them.
    let is_likelier = |it: &Slot| it.bytes.start < start.bytes().start && numbers.label.is_some();
    let (likelier, others): (Vec<_>, _) =
        std::mem::take(&mut numbers.bare).into_iter().partition(is_likelier);
    let mut bare = others.into_iter().chain(likelier).rev();
    let as_disk = |it: Slot| Some((DiskMark::Bare(it.name.number()?), it.bytes));
    let disk = numbers.disk.or_else(|| bare.next().and_then(as_disk));
    // "The key step is disk 3 from A to C" and "the way from A to C is clear" describe a move.
    let is_description =
        said.has(IS) && !said.has(THEN | COUNT | COMMA) && !lead.said_until(IS).has(DISK)
            || end.is(IS) && !is_told
            || end.sees(&[CLOSE, IS]);
    let is_condition = first.spelling().eq_ignore_ascii_case("if") && !said.has(COMMA | THEN);
    let is_unreal =
        is_condition || said.has(WOULD) && said.has(IF) || said.has(MODAL) && rest.has(IF);
    // "To move disk 3 from A to C, we first clear the way."
    let is_aim = (lead.sees(&[TO, MOVE])
        || lead.sees(&[TO, UNKNOWN]) && !said.has(COMMA | MOVE | NUMBER))
        && end.is(COMMA)
        && !start.said_before().has(COLON)
        && !label::heads_list(&start);
    let is_hedged = said.has(INTENT | EXAMPLE) || is_aim || is_description || is_unreal;
    let is_supposed = said.has(NEGATION | WOULD | CODE | COMMENT | QUOTED | IF)
        || rest.has(WOULD | EXAMPLE)
        || rest.has(ENGLISH) && !end.past(COMMA).is(AND)
        || end.spelling() == "?";
    let clause = Clause::of_move(disk, link.from, link.to);
    let says = says::those(&[
        (says::HEDGED, is_hedged),
        (says::DIRECT, is_told && lead.prose(start.at) <= FEW_WORDS),
        (says::MENTION, !is_supposed),
        (says::LOOSE, !is_told && (said.has(PROSE) || end.is(COLON) || clause.has_strange_pegs())),
    ]);
    end.found(Clause { says, ..clause }, numbers.label.or(bare.next()))
}

/// Whether the verb of the link at `start` is negated: "we cannot move disk 3", "it cannot go".
fn is_denied(start: Cursor) -> bool {
    let object = MOVE | SMALL | DISK | NUMBER | SIZE | COUNT | COMMENT | FILLER | PEG;
    // In "why not move" the move is made.
    start.earlier().any(|not| {
        not.is(NEGATION) && !not.follows(REVIEW | IF) && not.by(2).past(object).at >= start.at
    })
}

/// The token after the link and what belongs to it: its disk, or an aside in brackets.
fn attachments_end<'a>(link: &Link<'a>) -> Cursor<'a> {
    let c = link.end;
    let disk = c.past(SEPARATOR | COLON | DASH | MOVE | FILLER | COMMENT | MOVES);
    let mut number = disk.past(DISK);
    let is_last = |c: Cursor| c.each(c.next(END).at).all(|c| link::read(c).is_none());
    let is_its_disk = match number.at > disk.at {
        true => !number.by(1).is(WORD) && is_last(number) && !c.said(disk.at).has(THEN),
        false => {
            let is_alone = number.by(1).past(SEPARATOR | STOP).is(END)
                || c.sees(&[BAR, NUMBER, BAR, WORD & !EMPTY]);
            number.at > c.at
                && is_alone
                && !c.said(number.at).has(COMMENT | MOVES)
                && c.count(number.at, BAR) < 2
        }
    };
    if is_its_disk && number.eat(NUMBER) {
        return number;
    }
    // Brackets that more follows on the line may be a label, or the first of several stacks.
    let is_stack =
        |end: &Cursor| end.is(OPEN) && !c.by(1).is(DISK) && !end.said_until(CLOSE | END).has(WORD);
    let is_next = |end: &Cursor| is_stack(end) || c.sees(&[OPEN, NUMBER, CLOSE]) && !is_last(*end);
    let end = c.past_group().filter(|end| c.is(PARENTHESIS | SQUARE) && !is_next(end));
    end.filter(|end| !c.said(end.at).has(END | THEN | REDO)).unwrap_or(c)
}
