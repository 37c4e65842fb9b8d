//! From events to lists of moves, and the choice of the one that is the answer.
//!
//! Each notation has one open list at a time, since programs print a move in one notation and the
//! board in another. Events wait in a queue until enough of what follows them is known.

mod choice;
mod doubts;
mod list;
mod seam;
mod sketch;
mod suspects;
mod unread;

pub(super) use self::list::List;
use self::{
    choice::Choice, doubts::Doubts, list::Scope, seam::Gap, sketch::Sketch, unread::Unread,
};
use super::{
    Attempt, Job, Note, ReadError,
    event::{Doubt, Entry, Event, Form, Mark, Remark, Says, says::*},
    meaning::{self, CONVINCING},
};

/// The events that are gathered before any is decided.
const QUEUED: usize = 1 << 10;

pub(super) struct Gatherer<'a> {
    job: Job<'a>,
    queue: Vec<Event>,
    /// The number of events at its start whose doubts are resolved.
    resolved: usize,
    /// The latest entry, as far as it shows that the next is just like it.
    latest: Option<Entry>,
    doubts: Doubts,
    lists: Vec<List>,
    begun: u64,
    choice: Choice,
    scope: Scope,
    /// The scope that the end of a tag goes back to.
    outer_scope: Scope,
    /// The least scope that the answer may have. A marked answer hides the lists outside it.
    least: Scope,
    /// What was said since the last move of any list, and the last thing said.
    gap: Gap,
    previous: Option<Event>,
    last_line: u64,
    plans: u64,
    unread: Unread,
}

