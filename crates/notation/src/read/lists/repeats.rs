//! A long list has few distinct lines. Each is read once, and after that only looked up.

use hanoi_puzzle::{MAX_DISKS, Move};

use super::list::List;
use crate::read::{event::Entry, meaning::Step};

const MOST_LINES: usize = 2048;
const SLOT_BITS: u32 = 13;
/// The longest line that is kept, in words of eight bytes.
const MOST_WORDS: usize = 32;

/// In a shortest solution the five smallest disks, which make 31 moves in 32, repeat themselves
/// after this many lines. Trying that line first spares the hash; a wrong guess costs only time.
const PERIOD: usize = 96;

/// A hash table of its own: finding a line's end, hashing it and comparing it a word at a time is
/// several times as fast, on such short lines, as three calls into libraries.
#[derive(Default)]
pub(super) struct Repeats {
    /// Indices into `lines`, from 1, with linear probing.
    slots: Vec<u16>,
    lines: Vec<Known>,
}

struct Known {
    /// As in its [`Key`]. They are inline, to save a load on every line.
    len: usize,
    last_word: u64,
    whole_words: [[u8; 8]; MOST_WORDS],
    step: Step,
    sketched: Option<Move>,
    entry: Box<Entry>,
}

impl Known {
    #[inline]
    fn begins(&self, text: &[u8]) -> bool {
        let whole = (self.len - 1) / 8;
        let Some([words @ .., last]) = text.as_chunks().0.get(..=whole) else { return false };
        let to_line_end = u64::MAX >> (8 * (self.len.wrapping_neg() % 8));
        u64::from_le_bytes(*last) & to_line_end == self.last_word
            && words.iter().zip(&self.whole_words).all(|(theirs, ours)| theirs == ours)
    }
}

/// The line that some text starts with, up to and with its `\n`.
struct Key<'a> {
    whole_words: &'a [[u8; 8]],
    /// The word that the line ends in, with zeros after the end.
    last_word: u64,
    len: usize,
    slot: usize,
}

impl Key<'_> {
    #[inline]
    fn of(text: &[u8]) -> Option<Key<'_>> {
        const ONES: u64 = u64::MAX / 255;
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let (words, mut hash) = (text.as_chunks().0, 0);
        for (index, &bytes) in words.iter().take(MOST_WORDS).enumerate() {
            let word = u64::from_le_bytes(bytes);
            // The lowest bit set is the top bit of the first byte that is a line end.
            let zeroed = word ^ (ONES * u64::from(b'\n'));
            let ends = zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7);
            if ends != 0 {
                let last_word = word & (ends ^ (ends - 1));
                let len = 8 * index + ends.trailing_zeros() as usize / 8 + 1;
                let slot = (mix(hash, last_word) >> (64 - SLOT_BITS)) as usize;
                return Some(Key { whole_words: &words[..index], last_word, len, slot });
            }
            hash = mix(hash, word);
        }
        None
    }

    #[inline]
    fn is(&self, known: &Known) -> bool {
        (self.len, self.last_word) == (known.len, known.last_word)
            && self.whole_words.iter().zip(&known.whole_words).all(|(ours, theirs)| ours == theirs)
    }
}

impl Repeats {
    /// The line, or else the free slot where it belongs.
    #[inline]
    fn find(&self, key: &Key) -> Result<&Known, usize> {
        let mut slot = key.slot;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            let known = &self.lines[usize::from(index)];
            if key.is(known) {
                return Ok(known);
            }
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        Err(slot)
    }

    /// Keeps the line that `text` starts with, which `list` has just taken as its next move.
    pub(super) fn learn(&mut self, text: &str, list: &List) {
        let Some((step, sketched)) = list.last_step.filter(|_| list.last.label.is_none()) else {
            return;
        };
        let Some(key) = Key::of(text.as_bytes()).filter(|_| self.lines.len() < MOST_LINES) else {
            return;
        };
        self.slots.resize(1 << SLOT_BITS, 0);
        if let Err(slot) = self.find(&key) {
            // Without a number, the same line moves another disk each time.
            let sketched = sketched.filter(|_| step.names_disk());
            let (Key { len, last_word, .. }, entry) = (&key, Box::new(list.last.clone()));
            let whole_words =
                std::array::from_fn(|at| key.whole_words.get(at).copied().unwrap_or_default());
            self.lines.push(Known {
                len: *len,
                last_word: *last_word,
                whole_words,
                step,
                sketched,
                entry,
            });
            self.slots[slot] = self.lines.len() as u16;
        }
    }

    /// What a line means may change after any that is not a plain move.
    pub(super) fn forget(&mut self) {
        self.slots.clear();
        self.lines.clear();
    }

    /// Plays the known lines that `text` starts with. Gives their length and their count.
    pub(super) fn play(&self, text: &str, number: u64, list: &mut List) -> (usize, u64) {
        let Some(follower) = list.follower.as_mut().filter(|_| !self.lines.is_empty()) else {
            return (0, 0);
        };
        let (mut at, mut count, mut last) = (0, 0, None);
        // The sketch needs only each disk's latest move.
        let (mut latest, mut waiting) = ([None; MAX_DISKS as usize + 1], 0);
        let mut earlier: [Option<&Known>; PERIOD] = [None; PERIOD];
        for place in (0..PERIOD).cycle() {
            let rest = &text.as_bytes()[at..];
            let guess = earlier[place].filter(|known| known.begins(rest));
            let Some(known) = guess.or_else(|| self.find(&Key::of(rest)?).ok()) else { break };
            earlier[place] = Some(known);
            let is_legal = follower.play(&known.step, number + count, &known.entry.text);
            match known.sketched {
                Some(step) if is_legal => {
                    latest[usize::from(step.disk.number())] = Some(step);
                    waiting += 1;
                }
                _ if list.sketch.is_broken => {}
                _ => {
                    list.sketch.catch_up(&mut latest, &mut waiting);
                    list.sketch.play(&known.entry);
                }
            }
            (at, count, last) = (at + known.len, count + 1, Some(known));
        }
        list.sketch.catch_up(&mut latest, &mut waiting);
        if let Some(known) = last {
            (list.len, list.last_line) = (list.len + count, number + count - 1);
            list.last = Entry { line: list.last_line, ..*known.entry.clone() };
        }
        (at, count)
    }
}
