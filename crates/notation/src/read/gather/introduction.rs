//! What stands above a list that is plainly the whole answer: a formula, a drawn tree, the method.

use crate::read::{
    Options,
    clause::{Clause, says::*},
    text::class::{CALL, Classes, DISK, SIZE},
};

/// Makes remarks of it, if the list has a title, is numbered from 1, and is as long as a solution.
pub(super) fn set_aside(clauses: &mut [Clause], options: &Options) {
    let is_start = |it: &Clause| it.label == Some(1) && it.has(TERSE) && it.is_sure();
    let Some(start) = clauses.iter().position(is_start) else { return };
    let (above, list) = clauses.split_at_mut(start);
    let is_own = |it: &&Clause| it.form == list[0].form && !it.has(DOUBT);
    let numbered = list.iter().filter(is_own).zip(1..);
    let len = numbered.take_while(|(it, at)| it.label == Some(*at)).count();
    let is_whole = (len + 1).ilog2() >= options.stated_disks().unwrap_or(3).into();
    let is_title = |it: &Clause| !it.is_move() && (it.frame.is_title || it.has(TITLE));
    let Some(title) = above.iter().rposition(is_title).filter(|_| is_whole) else { return };

    let has_plans =
        above[..title].iter().filter(|it| it.has(PLAN) || it.said.has(CALL)).count() > 1;
    let may_be_first = |it: &Clause| {
        is_own(&it) && it.has(TERSE) && !(has_plans && it.claim.is_of_larger())
            || it.claim.is_of_smallest() && it.said.has(DISK | SIZE) && !it.has(HEDGED)
    };
    let may_be_list = 2 * above.iter().filter(|it| it.is_sure()).count() > len;
    if !may_be_list && !above.iter().any(may_be_first) {
        let is_like_move = |it: &&mut Clause| it.is_move() || it.has(BROKEN | ODD);
        above[..title].iter_mut().filter(is_like_move).for_each(|it| *it = it.as_prose());
    }
}
