//! Gathers the moves of one notation into lists. Where the layout cannot tell whether a list goes
//! on, the next few moves do: they either carry on from its position or start afresh.

use std::{collections::VecDeque, rc::Rc};

use hanoi_puzzle::Position;

use super::{
    Job,
    choice::Choice,
    gap::{Gap, Pattern},
    list::List,
    sketch::Sketch,
};
use crate::read::{
    Options,
    event::{DiskMark, Entry, Form, Remark, RemarkKind, Setting, Wording, Written},
    text::name::Name,
};

/// The number of moves that a decision may look ahead.
const LOOKAHEAD: usize = 16;

#[derive(Default)]
pub(super) struct Lane {
    /// The moves that wait for a decision, each with the gap before it.
    queue: VecDeque<(Gap, Entry)>,
    /// The gap after the last of them.
    gap: Gap,
    pattern: Option<Pattern>,
    board: Option<(Position, Position)>,
    list: Option<List>,
    choice: Choice,
}

impl Lane {
    /// The list, if a move that came now would simply be its next.
    pub(super) fn ready(&mut self) -> Option<&mut List> {
        self.list.as_mut().filter(|_| self.queue.is_empty() && self.gap.is_empty())
    }

    pub(super) fn pass(&mut self, entry: &Entry) {
        self.gap.pass(entry);
    }

    pub(super) fn remark(&mut self, remark: &Rc<Remark>, job: &mut Job) {
        if remark.kind == RemarkKind::EndOfDraft {
            self.flush(job, false);
            self.choice.mark_as_draft();
            (self.pattern, self.board) = (None, None);
        } else {
            self.gap.add(remark, self.pattern);
        }
    }

    /// Says whether the move was simply the list's next.
    pub(super) fn push(&mut self, mut entry: Entry, job: &mut Job) -> bool {
        if let Written::Board(position) = entry.written
            && !self.make_move(&mut entry, position, job.options)
        {
            return false;
        }
        if !entry.is_doubtful || self.pattern.is_none() || self.gap.lines() == 0 {
            self.pattern = Some(Pattern::of(&entry));
        }
        if let Some(list) = self.ready().filter(|list| list.is_routine(&entry)) {
            list.push(entry, &Gap::default(), job);
            return true;
        }
        self.queue.push_back((std::mem::take(&mut self.gap), entry));
        while self.queue.len() > LOOKAHEAD || self.is_front_routine() {
            self.place_front(job);
        }
        false
    }

    pub(super) fn finish(mut self, job: &mut Job) -> Choice {
        self.flush(job, true);
        self.choice
    }

    fn flush(&mut self, job: &mut Job, is_end_of_input: bool) {
        while !self.queue.is_empty() {
            self.place_front(job);
        }
        let gap = std::mem::take(&mut self.gap);
        self.close(&gap, is_end_of_input, job);
    }

    fn close(&mut self, gap: &Gap, is_end_of_input: bool, job: &Job) {
        if let Some(mut list) = self.list.take() {
            list.end(gap, is_end_of_input);
            self.choice.offer(list, job.options);
        }
    }

    /// Turns a position into the move that led to it. Says whether there is one.
    fn make_move(&mut self, entry: &mut Entry, after: Position, options: &Options) -> bool {
        let known = self.board.filter(|(_, before)| before.disks() == after.disks());
        // A list may leave out the start, where the options give it.
        let start = options.from.and_then(|place| place.position(after.disks()).ok());
        let start = start.filter(|start| start.disks() == after.disks()).unwrap_or(after);
        let (first, before) = known.unwrap_or((start, start));
        let pairs = before.placings().zip(after.placings());
        let moved: Vec<_> = pairs.filter(|(was, is)| was != is).collect();
        let is_announced = self.gap.prose > 0 || entry.wording.words != 0 && entry.label.is_none();
        let is_new_start = moved.len() > 1 && (after == first || before == first && is_announced);
        self.gap.is_final |= known.is_none() || is_new_start;
        self.board = Some((if is_new_start { after } else { first }, after));
        entry.board = Some(before);
        entry.written = match moved[..] {
            _ if is_new_start => return false,
            [] => return false,
            [((disk, from), (_, to))] => {
                let [from, to] = [from, to].map(|peg| Name::Letter(peg.letter()));
                Written::Move { disk: DiskMark::Named(disk.number().into()), from, to }
            }
            _ => Written::Leap,
        };
        true
    }

