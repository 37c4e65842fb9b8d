//! Cells with no words between them: `1 A C`, `[1, 0, 2]`, `move(a, c)`, `AC`.

use super::{
    cursor::{Cursor, Slot},
    found::Found,
    link, remark,
};
use crate::read::{
    clause::{Claim, Clause, DiskMark, Form, says},
    text::{class::*, name::Name},
};

/// A row has at most so many cells. More on one line are a list of pairs or triples.
const MOST_CELLS: usize = 5;
/// The cells that tell a line of pairs from a line of triples.
const SAMPLE_CELLS: usize = 24;

/// Whether these cells can be a move: two pegs, or a disk and a peg.
pub(super) fn is_move(c: Cursor, cells: &[Slot]) -> bool {
    let named: Vec<_> = cells.iter().map(|it| it.name).filter(|it| it.number().is_none()).collect();
    let marked = cells.iter().filter(|cell| c.is_peg(cell) || cell.name.is_disk()).count();
    (2..=MOST_CELLS).contains(&cells.len())
        && match named[..] {
            [] => marked >= 2,
            [_] => true,
            [one, other] => one.is_like(other),
            _ => false,
        }
}

/// The cells of the tuple whose bracket is here, and the token after it. A spoilt one has no cells.
/// It may name its action, and hold one other: `(1, (A, C))`.
pub(super) fn tuple(start: Cursor) -> Option<(Vec<Slot>, Cursor)> {
    let mut c = start.by(1);
    // `(move-disk d1 d2 p3)`
    if start.is(PARENTHESIS) && !c.is_cell() && c.eat(MOVE | TOWER | UNKNOWN) {
        c.at += 2 * usize::from(c.sees(&[DASH, WORD]));
    }
    let disks = c.options.stated_disks().map_or(0, usize::from);
    let (mut cells, mut depth, mut others) = (Vec::new(), 1, 0);
    while depth > 0 {
        match c.cell() {
            _ if c.at > c.tokens.len() || cells.len() > MOST_CELLS.max(disks) || others > 1 => {
                return None;
            }
            // `(class 7B)`
            Some(_) if c.by(-2).sees(&[NUMBER, LETTER]) && c.follows(JOINED) => return None,
            Some(cell) => cells.push(cell),
            None if c.eat(CLOSE) => depth -= 1,
            None if c.follows(WORD | COMMA) && depth == 1 && c.eat(PARENTHESIS) => depth += 1,
            None if c.eat(UNKNOWN | EMPTY | SYMBOL) => others += 1,
            None => c.eat(COMMA | SEMICOLON | NEWLINE | STOP).then_some(())?,
        }
    }
    // A longer one may give the peg of each disk.
    if others == 0 && (is_move(c, &cells) || cells.len() == disks && disks > MOST_CELLS) {
        return Some((cells, c));
    }
    let is_element = c.is(COMMA)
        || start.is(SQUARE) && start.text[..start.bytes().start].trim_end().ends_with("],");
    (!start.said_before().has(PROSE) && (cells.len() > 1 || is_element && cells.len() >= others))
        .then(|| (Vec::new(), c))
}

/// Takes a bullet, a verb and the move's number: `- Step 3:`, `3.`, `(3)`.
pub(super) fn label(c: &mut Cursor) -> Option<Slot> {
    *c = c.past(DASH | SEPARATOR | OPEN);
    let mut number = c.past(STEP | MOVE | COMMENT);
    if c.sees(&[MOVES, NUMBER, DASH, NUMBER, COLON]) {
        *c = c.by(5);
        return None;
    }
    // `1:3:2` is a row.
    let dash = if c.is(STEP | MOVE) && !number.by(1).is(JOINED) { DASH } else { 0 };
    let label = number.name(NUMBER).filter(|_| {
        !number.sees(&[COLON, !0, COLON])
            && (number.eat(STOP | CLOSE | COLON | dash)
                || number.sees(&[MOVE, DISK])
                || number.sees(&[BAR, MOVE, DISK | FILLER]))
    });
    *c = if label.is_some() { number } else { *c }.past(MOVE | MOVES | COLON | OPEN);
    label
}

