//! Moves and positions in brackets: tuples, lists of them, and terms such as `move(a, c)`.

use std::ops::Range;

use super::{Find, Line, board, count_moves, row};
use crate::read::text::{token::Kind, words::Word};

pub(super) fn read(line: Line) -> Vec<Find> {
    let (mut finds, mut at) = (Vec::<Find>::new(), 0);
    while at < line.len() {
        if !matches!(line.tokens[at].kind, Kind::Open(_)) {
            at += 1;
        } else if let Some(find) = board::bracketed(line, at) {
            at = find.span.end;
            finds.push(find);
        } else if let Some(inside) = inside(line, at) {
            let follows_move = finds.last().is_some_and(|last| {
                let is_near = at <= last.span.end + 1 && last.span.start < at;
                is_near && line.kind(last.span.start) == line.kind(at)
            });
            let next = inside.end + 1;
            finds.extend(tuple(line, inside, follows_move));
            at = next;
        } else {
            at += 1;
        }
    }
    finds
}

/// What the bracket at `open` holds, unless that is more brackets. `(1, (A, C))` counts as flat.
fn inside(line: Line, open: usize) -> Option<Range<usize>> {
    let is_bracket = |at: &usize| matches!(line.tokens[*at].kind, Kind::Open(_) | Kind::Close);
    let next_bracket = |from: usize| (from..line.len()).find(is_bracket).unwrap_or(line.len());
    let first = next_bracket(open + 1);
    if !matches!(line.kind(first), Some(Kind::Open(_))) {
        return Some(open + 1..first);
    }
    let second = next_bracket(first + 1);
    let third = next_bracket(second + 1);
    let is_number = |span: Range<usize>| {
        span.len() == 2 && line.kinds(span).any(|kind| matches!(kind, Kind::Number(_)))
    };
    let is_flat = [second, third].map(|at| line.kind(at)) == [Some(Kind::Close); 2]
        && (is_number(open + 1..first) || is_number(second + 1..third));
    is_flat.then_some(open + 1..third)
}

fn tuple(line: Line, inside: Range<usize>, follows_move: bool) -> Vec<Find> {
    let open = inside.start - 1;
    let whole = open..(inside.end + 1).min(line.len());
    let is_call = line.is_joined(open)
        && matches!(line.kind_before(open), Some(Kind::Word(Word::Code | Word::Peg)));
    let gap = inside.clone().find(|&at| line.tokens[at].kind == Kind::Ellipsis);
    let cells = inside.start..gap.unwrap_or(inside.end);
    let rows = row::read(line, cells).filter(|_| !is_call);
    let is_naming = inside.clone().any(|at| line.name(at).is_some());
    match rows {
        Some(rows) if count_moves(&rows) > 1 => rows,
        _ if gap.is_some() => Vec::new(),
        Some(mut rows) if count_moves(&rows) == 1 && inside.end < line.len() => {
            rows.truncate(1);
            rows[0].span = whole;
            rows
        }
        _ if follows_move || is_naming && is_alone(line, &whole) => vec![Find::broken(whole)],
        _ => Vec::new(),
    }
}

/// Whether the tuple begins its line, or a list there, and a comma or nothing follows it.
fn is_alone(line: Line, whole: &Range<usize>) -> bool {
    let is_first = whole.start == 0 || matches!(line.kind_before(whole.start), Some(Kind::Open(_)));
    let has_cells = line.kinds(whole.clone()).take(8).any(|kind| kind == Kind::Separator(','));
    is_first
        && line.count_words(whole.clone()) < 2
        && match line.kind(whole.end) {
            Some(Kind::Separator(',')) => true,
            next => next.is_none() && has_cells,
        }
}
