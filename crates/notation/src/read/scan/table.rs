//! Rows under a header that names their columns: CSV, tabs, Markdown, LaTeX or aligned text.

use super::{
    board,
    context::Context,
    cursor::{Cursor, Slot},
    fields::{Fields, key},
    found::Found,
    layout::{Cell, Layout, first_row},
    link,
};
use crate::read::{
    Columns,
    clause::{Clause, Form, says},
    text::{class::*, name::Name},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Header {
    layout: Layout,
    holds: Holds,
}

/// What each row of a table is.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Holds {
    /// By the key of each column.
    Move(Vec<Class>),
    /// By the peg that each column is for.
    Position(Vec<Option<Name>>),
    Figures,
}

/// Whether the line says more than the names of columns. Only spaces part them if `is_spaced`.
fn is_sentence(start: Cursor, end: Cursor, is_spaced: bool) -> bool {
    // The last column may be one of notes.
    let words = start.said(end.at - usize::from(end.follows(UNKNOWN | POSITION)));
    let is_telling = |c: Cursor| match () {
        _ if c.is(NUMBER) => !c.by(-2).sees(&[BAR | TAB, PEG | TOWER]),
        // In "each move is (disk, from, to)" only the brackets are a header.
        _ if c.is(OPEN) => c.said_until(CLOSE | END).has(COMMA),
        _ if is_spaced && (c.is(LETTER) || c.sees(&[ROLE, TO, ROLE])) => true,
        _ => c.is(FROM | SOURCE) && c.by(1).past(SEPARATOR | COLON | PEG | TOWER).is(CAPITAL),
    };
    start.each(end.at).any(is_telling)
        || is_spaced && (words.has(PROSE | SIDE | COUNT | SYMBOL) || end.follows(STOP))
}

/// `source,target` is a move itself, where the other moves call the pegs by their roles too.
fn is_move(start: Cursor, end: Cursor, context: &Context) -> bool {
    let words = start.said(start.by(2).next(PARENTHESIS | COMMENT | DASH).at.min(end.at));
    let is_to_spare =
        |c: Cursor| c.is(ROLE) && c.by(1).past(SEPARATOR).sees(&[SPARE, CLOSE | BAR | END]);
    let others =
        if start.said(end.at).has(SEPARATOR) { WORD & !ROLE } else { WORD & !(ROLE | MOVE) };
    words.has(ROLE)
        && !words.has(others)
        && (context.has_roles
            || end.next(NUMBER | LETTER | NAMING).is(ROLE | END)
            || end.each(end.tokens.len()).any(is_to_spare))
}

impl Header {
    /// The header that ends before `end`, if it names the parts of a move.
    pub(super) fn of(start: Cursor, end: Cursor, context: &Context) -> Option<Header> {
        let said = start.said(end.at);
        if !said.has(FROM | FOREIGN_FROM | SOURCE | TO)
            || said.has(ARROW | SQUARE | CODE | CALL | GIVEN)
            || is_sentence(start, end, false)
        {
            return None;
        }
        let header = Layout::of_header(start, end).find_map(|it| Header::of_moves(start, end, it));
        header.filter(|_| !is_move(start, end, context))
    }

    fn of_moves(start: Cursor, end: Cursor, layout: Layout) -> Option<Header> {
        let (said, separator) = (start.said(end.at), layout.separator());
        let key = |(cell, end): Cell| {
            // `To (target)`
            let end = cell.by(1).next(PARENTHESIS).at.min(end);
            if end > cell.at + 3 { UNKNOWN } else { key(cell, end) }
        };
        let keys: Vec<Class> = layout.cells(start, end.at).into_iter().map(key).collect();
        // A table of calls or of phases has a source and a target too.
        let is_of_steps = keys.iter().any(|key| key.has(DISK | STEP));
        let is_spaced = separator.is_none() && (layout == Layout::Spaced || !is_of_steps);
        if is_spaced && is_sentence(start, end, true) {
            return None;
        }
        let count = |wanted: Class| {
            let ranks = keys.iter().filter(|key| key.has(wanted)).map(|key| key.value());
            let best = ranks.clone().min();
            ranks.filter(|&rank| Some(rank) == best).count()
        };
        let is_bare = separator.is_some_and(|it| it != COLON) && count(UNKNOWN) == 0;
        let has_parts = match [FROM, TO, DISK].map(count) {
            // Its rows' disks would go unchecked.
            [.., 0] if said.has(DISK) => false,
            // The columns of `| Source | Spare | Target |` hold stacks.
            [1, 1, _] => !said.has(SPARE) || said.has(FROM | TO | DISK),
            // Rows that have only a target, or only a disk and its source, are broken moves.
            parts => is_bare && matches!(parts, [0, 1, 0] | [1, 0, 1]),
        };
        let header = has_parts.then_some(Header { layout, holds: Holds::Move(keys) })?;
        let is_broken = |row: Found| row.clause.has(says::BROKEN);
        let is_aligned = matches!(header.layout, Layout::Aligned(_));
        (!is_aligned || !header.row(first_row(end)).is_some_and(is_broken)).then_some(header)
    }

