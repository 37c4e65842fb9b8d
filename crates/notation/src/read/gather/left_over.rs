//! The account of every line in a list that speaks of a move, and is not one of its moves.

use super::section::Gap;
use crate::read::{
    clause::{Claim, Clause, Form, Written, says::*},
    meaning::{CONVINCING, Flaw, RoughGame},
    text::class::{
        ARROW, BAR, CAPITAL, Classes, DASH, DISK, DISKS, ENGLISH, HEDGE, IS, MOVE, NUMBER, PEG,
        PHASE, ROLE, TO,
    },
};

/// The most lines of each kind that are kept: enough for an aim for each disk.
pub(super) const MOST_LINES: usize = 64;

#[derive(Default)]
pub(super) struct LeftOver {
    /// The lines since the last move that look like moves, and whether the list was over by then.
    pending: Vec<(Clause, bool)>,
    /// For each notation of those that moves have followed: the first, and how many there are.
    flaws: Vec<((Form, bool), Flaw, u64)>,
    /// The moves that remarks assert, with their lines.
    mentions: Vec<(Claim, u64)>,
    /// The line of a remark that stands in the place of the next move, and of one that none replaced.
    stand_in: Option<u64>,
    skipped: Option<u64>,
    /// The first line that makes the list unreadable, once that has ended.
    pub(super) flaw: Option<Flaw>,
}

/// Whether it would pass for a move in a list whose latest move is `last`.
fn looks_like_move(clause: &Clause, last: &Clause) -> bool {
    let has_cells = matches!(last.form, Form::Row(_) | Form::Tuple(_) | Form::Joined);
    let is_alike = clause.claim.names_pegs_like(last.claim);
    let is_started = clause.claim.ruled_out != 0 && begins_like(clause, last);
    let is_span =
        clause.said & (BAR | DASH | NUMBER) == BAR | DASH | NUMBER && clause.row > last.row + 2;
    match (&clause.written, clause.form) {
        _ if last.form == Form::Board => clause.has(BROKEN_BOARD),
        // The method, or an explanation, calls the pegs by their roles where the list does not.
        _ if !is_alike
            && clause.said.has(ROLE)
            && (clause.disk().is_none() || clause.said.has(IS)) =>
        {
            false
        }
        (Written::Nothing, _) => {
            clause.has(BROKEN) || is_started || has_cells && is_alike && clause.has(ODD | COUNT)
        }
        (Written::Board(_), _) => false,
        _ if clause.has_strange_pegs() && !(is_alike && has_cells) => false,
        // "Open from 1 to 3" or the span `| 1–3 |`, where the pegs have letters.
        _ if !is_alike && (clause.has(IN_SENTENCE) || is_span) && !clause.said.has(DISK) => false,
        (_, Form::Remark | Form::Worded(_) | Form::Target) => clause.has(BROKEN),
        // `move(3, 1, 2, 3)` is a call.
        (_, Form::Tuple(4..)) => false,
        // `3 2 1` is a stack.
        (Written::Cells(cells), _) if !has_cells => {
            is_alike && !(cells.len() > 2 && cells.is_sorted_by(|a, b| a.number() > b.number()))
        }
        _ => true,
    }
}

/// Whether it is no English remark, and names two of the game's pegs. If it `is_counted` as the next
/// move, a disk or one peg will do.
fn names_part(clause: &Clause, is_counted: bool, game: &RoughGame) -> bool {
    // Numbers alone could be anything.
    let is_marked = matches!(clause.written, Written::Move { .. })
        || clause.claim.from.is_some_and(|it| it.number().is_none());
    let has_pegs = is_marked && game.move_of(clause).is_some_and(|(from, to, _)| from != to);
    let has_part = clause.said.has(DISK | PEG | CAPITAL) || clause.has(UNLINKED);
    !clause.said.has(ENGLISH | HEDGE)
        && (clause.has(UNLINKED) && has_pegs
            || is_counted && has_part && !clause.said.has(DISKS | PHASE))
}

impl LeftOver {
    /// Takes note of `clause`, which follows the move `last` and what was said in `gap`.
    pub(super) fn add(&mut self, clause: &Clause, last: &Clause, gap: Gap, game: &RoughGame) {
        // A line stands in for a move if it has the next number, or at once takes disks back.
        let takes_back = gap.is_empty() && clause.has(PLAN) && clause.claim.from == game.latest.to;
        let is_counted = clause.label.is_some() && clause.label == last.next_label();
        let stands_in = takes_back
            || is_counted && clause.has(PLAN | MENTION)
            || clause.has(ORDER) && !gap.has(OVER);
        self.stand_in = self.stand_in.or((stands_in && !clause.is_move()).then_some(clause.line));
        self.skipped = self.skipped.or(clause.has(UNMADE).then_some(clause.line));
        // "Disk 3 stays on A".
        let is_so = game.is_so(clause.claim) && !clause.said.has(TO | MOVE | ARROW);
        if is_so || retells(clause, last, game.latest) {
            return;
        }
        // Odd cells below other words are no longer the list's. After its bracket, only a sentence is.
        let is_over = gap.has(OVER)
            || gap.has(WORDS) && clause.has(ODD)
            || gap.has(CLOSE) && !clause.has(MENTION) && !clause.said.has(DISK | MOVE);
        let is_like_move = looks_like_move(clause, last) || names_part(clause, is_counted, game);
        // A long list in another notation must leave room for a broken move below it.
        let alike = self.pending.iter().filter(|(it, _)| it.is_move() == clause.is_move());
        let is_new = self.mentions.iter().all(|(claim, _)| *claim != clause.claim);
        if is_like_move && alike.count() < MOST_LINES {
            self.pending.push((clause.clone(), is_over));
        } else if clause.has(MENTION) && !is_over && is_new {
            match self.mentions.len() {
                ..MOST_LINES => self.mentions.push((clause.claim, clause.line)),
                _ => self.skipped = self.skipped.or(Some(clause.line)),
            }
        }
    }

