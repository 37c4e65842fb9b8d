//! A table that is written column by column: `{"from": ["A", "A", "B"], "to": ["B", "C", "C"]}`.
//!
//! It is not read, since its first move is whole only near its end. It must not pass for rows.

use super::{cursor::Cursor, fields, found::Found};
use crate::read::{
    clause::says,
    text::{class::*, name::Name},
};

/// After so many pegs, the other column may be out of view.
const LONG: usize = 32;

struct Column<'a> {
    /// `FROM` or `TO`.
    key: Class,
    pegs: Vec<Name>,
    end: Cursor<'a>,
}

/// The column whose key is here, if it holds the sources or the targets of moves.
pub(super) fn read(start: Cursor) -> Option<Found> {
    let first = column(start)?;
    // Two towers may be written with a peg for each disk.
    let varies = |it: &Column| it.pegs.iter().any(|peg| *peg != it.pegs[0]);
    let is_other = |it: Column| it.key != first.key && (varies(&first) || varies(&it));
    let is_table = first.pegs.len() > LONG && varies(&first)
        || first.end.each(start.tokens.len()).filter_map(column).any(is_other);
    is_table.then(|| first.end.remark(says::SERIES))
}

fn column(start: Cursor) -> Option<Column> {
    let colon = Some(start).filter(|it| it.is(WORD))?.by(1).past(PEG | TOWER);
    let key = colon.is(COLON).then(|| fields::key(start, colon.at) & (FROM | TO))?;
    let is_position = ["start", "initial", "goal", "final"];
    if key == 0 || is_position.iter().any(|it| start.spelling().eq_ignore_ascii_case(it)) {
        return None;
    }
    // R writes a list as `c(…)`.
    let mut end = colon.by(1 + isize::from(colon.by(1).sees(&[SMALL, PARENTHESIS]))).past(OPEN);
    let mut pegs: Vec<Name> = Vec::new();
    loop {
        let mut next = end.past(SEPARATOR | NEWLINE | DASH);
        // A data frame gives each value its index.
        next.at += 2 * usize::from(next.sees(&[NUMBER, COLON]));
        let peg = next.cell().filter(|it| end.is_peg(it) && !next.is(COLON | MOTION));
        match peg.filter(|it| pegs.first().is_none_or(|first| first.is_like(it.name))) {
            Some(peg) => pegs.push(peg.name),
            None => break,
        }
        end = next;
    }
    // A stack has no disk twice.
    let repeats = pegs.iter().enumerate().any(|(at, it)| pegs[..at].contains(it));
    (pegs.len() > 2 && repeats).then_some(Column { key, pegs, end })
}
