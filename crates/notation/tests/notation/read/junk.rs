//! What a program or a model writes when it goes wrong: missing names, loops and padding.

use fastrand::Rng;
use hanoi_notation::read::{MAX_NESTING, MAX_TOKEN_BYTES};

use super::{
    properties::WORDINGS,
    simulator::{assert_none, seeds},
    support::{assert_all, lines, plain, said, solution, spell},
};

const NO_NAMES: &[&str] = &["None", "undefined", "null", "NaN", "?", "\u{fffd}", "-1"];

#[test]
fn a_move_with_no_name_for_a_peg_is_refused_unless_an_illegal_one_comes_first() {
    assert_none(seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let is_plain = |it: &&(&str, &[&str])| it.1.len() == 1 && it.1[0] != "$f$t";
        let all: Vec<_> = WORDINGS.iter().filter(is_plain).collect();
        let &(names, wordings) = rng.choice(all).unwrap();
        let (mut moves, at) = (solution(4), rng.usize(1..15));
        let has_mistake = at > 4 && rng.bool();
        if has_mistake {
            moves.insert(4, moves[3]);
        }
        let spoilt =
            wordings[0].replace(rng.choice(["$f", "$t"]).unwrap(), rng.choice(NO_NAMES).unwrap());
        let mut text = spell(wordings[0], names, &moves);
        text.insert(at, spell(&spoilt, names, &moves).remove(at));
        let (text, line) = (text.join("\n"), at + 1);
        let wanted = match has_mistake {
            true => "illegal 4 at 5 line 5;".into(),
            false => format!("garbled line {line};"),
        };
        let got = said(&text, "disks=4");
        let is_right = got.starts_with(&wanted) && got.contains(&format!("line {line}"));
        // At the start of a line, a minus is a bullet.
        (!is_right && !spoilt.starts_with("-1"))
            .then(|| format!("{:?}: wanted {wanted} got {got}", text.lines().nth(at)))
    }));
}

#[test]
fn a_missing_name_is_found_on_one_line_and_in_comments() {
    assert_all(&[
        ("A->B, B->?, A->C, B->C", "", "garbled line 1"),
        ("A→B B→? A→C B→C", "", "garbled line 1"),
        ("((A . B) (B . nil) (A . C) (B . C))", "", "garbled line 1"),
        ("# A to B\n# B to undefined\n# A to C\n# B to C", "", "garbled line 2"),
        (
            "src='A', dst='B'\nsrc='B', dst=''\nsrc='A', dst='C'\nsrc='B', dst='C'",
            "",
            "garbled line 2",
        ),
        // This is a count.
        ("1 2\n1 3\n2 3\n3", "", "solved 3"),
    ]);
}

#[test]
fn a_disk_that_cannot_be_is_not_taken_for_the_top_one() {
    for pattern in [
        "Move disk $d from $f to $t",
        "$f -> $t (disk $d)",
        "disk=$d from=$f to=$t",
        "<move disk=\"$d\" from=\"$f\" to=\"$t\"/>",
    ] {
        for (disk, at) in [("-858993460", 0), ("-1", 3), ("undefined", 0), ("None", 6)] {
            let mut text = lines(pattern, "A,B,C");
            text[at] = lines(&pattern.replace("$d", disk), "A,B,C").remove(at);
            assert_all(&[(text.join("\n"), "disks=3", &format!("garbled line {}", at + 1))]);
        }
    }
}

#[test]
fn another_field_may_be_missing() {
    for text in [
        "Disk 1 from A to B (onto disk None)\nDisk 2 from A to C (on disk -1)\nDisk 1 from B to C",
        "A -> B (onto disk None)\nA -> C (onto disk None)\nB -> C",
        "A -> B top=2\nA -> C top=None\nB -> C top=None",
        "A -> B (1)\nA -> C (0)\nB -> C (-1)",
        "disk=1 from=A to=B\ndisk=2 from=A to=C\ndisk=1 from=B to=C\ncurrent disk: None",
        "A -> B\nA -> C\nhanoi(0, A, C) -> None\nhanoi(-1, A, B) -> None\nB -> C",
        "A -> B\nA -> C\nsolve(disk=-1, src=A, dst=B, aux=C)\nB -> C",
        r#"[{"step": 0, "from": null, "to": null}, {"step": 1, "from": "A", "to": "B"},
            {"step": 2, "from": "A", "to": "C"}, {"step": 3, "from": "B", "to": "C"}]"#,
    ] {
        assert_all(&[(text, "disks=2", "solved 3")]);
    }
}