/// The cells that the clause starts with. `width` is that of the rows before them on their line.
/// `usual` is the form of the move on the line before.
pub(super) fn bare(mut c: Cursor, width: &mut Option<usize>, usual: Option<Form>) -> Option<Found> {
    let label = label(&mut c);
    // A prompt in words that are not known: "Podaj liczbę: 1 3".
    let has_pairs = c.past(WORD).by(1).is_letter_pair();
    let mut words = c.past(if has_pairs {
        WORD & !(ANSWER | FINAL_ANSWER)
    } else {
        UNKNOWN | FILLER | TITLE | MOVE
    });
    let is_headed = words.at > c.at && words.eat(COLON);
    let start = if is_headed { words } else { c };
    let pair = joined(start).filter(|_| !is_headed || !start.is(NUMBER));
    let found = pair.or_else(|| spaced(start, width, usual))?;
    if !found.clause.is_move() {
        return (!c.to(0).said(start.at).has(WORD | NUMBER)).then_some(found);
    }
    let says = found.clause.says | if is_headed { says::LOOSE } else { 0 };
    Some(c.to(found.end).found(Clause { says, ..found.clause }, label))
}

/// A row after a label in any words, right above another like it: `Question 2: 1 3`. It may be the
/// first move, so it is never passed over.
pub(super) fn labelled(first: Cursor) -> Option<Found> {
    let ends_label = |c: &Cursor| {
        c.spelling() == ":"
            || c.is(ENGLISH | CLOSE)
            || c.by(-1).sees(&[WORD, COMMA]) && !c.by(-1).is_letter_pair()
    };
    let start = first.each(first.next(END).at).rfind(ends_label)?.by(1);
    let said = start.said_before();
    let states_puzzle = said.has(FROM | DISK | PEG | POSITION | WIDTH | ROLE);
    // `Q1` is taken for a peg's name elsewhere.
    let is_item =
        first.is(GIVEN) && first.spelling().starts_with('Q') || first.sees(&[SMALL, CLOSE]);
    let is_label = said.has(PROSE | TOWER | COUNT) && !states_puzzle || is_item;
    let is_mark = said.has(ANSWER | FINAL_ANSWER) && start.follows(COLON);
    if !is_label || is_mark || remark::introduces(start) {
        return None;
    }
    let row = |c: Cursor| {
        let found = joined(c).filter(|_| !c.is(NUMBER)).or_else(|| spaced(c, &mut None, None))?;
        (found.clause.is_move() && c.to(found.end).is(END)).then_some(found)
    };
    let mut found = row(start)?;
    found.clause.says = if is_title(said) { 0 } else { says::LOOSE | says::BROKEN };
    (row(first.to(found.end + 1))?.clause.form == found.clause.form).then_some(found)
}

