//! One list of moves. Its start is held, to settle the notation by, and the rest streams past.

use std::rc::Rc;

use hanoi_puzzle::Move;

use super::{
    Job,
    gap::{Gap, Pattern},
    sketch::Sketch,
};
use crate::read::{
    Attempt, ReadError,
    event::{Entry, Form, Remark, RemarkKind, Setting, Written},
    meaning::{Follower, Step, Whole},
    text::{excerpt, name::Name},
};

/// The number of moves that are held before the notation is settled.
const HELD: usize = 8192;
/// The most patterns of wording that a list is known by.
const PATTERNS: usize = 4;

pub(super) struct List {
    held: Vec<Entry>,
    pub(super) follower: Option<Follower>,
    pub(super) len: u64,
    pub(super) last: Entry,
    pub(super) last_line: u64,
    /// The last move, as the judge and the sketch took it.
    pub(super) last_step: Option<(Step, Option<Move>)>,
    pub(super) sketch: Sketch,
    /// The weight of the lighter of the last two gaps.
    pub(super) usual_weight: u32,
    last_weight: u32,
    wordings: Vec<u128>,
    pub(super) setting: Setting,
    pub(super) is_draft: bool,
    /// It comes straight after an ellipsis that ends a list, or that leads into it.
    pub(super) follows_ellipsis: bool,
    /// Why it stops short, in a sentence.
    pub(super) cut: Option<String>,
    fault: Option<ReadError>,
    /// The number that stands above it.
    count: Option<u32>,
    /// The lines in it or next to it that were not counted: how many, and the first.
    asides: (u64, u64),
    skipped: (u64, u64),
    label_jump: Option<u64>,
}

impl List {
    /// `before` is the length and the last move of the lane's previous list.
    pub(super) fn new(
        entry: Entry,
        gap: &Gap,
        before: Option<(u64, Entry)>,
        job: &mut Job,
    ) -> List {
        let above = gap.last.as_deref();
        let kind = above.map(|remark| remark.kind);

        let mut list = List {
            held: Vec::new(),
            follower: None,
            len: 0,
            last: entry.clone(),
            last_line: entry.line,
            last_step: None,
            sketch: Sketch::new(job.options.pegs),
            usual_weight: 0,
            last_weight: u32::MAX,
            wordings: Vec::new(),
            setting: entry.setting,
            is_draft: false,
            follows_ellipsis: kind == Some(RemarkKind::LeadingEllipsis)
                || gap.ellipsis.is_some() && before.is_some() && gap.prose == 0 && !gap.is_closed,
            cut: None,
            fault: None,
            count: None,
            asides: (0, 0),
            skipped: (0, 0),
            label_jump: None,
        };
        match above.filter(|above| above.line + 1 >= entry.line) {
            Some(Remark { kind: RemarkKind::Count(count), .. }) => list.count = Some(*count),
            Some(Remark { kind: RemarkKind::Aside, line, .. }) => list.asides = (1, *line),
            Some(above)
                if !matches!(above.kind, RemarkKind::Stray | RemarkKind::Short)
                    && list.pattern().is_like(above) =>
            {
                list.blame(above);
            }
            // The list's own first row, with a cell missing or to spare.
            None if let Some((1, row)) = before
                && let Form::Row(width) = row.form
                && gap.is_empty()
                && (entry.form == Form::Row(width + 1) || row.line == entry.line) =>
            {
                list.fault = Some(ReadError::garbled(row.line, &row.text));
            }
            _ => {}
        }
        list.add(entry, job);
        match kind {
            Some(RemarkKind::Announcement) => list.setting = Setting::Sentence,
            Some(RemarkKind::Answer) if list.setting == Setting::Naked => {
                list.setting = Setting::Plain
            }
            _ => {}
        }
        list
    }

    pub(super) fn first(&self) -> &Entry {
        &self.held[0]
    }

    pub(super) fn pattern(&self) -> Pattern {
        Pattern::of(&self.last)
    }

    pub(super) fn has_wording(&self, entry: &Entry) -> bool {
        self.len > 1 && self.wordings.contains(&entry.wording.words)
    }

    /// Whether the move, coming straight after the last, needs no thought.
    pub(super) fn is_routine(&self, entry: &Entry) -> bool {
        (entry.form, entry.wording.lead) == (self.last.form, self.last.wording.lead)
            && (!entry.is_doubtful || self.has_wording(entry))
            && !self.is_renumbered_by(entry)
    }

