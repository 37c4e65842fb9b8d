//! Where the answer is, by the marks alone.

use crate::read::{
    clause::{Says, says::*},
    text::class::{
        self, ANSWER_TAG, BOX, Class, END_OF_ANSWER_TAG, END_OF_REASONING, FINAL_ANSWER, REASONING,
    },
};

/// What the text around a list says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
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
    /// The scope that the end of a tag goes back to.
    outer: Scope,
}

impl Section {
    /// The section that `mark` begins, unless it means nothing here.
    pub(super) fn after(self, mark: Class) -> Option<Section> {
        let outer = if self.scope == Scope::Tagged { self.outer } else { self.scope };
        let (scope, least) = match (mark, self.scope) {
            (REASONING, _) => (Scope::Reasoning, self.least),
            (END_OF_REASONING, Scope::Reasoning) => (Scope::Unmarked, self.least),
            (END_OF_REASONING, _) => (Scope::Unmarked, Scope::Unmarked),
            (_, Scope::Reasoning) => return None,
            (ANSWER_TAG, _) => (Scope::Tagged, Scope::Tagged),
            (END_OF_ANSWER_TAG, _) => (outer, self.least),
            (class::CLOSE, _) if self.least < Scope::Tagged => (outer, self.least),
            (_, Scope::Tagged) | (class::CLOSE, _) => return None,
            (BOX, _) => (Scope::Tagged, self.least.max(Scope::Headed)),
            (FINAL_ANSWER, _) => (Scope::Headed, self.least.max(Scope::Headed)),
            _ => (Scope::Headed, self.least),
        };
        let gap = Gap(if scope > Scope::Unmarked { MARK } else { 0 });
        Some(Section { scope, part: self.part + 1, gap, least, outer })
    }

    /// The best scope that the lists before `mark` have after all.
    pub(super) fn ceiling(self, mark: Class) -> Scope {
        match mark {
            // Some models print only the end of their reasoning.
            END_OF_REASONING if self.scope != Scope::Reasoning => Scope::Reasoning,
            // A tag of words alone takes back the tags before it.
            END_OF_ANSWER_TAG if self.gap.has(MARK) && self.gap.has(WORDS) => Scope::Unmarked,
            _ => Scope::Tagged,
        }
    }

    /// "Answer: it cannot be done" hides the drafts, and "Final answer: see above" does not.
    pub(super) fn hear(&mut self, says: Says) {
        let is_headed = self.least == Scope::Headed && self.scope >= Scope::Headed;
        if says & DENIAL != 0 && self.gap.has(MARK) && !self.gap.has(WORDS) {
            self.least = self.least.max(Scope::Headed);
        } else if says & (REFERENCE | COUNT) != 0 && is_headed && !self.gap.has(DENIAL) {
            self.least = Scope::Unmarked;
        }
        self.gap.add(says);
    }
}
