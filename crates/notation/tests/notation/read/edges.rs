//! The lines right above and right below a list, where a lost move is hardest to see.

use super::support::{assert_all, lines, plain, solution, spell, triples};

const DOUBTED: &str = "the moves at line";

#[test]
fn a_terse_move_above_or_below_the_list_is_not_left_out() {
    assert_all(&[
        (format!("Disk 2 hops from B to C\n\n{}", plain(3)), "", "illegal 0"),
        (format!("Disk 2 leaves B for C\nHere we go:\n{}", plain(3)), "", "garbled line 1"),
        (format!("{}\nDisk 2 slips from A to B", plain(3)), "", "illegal 7 at 8"),
        (format!("{}\nSince B is empty, move disk 1 there.", plain(3)), "", "garbled line 9"),
        (format!("{}\nDon't forget: move disk 1 from C to A", plain(3)), "", "unfinished 8"),
        (format!("{}Disk 1 B", plain(3)), "", "garbled line 8"),
        (format!("{}Happy to help!", plain(3)), "", "solved 7"),
        (format!("Disks: 1 to 3\n{}", plain(3)), "", "solved 7"),
        (
            format!("Pegs: A, B, C. Disks: 1 (smallest) to 3 (largest).\n{}", plain(3)),
            "",
            "solved 7",
        ),
    ]);
}

#[test]
fn a_doubtful_move_at_either_end_is_not_left_out() {
    let rest = |pattern| lines(pattern, "A,B,C")[1..].concat();
    assert_all(&[
        (plain(3) + "We need to hop from C to B.", "", DOUBTED),
        (format!("This is easy. Move disk 1 from B to C.\n\n{}", plain(3)), "", "garbled line 1"),
        (
            format!("You see, we hop from B to C\n\n{}", rest("$n. $f -> $t\n")),
            "",
            "garbled line 1",
        ),
        (
            format!("We need to move disk 1 from A to C\n{}", rest("Disk $d: $f -> $t\n")),
            "",
            "garbled line 1",
        ),
        ("AB, AC?, BC".into(), "", "solved 3"),
        (
            r#"{"answer": "A->B\nA->C\nB->C\nhttps://example.org\nB->C"}"#.into(),
            "",
            "illegal 3 at 4",
        ),
        ("So this is how. A -> B, A -> B, A -> C\nB -> C".into(), "", "illegal 1 at 2"),
    ]);
}

#[test]
fn a_bracket_does_not_hide_a_move_outside_it() {
    assert_all(&[
        (format!("{}\nThen move disk 1 from peg 2 to peg 0.", triples(3)), "", "garbled line 2"),
        (format!("Move disk 2 from peg 0 to peg 1\nmoves = {}", triples(3)), "", "garbled line 1"),
        (format!("{}\nThat is 7 moves, from peg 0 to peg 2.", triples(3)), "", "solved 7"),
    ]);
}

#[test]
fn a_numbered_line_that_names_a_move_is_played_or_refused() {
    let with = |at: usize, line: &str| {
        let mut lines = lines("$n. Move disk $d from $f to $t", "A,B,C");
        lines[at - 1] = line.into();
        lines.join("\n") + "\nDone!"
    };
    assert_all(&[
        (with(1, "1. We need to move disk 1 from A to C"), "", "garbled line 1"),
        (with(7, "7. It is time to move disk 1 from A to B"), "", "garbled line 7"),
        (with(4, "4. Peg C welcomes the big one"), "", "garbled line 4"),
        (with(4, "4. It is time to move disk 3 from A to C"), "", "solved 7"),
    ]);
}

#[test]
fn words_that_amend_a_solved_list_are_not_passed_over() {
    let after = |words| plain(3) + words;
    assert_all(&[
        (after("Oops, in step 1 I meant B."), "", DOUBTED),
        (after("Ignore step 4."), "", DOUBTED),
        (after("Do this two times."), "", DOUBTED),
        (plain(3) + "\n" + &lines("Disk $d from $f to $t\n", "A,C,B").concat(), "", DOUBTED),
        (lines("Disk $d from $f to $t\n", "A,C,B").concat() + "\n" + &plain(2), "", DOUBTED),
    ]);
}

