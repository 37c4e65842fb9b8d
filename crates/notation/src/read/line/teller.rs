//! Turns what was found in a line into events, with what stands before, between and after.

use std::ops::Range;

use super::{Find, Line, context, recogniser::Findings, target};
use crate::read::{
    event::{Entry, Event, Form, Remark, RemarkKind, Setting, Wording, Written},
    text::{lines::count_line_ends, name::Name, token::Kind, words::Word},
};

/// The most bytes of a line that are kept, to be quoted.
const KEPT_BYTES: usize = 240;
/// Of a longer line with several moves, only the move is quoted.
const SHORT_LINE_BYTES: usize = 100;

pub(super) struct Teller<'a, 'b> {
    line: Line<'a>,
    /// The number of the line at byte `counted`.
    number: u64,
    counted: usize,
    events: &'b mut Vec<Event>,
}

impl<'a, 'b> Teller<'a, 'b> {
    pub(super) fn new(line: Line<'a>, number: u64, events: &'b mut Vec<Event>) -> Teller<'a, 'b> {
        Teller { line, number, counted: 0, events }
    }

    pub(super) fn moves(&mut self, Findings { mut finds, is_naked, .. }: Findings) {
        let line = self.line;
        let setting = match context::setting(line, &finds) {
            _ if context::is_code(line, finds[0].span.start) => None,
            _ if is_naked => Some(Setting::Naked),
            setting => setting,
        };
        let Some(setting) = setting else { return self.remark(RemarkKind::Aside, 0..line.len()) };
        if is_said_twice(line, &finds) {
            finds.pop();
        }
        let (is_alone, mut told) = (finds.len() == 1, 0);
        for (index, find) in finds.into_iter().enumerate() {
            let span = find.span.clone();
            match index {
                0 => self.before(0..span.start, is_alone),
                _ => self.between(told.min(span.start)..span.start, find.form),
            }
            let kind =
                if find.form == Form::Board { RemarkKind::Stray } else { RemarkKind::Broken };
            told = span.end;
            match self.entry(find, setting, is_alone) {
                Some(entry) => {
                    told += usize::from(entry.trails_off);
                    self.events.push(Event::Entry(entry));
                }
                None => self.remark(kind, span),
            }
        }
        self.after(told);
    }

    fn entry(&mut self, find: Find, setting: Setting, is_alone: bool) -> Option<Entry> {
        let (line, Find { span, written, form, mut label, mut is_doubtful, board }) =
            (self.line, find);
        let written = written?;
        let (whole, tail) =
            (if is_alone { 0..line.len() } else { span.clone() }, span.end..line.len());
        let mut wording = context::wording(
            line,
            if form == Form::Board { whole.start..span.start } else { whole.clone() },
        );
        if is_alone {
            wording.lead = context::lead(line);
            let is_trailed = written.named_disk().is_none() && line.count_prose(tail.clone()) > 0;
            let is_heading = wording.lead.has_colon && written.named_disk().is_none();
            let is_told = line.count_prose(0..span.start) > 0
                && !line
                    .kinds(span.start.saturating_sub(2)..span.start)
                    .any(|kind| matches!(kind, Kind::Colon | Kind::Open(_)));
            is_doubtful |= setting == Setting::Sentence
                || match form {
                    Form::Phrase => is_trailed || is_heading,
                    Form::Board => false,
                    _ => is_told,
                };
            if tail.len() <= 3 && form == Form::Phrase {
                label = label.or(tail.filter_map(|at| line.name(at)?.number()).next());
            }
        }
        if is_doubtful
            && matches!(written, Written::Move { from: Name::Word(_), .. })
            && line.count_prose(whole) == 2
        {
            // Pegs with names of the writer's own must not make each line a new pattern.
            (wording.words, wording.first) = (1, 1);
        }
        let trails_off =
            is_alone && line.kind(span.end) == Some(Kind::Ellipsis) && line.is_joined(span.end);
        let (line, text) = self.locate(span, is_alone);
        Some(Entry {
            written,
            form,
            line,
            text,
            label,
            wording,
            setting,
            is_doubtful,
            trails_off,
            board,
        })
    }

