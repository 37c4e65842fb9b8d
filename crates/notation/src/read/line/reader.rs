//! Tries the readers on each segment in turn, and turns what they find into events.

use std::ops::Range;

use super::{
    Find, Line, board, context, count_moves, group, loose, phrase, row,
    segment::{self, End, ITEM_BYTES},
    table::{self, Header},
};
use crate::read::{
    MAX_NESTING, MAX_TOKEN_BYTES, Options, ReadError,
    event::{DiskMark, Entry, Event, Form, Remark, RemarkKind, Setting, Wording, Written},
    text::{
        lines::{count_line_ends, line_end},
        token::{Kind, Token, tokens},
        words::Word,
    },
};

/// The most bytes of a line that are kept, to be quoted.
const KEPT_BYTES: usize = 240;

pub(crate) struct Reader<'a> {
    options: &'a Options,
    tokens: Vec<Token>,
    header: Option<Header>,
    /// The number of disks in the latest position.
    board_disks: Option<u8>,
    depth: usize,
    is_mid_line: bool,
}

/// What a segment's readers came to.
#[derive(Default)]
struct Findings {
    finds: Vec<Find>,
    /// What the segment is, if it has no move.
    remark: Option<RemarkKind>,
    is_naked: bool,
}

impl Findings {
    fn of(finds: Vec<Find>) -> Findings {
        Findings { finds, ..Findings::default() }
    }

    fn remark(kind: RemarkKind) -> Findings {
        Findings { remark: Some(kind), ..Findings::default() }
    }
}

