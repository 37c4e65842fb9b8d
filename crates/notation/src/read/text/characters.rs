//! Measures runs of characters, for the tokenizer.

/// The length of the first character.
pub(super) fn width(text: &str) -> usize {
    text.chars().next().map_or(0, char::len_utf8)
}

/// The length of the characters at the start that pass `test`.
pub(super) fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|character| !test(narrow(character))).unwrap_or(text.len())
}

/// The ASCII form of a full-width character, of another script's digit, or of what Chinese has for
/// A, B and C.
pub(super) fn narrow(character: char) -> char {
    let shifted = |from: char, to: u8| char::from((character as u32 - from as u32) as u8 + to);
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '০'..='৯' => shifted('০', b'0'),
        '甲' => 'A',
        '乙' => 'B',
        '丙' => 'C',
        _ => character,
    }
}

/// The length of the terminal escape sequence that `text` starts with, or 0.
pub(super) fn escape_len(text: &str) -> usize {
    let is_last = match text.as_bytes() {
        [0x1b, b'[', ..] => |byte: &u8| (0x40..=0x7e).contains(byte),
        [0x1b, b']', ..] => |byte: &u8| matches!(byte, 7 | b'\\'),
        _ => return 0,
    };
    let body = text.as_bytes()[2..].iter().take(256).take_while(|&&byte| byte != b'\n');
    body.into_iter().position(is_last).map_or(2, |at| at + 3)
}