fn spaced(mut c: Cursor, width: &mut Option<usize>, usual: Option<Form>) -> Option<Found> {
    // `A: 3 2` is a stack.
    let is_stack =
        c.past(PEG | TOWER).sees(&[LETTER | NAMING, COLON]) || c.sees(&[PEG, NUMBER, COLON]);
    // In `1 -> 2 -> 3` one number is the disk.
    let arrow = if c.sees(&[NUMBER, ARROW, NUMBER, ARROW]) { ARROW } else { 0 };
    let (mut cells, mut ends, mut parting) = (Vec::new(), Vec::new(), None);
    while let Some(cell) =
        c.cell().filter(|_| cells.len() < width.unwrap_or(SAMPLE_CELLS) && !is_stack)
    {
        cells.push(cell);
        ends.push(c);
        // In `1 3, 1 2` the comma ends a row. In `disk 1: A C` the colon does not.
        let this = c.class() & SEPARATOR;
        // In `| Start | 3, 2 |` the comma is inside a cell.
        if this == COMMA && parting == Some(BAR) && c.to(0).is(BAR) {
            return None;
        }
        if !c.is(COLON) && *parting.get_or_insert(this) != this && is_move(c, &cells) {
            break;
        }
        c.at += usize::from(c.is(SEPARATOR | COLON | arrow));
    }
    if cells.len() > MOST_CELLS || cells.len() == 4 && cells.chunks(2).all(is_disk_and_way) {
        *width = Some(likelier_width(c, &cells)?);
        cells.truncate((*width)?);
    }
    let end = *ends.get(cells.len().checked_sub(1)?)?;
    let rest = end.past(SEPARATOR | STOP | CLOSE);
    let is_ended =
        width.is_some() || rest.is(END) || end.is(SEPARATOR) && (rest.is_cell() || rest.is(MOVE));
    let is_explained = rest.is(COMMENT | ELLIPSIS | PARENTHESIS | SQUARE)
        && link::read(if end.by(-2).is(DISK) { rest.by(1) } else { end.by(-1) }).is_none()
        || rest.class() & (DASH | JOINED) == DASH && rest.said_until(END).has(WORD | OPEN);
    let are_pegs = cells.iter().all(|it| it.name.number().is_none())
        || end.to(0).count(end.at, PEG | TOWER) == cells.len();
    match &cells[..] {
        // The base of a picture: `A B C`.
        [_, _, _, ..] if are_pegs => is_ended.then(|| end.remark(says::DRAWING)),
        _ if is_move(c, &cells) && (is_ended || is_explained) => {
            Some(end.found(Clause::of_cells(cells, Form::Row), None))
        }
        // Among rows, one more with words after it.
        _ if let Some(Form::Row(usual)) = usual
            && let Some(row) = cells.get(..usual)
            && is_move(c, row)
            && ends[usual - 1].past(SEPARATOR).is(WORD) =>
        {
            let row = Clause::of_cells(row.to_vec(), Form::Row);
            Some(ends[usual - 1].found(Clause { says: says::LOOSE, ..row }, None))
        }
        _ if cells.iter().any(|it| it.name.is_disk()) => None,
        [Slot { name: Name::Number(_), .. }] if end.is(END) => Some(end.remark(says::COUNT)),
        [only] if is_ended => {
            let claim = Claim::new(DiskMark::None, Some(only.name), None);
            Some(end.found(Clause { claim, ..Clause::remark(says::ODD) }, None))
        }
        _ if rest.sees(&[SYMBOL | COUNT | EMPTY, END]) => Some(rest.by(1).remark(says::ODD)),
        _ => is_ended.then(|| end.remark(says::ODD)),
    }
}

/// `1C` or `2 left`.
fn is_disk_and_way(cells: &[Slot]) -> bool {
    matches!(cells, [disk, way] if disk.name.number().is_some() && way.name.number().is_none())
}

/// Whether a long run of cells is pairs or triples: whichever leaves fewer that are no move, if
/// those are at most a quarter.
fn likelier_width(c: Cursor, cells: &[Slot]) -> Option<usize> {
    let are_pegs = |from: &Slot, to: &Slot| c.is_peg(from) && c.is_peg(to) && from.name != to.name;
    let fits = |row: &[Slot]| {
        is_disk_and_way(row)
            || matches!(row, [.., a, b] if are_pegs(a, b) && a.name.is_like(b.name))
    };
    let misfits = |width: &usize| cells.chunks(*width).filter(|row| !fits(row)).count();
    [2, 3].into_iter().filter(|it| 4 * it * misfits(it) <= cells.len()).min_by_key(misfits)
}

/// `AC`, `13` or `2AC`, where its line has nothing but such.
fn joined(mut c: Cursor) -> Option<Found> {
    let is_pair = |c: Cursor| match *c.spelling().as_bytes() {
        // `so` is a word.
        [one @ b'a'..=b'z', other] if one.abs_diff(other) >= c.options.pegs => false,
        [_, _] => c.characters().is_some(),
        _ => false,
    };
    let disk = c.sees(&[NUMBER, UNKNOWN]).then(|| c.name(NUMBER)).flatten();
    let next = c.by(1).past(SEPARATOR | STOP);
    let goes_on = next.is(END | CLOSE | ELLIPSIS | COMMENT | OMITTED)
        || next.sees(&[NUMBER, COLON])
        || is_pair(next)
        || is_pair(next.by(1))
        || c.is_letter_pair();
    let cells = disk.into_iter().chain(c.characters().filter(|_| is_pair(c) && goes_on)?).collect();
    Some(c.by(1).found(Clause::of_cells(cells, |_| Form::Joined), None))
}

/// The moves of a word such as `ACABCB`.
pub(super) fn run_together(c: Cursor) -> Option<Vec<Clause>> {
    let cells = c.characters().filter(|it| it.len() >= 6 && it.len() % 2 == 0)?;
    let pair = |pair: &[Slot]| Clause::of_cells(pair.to_vec(), |_| Form::Joined);
    (c.is(UNKNOWN) && c.has_only_pegs()).then(|| cells.chunks(2).map(pair).collect())
}
