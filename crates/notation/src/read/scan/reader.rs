//! Follows brackets, sentences and lines, and adds what they say to each clause.

use super::{
    context::{Bracket, Context},
    cursor::{Cursor, FEW_WORDS},
    ending::ends_text_field,
    label,
    look::{frame, is_terse, margin, numbers_on_line, subject, tower, wording},
    remark,
    sentence::has_two_disks,
    spare, stencil,
};
use crate::read::{
    MAX_NESTING, ReadError,
    clause::{Clause, Form, says},
    text::class::*,
};

/// The most bytes of a clause that are kept, to be quoted.
const QUOTED_BYTES: usize = 400;

pub(super) struct Reader<'a, 'b> {
    /// The clause's first token.
    pub(super) first: Cursor<'a>,
    pub(super) context: &'b mut Context,
    pub(super) line: &'b mut u64,
    pub(super) wraps: &'b mut u64,
    pub(super) clauses: &'b mut Vec<Clause>,
}

impl Reader<'_, '_> {
    /// Reads a clause that ends by `limit`, and gives its number of tokens. `spoilt` is its end, if it
    /// has the shape of a move that lacks a name.
    pub(super) fn read(
        &mut self,
        limit: usize,
        spoilt: Option<Cursor>,
    ) -> Result<usize, ReadError> {
        let (first, is_line_start) = (self.first, self.context.line.margin.is_none());
        if is_line_start {
            (self.context.line.margin, self.context.line.frame) =
                (Some(margin(first)), frame(first));
        }
        let (mut start, mut found) = self.clause(is_line_start, limit)?;
        let is_board = found.clause.form == Form::Board || found.clause.has(says::BROKEN_BOARD);
        if let Some(end) = spoilt.filter(|_| !is_board) {
            // It is broken in a comment too.
            (start, found) = (0, end.remark(says::BROKEN | says::HEDGED));
        } else if misnames_disk(&found.clause, first.to(found.end)) {
            found.clause = Clause::remark(says::BROKEN);
        }
        // A program says "Moving 2 disks from A to B..." as it sets to work.
        let trails_off = (found.clause.is_move() || found.clause.has(says::PLAN))
            && first.to(found.end).class() & (ELLIPSIS | JOINED) == ELLIPSIS | JOINED;
        found.clause.says |= if trails_off { says::TRAILS_OFF } else { 0 };
        let is_like_move = found.clause.is_move() || found.clause.has(says::BROKEN);
        found.clause.says |=
            says::those(&[(says::TERSE, is_line_start && is_like_move && is_terse(first))]);
        let end = (found.end + usize::from(trails_off)).clamp(1, first.tokens.len());
        first.each(start.min(end)).try_for_each(|c| self.pass(c))?;
        self.report(found.clause, start, end);
        first.to(start).each(end).try_for_each(|c| self.pass(c))?;
        let is_title = |it: &Clause| {
            it.said.has(DISKS) && first.to(end).follows(COLON)
                || self.context.form.is_none() && remark::introduces(first.to(end))
        };
        if self.clauses.last().is_some_and(|it| {
            it.has(says::RUN | says::MARK)
                || it.has(says::RETRY) && first.to(end).by(-2).sees(&[RETRY, COLON])
                || is_title(it)
        }) {
            self.context.line.prose = 0;
        }
        Ok(end)
    }