impl<'a> Gatherer<'a> {
    pub(super) fn new(job: Job<'a>) -> Gatherer<'a> {
        let (queue, doubts, lists, choice, scope, outer_scope, least, gap, unread) =
            Default::default();
        Gatherer {
            job,
            queue,
            resolved: 0,
            latest: None,
            doubts,
            lists,
            begun: 0,
            choice,
            scope,
            outer_scope,
            least,
            gap,
            previous: None,
            last_line: 0,
            plans: 0,
            unread,
        }
    }

    pub(super) fn push(&mut self, event: Event) {
        // Between two moves that are written alike, nothing that follows can matter.
        let is_routine = match (&event, &self.latest) {
            (Event::Entry(entry), Some(latest)) => {
                (entry.form, &entry.source.wording, entry.source.lead)
                    == (latest.form, &latest.source.wording, latest.source.lead)
            }
            _ => false,
        };
        let is_mark = matches!(event, Event::Mark(_));
        match &event {
            Event::Entry(entry) if !is_routine => self.latest = Some(entry.clone()),
            Event::Remark(Remark { says: PLAN, .. }) => self.latest = None,
            _ => {}
        }
        self.queue.push(event);
        let is_streaming =
            self.resolved == 0 && self.lists.iter().any(|list| list.follower.is_some());
        let new = self.queue.len() - self.resolved;
        if is_mark {
            self.drain(false);
            self.doubts = Doubts::default();
        } else if is_routine && (is_streaming || new >= QUEUED) || new >= 2 * QUEUED {
            self.drain(true);
        }
    }

    /// The long list that the latest event was a move of, once that move is judged.
    pub(super) fn streaming(&mut self) -> Option<&mut List> {
        let form = self.latest.as_ref().filter(|_| self.queue.is_empty())?.form;
        self.lists
            .iter_mut()
            .find(|list| list.last.form == form && list.follower.is_some() && list.gap.is_empty())
    }

    fn drain(&mut self, can_wait: bool) {
        let mut queue = std::mem::take(&mut self.queue);
        self.doubts.resolve(&mut queue[self.resolved..], self.job.options.pegs);
        let mut at = 0;
        while let Some(event) = queue.get(at) {
            match event {
                Event::Mark(mark) => self.mark(*mark),
                Event::Remark(remark) => self.remark(remark),
                Event::Entry(entry) => {
                    if self
                        .entry(entry, &queue[at..], can_wait && queue.len() - at < QUEUED)
                        .is_none()
                    {
                        break;
                    }
                }
            }
            at += 1;
        }
        queue.drain(..at);
        (self.resolved, self.queue) = (queue.len(), queue);
    }

    fn mark(&mut self, mark: Mark) {
        let outer = if self.scope == Scope::Tagged { self.outer_scope } else { self.scope };
        let (scope, least) = match mark {
            Mark::Reasoning => (Scope::Reasoning, self.least),
            Mark::EndOfReasoning => (
                Scope::Unmarked,
                if self.scope == Scope::Reasoning { self.least } else { Scope::Unmarked },
            ),
            _ if self.scope == Scope::Reasoning => return,
            Mark::Box | Mark::EndOfBox | Mark::Answer | Mark::FinalAnswer
                if self.scope == Scope::Tagged
                    && (mark != Mark::EndOfBox || self.least == Scope::Tagged) =>
            {
                return;
            }
            Mark::AnswerTag => (Scope::Tagged, Scope::Tagged),
            Mark::Box => (Scope::Tagged, self.least.max(Scope::Headed)),
            Mark::FinalAnswer => (Scope::Headed, self.least.max(Scope::Headed)),
            Mark::Answer => (Scope::Headed, self.least),
            Mark::EndOfAnswerTag | Mark::EndOfBox => (outer, self.least),
        };
        self.close_where(|_| true, Some(self.last_line).filter(|_| mark == Mark::EndOfAnswerTag));
        // Some models print only the end of their reasoning.
        if mark == Mark::EndOfReasoning && self.scope != Scope::Reasoning {
            self.choice.mark_as_reasoning();
        }
        if scope > self.scope || mark == Mark::EndOfReasoning {
            self.unread = Unread::default();
        }
        (self.outer_scope, self.scope, self.least) = (outer, scope, least);
        (self.gap, self.previous, self.plans) = (Gap::default(), None, 0);
    }

    fn remark(&mut self, remark: &Remark) {
        self.lists.iter_mut().for_each(|list| list.remark(remark, self.job.options.pegs));
        self.gap.add(remark.says);
        self.plans += u64::from(remark.says == PLAN);
        if self.scope != Scope::Reasoning {
            self.unread.add(remark, self.job.options.pegs);
        }
        match remark.says {
            NOTHING | FENCE | UNCLOSED | ASSIGNMENT => return,
            OMISSION => self.close_where(|list| list.cut.is_some(), None),
            REFERENCE | COUNT => self.refer_back(),
            _ => {}
        }
        (self.previous, self.last_line) = (Some(Event::Remark(remark.clone())), remark.source.line);
    }

    /// "Final answer: 7 moves" and "Final answer: see above" hide no list.
    fn refer_back(&mut self) {
        if self.least == Scope::Headed && self.scope >= Scope::Headed {
            self.least = Scope::Unmarked;
        }
    }

    /// `None` where it has to wait for more of the text. `events` starts with `entry`.
    fn entry(&mut self, entry: &Entry, events: &[Event], can_wait: bool) -> Option<()> {
        let options = self.job.options;
        let mut open = self.lists.iter().position(|list| list.last.form == entry.form);
        if let Some(says) = self.reason_to_skip(entry, events, open) {
            self.choice.scrap =
                Some(entry.source.line).filter(|_| entry.form != Form::Board).or(self.choice.scrap);
            self.remark(&Remark { says, number: None, source: entry.source.clone() });
            return Some(());
        }
        if let Some(at) = open
            && seam::begins_list(&self.lists[at], entry, events, can_wait, options)?
        {
            self.gap = self.lists[at].gap;
            self.close_where(|list| list.last.form == entry.form, None);
            (open, self.previous) =
                (None, self.previous.take().filter(|it| matches!(it, Event::Remark(_))));
        }
        for other in self.lists.iter_mut().filter(|it| it.last.form != entry.form) {
            other.pass(entry, options.pegs);
        }
        let at = open.unwrap_or_else(|| self.begin(entry));
        self.lists[at].push(entry.clone(), &mut self.job);
        // A move or two may be strays before a list in another notation.
        self.previous = (self.lists[at].len < CONVINCING).then(|| Event::Entry(entry.clone()));
        (self.gap, self.last_line) = (Gap::default(), entry.source.line);
        if entry.source.text.trim_matches(['{', '}', ' ']).parse::<u32>().is_ok() {
            self.refer_back();
        }
        Some(())
    }

    /// What the entry is instead, if it is no move.
    fn reason_to_skip(&self, entry: &Entry, events: &[Event], open: Option<usize>) -> Option<Says> {
        let options = self.job.options;
        let list = open.map(|at| &self.lists[at]).filter(|list| !list.gap.has(CLOSE));
        let is_comment = |other: &List| {
            other.last.form != entry.form
                && other.last.source.line == entry.source.line
                && entry.restates(&other.last, options.pegs)
        };
        let (pegs, ahead) = (options.pegs, seam::ahead(entry, events, options.pegs));
        let (later, fresh) = (ahead.clone().skip(1), Sketch::new(pegs));
        // "From A to C:", or "disk 4 has to go from A to C".
        let states_puzzle = |first: &Entry, last: &Entry| {
            let ends = first.likely_pegs(pegs).zip(last.likely_pegs(pegs)).map(|(a, b)| (a.0, b.1));
            entry.likely_pegs(pegs) == ends
                && entry.disk().is_none_or(|it| Some(it) != first.disk())
        };
        let is_skipped = match (entry.doubt, list, later.clone().next()) {
            _ if self.lists.iter().any(is_comment) => true,
            (Doubt::None, ..) => false,
            (Doubt::Aside, None, _) => true,
            _ if options.strict => {
                entry.doubt == Doubt::Aside && list.is_some_and(|it| it.gap.has(FENCE))
            }
            // An aim is a move if it can be made, and an example is if the next move needs it.
            (Doubt::Intent | Doubt::Aside, ..) => {
                let sketch = list.map_or(&fresh, |list| &list.sketch);
                let [with, without] = [0, 1]
                    .map(|skip| sketch.clone().run(ahead.clone().skip(skip), CONVINCING).legal);
                let least = u64::from(entry.doubt == Doubt::Aside);
                with <= without.max(least) && with < CONVINCING || entry.is_heading
            }
            _ if !matches!(entry.form, Form::Phrase(_)) => return list.map(|_| ODD),
            (_, Some(list), next) => next.is_none() && states_puzzle(list.first(), &list.last),
            (_, None, None) => false,
            (_, None, Some((first, _))) => {
                let without = fresh.clone().run(later.clone(), u64::MAX);
                let last = later
                    .take(without.whole as usize)
                    .last()
                    .filter(|_| without.is_open && !entry.is_heading);
                fresh.run(ahead, CONVINCING).legal < CONVINCING
                    && last.is_none_or(|(last, _)| states_puzzle(first, last))
            }
        };
        is_skipped.then_some(PROSE)
    }

    /// Opens a list for `entry`, and gives its index.
    fn begin(&mut self, entry: &Entry) -> usize {
        let pegs = self.job.options.pegs;
        let mut list = List::new(entry.clone(), self.begun, self.scope, self.gap, pegs);
        // What stands right before a list may be its first move, spoilt.
        match self.previous.as_ref().filter(|_| !self.gap.has(FENCE | ASSIGNMENT | OMISSION | MORE))
        {
            Some(Event::Remark(Remark { says: COUNT, number, .. })) => list.count = *number,
            Some(Event::Remark(remark)) => list.remark(remark, pegs),
            Some(Event::Entry(other)) => list.pass(other, pegs),
            _ => {}
        }
        self.begun += 1;
        self.lists.push(list);
        self.lists.len() - 1
    }

    fn close_where(&mut self, test: impl Fn(&List) -> bool, last_line: Option<u64>) {
        for mut list in self.lists.extract_if(.., |list| test(list)) {
            list.close(last_line);
            self.choice.offer(list, self.plans > 0, self.job.options);
        }
    }

    pub(super) fn finish(mut self) -> Result<Attempt, ReadError> {
        self.drain(false);
        self.close_where(|_| true, Some(self.last_line));
        let least = if self.job.options.chooses_list() { Scope::Reasoning } else { self.least };
        let (mut attempt, note) = match self.choice.judge(least, &mut self.job)? {
            Ok(attempt) => (attempt, (self.plans > 0).then_some(Note::Plans { count: self.plans })),
            Err(why) => (
                self.unread.error().map_or_else(|| meaning::judge_nothing(&mut self.job), Err)?,
                why,
            ),
        };
        attempt.add_notes(note);
        Ok(attempt)
    }
}
