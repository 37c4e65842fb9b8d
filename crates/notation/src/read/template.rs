//! The fast way through a long list: text that has the shape of an earlier move is read by
//! comparing bytes, with no tokens.
//!
//! A template is the text from the end of one move to the end of the next. Its digits and its pegs'
//! letters may vary, and all else must be the same. It remembers which move the full reader made of
//! each spelling of the pegs and the disk. A move is taken only once the text after it fits a
//! template too, so whatever ends a run is left to the full reader.

use std::{array::from_fn, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    clause::{Clause, Spans, says::*},
    gather::List,
    meaning::{RoughMove, Step},
    scan::Context,
    text::{
        excerpt,
        lines::{BEHIND_BYTES, Lines},
    },
};

/// Enough for each pair of pegs with long names, at two widths of each number.
const MOST_TEMPLATES: usize = 48;
/// The bytes that are compared at once.
const LANES: usize = 16;

#[derive(Default)]
pub(super) struct Templates {
    /// The newest is first.
    all: Vec<Template>,
    /// What the scanner knew at both ends of each of them, and the list that they are of.
    context: (Context, u64),
    /// Since the last move: the bytes passed, if all that was said in them changes nothing.
    passed: Option<usize>,
    has_gap: bool,
}

struct Template {
    /// Each byte may be from the first of its pair, to as many more as the second.
    bounds: Vec<([u8; LANES], [u8; LANES])>,
    len: usize,
    /// The places of the bytes that tell one move from another, and the moves by those bytes.
    telling: Vec<usize>,
    moves: FxHashMap<u64, (Step, Option<RoughMove>)>,
    label: Option<Range<usize>>,
    /// Where the move's own text starts, and the line ends before that and in all.
    start: usize,
    lines: (u64, u64),
    has_gap: bool,
}

impl Template {
    /// That of the move that `text` ends with, from `base` on. `slots` hold its pegs and its disk.
    fn new(
        text: &str,
        base: usize,
        spans: &Spans,
        slots: &[&Range<usize>],
        is_table: bool,
    ) -> Option<Template> {
        let (bytes, start) = (&text.as_bytes()[base..], spans.start.checked_sub(base)?);
        let (len, slot) = (bytes.len(), |at| slots.iter().find(|it| it.contains(&(base + at))));
        let bound = |at: usize| match slot(at) {
            _ if at >= len => (0, u8::MAX),
            Some(name) if bytes[at].is_ascii_alphabetic() => {
                if name.len() == 1 {
                    (b'A', b'z' - b'A')
                } else {
                    (bytes[at], 0)
                }
            }
            _ => bound(bytes, at, is_table),
        };
        let lanes = |at| (from_fn(|lane| bound(at + lane).0), from_fn(|lane| bound(at + lane).1));
        let bounds = (0..len).step_by(LANES).map(lanes).collect();
        let telling: Vec<_> =
            (0..len).filter(|&at| slot(at).is_some() && bound(at).1 > 0).collect();
        let label = spans.label.as_ref().map(|it| it.start - base..it.end - base);
        let is_plain =
            |it: &Range<usize>| it.len() < 10 && bytes[it.clone()].iter().all(u8::is_ascii_digit);
        let fits = telling.len() <= size_of::<u64>() && label.as_ref().is_none_or(is_plain);
        let lines = |end: usize| bytes[..end].iter().filter(|&&byte| byte == b'\n').count() as u64;
        let (lines, moves) = ((lines(start), lines(len)), FxHashMap::default());
        fits.then_some(Template {
            bounds,
            len,
            telling,
            moves,
            label,
            start,
            lines,
            has_gap: false,
        })
    }

    #[inline(always)]
    fn fits(&self, text: &[u8]) -> bool {
        let (chunks, _) = text.as_chunks::<LANES>();
        // With no early exit, the compiler compares each chunk in one go.
        let mut over = [0; LANES];
        for ((low, more), bytes) in self.bounds.iter().zip(chunks) {
            for at in 0..LANES {
                over[at] |= bytes[at].wrapping_sub(low[at]).saturating_sub(more[at]);
            }
        }
        over == [0; LANES] && chunks.len() >= self.bounds.len()
    }

    #[inline(always)]
    fn key(&self, text: &[u8]) -> u64 {
        self.telling.iter().fold(0, |key, &at| key << 8 | u64::from(text[at]))
    }
}

