//! One list of moves, as it grows.

use hanoi_puzzle::Distance;

use super::{
    captions::Captions,
    left_over::LeftOver,
    rivals::Rivals,
    section::{Gap, Scope, Section},
    surplus,
};
use crate::read::{
    Attempt, Job, Keep, Note, Options, ReadError, Verdict,
    clause::{Clause, Form, Says, says::*},
    meaning::{self, Flaw, Follower, RoughGame, Whole},
    text::class::{self, Classes, MOVE, THEN},
};

/// The moves that the notation is inferred from. Those after them are judged as they come.
const HELD_MOVES: usize = 1 << 10;

/// How much a list looks like an answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// Words that happen to look like a move, or a piece from after an ellipsis.
    Scrap,
    /// The answer only where no list is plain: a commentary, positions, one move.
    Minor,
    #[default]
    Plain,
}

#[derive(Default)]
pub(in crate::read) struct List {
    pub(super) held: Vec<Clause>,
    pub(in crate::read) follower: Option<Result<Follower, ReadError>>,
    pub(in crate::read) last: Clause,
    pub(in crate::read) len: u64,
    pub(in crate::read) game: RoughGame,
    /// Each move's number is one more than the last.
    pub(in crate::read) counts_up: bool,
    /// Its place among the lists, by where they begin.
    pub(in crate::read) order: u64,
    /// The text at its first move, and what has been said since its last.
    pub(super) section: Section,
    pub(super) gap: Gap,
    pub(super) has_tag_for_each_move: bool,
    pub(super) standing: Standing,
    /// Why it stops before its end, unless more moves follow.
    pub(super) cut: Option<Note>,
    /// What the text gives as its number of moves.
    pub(super) count: Option<u32>,
    left_over: LeftOver,
    pub(super) captions: Captions,
    /// The first of its last moves, if those may be only a remark.
    stray: Option<Flaw>,
    jump: Option<Note>,
    pub(super) rivals: Rivals,
}

impl List {
    /// `lead` is what stands right before its first move.
    pub(super) fn new(
        first: &Clause,
        order: u64,
        section: Section,
        lead: &[Clause],
        game: RoughGame,
    ) -> List {
        let last = first.clone();
        let count = lead.iter().rfind(|it| it.has(COUNT) || it.is_move()).and_then(Clause::count);
        let mut list =
            List { last, order, section, game, count, counts_up: true, ..List::default() };
        lead.iter().filter(|it| it.count().is_none()).for_each(|it| list.pass(it));
        list
    }

    /// The tag or the box that it begins in.
    pub(super) fn tag(&self) -> Option<u64> {
        self.section.tag.filter(|_| self.section.scope == Scope::Tagged)
    }

    /// Whether any of this was said right before its first move.
    pub(super) fn follows(&self, any: Says) -> bool {
        self.section.gap.has(any)
    }

    /// Whether it stands right below "Final answer" or the like.
    pub(super) fn is_marked(&self) -> bool {
        self.follows(MARK) && !self.follows(WORDS)
    }

    /// Whether it stands under a heading such as "For example:", and not under "Summary".
    pub(super) fn is_example(&self) -> bool {
        self.follows(REVIEW) && !self.follows(RECAP)
    }

    /// Whether it starts as `other` does, and is about as long.
    pub(super) fn is_twin_of(&self, other: &List) -> bool {
        let mut pairs = self.held.iter().zip(&other.held).take(2);
        (other.len..2 * other.len).contains(&self.len)
            && pairs.all(|(a, b)| b.claim.restates(a.claim))
    }

    pub(super) fn first(&self) -> &Clause {
        self.held.first().unwrap_or(&self.last)
    }

    pub(super) fn line(&self) -> u64 {
        self.first().line
    }

    /// Its moves. The first position of a list of them is none.
    fn made(&self) -> u64 {
        self.len.saturating_sub(u64::from(self.last.form == Form::Board))
    }

