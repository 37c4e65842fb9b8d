//! What happens to lines that are nearly moves.

use super::support::{assert_all, lines, plain, triples};

/// Three disks in `pattern`, with line `at` (from 1) replaced.
fn with_line(pattern: &str, names: &str, at: usize, line: &str) -> String {
    let mut lines = lines(pattern, names);
    lines[at - 1] = line.into();
    lines.join("\n")
}

#[test]
fn a_garbled_move_is_never_skipped() {
    let english = |at, line| with_line("Move disk $d from $f to $t", "A,B,C", at, line) + "\nDone";
    let table = |line| "disk,from,to\n".to_owned() + &with_line("$d,$f,$t", "A,B,C", 4, line);
    assert_all(&[
        (english(4, "Move disk 3 from A to ?"), "", "garbled line 4"),
        (english(4, "Move disk 3 from  to C"), "", "garbled line 4"),
        (english(4, "Move disk 3 to C"), "", "solved 7"),
        (english(4, "Move disk 3 to B"), "", "illegal 3 at 4"),
        (english(4, "Move disk 3"), "", "garbled line 4"),
        (english(4, "Move disk 3 from A to None"), "", "garbled line 4"),
        (english(4, "Move disk 3 from A to 3"), "", "garbled line 4"),
        (english(4, "Move disk 3 from A to B to C"), "", "garbled line 4"),
        (english(4, "Move disk 3 from A to C or B"), "", "garbled line 4"),
        (english(4, "Move disk ? from A to C"), "", "garbled line 4"),
        (english(4, "Move disk -3 from A to C"), "", "garbled line 4"),
        (english(4, "Move disk 3.5 from A to C"), "", "garbled line 4"),
        (english(4, "A C"), "", "garbled line 4"),
        (english(1, "Move disk 1 from A to"), "", "garbled line 1"),
        (english(7, "Move disk 1 from A to"), "", "garbled line 7"),
        (english(4, "Now that it is free, we would move disk 3 from A to B"), "", "illegal 3 at 4"),
        ("step,from,to\n#REF!,A,B\n2,A,C\n3,B,C".into(), "", "solved 3"),
        (english(4, "Mvoe disk 3 form A to C"), "", "solved 7"),
        (english(4, "Move disk 3 from A to X"), "", "illegal 3 at 4 line 4 & no peg X"),
        (with_line("$f -> $t", "A,B,C", 3, "C -> "), "", "garbled line 3"),
        (with_line("$f -> $t", "A,B,C", 3, "-> B"), "", "garbled line 3"),
        (with_line("$f -> $t", "A,B,C", 3, "C -> A -> B"), "", "garbled line 3"),
        (with_line("$f -> $t", "A,B,C", 3, "C <-> B"), "", "garbled line 3"),
        (with_line("$f $t", "1,2,3", 3, "3"), "", "garbled line 3"),
        (with_line("$f $t", "1,2,3", 3, "3 2 1"), "", "garbled line 3"),
        (with_line("$f $t", "1,2,3", 3, "3 two"), "", "garbled line 3"),
        (with_line("$f $t", "1,2,3", 3, "3 -2"), "", "garbled line 3"),
        (with_line("$f $t", "1,2,3", 3, "3 32767"), "", "garbled line 3"),
        (with_line("$d $f $t", "1,2,3", 2, "2 1"), "", "garbled line 2"),
        (with_line("$d $f $t", "1,2,3", 1, "1 3"), "", "garbled line 1"),
        (with_line("$f$t", "A,B,C", 3, "C?"), "", "garbled line 3"),
        (with_line("[$d, $f, $t],", "0,1,2", 4, "[3, 0],"), "", "garbled line 4"),
        (with_line("[$d, $f, $t],", "0,1,2", 4, "[3, 0, null],"), "", "garbled line 4"),
        (with_line("[$d, $f, $t],", "0,1,2", 4, "[3, 0, -2],"), "", "garbled line 4"),
        (
            with_line(
                "Déplacer le disque $d de $f vers $t",
                "A,B,C",
                4,
                "Déplacer le disque 3 de A vers",
            ),
            "",
            "garbled line 4",
        ),
        (
            with_line(
                "Déplacer le disque $d de $f vers $t",
                "1,2,3",
                4,
                "Déplacer le disque 3 de 1 vers",
            ),
            "",
            "garbled line 4",
        ),
        (table("3,A,"), "", "garbled line 5"),
        (table("#N/A,A,C"), "", "garbled line 5"),
        (table("NaN,A,C"), "", "garbled line 5"),
        (table("3,A"), "", "garbled line 5"),
        (table("3,A,#REF!"), "", "garbled line 5"),
        (table("3,A,C,B"), "", "garbled line 5"),
        ("[[n/a,0,1],[2,0,2],[1,1,2]]".into(), "", "garbled line 1"),
        ("[[1,0,1],[2,0],[2,0,2],[1,1,2]]".into(), "", "garbled line 1"),
        ("[[1,0,1],[],[2,0,2],[1,1,2]]".into(), "", "garbled line 1"),
        ("[[1,0,1],1,1,0],[2,0,2],[1,1,2]]".into(), "", "garbled line 1"),
        ("A->B, A->, A->C, B->C".into(), "", "garbled line 1"),
        ("A->B, A C, A->C, B->C".into(), "", "garbled line 1"),
        ("AB AC A BC".into(), "", "garbled line 1"),
        (
            "[{\"from\":1,\"to\":2},{\"from\":1},{\"from\":1,\"to\":3},{\"from\":2,\"to\":3}]"
                .into(),
            "",
            "garbled line 1",
        ),
        ("Move disk 1 from A\nMove disk 2 from A".into(), "", "garbled line 1"),
    ]);
}

