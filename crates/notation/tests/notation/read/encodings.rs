use std::io::Read;

use hanoi_notation::read::{Options, check, decode, read};
use hanoi_puzzle::Distance;

use super::support::{brief, said};

const TEXT: &str = "Été\nDéplacer 1 de A à B\nDéplacer 2 de A à C\nDéplacer 2 de C à B\n";

/// Gives one byte a call, so that every character and line end is split.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(1).read(out)
    }
}

#[test]
fn every_encoding_and_line_end_gives_one_result() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = TEXT.replace('\n', line_end);
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{text}");
        let forms: [Vec<u8>; 7] = [
            text.clone().into(),
            marked.clone().into(),
            text.chars().map(|character| character as u8).collect(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ];
        for bytes in forms {
            let result = check(Drip(&bytes), &Options::default(), Distance::without_search);
            assert_eq!(brief(&result), "illegal 2 at 3 line 4", "{bytes:?}");
            assert_eq!(result.unwrap().first_illegal.unwrap().0.text, "Déplacer 2 de C à B");
        }
    }
}

#[test]
fn characters_and_line_ends_survive_the_edges_of_chunks() {
    let text = "é→\r\n".repeat(40_000);
    let mut decoded = String::new();
    decode(text.as_bytes()).read_to_string(&mut decoded).unwrap();
    assert!(decoded == "é→\n".repeat(40_000));
}

#[test]
fn a_document_is_refused() {
    for bytes in [
        &b"PK\x03\x04 A->C"[..],
        b"%PDF-1.7",
        b"\x7fELF\x02\x01\x01\0\0\0\0",
        b"\xff\xfe\0\0A\0\0\0",
    ] {
        assert!(said(bytes, "").starts_with("this is not plain text"), "{bytes:?}");
    }
}

#[test]
fn quoted_text_has_no_control_codes() {
    let text = "A->B\n\x1b]0;title\x07\x1b[31mA\x08->B\u{9b}\u{202e}\x1b[0m";
    let attempt = read(text, &Options::default()).unwrap();
    assert_eq!(attempt.first_illegal.unwrap().0.text, "A->B");
}

/// The fuzzer's finding: a full-width mark is three bytes, where its ASCII form is one.
#[test]
fn every_full_width_character_is_read() {
    for character in '！'..='～' {
        let text = format!("A->B\nA->C\nB->C\n\nso {character}{character}x; {character}");
        assert!(said(&text, "").starts_with("solved 3"), "{text}");
    }
}