    /// The line of these tokens, and the text to quote for them.
    fn locate(&mut self, span: Range<usize>, is_alone: bool) -> (u64, String) {
        let Line { text, tokens, .. } = self.line;
        let start = tokens.get(span.start).map_or(0, |token| token.start).max(self.counted);
        let end = tokens[..span.end].last().map_or(0, |token| token.end).max(start);
        self.number += count_line_ends(&text[self.counted..start]);
        self.counted = start;
        let is_short = text.len() <= if is_alone { KEPT_BYTES } else { SHORT_LINE_BYTES };
        let quote = if is_short { text } else { &text[start..end] };
        (self.number, quote[..quote.floor_char_boundary(KEPT_BYTES)].into())
    }

    pub(super) fn remark(&mut self, kind: RemarkKind, span: Range<usize>) {
        let wording = match kind {
            RemarkKind::Naming(_) => context::wording(self.line, span.clone()),
            _ => Wording::default(),
        };
        let is_nearly_move = matches!(kind, RemarkKind::Naming(Some(_)) | RemarkKind::Broken);
        let is_whole = span.len() == self.line.len();
        let target = (is_nearly_move && is_whole).then(|| target::read(self.line)).flatten();
        let (line, text) = self.locate(span, false);
        self.events.push(Event::Remark(Remark { kind, line, text, wording, target }));
    }

    /// Tells of an ellipsis that leads into a move, and says whether there is one.
    fn leading_ellipsis(&mut self, mut span: Range<usize>) -> bool {
        let line = self.line;
        let follows_word =
            |at| matches!(line.kind_before(at), Some(Kind::Word(_))) && line.is_joined(at);
        let found = span.find(|&at| line.tokens[at].kind == Kind::Ellipsis && !follows_word(at));
        found.inspect(|&at| self.remark(RemarkKind::LeadingEllipsis, at..at + 1)).is_some()
    }

    /// Tells of what stands before the line's first move.
    fn before(&mut self, span: Range<usize>, is_alone: bool) {
        let line = self.line;
        let is_own = is_alone && line.count_words(span.clone()) > 0;
        let introduces = line.count_prose(span.clone()) > 0 || line.has(span.clone(), Word::Moves);
        if !is_own && !self.leading_ellipsis(span.clone()) && introduces {
            let is_answer = !is_alone
                && line.has(span.clone(), Word::Answer)
                && !line.has(span.clone(), Word::Example);
            self.remark(if is_answer { RemarkKind::Answer } else { RemarkKind::Prose }, span);
        }
    }

    /// Tells of what stands between two of the line's moves.
    fn between(&mut self, span: Range<usize>, form: Form) {
        let line = self.line;
        let names = span.clone().filter(|&at| line.name(at).is_some() && !line.is_label(at));
        let is_bare =
            line.kinds(span.clone()).all(|kind| !matches!(kind, Kind::Word(_) | Kind::Open(_)));
        let closes_list = matches!(form, Form::Row(_))
            && line.kinds(span.clone()).next() == Some(Kind::Close)
            && line.kinds(span.clone()).all(|kind| kind != Kind::Open('{'));
        if self.leading_ellipsis(span.clone()) {
            // The ellipsis has ended the list already.
        } else if is_bare && form != Form::Board && names.count() > 1 {
            self.remark(RemarkKind::Broken, span);
        } else if closes_list {
            self.remark(RemarkKind::Close, span.clone());
            self.remark(RemarkKind::Prose, span);
        }
    }

    /// Tells of what follows the line's last move, from token `start` on.
    fn after(&mut self, start: usize) {
        let line = self.line;
        let is_punctuation =
            |kind| matches!(kind, Kind::Separator(_) | Kind::Open(_) | Kind::Close | Kind::Stop);
        let next = line.skip(start, is_punctuation);
        if line.kind(next) == Some(Kind::Ellipsis) {
            self.remark(RemarkKind::Ellipsis, next..next + 1);
        } else if line.is(next, Word::More) {
            self.remark(RemarkKind::More, next..next + 1);
        } else if [line.kind_before(start), line.kind(start)] == [Some(Kind::Close); 2] {
            self.remark(RemarkKind::Close, start..start + 1);
        }
    }
}

/// Whether the line is like `Move disk 1 from A to C (A -> C)`.
fn is_said_twice(line: Line, finds: &[Find]) -> bool {
    let [first, second] = finds else { return false };
    let pegs = |find: &Find| find.written.as_ref()?.likely_pegs(line.pegs);
    let is_bracketed = |find: &Find| line.kind_before(find.span.start) == Some(Kind::Open('('));
    pegs(first).is_some()
        && pegs(first) == pegs(second)
        && is_bracketed(second)
        && !is_bracketed(first)
}
