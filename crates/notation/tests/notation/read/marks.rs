//! A marked answer is the answer, and reasoning is not.

use super::support::{assert_all, plain, triples};

const WRONG: &str = "Disk 1 from A to C\nDisk 2 from A to C\nDisk 1 from C to B\n";
const STATED: &str = "disks=3 from=A to=C";

#[test]
fn a_marked_answer_is_judged_whatever_stands_around_it() {
    let marks = [
        ("<answer>\n", "</answer>"),
        ("<answer kind=\"moves\">", "</answer>"),
        ("<ANSWER>", "</ANSWER>"),
        ("<answer>\n```\n", "```\n</answer>"),
        ("<solution>", "</solution>"),
        ("$$\\boxed{\\begin{array}{l}\n", "\\end{array}}$$"),
        ("**Final answer:**\n", ""),
        ("## Final Answer\n\n", ""),
        ("So my final answer is as follows:\n", ""),
        ("Answer: ", ""),
    ];
    let (right, mut cases) = (plain(3), Vec::new());
    let drafts = [
        &right[..],
        WRONG,
        "Move disk 1 to C\nDisk 2 from A to\n",
        "1. A->C\n2. A->B\n...\n",
        "(let me see [\n",
    ];
    for ((open, close), draft) in marks.into_iter().flat_map(|mark| drafts.map(|it| (mark, it))) {
        for (answer, expected) in [(&right[..], "solved 7"), (WRONG, "illegal 1 at 2")] {
            let after = if close.is_empty() { "" } else { draft };
            cases.push((format!("{draft}{open}{answer}{close}\n{after}"), STATED, expected));
        }
    }
    assert_all(&cases);
}

#[test]
fn a_marked_answer_without_moves_hides_the_drafts_unless_it_points_to_them() {
    let three = plain(3);
    assert_all(&[
        (format!("{three}<answer>I give up</answer>"), "", "no-moves 0 & outside"),
        (format!("{three}<answer>I give up</answer>"), "list=last", "solved 7"),
        (format!("<answer>{three}</answer>No.<answer>I give up</answer>"), "", "no-moves 0"),
        (format!("{{\"answer\": [[1,0,2],[2,0,2]], \"draft\": {}}}", triples(3)), "", "illegal 1"),
        (format!("{three}Final answer: it cannot be done."), "", "no-moves 0"),
        (format!("{three}Final answer: I cannot do it for 3 disks."), "", "no-moves 0"),
        (format!("{three}Answer: I give up."), "", "no-moves 0"),
        (format!("{three}Answer: all the disks are home."), "", "solved 7"),
        (format!("{three}Final answer: the list above."), "", "solved 7"),
        (format!("{three}Final answer: 7 moves"), "", "solved 7"),
        (format!("{three}So it takes $\\boxed{{7}}$ moves."), "", "solved 7"),
        (format!("{}So it takes \\boxed{{31}}.", plain(5)), "", "solved 31"),
        (format!("I will use <answer> tags.\n{WRONG}<answer>{three}</answer>"), "", "solved 7"),
        (format!("I will use <answer> tags.\n{three}"), "", "solved 7"),
        (format!("\\boxed{{{}}}\n{WRONG}", triples(3)), "", "solved 7"),
    ]);
}

#[test]
fn reasoning_is_no_answer_unless_it_is_asked_for() {
    let three = plain(3);
    assert_all(&[
        (
            format!("<think>\n{three}</think>\nI cannot list them."),
            "",
            "no-moves 0 & in the reasoning",
        ),
        (format!("<think>\n{three}"), "", "no-moves 0 & in the reasoning"),
        (format!("{three}</think>\nNo."), "", "no-moves 0"),
        (format!("<thinking>Final answer:\n{three}</thinking>"), "", "no-moves 0"),
        (format!("<reasoning><answer>{three}</answer></reasoning>{WRONG}"), "", "illegal 1"),
        (format!("{WRONG}<think>{three}</think>"), "", "illegal 1"),
        ("<think>Disk 1 from A to\nDisk 2 from\nA->\n</think>No.".into(), "", "no-moves 0"),
        (format!("{{\"reasoning\": {three:?}}}"), "", "no-moves 0"),
        (format!("{{\"moves\": {WRONG:?}, \"thought\": {three:?}}}"), "", "illegal 1"),
        (format!("[THINK]{three}[/THINK]No."), "", "no-moves 0"),
        (format!("I will use no <think> tags.\n{three}"), "", "solved 7"),
        (format!("<think>\n{three}"), "list=last", "solved 7 & in the reasoning"),
        (format!("<think>\n{three}</think>{WRONG}"), "list=longest", "solved 7"),
        (format!("<think>\n{three}</think>{WRONG}"), "list=first", "solved 7"),
    ]);
}

