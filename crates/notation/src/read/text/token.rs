//! The one tokenizer. Quotes, emphasis, markup and colour codes are dropped here, and every way
//! of drawing an arrow becomes the same token.

use super::{
    characters::{narrow, run, width},
    class::*,
    delimiters::delimiter,
    id,
    name::Name,
    words,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) class: Class,
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// The line ends in it or right before it that were taken for spaces.
    pub(crate) wraps: u8,
}

/// A place in a text, from which tokens are read.
#[derive(Default)]
pub(crate) struct Lexer {
    pub(crate) at: usize,
    is_quoted: bool,
    lower: String,
}

impl Lexer {
    /// Goes on from `at`. `last` is the token that ends there, or one that stands as it does.
    pub(crate) fn jump(&mut self, at: usize, last: Option<&Token>) {
        self.at = at;
        self.is_quoted = last.map_or(self.is_quoted, |it| it.class.has(QUOTED));
    }

    /// The next token of `text`. `given` holds the names that the caller has for the pegs.
    pub(crate) fn next(&mut self, text: &str, given: &[Name]) -> Option<Token> {
        let last_end = self.at;
        loop {
            let (start, (before, rest)) = (self.at, text.split_at(self.at));
            let first = narrow(rest.chars().next()?);
            let (len, class) = match first {
                ' ' => (width(rest), None),
                '"' | '\n' => {
                    self.is_quoted = first == '"' && !self.is_quoted;
                    (width(rest), (first == '\n').then_some(NEWLINE))
                }
                _ if let Some(len) = ornament(text, start) => (len, None),
                _ if first.is_ascii_alphanumeric()
                    && let Some(len) = id::len(before, rest) =>
                {
                    (len, Some(SYMBOL))
                }
                '0'..='9' => number(rest),
                '[' | '<' | '&' | '\\' | '◁' | '.' | 'a' if let Some(it) = delimiter(rest) => it,
                'â' if rest.starts_with(MANGLED_ARROW) => (MANGLED_ARROW.len(), Some(ARROW)),
                '<' if is_angled(rest.chars().skip(1), '>') => (width(rest), Some(PARENTHESIS)),
                '>' if is_angled(before.chars().rev(), '<') => (width(rest), Some(CLOSE)),
                // A comment, in Prolog and LaTeX.
                '%' if rest.starts_with("% ")
                    && !before.ends_with(|it: char| it.is_ascii_digit()) =>
                {
                    (1, Some(COMMENT))
                }
                // A symbol, in Ruby and Lisp.
                ':' if rest.starts_with(':')
                    && before.ends_with([' ', '[', '(', '{', '>'])
                    && rest[1..].starts_with(char::is_lowercase) =>
                {
                    (1, None)
                }
                '=' if matches!(rest.as_bytes(), [b'=', b'-', b'0'..=b'9', ..]) => (1, Some(COLON)),
                // A negative number names nothing. `A -1-> C` has none.
                '-' if (before.ends_with([' ', ',', '[', '(', '=', '"'])
                    || is_minus_one(before, rest))
                    && let len @ 1.. = run(&rest[width(rest)..], |next| next.is_ascii_digit())
                    && !rest[width(rest) + len..].starts_with('-') =>
                {
                    (width(rest) + number(&rest[width(rest)..]).0, Some(SYMBOL))
                }
                // In a JSON string, `\n` ends a web address.
                'h' if rest.starts_with("https://") || rest.starts_with("http://") => (
                    run(rest, |it| !it.is_whitespace() && !matches!(it, ')' | '"' | '<' | '\\')),
                    Some(SYMBOL),
                ),
                _ if first.is_alphabetic() && first != 'ⁿ' => word(rest, given, &mut self.lower),
                _ => super::marks::mark(first, rest),
            };
            self.at += len;
            if let Some(class) = class {
                let joined = if start == last_end && !before.ends_with('\t') { JOINED } else { 0 };
                let quoted = if self.is_quoted { QUOTED } else { 0 };
                let (class, end) = (class | joined | quoted, self.at);
                let wraps = u8::from(class.has(WORD) && text[start..end].contains('\n'));
                return Some(Token { class, start, end, wraps });
            }
        }
    }
}

