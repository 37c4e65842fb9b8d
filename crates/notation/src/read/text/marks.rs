//! The tokens that are neither words nor numbers.

use super::{
    characters::{escape_len, run, width},
    class::*,
    words::class_of,
};

/// These look like comments, and must not hide the rest of their row.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// The length and class of the mark that `text` starts with. Decoration has no class.
pub(super) fn mark(first: char, text: &str) -> (usize, Option<Class>) {
    let class = match first {
        '{' if let Some(len) = placeholder(text) => return (len, Some(SYMBOL)),
        '`' if text.starts_with("```") => {
            let ticks = run(text, |next| next == '`');
            let language = ticks + run(&text[ticks..], |next| next.is_ascii_lowercase());
            let len = if text[language..].starts_with('\n') { language } else { ticks };
            return (len, Some(FENCE));
        }
        '%' if matches!(text.as_bytes(), [b'%', b'c' | b'd' | b's', ..]) => {
            return (2, Some(SYMBOL));
        }

        '~' if let Some(len) = struck_out(text) => return (len, None),
        '<' if let Some(len) = xml_comment(text) => return (len, None),
        '(' => PARENTHESIS,
        '[' | '【' => SQUARE,
        '{' => BRACE,
        ')' | ']' | '}' | '】' => CLOSE,
        ',' | '、' | '،' => COMMA,
        ';' => SEMICOLON,
        '|' | '│' | '║' | '┃' | '┆' => BAR,
        '\t' => TAB,
        ':' => COLON,
        '🔴' | '🔵' | '🟠'..='🟫' | '⚪' | '⚫' | '⬛' | '⬜' => COLOUR,
        '.' => return dots(text),
        '!' | '?' | '。' => STOP,
        '…' | '⋯' | '⋮' => ELLIPSIS,
        '#' if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&it| text.starts_with(it)) => {
            return (error.len(), Some(SYMBOL));
        }
        '#' => return (run(text, |next| next == '#'), Some(COMMENT)),
        '/' if text.starts_with("//") || text.starts_with("/*") => return (2, Some(COMMENT)),
        '/' if text.starts_with("/>") => return (2, Some(SEMICOLON)),
        // The `2-1` of `2^2-1` is no move.
        '^' if width(text) == 1 => {
            return (1 + run(&text[1..], |it| it.is_ascii_digit()), Some(SYMBOL));
        }
        '+' | '^' | '%' | '/' | '×' | '≤' | '≥' | '@' | '█' | '\u{fffd}' => SYMBOL,
        '¹' | '²' | '³' | '⁰'..='ⁿ' => SYMBOL,
        '\\' if width(text) == 1 => return command(text),
        '&' if width(text) == 1 => return entity(text),
        '\x1b' => return (escape_len(text).max(1), None),
        '<' if let Some(tag) = tag(text) => return tag,
        _ if is_shaft(first) || is_head(first) || is_tail(first) => return arrow(text),
        _ => return (width(text), None),
    };
    (width(text), Some(class))
}

/// The length of a slot of a format string that was never filled in, such as `{n}`.
fn placeholder(text: &str) -> Option<usize> {
    let name = text.strip_prefix('{')?;
    let len = run(name, |next| next.is_ascii_lowercase() || matches!(next, '_' | ' '));
    let is_name = name[..len].split_whitespace().count() == 1;
    (is_name && name[len..].starts_with('}')).then_some(len + 2)
}

/// The length of what Markdown strikes out.
fn struck_out(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("~~").filter(|it| !it.starts_with(['>', ' ', '~']))?;
    let len = inside.find(['~', '\n'])?;
    inside[len..].starts_with("~~").then_some(len + 4)
}

/// The length of a comment in XML or HTML, if it is a short one on one line.
fn xml_comment(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("<!--")?;
    let inside = &inside[..inside.floor_char_boundary(400)];
    inside.lines().next()?.find("-->").map(|len| len + "<!---->".len())
}

