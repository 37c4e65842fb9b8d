//! Tables, whose header says which column is which.

use std::ops::Range;

use super::{Find, Line, board, pair};
use crate::read::{
    Columns,
    event::{DiskMark, Form, Written},
    text::{
        name::Name,
        token::Kind,
        words::{Role, Word},
    },
};

/// A header, or the caller's columns in the place of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) columns: Columns,
    /// `None` where only spaces part the cells.
    separator: Option<char>,
    step: Option<usize>,
    /// A column that may hold the disk, or may count the moves.
    size: Option<usize>,
    position: Option<usize>,
    /// Whether it could as well be a move between pegs called source and target.
    pub(super) could_be_move: bool,
    is_given: bool,
}

fn separator(line: Line) -> Option<char> {
    let marks =
        line.tokens.iter().filter(|token| !token.is_quoted).filter_map(|token| {
            if let Kind::Separator(mark) = token.kind { Some(mark) } else { None }
        });
    marks.max_by_key(|&mark| ",\t;|".find(mark))
}

/// The tokens of each cell. Separators inside quotes or brackets part nothing.
fn cells(line: Line, separator: Option<char>) -> Vec<Range<usize>> {
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, token) in line.tokens.iter().enumerate() {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            Kind::Separator(mark) if Some(mark) == separator && !token.is_quoted => {
                // Tabs may only line up columns, and a Markdown row may have bars at its ends.
                let is_padding = start == at && (mark == '\t' && at > 0 || mark == '|' && at == 0);
                cells.extend((!is_padding).then_some(start..at));
                start = at + 1;
            }
            _ if separator.is_some() => {}
            Kind::Word(Word::Peg) if !is_position(line, at) => {}
            Kind::Word(Word::Step) | Kind::Comment if !cells.is_empty() => {}
            Kind::Word(_) | Kind::Number(_) | Kind::Letter(_) | Kind::Symbol | Kind::Comment => {
                cells.push(at..at + 1);
            }
            _ => {}
        }
    }
    cells.extend((separator.is_some() && start < line.len()).then_some(start..line.len()));
    cells
}

fn is_position(line: Line, at: usize) -> bool {
    line.is(at, Word::Position) || line.source(at).eq_ignore_ascii_case("position")
}

/// The line as a header, if it names a column for each peg and holds no data.
pub(super) fn header(line: Line) -> Option<Header> {
    let is_parted_by_colons =
        line.len() > 4 && (1..line.len()).step_by(2).all(|at| line.source(at) == ":");
    let is_data = |kind| {
        matches!(kind, Kind::Number(_) | Kind::Arrow) || kind == Kind::Colon && !is_parted_by_colons
    };
    if line.len() > 200 || line.kinds(0..line.len()).any(is_data) {
        return None;
    }
    let is_bracket = |kind| matches!(kind, Kind::Open('[' | '('));
    let start = line.skip(0, is_bracket);
    let line = Line { tokens: &line.tokens[start..], ..line };
    let separator = separator(line);
    let cells = cells(line, separator);
    let is_terse = |cell: &Range<usize>| line.count_words(cell.clone()) <= 4;
    let column = |words: &[Word]| {
        let names = |cell: &Range<usize>| {
            words.iter().any(|&word| line.has(cell.clone(), word))
                || words[0] == Word::To
                    && cell.len() == 1
                    && ["a", "à"].contains(&line.source(cell.start).to_lowercase().as_str())
        };
        cells.iter().position(names)
    };
    let from = column(&[Word::From, Word::Role(Role::Source), Word::ForeignFrom])?;
    let to = column(&[Word::To, Word::Role(Role::Target), Word::ForeignTo])?;
    let is_disk = |at: usize| {
        at != from
            && at != to
            && [Word::Disk, Word::Disks].iter().any(|&it| line.has(cells[at].clone(), it))
    };
    let disk =
        (0..cells.len()).find(|&at| is_disk(at) && !line.has(cells[at].clone(), Word::Disks));
    let is_size = |cell: &Range<usize>| {
        cell.len() == 1
            && ["n", "d", "size"].contains(&line.source(cell.start).to_lowercase().as_str())
    };
    let size = cells.iter().position(is_size).filter(|_| disk.is_none());
    let has_names =
        line.kinds(0..line.len()).filter(|it| matches!(it, Kind::Letter(_))).count() > 1;
    let is_sentence = has_names
        || separator.is_none()
            && (line.count_prose(0..line.len()) > 3
                || line.has(0..line.len(), Word::Filler)
                || line.has(0..line.len(), Word::To)
                    && cells.iter().any(|it| is_named(line, it.start)));
    if from == to || is_sentence || !cells.iter().all(is_terse) {
        return None;
    }
    let step = column(&[Word::Step, Word::Move])
        .filter(|&at| ![Some(from), Some(to), disk].contains(&Some(at)));
    let position = cells.iter().position(|cell| cell.len() == 1 && is_position(line, cell.start));
    let could_be_move = (0..line.len())
        .all(|at| !matches!(line.tokens[at].kind, Kind::Word(_)) || line.name(at).is_some());
    let columns = Columns { count: cells.len(), disk, from, to };
    Some(Header { columns, separator, step, size, position, could_be_move, is_given: false })
}