#[test]
fn closing_words_add_no_move() {
    let arrows = lines("$f→$t", "A,B,C").join(", ");
    let five = lines("Disk $d from $f to $t\n", "A,B,C")[..5].concat();
    let six = lines("Disk $d from $f to $t\n", "A,B,C")[..6].concat();
    let note = "\n\nNote that this takes disk 1 from A to B, which frees disk 2.";
    let verify = "\n\nLet me verify:\n1. Move disk 1 from A to B\n2. Move disk 2 from A to C";
    let tuples = lines("($d, $f, $t)\n", "1,2,3")[..4].concat();
    assert_all(&[
        (format!("{arrows}{note}"), "disks=3", "solved 7"),
        (format!("{five}{note}"), "disks=3", "unfinished 5"),
        (format!("{arrows}{verify}"), "disks=3", "solved 7"),
        (
            format!("{six}\nAnd with that we can move disk 1 from A to C."),
            "disks=3",
            "garbled line 8",
        ),
        (format!("{tuples}\nNow:\n- Peg B: [3, 2, 1]"), "disks=3", "unfinished 4"),
    ]);
}

#[test]
fn a_line_that_is_counted_among_the_moves_is_not_left_aside() {
    let (numbered, stated) = (lines("$n. Move disk $d from $f to $t\n", "A,B,C"), "disks=3 to=C");
    let (all, start, end) = (numbered.concat(), numbered[..4].concat(), numbered[4..].concat());
    let doubted = "the moves at line 1 solve a puzzle, but those at line 8";
    let within = "1. A -> B\n2. Move 2 disks from A to C\n3. A -> C\n4. B -> C";
    assert_all(&[
        (format!("{all}8. Move 2 disks from C to A"), stated, doubted),
        (format!("{all}8. We must now move disk 2 from C to B"), stated, "garbled line 8"),
        (format!("{}Move 2 disks from C to A", plain(3)), stated, doubted),
        (format!("{}Moved 3 disks from A to C", plain(3)), stated, "solved 7"),
        (format!("{all}8. Done"), stated, "solved 7"),
        (format!("{start}5. Move 2 disks from B to C:\n{end}"), stated, "solved 7"),
        (within.into(), "", "the moves at line 1 solve a puzzle, but those at line 2"),
        (triples(3).replace("]]", "], []]"), stated, "garbled line 1"),
        (triples(3).replace("]]", "], [0, 2]]"), stated, "garbled line 1"),
    ]);
}

#[test]
fn a_move_that_is_denied_is_not_made() {
    let (start, stated) = ("Disk 1 from A to B\nDisk 2 from A to C", "disks=2 from=A to=C");
    let mut cases = Vec::new();
    for denial in [
        "I cannot move disk 1 from B to C",
        "Don't move disk 1 from B to C.",
        "We can’t move the small disk from B to C",
        "Disk 1 must not be moved from B to C",
    ] {
        cases.push((format!("{start}\n{denial}"), stated, "unfinished 2"));
        cases.push((format!("{denial}\n{start}\nDisk 1 from B to C"), stated, "solved 3"));
    }
    for made in ["We cannot stop, so move disk 1 from B to C", "Why not move disk 1 from B to C"] {
        cases.push((format!("{start}\n{made}"), stated, "solved 3"));
    }
    assert_all(&cases);
}

