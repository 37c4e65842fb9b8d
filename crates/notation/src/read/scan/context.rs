//! All that the text so far means for the next clause.

use super::table::Header;
use crate::read::clause::{Form, Frame, Margin};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::read) struct Context {
    /// Those that are open, the innermost last.
    pub(super) brackets: Vec<Bracket>,
    pub(super) header: Option<Header>,
    /// The column and the length of the latest position such as `AAC`.
    pub(super) positions: Option<(usize, usize)>,
    /// The sentence has said that its moves only illustrate, or it is code.
    pub(super) is_aside: bool,
    /// With `is_aside`: it is not only code.
    pub(super) is_example: bool,
    /// This is the text of a key such as `"reasoning"`.
    pub(super) is_thought: bool,
    /// This is the text of the key `"answer"`.
    pub(super) is_answer: bool,
    /// A function has been defined, and no fence has ended its code.
    pub(super) is_defining: bool,
    /// A picture has begun, and no blank line or move has ended it.
    pub(super) is_drawing: bool,
    /// A list in brackets has ended.
    pub(super) has_closed_list: bool,
    /// A move has called its pegs by their roles.
    pub(super) has_roles: bool,
    /// The paragraph has a move that is in no doubt.
    pub(super) has_order: bool,
    /// That of the latest move.
    pub(super) form: Option<Form>,
    /// A position has had only bars between its stacks, so `1 | 3 | 2` is one too.
    pub(super) are_bars_stacks: bool,
    pub(super) line: Line,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    /// `None` until it has a token.
    pub(super) margin: Option<Margin>,
    pub(super) frame: Frame,
    /// The form of its latest move.
    pub(super) form: Option<Form>,
    /// A sentence has ended, and another begun.
    pub(super) has_sentences: bool,
    /// A comment has begun.
    pub(super) is_comment: bool,
    /// Its latest sentence has a move.
    pub(super) follows_move: bool,
    /// Its words of prose since any prompt or mark, as far as a few.
    pub(super) prose: usize,
    /// The cells in each of its rows, where it has many.
    pub(super) width: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bracket {
    pub(super) is_brace: bool,
    pub(super) is_round: bool,
    /// It is the brace of `\boxed`.
    pub(super) is_box: bool,
    /// It is no brace, and has words before any move.
    pub(super) is_prose: bool,
    /// It was opened in a sentence that only illustrates, or in code.
    pub(super) is_aside: bool,
    /// That of its first move.
    pub(super) form: Option<Form>,
    /// It has several moves.
    pub(super) has_list: bool,
    /// A bracket in it had.
    pub(super) holds_list: bool,
}

impl Context {
    pub(in crate::read) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub(super) fn add_move(&mut self, form: Form) {
        if let Some(last) = self.brackets.last_mut() {
            last.has_list |= last.form == Some(form);
            last.form.get_or_insert(form);
        }
        self.form = Some(form);
        (self.line.form, self.line.follows_move, self.is_drawing) = (Some(form), true, false);
    }

    pub(super) fn end_line(&mut self) {
        // A bracket that prose leaves open ends with its line.
        while self.brackets.pop_if(|it| it.is_prose && it.form.is_none()).is_some() {}
        self.end_sentence();
        self.has_order &= self.line.has_sentences;
        self.line = Line::default();
    }

    /// A remark in brackets that is never closed must not hide the rest of the text.
    pub(super) fn end_paragraph(&mut self) {
        self.header.take_if(|it| !it.is_of_moves());
        let remark = self.brackets.iter().position(|it| it.is_round && it.is_prose);
        self.brackets.truncate(remark.unwrap_or(usize::MAX));
    }

    pub(super) fn end_sentence(&mut self) {
        self.is_aside &= self.brackets.last().is_some_and(|it| it.is_aside && !it.is_brace);
        self.line.follows_move = false;
        // In a paragraph of moves, a remark does not make prose of those after it.
        if self.has_order {
            self.line.prose = 0;
        }
    }
}
