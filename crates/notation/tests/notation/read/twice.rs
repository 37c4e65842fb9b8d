//! Answers that give their moves twice: as working, and as a final list.

use fastrand::Rng;
use hanoi_notation::read::Verdict;
use hanoi_puzzle::{Move, Peg};

use super::{
    simulator::{assert_none, result, seeds, simulate, spoil},
    support::{assert_all, lines, plain, said, solution, spell, triples},
};

/// What opens a list, its moves, what parts them, what closes it, and the names of its pegs.
type Layout = [&'static str; 5];

const LAYOUTS: &[Layout] = &[
    ["", "$n. Move disk $d from $f to $t", "\n", "", "A,B,C"],
    ["", "Step $n: Disk $d, $f → $t", "\n", "", "A,B,C"],
    ["", "- Disk $d: peg $f -> peg $t", "\n", "", "1,2,3"],
    ["```\n", "$f => $t", "\n", "\n```", "A,B,C"],
    ["", "$f to $t", ", ", ".", "A,B,C"],
    ["moves = [", "[$d, $f, $t]", ", ", "]", "0,1,2"],
    ["", "($d, $f, $t)", ", ", "", "A,B,C"],
    ["{\"moves\": [\n", "{\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"}", ",\n", "\n]}", "A,B,C"],
    ["| Disk | From | To |\n|---|---|---|\n", "| $d | $f | $t |", "\n", "", "A,B,C"],
];

/// Each brings in the answer.
const FINALS: &[&str] = &[
    "Putting it all together:\n\n",
    "The whole solution in the required format is:\n\n",
    "### Summary\n",
    "To recap, the moves are:\n",
    "In short:\n",
    "In the usual notation:\n",
];

/// Each brings in a commentary on the answer above it.
const CHECKS: &[&str] = &["Let me verify this:\n", "Explanation:\n\n", "For reference:\n"];

fn written([open, pattern, between, close, names]: Layout, moves: &[Move]) -> String {
    [open, &spell(pattern, names, moves).join(between), close].concat()
}

/// The text, its puzzle, and what the simulator makes of its second list, which has a mistake.
fn right_then_wrong(seed: u64, leads: &[&str]) -> (String, String, (Verdict, u128, Option<u128>)) {
    let rng = &mut Rng::with_seed(seed);
    let (disks, layouts) = (rng.u8(3..=5), rng.choose_multiple(LAYOUTS.iter().copied(), 2));
    let ([first, second], mut moves) =
        ([0, 1].map(|at| layouts[at ^ seed as usize & 1]), solution(disks));
    let above = written(first, &moves);
    spoil(&mut moves, disks, rng);
    // With `A -> B, C -> B`, a second list would carry the first on towards five disks.
    if disks == 4 && (moves[1].from, moves[1].to) == (Peg::C, Peg::B) {
        moves.remove(1);
    }
    let text =
        format!("{above}\n\n{}{}\n\nDone!", rng.choice(leads).unwrap(), written(second, &moves));
    (text, format!("disks={disks} from=A to=C"), simulate(&moves, disks, second[1].contains("$d")))
}

#[test]
fn a_final_list_is_judged_whatever_working_stands_above_it() {
    assert_none(seeds().flat_map(|seed| {
        let (text, stated, expected) = right_then_wrong(seed, FINALS);
        (result(&text, &stated) != Some(expected))
            .then(|| format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, &stated)))
    }));
}

#[test]
fn an_answer_is_not_passed_if_its_check_fails() {
    assert_none(seeds().flat_map(|seed| {
        let (text, stated, (verdict, ..)) = right_then_wrong(seed, CHECKS);
        let is_passed = result(&text, &stated).is_some_and(|it| it.0 == Verdict::Solved);
        (is_passed != (verdict == Verdict::Solved))
            .then(|| format!("{text:?}\n  wanted {verdict:?}, got {}", said(&text, &stated)))
    }));
}