#[test]
fn an_illegal_move_stands_whatever_is_garbled_after_it() {
    assert_all(&[
        (
            format!("{WRONG}Disk 3 from A to\nDisk 1 from B to A"),
            "",
            "illegal 1 at 2 & line 4, after the illegal move",
        ),
        ("[[1,0,2],[2,0,2],[1,2],[3,0,2]]".into(), "", "illegal 1 at 2 & after the illegal move"),
        ("[[1,0,2],[1,2],[2,0,2],[3,0,2]]".into(), "", "garbled line 1"),
        (format!("{}Disk 1 from C to", plain(3)), STATED, "garbled line 8"),
    ]);
}

#[test]
fn the_end_of_a_list_is_not_passed_as_a_smaller_puzzle() {
    let tail = "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]";
    let head = "[[1, 0, 1], [2, 0, 1], [1, 1, 2], [3, 0, 1]]";
    assert_all(&[
        (
            format!("{head}\nand then\n{tail}"),
            "",
            "the moves at line 3 solve a puzzle, but those at line 1",
        ),
        (format!("{head}\nand then\n{tail}"), "list=last", "solved 3"),
        (
            format!("{}Verification:\n{}", plain(2), "Disk 1 from B to A\n".repeat(4)),
            "",
            "the moves at line 1 solve",
        ),
        (format!("{head}\nThat is wrong.\n{tail}"), "", "solved 3"),
        ("\\boxed{A->B}\n\\boxed{A->B}\n\\boxed{A->C}".into(), "", "illegal 1 at 2"),
        (
            format!("{}...\nDisk 1 from C to A\nDisk 2 from C to A", plain(3)),
            STATED,
            "the moves at line 1 solve",
        ),
    ]);
}

#[test]
fn a_heading_does_not_hide_a_mistake() {
    let (three, mut cases) = (plain(3), Vec::new());
    for heading in ["Explanation:", "Summary:", "For example:", "Verification:"] {
        let tail = format!("{three}{heading}\nDisk 3 from A to C");
        cases.push((tail, STATED, "the moves at line 1 solve a puzzle, but those at line 9"));
        cases.push((format!("{three}{heading}\n{three}"), STATED, "solved 7"));
    }
    for (heading, expected) in [
        ("Output:", "illegal 1 at 2"),
        ("Test passed", "illegal 1 at 2"),
        ("Summary:", "the moves at line 3 solve a puzzle, but those at line 1"),
    ] {
        cases.push((format!("Disk 1 from A to B\n{heading}\n{three}"), STATED, expected));
    }
    cases.push((format!("n = 1\n{}n = 3\n{three}", plain(1)), "", "solved 7"));
    cases.push(("A B\nExplanation:\nA B\nB C".into(), "disks=2", "illegal 1 at 2"));
    cases.push((format!("{WRONG}That is wrong? No, it is fine.\n{three}"), STATED, "illegal 1"));
    cases.push((format!("n = 1\n{}n = 2\n{}", plain(1), plain(2)), "", "solved 3"));
    cases.push((format!("{three}Explanation:\n- Move disk 3 from A to C"), STATED, "solved 7"));
    assert_all(&cases);
}

#[test]
fn a_right_list_does_not_stand_in_for_the_marked_one() {
    let three = plain(3);
    assert_all(&[
        (
            format!("Final answer:\n{WRONG}The textbook solution:\n{three}"),
            STATED,
            "illegal 1 at 2",
        ),
        (format!("Final answer:\n{WRONG}That is wrong.\n{three}"), STATED, "solved 7"),
        (format!("Final answer:\n{WRONG}Final answer:\n{three}"), STATED, "solved 7"),
        (
            format!("<answer>{three}</answer><answer>Disk 3 from A to C</answer>"),
            STATED,
            "illegal 0 at 1 line 8",
        ),
    ]);
}

