//! The shape of the latest move, which shows where a program printed another with a name missing:
//! `A to undefined`, `(B, ?)`, `dst=''`.

use super::{HORIZON, context::Context, cursor::Cursor, reader::Reader};
use crate::read::{
    clause::{Clause, DiskMark, says},
    text::class::*,
};

/// What may lead up to one move of a list and not to the next.
const LEAD: Class = FILLER | AND | OPEN;

/// Whether it is what a program prints where it has no name: `None`, `?`, `-1`.
pub(super) fn is_no_name(c: Cursor) -> bool {
    let word = c.spelling();
    // A lone `/` or `+` parts two moves.
    c.is(SYMBOL | EMPTY) && word.len() > 1 && !word.eq_ignore_ascii_case("empty") || word == "?"
}

/// The class of each token up to the last name, and whether it is a name.
#[derive(Default)]
pub(super) struct Stencil(Vec<(Class, bool)>);

impl Stencil {
    /// That of the next line, if no move has come yet and this line may be a first that lacks a name.
    pub(super) fn below(first: Cursor, context: &Context) -> Option<Stencil> {
        let end = (context.form.is_none() && context.line.margin.is_none())
            .then(|| first.next(END))
            .filter(|it| it.is(NEWLINE) && it.at < HORIZON / 4 && it.earlier().any(is_no_name))?;
        let tokens = first.tokens.get(end.at + 1..).filter(|it| !it.is_empty())?;
        let (first, context, clauses) =
            (Cursor { tokens, ..first }, &mut context.clone(), &mut Vec::new());
        let mut reader = Reader { first, context, line: &mut 0, wraps: &mut 0, clauses };
        let used = reader.read(tokens.len().min(HORIZON / 4), None).ok()?;
        let mut stencil = Stencil::default();
        clauses.iter().for_each(|it| stencil.learn(it, first, used));
        Some(stencil)
    }

    /// Takes the shape of `clause`, which starts at `first` and ends before `end`.
    pub(super) fn learn(&mut self, clause: &Clause, first: Cursor, end: usize) {
        let is_aside = clause.has(says::HEDGED)
            && (clause.said.has(CALL) || !clause.has(says::IN_CODE | says::MENTION));
        if !clause.is_move() || is_aside {
            return;
        }
        // A number that no word explains may be another field, which is sometimes missing.
        let most = if matches!(clause.disk_mark(), DiskMark::Bare(_)) { 2 } else { usize::MAX };
        let is_name = |c: &Cursor| clause.spans.slots.iter().take(most).any(|it| *it == c.bytes());
        let Some(last) = first.each(end).rfind(is_name) else { return };
        let shape = |c: Cursor| (c.class().kind(), is_name(&c));
        self.0.clear();
        self.0.extend(first.past(LEAD).each(last.at + 1).map(shape));
    }

    /// The token after a clause that starts at `first` and has this shape, but for one of its names.
    pub(super) fn spoilt_end<'a>(&self, first: Cursor<'a>) -> Option<Cursor<'a>> {
        let (mut c, mut names, mut gaps) = (first.past(LEAD), 0, 0);
        // With nothing to tie the names, one by itself may be a count.
        let is_tied = self.0.iter().any(|it| !it.1 && !it.0.has(SEPARATOR | COLON));
        for &(kind, is_name) in &self.0 {
            match is_name {
                false if c.class().kind() == kind => {}
                true if c.is(if kind.has(NAMING) { NAMING } else { kind }) => names += 1,
                true if is_no_name(c) => gaps += 1,
                true if is_tied && c.is(END | SEPARATOR | CLOSE) => {
                    (gaps, c) = (gaps + 1, c.by(-1))
                }
                _ => return None,
            }
            c = c.by(1);
        }
        // On one line, only a space may part it from the next move.
        let is_ended = c.is(END | SEPARATOR | CLOSE) || is_tied && !c.is(WORD | NUMBER | SYMBOL);
        (gaps == 1 && (names > 1 || names == 1 && is_ended)).then_some(c)
    }
}
