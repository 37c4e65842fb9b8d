//! Long lists, long lines and the stated limits.

use hanoi_notation::read::{MAX_NESTING, MAX_TOKEN_BYTES, check, read};
use hanoi_puzzle::{Distance, Move};

use super::support::{assert_all, brief, options, plain, solution, spell, triples};

const DISKS: u8 = 14;

/// Past the moves that are held, and past the length at which a line is read in parts.
#[test]
fn a_mistake_deep_in_a_long_list_is_found() {
    let mut moves = solution(DISKS);
    let (there, at) = (moves[12_000], 12_000);
    moves.splice(at..at, [there, there.reversed(), Move { to: there.from, ..there }]);
    moves.insert(16_000, moves[15_999]);
    let notations = [
        ("Disk $d from $f to $t", "\n"),
        ("$f $t", "\n"),
        ("$n. $f->$t", " "),
        ("[$d, $f, $t]", ", "),
        ("{\"from\": $f, \"to\": $t, \"disk\": $d}", ","),
        ("$f-$t      ", ","),
    ];
    for (pattern, between) in notations {
        let text = spell(pattern, "0,1,2", &moves).join(between);
        let line = |place: u64| if between == "\n" { place } else { 1 };
        for pairs in ["disks=14 to=C", ""] {
            let result = check(text.as_bytes(), &options(pairs), Distance::without_search);
            assert_eq!(
                brief(&result),
                format!("illegal 15999 at 16001 line {}", line(16_001)),
                "{pattern}"
            );
            let (spot, _) = result.unwrap().first_detour.unwrap();
            assert_eq!((spot.place, spot.line), (12_002, Some(line(12_002))), "{pattern}");
        }
    }
}

#[test]
fn a_long_list_ends_as_a_short_one_does() {
    let text = spell("Disk $d from $f to $t\n", "A,B,C", &solution(DISKS)).concat();
    let short = "Again:\nDisk 1 from A to B\nDisk 2 from A to C\nDisk 1 from B to C";
    for (tail, expected) in [("", "solved 16383"), ("...", "unfinished 16383"), (short, "solved 3")]
    {
        assert_eq!(brief(&read(text.clone() + tail, &options(""))), expected);
    }
    let twice = format!("{text}\n{text}");
    assert_eq!(brief(&read(twice, &options(""))), "solved 16383");
}

/// Past the moves that are held, lines are matched by their bytes. Each of these ends such a run.
#[test]
fn a_long_list_is_read_as_closely_as_a_short_one() {
    let moves = solution(13);
    for (pattern, names, between) in [
        ("$n. Move disk $d from $f to $t", "A,B,C", "\n"),
        ("### Move $n\nDisk $d: $f -> $t", "left,middle,right", "\n\n"),
        ("[$d, $f, $t]", "0,1,2", ", "),
        ("$n,$d,$f,$t,$p", "A,B,C", "\n"),
    ] {
        let lines = spell(pattern, names, &moves);
        let head = if pattern.contains("$p") { "move,disk,from,to,position\n" } else { "" };
        let with = |line: String| {
            let text = [&lines[..7000], &[line], &lines[7001..]].concat().join(between);
            brief(&read(head.to_owned() + &text, &options("disks=13 to=C")))
        };
        let spelt = |pattern: &str| spell(pattern, names, &moves[..7001]).remove(7000);
        assert_eq!(with(spelt(pattern)), "solved 8191");
        for (spoilt, expected) in [
            (pattern.replace("$d", "2"), "illegal 7000 at 7001"),
            (pattern.replace("$d", "0"), "illegal 7000 at 7001"),
            (pattern.replace("$t", "$f"), "illegal 7000 at 7002"),
            (pattern.replace("$t", "?"), "garbled"),
            (format!("{pattern}{between}..."), "unfinished 7001"),
        ] {
            let got = with(spelt(&spoilt));
            assert!(got.starts_with(expected), "{spoilt}: {got}");
        }
    }
}

#[test]
fn a_long_list_may_name_no_sources() {
    let mut moves = solution(13);
    let spelt = |moves: &[Move]| spell("Move disk $d to $t\n", "A,B,C", moves).concat();
    assert_eq!(brief(&read(spelt(&moves), &options(""))), "solved 8191");
    moves.remove(7000);
    assert_eq!(brief(&read(spelt(&moves), &options(""))), "illegal 7000 at 7001 line 7001");
}