    /// The header of a Markdown table of something else, such as `| Disks | Total moves |`.
    pub(super) fn of_figures(start: Cursor, end: Cursor) -> Option<Header> {
        let said = start.said(end.at);
        let rule = end.by(1);
        let has_rule =
            start.is(BAR) && rule.is(BAR) && rule.said_until(END) & (DASH | WORD | NUMBER) == DASH;
        let may_have_moves = !said.has(DISKS | MOVES | ENGLISH | TITLE)
            || said.has(STEP | COMMENT | TO | TARGET | PEG);
        (has_rule && !may_have_moves)
            .then_some(Header { layout: Layout::Separated(BAR), holds: Holds::Figures })
    }

    /// The header of a table of positions, such as `step,A,B,C`, if one of them is right below it.
    pub(super) fn of_pegs(start: Cursor, end: Cursor) -> Option<Header> {
        let (count, said) = (usize::from(start.options.pegs), start.said(end.at));
        let has_pegs =
            [CAPITAL | NAMING, PEG | TOWER].iter().any(|&it| start.count(end.at, it) == count);
        if !has_pegs || said.has(DISK | FROM | TO | ARROW | COLON | SQUARE) {
            return None;
        }
        let has_words = |said: Class| said.has(WORD & !(STEP | MOVE | PEG | TOWER | NAMING));
        let name = |(cell, end): Cell| {
            let name = cell.each(end).find_map(|mut it| it.cell())?.name;
            (!has_words(cell.said(end))).then_some(name)
        };
        let is_sentence = |layout: &Layout| *layout == Layout::Spaced && has_words(said);
        Layout::of_header(start, end).filter(|it| !is_sentence(it)).find_map(|layout| {
            let pegs: Vec<_> = layout.cells(start, end.at).into_iter().map(name).collect();
            let header = (pegs.iter().flatten().count() == count)
                .then_some(Header { layout, holds: Holds::Position(pegs) })?;
            header.row(first_row(end))?.clause.is_move().then_some(header)
        })
    }

    pub(super) fn is_of_moves(&self) -> bool {
        matches!(self.holds, Holds::Move(_))
    }

    /// The header that `--columns` stands for, where the line has a separator.
    pub(super) fn given(start: Cursor, columns: Columns) -> Option<Header> {
        let named = [(FROM, Some(columns.from)), (TO, Some(columns.to)), (DISK, columns.disk)];
        let key =
            |at| named.iter().find(|(_, column)| *column == Some(at)).map_or(UNKNOWN, |it| it.0);
        let end = start.next(END).at;
        let layout = Layout::of(start, end);
        let fits = layout.separator().is_some_and(|it| it != COLON)
            && layout.cells(start, end).len() == columns.count;
        fits.then(|| Header { layout, holds: Holds::Move((0..columns.count).map(key).collect()) })
    }

    /// The line as a row of this table, unless it is something else.
    pub(super) fn row(&self, start: Cursor) -> Option<Found> {
        let end = start.next(END);
        match &self.holds {
            Holds::Move(keys) => self.row_of_move(start, keys),
            Holds::Position(pegs) => self.row_of_position(start, pegs),
            Holds::Figures => {
                let is_move = |c: Cursor| link::read(c).is_some() || c.is_letter_pair();
                (start.is(BAR) && !start.each(end.at).any(is_move)).then(|| end.remark(says::PROSE))
            }
        }
    }

    fn row_of_position(&self, start: Cursor, pegs: &[Option<Name>]) -> Option<Found> {
        let (end, mut stacks, mut said) = (start.next(END), Vec::new(), 0);
        let cells = self.layout.cells(start, end.at);
        for (&(cell, end), _) in cells.iter().zip(pegs).filter(|(_, peg)| peg.is_some()) {
            stacks.push(
                cell.each(end).filter(|it| it.is(NUMBER)).map(|it| it.class().value()).collect(),
            );
            said |= cell.said(end);
        }
        let board = board::of_stacks(&pegs.iter().flatten().copied().collect::<Vec<_>>(), &stacks)
            .filter(|_| cells.len() == pegs.len());
        // Another column may hold the move.
        let has_move = start.each(end.at).any(|c| c.is(LETTER | ARROW | TO) || c.is_letter_pair());
        (said.has(NUMBER) && !said.has(WORD & !EMPTY | PARENTHESIS) && !has_move)
            .then(|| end.found(board.unwrap_or(Clause::remark(says::BROKEN_BOARD)), None))
    }

