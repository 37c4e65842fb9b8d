//! Tries the readers on a line in turn, the surest first.

use super::{
    Find, Line, board, context, count_moves, group, loose, phrase, row,
    segment::ITEM_BYTES,
    table::{self, Header},
    target,
};
use crate::read::{
    Options,
    event::{DiskMark, Form, RemarkKind, Written},
    text::{
        token::{Kind, tokens},
        words::Word,
    },
};

/// Holds what earlier lines say about how to read later ones.
pub(super) struct Recogniser<'a> {
    options: &'a Options,
    header: Option<Header>,
    /// The number of disks in the latest position.
    board_disks: Option<u8>,
    /// Whether the last line was a row of a drawing.
    is_drawing: bool,
}

/// What the readers make of a line.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) finds: Vec<Find>,
    /// What the line is instead, where a reader knows.
    pub(super) remark: Option<RemarkKind>,
    pub(super) is_naked: bool,
}

impl Findings {
    fn of(finds: Vec<Find>) -> Findings {
        Findings { finds, ..Findings::default() }
    }

    pub(super) fn remark(kind: RemarkKind) -> Findings {
        Findings { remark: Some(kind), ..Findings::default() }
    }
}

impl<'a> Recogniser<'a> {
    pub(super) fn new(options: &'a Options) -> Recogniser<'a> {
        Recogniser { options, header: None, board_disks: None, is_drawing: false }
    }

    /// Says whether the line is a table's header. `after` is the text that follows it.
    pub(super) fn take_header(&mut self, line: Line, after: &str) -> bool {
        // `source,target` is a move, unless rows of letters or numbers follow.
        let has_rows = || {
            let is_cell =
                |kind: &Kind| matches!(kind, Kind::Word(_) | Kind::Number(_) | Kind::Letter(_));
            let next =
                tokens(&after[..after.floor_char_boundary(ITEM_BYTES)], self.options.given_names());
            let first = next.map(|token| token.kind).find(is_cell);
            matches!(first, Some(Kind::Number(_) | Kind::Letter(_) | Kind::Word(Word::Peg)))
        };
        let header = table::header(line).filter(|header| !header.could_be_move || has_rows());
        // A list of lists may begin with its header.
        let first_list = (line.kind(1) == Some(Kind::Open('['))).then(|| {
            let end = line.kinds(0..line.len()).take(40).position(|kind| kind == Kind::Close)?;
            table::header(Line { tokens: &line.tokens[..end], ..line })
                .filter(|it| !it.could_be_move)
        });
        self.header = header.or(first_list.flatten()).or(self.header);
        header.is_some()
    }

    pub(super) fn read(&mut self, line: Line) -> Findings {
        self.is_drawing = board::is_drawn_row(line, self.is_drawing);
        match line.text.trim_start() {
            _ if self.is_drawing && board::bare(line, 0, self.board_disks).is_none() => {
                return Findings::remark(RemarkKind::Filler);
            }
            text if text.starts_with("```") && line.len() < 2 => {
                return Findings::remark(RemarkKind::Fence);
            }
            "" => return Findings::remark(RemarkKind::Blank),
            _ if line.len() == 0 => return Findings::remark(RemarkKind::Filler),
            _ => {}
        }
        let given = self.options.columns.map(|columns| Header::given(columns, line));
        let row = match given.or(self.header).and_then(|header| header.read(line)) {
            Some(row) if row.written.is_some() && self.header.is_some() => {
                return Findings::of(vec![row]);
            }
            row => row,
        };
        let mut findings = self.read_freely(line);
        let is_one_row = matches!(findings.finds[..], [] | [Find { form: Form::Row(_), .. }]);
        let is_better = |row: &Find| match row.written {
            Some(_) => !row.is_doubtful && findings.remark.is_none(),
            None => given.is_none() && context::remark(line) != RemarkKind::Ellipsis,
        };
        if let Some(row) = row.filter(|row| is_one_row && is_better(row)) {
            return Findings::of(vec![row]);
        }
        for find in &mut findings.finds {
            self.apply_columns(find);
            if let Some(Written::Board(position)) = find.written {
                self.board_disks = Some(position.disks());
            }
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
            let at = line.skip(0, |kind| kind == Kind::Dash);
            (line.name(at).is_some() || line.is(at, Word::Peg))
                && board::labelled(line, 0).is_some()
                && groups.iter().all(|find| find.form != Form::Board)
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
            // `Total -> 7` and `Returning from level 2` are not about a move.
            let is_about = |word| line.has(0..line.len(), word);
            let is_other = groups.is_empty()
                && (line.count_prose(0..line.len()) > 0
                    || is_about(Word::Moves)
                    || line.source(0) == "n")
                && !is_about(Word::Disk)
                && !is_about(Word::Move);
            return match is_heading || is_other {
                true => Findings::default(),
                false if is_board => Findings::remark(RemarkKind::Stray),
                false => Findings::remark(RemarkKind::Broken),
            };
        }
        let end = (start..line.len()).find(|&at| ends_cells(line, at)).unwrap_or(line.len());
        // In `1:AC 2:AB` the first number is a cell like the others.
        let is_numbered = label.is_some()
            && line.is_joined(2)
            && (3..end).any(|at| line.kind(at) == Some(Kind::Colon));
        match row::read(line, if is_numbered { 0 } else { start }..end) {
            Some(rows) if count_moves(&rows) > 0 => {
                let is_told = line.count_prose(0..start) > 0 && rows.len() == 1;
                let mut rows = labelled(rows);
                rows[0].is_doubtful = is_told;
                Findings { is_naked: true, ..Findings::of(rows) }
            }
            Some(_) if end == line.len() => Findings::default(),
            _ if target::read(line).is_some() => Findings::default(),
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
