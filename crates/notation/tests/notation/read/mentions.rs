//! Prose that speaks of a move, or that orders one without spelling it out.

use super::support::{assert_all, lines, plain, solution, spell};

const STATED: &str = "disks=3 from=A to=C";
const DOUBTED: &str = "the moves at line";
const NOTATIONS: [&str; 4] =
    ["Disk $d from $f to $t\n", "$n. $f -> $t\n", "$f $t\n", "($d, $f, $t)\n"];

/// Three disks in each notation, with `line` after so many moves.
fn with_line(after: usize, line: &str) -> impl Iterator<Item = String> {
    NOTATIONS.into_iter().map(move |pattern| {
        let mut lines = lines(pattern, "A,B,C");
        lines.insert(after, format!("{line}\n"));
        lines.concat()
    })
}

#[track_caller]
fn assert_each(cases: &[(usize, &str, &str)]) {
    for &(after, line, expected) in cases {
        let both = |text: String| [(text.clone(), STATED, expected), (text, "", expected)];
        assert_all(&with_line(after, line).flat_map(both).collect::<Vec<_>>());
    }
}

#[test]
fn an_aim_or_an_example_is_a_remark_only_if_the_list_makes_that_move() {
    assert_each(&[
        (1, "We need to move disk 3 from A to C", "solved 7"),
        (1, "We need to move disk 3 from A to B", DOUBTED),
        (5, "We need to move disk 1 from C to A", DOUBTED),
        (7, "We must now move disk 2 from C to A", DOUBTED),
        (7, "Note that disk 2 goes from A to B.", "solved 7"),
        (7, "Note that disk 3 goes from C to A.", DOUBTED),
        (1, "Note that disk 2 goes from A to C.", DOUBTED),
        (3, "For example, move disk 3 from A to B", DOUBTED),
        (0, "We need to move disk 3 from A to B", DOUBTED),
    ]);
}

#[test]
fn a_move_that_is_only_supposed_or_shown_needs_no_place_in_the_list() {
    assert_each(&[
        (3, "We could move disk 3 from A to B, but that is illegal.", "solved 7"),
        (3, "Disk 3 stays on A during that move.", "solved 7"),
        (3, "The next move does not involve B.", "solved 7"),
        (1, "We still have to get disk 3 off A.", "solved 7"),
        (3, "And again:", "solved 7"),
        (0, "- Disks: 1 to 3\n- Pegs: A, B, C\n", "solved 7"),
        (0, "move disk n from src to dst\n", "solved 7"),
        (3, "Suppose we move disk 3 from A to B.", "solved 7"),
        (3, "We want to move disk 3 from A to B, but that is illegal.", "solved 7"),
        (7, "Note that disk 3 never goes from C to A.", "solved 7"),
        (0, "For example: Move disk 2 from C to A", "solved 7"),
    ]);
    assert_all(&[("A -> B\nA -> C\nWhy not C to A?\nB -> C", "", "solved 3")]);
}

#[test]
fn a_trace_does_not_hide_a_wrong_move() {
    let wrong = "Then we can move disk 3 from B to A\n";
    let text = plain(3).replace("Disk 2", &format!("{wrong}Disk 2"));
    assert_all(&[(text, STATED, DOUBTED)]);
}

#[test]
fn a_sentence_about_a_move_of_the_list_is_not_another_move() {
    assert_each(&[
        (0, "We should now move disk 3 from A to C", "solved 7"),
        (0, "We should now move disk 2 from A to B", "solved 7"),
        (0, "The key step is disk 2 from B to C", "solved 7"),
        (0, "Source: A\nTarget: C", "solved 7"),
        (7, "The key step was moving disk 2 from A to B.", "solved 7"),
    ]);
    let mut wrong = solution(3);
    wrong.remove(4);
    let (wrong, key) =
        (spell(NOTATIONS[0], "A,B,C", &wrong).concat(), "The key step is disk 3 from A to C");
    let (three, five) = (plain(3), lines(NOTATIONS[0], "A,B,C")[..5].concat());
    assert_all(&[
        (format!("{key}\n{wrong}"), STATED, "illegal 4 at 5 line 6"),
        (format!("Source: A\nTarget: C\n{}", plain(2)), "disks=3", "unfinished 3"),
        (format!("{key}\n{five}"), STATED, "unfinished 5"),
        (format!("{five}{key}"), STATED, "unfinished 5 & line 6"),
        (format!("{key}\n{three}Disk 1 from C to B"), STATED, "unfinished 8"),
        (format!("We should now move disk 3 from A to B\n{three}"), STATED, DOUBTED),
        (format!("{three}The next move is disk 2 from A to B"), STATED, "illegal 7 at 8"),
        (format!("{three}Disk 2 is moved from A to B"), STATED, "illegal 7 at 8"),
        (
            "First we can move disk 1 from A to C\nDisk 2 from A to C".into(),
            STATED,
            "illegal 1 at 2",
        ),
    ]);
}

