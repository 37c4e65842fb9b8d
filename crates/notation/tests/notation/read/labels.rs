//! A label on the line of a move does not take that move out of the list.

use fastrand::Rng;
use hanoi_notation::read::Verdict;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, lines, said, spell},
};

const LABELS: &[&str] = &[
    "For 4 disks: ",
    "With four disks, ",
    "4 disks - ",
    "Task 1: ",
    "Part 1 (four disks): ",
    "Solution (15 moves): ",
    "Tower of Hanoi: ",
    "I solved it like this: ",
    "My answer is ",
];
const MOVES: &[&str] = &["$f->$t", "$f to $t", "move $f to $t", "from peg $f to peg $t"];
const JOINS: &[&str] = &[", ", "; ", " then ", ", and then ", ". Then "];
const STATED: &str = "disks=3 from=A to=C";

#[test]
fn a_labelled_line_of_moves_gets_the_simulators_verdict() {
    assert_none(seeds().flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let moves = maybe_spoilt(4, rng);
        let [label, pattern, join] = [LABELS, MOVES, JOINS].map(|it| *rng.choice(it).unwrap());
        let text = label.to_owned() + &spell(pattern, "A,B,C", &moves).join(join);
        let (expected, stated) = (simulate(&moves, 4, false), "disks=4 from=A to=C");
        (result(&text, stated) != Some(expected))
            .then(|| format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, stated)))
    }));
}

#[test]
fn a_label_hides_no_wrong_first_move() {
    for (label, join) in LABELS.iter().flat_map(|label| JOINS.iter().map(move |it| (label, it))) {
        let text =
            format!("{label}move B to C{join}{}", lines("move $f to $t", "A,B,C").join(join));
        assert_eq!(result(&text, STATED), Some((Verdict::Illegal, 0, Some(1))), "{text}");
    }
}

#[test]
fn each_part_of_a_solution_may_have_a_label() {
    let parts = |[first, middle, last]: [&str; 3], extra: &str| {
        format!(
            "{first}: A->C, then A->B, then C->B\n{middle}: A->C\n{last}: {extra}B->A, then B->C, then A->C"
        )
    };
    let phases = ["Phase 1", "Phase 2", "Phase 3"];
    assert_all(&[
        (
            parts(["Move 2 disks to B", "Move the largest disk", "Move 2 disks to C"], ""),
            STATED,
            "solved 7",
        ),
        (parts(phases, ""), STATED, "solved 7"),
        (parts(phases, "A->C, then "), STATED, "illegal 4 at 5"),
    ]);
}

#[test]
fn one_move_after_a_label_is_refused_unless_it_may_only_state_the_puzzle() {
    let list = lines("$f to $t", "A,B,C").join("\n");
    assert_all(&[
        (format!("3 disks: {list}"), STATED, "garbled line 1"),
        (format!("Part 1: {list}"), STATED, "garbled line 1"),
        (format!("Alice: B to C\n{list}"), STATED, "garbled line 1"),
        (format!("3 disks: A to C\n{list}"), STATED, "solved 7"),
        (format!("Alice: A to C\n{list}"), STATED, "solved 7"),
        (format!("Goal: {list}"), STATED, "illegal 1 at 2"),
    ]);
}

#[test]
fn a_labelled_remark_adds_no_moves() {
    let list = lines("$f -> $t", "A,B,C");
    let (whole, short) = (list.join("\n"), list[..6].join("\n"));
    let traced =
        "1) 1 => 3\n2) 3 => 2\n[debug] calls=2 depth=1\n3) 1 => 2\n4) 1 => 3\n5) 2 => 1\n6) 2 => 3";
    let cycle = "With an odd number of disks, A to C, A to B, B to C is the cycle.";
    assert_all(&[
        (format!("{cycle}\n{whole}"), STATED, "solved 7"),
        (traced.into(), "disks=5", "illegal 2 at 3"),
        (
            format!("{short}\n\nFor 2 disks: B to A, then B to C, then A to C."),
            STATED,
            "garbled line 8",
        ),
    ]);
}

