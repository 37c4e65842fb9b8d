//! A program's prompt. Where its input is piped in, no line end is echoed, so the first move is
//! printed on the prompt's own line: `How many disks (1-9)? 1 3`.

use super::{
    Line, count_moves,
    recogniser::{Findings, Recogniser},
    segment::ITEM_BYTES,
    target,
};
use crate::read::{
    Options,
    text::{
        token::{Kind, Token, tokens},
        words::Word,
    },
};

/// Reads a line that may begin with a prompt. One that is surely a prompt is taken off the line.
/// `after` is the text that follows.
pub(super) fn read(
    line: &mut Line,
    after: &str,
    is_before_moves: bool,
    recogniser: &mut Recogniser,
    options: &Options,
) -> Findings {
    let whole = recogniser.read(*line);
    let Some(end) = prompt_end(*line, after, options) else { return whole };
    let rest = Line { tokens: &line.tokens[end..], ..*line };
    let mut findings = recogniser.read(rest);
    let written = |findings: &Findings| -> Vec<_> {
        findings.finds.iter().map(|find| find.written.clone()).collect()
    };
    let asks = ["?", "？"].contains(&line.source(end - 1))
        || (0..end).any(|at| line.source(at).eq_ignore_ascii_case("enter"));
    let could_ask = is_before_moves && !line.has(0..end, Word::Move);
    let has_moves = count_moves(&findings.finds) > 0;
    let is_sourceless = !has_moves && target::read(rest).is_some();
    if asks && has_moves || is_sourceless && (asks || could_ask && line.has(0..end, Word::Disks)) {
        *line = rest;
        return findings;
    } else if !has_moves || !could_ask || written(&findings) == written(&whole) {
        return whole;
    }
    // It may as well be a heading, like `All the disks: A -> C`, so the next moves decide.
    for find in &mut findings.finds {
        (find.span, find.is_doubtful) = (find.span.start + end..find.span.end + end, true);
    }
    findings
}

/// The number of tokens in a prompt, if what follows it is written like the next line.
fn prompt_end(line: Line, after: &str, options: &Options) -> Option<usize> {
    let is_mark = |at: usize| {
        [":", "?", "=", "：", "？"].contains(&line.source(at))
            || line.source(at).starts_with('>')
            || line.is(at, Word::Disks)
    };
    if line.text.len() > ITEM_BYTES || !(1..line.len()).any(is_mark) {
        return None;
    }
    let view = &after[..after.floor_char_boundary(ITEM_BYTES)];
    let text = view.trim_start().lines().next().filter(|next| next.len() < line.text.len())?;
    let next: Vec<Token> = tokens(text, options.given_names()).collect();
    let next = Line { text, tokens: &next, ..line };
    let end = line.len().checked_sub(next.len()).filter(|&end| end > 1 && next.len() > 0)?;
    let is_alike = |at: usize| match (line.name(end + at), next.name(at)) {
        (Some(one), Some(other)) => one.is_like(other),
        _ => line.kind(end + at) == next.kind(at),
    };
    let is_prompt = is_mark(end - 1)
        && line.kinds(0..end).any(|kind| matches!(kind, Kind::Word(_) | Kind::Letter('n' | 'N')))
        && !line.has(0..end, Word::Example);
    (is_prompt && (0..next.len()).all(is_alike)).then_some(end)
}
