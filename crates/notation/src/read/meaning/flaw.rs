//! A line in a list that cannot be read.

use crate::read::{clause::Clause, text::excerpt};

#[derive(Clone)]
pub(crate) struct Flaw {
    /// The number of moves before it.
    pub(crate) after: u64,
    pub(crate) line: u64,
    pub(crate) text: String,
    /// The input ends inside it.
    pub(crate) is_cut_off: bool,
}

impl Flaw {
    pub(crate) fn new(after: u64, clause: &Clause) -> Flaw {
        Flaw { after, line: clause.line, text: excerpt(&clause.text), is_cut_off: false }
    }
}
