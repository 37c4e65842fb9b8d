//! Where one list ends and the next begins.
//!
//! A list goes on over any remark, and over any mistake. It ends only where the text says so and
//! the moves start afresh.

use super::{list::List, section::Section};
use crate::read::{
    Options,
    clause::{Clause, DiskMark, Form, says::*},
    meaning::{CONVINCING, RoughGame},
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

/// What the text says between a list and the next move in its notation.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// The list is over, whatever the moves.
    Certain,
    /// An example or a statement of the puzzle is over, and the moves count from 1.
    First,
    /// Another list may follow.
    Told,
    /// A heading, a new numbering or a new wording, which a list may have in its middle too.
    Hint,
}

/// Whether the list is numbered in turn and the move is numbered, and if so whether from the start.
fn is_renumbered(list: &List, clause: &Clause) -> Option<bool> {
    let (first, label) = (list.first().label.filter(|_| list.counts_up)?, clause.label?);
    Some(label <= first || Some(label) < list.last.label.map(|last| last / 2))
}

/// "It opens with A -> C, A -> B", below a whole solution.
fn is_quoted(list: &List, clause: &Clause, options: &Options) -> bool {
    let is_led = clause.has(IN_SENTENCE) && !clause.is_written_like(&list.last);
    is_led && list.game.is_whole() && !clause.said.has(MOVE | THEN) && !options.strict
}

fn sign(list: &List, clauses: &[Clause], options: &Options) -> Option<Sign> {
    let (gap, first, clause) = (list.gap, list.first(), &clauses[0]);
    let (is_whole, is_reworded) = (list.game.is_whole(), !clause.is_written_like(&list.last));
    // Reasoning or a prompt may part two lists, unless only a move or two follow it.
    let is_parted = gap.has(MARK | TURN) && ahead(clauses, clause.form).nth(2).is_some();
    // A list cannot open with a covered disk, so above a title that may be a sample or an aim.
    let is_sample = list.len == 1
        && first.label.is_none()
        && first.disk_mark() != DiskMark::None
        && !list.game.may_open(first.claim);
    let is_statement = (gap.has(TITLE) || gap.has(WORDS) && is_reworded) && list.states_puzzle();
    let counts_from_one = clause.label == Some(1) && first.label.or(list.last.label).is_none();
    // The first move again is a slip, whatever heading it has.
    let is_slip = list.len == 1 && clause.written == first.written;
    let is_headed =
        gap.has(TITLE | HEADING) || is_reworded && (clause.has(IN_SENTENCE) || !gap.is_empty());
    // A run of several disks has three moves with no title among them, and a trace has not.
    let is_trace = || {
        let third = ahead(clauses, clause.form).nth(2).map_or(0, |it| it.row);
        clauses.iter().take_while(|it| it.row < third).any(|it| it.has(RUN))
    };
    let is_run = gap.has(RUN) && list.follows(RUN) && (is_whole || list.len == 1 && !is_trace());
    let signs = [
        (Sign::Certain, gap.has(MARK) && (clause.wording != list.last.wording || gap.has(RETRY))),
        (Sign::Certain, is_parted && list.game.legal == 0),
        (Sign::Certain, is_sample && is_reworded && gap.has(TITLE | REVIEW)),
        (Sign::First, counts_from_one && (is_statement || list.is_example() && gap.has(WORDS))),
        (Sign::Told, gap.has(RETRY | ASSIGNMENT | CLOSE) || gap.has(REVIEW) && !is_slip),
        (Sign::Told, is_run || is_parted),
        (Sign::Told, is_statement && first.claim.from.is_some() && !list.game.is_legal),
        (Sign::Hint, is_renumbered(list, clause) == Some(true) && list.len > 1),
        (Sign::Hint, is_headed && list.len >= CONVINCING),
        (
            Sign::Hint,
            is_whole && !gap.is_empty() && !options.strict || is_quoted(list, clause, options),
        ),
    ];
    signs.into_iter().find(|(_, holds)| *holds).map(|(sign, _)| sign)
}