    fn pass(&mut self, c: Cursor) -> Result<(), ReadError> {
        let context = &mut *self.context;
        *self.line += c.wraps();
        *self.wraps += c.wraps();
        let is_key = c.is(THOUGHT) && c.by(1).past(WORD).sees(&[COLON, QUOTED]);
        context.is_thought = is_key || context.is_thought && c.is(QUOTED | COLON);
        let ends_value = c.is(COMMA) && !c.is(QUOTED) && c.by(1).past(NEWLINE).is(QUOTED);
        if ends_value && std::mem::take(&mut context.is_answer) {
            self.clauses.push(Clause::mark(CLOSE));
        }
        if ends_text_field(c) {
            context.line.prose = 0;
        }
        if c.is(OPEN) {
            if context.brackets.len() == MAX_NESTING {
                return Err(ReadError::DeepNesting(*self.line));
            }
            context.brackets.push(Bracket {
                is_brace: c.is(BRACE),
                is_round: c.is(PARENTHESIS),
                is_aside: context.is_aside,
                is_box: matches!(self.clauses[..], [Clause { said: BOX, .. }]),
                ..Bracket::default()
            });
            // `moves = [`, or the first `{"moves": [` that stands by itself. More may be its parts.
            let is_key = c.by(-2).sees(&[QUOTED, COLON, SQUARE])
                && context.brackets.len() == 2
                && !context.has_closed_list
                && c.earlier().all(|it| it.is(QUOTED) || !it.is(WORD));
            if c.by(-2).is(MOVES | TITLE) && (is_key || c.by(-1).spelling() == "=") {
                self.report(Clause::remark(says::ASSIGNMENT), 0, 0);
            }
        } else if c.is(CLOSE) {
            let bracket = context.brackets.pop();
            context.is_aside &= bracket.is_none_or(|it| it.is_aside);
            match bracket.unwrap_or_default() {
                Bracket { is_box: true, .. } => self.clauses.push(Clause::mark(CLOSE)),
                Bracket { has_list: true, .. } => {
                    context.has_closed_list = true;
                    context
                        .brackets
                        .last_mut()
                        .into_iter()
                        .for_each(|outer| outer.holds_list = true);
                    self.report(Clause::remark(says::CLOSE), 0, 0)
                }
                _ => {}
            }
        } else if c.is(NEWLINE) {
            *self.line += 1;
            context.end_line();
        } else if c.is(FENCE) {
            (context.brackets, context.is_aside, context.is_defining) = Default::default();
        } else if c.is(STOP) && !c.by(1).is(JOINED) {
            let line = &mut context.line;
            line.has_sentences |= c.by(1).is(WORD) && (line.follows_move || line.prose > 0);
            context.end_sentence();
        } else if c.is(WORD) {
            context
                .brackets
                .last_mut()
                .into_iter()
                .for_each(|last| last.is_prose = !last.is_brace && !last.is_box);
            let is_code =
                c.sees(&[CODE | CALL, PARENTHESIS | NUMBER]) || c.sees(&[CALL, COLON, COLON]);
            // "The solution, in the format that you asked for".
            let is_example =
                c.is(EXAMPLE) && !c.said_before().has(TITLE) || offers_moves(c, context);
            context.is_example = is_example || context.is_example && context.is_aside;
            context.is_aside |= is_code || is_example;
            context.is_defining |= is_code && c.by(2).sees(&[SMALL | DISK | DISKS, COMMA, ROLE]);
            context.line.prose = (context.line.prose + c.prose(c.at + 1)).min(FEW_WORDS);
        }
        Ok(())
    }