    fn is_front_routine(&self) -> bool {
        let front = self.queue.front().zip(self.list.as_ref());
        front.is_some_and(|((gap, entry), list)| gap.is_empty() && list.is_routine(entry))
    }

    fn place_front(&mut self, job: &mut Job) {
        let Some((mut gap, entry)) = self.queue.pop_front() else { return };
        let pegs = job.options.pegs;
        if let Some(kind) = self.dismissal(&gap, &entry, pegs) {
            let (line, text) = (entry.line, entry.text);
            let remark = Remark { kind, line, text, wording: Wording::default(), target: None };
            let later = self.queue.front_mut().map_or(&mut self.gap, |(gap, _)| gap);
            gap.merge(remark, self.list.as_ref().map(List::pattern), std::mem::take(later));
            *later = gap;
            return;
        }
        let goes_on = self.list.as_ref().is_some_and(|list| self.goes_on(list, &gap, &entry, pegs));
        match &mut self.list {
            Some(list) if goes_on => list.push(entry, &gap, job),
            _ => {
                let before = self.list.as_ref().map(|list| (list.len, list.last.clone()));
                self.close(&gap, false, job);
                self.list = Some(List::new(entry, &gap, before, job));
            }
        }
    }

    /// The moves after the one being placed, as far as they could be of its list.
    fn ahead<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> + Clone {
        let is_same_list = |(gap, next): &&(Gap, Entry)| {
            gap.ellipsis.is_none() && !gap.is_final && next.form == entry.form
        };
        self.queue.iter().take_while(is_same_list).map(|(_, next)| next)
    }

    /// What the move is instead, if it is not one after all.
    fn dismissal(&self, gap: &Gap, entry: &Entry, pegs: u8) -> Option<RemarkKind> {
        let list = self.list.as_ref();
        let next = self.queue.front();
        // A heading, and then the same move below it.
        let restates = |heading: &Entry, below: &Entry| {
            (heading.form, &heading.written) == (Form::Phrase, &below.written)
                && heading.wording.lead.is_prominent
                && heading.wording.lead != below.wording.lead
                && !is_next_label(heading, below)
        };
        let is_announced = gap.last.as_ref().is_some_and(|it| it.kind == RemarkKind::Announcement);
        if !is_announced && list.is_some_and(|list| restates(&list.last, entry)) {
            return Some(RemarkKind::Aside);
        }
        if entry.is_doubtful && !self.is_borne_out(gap, entry, pegs) {
            return Some(RemarkKind::Aside);
        }
        // A row of another width, in a list or at its very end.
        let list = list.filter(|list| list.last.form != entry.form && gap.prose == 0)?;
        let is_odd_one = match next {
            Some((_, next)) if next.form == list.last.form => true,
            Some((_, next)) if next.form == entry.form => false,
            _ => list.len > 1 && !gap.is_closed,
        };
        let count = entry.text.trim().parse().ok().filter(|_| entry.form == Form::Joined);
        is_odd_one.then_some(count.map_or(RemarkKind::Stray, RemarkKind::Count))
    }