    /// After so many moves has come `next`, which a line may have announced.
    pub(super) fn go_on(&mut self, last: &Clause, next: &Clause, made: Claim, after: u64) {
        self.skipped =
            self.skipped.or(self.stand_in.take().filter(|_| next.label > last.next_label()));
        // Writers announce where a larger disk goes, but hardly where the smallest does.
        let is_own = |it: &Clause| {
            made.is_of_smallest() && it.has(BROKEN) && it.claim.to.or(it.claim.from).is_some()
        };
        self.pending.retain(|(it, _)| !retells(it, next, made) || is_own(it));
        self.mentions.retain(|(claim, _)| !claim.restates(made));
        self.admit(after);
    }

    fn admit(&mut self, after: u64) {
        let is_order = |it: &Clause| it.form == Form::Target && it.said.has(TO | MOVE);
        let kind = |it: &Clause| {
            (it.form, it.has(BROKEN | BROKEN_BOARD) && (!it.is_move() || is_order(it)))
        };
        self.pending.dedup_by_key(|(it, _)| kind(it));
        for (clause, _) in self.pending.drain(..) {
            match self.flaws.iter_mut().find(|it| it.0 == kind(&clause)) {
                Some((.., count)) => *count += 1,
                None => self.flaws.push((kind(&clause), Flaw::new(after, &clause), 1)),
            }
        }
    }

    /// The line of a remark that stood in for a move, or asserted one that was never made.
    pub(super) fn doubt(&self, game: &RoughGame) -> Option<u64> {
        let unmade = self.mentions.iter().find(|(claim, _)| !game.may_have_made(*claim));
        self.skipped.or(self.stand_in).or(unmade.map(|&(_, line)| line))
    }

    /// Ends the list with `last`, after so many moves. Gives `last_line` if it breaks off in a move.
    pub(super) fn close(
        &mut self,
        last: &Clause,
        after: u64,
        last_line: Option<u64>,
    ) -> Option<u64> {
        // So many moves in another notation are a list of their own.
        let are_list =
            self.pending.iter().filter(|(it, _)| it.is_move()).count() as u64 >= CONVINCING;
        self.pending.retain(|(it, is_over)| {
            !(*is_over || it.count().is_some() || are_list && it.is_move())
        });
        let cut_off =
            self.pending.pop_if(|(it, _)| Some(it.line) == last_line && begins_like(it, last));
        let cut_off = cut_off.map(|(it, _)| Flaw { is_cut_off: true, ..Flaw::new(after, &it) });
        self.admit(after);
        // What stands in every other gap is a trace.
        let is_trace = |count| count > 1 && 2 * count + 1 >= after;
        let flaw =
            self.flaws.drain(..).find(|&((_, is_broken), _, count)| is_broken || !is_trace(count));
        self.flaw = flaw.map(|(_, flaw, _)| flaw).or(cut_off);
        self.flaw.as_ref().filter(|it| it.is_cut_off).map(|it| it.line)
    }
}

/// Whether it only tells the move `made` again, which is `written` beside it. A line that is a move
/// by itself does more than that, and so does one with the list's own bullet or numbering.
fn retells(clause: &Clause, written: &Clause, made: Claim) -> bool {
    let is_whole = clause.is_move() && !matches!(clause.form, Form::Target | Form::Worded(_));
    let is_item = clause.margin.bullet.is_some() && clause.margin == written.margin;
    let is_own = match clause.row == written.row {
        true => is_whole && clause.wording == written.wording,
        false => (is_whole || is_item) && !clause.has(HEADING),
    };
    // Two pegs that nothing ties together may be meant the other way round.
    let is_vague = clause.has(UNLINKED) && (clause.claim.ruled_out == 0 || clause.said.has(IS));
    clause.claim.restates(made) && !is_own && !is_vague
}

/// Whether it is the start of a move that is written like `last`.
fn begins_like(clause: &Clause, last: &Clause) -> bool {
    let words = clause.wording.trim_end();
    match (clause.form, last.form) {
        (Form::Row(ours) | Form::Tuple(ours), Form::Row(usual) | Form::Tuple(usual)) => {
            ours < usual
        }
        _ if clause.has(TORN) || matches!(clause.written, Written::Move { from: Some(_), .. }) => {
            false
        }
        (Form::Remark, _) if words.is_empty() => last.wording.is_empty(),
        (form, _) => form == Form::Remark && last.wording.starts_with(words),
    }
}