#[test]
fn a_move_that_is_undone_or_repeated_in_words_is_not_passed_over() {
    let (three, stated) = (plain(3), "disks=3 from=A to=C");
    assert_all(&[
        (format!("{three}Undo the last move"), stated, "garbled line 8"),
        (format!("{three}8. Now repeat the last move."), stated, "garbled line 8"),
        (three.replace("3 from A to C", "3 from A to C twice"), stated, "garbled line 4"),
        (format!("{three}Twice as many are needed for four."), stated, "solved 7"),
    ]);
}

#[test]
fn a_table_without_targets_is_refused() {
    assert_all(&[("disk,from\n1,A\n2,A\n1,B", "", "garbled line 2")]);
}

#[test]
fn a_move_between_two_plans_is_made_if_the_list_needs_it() {
    let mut moves = lines("- Move disk $d from $f to $t\n", "A,B,C");
    moves[3] =
        format!("- That moved 2 disks from A to B\n{}- Move 2 disks from B to C\n", moves[3]);
    assert_all(&[(moves.concat(), "", "solved 7")]);
}

#[test]
fn what_is_struck_out_or_only_asked_is_no_move() {
    let (three, stated) = (plain(3), "disks=3 from=A to=C");
    let with = |remark| three.replace("Disk 3", &format!("{remark}\nDisk 3"));
    assert_all(&[
        (
            format!(
                "{}~~Disk 1 from A to C~~",
                three.strip_suffix("Disk 1 from A to C\n").unwrap()
            ),
            stated,
            "unfinished 6",
        ),
        (with("Why not C to A?"), stated, "solved 7"),
        (with("Moving C -> A now would waste a turn."), stated, "solved 7"),
        (with("Phase 2 (B → C, 2 disks)"), stated, "solved 7"),
        (with("[2, \"C\", \"B\"]"), stated, "garbled line 4"),
    ]);
}

#[test]
fn a_list_that_cannot_be_followed_is_not_called_no_list() {
    assert_all(&[
        ("| Step | 1 | 2 | 3 |\n| From | A | A | B |\n| To | B | C | C |", "", "garbled line 1"),
        (&lines("Removing disk $d from $f\n", "A,B,C").concat(), "", "garbled line 1"),
    ]);
}

#[test]
fn two_pegs_left_over_on_a_moves_line_are_not_passed_over() {
    assert_all(&[
        ("A->B, A->C, B->C, CA", "", "garbled line 1"),
        ("A->B, A->C, B->C, C A", "", "garbled line 1"),
        ("AC, afterwards AB, afterwards CB", "", "garbled line 1"),
        (&lines("$f -> $t, or $f$t for short\n", "A,B,C").concat(), "", "solved 7"),
    ]);
}

#[test]
fn two_of_the_lists_pegs_among_unknown_words_are_not_passed_over() {
    let with = |pattern, names, line| lines(pattern, names).join("\n") + "\n" + line + "\nDone!";
    assert_all(&[
        (with("$f -> $t", "a,b,c", "zet c op a"), "", "garbled line 8"),
        (with("$f -> $t", "X,Y,Z", "Z feeds X"), "", "garbled line 8"),
        (with("$f $t", "1,2,3", "3 1 again"), "", "garbled line 8"),
        (
            with("Disk $d from $f to $t", "1,2,3", "Disk 1 tangosta 3 tankoon 1"),
            "",
            "garbled line 8",
        ),
        (with("$f -> $t", "A,B,C", "Disk 1 C A"), "", "garbled line 8"),
        (with("$f -> $t", "A,B,C", "Disk 1 on disk 2"), "", "garbled line 8"),
        (with("$f -> $t", "A,B,C", "C A 1"), "", "garbled line 8"),
        (
            with("$f -> $t", "A,B,C", "\nYou will see that it goes from C to A."),
            "",
            "the moves at line",
        ),
        (with("$f -> $t", "A,B,C", "A -> B using C"), "", "solved 7"),
        (with("$f -> $t", "A,B,C", "The way from C to A is clear"), "", "solved 7"),
        (with("$f -> $t", "A,B,C", "If I could, I would move disk 1 from C to A"), "", "solved 7"),
        (with("$f -> $t", "A,B,C", "See pages 1-3 there"), "", "solved 7"),
    ]);
}

#[test]
fn a_misspelt_move_lends_no_disk_to_the_next() {
    let text =
        lines("disk $d from $f to $t", "A,B,C").join(", ").replace("3 from A to", "3 from A too");
    assert_all(&[(text, "", "garbled line 1")]);
}
