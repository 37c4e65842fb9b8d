//! Whether a doubtful line is a move, by the list that it stands in.

use super::{boundary::ahead, list::List};
use crate::read::{
    Options,
    clause::{Clause, Says, says::*},
    meaning::{CONVINCING, RoughGame},
    text::{
        class::{self, COUNT, Classes, DISK, ENGLISH, MOVE, THEN},
        words::class_of,
    },
};

/// What the first of `clauses` says as a remark, unless it is a move.
pub(super) fn as_remark(clauses: &[Clause], lists: &[List], options: &Options) -> Option<Says> {
    let (clause, rest) = clauses.split_first()?;
    let list = lists.iter().max_by_key(|it| it.len);
    let fresh = || RoughGame::new(ahead(clauses, clause.form), options);
    let game = list.map_or_else(fresh, |list| list.game.clone());
    let sure = rest.iter().find(|it| it.claim.pegs().is_some() && it.is_move() && !it.has(DOUBT));
    let is_far = |it: &Clause| it.row > clause.row + 1;
    let is_introduction =
        list.is_none() && sure.is_some_and(|it| is_far(it) && !it.claim.is_of_larger());
    let ahead =
        ahead(rest, sure.unwrap_or(clause).form).filter(|it| !is_introduction || !it.has(LOOSE));
    let (next, mut with) = (ahead.clone().next(), game.clone());
    let gain = with.run([clause].into_iter().chain(ahead.clone()), CONVINCING).0;
    // The numbers of the other moves leave one for it.
    let due = list.map_or(Some(1), |it| it.last.next_label());
    let has_hole = due.is_some() && next.map_or(clause.next_label(), |it| it.label) > due;
    let is_missed = gain > game.clone().run(ahead, CONVINCING).0;
    let is_needed = gain == CONVINCING || list.is_some() && is_missed;

    let last = list.map(|it| &it.last);
    let tells = |claim, it: &Clause| clause.claim.restates(claim) && it.wording != clause.wording;
    // Of two plain orders to move a disk, neither announces the other.
    let are_orders =
        |it: &Clause| (it.said & clause.said).has(DISK) && !clause.said.has(class::PROSE);
    let is_echo = next.is_some_and(|it| tells(it.claim, it) && !are_orders(it))
        || !clause.said.has(THEN | MOVE) && last.is_some_and(|it| tells(game.latest, it));
    let is_in_run = last.or(next).is_some_and(|it| it.row == clause.row);
    let labels = [last.and_then(Clause::next_label), next.and_then(|it| it.label?.checked_sub(1))];
    let is_told = clause.said.has(MOVE | DISK | THEN) && !clause.has_strange_pegs();
    // "With one disk" tells of the method, but "Fourth," after three moves counts the next.
    let opening = class_of(clause.wording.split(' ').next().unwrap_or(""));
    let is_counted = list.is_some_and(|it| opening == class::valued(COUNT, it.len as u32 + 1));
    let is_general = clause.said.has(COUNT) && !(is_counted && clause.disk().is_some());
    let is_direct = clause.has(DIRECT);
    let is_asserted = clause.has(MENTION);
    // In a tower, only the smallest disk can make the first move or the last.
    let is_on_top =
        if list.is_none() { game.may_open(clause.claim) } else { game.may_end(clause.claim) };
    let takes_back = next.is_none() && clause.claim.from == game.latest.to;
    let could_be_next = is_needed && is_asserted && (clause.claim.ruled_out != 0 || takes_back);
    let is_order = clause.has(TERSE) || is_direct && is_on_top && clause.said.has(MOVE);
    let is_first =
        (is_needed && is_missed || is_order || has_hole) && is_asserted && !clause.has(HEADING);
    // Whether it is played, and else whether the list is unreadable for it.
    let (is_move, is_flaw) = match list {
        _ if clause.has(HEDGED) => {
            let opens_code = list.is_none() && next.is_some_and(|it| it.has(IN_CODE));
            let ends_it = list.is_some() && is_on_top && with.is_whole();
            let is_wanted = is_missed && (gain == CONVINCING || ends_it) || has_hole;
            (
                is_asserted && list.is_some() && is_needed && gain > 1,
                is_wanted && (is_asserted || opens_code),
            )
        }
        _ if clause.label.is_some() && labels.contains(&clause.label) => return None,
        Some(list) if is_in_run && list.last.has(LOOSE) && !clause.said.has(ENGLISH) => {
            return None;
        }
        // A heading or a paragraph above the list, and then one below it.
        None if clause.has(HEADING) || next.is_some_and(is_far) => {
            (is_direct && is_needed, is_first)
        }
        Some(list)
            if sure.is_none() && (list.gap.has(BLANK | WORDS) || game.is_whole() && is_general) =>
        {
            let ends_it = is_needed && is_asserted && with.is_whole();
            // An explanation has bare orders too: "Take one disk. Just move it from A to C."
            let goes_on = match clause.said.has(THEN) {
                true => is_direct || is_needed && !clause.said.has(class::PROSE),
                false => {
                    is_direct && (is_needed && gain > 1 || clause.wording == list.last.wording)
                }
            };
            (goes_on || ends_it && is_on_top, is_direct || ends_it || is_order && is_asserted)
        }
        None => (is_in_run || is_direct || is_on_top || class::is_title(clause.said), is_first),
        Some(_) if is_told => (is_needed || !is_echo, false),
        Some(_) => (is_needed && (is_in_run || next.is_some()), true),
    };
    (!is_move).then(|| those(&[(BROKEN, is_flaw), (ORDER, could_be_next)]))
}

