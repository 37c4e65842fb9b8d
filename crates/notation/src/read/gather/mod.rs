//! From clauses to lists of moves, and the choice of the one that is the answer.
//!
//! Each notation has one open list at a time, since programs print a move in one notation and the
//! board in another. Clauses wait in a queue until enough of what follows them is known.

mod boundary;
mod captions;
mod choice;
mod doubts;
mod introduction;
mod left_over;
mod list;
mod neighbours;
mod no_list;
mod other_sizes;
mod outline;
mod recursion;
mod rivals;
mod section;
mod strict;
mod surplus;
mod wordings;

pub(super) use self::list::List;
use self::{
    captions::Captions,
    choice::Choice,
    no_list::NoList,
    recursion::Trace,
    section::{Scope, Section},
    strict::Strays,
    wordings::Wordings,
};
use super::{
    Attempt, Job, Note, ReadError, Verdict,
    clause::{Clause, Form, says::*},
    meaning::{self, CONVINCING, RoughGame},
    text::class::{self, Class, Classes},
};

/// The clauses that are gathered before any is decided.
const QUEUED: usize = 1 << 10;

#[derive(Default)]
pub(super) struct Gatherer {
    queue: Vec<Clause>,
    /// The number of clauses at its start whose wordings have been weighed.
    resolved: usize,
    /// The latest move or plan, as far as it shows that the next move is just like it.
    latest: Clause,
    wordings: Wordings,
    trace: Trace,
    lists: Vec<List>,
    /// Those that may go on after the reasoning, or in the next tag, as an agent's does.
    paused: Vec<List>,
    /// The number of lists so far.
    begun: u64,
    choice: Choice,
    section: Section,
    /// What may belong to a list that begins next: its count, or a first move that is spoilt.
    lead: Vec<Clause>,
    /// Those since the last move, for a list that begins next.
    captions: Captions,
    last_line: u64,
    /// The number of plans, and the line of the last.
    plans: (u64, Option<u64>),
    no_list: NoList,
    strays: Strays,
    /// The first number of disks that the text speaks of, and its line.
    tower: Option<(u8, u64)>,
}

impl Gatherer {
    pub(super) fn push(&mut self, mut clause: Clause, job: &mut Job) {
        let tower = clause.tower.filter(|&disks| disks > 1);
        self.tower = self.tower.or(tower.map(|disks| (disks, clause.line)));
        // "Goal:" may stand above its position.
        if clause.form == Form::Board
            && let Some(above) = self.queue.last().filter(|it| !it.is_move())
        {
            clause.said |= above.said & class::TARGET;
        }
        if let Some(whole) = self.queue.last().and_then(|it| neighbours::joined(it, &clause)) {
            self.queue.pop();
            (clause, self.resolved) = (whole, self.resolved.min(self.queue.len()));
        }
        let is_lift = neighbours::is_lift(&clause);
        // Between two moves that are written alike, nothing that follows can matter.
        let is_routine = clause.is_move() && clause.is_written_like(&self.latest);
        if !is_routine && (clause.is_move() || clause.has(PLAN)) {
            self.latest = clause.clone();
        } else if clause.has(MARK) {
            self.drain(false, job);
            return self.mark(clause.said, job);
        }
        self.queue.push(clause);
        let is_streaming = self.resolved == 0 && self.lists.iter().any(|it| it.follower.is_some());
        let new = self.queue.len() - self.resolved;
        if is_routine && (is_streaming || new >= QUEUED) || new >= 2 * QUEUED + usize::from(is_lift)
        {
            self.drain(true, job);
        }
    }

    /// The long list that the latest clause was a move of, once that move is judged.
    pub(super) fn streaming(&mut self) -> Option<&mut List> {
        let list = self.lists.iter_mut().find(|list| list.last.form == self.latest.form);
        list.filter(|it| self.queue.is_empty() && it.follower.is_some() && it.gap.is_empty())
    }

