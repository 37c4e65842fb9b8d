//! The one tokenizer. Quotes, emphasis, markup and colour codes are dropped here, and every way
//! of drawing an arrow becomes the same token.

use super::{name::Name, words::Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number(u32),
    /// A word of one letter.
    Letter(char),
    Word(Word),
    Arrow,
    BackArrow,
    Dash,
    Open(char),
    Close,
    /// One of `,;|` or a tab.
    Separator(char),
    /// `:` or `=`.
    Colon,
    /// The end of a sentence.
    Stop,
    Ellipsis,
    /// `#` or `//`.
    Comment,
    /// Arithmetic, a fraction, a date: anything that is no part of a move.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Whether it is between double quotes.
    pub(crate) is_quoted: bool,
}

/// The tokens of `text`. `given` holds the names that the caller has for the pegs.
pub(crate) fn tokens<'a>(text: &'a str, given: &'a [Name]) -> impl Iterator<Item = Token> + 'a {
    let (mut at, mut is_quoted, mut lower) = (0, false, String::new());
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text[at..]);
            let first = narrow(rest.chars().next()?);
            let (len, kind) = match first {
                ' ' => (width(rest), None),
                '"' | '\n' => {
                    is_quoted = first == '"' && !is_quoted;
                    (width(rest), None)
                }
                '0'..='9' => number(rest),
                'â' if rest.starts_with(MANGLED_ARROW) => (MANGLED_ARROW.len(), Some(Kind::Arrow)),
                '<' if is_angled(rest.chars().skip(1), '>') => (width(rest), Some(Kind::Open('('))),
                '>' if is_angled(text[..at].chars().rev(), '<') => (width(rest), Some(Kind::Close)),
                // A negative number names nothing.
                '-' if text[..at].ends_with([' ', ',', '[', '('])
                    && run(&rest[width(rest)..], |next| next.is_ascii_digit()) > 0 =>
                {
                    (width(rest) + number(&rest[width(rest)..]).0, Some(Kind::Symbol))
                }
                _ if first.is_alphabetic() => word(rest, given, &mut lower),
                _ => super::marks::mark(first, rest),
            };
            at += len;
            if let Some(kind) = kind {
                return Some(Token { kind, start, end: at, is_quoted });
            }
        }
    })
}

/// `→` in UTF-8, as a program shows it that takes it for Windows-1252.
const MANGLED_ARROW: &str = "â†’";

/// Whether these characters are the inside of a tuple such as `<A, C>`, as far as `bracket`.
fn is_angled(characters: impl Iterator<Item = char>, bracket: char) -> bool {
    let mut has_comma = false;
    let end = characters.take(12).find(|&next| {
        has_comma |= next == ',';
        !next.is_ascii_alphanumeric() && next != ',' && next != ' '
    });
    has_comma && end == Some(bracket)
}

/// The length of the first character.
pub(super) fn width(text: &str) -> usize {
    text.chars().next().map_or(0, char::len_utf8)
}

/// The length of the characters at the start that pass `test`.
pub(super) fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|character| !test(narrow(character))).unwrap_or(text.len())
}

/// The ASCII form of a full-width character, or of another script's digit.
fn narrow(character: char) -> char {
    let shifted = |from: char, to: u8| char::from((character as u32 - from as u32) as u8 + to);
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '০'..='৯' => shifted('০', b'0'),
        _ => character,
    }
}