/// Whether the first of `clauses` cites a move of a list that is over, and is in no list itself.
pub(super) fn looks_back(clauses: &[Clause], lists: &[List]) -> bool {
    let [clause, rest @ ..] = clauses else { return false };
    lists.iter().any(|it| it.is_cited_by(clause))
        && !lists.iter().any(|it| it.last.is_written_like(clause))
        && !rest.iter().any(|it| it.is_move() && !it.has(DOUBT))
}

/// Whether the first of `clauses` is a remark such as "3 disks: A to C", and the moves right after it
/// are legal only if it is a move too. It may also be a wrong first move, unless it follows other plans.
pub(super) fn is_lacking(
    clauses: &[Clause],
    lists: &[List],
    has_plans: bool,
    options: &Options,
) -> bool {
    let [clause, rest @ ..] = clauses else { return false };
    let is_heading = clause.has(HEADING) && !clause.said.has(class::PHASE);
    if clause.is_move()
        || clause.has(UNLINKED)
        || clause.has(HEDGED) && (!clause.has(IN_CODE) || !lists.is_empty())
        || is_heading
        || clause.claim.pegs().is_none()
    {
        return false;
    }
    let mut near = rest.iter().take_while(|it| it.row <= clause.row + 1);
    let Some(next) = near.find(|it| it.is_move()) else { return false };
    let ahead = ahead(rest, next.form);
    let mut without = match lists.iter().find(|it| it.last.form == next.form) {
        Some(list) => list.game.clone(),
        None if lists.is_empty() => RoughGame::new(ahead.clone(), options),
        None => return false,
    };
    // "Alice: B to C" above "A to C" cannot state the puzzle, which starts on A.
    let is_stray = (lists.is_empty() && without.is_of_towers() && !next.has(DOUBT))
        && clause.has(if has_plans { MENTION } else { MENTION | PLAN })
        && !next.wording.is_empty()
        && clause.wording.ends_with(&next.wording)
        && clause.claim.names_pegs_like(next.claim)
        && clause.claim.from != next.claim.from;
    let mut with = without.clone();
    let gain = with.run([clause].into_iter().chain(ahead.clone()), CONVINCING + 1).0;
    without.run(ahead, CONVINCING);
    is_stray || gain >= CONVINCING && with.is_legal && !without.is_legal
}
