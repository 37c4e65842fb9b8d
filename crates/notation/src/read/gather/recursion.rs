//! A trace that writes a recursion's calls, and its returns, like moves: `BEGIN n=3 [A->C]`.
//!
//! Each call makes one move, so these lines name the same pegs as the moves do. Their order tells
//! them apart: calls start at the largest disk and go down, and returns come back up.

use crate::read::{
    Options,
    clause::{Clause, Form, Written, says::PLAN},
    meaning::{CONVINCING, RoughGame},
    text::class::{Classes, MOVE},
};

/// A line of each kind that a trace has.
#[derive(Default)]
pub(super) struct Trace(Vec<Clause>);

fn is_like(one: &Clause, other: &Clause) -> bool {
    one.form == other.form && one.wording == other.wording
}

/// Those that could count disks, which its pegs' names do not.
fn numbers(clause: &Clause) -> Vec<u32> {
    if let Written::Cells(cells) = &clause.written {
        return Vec::from_iter(
            cells.first().and_then(|it| it.number()).filter(|_| cells.len() > 2),
        );
    }
    let mut numbers = clause.numbers.clone();
    for peg in [clause.claim.from, clause.claim.to].into_iter().flatten() {
        let at = numbers.iter().position(|&it| Some(it) == peg.number());
        at.map(|at| numbers.remove(at));
    }
    numbers.extend(clause.disk_mark().number());
    numbers
}

/// The number of `larger` that is one more than a number of `smaller`.
fn step_down(larger: &Clause, smaller: &Clause) -> Option<u32> {
    let below = numbers(smaller);
    numbers(larger).into_iter().filter(|&it| it > 1 && below.contains(&(it - 1))).max()
}

/// The first return, if some lines go as returns do: 1 from A to C, 1 from C to B, 2 from A to B.
fn first_return<'a>(lines: &[&'a Clause]) -> Option<&'a Clause> {
    lines.iter().copied().take(4 * CONVINCING as usize).find(|&first| {
        let mut own = lines.iter().filter(|it| is_like(it, first));
        let (Some(one), Some(other), Some(both)) = (own.next(), own.next(), own.next()) else {
            return false;
        };
        (one.claim.to == other.claim.from
            && both.claim.pegs() == one.claim.from.zip(other.claim.to))
            && step_down(both, one).is_some()
    })
}

impl Trace {
    /// That of a text which starts with `clauses`.
    pub(super) fn of(clauses: &[Clause], options: &Options) -> Option<Trace> {
        let all = clauses.iter().filter(|it| it.is_move() && it.claim.pegs().is_some());
        let mut all = all.filter(|it| matches!(it.form, Form::Phrase(_) | Form::Tuple(3)));
        let (lines, call, inner) = (all.clone(), all.next()?, all.next()?);
        let disks = step_down(call, inner)?;
        // A program that prints too early goes down too, and so do two moves the wrong way round.
        let may_be_move = call.claim.ruled_out != 0 && (disks == 2 || call.said.has(MOVE));
        (is_like(call, inner) && call.claim.from == inner.claim.from && !may_be_move)
            .then_some(())?;
        if RoughGame::new(lines.clone(), options).run(lines.clone(), CONVINCING).0 == CONVINCING {
            return None;
        }
        let (calls, mut rest): (Vec<_>, Vec<_>) = lines.partition(|it| is_like(it, call));
        let back = first_return(&rest);
        rest.retain(|it| back.is_none_or(|back| !is_like(it, back)));
        let is_woven = rest.first()?.row < calls.last()?.row;
        let is_tree = call.margin.indent < inner.margin.indent;
        // A long text is only partly in view, and its calls are ahead of its moves.
        let has_moves =
            rest.len() + 1 + calls.len() / 16 >= calls.len() && rest.len() + 2 >= 1 << disks.min(7);
        let kinds = [Some(call), back].into_iter().flatten().cloned();
        (has_moves && (is_woven || is_tree)).then(|| Trace(kinds.collect()))
    }

    /// Makes plans of its lines.
    pub(super) fn set_aside(&self, clauses: &mut [Clause]) {
        for clause in clauses.iter_mut().filter(|it| self.0.iter().any(|line| is_like(it, line))) {
            *clause = Clause { says: PLAN, tower: clause.tower, ..clause.as_prose() };
        }
    }
}
