//! Where one list ends and the next begins.
//!
//! A list goes on over any remark, and over any mistake. It ends only where the text says so and
//! the moves start afresh.

use super::{list::List, rough_game::RoughGame};
use crate::read::{
    Options,
    clause::{Clause, DiskMark, Form, says::*},
    meaning::CONVINCING,
    text::class::{Classes, MOVE, THEN},
};

/// The moves in one form.
pub(super) fn ahead(clauses: &[Clause], form: Form) -> impl Iterator<Item = &Clause> + Clone {
    clauses.iter().filter(move |it| it.form == form && !it.has(HEDGED))
}

/// Whether the moves are all written alike, and not as `last` is. Words may lead up to the first.
fn has_new_wording(run: &[&Clause], last: &Clause) -> bool {
    let [first, second, rest @ ..] = run else { return false };
    (first.row == second.row || first.is_written_like(second))
        && rest.iter().all(|it| it.is_written_like(second))
        && !second.is_written_like(last)
}

/// Whether the first of `clauses` begins a new list. `None` where that takes more of the text to
/// tell, and `can_wait`.
pub(super) fn begins_list(
    list: &List,
    clauses: &[Clause],
    can_wait: bool,
    options: &Options,
) -> Option<bool> {
    let (gap, first, clause) = (list.gap, list.first(), &clauses[0]);
    let (is_whole, is_reworded) = (list.game.is_whole(), !clause.is_written_like(&list.last));
    // Reasoning parts two lists, unless only a turn's moves follow it.
    if gap.has(MARK) && ahead(clauses, clause.form).nth(2).is_some() {
        return Some(true);
    }
    // Moves with no numbers are no part of those that count from 1.
    let is_first = clause.label == Some(1)
        && first.label.or(list.last.label).is_none()
        && gap.has(WORDS)
        && (list.game.legal < CONVINCING || list.follows(REVIEW) || list.states_puzzle());
    let is_statement =
        gap.has(WORDS) && first.claim.from.is_some() && !list.game.is_legal && list.states_puzzle();
    let is_numbered = list.counts_up && clause.label.is_some() && first.label.is_some();
    let is_renumbered = is_numbered
        && (clause.label <= first.label || clause.label < list.last.label.map(|it| it / 2));
    // The first move again is a slip, whatever heading it has.
    let is_slip = list.len == 1 && clause.written == first.written;
    let is_told = gap.has(RETRY | ASSIGNMENT | CLOSE)
        || gap.has(REVIEW) && !is_slip
        || gap.has(RUN) && list.follows(RUN) && (is_whole || list.len == 1);
    let is_led = clause.has(IN_SENTENCE) && is_reworded;
    // "It opens with A -> C, A -> B".
    let is_quoted = is_led && is_whole && !clause.said.has(MOVE | THEN) && !options.strict;
    let is_hinted = is_first
        || is_statement
        || is_renumbered && list.len > 1
        || (gap.has(TITLE | HEADING) || is_led || is_reworded && !gap.is_empty())
            && list.len >= CONVINCING
        || is_whole && !gap.is_empty() && !options.strict
        || is_quoted;
    // A list cannot open with a larger disk, so above a title that may be a sample or an aim.
    if list.len == 1
        && gap.has(TITLE | REVIEW)
        && first.label.is_none()
        && first.disk_mark() != DiskMark::None
        && !list.game.may_open(first.claim)
        && !clause.is_written_like(first)
    {
        return Some(true);
    } else if !is_told && !is_hinted {
        return Some(false);
    }

    let ahead = ahead(clauses, clause.form);
    let mut game = RoughGame::new(ahead.clone(), options);
    // Working may name no sources, and there are several ways to start from a position.
    let opens = first.opens_like(clause)
        || first.claim.from.is_none() && is_reworded && game.may_open(clause.claim)
        || !game.is_of_towers() && game.clone().run(ahead.clone(), 1).0 == 1
        || is_first;
    let (fresh, is_open) = game.run(ahead.clone(), if opens { u64::MAX } else { 0 });
    // From a position, moves from the middle of a list are often legal by chance.
    let fresh = if is_told
        || is_renumbered
        || is_first
        || is_whole
        || game.is_of_towers()
        || game.is_whole()
        || is_open && can_wait
    {
        fresh
    } else {
        0
    };
    let carried = list.game.clone().run(ahead.clone(), CONVINCING.max(fresh + 1)).0;
    // Within a solution, a tower is back on the start peg only after three times its own moves. So
    // a fresh start that gets two thirds as far as the list is another try.
    let far = (2 * list.len).div_ceil(3).max(CONVINCING);
    // Only so many moves are in view. They will do after a whole solution, or with another sign.
    let enough = far.min(super::QUEUED as u64 / 8);
    let far = if is_whole { enough } else { far };
    // Whatever mistakes the next moves make, they may be numbered in turn, or keep to a new wording.
    let may_be_try = opens && carried < CONVINCING;
    let run: Vec<_> = ahead.take(if may_be_try { enough as usize } else { 0 }).collect();
    let is_full = run.len() as u64 == enough;
    let is_counted = run.iter().zip(0..).all(|(it, at)| it.label == first.label.map(|it| it + at));
    let is_retold = is_full && is_whole && enough > CONVINCING && has_new_wording(&run, &list.last);
    let ends_well =
        is_open && fresh >= if is_whole { CONVINCING - u64::from(is_quoted) } else { far };
    Some(match () {
        _ if can_wait && (is_open || may_be_try && !is_full) => return None,
        _ if gap.has(RETRY) && (is_renumbered || opens && !is_numbered && carried <= fresh) => true,
        _ if is_first && carried <= fresh => true,
        // Moves that get as far by going on are the same list, whatever is said.
        _ if carried >= fresh.max(1) && !is_retold || is_numbered && !is_renumbered => false,
        _ if is_statement => opens,
        _ if is_told => opens || gap.has(ASSIGNMENT) || is_whole && !gap.has(CLOSE),
        _ => {
            carried < CONVINCING
                && (fresh > far || is_full && is_renumbered && is_counted || is_retold || ends_well)
        }
    })
}
