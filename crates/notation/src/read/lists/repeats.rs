//! A long list has few distinct lines. Each is read once, and after that only looked up.

use hanoi_puzzle::Move;
use rustc_hash::FxHashMap;

use super::list::List;
use crate::read::{event::Entry, meaning::Step};

const MOST_LINES: usize = 4096;
const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub(super) struct Repeats {
    known: FxHashMap<Box<[u8]>, usize>,
    lines: Vec<Known>,
}

struct Known {
    step: Step,
    sketched: Option<Move>,
    entry: Box<Entry>,
}

impl Repeats {
    /// Keeps the line that `list` has just taken as its next move.
    pub(super) fn learn(&mut self, text: &str, list: &List) {
        let Some((step, sketched)) = list.last_step else { return };
        // Without a number, the same line moves another disk each time.
        let sketched = sketched.filter(|_| step.names_disk());
        if list.last.label.is_none() && text.len() <= LONGEST_LINE && self.lines.len() < MOST_LINES
        {
            self.known.insert(text.as_bytes().into(), self.lines.len());
            self.lines.push(Known { step, sketched, entry: Box::new(list.last.clone()) });
        }
    }

    /// What a line means may change after any that is not a plain move.
    pub(super) fn forget(&mut self) {
        if !self.lines.is_empty() {
            *self = Repeats::default();
        }
    }

    /// Plays the known lines that `text` starts with. Gives their length and their count.
    pub(super) fn play(&self, text: &str, number: u64, list: &mut List) -> (usize, u64) {
        let Some(follower) = list.follower.as_mut().filter(|_| !self.lines.is_empty()) else {
            return (0, 0);
        };
        let (mut at, mut count, mut last) = (0, 0, None);
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            let Some(&index) = self.known.get(&text.as_bytes()[at..end]) else { break };
            let known = &self.lines[index];
            let is_legal = follower.play(known.step, number + count, &known.entry.text);
            match known.sketched {
                Some(step) if is_legal => list.sketch.repeat(step),
                _ if list.sketch.is_broken => {}
                _ => _ = list.sketch.play(&known.entry),
            }
            (at, count, last) = (end + 1, count + 1, Some(known));
        }
        if let Some(known) = last {
            (list.len, list.last_line) = (list.len + count, number + count - 1);
            list.last = Entry { line: list.last_line, ..*known.entry.clone() };
        }
        (at, count)
    }
}