impl Templates {
    /// Takes note of a clause of so many bytes, before its clauses are gathered.
    pub(super) fn watch(&mut self, bytes: usize, clauses: &[Clause]) {
        let changes_nothing = |it: &Clause| match it.is_move() {
            true => clauses.len() == 1,
            false => matches!(it.says, BLANK | PROSE | REFERENCE | DENIAL),
        };
        self.has_gap |= !clauses.iter().all(Clause::is_move);
        self.passed = self
            .passed
            .map(|passed| passed + bytes)
            .filter(|&passed| passed <= BEHIND_BYTES && clauses.iter().all(changes_nothing));
    }

    /// Learns from the move that `text` ends with, if a long `list` has just judged it.
    pub(super) fn learn(
        &mut self,
        text: &str,
        context: &Context,
        list: Option<&List>,
    ) -> Option<()> {
        let passed = std::mem::replace(&mut self.passed, list.map(|_| 0));
        let (has_gap, list) = (std::mem::take(&mut self.has_gap), list?);
        if (&self.context.0, self.context.1) != (context, list.order) {
            (self.all, self.context) = (Vec::new(), (context.clone(), list.order));
            return None;
        }
        let (step, slots) = list.follower.as_ref()?.as_ref().ok()?.ordinary_step(&list.last)?;
        let base = text.len().checked_sub(passed?)?;
        let new = Template::new(text, base, &list.last.spans, &slots, context.has_header())?;
        let known = self
            .all
            .extract_if(.., |it| it.bounds == new.bounds && it.telling == new.telling)
            .next();
        let mut template = known.unwrap_or(Template { has_gap, ..new });
        let key = template.key(&text.as_bytes()[base..]);
        template.moves.insert(key, (step, list.game.move_of(&list.last)));
        self.all.insert(0, template);
        self.all.truncate(MOST_TEMPLATES);
        Some(())
    }

    /// Plays the moves that follow in `lines`, and says whether there were any.
    pub(super) fn play<R>(&self, lines: &mut Lines<R>, list: &mut List) -> bool {
        let Some(Ok(follower)) = &mut list.follower else { return false };
        let (text, mut at, mut line) = (lines.text.as_bytes(), lines.at, lines.number);
        let fitting = |at: usize| self.all.iter().find(|template| template.fits(&text[at..]));
        let mut current = fitting(at);
        while let Some(template) = current
            && let Some((step, rough_move)) = template.moves.get(&template.key(&text[at..]))
        {
            let after = at + template.len;
            current = if template.fits(&text[after..]) { current } else { fitting(after) };
            let add = |value, digit: &u8| value * 10 + u32::from(digit - b'0');
            let label = template.label.clone().map(|digits| text[at..][digits].iter().fold(0, add));
            let is_renumbered = list.counts_up && label != list.last.next_label();
            // After a whole solution, a gap may lead to another.
            if current.is_none() || is_renumbered || template.has_gap && list.game.is_whole() {
                break;
            }
            follower.play(step, line + template.lines.0);
            if let Some(quote) = follower.wanted_quote() {
                *quote = excerpt(&lines.text[at + template.start..after]);
            }
            rough_move.iter().for_each(|&made| list.game.play(made));
            (list.len, list.last.label) = (list.len + 1, label);
            (at, line) = (after, line + template.lines.1);
        }
        lines.number = line;
        std::mem::replace(&mut lines.at, at) < at
    }
}

/// The values that a byte may have, as the least and how many more.
fn bound(bytes: &[u8], at: usize, is_table: bool) -> (u8, u8) {
    let run = |test: fn(&u8) -> bool| {
        let start = at - bytes[..at].iter().rev().take_while(|byte| test(byte)).count();
        start..at + bytes[at..].iter().take_while(|byte| test(byte)).count()
    };
    let (digits, word) = (run(u8::is_ascii_digit), &bytes[run(u8::is_ascii_alphabetic)]);
    // `1.0` is a whole number, and `1.5` is not.
    let is_point_zero =
        bytes[..digits.start].ends_with(b".") && bytes[digits].iter().all(|&digit| digit == b'0');
    match bytes[at] {
        b'0'..=b'9' if !is_point_zero => (b'0', 9),
        // A column of positions.
        b'A'..=b'P'
            if is_table
                && word.len() > 1
                && word.iter().all(|letter| (b'A'..=b'P').contains(letter)) =>
        {
            (b'A', 15)
        }
        byte => (byte, 0),
    }
}