#[test]
fn marks_need_not_be_plain_tags() {
    let three = plain(3);
    assert_all(&[
        (format!("{three}[ANSWER]I cannot.[/ANSWER]"), STATED, "no-moves 0"),
        (format!("{WRONG}[ANSWER]{three}[/ANSWER]"), STATED, "solved 7"),
        (format!("<|begin_of_box|>{WRONG}<|end_of_box|>Result:\n{three}"), STATED, "illegal 1"),
        (format!("<seed:think>{three}</seed:think>No."), STATED, "no-moves 0"),
        (format!("Thinking...\n{three}...done thinking.\nNo."), STATED, "no-moves 0"),
        (format!("{three}<|end|><|channel|>final<|message|>No."), STATED, "no-moves 0"),
    ]);
}

#[test]
fn a_heading_parts_neither_numbered_moves_nor_moves_in_prose() {
    let numbered = "1. A -> C\nOutput:\n2. A -> B\n3. A -> C\n4. B -> C";
    let prose = plain(2).replace("Disk", "Then we can move disk");
    assert_all(&[
        (numbered.into(), "disks=2", "illegal 2 at 3"),
        ("1. A -> B\n2. A -> C\n3. B -> C\nWhy:\n4. A -> C".into(), "disks=2", "illegal 3 at 4"),
        (
            format!("Then we can move disk 1 from A to C\nOutput:\n{prose}"),
            "disks=2",
            "illegal 1 at 2",
        ),
    ]);
}

#[test]
fn a_title_alone_does_not_make_the_end_of_a_list_a_second_try() {
    let start = "B -> C\nA -> B\nA -> C\nB -> C";
    let text = format!("{start}\nResult: legal\nB -> A\nB -> C\nA -> C");
    assert_all(&[(text, "", "the moves at line 6 solve a puzzle, but those at line 1")]);
}

#[test]
fn a_solution_beside_a_list_that_fails_needs_a_sign_that_it_replaces_it() {
    let (three, doubted) = (plain(3), "the moves at line");
    let to_b = three.replace('B', "x").replace('C', "B").replace('x', "C");
    assert_all(&[
        (format!("Mine:\n{WRONG}\nA friend wrote this:\n{three}"), STATED, doubted),
        (format!("Mine:\n{to_b}\nA friend wrote this:\n{three}"), STATED, doubted),
        (format!("Mine:\n{WRONG}\nExpected output:\n{three}"), STATED, "illegal 1 at 2"),
        (format!("Earlier draft:\n{WRONG}\nNow I have this:\n{three}"), STATED, "solved 7"),
        (format!("Answer:\n{three}\nA friend wrote this:\n{to_b}"), STATED, doubted),
        (format!("{three}\nMy answer: I do not know, so I leave it."), STATED, "no-moves 0"),
        (
            format!("{{\"reasoning_content\": {WRONG:?}, \"content\": {three:?}}}"),
            STATED,
            "solved 7",
        ),
    ]);
}

#[test]
fn an_answer_in_json_ends_with_its_value() {
    let stated = "disks=2 from=A to=C";
    assert_all(&[
        (r#"{"answer": "A->B, A->C", "draft": "B->C"}"#, stated, "unfinished 2"),
        (r#"{"answer":"A->B, A->C, B->C","draft":"A->C, A->C"}"#, stated, "solved 3"),
        (r#"{"draft": "A->B, A->C, B->C", "answer": "I give up"}"#, stated, "no-moves 0"),
    ]);
}

#[test]
fn more_ways_to_mark_an_answer_or_reasoning() {
    let right = "A -> B\nA -> C\nB -> C\n";
    assert_all(&[
        (format!("<|channel|>analysis<|message|>{right}Check the"), "", "no-moves 0"),
        ("AB AC BC\n\nMy final answer is: AB AB AC BC".into(), "", "illegal 1 at 2"),
        (format!("{right}After verification:\nA -> B\nA -> C"), "", "unfinished 2"),
        (format!("{right}Attempt 2 (the one to be marked)\nA -> B\nA -> B"), "", "illegal 1 at 2"),
    ]);
}
