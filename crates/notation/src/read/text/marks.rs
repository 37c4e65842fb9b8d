//! The tokens that are neither words nor numbers.

use super::token::{Kind, escape_len, run, width};

/// These look like comments, and must not hide the rest of their row.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// The length and kind of the mark that `text` starts with. Decoration has no kind.
pub(super) fn mark(first: char, text: &str) -> (usize, Option<Kind>) {
    let kind = match first {
        '(' | '[' | '{' => Kind::Open(first),
        '【' => Kind::Open('['),
        ')' | ']' | '}' | '】' => Kind::Close,
        ',' | ';' | '|' | '\t' => Kind::Separator(first),
        '、' | '،' => Kind::Separator(','),
        '│' | '║' | '┃' => Kind::Separator('|'),
        ':' => Kind::Colon,
        '.' => return dots(text),
        '!' | '?' | '。' => Kind::Stop,
        '…' | '⋯' | '⋮' => Kind::Ellipsis,
        '#' if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&it| text.starts_with(it)) => {
            return (error.len(), Some(Kind::Symbol));
        }
        '#' => return (run(text, |next| next == '#'), Some(Kind::Comment)),
        '/' if text.starts_with("//") || text.starts_with("/*") => return (2, Some(Kind::Comment)),
        '/' if text.starts_with("/>") => return (2, None),
        '+' | '^' | '%' | '/' | '×' | '@' | '\u{fffd}' => Kind::Symbol,
        '\\' if width(text) == 1 => return command(text),
        '&' if width(text) == 1 => return entity(text),
        '\x1b' => return (escape_len(text).max(1), None),
        '<' if let Some(tag) = tag(text) => return tag,
        _ if is_shaft(first) || is_head(first) || is_tail(first) => return arrow(text),
        _ => return (width(text), None),
    };
    (width(text), Some(kind))
}

fn dots(text: &str) -> (usize, Option<Kind>) {
    match run(text, |next| next == '.') {
        _ if text.starts_with(". . .") => (5, Some(Kind::Ellipsis)),
        len if text[..len].chars().count() == 1 => (len, Some(Kind::Stop)),
        len if text[len..].starts_with('>') => (len + 1, Some(Kind::Arrow)),
        len => (len, Some(Kind::Ellipsis)),
    }
}

fn is_shaft(character: char) -> bool {
    matches!(character, '-' | '=' | '~' | '‐'..='―' | '−' | '─' | '━' | '═')
}

fn is_tail(character: char) -> bool {
    matches!(character, '<' | '←' | '⇐' | '⟵' | '⟸' | '⬅' | '↤' | '⇦' | '◀' | '↔' | '⇔' | '⟷')
}

fn is_head(character: char) -> bool {
    let is_arrow = matches!(character, '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑');
    (is_arrow || matches!(character, '>' | '»' | '›' | '▶' | '►' | '▸' | '⭢' | '⮕' | '🡒' | '👉'))
        && !is_tail(character)
}

fn arrow(text: &str) -> (usize, Option<Kind>) {
    let tail = run(text, is_tail);
    let shaft = tail + run(&text[tail..], is_shaft);
    let escaped = if text[shaft..].starts_with("&gt;") { "&gt;".len() } else { 0 };
    let end = shaft + escaped + run(&text[shaft + escaped..], is_head);
    let kind = match (tail > 0, end > shaft) {
        (false, true) => Kind::Arrow,
        (true, false) if !matches!(&text[..end], "<" | "↔" | "⇔" | "⟷") => Kind::BackArrow,
        (true, false) if &text[..end] == "<" => return (end, None),
        (true, _) => Kind::Symbol,
        _ if &text[..end] == "=" => Kind::Colon,
        _ if text.starts_with('=') => Kind::Symbol,
        _ => Kind::Dash,
    };
    (end, Some(kind))
}

/// A LaTeX command, or an escape in a JSON string.
fn command(text: &str) -> (usize, Option<Kind>) {
    let len = 1 + run(&text[1..], |next| next.is_ascii_alphabetic());
    let name = &text[1..len];
    let code = text.get(2..6).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    let kind = match name {
        _ if name.starts_with('u') && code.is_some() => {
            return (
                6,
                code.and_then(char::from_u32).filter(|&it| is_head(it)).map(|_| Kind::Arrow),
            );
        }
        "to" | "mapsto" | "longmapsto" | "implies" => Some(Kind::Arrow),
        _ if name.ends_with("ightarrow") => Some(Kind::Arrow),
        _ if name.ends_with("eftarrow") => Some(Kind::BackArrow),
        _ if name.ends_with("dots") => Some(Kind::Ellipsis),
        _ if name.starts_with('n') => return (2, Some(Kind::Separator(';'))),
        "r" => None,
        // The braces of `\text{A}` group nothing.
        _ if (name.starts_with("text") || name.starts_with("math"))
            && text[len..].starts_with('{') =>
        {
            return (len + 1, None);
        }
        _ => None,
    };
    (len, kind)
}

fn entity(text: &str) -> (usize, Option<Kind>) {
    let len = 1 + run(&text[1..], |next| next.is_ascii_alphanumeric() || next == '#');
    match &text[1..len] {
        _ if !text[len..].starts_with(';') || len == 1 => (1, Some(Kind::Separator('|'))),
        "gt" | "rarr" | "rArr" | "#8594" => (len + 1, Some(Kind::Arrow)),
        _ => (len + 1, None),
    }
}

/// A tag without attributes. A single letter is a name in angle brackets, unless HTML has it.
fn tag(text: &str) -> Option<(usize, Option<Kind>)> {
    let start = if text.starts_with("</") { 2 } else { 1 };
    let len = start + run(text.get(start..)?, |next| next.is_ascii_alphanumeric() || next == '_');
    let end = len + run(&text[len..], |next| next == '/' || next == ' ');
    let name = &text[start..len];
    if name.is_empty() || !text[end..].starts_with('>') {
        return None;
    }
    Some(match name {
        "br" | "li" | "tr" => (end + 1, Some(Kind::Separator(';')).filter(|_| start == 2)),
        "td" | "th" => (end + 1, Some(Kind::Separator('|')).filter(|_| start == 2)),
        "from" | "to" | "disk" if start == 1 => (1, None),
        _ if name.len() == 1 && start == 1 && !matches!(name, "b" | "i" | "p") => (1, None),
        _ => (end + 1, None),
    })
}