impl<'a> Reader<'a> {
    pub(crate) fn new(options: &'a Options) -> Reader<'a> {
        let (header, board_disks) = (None, None);
        Reader { options, tokens: Vec::new(), header, board_disks, depth: 0, is_mid_line: false }
    }

    /// Whether the next segment begins a line.
    pub(crate) fn is_at_line_start(&self) -> bool {
        !self.is_mid_line
    }

    /// Reads the segment that `text` starts with, on line `number`. Gives its length.
    pub(crate) fn read(
        &mut self,
        text: &str,
        number: u64,
        events: &mut Vec<Event>,
    ) -> Result<usize, ReadError> {
        let mut tokens = std::mem::take(&mut self.tokens);
        let (len, end) = segment::next(text, self.options, &mut tokens);
        self.check_limits(&tokens, number)?;
        let (segment, after) = text.split_at(len);
        let line = Line { text: segment, tokens: &tokens, pegs: self.options.pegs };
        let header = table::header(line).filter(|it| !it.could_be_move || !self.names_roles(after));
        let has_comment = context::strip_comments(segment, &mut tokens);
        let mut line = Line { text: segment, tokens: &tokens, pegs: self.options.pegs };

        let mut findings = match header {
            Some(_) => Findings::remark(RemarkKind::Fence),
            None => self.findings(line, has_comment),
        };
        self.header = header.or(self.header);
        let used = match end {
            End::Cut => cut(&mut line, &mut findings.finds),
            End::Line => text.len().min(len + 1),
            End::Item | End::Draft => len,
        };
        let mut teller = Teller { line, number, counted: 0, events };
        if count_moves(&findings.finds) > 0 {
            self.depth = 0;
            self.tell_moves(&mut teller, findings);
        } else {
            let broken = findings.finds.first().filter(|find| find.form != Form::Board);
            let kind = findings.remark.or(broken.map(|_| RemarkKind::Broken));
            let kind = kind.unwrap_or_else(|| context::remark(line));
            let is_tail =
                self.is_mid_line && matches!(kind, RemarkKind::Blank | RemarkKind::Filler);
            if !is_tail {
                teller.remark(kind, 0..line.len());
            }
        }
        if end == End::Draft {
            teller.remark(RemarkKind::EndOfDraft, 0..0);
        }
        (self.tokens, self.is_mid_line) = (tokens, end != End::Line);
        Ok(used)
    }

    fn check_limits(&mut self, tokens: &[Token], number: u64) -> Result<(), ReadError> {
        let before = self.depth;
        for token in tokens {
            match token.kind {
                _ if token.end - token.start > MAX_TOKEN_BYTES => {
                    return Err(ReadError::LongToken(number));
                }
                Kind::Open(_) if self.depth == MAX_NESTING => {
                    return Err(ReadError::DeepNesting(number));
                }
                Kind::Open(_) => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        // Prose leaves brackets open, so only a run of lines that open more can add up.
        self.depth *= usize::from(self.depth > before);
        Ok(())
    }

    /// Whether the next line is a move between pegs called by their roles, or there is none.
    fn names_roles(&self, after: &str) -> bool {
        let next = after.get(1..).unwrap_or_default();
        let next = &next[..next.floor_char_boundary(ITEM_BYTES)];
        let first = tokens(next, self.options.given_names())
            .find(|token| matches!(token.kind, Kind::Word(_) | Kind::Number(_) | Kind::Letter(_)));
        first.is_none_or(|token| matches!(token.kind, Kind::Word(word) if word != Word::Peg))
    }

    fn findings(&mut self, line: Line, has_comment: bool) -> Findings {
        match line.tokens {
            [] if line.text.trim_start().starts_with("```") => {
                return Findings::remark(RemarkKind::Fence);
            }
            [_] if line.text.trim_start().starts_with("```") => {
                return Findings::remark(RemarkKind::Fence);
            }
            [] if has_comment || !line.text.trim().is_empty() => {
                return Findings::remark(RemarkKind::Filler);
            }
            [] => return Findings::remark(RemarkKind::Blank),
            _ => {}
        }
        let given = self.options.columns.map(|columns| Header::given(columns, line));
        let row = given.or(self.header).and_then(|header| header.read(line));
        if let Some(row) = row.as_ref().filter(|row| row.written.is_some())
            && (given.is_none() || !row.is_doubtful && line.len() < 64 && self.header.is_some())
        {
            return Findings::of(vec![Find {
                written: row.written.clone(),
                span: row.span.clone(),
                ..*row
            }]);
        }
        let mut findings = self.read_freely(line);
        let is_row = |find: &Find| matches!(find.form, Form::Row(_));
        match row {
            Some(row)
                if row.written.is_some()
                    && !row.is_doubtful
                    && findings.finds.iter().all(is_row)
                    && findings.finds.len() <= 1
                    && findings.remark.is_none() =>
            {
                findings = Findings::of(vec![row]);
            }
            Some(row)
                if row.written.is_none()
                    && given.is_none()
                    && findings.finds.len() <= 1
                    && findings.finds.iter().all(is_row)
                    && context::remark(line) != RemarkKind::Ellipsis =>
            {
                findings = Findings::of(vec![row]);
            }
            _ => findings.finds.iter_mut().for_each(|find| self.apply_columns(find)),
        }
        findings
    }

    fn read_freely(&mut self, line: Line) -> Findings {
        let (label, start) = context::lead_in(line);
        let labelled = |mut finds: Vec<Find>| {
            if let [only] = &mut finds[..] {
                only.label = only.label.or(label);
            }
            finds
        };
        if let Some(boards) =
            board::bare(line, start, self.board_disks).or_else(|| board::bare(line, 0, None))
        {
            return Findings::of(boards);
        }
        let (mut phrases, groups) = (phrase::read(line), group::read(line));
        drop_settings(line, &mut phrases.finds);
        let is_stack = || {
            board::labelled(line, 0).is_some() && line.name(0).is_some()
                || line.is(0, Word::Peg) && board::labelled(line, 0).is_some()
        };
        let tuples =
            groups.iter().filter(|find| find.form != Form::Board && find.written.is_some()).count();
        let phrase_count = count_moves(&phrases.finds);
        if phrase_count > 0 && (phrase_count >= tuples || phrase_count > 1 || tuples < 3) {
            return Findings::of(phrases.finds);
        } else if is_stack() {
            return Findings::remark(RemarkKind::Filler);
        } else if count_moves(&groups) > 0 {
            return Findings::of(labelled(groups));
        } else if phrases.has_plan {
            return Findings::remark(RemarkKind::Plan);
        } else if !groups.is_empty() || !phrases.finds.is_empty() {
            let is_board = groups.iter().any(|find| find.form == Form::Board);
            let is_heading = line.kind(line.len() - 1) == Some(Kind::Colon) && line.len() > 3;
            return match is_heading {
                true => Findings::default(),
                false if is_board => Findings::remark(RemarkKind::Stray),
                false => Findings::remark(RemarkKind::Broken),
            };
        }
        let end = (start..line.len()).find(|&at| ends_cells(line, at)).unwrap_or(line.len());
        match row::read(line, start..end) {
            Some(rows) if count_moves(&rows) > 0 => {
                let is_told = line.count_prose(0..start) > 0 && rows.len() == 1;
                let mut rows = labelled(rows);
                rows[0].is_doubtful = is_told;
                Findings { is_naked: true, ..Findings::of(rows) }
            }
            Some(_) if end == line.len() => Findings::default(),
            _ => Findings::of(loose::read(line)),
        }
    }

    /// Gives a tuple the columns of the options, or of a header of its width.
    fn apply_columns(&self, find: &mut Find) {
        let Some(columns) = self.options.columns.or(self.header.map(|header| header.columns))
        else {
            return;
        };
        let applied = match (&find.written, find.form) {
            (Some(Written::Cells(cells)), _) => table::apply(columns, cells),
            (
                Some(Written::Move { disk: DiskMark::None, from, to }),
                Form::Row(2) | Form::Joined,
            ) => table::apply(columns, &[*from, *to]),
            _ => None,
        };
        find.written = applied.or(find.written.take());
    }

    fn tell_moves(&mut self, teller: &mut Teller, findings: Findings) {
        let (line, Findings { finds, is_naked, .. }) = (teller.line, findings);
        let setting = match context::setting(line, &finds) {
            _ if context::is_code(line, finds[0].span.start) => None,
            _ if is_naked => Some(Setting::Naked),
            setting => setting,
        };
        let Some(setting) = setting else { return teller.remark(RemarkKind::Aside, 0..line.len()) };
        let is_alone = finds.len() == 1;
        let whole = context::wording(line, if is_alone { 0..line.len() } else { 0..0 });
        let (mut told, mut last) = (0, None);
        for (index, find) in finds.into_iter().enumerate() {
            let Find { span, written, form, mut label, mut is_doubtful, board } = find;
            teller.between(told.min(span.start)..span.start, (index > 0).then_some(form), is_alone);
            told = span.end;
            let Some(written) = written else {
                teller.remark(
                    if form == Form::Board { RemarkKind::Stray } else { RemarkKind::Broken },
                    span,
                );
                continue;
            };
            if let Written::Board(position) = written {
                self.board_disks = Some(position.disks());
            }
            // `Move disk 1 from A to C (A -> C)` says one move twice.
            let pegs = written.likely_pegs(line.pegs).filter(|_| form == Form::Phrase);
            let is_bracketed = matches!(line.kind_before(span.start), Some(Kind::Open('(')));
            if std::mem::replace(&mut last, pegs) == pegs
                && pegs.is_some()
                && is_bracketed
                && line.len() < 40
            {
                continue;
            }
            let mut wording = whole;
            if is_alone {
                let tail = span.end..line.len();
                let is_trailed =
                    written.named_disk().is_none() && line.count_prose(tail.clone()) > 0;
                is_doubtful |= setting == Setting::Sentence || form == Form::Phrase && is_trailed;
                let mut numbers = tail.clone().filter_map(|at| line.name(at)?.number());
                label =
                    label.or(numbers.next().filter(|_| tail.len() <= 3 && form == Form::Phrase));
            } else {
                wording.words = context::wording(line, span.clone()).words;
            }
            if let (Written::Move { from, to, .. }, true) = (&written, is_doubtful)
                && matches!(from, crate::read::text::name::Name::Word(_))
                && from.is_like(*to)
            {
                // Pegs with names of the writer's own must not make each line a new pattern.
                (wording.words, wording.first) = (1, 1);
            }
            let trails_off =
                line.kind(span.end) == Some(Kind::Ellipsis) && line.is_joined(span.end) && is_alone;
            told += usize::from(trails_off);
            let (line, text) = teller.locate(span);
            let entry = Entry {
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
            };
            teller.events.push(Event::Entry(entry));
        }
        teller.after(told..line.len());
    }
}

/// Whether a row's cells end before this token, at a gap or an explanation.
fn ends_cells(line: Line, at: usize) -> bool {
    match line.tokens[at].kind {
        Kind::Ellipsis | Kind::Word(Word::More) => true,
        Kind::Open('(') => at > 1 && matches!(line.kind(at + 1), Some(Kind::Word(_))),
        _ => false,
    }
}

/// Drops the start and goal that a record gives before its list of moves.
fn drop_settings(line: Line, finds: &mut Vec<Find>) {
    let is_list = |&at: &usize| {
        line.is(at, Word::Moves)
            && line.kind(at + 1) == Some(Kind::Colon)
            && matches!(line.kind(at + 2), Some(Kind::Open(_)))
    };
    let Some(key) = (0..line.len()).find(is_list) else { return };
    let mut depth = 0;
    let closes = |&at: &usize| {
        depth += i32::from(matches!(line.tokens[at].kind, Kind::Open(_)));
        depth -= i32::from(line.tokens[at].kind == Kind::Close);
        depth == 0
    };
    let end = (key + 2..line.len()).find(closes).unwrap_or(line.len());
    finds.retain(|find| (key..end).contains(&find.span.start));
}

/// Leaves the end of a long line's part, where a move may be cut through, for the next part.
/// Gives the length that stays.
fn cut(line: &mut Line, finds: &mut Vec<Find>) -> usize {
    let limit = line.text.floor_char_boundary(line.text.len() - ITEM_BYTES);
    let mut count = line.tokens.partition_point(|token| token.end <= limit);
    finds.retain(|find| find.span.end < count);
    let last = finds.last().map(|find| find.span.end);
    if let Some(end) = last.filter(|&end| line.tokens[end].start > limit / 2) {
        // What closes a record, or follows its pegs, still belongs to it.
        let rest = (end..count.min(end + 40))
            .take_while(|&at| !matches!(line.tokens[at].kind, Kind::Open(_)));
        let closing = rest.filter(|&at| line.tokens[at].kind == Kind::Close).last();
        count = closing.map_or(end, |at| at + 1);
    }
    let is_in_token = line.tokens.get(count).is_some_and(|token| token.start < limit);
    let len = if is_in_token { line.tokens[count].start } else { limit };
    line.tokens = &line.tokens[..count];
    len
}

/// Makes a segment's events, in order.
struct Teller<'a, 'b> {
    line: Line<'a>,
    /// The number of the line at byte `counted`.
    number: u64,
    counted: usize,
    events: &'b mut Vec<Event>,
}

impl Teller<'_, '_> {
    /// The line of these tokens, and the text to quote for them.
    fn locate(&mut self, span: Range<usize>) -> (u64, String) {
        let Line { text, tokens, .. } = self.line;
        let start = tokens.get(span.start).map_or(0, |token| token.start).max(self.counted);
        let end = tokens[..span.end].last().map_or(0, |token| token.end).max(start);
        self.number += count_line_ends(&text[self.counted..start]);
        self.counted = start;
        let is_short = text.len() <= 100 || span.len() == tokens.len();
        let quote = if is_short
            || line_end(&text[..text.floor_char_boundary(100)], 0) < 99 && text.len() < KEPT_BYTES
        {
            text
        } else {
            &text[start..end]
        };
        (self.number, quote[..quote.floor_char_boundary(KEPT_BYTES)].into())
    }

    fn remark(&mut self, kind: RemarkKind, span: Range<usize>) {
        let is_naming = matches!(kind, RemarkKind::Naming(_));
        let wording =
            if is_naming { context::wording(self.line, span.clone()) } else { Wording::default() };
        let (line, text) = self.locate(span);
        self.events.push(Event::Remark(Remark { kind, line, text, wording }));
    }

    /// Tells of what stands before a move. `form` is its form, unless it is the line's first.
    fn between(&mut self, span: Range<usize>, form: Option<Form>, is_alone: bool) {
        let line = self.line;
        let is_gap = |&at: &usize| {
            let follows_word =
                matches!(line.kind_before(at), Some(Kind::Word(_))) && line.is_joined(at);
            line.tokens[at].kind == Kind::Ellipsis && !follows_word
        };
        if let Some(at) =
            span.clone().find(is_gap).filter(|_| !is_alone || line.count_words(span.clone()) == 0)
        {
            return self.remark(RemarkKind::LeadingEllipsis, at..at + 1);
        }
        let names = span.clone().filter(|&at| line.name(at).is_some() && !line.is_label(at));
        let closes = line.kinds(span.clone()).any(|kind| kind == Kind::Close);
        let is_tuple = matches!(form, Some(Form::Row(_)));
        let is_bare =
            line.kinds(span.clone()).all(|kind| !matches!(kind, Kind::Word(_) | Kind::Open(_)));
        if form.is_some_and(|form| form != Form::Board) && is_bare && names.count() > 1 {
            self.remark(RemarkKind::Broken, span);
        } else if is_tuple
            && closes
            && line.kind(span.start) == Some(Kind::Close)
            && line.kinds(span.clone()).all(|kind| kind != Kind::Open('{'))
        {
            self.remark(RemarkKind::Close, span.clone());
            self.remark(RemarkKind::Prose, span);
        } else if form.is_none() && !is_alone && line.count_words(span.clone()) > 0 {
            self.remark(RemarkKind::Prose, span);
        }
    }

    /// Tells of what follows the line's last move.
    fn after(&mut self, span: Range<usize>) {
        let line = self.line;
        let is_punctuation =
            |kind| matches!(kind, Kind::Separator(_) | Kind::Open(_) | Kind::Close | Kind::Stop);
        let next = line.skip(span.start, is_punctuation);
        if line.kind(next) == Some(Kind::Ellipsis) && next < span.end {
            self.remark(RemarkKind::Ellipsis, next..next + 1);
        } else if line.is(next, Word::More) {
            self.remark(RemarkKind::More, next..next + 1);
        } else if line.kind(span.start) == Some(Kind::Close)
            && line.kind_before(span.start) == Some(Kind::Close)
        {
            self.remark(RemarkKind::Close, span.start..span.start + 1);
        }
    }
}