fn number(text: &str) -> (usize, Option<Kind>) {
    let digits = |text: &str| run(text, |character| character.is_ascii_digit());
    let len = digits(text);
    let more = |at: usize, mark: char| {
        text[at..].strip_prefix(mark).map(digits).filter(|&len| len > 0).map(|len| at + 1 + len)
    };
    // A time or a date is one symbol. Each of its parts after the first has two digits.
    for mark in [':', '-', '/'] {
        if let Some(end) = more(len, mark).and_then(|at| more(at, mark))
            && end >= len + 6
        {
            return (more(end, '.').unwrap_or(end), Some(Kind::Symbol));
        }
    }
    let value = text[..len].chars().fold(0u32, |value, digit| {
        value.saturating_mul(10).saturating_add(narrow(digit) as u32 - '0' as u32)
    });
    match more(len, '.') {
        // Data frames write 1 as 1.0.
        Some(end) if text[len + 1..end].bytes().all(|digit| digit == b'0') => {
            (end, Some(Kind::Number(value)))
        }
        Some(end) => (end, Some(Kind::Symbol)),
        None => (len, Some(Kind::Number(value))),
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

fn word(text: &str, given: &[Name], lower: &mut String) -> (usize, Option<Kind>) {
    if !given.is_empty() {
        let whole = run(text, |character| character.is_alphanumeric() || character == '_');
        if given.contains(&Name::word(&text[..whole])) {
            return (whole, Some(Kind::Word(Word::Given)));
        }
    }
    // `AtoC`
    let is_glued = matches!(text.as_bytes(), [b'A'..=b'Z', b't', b'o', b'A'..=b'Z', ..]);
    let len = if is_glued { 1 } else { word_len(text) };
    let (first, rest) = (text.chars().next().map_or(' ', narrow), &text[len..]);
    let digits = run(rest, |character| character.is_ascii_digit());
    if len == width(text) && (first.is_lowercase() || first.is_uppercase()) {
        let is_contraction = ["'ll", "'m", "'ve", "’ll", "’m"].iter().any(|s| rest.starts_with(s));
        return match first.to_ascii_uppercase() {
            'E' if rest.starts_with(".g.") => (len + 3, Some(Kind::Word(Word::Example))),
            'I' if is_contraction => (len, Some(Kind::Word(Word::English))),
            'D' if digits > 0 => (len, Some(Kind::Word(Word::Disk))),
            'P' | 'R' | 'T' if digits > 0 => (len, Some(Kind::Word(Word::Peg))),
            // Pegs called S1, S2 and S3.
            'E'..='Z'
                if digits == 1
                    && first.is_uppercase()
                    && !rest[1..].starts_with(char::is_alphabetic) =>
            {
                (len + 1, Some(Kind::Word(Word::Given)))
            }
            _ => (len, Some(Kind::Letter(first))),
        };
    }
    lower.clear();
    lower.extend(text[..len].chars().map(narrow).flat_map(char::to_lowercase));
    match Word::of(lower) {
        role @ Word::Role(_) => (len + digits, Some(Kind::Word(role))),
        // A member of an enumeration: `Peg.LEFT`.
        Word::Peg if first.is_uppercase() && is_member(rest) => {
            (len + 1, Some(Kind::Word(Word::Peg)))
        }
        Word::Disk if rest.starts_with("(s)") => (len + 3, Some(Kind::Word(Word::Disks))),
        Word::And if rest.starts_with(" so on") || rest.starts_with(" so forth") => {
            (len, Some(Kind::Word(Word::More)))
        }
        word => (len, Some(Kind::Word(word))),
    }
}

/// Whether `text` starts with a dot and a word in capitals.
fn is_member(text: &str) -> bool {
    let name = text.strip_prefix('.').map_or("", |rest| &rest[..run(rest, char::is_alphabetic)]);
    !name.is_empty() && name.chars().all(char::is_uppercase)
}

/// The length of the terminal escape sequence that `text` starts with, or 0.
pub(crate) fn escape_len(text: &str) -> usize {
    let is_last = match text.as_bytes() {
        [0x1b, b'[', ..] => |byte: &u8| (0x40..=0x7e).contains(byte),
        [0x1b, b']', ..] => |byte: &u8| matches!(byte, 7 | b'\\'),
        _ => return 0,
    };
    let body = text.as_bytes()[2..].iter().take(256).take_while(|&&byte| byte != b'\n');
    body.into_iter().position(is_last).map_or(2, |at| at + 3)
}