#[test]
fn moves_that_are_ordered_back_or_again_are_never_solved() {
    for order in [
        "and back",
        "Then back again.",
        "Repeat twice",
        "Repeat.",
        "Move it back",
        "and vice versa",
        "Put disk 1 back on A",
    ] {
        assert_each(&[(7, order, "garbled line 8"), (3, order, "garbled line 4")]);
    }
    for order in ["Repeat the process", "Now move all the disks back", "Do that again"] {
        assert_each(&[(7, order, DOUBTED), (3, order, "solved 7")]);
    }
    for remark in ["Play again? (y/n)", "Welcome back!", "You can repeat this with more disks."] {
        assert_all(&[(format!("{}{remark}", plain(3)), "", "solved 7")]);
    }
    assert_all(&[
        ("A->B, A->C, B->C and back", "", "garbled line 1"),
        ("A->B and back\nA->C\nB->C", "", "garbled line 1"),
        ("A->B\nA->C\nB->C again, back on the large disk", "", "solved 3"),
    ]);
}

#[test]
fn a_line_that_names_the_parts_of_a_move_is_played_or_explained() {
    for line in [
        "Swap A and C",
        "Then disk 1 returns to A",
        "and C A",
        "Cover disk 2 with disk 3",
        "et retour à A",
    ] {
        assert_each(&[(7, line, "garbled line 8"), (3, line, "garbled line 4")]);
    }
    assert_each(&[
        // It announces the next move, tells the last again, or says how things are.
        (3, "Now move the largest disk to C.", "solved 7"),
        (3, "**Part 2: the big one goes over to C**", "solved 7"),
        (4, "Disk 3 has gone to C", "solved 7"),
        (2, "Disk 3 stays on A", "solved 7"),
        (2, "Disk 3 stays on C", "garbled line 3"),
        (2, "Disk 3 can go to C soon", "solved 7"),
        (2, "Let me compare A and C first.", "solved 7"),
    ]);
}

#[test]
fn a_paragraph_apart_from_the_list_adds_no_move() {
    for paragraph in [
        "Take 2 disks from A to B, the largest disk from A to C, and 2 disks from B to C.",
        "Llevar 2 discos de A a B, pasar el mayor de A a C y volver a colocar los demás.",
        "Tip: with an odd number you start with A -> C; with an even number, it is A -> B.",
    ] {
        let (before, after) = (format!("{paragraph}\n"), format!("\n{paragraph}"));
        assert_each(&[(0, &before, "solved 7"), (7, &after, "solved 7")]);
    }
}

#[test]
fn a_broken_line_is_no_trace_however_often_it_comes() {
    let spoilt = plain(3).replace("Disk 1 from", "Disk 1 from A to");
    assert_all(&[(spoilt, "", "garbled line 1")]);
}

#[test]
fn moves_in_a_paragraph_about_the_method_are_not_played() {
    for paragraph in [
        "The smallest disk goes round in a circle: A to C, C to B, B to A, and so it goes on.",
        "You can see that the halves mirror each other: one goes from A to B, one from B to C.",
        "As an exercise, find a way without ever carrying a disk straight from A to C.",
        "Had the goal been B, the largest disk would have gone from A to B.",
    ] {
        let (before, after) = (format!("{paragraph}\n"), format!("\n{paragraph}"));
        assert_each(&[(0, &before, "solved 7"), (7, &after, "solved 7")]);
    }
    assert_each(&[(3, "The way from A to C is clear.", "solved 7")]);
}

#[test]
fn a_mention_does_not_stand_in_for_a_missing_move() {
    let moves = lines(NOTATIONS[0], "A,B,C");
    let (start, end) = (moves[..6].concat(), moves[1..].concat());
    assert_all(&[
        (format!("{start}\nIf I could, I would move disk 1 from A to C."), STATED, "unfinished 6"),
        (format!("{start}\nThe key step is disk 3 from A to C."), STATED, "unfinished 6"),
        (format!("Books say that disk 1 starts from A to C.\n\n{end}"), STATED, "garbled line 1"),
        (format!("{start}\nThe rest: A to C"), STATED, "garbled line 8"),
    ]);
}