fn dots(text: &str) -> (usize, Option<Class>) {
    match run(text, |next| next == '.') {
        _ if text.starts_with(". . .") => (5, Some(ELLIPSIS)),
        len if text[..len].chars().count() < 3 && !text[len..].starts_with('>') => {
            (len, Some(STOP))
        }
        len if text[len..].starts_with('>') => (len + 1, Some(ARROW)),
        len => (len, Some(ELLIPSIS)),
    }
}

fn is_shaft(character: char) -> bool {
    matches!(character, '-' | '=' | '~' | '‐'..='―' | '−' | '─' | '━' | '═' | '▔' | '▁')
}

/// Arrows that point both ways, or are struck through.
const NO_WAY: &str = "↔↚↛↭↮↹⇄⇆⇋⇌⇍⇎⇏⇔⇷⇸⇹⇺⇻⇼⇿⟷⟺⥂⥃⥄⥈⬄⬌";
const LEFTWARDS: &str = "←↜↞↢↤↩↫↼↽⇇⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⤆⤌⤎⤙⤛⤝⤟⥆⥒⥖⥚⥞⥢⥪⥫⥳⥷⥺⬅⬐⬑◀◄◂⭠🡐👈";

fn is_tail(character: char) -> bool {
    character == '<'
        || character >= '←' && (LEFTWARDS.contains(character) || NO_WAY.contains(character))
}

fn is_head(character: char) -> bool {
    let is_arrow = matches!(character, '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑');
    (is_arrow || matches!(character, '>' | '»' | '›' | '▶' | '►' | '▸' | '⭢' | '⮕' | '🡒' | '👉'))
        && !is_tail(character)
}

fn arrow(text: &str) -> (usize, Option<Class>) {
    // As HTML and JSON escape `<` and `>`.
    let escape = |at: usize, all: [&str; 2]| {
        all.into_iter().find(|it| text[at..].starts_with(it)).map(str::len)
    };
    let tail = escape(0, ["&lt;", r"\u003c"]).unwrap_or_else(|| run(text, is_tail));
    let shaft = tail + run(&text[tail..], is_shaft);
    let escaped = escape(shaft, ["&gt;", r"\u003e"]).unwrap_or(0);
    let end = shaft + escaped + run(&text[shaft + escaped..], is_head);
    let class = match (tail > 0, end > shaft) {
        (false, true) => ARROW,
        (true, false) if matches!(&text[..end], "<" | "&lt;" | r"\u003c") => return (end, None),
        (true, false) if !NO_WAY.contains(&text[..tail]) => BACK_ARROW,
        (true, _) => SYMBOL,
        _ if &text[..end] == "=" => COLON,
        _ if text.starts_with('=') => SYMBOL,
        _ => DASH,
    };
    (end, Some(class))
}

/// A LaTeX command, or an escape in a JSON string.
fn command(text: &str) -> (usize, Option<Class>) {
    let len = 1 + run(&text[1..], |next| next.is_ascii_alphabetic());
    let name = &text[1..len];
    let code = text.get(2..6).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    let class = match name {
        _ if text.starts_with(r"\u003c") => return arrow(text),
        _ if name.starts_with('u') && code.is_some() => {
            let character = code.and_then(char::from_u32).filter(|&it| is_head(it) || is_tail(it));
            return (6, character.and_then(|it| arrow(it.encode_utf8(&mut [0; 4])).1));
        }
        "to" | "mapsto" | "longmapsto" | "implies" => Some(ARROW),
        _ if name.contains("eftright") || name.starts_with('n') && name.ends_with("arrow") => {
            Some(SYMBOL)
        }
        _ if name.ends_with("ightarrow") => Some(ARROW),
        _ if name.ends_with("eftarrow") || name == "gets" => Some(BACK_ARROW),
        _ if name.ends_with("dots") => Some(ELLIPSIS),
        _ if name.starts_with('n') => return (2, Some(SEMICOLON)),
        "r" => None,
        "boxed" | "fbox" => Some(BOX),
        // What names an environment, or the columns of a table, is no part of the text.
        "begin" | "end" => {
            let arguments =
                run(&text[len..], |next| next.is_ascii_lowercase() || "{|*}".contains(next));
            let end =
                text[len..len + arguments].find("}}").or(text[len..len + arguments].rfind('}'));
            return (len + end.map_or(0, |end| end + 1), None);
        }
        "" if text.starts_with(r"\\") => return (2, Some(SEMICOLON)),
        // These open and close a formula.
        "" if text[1..].starts_with(['(', ')', '[', ']']) => return (2, None),
        // The braces of `\text{a}` are not a placeholder's.
        _ if text[len..].starts_with('{') && len > 1 => return (len + 1, Some(ARGUMENT)),
        _ => None,
    };
    (len, class)
}