/// Whether the first of `clauses` begins a new list. `None` where that takes more of the text to
/// tell, and `can_wait`.
pub(super) fn begins_list(
    list: &List,
    clauses: &[Clause],
    section: Section,
    can_wait: bool,
    options: &Options,
) -> Option<bool> {
    // Another tag is another answer, unless each has one move of several.
    if list.tag().is_some_and(|it| Some(it) != section.tag)
        && (ahead(clauses, clauses[0].form).nth(1).is_some() || options.stated_disks() == Some(1))
    {
        return Some(true);
    }
    let sign = match sign(list, clauses, options) {
        None => return Some(false),
        Some(Sign::Certain) => return Some(true),
        Some(sign) => sign,
    };
    let (gap, first, clause) = (list.gap, list.first(), &clauses[0]);
    let (is_whole, is_renumbered) = (list.game.is_whole(), is_renumbered(list, clause));
    let ahead = ahead(clauses, clause.form);
    let mut game = RoughGame::new(ahead.clone(), options);
    // Working may name no sources, and there are several ways to start from a position.
    let opens = first.opens_like(clause)
        || first.claim.from.is_none()
            && !clause.is_written_like(&list.last)
            && game.may_open(clause.claim)
        || !game.is_of_towers() && game.clone().run(ahead.clone(), 1).0 == 1
        || sign == Sign::First;
    let (fresh, is_open) = game.run(ahead.clone(), if opens { u64::MAX } else { 0 });
    let carried = list.game.clone().run(ahead.clone(), CONVINCING.max(fresh + 1)).0;
    // Within a solution, a tower is back on the start peg only after three times its own moves. So
    // a fresh start that gets two thirds as far as the list is another try.
    let far = (2 * list.len).div_ceil(3).max(CONVINCING);
    // Only so many moves are in view. They will do after a whole solution, or with another sign.
    let enough = far.min(super::QUEUED as u64 / 8);
    let far = if is_whole { enough } else { far };
    let fewest = CONVINCING - u64::from(is_quoted(list, clause, options));
    let goes_far = fresh > far || is_open && fresh >= if is_whole { fewest } else { far };
    // From a position, moves from the middle of a list are often legal by chance.
    let is_chance = !(game.is_of_towers()
        || game.is_whole()
        || is_whole && first.opens_like(clause)
        || is_renumbered == Some(true));
    // Whatever mistakes the next moves make, they may be numbered in turn, or keep to a new wording.
    let may_be_try = opens && carried < CONVINCING;
    let run: Vec<_> = ahead.clone().take(if may_be_try { enough as usize } else { 0 }).collect();
    let is_full = run.len() as u64 == enough;
    let start = first.label.filter(|_| is_renumbered == Some(true)).or(is_whole.then_some(1));
    let is_in_turn = |start| run.iter().zip(start..=u32::MAX).all(|(it, at)| it.label == Some(at));
    let is_counted = (is_full || is_whole && run.len() > 1) && start.is_some_and(is_in_turn);
    let is_retold = is_full && is_whole && enough > CONVINCING && has_new_wording(&run, &list.last);
    Some(match sign {
        _ if can_wait && (is_open || may_be_try && !is_full) => return None,
        _ if gap.has(RETRY) && is_renumbered.unwrap_or(opens && carried <= fresh) => true,
        Sign::First => carried <= fresh,
        // Moves that get as far by going on are the same list, whatever is said.
        _ if carried >= fresh.max(1) && !is_retold || is_renumbered == Some(false) => false,
        Sign::Told => opens || gap.has(ASSIGNMENT) || is_whole && !gap.has(CLOSE),
        _ => {
            goes_far && !is_chance && 2 * carried <= fresh.max(4)
                || may_be_try && (is_counted || is_retold)
        }
    })
}