#[test]
fn figures_and_refrains_around_the_list_are_no_other_list() {
    let refrain = "Each extra disk roughly doubles the work.\n".repeat(3);
    assert_all(&[
        (
            plain(3) + "\nHow often each disk moved:\n- Disk 1: 4\n- Disk 2: 2\n- Disk 3: 1",
            "",
            "solved 7",
        ),
        (plain(3) + &refrain, "", "solved 7"),
        (
            "A->C\nA->B (well-known)\nC->B\nA->C\nB->A\nB->C (well-known)\nA->C".into(),
            "",
            "solved 7",
        ),
        (
            format!("| Disks | Moves |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n\n{}", plain(3)),
            "",
            "solved 7",
        ),
        (
            "| Phase | Moves |\n|---|---|\n| 1 | A → B |\n| 2 | A → C, B → C |".into(),
            "",
            "solved 3",
        ),
        (
            "| Disk | To | Result |\n|---|---|---|\n| 1 | B | |\n| 2 | C | |\n| 1 | C | |".into(),
            "",
            "solved 3",
        ),
        (plain(3) + "\nThe smallest disk moves on steps 1, 3, 5, and so on.", "", "solved 7"),
        (plain(3) + "\ncout << a << \" -> \" << c << endl;", "", "solved 7"),
        (format!("hanoi :: Int -> a -> a -> a -> [(a, a)]\n\n{}", plain(3)), "", "solved 7"),
        ("Disk {{ k }} from {{ x }} to {{ y }}".into(), "", "no-moves 0"),
        ("who,state\nS12,111\nS12,113\nS12,123".into(), "disks=3", "unfinished 2"),
        (
            plain(3) + "\n| Disk | Times moved |\n|---|---|\n| 1 | 4 |\n| 2 | 2 |\n| 3 | 1 |",
            "",
            "solved 7",
        ),
        (plain(3) + "\nThe smallest disk goes round in a cycle (A → C → B → A).", "", "solved 7"),
        (plain(3) + "It took about 2 to 3 seconds.", "", "solved 7"),
        (
            format!(
                "HANOI(n, src, dst, aux):\n  if n == 1:\n    move disk 1 from src to dst\n\n{}",
                plain(3)
            ),
            "",
            "solved 7",
        ),
        ("[(a, b), (for example) (a, c), (b, c), (b, c)]".into(), "", "illegal 3 at 4"),
        ("With 2 disks.\nMy moves are: AB, AC, BC".into(), "", "solved 3"),
        (lines("$f -> $t\n", "A,B,C").concat() + "Rod 1  Rod 2  Rod 3", "", "solved 7"),
    ]);
}

#[test]
fn a_mistake_in_the_last_of_three_moves_is_not_read_away() {
    assert_all(&[
        ("[[1, 1, 2], [2, 1, 3], [1, 3, 2]]", "", "illegal 2 at 3"),
        ("Disk 1: A -> B\nDisk 2: A -> C\nThe smallest disk: C -> B", "", "illegal 2 at 3"),
        (
            "The smallest disk: A -> B\nA -> C\nMove the smallest disk from C to A",
            "",
            "garbled line 3",
        ),
    ]);
}

#[test]
fn half_of_a_list_that_changes_its_notation_is_not_judged() {
    for (disks, half, pattern) in [
        (3, 3, "($d, $f, $t)\n"),
        (3, 3, "$f$t\n"),
        (3, 4, "$f $t\n"),
        (5, 20, "$f$t "),
        (12, 2000, "Disk $d to $t\n"),
    ] {
        let written = |pattern| spell(pattern, "A,B,C", &solution(disks));
        let text = written("Disk $d from $f to $t\n")[..half].concat()
            + &written(pattern)[half..].concat();
        let expected = format!("the moves at line {} seem to carry on those at line 1", half + 1);
        assert_all(&[(text, &format!("disks={disks}")[..], &expected[..])]);
    }
    let text = "A -> C\nA -> B\nC -> B\n\nLet me try again:\n(A, C)\n(B, A)\n(B, C)\n(A, B)";
    assert_all(&[(text, "disks=3", "illegal 1 at 2 line 7")]);
}

#[test]
fn a_closing_bracket_does_not_excuse_the_moves_before_it() {
    let tail = "Disk 1 from B to A\nDisk 2 from B to C\nDisk 1 from A to C";
    assert_all(&[
        (
            format!("[[1, 0, 2], [2, 0, 1], [3, 0, 2]]\n{tail}"),
            "",
            "the moves at line 2 solve a puzzle, but",
        ),
        (format!("{}\n\nRecap\n{}", triples(3), plain(3)), "", "solved 7"),
    ]);
}

#[test]
fn an_arrow_is_followed_the_way_that_it_points() {
    for arrow in ["&lt;-", "&larr;", "⇠", "↢", "⟻", r"\gets", r"\u2190", r"\u003c-"] {
        assert_all(&[
            (format!("B {arrow} A\nC {arrow} A\nC {arrow} B"), "from=A to=C", "solved 3"),
            (format!("A -> B\nA {arrow} C\nB -> C"), "from=A to=C", "illegal 1"),
        ]);
    }
    for arrow in ["↛", "⇄", r"\nrightarrow", r"\leftrightarrow"] {
        assert_all(&[(format!("A -> B\nA {arrow} C\nB -> C"), "", "garbled line 2")]);
    }
    assert_all(&[(r#"["A-\u003eB", "A-\u003eC", "B-\u003eC"]"#, "", "solved 3")]);
}

#[test]
fn only_the_nearest_heading_says_what_a_list_is() {
    let text = "A -> C\nA -> B\nC -> B\nA -> C\nSummary:\nFor example:\nA -> B\nA -> C\nB -> C";
    assert_all(&[(text, "disks=3", "unfinished 4")]);
}
