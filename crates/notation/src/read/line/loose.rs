//! A sentence in any language, read by the pegs that it names. Each such move is doubtful until
//! its neighbours are seen to be of the same pattern.

use std::ops::Range;

use super::{Find, Line, row};
use crate::read::{
    event::{DiskMark, Form, Written},
    text::{name::Name, token::Kind, words::Word},
};

/// Words of one letter in the Romance and Slavic languages, but for "a".
const SMALL_WORDS: &str = "oeiyuzwvksnàáéåèдсвкзуиіо";

pub(super) fn read(line: Line) -> Vec<Find> {
    let is_excluded = |at: usize| match line.tokens[at].kind {
        Kind::Word(word) => matches!(word, Word::English | Word::Disks | Word::Code | Word::Moves),
        Kind::Symbol => line.source(at).starts_with(['+', '^', '×', '-']),

        _ => false,
    };
    let is_drawing = line.count_words(0..line.len()) == 0
        && line
            .kinds(0..line.len())
            .any(|kind| matches!(kind, Kind::Colon | Kind::Separator(_) | Kind::Dash));
    if is_drawing || (0..line.len()).any(is_excluded) {
        return Vec::new();
    }
    let is_boundary = |&at: &usize| match line.tokens[at].kind {
        Kind::Stop => !matches!(line.kind_before(at), Some(Kind::Number(_))) || at > 4,
        kind => matches!(kind, Kind::Separator(',' | ';')),
    };
    let mut start = 0;
    let ends = (0..line.len()).filter(is_boundary).chain([line.len()]);
    let clauses = ends.map(|end| std::mem::replace(&mut start, end + 1)..end);
    let finds: Vec<Find> = clauses.filter_map(|span| clause(line, span)).collect();
    if finds.len() > 1 {
        finds
    } else {
        clause(line, 0..line.len()).into_iter().chain(finds).take(1).collect()
    }
}

fn clause(line: Line, span: Range<usize>) -> Option<Find> {
    if span.len() > 40 {
        return None;
    }
    let is_number = |&at: &usize| matches!(line.tokens[at].kind, Kind::Number(_));
    let mut numbers: Vec<usize> = span.clone().filter(is_number).collect();
    let is_disk = |at: usize| line.kind_before(at) == Some(Kind::Word(Word::Disk));
    let mut label = numbers
        .first()
        .copied()
        .filter(|&at| line.is_label(at) && !is_disk(at) && at < span.start + 4);
    numbers.retain(|&at| Some(at) != label);
    let value = |at: usize| line.name(at).and_then(Name::number);

    let (written, form) = if let Some([from, to]) = named_pegs(line, span.clone()) {
        // Of two bare numbers, the move's comes before the disk's.
        if label.is_none() && numbers.len() == 2 && !is_disk(numbers[0]) {
            label = Some(numbers.remove(0));
        }
        let disk = match numbers.iter().find(|&&at| is_disk(at)) {
            Some(&at) => DiskMark::Named(value(at)?),
            None => {
                numbers.first().and_then(|&at| value(at)).map_or(DiskMark::None, DiskMark::Bare)
            }
        };
        (Written::Move { disk, from: line.name(from)?, to: line.name(to)? }, Form::Phrase)
    } else if (2..=4).contains(&numbers.len()) {
        let cells = numbers.iter().filter_map(|&at| line.name(at)).collect();
        (row::written(cells, line.pegs)?, Form::Row(numbers.len()))
    } else {
        return None;
    };
    Some(Find { label: label.and_then(value), is_doubtful: true, ..Find::new(span, written, form) })
}

/// The tokens of the two pegs, where they are letters or words.
fn named_pegs(line: Line, span: Range<usize>) -> Option<[usize; 2]> {
    let all = |test: &dyn Fn(Kind) -> bool| -> Vec<usize> {
        span.clone().filter(|&at| test(line.tokens[at].kind)).collect()
    };
    let mut pegs = all(&|kind| matches!(kind, Kind::Letter(letter) if letter.is_uppercase()));
    // A sentence may begin with an article or a preposition of one letter.
    if pegs.len() > 2
        && line.count_words(span.start..pegs[0]) == 0
        && matches!(line.kind(pegs[0] + 1), Some(Kind::Word(_) | Kind::Letter(_) | Kind::Number(_)))
    {
        pegs.remove(0);
    }
    if pegs.len() < 2 {
        pegs = all(&|kind| matches!(kind, Kind::Word(Word::Role(_) | Word::Side(_) | Word::Given)));
    }
    if pegs.len() < 2 {
        pegs = all(&|kind| matches!(kind, Kind::Letter(letter) if letter.is_lowercase()));
        let is_last =
            |at: usize| !line.kinds(at..span.end).any(|kind| matches!(kind, Kind::Number(_)));
        pegs.retain(|&at| is_last(at));
        if pegs.len() > 2 {
            pegs.retain(|&at| !SMALL_WORDS.contains(line.source(at)));
        }
        if pegs.len() == 3 && line.source(pegs[1]) == "a" {
            pegs.remove(1);
        }
        pegs.truncate(if pegs.len() == 2 { 2 } else { 0 });
    }
    let (&[first, second] | &[first, second, _]) = &pegs[..] else { return None };
    let follows = |at: usize, word| line.has(at.saturating_sub(2)..at, word);
    let is_target_first = follows(first, Word::ForeignTo)
        && follows(second, Word::ForeignFrom)
        && line.source(second - 1).is_ascii();
    Some(if is_target_first { [second, first] } else { [first, second] })
}
