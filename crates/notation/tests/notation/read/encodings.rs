use std::io::Read;

use hanoi_notation::read::{Options, check, decode, read};
use hanoi_puzzle::Distance;

use super::support::{brief, said, solution, spell};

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

#[test]
fn the_code_pages_of_other_scripts_are_read() {
    for (encoding, pattern) in [
        (encoding_rs::GBK, "第$n步：将$d号盘从$f移动到$t\r\n"),
        (encoding_rs::BIG5, "將第$d個盤子從$f移動到$t\r\n"),
        (encoding_rs::SHIFT_JIS, "ディスク$dを$fから$tへ移動\r\n"),
        (encoding_rs::EUC_KR, "$d번 원판을 $f에서 $t로 이동\r\n"),
        (encoding_rs::WINDOWS_1251, "Переместить диск $d с $f на $t\r\n"),
        (encoding_rs::IBM866, "Переместить диск $d с $f на $t\r\n"),
    ] {
        let text = spell(pattern, "A,B,C", &solution(3)).concat();
        let bytes = encoding.encode(&text).0;
        let mut decoded = String::new();
        decode(Drip(&bytes)).read_to_string(&mut decoded).unwrap();
        assert_eq!(decoded, text.replace('\r', ""));
        let said = said(&bytes, "to=C").to_lowercase();
        assert!(said.starts_with("solved 7;"), "{said}");
        assert!(said.contains(&encoding.name().to_lowercase()), "{said}");
    }
}

#[test]
fn a_stray_byte_leaves_the_rest_utf8() {
    let bytes = [b"\xe9\n", "A→B\nA→C\nB→C".as_bytes()].concat();
    assert!(said(bytes, "").starts_with("solved 3;"));
    let bytes = [b"caf\xe9\n", "A→B\nA→C".as_bytes()].concat();
    assert!(said(bytes, "disks=2").starts_with("unfinished 2;"));
}
