//! Where the cells of a table's line start and end.

use std::ops::Range;

use super::cursor::Cursor;
use crate::read::text::class::*;

/// A cell's first token, and the place of the token after it.
pub(super) type Cell<'a> = (Cursor<'a>, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Separated(Class),
    /// Each cell stands under its heading, which takes up these columns of the line.
    Aligned(Vec<Range<usize>>),
    Spaced,
}

impl Layout {
    /// By the commonest separator up to `end`, if there is any.
    pub(super) fn of(start: Cursor, end: usize) -> Layout {
        let count =
            |&class: &Class| start.each(end).filter(|c| c.is(class) && !c.is(QUOTED)).count();
        let separator = [COLON, SEMICOLON, COMMA, TAB, BAR].into_iter().max_by_key(count);
        separator.filter(|it| count(it) > 0).map_or(Layout::Spaced, Layout::Separated)
    }

    /// Those that a header may have, the better first. It is aligned only if its first row is.
    pub(super) fn of_header(start: Cursor, end: Cursor) -> impl Iterator<Item = Layout> + use<> {
        let (plain, row) = (Layout::of(start, end.at), first_row(end));
        let headings = || chunks(start, end.at).into_iter().map(|it| it.1).collect::<Vec<_>>();
        let fits = |it: &Vec<_>| it.len() > 1 && aligned(row, row.next(END).at, it).is_some();
        let headings = (plain == Layout::Spaced && end.is(NEWLINE)).then(headings).filter(fits);
        headings.map(Layout::Aligned).into_iter().chain([plain])
    }

    pub(super) fn separator(&self) -> Option<Class> {
        if let Layout::Separated(class) = *self { Some(class) } else { None }
    }

    /// Between spaces, "From Peg" and "peg 2" are still one cell each.
    pub(super) fn cells<'a>(&self, mut start: Cursor<'a>, end: usize) -> Vec<Cell<'a>> {
        if let Layout::Aligned(headings) = self
            && let Some(cells) = aligned(start, end, headings)
        {
            return cells;
        }
        let (mut cells, separator) = (Vec::new(), self.separator());
        for c in start.each(end) {
            let is_attached = c.by(-1).sees(&[PEG | TOWER | DISK, NUMBER | CAPITAL])
                || c.is(PEG | TOWER) && !c.by(1).is_cell()
                || c.is(STOP | CLOSE)
                || c.by(-1).sees(&[MOVE | STEP | DISK, COMMENT])
                || c.text[..c.bytes().start].ends_with('_');
            if separator.map_or(c.at > start.at && !is_attached, |it| c.is(it) && !c.is(QUOTED)) {
                cells.push((start, c.at));
                start = c.by(separator.is_some().into());
            }
        }
        // In LaTeX a row ends with `\\`.
        cells.push((start, end - usize::from(start.to(end).by(-1).spelling() == r"\\")));
        cells
    }
}

/// The start of the line below a header and its rule.
pub(super) fn first_row(end: Cursor) -> Cursor {
    let below = end.past(NEWLINE | DASH | BAR | COLON);
    below.to(below.earlier().rfind(|it| it.is(NEWLINE)).map_or(below.at, |it| it.at + 1))
}

/// What two spaces or more part, with the columns that each takes up.
fn chunks(start: Cursor, end: usize) -> Vec<(Cell, Range<usize>)> {
    let before = &start.text[..start.bytes().start];
    let mut last = before.trim_end_matches(' ').len();
    let (mut chunks, mut column) = (Vec::<(Cell, Range<usize>)>::new(), 0);
    for c in start.each(end) {
        let gap = &c.text[last..c.bytes().start];
        let left = column + gap.chars().count();
        (last, column) = (c.bytes().end, left + c.spelling().chars().count());
        match chunks.last_mut().filter(|_| !gap.contains("  ")) {
            Some((cell, columns)) => (cell.1, columns.end) = (c.at + 1, column),
            None => chunks.push(((c, c.at + 1), left..column)),
        }
    }
    chunks
}

/// A cell for each heading: that below it, which may be blank, or else the next in turn.
fn aligned<'a>(start: Cursor<'a>, end: usize, headings: &[Range<usize>]) -> Option<Vec<Cell<'a>>> {
    let (chunks, mut cells) = (chunks(start, end), vec![(start.to(end), end); headings.len()]);
    // A data frame prints an index that has no heading.
    let has_index = start.is(NUMBER) && chunks.first()?.1.end <= headings[0].start;
    let is_below = chunks[usize::from(has_index)..].iter().all(|(cell, columns)| {
        let mut above = cells
            .iter_mut()
            .zip(headings)
            .filter(|(_, it)| it.start < columns.end && columns.start < it.end);
        let free = above.next().filter(|(own, _)| own.0.at == end && above.next().is_none());
        free.map(|(own, _)| *own = *cell).is_some()
    });
    match is_below {
        true => (start.at < end).then_some(cells),
        false => (chunks.len() == cells.len()).then(|| chunks.iter().map(|it| it.0).collect()),
    }
}
