//! Clauses that only the lines around them show to be moves, or to be none.

use crate::read::{
    clause::{Claim, Clause, DiskMark, Form, Written, says::*},
    text::class::{
        self, CALL, COUNT, Classes, DISK, DISKS, FROM, MOVE, OPEN, ROLE, SIZE, SOURCE, SQUARE,
    },
};

/// A list in code or in comments is the answer, if it is in one piece and the text has no other
/// moves.
pub(super) fn admit_code(clauses: &mut [Clause], admits_examples: bool) {
    // A function's calls and its parameters are no moves.
    let is_call = |it: &Clause| {
        it.said & (CALL | SQUARE) == CALL && matches!(it.form, Form::Tuple(_)) || it.said.has(ROLE)
    };
    let is_listed = |it: &Clause| it.is_move() && !(it.has(HEDGED) && is_call(it));
    let Some(first) = clauses.iter().position(is_listed) else { return };
    let end = clauses.iter().rposition(is_listed).unwrap_or(first) + 1;
    let list = &mut clauses[first..end];
    let is_piece = |it: &Clause| match it.is_move() {
        true => it.has(IN_CODE) || admits_examples && it.has(HEDGED),
        false => it.has(BLANK),
    };
    let is_whole = list.iter().all(is_piece) && !list[1..].iter().any(|it| it.said.has(CALL));
    if is_whole && list.iter().filter(|it| it.is_move()).count() > 1 {
        list.iter_mut().for_each(|it| it.says &= !(HEDGED | HEADING | LOOSE));
    }
}

/// `source=A target=C` states the puzzle, above records that name their disks or have other keys. So
/// does `n=3 from=A to=C`, above moves with no such number.
pub(super) fn drop_statement(clauses: &mut [Clause]) {
    let mut moves = clauses.iter().enumerate().filter(|(_, it)| it.is_move());
    let (Some((at, first)), Some((_, next))) = (moves.next(), moves.next()) else { return };
    let size = |it: &Clause| match it.disk_mark() {
        DiskMark::Bare(number) => Some(number),
        // `disks=3` may have been read as a prompt.
        _ => {
            let is_key = |key: &&Clause| key.row == it.row && key.said & class::PROSE == DISKS;
            let count = clauses.iter().filter(is_key).find_map(|key| key.tower);
            count.filter(|_| !it.said.has(OPEN)).map(u32::from)
        }
    };
    let has_roles = next.has(KEYED)
        && first.said.has(SOURCE)
        && (next.claim.is_of_smallest() || !next.said.has(SOURCE));
    if first.has(KEYED)
        && first.disk().is_none()
        && (has_roles || size(first) > Some(1) && size(next).is_none())
        && next.claim.from == first.claim.from
        && first.claim.to != first.claim.from
    {
        clauses[at] = first.as_prose();
    }
}

/// Whether it only takes a disk off a peg: "Pick up disk 1 from A".
pub(super) fn is_lift(clause: &Clause) -> bool {
    let Claim { from, to, .. } = clause.claim;
    clause.has(BROKEN) && clause.said.has(DISK) && from.is_some() && to.is_none()
}

/// The move that `lift` begins, if `next` finishes it: "Put it down on C". Such lines may only
/// explain a move, so they are played where their wording repeats. With two disks they are garbled.
pub(super) fn joined(lift: &Clause, next: &Clause) -> Option<Clause> {
    let (from, to) = lift.claim.from.zip(next.claim.to).filter(|_| is_lift(lift))?;
    let mut disks = [lift, next].into_iter().map(|it| it.subject);
    let is_named = |it: &DiskMark| !matches!(it, DiskMark::None | DiskMark::Bare(_));
    let disk = disks.find(is_named).unwrap_or_default();
    let claim = Claim::new(disk, Some(from), Some(to));
    let is_put = next.has(BROKEN) || next.form == Form::Target && next.is_sure();
    if !is_put || next.claim.from.is_some() || next.row > lift.row + 1 || !from.is_like(to) {
        return None;
    }
    let both =
        Clause { text: format!("{} {}", lift.text, next.text), spare: Vec::new(), ..lift.clone() };
    if disks.any(|it| it != disk && is_named(&it))
        || claim.ruled_out != lift.claim.ruled_out | next.claim.ruled_out
    {
        // Apart, each half could pass for a remark. A sure move on another line is one by itself.
        let garbled = Clause { claim: Claim::default(), says: both.says | TORN, ..both };
        return (next.row == lift.row || !next.is_sure()).then_some(garbled);
    }
    Some(Clause {
        form: Form::phrase(from),
        written: Written::Move { disk, from: Some(from), to },
        claim,
        says: UNLINKED | BROKEN,
        wording: lift.wording.replace(&format!("{from} "), ""),
        ..both
    })
}

/// "Disk 2 to B" belongs with moves that name their sources, if it stands as they do and tells
/// neither of its neighbours again.
pub(super) fn admit_targets(clauses: &mut [Clause]) {
    let mut moves: Vec<_> =
        clauses.iter_mut().filter(|it| it.is_move() && !it.has(DOUBT)).collect();
    // A list may begin with such moves, or end with them.
    for at in (0..moves.len()).chain((0..moves.len()).rev()) {
        let (it, beside) = (&moves[at], [at.wrapping_sub(1), at + 1].map(|at| moves.get(at)));
        let is_its_list = |other: &&&mut Clause| {
            let is_item = it.margin == other.margin
                && (it.margin.bullet.is_some() || it.said.has(MOVE) && other.said.has(MOVE));
            matches!(other.form, Form::Phrase(_))
                && it.claim.names_pegs_like(other.claim)
                && it.row.abs_diff(other.row) <= is_item.into()
        };
        let is_own = it.form == Form::Target
            && !it.said.has(OPEN | FROM)
            && beside
                .iter()
                .flatten()
                .all(|other| other.claim.from.is_none() || !it.claim.restates(other.claim));
        let form =
            beside.into_iter().flatten().find(is_its_list).filter(|_| is_own).map(|it| it.form);
        moves[at].form = form.unwrap_or(it.form);
    }
}

/// "2. Move disk 5 from A to C" is an aim on the line of a plan, or between two with its bullet.
/// "Move the last disk" needs no bullet, and may end the text.
pub(super) fn doubt_steps_of_plans(clauses: &mut [Clause], mut is_above_list: bool) {
    let lines: Vec<_> = (0..clauses.len())
        .filter(|&at| {
            clauses[at].has(PLAN | BROKEN) || clauses[at].is_move() && !clauses[at].has(UNLINKED)
        })
        .collect();
    for (index, &[above, at]) in lines.array_windows().enumerate() {
        let (above, step, below) = (&clauses[above], &clauses[at], lines.get(index + 2));
        let is_general =
            step.said.has(SIZE | COUNT) && step.disk().is_none() && !step.claim.is_of_smallest();
        is_above_list &= !above.is_move() || above.has(HEDGED);
        let is_outline = is_above_list && step.disk().is_some_and(|disk| disk > 1);
        let is_beside = |plan: &Clause| {
            let is_near =
                step.margin.bullet.is_some() || plan.row.abs_diff(step.row) <= is_general.into();
            plan.has(PLAN) && (is_outline || plan.margin == step.margin && is_near)
        };
        let is_closed = below.map_or(is_general, |&at| is_beside(&clauses[at]));
        if !step.has(PLAN) && is_beside(above) && is_closed {
            clauses[at].says = step.says & !BROKEN | HEDGED | MENTION;
        }
    }
}
