//! What a line says around its moves, or in the place of any.

use std::{hash::BuildHasher, ops::Range};

use rustc_hash::FxBuildHasher;

use super::{Find, Line, board};
use crate::read::{
    event::{Lead, RemarkKind, Setting, Wording},
    text::{
        name::Name,
        token::{Kind, Token},
        words::Word,
    },
};

/// Takes out comments, but for an ellipsis that begins one.
pub(super) fn strip_comments(text: &str, tokens: &mut Vec<Token>) {
    let (mut kept, mut comment_end) = (0, 0);
    for at in 0..tokens.len() {
        let (token, next) = (tokens[at], tokens.get(at + 1).map(|next| next.kind));
        let mark = &text[token.start..token.end];
        if token.kind == Kind::Comment && token.start >= comment_end {
            // `#3`, and a prompt's `# of disks`.
            let is_numbering = mark == "#"
                && (text[token.end..].starts_with(char::is_numeric)
                    || text[token.end..].starts_with(" of ")
                    || next == Some(Kind::Word(Word::Disks))
                        && matches!(
                            tokens[..kept],
                            [.., Token { kind: Kind::Word(Word::English), .. }]
                        ));
            let is_heading =
                at == 0 && (mark.starts_with("##") || next == Some(Kind::Word(Word::Step)));
            let is_cell = matches!(next, Some(Kind::Separator(_))) || token.is_quoted;
            if !is_numbering && !is_heading && !is_cell {
                let mut ends = memchr::memchr2_iter(b'\n', b'/', &text.as_bytes()[token.end..])
                    .map(|at| token.end + at);
                let is_end = |&at: &usize| {
                    text.as_bytes()[at] == b'\n' || mark == "/*" && text[..at].ends_with('*')
                };
                comment_end = ends.find(is_end).unwrap_or(text.len());
            }
        } else if token.start >= comment_end
            || token.kind == Kind::Ellipsis && tokens[at - 1].kind == Kind::Comment
        {
            tokens[kept] = token;
            kept += 1;
        }
    }
    tokens.truncate(kept);
}

/// The number that labels the line, and the first token after its bullet, label and lead-in.
pub(super) fn lead_in(line: Line) -> (Option<u32>, usize) {
    let start = line.skip(0, |kind| matches!(kind, Kind::Dash | Kind::Arrow));
    let words = line.skip(start, |kind| matches!(kind, Kind::Word(_)));
    let is_plain =
        (start..words).all(|at| line.name(at).is_none() && board::letters(line, at).is_none());
    let is_bracketed = matches!(line.kind(words), Some(Kind::Open(_)))
        && line.kind(words + 2) == Some(Kind::Close);
    let at = words + usize::from(is_bracketed);
    match line.kind(at) {
        Some(Kind::Colon)
            if words > start
                && !line.has(start..words, Word::Peg)
                && (is_plain || words > start + 1) =>
        {
            (None, at + 1)
        }
        Some(Kind::Number(number))
            if is_plain && line.is_label(at) && !line.has(start..words, Word::Peg) =>
        {
            let end = line.skip(at + 1, |kind| {
                matches!(kind, Kind::Stop | Kind::Close | Kind::Colon | Kind::Dash)
            });
            // `1:3` is a pair.
            let is_pair = words == start && end + 1 == line.len() && line.source(end).len() == 1;
            let is_pairs = line.is_joined(at + 2)
                && line.kind(at + 1) == Some(Kind::Colon)
                && line.kind(at + 4).is_some()
                && line.kind(at + 3) == Some(Kind::Separator(','));
            if is_pair || is_pairs && words == start { (None, start) } else { (Some(number), end) }
        }
        Some(Kind::Letter('a'..='z'))
            if words == start
                && line.len() > at + 3
                && line.is_joined(at + 1)
                && matches!(line.kind(at + 1), Some(Kind::Stop | Kind::Close)) =>
        {
            (None, at + 2)
        }
        _ => (None, start),
    }
}

/// Whether the line is one of a program.
pub(super) fn is_code(line: Line, first_move: usize) -> bool {
    let is_statement = |at: usize| {
        line.is(at, Word::Code)
            && !["hanoi", "toh", "solve"].contains(&line.source(at).to_ascii_lowercase().as_str())
            && line.source(at).starts_with(char::is_lowercase)
    };
    (0..first_move)
        .any(|at| is_statement(at) && (at == 0 || matches!(line.kind(at + 1), Some(Kind::Open(_)))))
        || (0..first_move)
            .any(|at| line.source(at) == "==" && line.kind_before(at) == Some(Kind::Close))
}