    /// Whether the move stands in the words below the list, and breaks with its numbering, its
    /// bracket or its one wording.
    fn may_explain(&self, clause: &Clause) -> bool {
        let is_bare = clause.has(TERSE) && !clause.has(HEDGED)
            || clause.has(DIRECT) && !clause.said.has(class::PROSE);
        let breaks = || match self.last.next_label().filter(|_| self.counts_up) {
            next @ Some(_) => clause.label != next,
            None => {
                self.gap.has(WORDS | BLANK)
                    && (clause.label.is_some() || !is_bare)
                    && self.held.iter().all(|it| it.is_written_like(&self.last))
            }
        };
        // "Move the disks from A to B, then from B to C" is all a plan.
        let is_next = clause.said.has(THEN) && (clause.has(DIRECT) || !self.gap.has(PLAN | LOOSE));
        (self.gap.has(WORDS) || clause.has(IN_SENTENCE))
            && !(is_next || clause.is_written_like(&self.last) || clause.form == Form::Board)
            && (self.gap.has(CLOSE) || self.len > 1 && breaks())
    }

    /// Whether the clause gives the number of an earlier move, and tells that again: "In move 4, the
    /// largest disk goes from A to C".
    pub(super) fn is_cited_by(&self, clause: &Clause) -> bool {
        let cited = clause.label.and_then(|label| self.held.get(label.checked_sub(1)? as usize));
        self.gap.has(BLANK | WORDS)
            && clause.claim.is_of_larger()
            && cited.is_some_and(|it| clause.claim.restates(it.claim))
    }

    /// Whether it only says of each disk where it starts or, from the largest down, where it has to go.
    pub(super) fn states_puzzle(&self) -> bool {
        let is_fact = |it: &Clause| {
            (!it.said.has(MOVE | THEN) || it.claim.from == it.claim.to)
                && it.label.is_none()
                && self.game.states_puzzle(it.claim)
        };
        let goes_down = |[one, next]: &[Clause; 2]| {
            one.claim.from.is_none() || one.claim.ruled_out < next.claim.ruled_out
        };
        (self.len > 1 && !self.game.is_whole())
            && self.held.iter().all(is_fact)
            && self.held.array_windows().all(goes_down)
    }

    pub(super) fn push(&mut self, clause: Clause, job: &mut Job) {
        // "That is wrong", and then the same number again: the move is taken back.
        let is_again = self.counts_up && clause.label.is_some() && clause.label == self.last.label;
        if is_again && self.gap.has(RETRY) && self.follower.is_none() && self.len > 1 {
            self.jump = self.held.pop().map(|it| Note::LeftAside { line: it.line });
            (self.len, self.game) = (self.len - 1, RoughGame::new(self.held.iter(), job.options));
            self.held.iter().for_each(|it| self.game.follow(it));
            self.last.label = self.held.last().and_then(|it| it.label);
        }
        let (line, is_first) = (clause.line, self.len == 0);
        let stray = self.may_explain(&clause).then(|| Flaw::new(self.len, &clause));
        // A wording that comes again on another line is a list's.
        let is_usual = |it: &Clause| clause.is_written_like(it) && clause.row != it.row;
        let is_prose = clause.has(IN_SENTENCE) && !is_usual(self.first()) && !is_usual(&self.last);
        self.stray = self.stray.take().filter(|_| is_prose).or(stray);
        if self.counts_up && !is_first && clause.label != self.last.next_label() {
            self.jump = clause.label.filter(|_| self.len > 1).map(|_| Note::NumbersJump { line });
            self.counts_up = false;
        }
        // Some programs end every line so.
        self.cut = (clause.has(TRAILS_OFF) && (is_first || !self.last.has(TRAILS_OFF)))
            .then_some(Note::MovesLeftOut { line });
        self.rivals.stray = self.rivals.stray.or(clause.has(FORCED).then_some(line));
        self.game.follow(&clause);
        self.left_over.go_on(&self.last, &clause, self.game.latest, self.made());
        (self.len, self.gap) = (self.len + 1, Gap::default());
        match &mut self.follower {
            Some(follower) => follower.iter_mut().for_each(|follower| follower.follow(&clause)),
            None => {
                self.held.push(clause.clone());
                self.follower =
                    (self.held.len() == HELD_MOVES).then(|| meaning::follow(&self.held, job));
            }
        }
        self.last = clause;
    }