    fn row_of_move(&self, start: Cursor, keys: &[Class]) -> Option<Found> {
        // A remark may follow the row. `# 1` in a cell is none.
        let is_comment = |c: &Cursor| {
            c.is_comment() && !(c.follows(SEPARATOR | END) && c.by(1).is(NUMBER))
                || c.spelling() == r"\\"
        };
        let end = start.each(start.next(END).at).find(is_comment).unwrap_or(start.next(END));
        let (mut cells, separator) = (self.layout.cells(start, end.at), self.layout.separator());
        // Words in a last column of notes are no further cells.
        let has_note =
            keys.last() == Some(&UNKNOWN) && start.said(end.at).has(PROSE | FILLER | OPEN);
        let has_extra = cells.get(keys.len()).is_some_and(|it| it.0.is_cell());
        if separator.is_none() && has_extra && !has_note && start.is(NUMBER) {
            // A data frame prints an index that has no heading.
            cells.remove(0);
        }
        let is_remark = |c: Cursor| {
            !c.is(JOINED) && (c.is(STOP) || c.sees(&[PARENTHESIS | DASH, WORD | SMALL]))
        };
        let value = |at: usize| {
            cells.get(at).and_then(|&(mut cell, end)| {
                cell.at += usize::from(cell.sees(&[MOVE, DISK]));
                cell.cell()
                    .or_else(|| cell.name(SIZE | COLOUR))
                    .filter(|_| cell.past(DISK).at >= end || is_remark(cell))
            })
        };
        // "Move disk 2" is the disk under any heading.
        let is_order = |at: usize| cells.get(at).is_some_and(|it| it.0.sees(&[MOVE, DISK, NUMBER]));
        let values = keys.iter().enumerate().map(|(at, &key)| match value(at) {
            disk @ Some(_) if is_order(at) => (DISK, disk),
            value => (key, value),
        });
        let fields = Fields(values.collect());
        let is_more = |at: usize| {
            value(at).is_some() || cells[at].0.each(cells[at].1).any(|c| link::read(c).is_some())
        };
        let is_cell =
            |&at: &usize| !cells[at].0.is(PARENTHESIS) && (separator.is_some() || at == keys.len());
        let has_more = !has_note && (keys.len()..cells.len()).take_while(is_cell).any(is_more);
        let is_spoilt = |(key, &(cell, end)): (&Class, &Cell)| {
            key.has(FROM | TO) && cell.at + 1 == end && cell.is(SYMBOL | STOP)
        };
        let has_peg = [FROM, TO].iter().any(|&key| fields.get(key).flatten().is_some())
            || separator.is_some() && keys.iter().zip(&cells).any(is_spoilt);
        let said = start.said(end.at) & !separator.unwrap_or(0);
        let is_prose =
            said.has(ENGLISH | OPEN | COLON) || cells.len() != keys.len() && said.has(WORD);
        let position = keys.iter().zip(&cells).find(|(key, _)| **key == POSITION);
        let after = position
            .filter(|(_, (cell, end))| cell.at + 1 == *end)
            .and_then(|(_, (cell, _))| cell.spelling().parse().ok());
        let (form, label) = (Form::Row(keys.len()), fields.get(STEP).flatten());
        let is_full = separator.is_some() && cells.len() == keys.len();
        match fields.to_move().filter(|_| !has_more) {
            _ if start.past(MOVE).is(OPEN) && !start.is(QUOTED) => None,
            Some(it) => Some(end.found(Clause { form, after, ..it }, label)),
            None if has_peg && !is_prose => Some(end.remark(says::BROKEN)),
            // `| 0 | - | - |`, above the first move.
            None => (is_full && !said.has(OPEN | ARROW | TO | DISK | PEG | CAPITAL))
                .then(|| end.remark(says::PROSE)),
        }
    }

    /// The move in a tuple that has a cell for each column.
    pub(super) fn tuple(&self, cells: &[Slot]) -> Option<Clause> {
        let Holds::Move(keys) = &self.holds else { return None };
        let fields = keys.iter().copied().zip(cells.iter().cloned().map(Some)).collect();
        // The cells alone show whether a first column holds the disks or counts the moves.
        let says_more =
            !matches!(keys[..], [UNKNOWN | STEP, from, to] if from.has(FROM) && to.has(TO));
        Fields(fields).to_move().filter(|_| cells.len() == keys.len() && says_more)
    }
}