#[test]
fn pegs_inside_a_label_are_no_move() {
    let list = lines("$f→$t", "A,B,C");
    for label in
        ["Solution (3 disks, A to C): ", "Solution (A to C):\n", "Steps to get from A to C:\n"]
    {
        assert_all(&[
            (label.to_owned() + &list.join(", "), STATED, "solved 7"),
            (label.to_owned() + &list[1..].join(", "), STATED, "illegal 1 at 2"),
        ]);
    }
}

#[test]
fn a_labelled_move_on_a_line_above_the_list_is_not_lost() {
    let list = lines("$f -> $t", "A,B,C");
    let (whole, rest) = (list.join("\n"), list[1..].join("\n"));
    let plans = "Top 2 disks: A -> B\nTop 2 disks: B -> C";
    assert_all(&[
        (format!("Moves for 3 disks: B -> C\n{whole}"), STATED, "garbled line 1"),
        (format!("hanoi(3, A, C, B): A -> C\n{rest}"), STATED, "garbled line 1"),
        (format!("Moves for 3 disks: A -> C\n{whole}"), STATED, "solved 7"),
        (format!("{plans}\n{whole}"), STATED, "solved 7"),
    ]);
}

#[test]
fn a_plan_may_name_the_disk_that_stays() {
    let list = lines("$n. Move disk $d from $f to $t\n", "A,B,C").concat();
    for disks in [
        "everything above disk 3",
        "the stack above disk 3",
        "all but the largest disk",
        "the first 2",
    ] {
        let plan = format!(
            "1. Move {disks} from A to B.\n2. Move disk 3 from A to C.\n3. Move {disks} from B to C."
        );
        assert_all(&[(format!("{plan}\n\n## Solution\n{list}"), STATED, "solved 7")]);
    }
}

#[test]
fn an_answer_may_follow_its_verb() {
    let list = lines("move disk $d from $f to $t", "A,B,C").join(", ");
    assert_all(&[(format!("My answer is {list}."), STATED, "solved 7")]);
}

#[test]
fn a_title_or_an_aim_above_the_list_is_no_move() {
    let list = lines("$f -> $t\n", "A,B,C").concat();
    let titles = [
        "From A to C via B:",
        "To move disk 3 from A to C, we first have to clear the disks above it.",
    ];
    assert_all(&titles.map(|title| (format!("{title}\n{list}"), STATED, "solved 7")));
}

#[test]
fn a_first_row_after_a_label_is_played_or_refused() {
    let [rows, tuples] = ["$f $t\n", "[$d, $f, $t]\n"].map(|it| lines(it, "1,2,3").concat());
    assert_all(&[
        (format!("The moves: {rows}"), STATED, "solved 7"),
        (format!("The moves: 2 3\n{rows}"), STATED, "illegal 0 at 1"),
        (format!("Step 1: {rows}"), STATED, "solved 7"),
        (format!("My answer is 2 3\n{rows}"), STATED, "garbled line 1"),
        (format!("a) {rows}"), STATED, "garbled line 1"),
        (format!("The moves: {}", lines("$f$t\n", "A,B,C").concat()), STATED, "solved 7"),
        (format!("Tower of Hanoi: {tuples}"), STATED, "solved 7"),
        (format!("Tower of Hanoi: [3, 2, 1]\n{tuples}"), STATED, "solved 7"),
        (format!("Q1: {rows}"), STATED, "garbled line 1"),
        (format!("Homework 4: 2 3\n{rows}"), STATED, "garbled line 1"),
        (format!("Task 1: AC\n{}", lines("$f$t\n", "A,B,C").concat()), STATED, "garbled line 1"),
        (format!("Source and target: 1 3\n{rows}"), STATED, "solved 7"),
    ]);
}

#[test]
fn a_label_takes_no_first_move_that_names_no_source() {
    let moves = lines("disk $d to $t", "A,B,C").join(", ");
    for label in ["Task 1", "Tower of Hanoi", "Hanoi(3)", "Part (a)"] {
        assert_all(&[
            (format!("{label}: {moves}"), STATED, "solved 7"),
            (format!("{label}: disk 1 to B, {moves}"), STATED, "solved 8"),
        ]);
    }
}
