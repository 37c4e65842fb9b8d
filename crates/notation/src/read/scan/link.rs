//! Two pegs with a word or an arrow that ties them: `from A to C`, `to C from A`, `A -> C`.

use super::cursor::{Cursor, Slot};
use crate::read::text::{class::*, name::Name};

/// What may stand between "from" or "to" and its peg.
const PADDING: Class = ON | FILLER | PEG | TOWER | EMPTY | COLON | COMMENT | OPEN | TAB;

pub(super) struct Link<'a> {
    pub(super) from: Slot,
    pub(super) to: Slot,
    pub(super) end: Cursor<'a>,
}

/// The link that starts here, if its pegs are names of one kind.
pub(super) fn read(mut c: Cursor) -> Option<Link> {
    // "The top disk of A".
    let is_source = c.follows(DISK) && matches!(c.spelling(), "of" | "on");
    let mut link = if c.eat(FROM | FOREIGN_FROM | if is_source { WORD } else { 0 }) {
        let from = peg_after(&mut c, None)?;
        // "…, and then put it on C", "…, move disk 2 to C", "… de A a C".
        let disk = c.past(COMMA | MOVE);
        let rest = if disk.sees(&[DISK, NUMBER]) && !is_source { disk.by(2) } else { c };
        // "Put the small disk on B, then the large disk on C" has no source.
        let stops = FROM | ENGLISH | DISKS | if is_source { DISK } else { 0 };
        let mut ties = rest.each(rest.past(WORD & !stops | COMMA | OPEN | CLOSE).at + 1);
        ties.find_map(|mut end| {
            let is_tie =
                matches!(end.spelling(), "a" | "à") || end.is(TO | ON | FOREIGN_TO | ARROW | DASH);
            end.at += 1;
            Some(Link {
                to: is_tie.then(|| peg_after(&mut end, Some(&from)))??,
                from: from.clone(),
                end,
            })
        })?
    } else if c.eat(TO | ON | FOREIGN_TO) {
        let to = peg_after(&mut c, None).filter(|_| !c.follows(UNKNOWN))?;
        c.eat(PARENTHESIS);
        Link {
            from: c.eat(FROM | FOREIGN_FROM).then(|| peg_after(&mut c, Some(&to)))??,
            to,
            end: c,
        }
    } else {
        bare(c)?
    };
    // Beside II or III, the letter I is a number.
    let is_numbered = link.from.name.number().or(link.to.name.number()).is_some();
    for name in [&mut link.from.name, &mut link.to.name]
        .into_iter()
        .filter(|it| **it == Name::Letter('I') && is_numbered)
    {
        *name = Name::Number(1);
    }
    // A planner moves a disk from what it lies on, or onto another.
    let (from, to) = (link.from.name, link.to.name);
    (from.is_like(to) || from.is_disk() || to.is_disk()).then_some(link)
}

fn bare(start: Cursor) -> Option<Link> {
    let mut c = start;
    let first = peg(&mut c).filter(|_| !start.by(-1).sees(&[DISK | DISKS | STEP, NUMBER]))?;
    c = c.past(TAB);
    // The disk may stand in the arrow, or above it: `A -2-> C`, `A \xrightarrow{2} C`.
    let mut inside = c.by(1).past(OPEN | DISK);
    if (c.sees(&[DASH, JOINED]) || start.is(LETTER) && c.is(DASH | ARROW)) && inside.eat(NUMBER) {
        c = Some(inside.past(CLOSE)).filter(|it| it.is(ARROW)).unwrap_or(c);
    }
    let mut end = c.by(if c.sees(&[ARROW, BRACE, NUMBER, CLOSE]) { 4 } else { 1 });
    let second =
        c.is(ARROW | BACK_ARROW | TO | DASH).then(|| peg_after(&mut end, Some(&first)))??;
    // A dash and `<=` also make ranges and sums.
    let is_range = || {
        !c.is_peg(&first)
            || !c.is_peg(&second)
            || end.is(ARROW | TO | COLON) && !end.by(1).is(DISK)
            || end.is(WORD) && !c.is(JOINED)
    };
    let is_vague = c.is(DASH) || c.spelling() == "<=";
    // `2 => [1, A, C]` and `2 => 1 from A to C` start with the move's number.
    let is_label = start.is(NUMBER)
        && (c.by(1).is(OPEN) && !start.follows(OPEN)
            || end.is(FROM)
            || end.sees(&[CAPITAL, ARROW]));
    // "Moves 1–3 clear the way", but not "Moves 1-3, 1-2, 3-2".
    let is_span = start.follows(MOVES)
        && start.is(NUMBER)
        && c.is(DASH | TO)
        && !end.past(SEPARATOR | SYMBOL | THEN | AND).is(NUMBER);
    if is_label || is_span {
        return None;
    }
    let is_worded = start.is(UNKNOWN) || c.is(TO) && end.is(FROM) || is_vague && is_range();
    let (from, to) = if c.is(BACK_ARROW) { (second, first) } else { (first, second) };
    (!to.name.is_disk() && (c.is(ARROW | BACK_ARROW) && !is_vague || !is_worded)).then_some(Link {
        from,
        to,
        end,
    })
}

/// Takes the peg that a word or an arrow leads to, past "the top of rod" or "la tour".
/// `other` is the move's other peg.
fn peg_after(c: &mut Cursor, other: Option<&Slot>) -> Option<Slot> {
    *c = c.past(PADDING | if c.follows(WORD) { COMMA } else { 0 });
    // A letter before "peg" is an article: "para a torre B".
    let name = c
        .by((c.sees(&[SMALL, PEG | TOWER]) || c.sees(&[SMALL, UNKNOWN, CAPITAL])).into())
        .past(PADDING & !SQUARE | UNKNOWN | ROLE | SIDE);
    // In "from left to right (3 to go)" the number is no peg.
    let is_worded = other.is_some_and(|it| matches!(it.name, Name::Word(_)));
    // In "to destination c" the small letter is one.
    let is_letter = name.is(SMALL) && name.follows(ROLE) && !name.by(1).is(WORD & !TO);
    if name.at <= c.at + 3 && (name.is(CAPITAL | NUMBER) || is_letter) && !is_worded {
        *c = name;
    }
    if c.is(DISK) { c.cell() } else { peg(c) }
}

/// Takes a name, and what describes it: `left peg`, `A (source)`.
fn peg(c: &mut Cursor) -> Option<Slot> {
    let slot = c.name(NUMBER | LETTER | NAMING | COUNT | UNKNOWN)?;
    c.at += usize::from(c.by(-2).is(OPEN) && c.is(CLOSE));
    c.at += usize::from(c.is(PEG | TOWER) && !c.by(1).is(CAPITAL | NUMBER));
    c.at += 3 * usize::from(c.sees(&[PARENTHESIS, ROLE | SIDE, CLOSE]));
    Some(slot)
}

impl Link<'_> {
    /// Whether one of `words` and a third peg follow: `A to B or C`, `A to C using B`.
    pub(super) fn has_third(&self, words: Class) -> bool {
        let word = self.end.by(self.end.sees(&[COMMA, USING | SPARE]).into());
        let mut next = word.by(1);
        let is_peg = next.cell().is_some_and(|third| third.name.is_like(self.to.name));
        // After an arrow, a peg's name may label a stack: `A -> C => A: [3, 2]`.
        let is_label = next.is(COLON | OPEN) && !next.sees(&[COLON, END]);
        word.is(words) && is_peg && !is_label
    }
}