#[test]
fn an_illegal_move_stands_whatever_follows_it() {
    let wrong = "1. A -> C\n2. A -> B\n3. C -> B\n4. A -> B\n";
    for (junk, note) in [
        ("5. B -> A\n6. B -> C\n".repeat(9), ""),
        ("0 0\n".repeat(30), ""),
        ("\0".repeat(900), ""),
        ("\0\0\0\0\x01\x02\n".into(), ""),
        ("a".repeat(MAX_TOKEN_BYTES + 1), " & line 5, after the illegal move, has too long"),
        ("[".repeat(MAX_NESTING + 1), " & line 5, after the illegal move, has too long"),
    ] {
        assert_all(&[(wrong.to_owned() + &junk, "disks=3", &format!("illegal 3 at 4{note}"))]);
    }
}

#[test]
fn padding_is_no_part_of_a_right_list_and_a_picture_is_no_text() {
    assert_all(&[
        (plain(3) + &"0 0\n".repeat(30), "", "solved 7"),
        (plain(3) + &"\0".repeat(30), "", "solved 7"),
        ("A -> B\nA -> C\nB -> C\0\0\0".into(), "", "solved 3"),
        ("PNG\r\n\x1a\n\0\0\0\rIHDR".to_owned() + &plain(3), "", "this is not plain text:"),
    ]);
}

#[test]
fn a_cut_does_not_spoil_the_move_before_it() {
    assert_all(&[
        ("move disk 1 from A to C, then move disk 2", "disks=3", "garbled line 1"),
        ("Move disk 1 from B to C\nMove disk 2 f", "disks=3 from=A", "illegal 0 at 1"),
    ]);
}

#[test]
fn a_loop_or_a_program_is_no_list() {
    assert_all(&[
        ("Invalid input\n".repeat(20), "", "no-moves"),
        ("Wait, let me check that. Hmm.\n".repeat(20), "", "no-moves"),
        ("if (n > 0) {\n h(n-1, a, b, c);\n h(n-1, b, c, a);\n}".into(), "", "no-moves"),
        ("hanoi(3, 'A', 'B', 'C')\n# A, C, B are the name of rods".into(), "", "no-moves"),
    ]);
}

#[test]
fn a_list_that_gets_nowhere_is_still_a_list() {
    assert_all(&[
        (lines("Move disk $d from A to A\n", "A,B,C").concat(), "disks=3", "unfinished 0"),
        (
            lines("Move disk $d from undefined to undefined\n", "A,B,C").concat(),
            "",
            "garbled line 1",
        ),
    ]);
}

#[test]
fn peg_names_are_asked_for_only_where_they_could_help() {
    let error = |text: &str, pairs| {
        hanoi_notation::read::read(text, &super::support::options(pairs)).unwrap_err().to_string()
    };
    let colours = lines("$f/$t ", "red,green,blue").concat();
    assert!(error(&colours, "").contains("--peg-names"));
    assert!(!error(&colours, "names=red,green,blue").contains("--peg-names"));
    assert!(!error(&lines("$f/$t ", "A,B,C").concat(), "").contains("--peg-names"));
}

#[test]
fn a_first_move_that_lacks_a_name_is_not_passed_over() {
    let list = |pattern| lines(pattern, "1,2,3").concat();
    assert_all(&[
        (format!("-1 -> 3\n{}", list("$f -> $t\n")), "disks=3", "garbled line 1"),
        (format!("-1 3\n{}", list("$f $t\n")), "disks=3", "garbled line 1"),
        (format!("Moves\n(None, 3)\n{}", list("($f, $t)\n")), "disks=3", "garbled line 2"),
        (format!("(0, None, None)\n{}", list("($d, $f, $t)\n")), "disks=3", "solved 7"),
        (list("-$f -> $t\n"), "disks=3", "solved 7"),
    ]);
}
