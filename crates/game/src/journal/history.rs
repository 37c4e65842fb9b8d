//! The moves of one attempt, and the place among them where the disks stand.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
};

use hanoi_puzzle::{Move, Position, Solution};

/// What one undo takes back.
#[derive(Clone, Debug)]
pub enum Segment {
    /// A move made by hand.
    Move(Move),
    /// These moves of a solution, however many. They are never expanded.
    Run(Box<Solution>, Range<u128>),
}

impl Segment {
    fn len(&self) -> u128 {
        match self {
            Segment::Move(_) => 1,
            Segment::Run(_, run) => run.end - run.start,
        }
    }
}

/// A segment in its place.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) segment: Segment,
    /// The number of moves before it.
    pub(crate) first: u128,
    pub(crate) before: Position,
    /// Never the same for two entries, so what is worked out about one can be kept.
    pub(crate) id: u64,
}

impl Entry {
    fn new(segment: Segment, first: u128, before: Position) -> Entry {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Entry { segment, first, before, id: NEXT_ID.fetch_add(1, Ordering::Relaxed) }
    }

    pub(crate) fn end(&self) -> u128 {
        self.first + self.segment.len()
    }
}

/// A line of moves from a start. Those past [`made`](History::made) can be redone.
#[derive(Clone, Debug)]
pub struct History {
    start: Position,
    entries: Vec<Entry>,
    made: u128,
    position: Position,
}

impl History {
    pub(crate) fn new(start: Position) -> History {
        History { start, entries: Vec::new(), made: 0, position: start }
    }

    /// The number of moves that led to the present position.
    pub fn made(&self) -> u128 {
        self.made
    }

    /// The number of moves, with those that can be redone.
    pub fn len(&self) -> u128 {
        self.entries.last().map_or(0, Entry::end)
    }

    /// Whether there is nothing to undo or redo.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Where the disks are.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The segments, each with the number of moves before it.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = (u128, &Segment)> {
        self.entries.iter().map(|entry| (entry.first, &entry.segment))
    }

    /// The move with this index, from 0.
    pub fn move_at(&self, index: u128) -> Option<Move> {
        let entry = self.entry_at(index)?;
        match &entry.segment {
            Segment::Move(step) => Some(*step),
            Segment::Run(solution, run) => solution.move_at(run.start + (index - entry.first)),
        }
    }

    /// The position after the first `made` moves, or after the last if there are fewer.
    pub fn position_after(&self, made: u128) -> Position {
        let made = made.min(self.len());
        let Some(entry) = made.checked_sub(1).and_then(|last| self.entry_at(last)) else {
            return self.start;
        };
        match &entry.segment {
            Segment::Move(step) => entry.before.with(step.disk, step.to),
            Segment::Run(solution, run) => {
                solution.position_after(run.start + (made - entry.first)).unwrap_or(entry.before)
            }
        }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry that holds the move with this index.
    pub(crate) fn entry_at(&self, index: u128) -> Option<&Entry> {
        self.entries.get(self.place_of(index))
    }

    /// Puts `segment` next, in place of all that could be redone. The disks do not move.
    pub(crate) fn branch(&mut self, segment: Segment) {
        self.cut_at(self.made);
        self.entries.push(Entry::new(segment, self.made, self.position));
    }

    /// Forgets the moves after the first `len`, which must include those made.
    pub(crate) fn cut_at(&mut self, len: u128) {
        self.split_at(len);
        self.entries.truncate(self.place_of(len));
    }

    pub(crate) fn seek(&mut self, made: u128) {
        self.made = made.min(self.len());
        self.position = self.position_after(self.made);
    }

    pub(crate) fn undo(&mut self) {
        // Redo must come back to this very move, even from the middle of a run.
        self.split_at(self.made);
        let last = self.made.checked_sub(1).and_then(|last| self.entry_at(last));
        self.seek(last.map_or(0, |entry| entry.first));
    }

    pub(crate) fn redo(&mut self) {
        self.seek(self.entry_at(self.made).map_or(self.made, Entry::end));
    }

    fn place_of(&self, index: u128) -> usize {
        self.entries.partition_point(|entry| entry.end() <= index)
    }

    fn split_at(&mut self, index: u128) {
        let place = self.place_of(index);
        if let Some(Entry { segment: Segment::Run(solution, run), first, before, .. }) =
            self.entries.get(place)
            && *first < index
        {
            let middle = run.start + (index - first);
            let half = |run| Segment::Run(solution.clone(), run);
            let halves = [
                Entry::new(half(run.start..middle), *first, *before),
                Entry::new(half(middle..run.end), index, self.position_after(index)),
            ];
            self.entries.splice(place..=place, halves);
        }
    }
}