    fn drain(&mut self, can_wait: bool, job: &mut Job) {
        let mut queue = std::mem::take(&mut self.queue);
        // Only with all of it in view, since the end of a list solves a smaller puzzle.
        if self.begun == 0 && self.choice.scrap.is_none() && !can_wait {
            neighbours::admit_code(&mut queue, job.options.chooses_list());
        }
        let new = &mut queue[self.resolved..];
        let is_strict = job.options.strict && self.section.scope == Scope::Tagged;
        if self.lists.is_empty() && self.resolved == 0 {
            self.trace = Trace::of(new, job.options).filter(|_| !is_strict).unwrap_or_default();
            neighbours::drop_statement(new);
        }
        neighbours::doubt_steps_of_plans(new, self.begun == 0);
        self.trace.set_aside(new);
        outline::set_headings_aside(new);
        neighbours::admit_targets(new);
        self.wordings.resolve(new, job.options);
        if !(can_wait || is_strict || job.options.chooses_list()) {
            self.choice.skipped += other_sizes::set_aside(new, job.options);
            introduction::set_aside(new, job.options);
        }
        let len = queue.len();
        let waiting = (0..len).find(|&at| {
            self.gather(&mut queue[at..], can_wait && len - at < QUEUED, job).is_none()
        });
        queue.drain(..waiting.unwrap_or(len));
        (self.resolved, self.queue) = (queue.len(), queue);
    }

    /// Deals with the first of `clauses`. `None` where it has to wait for more of the text.
    fn gather(&mut self, clauses: &mut [Clause], can_wait: bool, job: &mut Job) -> Option<()> {
        // Strict scoring leaves nothing aside in a tag, or right after a move, but the next one's heading.
        let is_strict = job.options.strict
            && (self.section.scope == Scope::Tagged
                || self.lists.iter().any(|it| it.gap.is_empty()))
            && !strict::headed(clauses).is_some_and(|it| clauses[0].claim.restates(it.claim));
        let looks_back = doubts::looks_back(clauses, &self.lists);
        let remark = (clauses[0].is_move() && clauses[0].has(DOUBT))
            .then(|| doubts::as_remark(clauses, &self.lists, job.options));
        match remark.flatten() {
            says if is_strict => {
                clauses[0].says |= those(&[(FORCED, looks_back || says.is_some())])
            }
            _ if looks_back => clauses[0] = clauses[0].as_prose(),
            Some(says) => {
                clauses[0].set_aside(says);
                self.choice.scrap = Some(clauses[0].line);
            }
            None => {}
        }
        if doubts::is_lacking(clauses, &self.lists, self.plans.0 > 0, job.options) {
            clauses[0].says |= BROKEN;
        }
        let clause = &clauses[0];
        let is_open = |list: &List| list.last.form == clause.form;
        if let Some(list) = self.lists.iter().find(|it| is_open(it))
            && boundary::begins_list(list, clauses, self.section, can_wait, job.options)?
        {
            self.section.gap = list.gap;
            self.lead.retain(|it| !it.is_move());
            self.close_where(job, is_open, None);
        }
        if job.options.strict && self.section.scope == Scope::Tagged {
            self.strays.add(clauses, &self.lists);
        }
        self.lists.iter_mut().filter(|it| !is_open(it)).for_each(|list| list.pass(clause));
        if clause.is_move() {
            self.add_move(clauses, job)
        } else {
            self.add_remark(clause, job)
        }
        if !clause.has(BLANK | UNCLOSED) {
            self.last_line = clause.line;
        }
        Some(())
    }

    fn mark(&mut self, mark: Class, job: &Job) {
        let Some((next, ceiling)) = self.section.after(mark) else { return };
        let is_break = self.section.scope.min(next.scope) == Scope::Reasoning;
        let may_go_on = |it: &List| {
            (is_break && it.section.scope > Scope::Reasoning || it.has_tag_for_each_move)
                && ceiling == Scope::Tagged
        };
        self.lists.append(&mut self.paused);
        self.lists.iter_mut().for_each(|list| self.strays.put_in_doubt(list));
        self.close_where(job, |it| !may_go_on(it), Some(self.last_line));
        let is_turn = matches!(mark, class::PROMPT_TURN | class::REPLY_TURN);
        self.lists.iter_mut().for_each(|list| list.gap.add(if is_turn { TURN } else { MARK }));
        self.paused = self.lists.extract_if(.., |it| it.section.scope != next.scope).collect();
        self.choice.demote(ceiling);
        if next.scope > self.section.scope || ceiling == Scope::Reasoning {
            self.no_list = NoList::default();
        }
        if next.tag != self.section.tag {
            self.strays = Strays::default();
        }
        (self.section, (self.plans, self.lead, self.wordings)) = (next, Default::default());
    }