    /// Whether the list counts its moves, and this one goes back to the first number.
    pub(super) fn is_renumbered_by(&self, entry: &Entry) -> bool {
        let Some((first, last)) = self.first().label.zip(self.last.label) else { return false };
        entry.label == Some(first)
            && self.len > 2
            && u64::from(last) + 1 == u64::from(first) + self.len
    }

    /// Whether the move could be this list's first: the same disk, from the same peg.
    pub(super) fn is_opened_like(&self, entry: &Entry, pegs: u8) -> bool {
        let from = |entry: &Entry| entry.written.likely_pegs(pegs).map(|(from, _)| from);
        let disk = |entry: &Entry| match &entry.written {
            Written::Cells(cells) if cells.len() == 3 => cells[0].number(),
            written => written.named_disk(),
        };
        // Where the largest disk is 1, the first move's number differs from puzzle to puzzle.
        let is_larger =
            disk(self.first()).zip(disk(entry)).is_some_and(|(first, disk)| first <= 1 && disk > 1);
        let is_renamed = from(entry)
            .is_some_and(|from| !self.sketch.knows(from) && !self.sketch.could_know(from));
        (from(self.first()) == from(entry) || is_renamed) && !is_larger
    }

    pub(super) fn push(&mut self, entry: Entry, gap: &Gap, job: &mut Job) {
        if !gap.is_empty() {
            self.bridge(gap, &entry, job.options.pegs);
        }
        let weight = gap.weight();
        self.usual_weight = weight.min(std::mem::replace(&mut self.last_weight, weight));
        let labels = self.last.label.zip(entry.label);
        if labels.is_some_and(|(last, label)| {
            u64::from(last) == self.len && last > 1 && label > last + 1
        }) {
            self.label_jump.get_or_insert(entry.line);
        }
        self.add(entry, job);
    }

    /// Accounts for the lines between two of its moves.
    fn bridge(&mut self, gap: &Gap, next: &Entry, pegs: u8) {
        let is_heading = |remark: &&Remark| {
            next.written
                .named_disk()
                .is_some_and(|disk| remark.kind == RemarkKind::Naming(Some(disk)))
        };
        let is_routine = self.len > 1 && gap.weight() <= self.usual_weight;
        let is_numbering = |remark: &&Remark| matches!(remark.kind, RemarkKind::Count(count) if self.count.is_some_and(|first| u64::from(first) + self.len == count.into()));
        if let Some(suspect) =
            gap.suspect.as_deref().filter(|it| !is_heading(it) && !is_numbering(it))
        {
            self.blame(suspect);
        }
        if let Some(row) =
            gap.row.as_deref().filter(|_| gap.lines() == 1 && !is_routine && self.len > 1)
            && row
                .written
                .likely_pegs(pegs)
                .is_some_and(|(from, to)| self.sketch.knows(from) && self.sketch.knows(to))
        {
            self.fault.get_or_insert_with(|| ReadError::garbled(row.line, &row.text));
        }
        let tally = |(count, first): &mut (u64, u64), line: u64, more: u32| {
            *first = if *count == 0 { line } else { *first };
            *count += u64::from(more);
        };
        match gap.aside {
            Some(line) => tally(&mut self.asides, line, 1),
            None if gap.prose > 0 => {
                let line = gap.first.as_ref().map_or(self.last_line + 1, |first| first.line);
                tally(&mut self.skipped, line, gap.prose);
            }
            None => {}
        }
    }

    fn blame(&mut self, remark: &Remark) {
        self.fault.get_or_insert_with(|| ReadError::garbled(remark.line, &remark.text));
    }

