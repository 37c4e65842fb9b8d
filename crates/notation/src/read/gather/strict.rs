//! What `--strict` asks of a tagged answer: that nothing in it but the list looks like a move.
//!
//! Elsewhere, words and trial play decide that a line is a remark. They have no say here.

use super::list::List;
use crate::read::{
    clause::{Clause, Written, says::UNLINKED},
    text::{class::*, name::Name},
};

/// The first line that looks like a move and is not played, for each kind of name that pegs may have.
/// "2 of 3" is no move where they have letters.
#[derive(Default)]
pub(super) struct Strays(Vec<(Name, u64)>);

impl Strays {
    /// Takes note of the next clause in the tag. `lists` are those that are open there.
    pub(super) fn add(&mut self, clause: &Clause, lists: &[List]) {
        // A comment may tell the move of its line again.
        let told =
            lists.iter().find(|it| it.last.row == clause.row).and_then(|it| it.last.claim.pegs());
        let is_echo = |pegs: &[Name]| told.is_some_and(|(from, to)| [from, to].ends_with(pegs));
        let is_skipped = !clause.is_move() && clause.written != Written::Nothing
            // "A disk on a peg" and "31" are no moves.
            && !(clause.has(UNLINKED) && clause.claim.from == clause.claim.to || clause.has_strange_pegs());
        let own = [clause.claim.from, clause.claim.to].into_iter().flatten().filter(|_| is_skipped);
        let named = own.chain(clause.spare.iter().copied());
        let said = clause.said;
        let is_motion = said.has(MOTION) || said.has(MOVE) && said.has(ON);
        for name in named.clone() {
            // One will do in "back to A" or "disk 1 left".
            let is_way = said & (DISK | ENGLISH) == DISK && matches!(name, Name::Word(_));
            let fewest = if (is_motion || is_way) && !clause.is_move() { 1 } else { 2 };
            let alike: Vec<_> = named.clone().filter(|it| it.is_like(name)).collect();
            if alike.len() >= fewest && !is_echo(&alike) && self.line_for(name).is_none() {
                self.0.push((name, clause.line));
            }
        }
    }

    /// That for a list which calls a peg so.
    pub(super) fn line_for(&self, peg: Name) -> Option<u64> {
        self.0.iter().find(|it| it.0.is_like(peg)).map(|it| it.1)
    }
}