#[test]
fn the_length_of_a_line_changes_nothing() {
    let moves = solution(DISKS);
    for (pattern, between) in [
        ("Move disk $d from $f to $t", ". "),
        ("Step $n: $f -> $t (disk $d)", "; "),
        ("$d $f $t", " "),
        ("$f$t", " "),
        ("($f, $t)", ","),
        ("<move><from>$f</from><to>$t</to></move>", ""),
    ] {
        let text =
            "Some words first. ".repeat(9000) + &spell(pattern, "A,B,C", &moves).join(between);
        assert_eq!(brief(&read(text, &options(""))), "solved 16383", "{pattern}");
    }
}

#[test]
fn nesting_and_tokens_have_limits() {
    let nested = |depth, line_end: &str| format!("[{line_end}").repeat(depth - 1) + "[1, 0, 2]";
    assert_all(&[
        (nested(MAX_NESTING, ""), "", "solved 1"),
        (nested(MAX_NESTING + 1, ""), "", "line 1 is inside more than"),
        (nested(MAX_NESTING + 2, "\n"), "", "line 1001 is inside more than"),
        ("x".repeat(MAX_TOKEN_BYTES) + "\nA->C", "", "solved 1"),
        ("A->C\n".to_owned() + &"x".repeat(MAX_TOKEN_BYTES + 1), "", "line 2 has a word"),
        ("x ".repeat(60_000) + &"9".repeat(4 * MAX_TOKEN_BYTES), "", "line 1 has a word"),
    ]);
}

/// A template must know each spelling of its pegs and its disk before it takes it for a move.
#[test]
fn a_long_list_may_bring_in_new_pegs_and_disks() {
    let back_and_forth = "Disk 1 from 1 to 2\nDisk 1 from 2 to 1\n".repeat(700);
    for (line, expected) in [
        ("Disk 1 from 1 to 12\nDisk 1 from 12 to 1", "unfinished 2802"),
        ("Disk 1 from 1 to 3\nDisk 1 from 3 to 1", "unfinished 2802"),
        ("Disk 2 from 1 to 2", "illegal 1400 at 1401 line 1401"),
    ] {
        let text = format!("{back_and_forth}{line}\n{back_and_forth}");
        assert_eq!(brief(&read(text, &options("pegs=12 disks=2"))), expected);
    }
}

#[test]
fn a_mistake_is_found_wherever_a_long_line_of_prose_is_cut_into_stretches() {
    for at in 1022..1028 {
        let mut moves = solution(11);
        moves.insert(at, moves[at - 1]);
        let text =
            "These are the moves: ".to_owned() + &spell("$f->$t", "A,B,C", &moves).join(", ");
        assert_eq!(brief(&read(text, &options(""))), format!("illegal {at} at {} line 1", at + 1));
    }
}

#[test]
fn headings_in_a_long_list_do_not_hide_its_mistake() {
    let mut moves = solution(10);
    moves.insert(300, moves[299]);
    let text = spell("Next part:\n$f -> $t\n", "A,B,C", &moves).concat();
    assert_all(&[(text, "disks=10", "illegal 300 at 301")]);
}

#[test]
fn a_string_stays_one_however_long_it_is() {
    let (filler, moves) =
        ("Some words first. ".repeat(70_000), "Move disk 3 from A to B. ".repeat(2));
    let text = format!(r#"{{"reasoning": "{filler}{moves}", "moves": {}}}"#, triples(2));
    assert_eq!(brief(&read(text, &options(""))), "solved 3");
}

#[test]
fn many_harmless_lines_hide_no_other() {
    let (aim, remark) = ("We need to move disk 3 from A to C.\n", "Disk 1 is small.\n");
    assert_all(&[
        (plain(3) + &aim.repeat(99), "", "solved 7"),
        (plain(3) + &aim.repeat(99) + &aim.replace('C', "B"), "", "the moves at line 1 solve"),
        (remark.repeat(99) + "Move disk 1 from C to\n" + &plain(2), "", "garbled line 100"),
    ]);
}

#[test]
fn a_size_in_words_is_checked_deep_in_a_long_list() {
    let mut lines = spell("Move the $d disk from $f to $t\n", "A,B,C", &solution(12));
    for line in &mut lines {
        let number = line.split(' ').nth(2).unwrap();
        *line = line.replace(number, if number == "1" { "smallest" } else { "large" });
    }
    assert_eq!(brief(&read(lines.concat(), &options(""))), "solved 4095");
    lines[3112] = lines[3112].replace("smallest", "large");
    assert_eq!(brief(&read(lines.concat(), &options(""))), "garbled line 3113");
}