#[test]
fn a_wrong_answer_is_not_saved_by_a_right_explanation() {
    let (three, wrong) = (plain(3), triples(3).replace("[1, 2, 1]", "[2, 2, 1]"));
    assert_all(&[
        (format!("moves = {wrong}\nWhat each move does:\n{three}"), "", "the moves at line 3"),
        (
            format!("Moves: A-C, A-B, A-C, B-A, B-C, A-C\nIn words:\n{three}"),
            "",
            "the moves at line 3",
        ),
        (
            format!("In the required format:\n{wrong}\n\nStep by step:\n{three}"),
            "",
            "the moves at line 5",
        ),
        (
            format!("{wrong}\n\nSummary:\n{three}\nIn words:\n{three}"),
            "",
            "the moves at line 13 & line 1 may",
        ),
        (
            format!(
                "Move disk 2 to C\nMove disk 1 to B\nMove disk 1 to C\n\nSummary:\n{}",
                plain(2)
            ),
            "",
            "the moves at line 6",
        ),
        (
            format!("AAA\nAAC\nABC\nABB\nCBB\nCBA\nCCA\n\nAs moves:\n{three}"),
            "",
            "the moves at line 10",
        ),
        (format!("moves = {wrong}\nThat is wrong.\n{three}"), "", "solved 7"),
    ]);
}

#[test]
fn a_final_list_may_end_a_sentence() {
    let working = lines("$n) Move disk $d from $f to $t\n", "A,B,C").concat();
    let with = |moves| format!("{working}\nSo my moves are {moves}.");
    assert_all(&[
        (with("A-C, A-B, C-B, A-C, B-A, B-C, A-C"), "", "solved 7 & the list at line 9"),
        (with("A-C, A-B, C-B, A-C, B-A, B-C"), "", "unfinished 6"),
        (with("A-C, A-B, A-C, B-A, B-C, A-C"), "", "illegal 2 at 3 line 9"),
        (with("A-C, A-B, C-B, A-C"), "", "solved 7 & the list at line 1"),
    ]);
}

#[test]
fn working_above_the_list_is_no_part_of_it() {
    let outline = "Step 1: Move 2 disks from A to B\n- Move 2 disks as before, from A to B\n\n\
        Step 2: Move disk 3 from A to C\n\nStep 3: Move 2 disks from B to C\n\nOne by one:\n";
    let sketch = "1. Move disk 1 to C\n2. Move disk 2 to B\n3. Move disk 1 from C to B\n\n";
    let start = "The disks are numbered 1 (smallest) to 3 (largest), and they start on peg A with disk 1 on top.\n\nHere we go.\n";
    assert_all(
        &[outline, sketch, start]
            .map(|above| (format!("{above}{}", plain(3)), "disks=3", "solved 7")),
    );
}

#[test]
fn nothing_that_the_working_leaves_open_hides_the_final_list() {
    let wrong = lines("  {\"disk\": $d, \"from_peg\": \"$f\", \"to_peg\": \"$t\"},\n", "A,B,C")
        [..6]
        .concat();
    let after = |words| format!("{}{words}\n\n{{\"moves\": [\n{wrong}]}}", plain(3));
    assert_all(&[
        (after("We call hanoi(3, A, C, B) (that gives A -> C at the end."), "", "unfinished 6"),
        (after("This is the function hanoi(n, source, target, spare)."), "", "unfinished 6"),
    ]);
}

#[test]
fn the_first_of_three_numbers_is_checked_as_the_disk() {
    let wrong = triples(3).replace("[1, 2, 1]", "[2, 2, 1]");
    let stacks = "We list the step, disk, from_peg, to_peg.\n";
    assert_all(&[
        (triples(3).replace("[1, 2, 1]", "[1, 0, 2]"), "", "illegal 2 at 3"),
        (format!("Each move is \\([disk\\#, from, to]\\):\n{wrong}"), "", "illegal 2"),
        (
            format!("{stacks}{}\nAll are in order [4,3,2,1].\nStart: [4,3,2,1]", plain(4)),
            "",
            "solved 15",
        ),
    ]);
}