    fn add(&mut self, entry: Entry, job: &mut Job) {
        let sketched = self.sketch.play(&entry);
        if self.wordings.len() < PATTERNS && !self.wordings.contains(&entry.wording.words) {
            self.wordings.push(entry.wording.words);
        }
        // Wordy lines of one move each are a list, not a sentence.
        if entry.setting == Setting::Sentence && entry.is_doubtful && entry.line > self.last_line {
            self.setting = Setting::Plain;
        }
        (self.len, self.last_line, self.last_step) = (self.len + 1, entry.line, None);
        if self.held.len() < HELD {
            self.held.push(entry.clone());
        } else if self.fault.is_none() {
            match self.follow(&entry, job) {
                Ok(step) => self.last_step = Some((step, sketched)),
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.last = entry;
    }

    fn follow(&mut self, entry: &Entry, job: &mut Job) -> Result<Step, ReadError> {
        let follower = match &mut self.follower {
            Some(follower) => follower,
            none => none.insert(Follower::settle(&self.held, job)?),
        };
        follower.follow(entry)
    }

    /// Accounts for the lines after its last move.
    pub(super) fn end(&mut self, gap: &Gap, is_end_of_input: bool) {
        let trails_off = self.last.trails_off && !(self.first().trails_off && self.len > 1);
        let next = gap.first.as_ref().filter(|_| gap.blanks_before <= 1);
        let touches =
            |next: &Rc<Remark>| next.line <= self.last_line + 1 + u64::from(self.usual_weight == 1);
        let is_last_line = is_end_of_input && gap.lines() == 1;
        let goes_on = |line| format!("line {line} says that the list goes on, so it ends there");
        let is_near = gap.prose <= 1 || next.is_some_and(|next| Some(next.line) == gap.ellipsis);
        self.cut = match (gap.ellipsis.filter(|_| is_near), next) {
            (Some(line), _) => Some(goes_on(line)),
            _ if trails_off => Some(goes_on(self.last_line)),
            (_, Some(next)) if next.kind == RemarkKind::More => Some(goes_on(next.line)),
            (_, Some(next)) if touches(next) => {
                let is_part = match next.kind {
                    RemarkKind::Count(count) if u64::from(count) == self.len => false,
                    RemarkKind::Short => false,
                    RemarkKind::Count(count) => {
                        let could_begin = self.last.form != Form::Row(2)
                            || self.sketch.knows(Name::Number(count));
                        is_last_line && could_begin && self.pattern().is_like(next)
                    }
                    _ => {
                        self.pattern().is_like(next)
                            || is_last_line && begins_like(&next.text, &self.last.text)
                    }
                };
                if is_part && !is_last_line {
                    self.blame(next);
                } else if next.kind == RemarkKind::Aside && self.asides.0 == 0 {
                    self.asides = (1, next.line);
                }
                (is_part && is_last_line).then(|| {
                    format!(
                        "the input ends inside a move, on line {}: {:?}",
                        next.line,
                        excerpt(&next.text)
                    )
                })
            }
            _ => None,
        };
        if let (None, Some(line)) = (&self.cut, gap.unclosed.filter(|_| gap.lines() <= 3)) {
            self.cut = Some(format!("the input ends inside a move or its list, on line {line}"));
        }
    }

    pub(super) fn judge(mut self, job: &mut Job) -> Result<Attempt, ReadError> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        let follower = match self.follower.take() {
            Some(follower) => follower,
            None => Follower::settle(&self.held, job)?,
        };
        let whole = Whole { len: self.len, is_cut: self.cut.is_some() };
        let mut attempt = follower.finish(&self.held, whole, job)?;
        attempt.notes.extend(self.notes());
        Ok(attempt)
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let lines = |(count, first): (u64, u64), what: &str| match count {
            0 => None,
            1 => Some(format!("line {first} {what}, and was skipped")),
            _ => Some(format!("line {first} {what}, and was skipped, with {} more", count - 1)),
        };
        let is_wrong =
            |count: &u32| u64::from(*count) != self.len && self.last.form == Form::Row(2);
        [
            lines(self.asides, "reads as a heading, plan or example and not as a move"),
            lines(self.skipped, "is inside the list but holds no move"),
            self.label_jump.map(|line| format!("the moves' numbers jump at line {line}")),
            self.count.filter(is_wrong).map(|count| {
                format!("the number above the list is {count}, but it has {} moves", self.len)
            }),
            self.cut.clone(),
        ]
        .into_iter()
        .flatten()
    }
}

/// Whether `part` is the start of a line like `whole`, with other names and numbers.
fn begins_like(part: &str, whole: &str) -> bool {
    let shape = |text: &str| {
        let mut shape: Vec<char> =
            text.trim().chars().map(|it| if it.is_numeric() { '0' } else { it }).collect();
        shape.dedup_by(|one, other| (*one, *other) == ('0', '0'));
        shape
    };
    let (part, whole) = (shape(part), shape(whole));
    let is_alike = |(at, (one, other)): (usize, (&char, &char))| {
        one == other || at > 0 && one.is_uppercase() && other.is_uppercase()
    };
    part.len() < whole.len()
        && part.iter().any(|it| it.is_alphanumeric())
        && part.iter().zip(&whole).enumerate().all(is_alike)
}