    fn add_remark(&mut self, remark: &Clause, job: &Job) {
        if self.section.scope != Scope::Reasoning {
            self.no_list.add(remark);
        }
        if remark.has(REASONED) {
            self.choice.scrap = Some(remark.line);
        } else if remark.has(PLAN) {
            self.plans = (self.plans.0 + 1, Some(remark.line));
        }
        let is_count = self.section.tag.is_some() && remark.said.has(class::NUMBER);
        self.section.hear(remark.says | those(&[(COUNT, is_count)]));
        self.captions.add(remark, 0);
        self.paused.iter_mut().for_each(|list| list.gap.add(remark.says & RETRY));
        if remark.has(OMISSION) {
            self.close_where(job, |list| list.cut.is_some(), None);
        }
        // Words above the list introduce it, unless they could well be its first move.
        let is_first = |it: &Clause| {
            it.claim.is_of_smallest()
                || it.has(BROKEN)
                    && (it.label == Some(1) || it.has(TERSE | MENTION) && !remark.has(PLAN))
        };
        let is_move = |it: &Clause| it.is_move() && !it.said.has(class::CALL);
        let is_title =
            remark.has(TITLE) && remark.said & (class::TITLE | class::DISKS) == class::TITLE;
        let stays = |it: &Clause| {
            is_move(it)
                || is_first(it)
                    && !it.said.has(class::DISKS)
                    && (!is_title || it.label.is_some() || it.claim.pegs().is_some())
                || it.has(COUNT) && remark.has(BLANK)
        };
        self.lead.retain(|it| stays(it) && !remark.has(OVER | OMISSION | MORE));
        if self.lead.len() >= left_over::MOST_LINES {
            self.lead.remove(self.lead.iter().position(|it| !it.has(BROKEN)).unwrap_or(1));
        }
        self.lead.extend((!remark.said.has(class::EXAMPLE)).then(|| remark.clone()));
    }

    /// Adds the first of `clauses`.
    fn add_move(&mut self, clauses: &[Clause], job: &mut Job) {
        let clause = &clauses[0];
        let open = self.lists.iter().position(|list| list.last.form == clause.form);
        let at = open.unwrap_or(self.lists.len());
        self.no_list.add_move(clause);
        let captions = std::mem::take(&mut self.captions);
        if open.is_none() {
            let game = RoughGame::new(boundary::ahead(clauses, clause.form), job.options);
            self.lists.push(List::new(clause, self.begun, self.section, &self.lead, game));
            self.lists[at].captions = captions;
            self.begun += 1;
        }
        let list = &mut self.lists[at];
        list.push(clause.clone(), job);
        // The 31 of `\boxed{31}` may be a count of moves.
        let is_count = clause.count().is_some();
        list.has_tag_for_each_move =
            list.tag().is_some_and(|it| list.len == 1 || Some(it) != self.section.tag) && !is_count;
        // A move or two may be strays before a list in another notation.
        self.lead.clear();
        self.lead.extend((list.len < CONVINCING).then(|| clause.clone()));
        self.section.hear_move(is_count);
    }

    fn close_where(&mut self, job: &Job, test: impl Fn(&List) -> bool, last_line: Option<u64>) {
        for mut list in self.lists.extract_if(.., |list| test(list)) {
            list.close(last_line);
            self.strays.put_in_doubt(&mut list);
            self.choice.offer(list, job.options);
        }
    }

    pub(super) fn finish(mut self, job: &mut Job) -> Result<Attempt, ReadError> {
        self.drain(false, job);
        self.no_list.refuse_series()?;
        self.lists.append(&mut self.paused);
        self.close_where(job, |_| true, Some(self.last_line));
        let least = if job.options.chooses_list() { Scope::Reasoning } else { self.section.least };
        let (count, plan) = self.plans;
        let plans = plan.map(|_| Note::Plans { count });
        let (mut attempt, note) = match (
            self.choice.answer(least, plan.filter(|_| count > 1), job.options),
            self.no_list.error(job.options),
        ) {
            (Ok((list, notes)), _) => (list.judge(notes, job)?, plans),
            (Err(_), Some(error)) => return Err(error),
            (Err(why), None) => (meaning::judge_nothing(job)?, why),
        };
        // The first half of a solution is a whole one of a smaller puzzle.
        let is_open = attempt.assumed.disks && attempt.verdict == Verdict::Solved;
        let more = self
            .tower
            .filter(|it| is_open && attempt.puzzle.is_some_and(|ours| ours.disks() < it.0));
        attempt.add_notes(
            note.into_iter().chain(more.map(|(disks, line)| Note::MoreDisks { line, disks })),
        );
        Ok(attempt)
    }
}