#[test]
fn words_that_carry_a_solved_list_on_or_take_it_back_are_not_passed_over() {
    assert_each(&[
        (7, "\nNote that you must also move disk 1 from C to B.", DOUBTED),
        (7, "Done! Now move them all back", DOUBTED),
        (7, "\nSteps 3 and 4 are the wrong way round, so swap them.", DOUBTED),
        (7, "Source C, destination B, disk 1", "garbled line 8"),
        (7, "Move to rod A the top disk of rod C.", "garbled line 8"),
        (7, "Then A takes the top disk of C.", "garbled line 8"),
        (7, "Grab whatever is on C and stick it on A", "garbled line 8"),
    ]);
    assert_all(&[
        ("1->2\n1->3\n2->3\nSiirrä kiekko 1 tangosta 3 tankoon 1", "", "garbled line 4"),
        ("1->2\n1->3\n2->3\n把盘子1从3移到1", "", "garbled line 4"),
        ("A->B\nA->C\nB->C (and then disk 1 over to A)", "", "garbled line 3"),
        ("A->B\nA->C\nMove the largest disk from B to C", "", "garbled line 3"),
    ]);
}

#[test]
fn a_move_in_other_words_is_no_announcement_of_the_same_move() {
    assert_each(&[
        (0, "Put disk 1 on C.", "garbled line 1"),
        (0, "Put disk 1 on C.\n", "garbled line 1"),
        (2, "Now the small disk hops over to B.", "garbled line 3"),
    ]);
    let numbered = "1. A -> B\n2. Disk 2 goes over to C\n3. A -> C\n4. B -> C";
    assert_all(&[
        (numbered, "", "garbled line 2"),
        ("(A, B)\nA -> C\n(A, C)\n(B, C)", "", "garbled line 2"),
    ]);
}

#[test]
fn the_method_and_a_look_back_change_nothing() {
    let method = "How it works:\n1. Move n-1 disks to B.\n2. Move the biggest disk to C.\n\
                  3. Put the n-1 disks on it.";
    let explained = "1. Disk 1 from A to B\nThe smallest disk is moved to the spare peg.\n\
                     2. Disk 2 from A to C\nDisk 2 is moved to the target peg.\n3. Disk 1 from B to C";
    assert_all(&[
        (format!("{}\n{method}", plain(3)), "", "solved 7"),
        (format!("b) Move the nth disk from source to target\n{}", plain(3)), "", "solved 7"),
        (explained.into(), "", "solved 3"),
        (
            plain(2)
                + "\nTake n-1 disks from A to B\nTake one disk from A to C\nTake n-1 disks from B to C",
            "",
            "solved 3",
        ),
        (plain(2) + "- Cost = 2ⁿ − 1", "", "solved 3"),
        (
            "To begin, move disk 1 from A to B. Move disk 2 from A to B.".into(),
            "",
            "illegal 1 at 2",
        ),
        (plain(3) + "It opens with A -> C, A -> B", "", "solved 7"),
        (plain(3) + "Then move A -> C, A -> B", "", "illegal 7 at 8"),
        (plain(3) + "The fourth is the big one, going A -> C.", "", "solved 7"),
        ("The moves for 2 disks are A->B, A->C, B->C.".into(), "", "solved 3"),
        ("1->2\nWe are moving from room 12 to room 31 soon.\n1->3\n2->3".into(), "", "solved 3"),
    ]);
}

#[test]
fn an_explanation_of_the_count_orders_no_more_moves() {
    let list = "A -> B\nA -> C\nB -> C\n\n";
    assert_all(&[
        (
            format!("{list}Moving n disks means moving n - 1 disks twice, plus one more."),
            "",
            "solved 3",
        ),
        (
            format!("{list}Move the 2 disks twice more."),
            "",
            "the moves at line 1 solve a puzzle, but",
        ),
    ]);
}

#[test]
fn the_last_disk_of_a_method_that_is_cut_off_finishes_no_list() {
    let text = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\n\n\
                Shift n-1 disks from A to B, using C.\nShift last disk from A to C.";
    assert_all(&[(text, "", "unfinished 6")]);
}

#[test]
fn a_heading_that_moves_several_disks_is_no_move_whatever_it_calls_them() {
    let several = "the rest,the others,both,those two,the top 2,the other two,the pair,1 and 2";
    let headings = ["### Phase 2: Move $s from B to C", "Now move $s back from B to C."];
    for (words, heading) in several.split(',').flat_map(|it| headings.map(|one| (it, one))) {
        let heading = heading.replace("$s", words);
        let texts = with_line(4, &heading);
        assert_all(&texts.map(|text| (text, STATED, "solved 7")).collect::<Vec<_>>());
    }
    // Each of these is one disk.
    for last in [
        "the top one",
        "two",
        "the 2",
        "big 2",
        "top 2",
        "the larger of these",
        "disk 2 past the others",
    ] {
        let text =
            format!("Move disk 1 from A to B\nMove {last} from A to C\nMove disk 1 from B to C");
        assert_all(&[(text, "disks=2 from=A to=C", "solved 3")]);
    }
}
