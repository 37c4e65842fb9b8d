//! Answers that go on talking about moves below their list, as language models do.

use super::support::{assert_all, lines};

const DOUBTED: &str = "the moves at line";

#[test]
fn words_below_a_list_do_not_supply_its_last_move() {
    let patterns = ["$n. Move disk $d from $f to $t\n", "- $f -> $t\n", "Disk $d from $f to $t\n"];
    let explanations = [
        "The trick lies in moving disk 1 from A to C. This makes room for disk 2.",
        "Explanation:\nEach step is simple.\n\n1. Move the first disk from peg A to peg C.",
        "1. Move disks 1 and 2 from A to B.\n2. Move the top disk from peg A to peg C.",
        "The idea is to move the disks from C to B, then from A to C.",
        "With care it is possible to move a disk from A to B first, then move B to C.",
    ];
    for (pattern, below) in patterns.iter().flat_map(|it| explanations.map(|below| (it, below))) {
        let six = lines(pattern, "A,B,C")[..6].concat();
        assert_all(&[(format!("{six}\n{below}"), "disks=3", "garbled")]);
    }
}

#[test]
fn a_last_move_that_says_so_or_stands_alone_is_played() {
    let six = lines("$f -> $t\n", "A,B,C")[..6].concat();
    for last in ["Finally, you can move disk 1 from A to C.", "Disk 1 from A to C", "A -> C"] {
        assert_all(&[(format!("{six}\nThat was the hard part.\n{last}"), "disks=3", "solved 7")]);
    }
}

#[test]
fn a_list_may_go_on_in_sentences() {
    let arrows = lines("$f -> $t leaving $n moves\n", "A,B,C")[..3].concat();
    let sentences = lines("Here you carry disk $d from $f to $t.\n", "A,B,C")[3..].concat();
    assert_all(&[(format!("{arrows}\nThat was the hard part.\n{sentences}"), "", "solved 7")]);
}

#[test]
fn one_move_in_a_description_of_the_method_solves_nothing() {
    let method =
        "Move the top disks from A to B\nMove them from B to C later.\n\nMove a disk from A to C";
    assert_all(&[(method, "", DOUBTED), (method, "disks=1", "solved 1")]);
}

#[test]
fn a_total_is_no_move_and_takes_none_with_it() {
    assert_all(&[
        (
            "A -> B\nA -> C\nB -> A\n\nSo we moved from A to C in 3 moves.",
            "disks=2",
            "unfinished 3",
        ),
        ("Solved: A->B, A->C, B->C, B->C in 3 steps", "", "illegal 3 at 4"),
    ]);
}

#[test]
fn a_remark_that_would_finish_the_list_is_not_left_out() {
    let six = lines("$n. $f -> $t\n", "A,B,C")[..6].concat();
    assert_all(&[
        (format!("{six}\nAnd the last move is disk 1 from A to C."), "", "garbled line 8"),
        (format!("{six}\nLast move: A -> C"), "", "solved 7"),
    ]);
}

#[test]
fn a_check_that_calls_the_answer_correct_does_not_replace_it() {
    let right = lines("$n. Move disk $d from $f to $t\n", "A,B,C");
    let (wrong, right) = (right[..6].concat(), right.concat());
    assert_all(&[
        (format!("{wrong}\nThe solution is correct because:\n{right}"), "disks=3", DOUBTED),
        (format!("{wrong}\nThis version is correct:\n{right}"), "disks=3", "solved 7"),
        (format!("{wrong}\nThe correct solution:\n{right}"), "disks=3", "solved 7"),
    ]);
}

#[test]
fn numbered_steps_below_a_solution_are_another_list() {
    let steps =
        "1. Move disk 1 from A to C\n2. Move disk 2 from A to C\n3. Move disk 3 from A to C";
    let text = format!("{}\nSo the steps are:\n{steps}", lines("$f -> $t\n", "A,B,C").concat());
    assert_all(&[(text, "disks=3", "illegal 1 at 2 line 11")]);
}

#[test]
fn a_list_with_a_move_missing_is_not_excused_by_solving_a_smaller_puzzle() {
    let mut working = lines("$f -> $t\n", "A,B,C");
    working.remove(3);
    let table = lines("[$d, $f, $t]\n", "0,1,2").concat();
    assert_all(&[(format!("{}\nIn triples:\n{table}", working.concat()), "", DOUBTED)]);
}

#[test]
fn a_move_is_not_dropped_as_the_echo_of_something_else() {
    let logged = "Step 1: take ring 1 off post 2 and put it on post 3\n[debug] calls=1 depth=1\n\
                  Step 2: take ring 1 off post 3 and put it on post 1\n[debug] calls=2 depth=1\n\
                  Step 3: take ring 2 off post 3 and put it on post 2\n[debug] calls=3 depth=2\n\
                  Step 4: take ring 1 off post 1 and put it on post 2";
    let slip = "Move disk 1 from A to B. Move disk 2 from A to C. Now move disk 2 from A to C. \
                Move disk 1 from B to C.\n\nFinally, disk 1 goes from B to C.";
    assert_all(&[
        (logged, "from=BBBCB to=BBBBC names=1,2,3", "unfinished 4"),
        (slip, "", "illegal 2 at 3"),
    ]);
}

#[test]
fn a_list_is_found_whatever_counts_its_moves() {
    let tabbed =
        lines("$n\tDisk $d ($f -> $t)\n", "A,B,C").concat().replace("3\tDisk 1", "3\tDisk 3");
    let plural = lines("Moves $n: Move the top disk from peg $f to peg $t.\n", "A,B,C").concat();
    assert_all(&[
        (tabbed, "", "illegal 2 at 3"),
        (plural, "", "solved 7"),
        ("Final answer:\n\nA -> C -> B -> C".into(), "", "garbled line 3"),
    ]);
}

#[test]
fn a_stack_on_a_peg_is_no_move() {
    let list = format!("moves = [\n{}]\n\n", lines("[$d, $f, $t],\n", "0,1,2").concat());
    let text = |below: &str| list.clone() + below;
    assert_all(&[
        (text("This leaves [3, 2, 1] on peg 2 and the other two empty."), "", "solved 7"),
        (text("We end with [3, 2, 1] on the third rod."), "", "solved 7"),
        (text("I also play [3, 2, 1] on the last turn."), "", "garbled line 11"),
    ]);
}
