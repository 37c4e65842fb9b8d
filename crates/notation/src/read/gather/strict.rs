//! What `--strict` asks of a tagged answer: that nothing in it but the list looks like a move.
//!
//! Elsewhere, words and trial play decide that a line is a remark. They have no say here.

use super::list::List;
use crate::read::{
    clause::{Clause, SparePeg, Written, says::UNLINKED},
    text::{class::*, name::Name},
};

/// The first line that looks like a move and is not played, for each kind of name that pegs may have.
/// "2 of 3" is no move where they have letters.
#[derive(Default)]
pub(super) struct Strays(Vec<(Name, u64)>);

impl Strays {
    /// Takes note of the first of `clauses`. `lists` are those that are open in its tag.
    pub(super) fn add(&mut self, clauses: &[Clause], lists: &[List]) {
        let (clause, named) = (&clauses[0], unplayed(&clauses[0], lists));
        let told = told_again(clauses, lists).and_then(|it| it.claim.pegs());
        for peg in &named {
            let alike: Vec<_> =
                named.iter().map(|it| it.name).filter(|it| it.is_like(peg.name)).collect();
            let is_echo = told.is_some_and(|(from, to)| [from, to].ends_with(&alike));
            if (peg.is_way || alike.len() > 1) && !is_echo && self.line_for(peg.name).is_none() {
                self.0.push((peg.name, clause.line));
            }
        }
    }

    pub(super) fn put_in_doubt(&self, list: &mut List) {
        let line = list.tag().and(list.last.claim.to).and_then(|peg| self.line_for(peg));
        list.rivals.stray = list.rivals.stray.or(line);
    }

    /// That for a list which calls a peg so.
    fn line_for(&self, peg: Name) -> Option<u64> {
        self.0.iter().find(|it| it.0.is_like(peg)).map(|it| it.1)
    }
}

/// The move that the first of `clauses` may tell again: that of its line, or the one below it.
fn told_again<'a>(clauses: &'a [Clause], lists: &'a [List]) -> Option<&'a Clause> {
    let clause = clauses.first().filter(|it| !it.said.has(AGAIN | REDO | BACK_ARROW))?;
    let mut latest = clauses[..1].iter().chain(lists.iter().map(|it| &it.last));
    latest.find(|it| it.is_move() && it.row == clause.row).or_else(|| headed(clauses))
}

/// The move below the first of `clauses`, if that is a heading or a comment in other words.
pub(super) fn headed(clauses: &[Clause]) -> Option<&Clause> {
    let (clause, rest) = clauses.split_first()?;
    let is_heading = clause.frame.is_title || clause.frame.bullet == Some('#');
    let next = is_heading.then(|| rest.iter().find(|it| it.is_move()))??;
    (clause.wording != next.wording && clause.claim.may_share_disk(next.claim)).then_some(next)
}

/// The pegs that the clause names, and that are no part of a move that is played.
fn unplayed(clause: &Clause, lists: &[List]) -> Vec<SparePeg> {
    let (claim, mut named) = (clause.claim, clause.spare.clone());
    // "A disk on a peg" and "31" are no moves.
    let is_accident = clause.has(UNLINKED) && claim.from == claim.to || clause.has_strange_pegs();
    if clause.is_move() || is_accident {
        return named;
    } else if clause.written != Written::Nothing {
        let own = [claim.from, claim.to].into_iter().flatten();
        named
            .splice(..0, own.map(|name| SparePeg { name, is_way: clause.said.has(MOTION | MOVE) }));
    }
    // "Disk 1 is placed on A" makes a move, unless the disk is there.
    let is_news =
        claim.ruled_out != 0 && !lists.is_empty() && !lists.iter().any(|it| it.game.is_so(claim));
    named.iter_mut().for_each(|it| it.is_way |= is_news && claim.to == Some(it.name));
    named
}
