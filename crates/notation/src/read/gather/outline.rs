//! The headings that divide a list: `**Step 2: Move the largest disk from A to C**`.
//!
//! Their words may be a move's. They show by being set out alike, and not as the moves below them are.

use crate::read::{
    clause::{Claim, Clause, Form, says::*},
    text::class::{Classes, ROLE},
};

/// A line, and the moves below it up to the next line in its frame.
struct Part<'a> {
    head: &'a [Clause],
    moves: Vec<&'a Clause>,
}

impl<'a> Part<'a> {
    /// `None` if there are no moves below the first line, or it is just one of them.
    fn of(clauses: &'a [Clause]) -> Option<Part<'a>> {
        let (head, body) = clauses.split_at(clauses.partition_point(|it| it.row == clauses[0].row));
        let moves: Vec<_> = body.iter().filter(|it| it.is_sure()).collect();
        let first = moves.first()?;
        let is_item = |it: &Clause| it.is_written_like(first) || it.form == Form::Board;
        (!head.iter().any(is_item)).then_some(Part { head, moves })
    }

    /// What a clause of its first line is, as a heading.
    fn as_heading(&self, clause: &Clause) -> Clause {
        let (mut told, first) = (clause.claim, self.moves[0].claim);
        // "Move disk 3 to its destination", where the pegs have letters.
        if !told.names_pegs_like(first) && clause.said.has(ROLE) {
            (told.from, told.to) = (None, None);
        }
        let tells = |it: Claim| Claim { from: told.from.or(it.from), ..told }.restates(it);
        let is_made = self.moves.iter().any(|it| tells(it.claim));
        // The move below is meant to be this one, and has a mistake.
        let is_missed = (clause.is_sure() && matches!(clause.form, Form::Phrase(_) | Form::Target))
            && told.may_share_disk(first)
            && (first.ruled_out != 0 || self.moves.len() == 1);
        let mut heading = Clause { label: None, ..clause.clone() };
        // Anything else, such as "Undo the last move", stays what it is.
        if is_made || is_missed {
            heading.says &= !BROKEN;
            heading.set_aside(those(&[(HEADING, true), (UNMADE, !is_made)]));
        }
        heading
    }
}

/// Whether the parts' first lines could be a list themselves.
fn are_list(parts: &[Part], clauses: &[Clause]) -> bool {
    let (mut heads, frame) = (parts.iter().flat_map(|it| it.head), parts[0].head[0].frame);
    let own: Vec<_> = heads.clone().filter(|it| it.is_move()).collect();
    let sure = clauses.iter().filter(|it| it.is_sure());
    3 * sure.clone().filter(|it| it.frame == frame).count() >= sure.count()
        || heads.any(|it| it.claim.is_of_smallest())
        || own.array_windows().any(|[one, next]| one.row == next.row)
        || own.len() == parts.len() && own.iter().all(|it| it.wording == own[0].wording)
}

/// Makes remarks of the headings among `clauses`.
pub(super) fn set_headings_aside(clauses: &mut [Clause]) {
    let mut frames = Vec::new();
    for frame in clauses.iter().map(|it| it.frame).filter(|it| it.is_marked()) {
        frames.extend((!frames.contains(&frame)).then_some(frame));
    }
    for frame in frames {
        let parts = clauses.chunk_by(|one, next| one.row == next.row || next.frame != frame);
        let parts: Vec<_> = parts.filter(|it| it[0].frame == frame).filter_map(Part::of).collect();
        if parts.len() < 2 || are_list(&parts, clauses) {
            continue;
        }
        let heads = parts.iter().flat_map(|part| part.head.iter().map(|it| part.as_heading(it)));
        let headings: Vec<_> = heads.collect();
        let mut due = headings.iter().peekable();
        for clause in clauses.iter_mut() {
            let is_like = |it: &Clause| !it.is_move() && it.wording == clause.wording;
            if let Some(heading) = due.next_if(|it| it.row == clause.row) {
                *clause = heading.clone();
            } else if clause.is_move() && clause.frame == frame && headings.iter().any(is_like) {
                // It has no moves below it, unlike the others.
                clause.set_aside(BROKEN);
            }
        }
    }
}
