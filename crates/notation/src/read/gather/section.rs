//! Where the answer is, by the marks alone.

use crate::read::{
    clause::{Says, says::*},
    text::class::{
        self, ANSWER, ANSWER_TAG, BOX, Class, END_OF_ANSWER_TAG, END_OF_FIELD, END_OF_REASONING,
        PROMPT_TURN, REASONING, REPLY_TURN,
    },
};

/// What the text around a list says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// Reasoning, or a prompt.
    Reasoning,
    #[default]
    Unmarked,
    /// Below "Final answer" or the like.
    Headed,
    /// Inside `<answer>` or `\boxed`.
    Tagged,
}

/// What has been said since a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap(Says);

impl Gap {
    pub(super) fn add(&mut self, says: Says) {
        // Words end an omission, and the nearest heading is the one that counts.
        let outdated = [(WORDS, OMISSION), (TITLE | RETRY | REVIEW, REVIEW | RECAP)]
            .map(|(by, old)| if says & by != 0 { old } else { 0 });
        self.0 = self.0 & !(outdated[0] | outdated[1]) | says;
    }

    pub(super) fn has(self, any: Says) -> bool {
        self.0 & any != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The part of the text that is being read.
#[derive(Clone, Copy, Default)]
pub(super) struct Section {
    pub(super) scope: Scope,
    /// The number of marks so far.
    pub(super) part: u64,
    /// What was said since the last move of any list.
    pub(super) gap: Gap,
    /// The least scope that the answer may have. A marked answer hides the lists outside it.
    pub(super) least: Scope,
    /// The part at which the tag or the box that is open began.
    pub(super) tag: Option<u64>,
    is_box: bool,
    /// A "final answer" or the like has come, so the text outside tags is headed.
    is_headed: bool,
    /// Reasoning has come between a mark and what it marks.
    is_awaited: bool,
    is_prompt: bool,
    /// A reply has begun, and has no mark or move yet.
    is_new_turn: bool,
    /// "That is wrong" has been said since the last mark.
    is_retried: bool,
}

impl Section {
    /// The section that `mark` begins, unless it means nothing here. With it comes the best scope that
    /// the lists before the mark have after all.
    pub(super) fn after(self, mark: Class) -> Option<(Section, Scope)> {
        let mut next = Section { part: self.part + 1, is_retried: false, ..self };
        let (mut ceiling, mut opens) = (Scope::Tagged, false);
        match (mark, self.scope) {
            (REPLY_TURN, _) if self.is_prompt => next.is_prompt = false,
            _ if self.is_prompt || mark == REPLY_TURN => return None,
            (PROMPT_TURN, _) => next.is_prompt = true,
            (END_OF_REASONING | END_OF_FIELD, Scope::Reasoning) => opens = self.is_awaited,
            (END_OF_FIELD, _) | (_, Scope::Reasoning) => return None,
            (REASONING, _) => next.is_awaited = self.gap.has(MARK),
            // Some models print only the end of their reasoning, which began with their turn.
            (END_OF_REASONING, _) if self.is_new_turn => return None,
            (END_OF_REASONING, _) => {
                next = Section { part: next.part, ..Section::default() };
                ceiling = Scope::Reasoning;
            }
            // A tag of words alone takes back the tags before it.
            (END_OF_ANSWER_TAG, _) if self.gap.has(MARK) && self.gap.has(WORDS) => {
                (next.tag, ceiling) = (None, Scope::Unmarked)
            }
            (END_OF_ANSWER_TAG, _) => next.tag = None,
            (class::CLOSE, Scope::Tagged) if self.is_box => next.tag = None,
            (class::CLOSE, _) => return None,
            (ANSWER_TAG, _) => {
                (next.tag, next.is_box, opens) = (Some(next.part), false, true);
                next.least = Scope::Tagged;
            }
            (_, Scope::Tagged) => return None,
            _ => {
                // After "that is wrong", a heading or a box takes back the marks before it.
                if self.is_retried {
                    (next.least, ceiling) = (self.least.min(Scope::Unmarked), Scope::Unmarked);
                }
                (next.is_box, opens) = (mark == BOX, true);
                (next.tag, next.is_headed) =
                    (next.is_box.then_some(next.part), self.is_headed || !next.is_box);
                if mark != ANSWER {
                    next.least = next.least.max(Scope::Headed);
                }
            }
        }
        next.scope = match () {
            _ if mark == REASONING || next.is_prompt => Scope::Reasoning,
            _ if next.tag.is_some() => Scope::Tagged,
            _ if next.is_headed => Scope::Headed,
            _ => Scope::Unmarked,
        };
        next.is_new_turn = mark == REPLY_TURN;
        next.gap = Gap(if opens { MARK } else { 0 });
        Some((next, ceiling))
    }

    pub(super) fn hear_move(&mut self, is_count: bool) {
        self.hear(those(&[(COUNT, is_count)]));
        (self.gap, self.is_new_turn) = (Gap::default(), false);
    }

    /// "Answer: it cannot be done" hides the drafts, and "Final answer: see above" does not.
    pub(super) fn hear(&mut self, says: Says) {
        let is_headed = self.least == Scope::Headed && self.scope >= Scope::Headed;
        if says & DENIAL != 0 && self.gap.has(MARK) && !self.gap.has(WORDS) {
            self.least = self.least.max(Scope::Headed);
        } else if says & (REFERENCE | COUNT) != 0 && is_headed && !self.gap.has(DENIAL) {
            self.least = Scope::Unmarked;
        }
        self.is_retried |= says & RETRY != 0;
        self.gap.add(says);
    }
}
