//! From bytes to lines of tokens.

mod characters;
pub(super) mod class;
pub(super) mod decode;
mod delimiters;
mod id;
mod languages;
pub(super) mod lines;
mod marks;
pub(super) mod name;
pub(super) mod token;
pub(super) mod words;

/// The most characters of the input that a report quotes.
const EXCERPT_CHARS: usize = 100;

/// The start of `text`, fit to be shown: short, on one line and free of terminal control codes.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    let mut rest = text.trim();
    for _ in 0..EXCERPT_CHARS {
        while let len @ 1.. = characters::escape_len(rest) {
            rest = &rest[len..];
        }
        let Some(character) = rest.chars().next() else { return shown };
        rest = &rest[character.len_utf8()..];
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character == '\n' {
            rest = rest.trim_start();
        }
        if character.is_whitespace() {
            shown.push(' ');
        } else if !character.is_control() && !reorders {
            shown.push(character);
        }
    }
    if rest.is_empty() { shown } else { shown + "…" }
}
