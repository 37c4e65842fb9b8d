//! Where no list was found: whether there is none, or one that could not be understood.

use std::collections::BTreeSet;

use crate::read::{
    Options, ReadError,
    clause::{Clause, Form, says::*},
    meaning::CONVINCING,
    text::class::{
        CALL, CAPITAL, CODE, COMMA, COMMENT, Classes, DISK, DISKS, ENGLISH, FOREIGN_TO, MOTION,
        MOVE, PARENTHESIS, ROLE, SMALL, WORD,
    },
};

const WAY_OUT: &str = "write each move on one line, like Disk 1 from A to C";
/// A list in any notation has hardly more different words than this.
const MOST_WORDS: usize = 12;

/// Lines or words of one kind: how many, and the first line.
#[derive(Default)]
struct Tally(u64, Clause);

impl Tally {
    fn add(&mut self, remark: &Clause) {
        if self.0 == 0 {
            self.1 = remark.clone();
        }
        self.0 += 1;
    }
}

#[derive(Default)]
pub(super) struct NoList {
    prose: u64,
    broken: Tally,
    drawn: Tally,
    coded: Tally,
    series: Tally,
    /// Sentences in other languages that take a disk somewhere.
    foreign: Tally,
    /// The latest words, while few of them are different, and those.
    stretch: (Tally, BTreeSet<String>),
    /// The characters in a row that could be pegs, as in `1C 2B 1B`.
    pegs: usize,
    /// The start of a stretch that has many of those, or whose words each come twice on average.
    /// With it, whether enough of them are words to be the pegs' names.
    repeated: Option<(Clause, bool)>,
    /// The last two sentences. No list says one again so soon, but a writer in a loop does.
    recent: [String; 2],
}

impl NoList {
    pub(super) fn add(&mut self, remark: &Clause) {
        match remark.says {
            says if says & (BROKEN | BROKEN_BOARD) != 0 => self.broken.add(remark),
            SERIES => self.series.add(remark),
            DRAWING => self.drawn.add(remark),
            says if says & IN_CODE != 0 && !remark.said.has(CALL | ROLE) => self.coded.add(remark),
            says => self.prose += u64::from(says & WORDS != 0 && remark.said.has(WORD)),
        }
        if remark.said & (DISK | FOREIGN_TO | ENGLISH) == DISK | FOREIGN_TO {
            self.foreign.add(remark);
        }
        if remark.said.has(WORD) && !remark.said.has(DISK | MOTION) {
            if self.recent.contains(&remark.text) {
                return;
            }
            self.recent = [remark.text.clone(), std::mem::take(&mut self.recent[0])];
        }
        // `h(n-1, a, b, c)`, or a comment in words.
        let has_all = |classes| remark.said & classes == classes;
        let is_code = remark.has(DRAWING)
            || remark.has(PLAN | LOOSE | HEDGED) && remark.claim.from.is_some()
            || remark.said.has(CODE)
            || has_all(COMMENT | ENGLISH)
            || has_all(DISKS | PARENTHESIS | SMALL | COMMA)
            || remark.said & (CALL | MOVE) == CALL;
        for word in remark.text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty())
        {
            let (uses, words) = &mut self.stretch;
            uses.add(remark);
            let is_pegs =
                word.bytes().all(|it| matches!(it, b'A'..=b'D' | b'a'..=b'c' | b'0'..=b'3'));
            // The numbers of moves and of larger disks come between: `4. 5d`.
            let rest = word.trim_start_matches(|it: char| it.is_ascii_digit());
            self.pegs = match rest.as_bytes() {
                _ if is_pegs => self.pegs + word.len(),
                [b'A'..=b'D' | b'a'..=b'd'] if rest != word => self.pegs + word.len(),
                [] if word.len() < 3 => self.pegs,
                _ => 0,
            };
            words.extend(
                (!is_pegs || word.starts_with(char::is_numeric)).then(|| word.to_lowercase()),
            );
            if is_code || words.len() > MOST_WORDS {
                self.stretch = Default::default();
            } else if uses.0 >= 2 * CONVINCING.max(words.len() as u64) || self.pegs > MOST_WORDS {
                let is_name = |it: &&String| it.len() > 1 && !it.starts_with(char::is_numeric);
                let has_names =
                    words.iter().filter(is_name).count() > 2 && !uses.1.said.has(CAPITAL);
                self.repeated.get_or_insert_with(|| (uses.1.clone(), has_names));
            }
        }
    }

    /// A list in words or arrows is no column, so it is a later list.
    pub(super) fn add_move(&mut self, clause: &Clause) {
        if matches!(clause.form, Form::Phrase(_)) {
            self.series.0 = 0;
        }
    }

    /// Any other list that was found beside a table that is written column by column may be a part of it.
    pub(super) fn refuse_series(&self) -> Result<(), ReadError> {
        let way_out = "this has a list for each column, so write a row or a record for each move";
        if self.series.0 == 0 { Ok(()) } else { Err(self.series.1.refused(way_out)) }
    }

    pub(super) fn error(self, options: &Options) -> Option<ReadError> {
        match self.repeated {
            _ if self.drawn.0 > 2 * CONVINCING => Some(ReadError::Drawn(self.drawn.1.line)),
            _ if self.broken.0 > self.prose.min(CONVINCING - 1) => {
                Some(self.broken.1.refused(WAY_OUT))
            }
            None if self.foreign.0 >= 2 * CONVINCING => Some(self.foreign.1.refused(WAY_OUT)),
            _ if self.coded.0 > 1 => Some(
                self.coded
                    .1
                    .refused("copy the one list that is meant out of the code or the comments"),
            ),
            Some((first, true)) if options.peg_names.is_none() => {
                Some(first.refused(&format!("name the pegs with --peg-names, or {WAY_OUT}")))
            }
            other => Some(other?.0.refused(WAY_OUT)),
        }
    }
}