    /// Adds what its line says of a clause that ends before `end`, and passes it on. A move starts
    /// at `start`.
    pub(super) fn report(&mut self, mut clause: Clause, start: usize, end: usize) {
        let (first, end, context) = (self.first, self.first.to(end), &mut *self.context);
        // "move disk 1 from source to target", in the function's body.
        let is_body = context.is_defining
            && end.said_before().has(ROLE)
            && !first.to(start).is(BRACE)
            && context.line.margin.is_some_and(|it| it.indent > 0 && it.bullet.is_none());
        let is_unmeant = context.is_aside && context.is_example || context.is_thought || is_body;
        let is_aside = is_unmeant || context.is_aside || context.line.is_comment;
        if is_aside && !clause.has(says::HEDGED) {
            clause.says &= !(says::BROKEN | says::MENTION);
        }
        // Hedged moves that repeat may still be a list, and reasoning never is.
        if clause.is_move() && context.is_thought && !first.options.chooses_list() {
            clause.says = says::HEDGED | says::REASONED;
            clause.set_aside(0);
        }
        if clause.is_move() {
            let is_in_sentence = context.line.prose > 0 && start > 0;
            // "A to C would be wrong", "[1, 0, 2] means", "Why not C to A?" A bare "C to A?" is a move.
            let is_mentioned = end.said(end.past(WORD).at).has(WOULD | EXAMPLE | ABOVE)
                || end.spelling() == "?" && is_in_sentence;
            let is_phrase = matches!(clause.form, Form::Phrase(_)) && !first.to(start).is(BRACE);
            // "Solution (A to C):"
            let ends_title = end.is(CLOSE) && is_in_sentence;
            let is_phase = first.is(PHASE)
                && label::before(first.to(start)).filter(label::heads_list).is_none();
            // A move may take its disk from the heading above it, and is no heading for that.
            let is_headed = (first.is(COMMENT) || is_phase) && !first.said(start).has(NEWLINE);
            clause.says |= says::those(&[
                (says::HEDGED, is_aside || is_mentioned),
                (
                    says::IN_CODE,
                    is_aside && !is_unmeant && !is_mentioned && !clause.has(says::HEDGED),
                ),
                (says::IN_SENTENCE, is_in_sentence),
                (says::LOOSE, context.line.prose == FEW_WORDS && is_phrase),
                (says::HEADING, is_headed || end.by(ends_title.into()).is(COLON)),
            ]);
            if context.line.form != Some(clause.form) && clause.claim.ruled_out == 0 {
                clause.numbers = numbers_on_line(first.to(start));
            }
            context.add_move(clause.form);
            context.has_order |= !clause.has(says::DOUBT);
            context.has_roles |=
                end.said_before().has(ROLE) && !end.said_before().has(PROSE | LETTER);
            context.are_bars_stacks |= clause.form == Form::Board
                && end.said_before() & (BAR | OPEN | LETTER | WORD | COLON) == BAR;
        } else if clause.says == 0 {
            return;
        }
        context.is_drawing =
            clause.has(says::DRAWING) || context.is_drawing && !first.is(NEWLINE | WORD);
        if clause.has(says::BROKEN) && has_two_disks(end) {
            clause.says |= says::TORN;
        }
        if first.options.strict {
            clause.spare = spare::pegs(&clause, first.to(start), end);
        }
        clause.wording = wording(first.to(start), end, &clause.spans.slots);
        let text = first.text.get(first.bytes().start..end.by(-1).bytes().end).unwrap_or("");
        clause.text = text[..text.floor_char_boundary(QUOTED_BYTES)].into();
        (clause.line, clause.said, clause.spans.start) =
            (*self.line + first.to(start).wraps(), end.said_before(), first.bytes().start);
        let (margin, row) = (context.line.margin.unwrap_or_default(), *self.line - *self.wraps);
        self.clauses.push(Clause {
            margin,
            frame: context.line.frame,
            row,
            subject: subject(end),
            tower: tower(end),
            ..clause
        });
    }
}

/// Whether the move before `end` has only `disk=-1` or `disk undefined` for its disk.
fn misnames_disk(clause: &Clause, end: Cursor) -> bool {
    let is_no_disk = |c: Cursor| {
        let name = c.by(1).past(COLON);
        c.is(DISK)
            && !c.follows(TO | ON | UNKNOWN | POSITION)
            && stencil::is_no_name(name)
            && (name.is(EMPTY) || name.spelling().starts_with('-'))
    };
    (clause.claim.from.is_some() && clause.claim.ruled_out == 0)
        && !end.said_before().has(CALL)
        && end.earlier().any(is_no_disk)
}

/// "Legal moves: A -> B, A -> C", below a position or with no more than one could have.
fn offers_moves(c: Cursor, context: &Context) -> bool {
    let (pegs, links) = (usize::from(c.options.pegs), || c.count(c.next(END).at, ARROW | TO));
    c.sees(&[OFFERED, MOVES, COLON])
        && (c.at == 0 || c.follows(COLON | DASH))
        && (context.form == Some(Form::Board) || (1..=pegs * (pegs - 1) / 2).contains(&links()))
}