/// The length of what only decorates a line: a quote's `>`, a task's `[x]`, the counter `[2/7]`, and
/// the end of "step 2 of 7".
fn ornament(text: &str, at: usize) -> Option<usize> {
    let (before, rest) = text.split_at(at);
    let digits = |text: &str| Some(run(text, |it| it.is_ascii_digit())).filter(|&len| len > 0);
    match rest.as_bytes() {
        [b'>', b' ' | b'\n', ..] if before.is_empty() || before.ends_with('\n') => {
            Some(run(rest, |it| matches!(it, '>' | ' ')))
        }
        // "Put your answer within \boxed{}".
        [b'\\', ..] if rest.starts_with(r"\boxed{}") => {
            let before = before.trim_end_matches([' ', '$', '`']);
            ["in", "inside"].iter().any(|it| before.ends_with(it)).then_some(r"\boxed{}".len())
        }
        // Python shows a member of an enumeration as `<Peg.A: 1>`.
        [b'<', ..] => member(rest).map(|(kind, _)| kind),
        [b':', b' ', ..] => {
            let start = before.trim_end_matches(|it: char| is_in_name(it) || it == '.').len();
            let shown = text.get(start.checked_sub(1)?..)?;
            member(shown).map(|(_, len)| start - 1 + len - before.len())
        }
        [b'[', b'x', b']', ..] if before.ends_with("- ") => Some(3),
        [b'[' | b'(', ..] => {
            let slash = 1 + digits(&rest[1..])?;
            let end = slash + 1 + digits(rest[slash..].strip_prefix('/')?)?;
            rest[end..].starts_with([']', ')']).then_some(end + 1)
        }
        [b'0'..=b'9', ..] if before.is_empty() || before.ends_with('\n') => {
            let slash = digits(rest)?;
            let end = slash + 1 + digits(rest[slash..].strip_prefix('/')?)?;
            let is_total = rest[slash + 1..end].parse().is_ok_and(|total: u64| total > 4);
            (is_total && rest[end..].starts_with([' ', ':'])).then_some(end + 1)
        }
        [b'o', b'f', b' ', ..]
            if before.strip_suffix(' ')?.ends_with(|it: char| it.is_ascii_digit()) =>
        {
            Some(3 + digits(&rest[3..])?)
        }
        _ => None,
    }
}