fn is_named(line: Line, at: usize) -> bool {
    matches!(
        line.kind(at),
        Some(Kind::Word(Word::Role(_) | Word::Side(_) | Word::Given | Word::Unknown))
    ) && matches!(line.kind_before(at), Some(Kind::Word(Word::From | Word::To | Word::Peg)))
        && line.kinds(0..at).any(|kind| kind == Kind::Word(Word::To))
        && line.kinds(0..line.len()).skip_while(|&kind| kind != Kind::Word(Word::From)).nth(1)
            != Some(Kind::Word(Word::To))
}

impl Header {
    /// The caller's columns, for a line whose separator has yet to be seen.
    pub(super) fn given(columns: Columns, line: Line) -> Header {
        let separator = separator(line);
        Header {
            columns,
            separator,
            step: None,
            size: None,
            position: None,
            could_be_move: false,
            is_given: true,
        }
    }

    /// The line as a row of the table. `None` where it is something else, such as a total.
    pub(super) fn read(&self, line: Line) -> Option<Find> {
        let Columns { count, disk, from, to } = self.columns;
        let mut cells = cells(line, self.separator);
        // A data frame prints an index that has no heading.
        if self.separator.is_none()
            && cells.len() == count + 1
            && line.name(0).is_some_and(|it| it.number().is_some())
            && self.step.is_none()
            && !self.is_given
        {
            cells.remove(0);
        }
        let cell = |at: usize| cells.get(at).cloned().unwrap_or(0..0);
        let name = |at: usize| name(line, cell(at));
        let is_sure = |at: usize| cell(at).any(|token| line.name(token).is_some());
        let number = |at: Option<usize>| name(at?)?.number();
        let span = 0..line.len();
        let fits = self.separator.is_some() && cells.len() > 1 || cells.len() == count;
        let (from_name, to_name) = match (name(from), name(to)) {
            _ if !fits => return None,
            (Some(from), Some(to)) => pair(from, to),
            _ => {
                let is_total = line.count_prose(span.clone()) > 0 && number(Some(0)).is_none();
                let is_part = is_sure(from) || is_sure(to) || number(disk).is_some();
                return (is_part && !is_total).then(|| Find::broken(span));
            }
        };
        let mark = match (number(disk), disk) {
            (Some(number), _) => DiskMark::Named(number),
            (None, Some(at)) if line.kinds(cell(at)).any(|kind| kind == Kind::Symbol) => {
                return Some(Find::broken(span));
            }
            (None, Some(at)) if !cell(at).is_empty() => DiskMark::InWords,
            _ => number(self.size).map_or(DiskMark::None, DiskMark::Bare),
        };
        let is_guess = !is_sure(from) || !is_sure(to);
        if !from_name.is_like(to_name)
            || cells[count.min(cells.len())..].iter().any(|it| is_extra(line, it))
        {
            return (is_sure(from) || is_sure(to)).then(|| Find::broken(span));
        } else if is_guess && mark == DiskMark::InWords {
            return None;
        }
        let written = Written::Move { disk: mark, from: from_name, to: to_name };
        let board =
            self.position.and_then(|at| cell(at).next()).and_then(|at| board::letters(line, at));
        let (label, is_doubtful) = (number(self.step), is_guess);
        Some(Find { label, board, is_doubtful, ..Find::new(span, written, Form::Row(count)) })
    }
}

/// Whether a cell past the last column holds data.
fn is_extra(line: Line, cell: &Range<usize>) -> bool {
    cell.len() == 1 && line.name(cell.start).is_some()
}

/// The one name in a cell: `A`, `Peg 2`, `spare (B)`, or any word that is alone.
fn name(line: Line, cell: Range<usize>) -> Option<Name> {
    let is_word = |name: &Name| matches!(name, Name::Word(_));
    let names = || cell.clone().filter_map(|at| line.name(at));
    let mut short = names().filter(|name| !is_word(name));
    match (short.next(), short.next()) {
        _ if line.count_prose(cell.clone()) > 1 => None,
        (Some(name), None) => Some(name),
        (None, _) if cell.len() == 1 && line.is(cell.start, Word::Unknown) => {
            Some(Name::word(line.source(cell.start)))
        }
        (None, _) => names().next(),
        _ => None,
    }
}

/// The move in a tuple's cells, by the columns.
pub(super) fn apply(columns: Columns, cells: &[Name]) -> Option<Written> {
    let disk = columns.disk.and_then(|at| cells.get(at)?.number());
    let (from, to) = pair(*cells.get(columns.from)?, *cells.get(columns.to)?);
    let disk = disk.map_or(DiskMark::None, DiskMark::Named);
    (cells.len() == columns.count).then_some(Written::Move { disk, from, to })
}
