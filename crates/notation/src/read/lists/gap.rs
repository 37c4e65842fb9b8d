//! What stands between two moves of one lane.

use std::rc::Rc;

use crate::read::event::{Entry, Form, Remark, RemarkKind, Wording, Written};

/// The look of a list's lines, to hold other lines against.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) form: Form,
    pub(super) wording: Wording,
}

impl Pattern {
    pub(super) fn of(entry: &Entry) -> Pattern {
        Pattern { form: entry.form, wording: entry.wording }
    }

    /// Whether the line looks like a move of this pattern, though it is none.
    pub(super) fn is_like(self, remark: &Remark) -> bool {
        let (ours, theirs) = (self.wording, remark.wording);
        match remark.kind {
            RemarkKind::Broken => true,
            RemarkKind::Stray => self.form != Form::Phrase,
            RemarkKind::Count(_) | RemarkKind::Short => {
                matches!(self.form, Form::Row(_) | Form::Joined)
            }
            RemarkKind::Naming(_) => ours.first == theirs.first && theirs.words & !ours.words == 0,
            _ => false,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Gap {
    pub(super) blanks: u32,
    /// Drawings, comments and moves in other notations.
    pub(super) fillers: u32,
    pub(super) prose: u32,
    /// A bracket or a code block has closed.
    pub(super) is_closed: bool,
    /// No list goes on after it.
    pub(super) is_final: bool,
    pub(super) ellipsis: Option<u64>,
    /// The line where the input ends with a bracket open.
    pub(super) unclosed: Option<u64>,
    /// The first and last lines that are neither blank nor brackets.
    pub(super) first: Option<Rc<Remark>>,
    pub(super) last: Option<Rc<Remark>>,
    /// The number of blank lines before `first`, and after `last`.
    pub(super) blanks_before: u32,
    pub(super) blanks_after: u32,
    /// The first line that looks like a move.
    pub(super) suspect: Option<Rc<Remark>>,
    /// The first line that speaks of a move but was not taken for one.
    pub(super) aside: Option<u64>,
    /// A short row, which may be a move in another notation.
    pub(super) row: Option<Rc<Entry>>,
}

impl Gap {
    pub(super) fn add(&mut self, remark: &Rc<Remark>, pattern: Option<Pattern>) {
        let count = match remark.kind {
            RemarkKind::Blank => {
                self.blanks = self.blanks.saturating_add(1);
                self.blanks_after = self.blanks_after.saturating_add(1);
                return;
            }
            RemarkKind::Unclosed => {
                self.unclosed = Some(remark.line);
                return;
            }
            RemarkKind::Close | RemarkKind::Fence => {
                self.is_closed = true;
                return;
            }
            RemarkKind::Ellipsis | RemarkKind::LeadingEllipsis => {
                self.ellipsis.get_or_insert(remark.line);
                &mut self.fillers
            }
            RemarkKind::Plan | RemarkKind::Aside => {
                self.aside.get_or_insert(remark.line);
                &mut self.prose
            }
            RemarkKind::Answer => {
                self.is_closed = true;
                &mut self.prose
            }
            RemarkKind::Filler | RemarkKind::Stray => &mut self.fillers,
            _ => &mut self.prose,
        };
        *count = count.saturating_add(1);
        if self.suspect.is_none() && pattern.is_some_and(|pattern| pattern.is_like(remark)) {
            self.suspect = Some(remark.clone());
        }
        if self.first.is_none() && self.lines() == 1 {
            (self.first, self.blanks_before) = (Some(remark.clone()), self.blanks);
        }
        (self.last, self.blanks_after) = (Some(remark.clone()), 0);
    }

    /// Counts a move of another lane.
    pub(super) fn pass(&mut self, entry: &Entry) {
        let is_short_row = matches!(entry.form, Form::Row(..=3) | Form::Joined)
            && matches!(entry.written, Written::Move { .. } | Written::Cells(_));
        if is_short_row && self.lines() == 0 {
            self.row = Some(Rc::new(entry.clone()));
        }
        self.fillers = self.fillers.saturating_add(1);
        self.last = None;
    }

    /// Becomes the gap that is left when the move after it, `remark`, is no move after all.
    pub(super) fn merge(&mut self, remark: Remark, pattern: Option<Pattern>, later: Gap) {
        self.add(&Rc::new(remark), pattern);
        if later.lines() > 0 {
            (self.last, self.blanks_after) = (later.last, 0);
        }
        self.blanks_after = self.blanks_after.saturating_add(later.blanks_after);
        self.blanks = self.blanks.saturating_add(later.blanks);
        self.fillers = self.fillers.saturating_add(later.fillers);
        self.prose = self.prose.saturating_add(later.prose);
        self.is_closed |= later.is_closed;
        self.is_final |= later.is_final;
        self.ellipsis = self.ellipsis.or(later.ellipsis);
        self.aside = self.aside.or(later.aside);
        self.unclosed = later.unclosed;
        self.suspect = self.suspect.take().or(later.suspect);
    }

    /// The number of lines that are neither blank nor brackets.
    pub(super) fn lines(&self) -> u32 {
        self.fillers.saturating_add(self.prose)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines() == 0 && self.blanks == 0 && !self.is_closed && !self.is_final
    }

    /// How strongly it parts the moves. Only a gap heavier than its neighbours can end a list.
    pub(super) fn weight(&self) -> u32 {
        let marks =
            u32::from(self.blanks > 0) + u32::from(self.fillers > 0) + u32::from(self.is_closed);
        self.prose.saturating_mul(4).saturating_add(marks + u32::from(self.blanks > 1))
    }
}