/// Whether a line starts with `-1`, and the lines beside it show that the dash is no bullet.
fn is_minus_one(before: &str, rest: &str) -> bool {
    let is_start = before.is_empty() || before.ends_with('\n');
    let beside = || before.lines().rev().take(2).chain(rest.lines().skip(1).take(2));
    is_start
        && matches!(rest.as_bytes(), [b'-', b'1', b' ' | b',' | b'\t', ..])
        && !beside().any(|it| it.starts_with('-') && !it.starts_with("-1"))
        && beside().any(|it| it.starts_with(|first: char| first.is_ascii_digit()))
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The length of the `<Peg.` that `text` starts with, and of the whole `<Peg.A: 1>`, if the name is a
/// peg's.
fn member(text: &str) -> Option<(usize, usize)> {
    let name = text.strip_prefix('<')?.trim_start_matches(is_in_name).strip_prefix('.')?;
    let value = name.trim_start_matches(is_in_name).strip_prefix(": ")?;
    let rest = value.trim_start_matches(|it| is_in_name(it) || it == '\'').strip_prefix('>')?;
    let word = &name[..run(name, is_in_name)];
    let is_peg = word.len() == 1 || words::class_of(&word.to_ascii_lowercase()).has(NAMING);
    is_peg.then_some((text.len() - name.len(), text.len() - rest.len()))
}

/// `→` in UTF-8, as a program shows it that takes it for Windows-1252.
const MANGLED_ARROW: &str = "â†’";

/// Whether these characters are the inside of `<A>` or of a tuple such as `<A, C>`, as far as
/// `bracket`.
fn is_angled(characters: impl Iterator<Item = char> + Clone, bracket: char) -> bool {
    let is_inside = |next: &char| next.is_ascii_alphanumeric() || matches!(next, ',' | ' ');
    let inside: String = characters.clone().take(24).take_while(is_inside).collect();
    let is_name = matches!(inside.as_bytes(), [b'A'..=b'Z' | b'0'..=b'9']);
    (is_name || inside.contains(',')) && { characters }.nth(inside.len()) == Some(bracket)
}

fn number(text: &str) -> (usize, Option<Class>) {
    let digits = |text: &str| run(text, |character| character.is_ascii_digit());
    let len = digits(text);
    let more = |at: usize, mark: char| {
        text[at..].strip_prefix(mark).map(digits).filter(|&len| len > 0).map(|len| at + 1 + len)
    };
    if let Some(hex @ 1..) =
        text.strip_prefix("0x").map(|rest| run(rest, |it| it.is_ascii_hexdigit()))
    {
        return (2 + hex, Some(SYMBOL));
    }
    // A time or a date is one symbol. Each of its parts after the first has two digits.
    for mark in [':', '-', '/'] {
        if let Some(end) = more(len, mark).and_then(|at| more(at, mark))
            && end >= len + 6
        {
            return (
                more(end, '.').or(more(end, ',').filter(|&it| it == end + 4)).unwrap_or(end),
                Some(SYMBOL),
            );
        }
    }
    let value = text[..len].chars().fold(0u32, |value, digit| {
        value.saturating_mul(10).saturating_add(narrow(digit) as u32 - '0' as u32)
    });
    match more(len, '.') {
        // Data frames write 1 as 1.0.
        Some(end) if text[len + 1..end].bytes().all(|digit| digit == b'0') => {
            (end, Some(valued(NUMBER, value)))
        }
        Some(end) => (end, Some(SYMBOL)),
        None => (len, Some(valued(NUMBER, value))),
    }
}

/// A word ends where the script changes, and where a capital begins another: `fromPeg`, `CMove`.
fn word_len(text: &str) -> usize {
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    let mut letters = text.char_indices().map(|(at, letter)| (at, narrow(letter))).peekable();
    let mut last = letters.next().map_or(' ', |(_, letter)| letter);
    while let Some((at, letter)) = letters.next() {
        let next = letters.peek().map_or(' ', |&(_, next)| next);
        let is_new = letter.is_uppercase() && (last.is_lowercase() || next.is_lowercase());
        let is_mark = letter == 'â' && text[at..].starts_with(MANGLED_ARROW);
        if !letter.is_alphabetic() || has_case(letter) != has_case(last) || is_new || is_mark {
            return at;
        }
        last = letter;
    }
    text.len()
}

fn word(text: &str, given: &[Name], lower: &mut String) -> (usize, Option<Class>) {
    if !given.is_empty() {
        let whole = run(text, |character| character.is_alphanumeric() || character == '_');
        if given.contains(&Name::word(&text[..whole])) {
            return (whole, Some(GIVEN));
        }
    }
    // `AtoC`, and `to cmove disk 2` from a program that ends no line.
    let is_glued = matches!(
        text.as_bytes(),
        [b'A'..=b'Z', b't', b'o', b'A'..=b'Z', ..] | [b'a'..=b'd', b'm', b'o', b'v', b'e', ..]
    );
    let len = match () {
        _ if is_glued => 1,
        _ if text.starts_with("NaN") => 3,
        _ => word_len(text),
    };
    let (first, rest) = (text.chars().next().map_or(' ', narrow), &text[len..]);
    let digits = run(rest, |character| character.is_ascii_digit());
    if len == width(text) && (first.is_lowercase() || first.is_uppercase()) {
        let is_contraction =
            ["'ll", "'m", "'ve", "'d", "’ll", "’m"].iter().any(|s| rest.starts_with(s));
        return match first.to_ascii_uppercase() {
            'E' if rest.starts_with(".g.") => (len + 3, Some(EXAMPLE)),
            'I' if rest.starts_with(".e.") => (len + 3, Some(UNKNOWN)),
            'I' if is_contraction => (len, Some(ENGLISH)),
            // `l'arrivée`
            'L' | 'D'
                if first.is_lowercase()
                    && rest
                        .strip_prefix(['\'', '’'])
                        .is_some_and(|it| it.starts_with(char::is_lowercase)) =>
            {
                (len, Some(FILLER))
            }

            // `n-1` and `n-k`
            'N' if rest.trim_start_matches(' ').strip_prefix(['-', '−']).is_some_and(is_count) => {
                (len, Some(DISKS))
            }
            'D' if digits > 0 || rest.starts_with('_') => (len, Some(DISK)),
            'P' | 'R' | 'T' if digits > 0 => (len, Some(PEG)),
            // Someone's number, such as S12.
            'E'..='Z' if digits > 1 && first.is_uppercase() => (len + digits, Some(SYMBOL)),
            // Pegs called S1, S2 and S3.
            'E'..='Z'
                if digits == 1
                    && first.is_uppercase()
                    && !rest[1..].starts_with(char::is_alphabetic) =>
            {
                (len + 1, Some(GIVEN))
            }
            _ => (
                len,
                Some(valued(if first.is_uppercase() { CAPITAL } else { SMALL }, first.into())),
            ),
        };
    }
    lower.clear();
    lower.extend(text[..len].chars().map(narrow).flat_map(char::to_lowercase));
    let (more, class) =
        words::phrase(lower, rest).unwrap_or_else(|| match words::class_of(lower) {
            role @ (SOURCE | SPARE | TARGET) => (digits, role),
            // A member of an enumeration: `Peg.LEFT`.
            PEG | TOWER
                if first.is_uppercase()
                    && let Some(len) = member_mark(rest) =>
            {
                (len, PEG)
            }
            // "No errors" has no number.
            STEP if lower == "no" && rest.strip_prefix([' ', '\n']).is_some_and(is_prose) => {
                (0, UNKNOWN)
            }
            DISK if rest.starts_with("(s)") => (3, DISKS),
            // `disk-1` and `pega`, as planners name them.
            class @ (DISK | PEG) if rest.starts_with('-') && !rest.starts_with("->") => (1, class),
            UNKNOWN if matches!(lower.as_bytes(), [b'p', b'e', b'g', b'a'..=b'd']) => (0, GIVEN),
            class => (0, class),
        });
    (len + more, Some(class))
}

fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_lowercase) && words::class_of(&text[..word_len(text)]).has(PROSE)
}

fn is_count(text: &str) -> bool {
    text.trim_start_matches(' ').starts_with(['1', 'k'])
}

/// The length of the `.` or `::` that `text` starts with, if a word in capitals follows it.
fn member_mark(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('.').or(text.strip_prefix("::"))?;
    let name = &rest[..run(rest, char::is_alphabetic)];
    (!name.is_empty() && name.chars().all(char::is_uppercase)).then_some(text.len() - rest.len())
}