    /// Whether a line that could be a heading or a comment is a move, by its neighbours.
    fn is_borne_out(&self, gap: &Gap, entry: &Entry, pegs: u8) -> bool {
        let list = self.list.as_ref();
        let is_twin = |other: &Entry| {
            let (ours, theirs) = (entry.wording.words, other.wording.words);
            (ours == theirs || ours != 0 && ours & !theirs == 0 && other.is_doubtful)
                && entry.wording.lead.has_colon == other.wording.lead.has_colon
        };
        let next = self.queue.front().map(|(gap, next)| (gap.lines() == 0, next));
        if self.queue.iter().take(4).any(|(_, next)| is_twin(next) && next.written != entry.written)
            || list.is_some_and(|list| list.has_wording(entry) || is_next_label(&list.last, entry))
            || next.is_some_and(|(is_near, next)| is_near && is_next_label(entry, next))
        {
            return true;
        }
        let has_disk = entry.written.named_disk().is_some();
        let is_done = list.is_some_and(|list| list.sketch.tower().is_some());
        let touches_list = list.is_some() && gap.lines() == 0 && gap.blanks == 0;
        let is_enclosed = self.queue.front().is_some_and(|(gap, _)| gap.is_empty());
        if touches_list
            && (is_enclosed && (has_disk || entry.setting != Setting::Sentence)
                || has_disk && !is_done)
        {
            return true;
        }
        // A last sentence that stands apart only speaks of a move, unless that ends the solution.
        let is_afterword = entry.setting == Setting::Sentence && self.queue.is_empty();
        if let Some(list) = list.filter(|list| is_afterword && list.len > 1) {
            let mut sketch = list.sketch.clone();
            sketch.play(entry);
            if sketch.tower().is_none() {
                return false;
            }
        }
        let ahead = self.ahead(entry);
        let reach = |sketch: &Sketch| {
            (sketch.reach([entry].into_iter().chain(ahead.clone())), sketch.reach(ahead.clone()))
        };
        let afresh = reach(&Sketch::new(pegs));
        match list.map(|list| reach(&list.sketch)) {
            None => afresh.0 > afresh.1 && (has_disk || afresh.0 > ahead.count().min(2)),
            Some((with, _)) if with < 2 && is_done && !has_disk && afresh.0 < 3 => false,
            Some((with, without)) => with > without || afresh.0 > afresh.1.max(without).max(2),
        }
    }

    /// Whether the move belongs to `list`, and does not begin another.
    fn goes_on(&self, list: &List, gap: &Gap, entry: &Entry, pegs: u8) -> bool {
        let from = entry.written.likely_pegs(pegs).map(|(from, _)| from);
        let is_renamed = from.is_some_and(|from| !list.sketch.could_know(from));
        if gap.is_final || gap.ellipsis.is_some() || entry.form != list.last.form {
            return false;
        } else if entry.form == Form::Board {
            return true;
        } else if is_renamed && gap.prose > 0 {
            return false;
        }
        // A garbled move parts nothing, but a count may stand between two whole solutions.
        let is_garbled = gap.suspect.is_some() && gap.lines() == 1 && list.sketch.tower().is_none();
        if is_next_label(&list.last, entry) || is_garbled {
            return true;
        }
        let is_renumbered = list.is_renumbered_by(entry);
        let next_weight = self.queue.front().map_or(u32::MAX, |(gap, _)| gap.weight());
        let usual_weight = if list.len > 1 { list.usual_weight } else { next_weight };
        let stands_out = gap.weight() > usual_weight.min(next_weight)
            || list.len == 1 && gap.prose > 0 && self.queue.is_empty();
        let is_new_block = gap.is_closed && entry.form != Form::Phrase && gap.prose > 0;
        if !(stands_out || is_renumbered || is_new_block) {
            return true;
        }

        let moves = [entry].into_iter().chain(self.ahead(entry));
        let onward = list.sketch.reach(moves.clone());
        let afresh = Sketch::new(pegs).reach(moves.clone());
        let (opens, is_done) = (list.is_opened_like(entry, pegs), list.sketch.tower().is_some());
        let is_parted = gap.prose > 0 || gap.is_closed || is_renumbered;
        let is_marked_off = gap.is_closed && gap.prose > 0 || entry.setting == Setting::Sentence;
        let is_new = match opens {
            true if is_parted => afresh > onward,
            true => afresh > onward.max(1) && (is_done || afresh > 2),
            false if onward > 0 || list.sketch.is_broken && !is_marked_off => {
                is_done && afresh > onward.max(2) && is_parted
            }
            false => {
                is_marked_off
                    || is_done
                        && gap.prose > 0
                        && (afresh > 2 || self.queue.is_empty() && list.len > 3)
            }
        };
        !is_new
    }
}

fn is_next_label(one: &Entry, other: &Entry) -> bool {
    one.label.zip(other.label).is_some_and(|(one, other)| one.checked_add(1) == Some(other))
}