fn entity(text: &str) -> (usize, Option<Class>) {
    let len = 1 + run(&text[1..], |next| next.is_ascii_alphanumeric() || next == '#');
    match &text[1..len] {
        _ if !text[len..].starts_with(';') || len == 1 => (1, Some(BAR)),
        "gt" | "rarr" | "rArr" | "#8594" => (len + 1, Some(ARROW)),
        "larr" | "lArr" | "#8592" => (len + 1, Some(BACK_ARROW)),
        "lt" => arrow(text),
        _ => (len + 1, None),
    }
}

/// A tag without attributes, or one whose attributes hold no move. A single letter is a name in angle brackets, unless HTML has it.
fn tag(text: &str) -> Option<(usize, Option<Class>)> {
    let start = if text.starts_with("</") { 2 } else { 1 };
    let len = start
        + run(text.get(start..)?, |next| next.is_ascii_alphanumeric() || matches!(next, '_' | ':'));
    // It may have a namespace.
    let name = text[start..len].rsplit(':').next()?;
    // `<field name="from">`, `<parameter=from>` and `<arg_key>from</arg_key>` are a `<from>`.
    if class_of(&name.to_ascii_lowercase()) == UNKNOWN
        && let Some(rest) =
            [" name=\"", "=", ">"].iter().find_map(|it| text[len..].strip_prefix(it))
        && let (key, rest) = rest.split_at(run(rest, |it| it.is_alphabetic() || it == '_'))
        && let Some(rest) = ["\">", ">", "</arg_key>"].iter().find_map(|it| rest.strip_prefix(it))
        && let class = class_of(&key.to_lowercase())
        && let class = class.has(FROM | TO | DISK | ROLE).then_some(ELEMENT | class)
        && (class.is_some() || matches!(name, "parameter" | "arg_key"))
    {
        return Some((text.len() - rest.len(), class));
    }
    let has_style =
        ["span", "div", "font", "p", "li", "ol", "ul", "table", "tr", "td", "th"].contains(&name);
    let attributes = &text[len..text.floor_char_boundary(len + 400)];
    let has_style =
        has_style && attributes.split('>').next().is_some_and(|it| !it.contains("from"));
    let is_plain = |next| next == '/' || next == ' ' || has_style && !"<>\n".contains(next);
    let end = len + run(attributes, is_plain);
    if name.is_empty() || !text[end..].starts_with('>') {
        return None;
    }
    let (lower, opens) = (name.to_ascii_lowercase(), start == 1);
    let class = match (&lower[..], class_of(&lower)) {
        ("br", _) => Some(SEMICOLON),
        ("li" | "tr" | "move", _) => Some(SEMICOLON).filter(|_| !opens),
        ("td" | "th", _) => Some(BAR).filter(|_| !opens),
        (_, key) if opens && key.has(FROM | TO | DISK | ROLE) => Some(ELEMENT | key),
        _ if name.len() == 1 && opens && !matches!(name, "b" | "i" | "p") => {
            return Some((1, None));
        }
        _ => None,
    };
    Some((end + 1, class))
}