/// How the moves stand in their line. `None` where they are only an example.
pub(super) fn setting(line: Line, finds: &[Find]) -> Option<Setting> {
    let (first, last) = (finds.first()?.span.start, finds.last()?.span.end);
    let is_stop = |&at: &usize| line.tokens[at].kind == Kind::Stop;
    let lead = (0..first).rev().find(is_stop).map_or(0, |stop| stop + 1)..first;
    let rest = last..line.len();
    let is_answer = line.has(lead.clone(), Word::Answer);
    let explains = line.has(last..line.len().min(last + 2), Word::Example);
    if line.has(lead.clone(), Word::Example) || explains {
        // One move with its disk may be a line of a list all the same: its neighbours decide.
        let is_one_move = matches!(finds, [only] if only.written.as_ref().is_some_and(|it| it.named_disk().is_some()));
        return (is_answer || is_one_move).then_some(Setting::Sentence);
    }
    let is_announced = line.kinds(lead.clone()).rev().take(4).any(|kind| kind == Kind::Colon);
    let goes_on = line.count_prose(rest.clone()) > 1
        && !line.kinds(rest).take(4).any(|it| it == Kind::Ellipsis);
    let is_inside = line.count_prose(lead) > 1 && !is_answer && (!is_announced || goes_on);
    Some(if is_inside { Setting::Sentence } else { Setting::Plain })
}

/// The fingerprint of the words in `span`. Names are left out, since they vary.
pub(super) fn wording(line: Line, span: Range<usize>) -> Wording {
    let mut wording = Wording::default();
    for at in span {
        let is_key = line.kind(at + 1) == Some(Kind::Colon);
        let is_name = line.name(at).is_some() && !is_key || line.is(at, Word::Size);
        if matches!(line.tokens[at].kind, Kind::Word(_)) && !is_name {
            let hash = FxBuildHasher.hash_one(line.source(at));
            let bits = 1 << (hash % 128) | 1 << (hash / 128 % 128);
            wording.words |= bits;
            wording.first = if wording.first == 0 { bits } else { wording.first };
        }
    }
    wording
}

pub(super) fn lead(line: Line) -> Lead {
    let mark = line.text.chars().next().filter(|first| " \t-*#•".contains(*first));
    let has_colon = line.kind(line.len().wrapping_sub(1)) == Some(Kind::Colon);
    let is_prominent = has_colon || matches!(mark, Some('*' | '#')) || lead_in(line).0.is_some();
    Lead { mark, has_colon, is_prominent }
}

/// What a line with no move in it is.
pub(super) fn remark(line: Line) -> RemarkKind {
    let all = 0..line.len();
    let is_lead = |kind| matches!(kind, Kind::Open(_) | Kind::Separator(_) | Kind::Dash);
    let (label, start) = lead_in(line);
    let first = line.skip(if label.is_some() { start } else { 0 }, is_lead);
    let is_gap = line.kind(first) == Some(Kind::Ellipsis)
        && line.source(first).len() < 10
        && !line.source(first + 1).eq_ignore_ascii_case("done");
    let words = line.count_words(all.clone());
    let is_punctuation = |kind| matches!(kind, Kind::Close | Kind::Separator(_) | Kind::Stop);
    let ends_with_colon = line.kind(line.len().wrapping_sub(1)) == Some(Kind::Colon);
    let is_stepping =
        |at: usize| matches!(line.kind_before(at), Some(Kind::Word(Word::Step | Word::Move)));
    let mut names = all.clone().filter(|&at| line.name(at).is_some() && !is_stepping(at));
    match line.tokens {
        _ if is_gap => RemarkKind::Ellipsis,
        _ if line.has(all.clone(), Word::More) && (words <= 8 || first > 0) => RemarkKind::More,
        [Token { kind: Kind::Close, .. }, ..] if line.kinds(all.clone()).all(is_punctuation) => {
            RemarkKind::Close
        }
        _ if board::labelled(line, 0).is_some() && words <= 2 * usize::from(line.pegs) => {
            RemarkKind::Filler
        }
        _ if words == 0 => bare(line),
        _ if (ends_with_colon || words <= 2) && announces_example(line) => RemarkKind::Announcement,
        _ if words <= 6
            && line.has(all.clone(), Word::Answer)
            && !line.has(all.clone(), Word::Example) =>
        {
            RemarkKind::Answer
        }
        [first, .., last]
            if words == 1
                && line.len() <= 5
                && matches!(
                    (first.kind, last.kind),
                    (Kind::Number(_) | Kind::Letter(_), Kind::Word(Word::Unknown | Word::Count(_)))
                ) =>
        {
            RemarkKind::Short
        }
        _ if ends_with_colon || names.next().is_none() => RemarkKind::Prose,
        _ => {
            let disk = all.clone().find(|&at| line.is(at, Word::Disk));
            RemarkKind::Naming(disk.and_then(|at| line.name(at + 1)?.number()))
        }
    }
}

fn bare(line: Line) -> RemarkKind {
    let is_drawn = |at: usize| line.source(at).starts_with(['=', '+', '^']);
    let has_bars = line.kinds(0..line.len()).any(|kind| kind == Kind::Separator('|'));
    let mut names = (0..line.len()).filter_map(|at| line.name(at));
    match (names.next(), names.next()) {
        (None, _) => RemarkKind::Filler,
        _ if (0..line.len()).any(is_drawn) => RemarkKind::Filler,
        (Some(Name::Number(number)), None) if !has_bars => RemarkKind::Count(number),
        _ => RemarkKind::Stray,
    }
}

/// Whether the moves below this heading only illustrate the answer, or go over it again.
fn announces_example(line: Line) -> bool {
    let text = line.text.to_lowercase();
    let illustrates = ["example", "instance", "e.g."].iter().any(|word| text.contains(word));
    illustrates && !line.has(0..line.len(), Word::Answer) || text.contains("verif")
}