    /// Takes note of a remark, or of a move in another notation.
    pub(super) fn pass(&mut self, clause: &Clause) {
        let (line, gap) = (clause.line, self.gap);
        self.left_over.add(clause, &self.last, gap, &self.game);
        if self.follower.is_none() {
            self.captions.add(clause, self.held.len());
        }
        self.cut = self.cut.take().or(match clause.says {
            OMISSION if !gap.has(CLOSE) || !gap.has(WORDS) => Some(Note::MovesLeftOut { line }),
            MORE if !gap.has(WORDS) => Some(Note::MovesLeftOut { line }),
            UNCLOSED if !gap.has(CLOSE) => Some(Note::EndsInsideMove { line }),
            _ => None,
        });
        self.gap.add(if clause.is_move() { BLANK } else { clause.says });
    }

    /// Ends the list. `last_line` is the input's last, if this is the end of the input.
    pub(super) fn close(&mut self, last_line: Option<u64>) {
        self.rivals.left_out = self.rivals.left_out.or(self.left_over.doubt(&self.game));
        let cut_off = self.left_over.close(&self.last, self.made(), last_line);
        self.cut = self.cut.take().or(cut_off.map(|line| Note::EndsInsideMove { line }));
    }

    /// Whether it begins as a list of moves does, and is no solution.
    pub(super) fn fails(mut self, options: &Options) -> bool {
        let begins =
            (self.game.legal > 0 || self.first().disk().is_some()) && !self.first().is_either_way();
        let distance = &mut Distance::without_search;
        self.left_over.flaw = None;
        let attempt = self.attempt(&mut Job { options, keep: Keep::Nothing, distance });
        attempt.map_or(begins, |it| it.verdict != Verdict::Solved && (begins || it.legal > 0))
    }

    /// The verdict, with `notes` before its own.
    pub(super) fn judge(self, notes: Vec<Note>, job: &mut Job) -> Result<Attempt, ReadError> {
        let (line, rivals, attempt) = (self.line(), self.rivals, self.attempt(job));
        if !job.options.chooses_list() {
            rivals.allow(line, attempt.as_ref().ok().map(|it| it.verdict))?;
        }
        let mut attempt = attempt?;
        attempt.add_notes_first(notes);
        Ok(attempt)
    }

    /// The verdict on this list by itself.
    fn attempt(mut self, job: &mut Job) -> Result<Attempt, ReadError> {
        let order = (self.follower.is_none() && meaning::sort_by_time(&mut self.held, job.options))
            .then_some(Note::SortedByTime);
        let beside =
            order.as_ref().map_or_else(|| self.captions.columns(self.held.len()), |_| Vec::new());
        let disks =
            meaning::number_disks(&mut self.held, beside, self.follower.is_none(), job.options);
        let follower = self.follower.unwrap_or_else(|| meaning::follow(&self.held, job))?;
        let flaws = [self.left_over.flaw, self.stray, meaning::misnamed(&self.held, job.options)];
        let whole = Whole {
            len: self.len,
            is_cut: self.cut.is_some(),
            flaw: flaws.into_iter().flatten().min_by_key(|it| it.after),
        };
        let mut attempt = follower.finish(&self.held, whole, job)?;
        // The number above a list may also be that of its disks.
        let disks_solved =
            attempt.puzzle.filter(|_| attempt.left == Some(0)).map(|it| it.disks().into());
        let count = self.count.filter(|&it| u64::from(it) != self.len && Some(it) != disks_solved);
        let count = count.map(|count| Note::CountDiffers { count, moves: self.len });
        let may_hold_solution = attempt.verdict != Verdict::Solved
            && self.len < HELD_MOVES as u64
            && job.keep != Keep::Written;
        let surplus = may_hold_solution.then(|| surplus::note(&self.held, job.options)).flatten();
        attempt
            .add_notes([order, disks, self.jump, count, self.cut, surplus].into_iter().flatten());
        Ok(attempt)
    }
}
