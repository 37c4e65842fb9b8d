//! A line that names a disk and where it goes, but not where it comes from: `Move disk 1 to C`.

use super::{Line, context, mention::peg_after};
use crate::read::text::{name::Name, token::Kind, words::Word};

/// The disk's number and the peg, if the line says no more than that.
pub(super) fn read(line: Line) -> Option<(u32, Name)> {
    let is_filler = |kind| matches!(kind, Kind::Word(Word::Move | Word::Filler) | Kind::Colon);
    // A bullet or a number may lead in, but not words: `Goal: move disk 4 to C`.
    let bullet = line.skip(0, |kind| matches!(kind, Kind::Dash | Kind::Arrow));
    let (label, after_label) = context::lead_in(line);
    let starts = [bullet, label.map_or(bullet, |_| after_label)].map(|at| line.skip(at, is_filler));
    let disk = starts.into_iter().find(|&at| line.is(at, Word::Disk))?;
    let Kind::Number(number) = line.kind(disk + 1)? else { return None };
    let to = line.skip(disk + 2, is_filler);
    let peg = peg_after(line, to + 1).filter(|peg| !peg.is_guess)?;
    let end = line.skip(peg.end, |kind| matches!(kind, Kind::Stop | Kind::Word(Word::Peg)));
    let leads_on = matches!(line.kind(to)?, Kind::Word(Word::To) | Kind::Arrow);
    (leads_on && end == line.len()).then_some((number, peg.name))
}
