//! What some tokens turn out to be.

use std::ops::Range;

use super::cursor::{Cursor, Slot};
use crate::read::{
    clause::{Claim, Clause, DiskMark, Form, Says, Spans, Written},
    text::name::Name,
};

pub(super) struct Found {
    /// What the line around it says of it is still to be filled in. Punctuation says nothing.
    pub(super) clause: Clause,
    /// The token after it.
    pub(super) end: usize,
}

/// What a move says of its disk, and where.
pub(super) type Disk = Option<(DiskMark, Range<usize>)>;

impl Clause {
    /// The last two cells that could be pegs are taken for them, and a third for the disk.
    pub(super) fn of_cells(cells: Vec<Slot>, form: impl Fn(usize) -> Form) -> Clause {
        let (names, slots): (Vec<_>, _) = cells.into_iter().map(|it| (it.name, it.bytes)).unzip();
        let has_letters = names.iter().any(|it| it.number().is_none());
        let is_peg = |it: &&Name| it.number().is_none() == has_letters && !it.is_disk();
        let mut pegs = names.iter().rev().filter(is_peg).copied();
        let (to, from) = (pegs.next(), pegs.next());
        let first = names.first().filter(|_| names.len() == 3);
        let disk = names.iter().find(|it| it.is_disk()).or(first).and_then(|it| it.number());
        let claim = Claim::new(disk.map_or(DiskMark::None, DiskMark::Named), from, to);
        let (form, spans) = (form(names.len()), Spans { slots, ..Spans::default() });
        Clause { form, written: Written::Cells(names), claim, spans, ..Clause::default() }
    }

    pub(super) fn of_move(disk: Disk, from: Slot, to: Slot) -> Clause {
        let (disk, bytes) = disk.unzip();
        let slots = [from.bytes, to.bytes].into_iter().chain(bytes).collect();
        let (disk, from, to) = (disk.unwrap_or_default(), from.name, to.name);
        Clause {
            form: Form::phrase(from),
            written: Written::Move { disk, from: Some(from), to },
            claim: Claim::new(disk, Some(from), Some(to)),
            spans: Spans { slots, ..Spans::default() },
            ..Clause::default()
        }
    }

    /// A move that names no source, and its disk in words.
    pub(super) fn of_words((disk, bytes): (DiskMark, Range<usize>), to: Slot) -> Clause {
        let spans = Spans { slots: vec![to.bytes, bytes], ..Spans::default() };
        let (claim, written) = (
            Claim::new(disk, None, Some(to.name)),
            Written::Move { disk, from: None, to: to.name },
        );
        Clause { form: Form::Target, written, claim, spans, ..Clause::default() }
    }

    /// A move that names no source.
    pub(super) fn of_target(disk: Slot, to: Slot) -> Option<Clause> {
        let disk = Slot { name: Name::Disk(disk.name.number()?), ..disk };
        Some(Clause::of_cells(vec![disk, to], |_| Form::Target))
    }
}

/// Each ends before this token.
impl Cursor<'_> {
    pub(super) fn found(self, mut clause: Clause, label: Option<Slot>) -> Found {
        clause.label = label.as_ref().and_then(|it| it.name.number());
        clause.spans.label = label.map(|it| it.bytes);
        Found { clause, end: self.at }
    }

    pub(super) fn remark(self, says: Says) -> Found {
        self.found(Clause::remark(says), None)
    }
}