#[test]
fn a_first_move_that_shares_its_line_is_one_of_the_list() {
    let list = lines("Chuyển đĩa $d từ $f sang $t\n", "A,B,C").concat();
    let russian = lines("\"Диск $d с башни $f переложить в башню $t\\n\" +\n", "1,2,3").concat();
    let extra = "String expected = \"Диск 1 с башни 1 переложить в башню 2\\n\" +";
    assert_all(&[
        ("Output: A -> B\nA -> C\nB -> C".into(), "", "solved 3"),
        ("Moves: A -> B\nA -> B\nA -> C\nB -> C".into(), "", "illegal 1"),
        (format!("output: {list}"), "", "solved 7"),
        (format!("{extra}\n{russian}"), "", "illegal 1"),
    ]);
}

#[test]
fn an_explanation_below_a_finished_list_neither_completes_it_nor_spoils_it() {
    let numbered = lines("$n. $f -> $t\n", "A,B,C");
    let (short, whole) = (numbered[..6].concat(), numbered.concat());
    let closed = "[A->C, A->B, C->B, A->C, B->A, B->C]\n";
    assert_all(&[
        (format!("{short}\nBase case: move disk 1 from A to C."), "", "garbled line 8"),
        (format!("{closed}\nBase case: move disk 1 from A to C."), "", "garbled line 3"),
        (format!("{whole}The key step:\n- Move disk 3 from A to C"), "", "garbled line 9"),
        (format!("{short}\nFinally we move disk 1 from A to C."), "", "solved 7"),
        (format!("{short}A -> C"), "", "solved 7"),
    ]);
}

#[test]
fn a_short_list_below_a_solution_is_not_judged_in_its_place() {
    let (three, start) = (plain(3), "A -> C\nA -> B\nC -> B\nA -> C");
    let json = |moves| format!("{{\"moves\": {moves}}}");
    assert_all(&[
        (
            format!("{three}\nThe first moves again:\n{start}"),
            "",
            "the moves at line 10 are unfinished,",
        ),
        (format!("{three}\nThe first moves again:\n{start}"), "list=longest", "solved 7"),
        (format!("{three}\nLet me try again:\n{start}"), "", "unfinished 4"),
        (format!("{three}\nIn the required format:\n{start}"), "", "the moves at line 1 solve"),
        (format!("{}\nThe schema is {}", json(triples(3)), json(triples(2))), "", "solved 7"),
    ]);
}

#[test]
fn the_last_piece_of_a_list_is_not_passed_as_a_smaller_puzzle() {
    let pieces = ["[[1,0,2],[2,0,1]]", "[[3,0,2]]", "[[1,1,0],[2,1,2],[1,0,2]]"];
    assert_all(&[
        (pieces.map(|it| format!("moves = {it}\n")).concat(), "", "the moves at line 3 solve"),
        (pieces.map(|it| format!("{{\"moves\": {it}}}\n")).concat(), "", "illegal 2"),
    ]);
}

#[test]
fn the_steps_of_a_plan_may_bring_their_own_moves() {
    let plan = |[one, two, three]: [&str; 3]| {
        format!(
            "Step 1: Move 2 disks from A to B{one}\nStep 2: Move disk 3 from A to C{two}\n\
             Step 3: Move 2 disks from B to C{three}"
        )
    };
    assert_all(&[
        (plan(["\nA-C\nA-B\nC-B", "\nA-C", "\nB-A\nB-C\nA-C"]), "", "solved 7"),
        (lines("Step $n: Move disk $d from $f to $t\n$f-$t\n", "A,B,C").concat(), "", "solved 7"),
        (plan([" (A-C, A-B, C-B)", "", " (B-A, B-C, A-C)"]), "", "solved 7"),
        (plan([" (A-C, A-B, C-B)", "", " (B-A, A-C, B-C)"]), "", "illegal 6"),
    ]);
}
