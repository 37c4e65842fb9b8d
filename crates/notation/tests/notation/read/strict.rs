//! With `--strict`, no line of the answer that looks like a move is left aside.

use fastrand::Rng;
use hanoi_notation::read::Verdict;

use super::{
    properties::WORDINGS,
    simulator::{assert_none, result, seeds},
    support::{assert_all, lines, plain, said, solution, spell, triples},
};

const STATED: &str = "disks=3 from=A to=C";
const STRICT: &str = "disks=3 from=A to=C strict=true";
const REFUSED: &str = "--strict cannot tell";

/// Each would make a remark or a heading of the move in it.
const DISGUISES: &[&str] = &[
    "For 3 disks: $",
    "Part 1: $",
    "Task: $",
    "Tower of Hanoi: $",
    "Hanoi(3): $",
    "The moves are $",
    "### $",
    "**$**",
    "# $",
    "$:",
    "($)",
    "For example, $",
    "We cannot do this yet: $",
    "If it were allowed, $ would be next",
    "Why not $?",
];

#[test]
fn strict_reading_leaves_nothing_aside() {
    let (three, strict) = (plain(3), STRICT);
    let from_zero = three.replace('1', "0").replace('2', "1").replace('3', "2");
    let reversed = three.replace('1', "x").replace('3', "1").replace('x', "3");
    let cases = [
        (format!("{three}Disk 1 from C to C"), "illegal 7 at 8 & already"),
        (format!("{three}Note that disk 3 goes from A to C."), "illegal 7 at 8"),
        (format!("{three}# Disk 1 from C to B"), "unfinished 8"),
        (format!("{three}\n{three}"), "illegal 7 at 8"),
        (from_zero, "illegal 0 at 1"),
        (reversed.clone(), "illegal 0 at 1"),
    ];
    assert_all(&cases.clone().map(|(text, _)| (text, STATED, "solved 7")));
    assert_all(&cases.map(|(text, expected)| (text, strict, expected)));
    assert_all(&[
        (reversed, &format!("{strict} order=largest-first")[..], "solved 7"),
        (format!("{}\nFor example, [1, 0, 2] is the first.", triples(3)), strict, "solved 7"),
        (format!("<answer>{}\n[1, 2, 2]</answer>", triples(3)), strict, "illegal 7 at 8"),
        (
            format!("<answer>Note that disk 3 goes from A to C.\n{three}</answer>"),
            strict,
            "illegal 0 at 1",
        ),
        (format!("<answer>A->C A->C</answer><answer>{three}</answer>"), strict, "solved 7"),
        (
            three,
            "disks=3 strict=true",
            "--strict infers no part of the puzzle: give --from and --to,",
        ),
    ]);
}

#[test]
fn in_a_tag_no_disguise_hides_a_move() {
    assert_none(seeds().flat_map(|seed| {
        let (rng, moves) = (&mut Rng::with_seed(seed), solution(3));
        let &(names, wordings) = rng.choice(WORDINGS).unwrap();
        let mut lines = spell(wordings[0], names, &moves);
        // Any one move more spoils the solution.
        let extra = rng.choice(DISGUISES).unwrap().replace('$', rng.choice(&lines).unwrap());
        lines.insert(rng.usize(..=lines.len()), extra);
        let text = format!("<answer>\n{}\n</answer>", lines.join("\n"));
        let is_passed = result(&text, STRICT).is_some_and(|it| it.0 == Verdict::Solved);
        is_passed.then(|| format!("{text:?}: {}", said(&text, STRICT)))
    }));
}

#[test]
fn nor_does_the_line_of_another_move() {
    let table = "| Disk | From | To | Notes |\n".to_owned()
        + &lines("| $d | $f | $t | |\n", "A,B,C").concat();
    let arrows = lines("$f -> $t", "A,B,C").join("\n");
    let texts = [
        table.trim_end().trim_end_matches('|').to_owned() + "Put disk 1 on A |",
        table.trim_end().trim_end_matches('|').to_owned() + "then move(C, A) |",
        format!("{arrows}  (C, A)"),
        format!("{arrows}  # and again A -> C"),
        format!("{arrows}\nDisk 1 is placed on A."),
    ];
    assert_all(&texts.map(|text| (format!("<answer>{text}</answer>"), STRICT, REFUSED)));
    assert_all(&[(format!("<answer>{table}</answer>"), STRICT, "solved 7")]);
}

#[test]
fn a_refusal_names_the_line_and_the_way_out() {
    let text = format!("<answer>\nFor 3 disks: A to C\n{}</answer>", plain(3));
    assert_all(&[
        (&text, STATED, "solved 7"),
        (&text, STRICT, "--strict cannot tell whether line 2 & leave out --strict"),
    ]);
}

#[test]
fn a_tag_may_hold_what_is_plainly_no_move() {
    let tagged = |pattern, names| format!("<answer>{}</answer>", lines(pattern, names).join("\n"));
    let cases = [
        ("[$d, $f, $t],  # disk $d from peg $f to peg $t", "0,1,2"),
        ("[$d, $f, $t],  # State: [[$a], [$b], [$c]]", "1,2,3"),
        ("# Move disk $d from $f to $t\n[$d, $f, $t],", "0,1,2"),
        ("**Disk $d goes to $t**\n$f -> $t", "A,B,C"),
        ("Move disk $d from $f to $t ($f → $t)", "A,B,C"),
        ("$n. $f -> $t\nA: [$a] B: [$b] C: [$c]", "A,B,C"),
        ("hanoi($d, A, C, B)\nMove disk $d from $f to $t", "A,B,C"),
        ("Move 2 disks from A to B using C:\n$f -> $t", "A,B,C"),
        ("$f -> $t\nA disk is never put on a smaller one. That was $n of 7.", "A,B,C"),
        ("$f -> $t\nDisk $d is now on peg $t.", "A,B,C"),
        ("<step n=\"$n\"><to>$t</to><from>$f</from></step>", "A,B,C"),
    ];
    assert_all(&cases.map(|(pattern, names)| (tagged(pattern, names), STRICT, "solved 7")));
    let outside = format!("For 3 disks: A to C\n<answer>{}</answer>\nNot C to A.", plain(3));
    let commented = triples(3).replace(" [3,", "\n# Move disk 3 from 0 to 2\n[3,");
    let texts = [outside, format!("<answer>{commented}</answer>")];
    assert_all(&texts.map(|text| (text, STRICT, "solved 7")));
}

#[test]
fn a_remark_that_only_strict_plays_supplies_no_missing_move() {
    let with = |remark| format!("A->C A->B C->B\n{remark}\nB->A B->C A->C");
    let tagged = |remark| format!("<answer>{}</answer>", with(remark));
    assert_all(&[
        (with("# the largest from A to C"), STRICT, REFUSED),
        (tagged("# the largest from A to C"), STRICT, REFUSED),
        (tagged("A->C"), STRICT, "solved 7"),
    ]);
}

#[test]
fn a_second_list_woven_into_a_tag_is_not_left_aside() {
    let text = format!("<answer>{}</answer>", lines("$f -> $t\n($d, $f, $t)\n", "A,B,C").concat());
    assert_all(&[(&text, STATED, "solved 7"), (&text, STRICT, REFUSED)]);
}

#[test]
fn a_stray_letter_does_not_pass_for_a_peg() {
    let (stated, strict) = ("disks=2 from=A to=C", "disks=2 from=A to=C strict=true");
    assert_all(&[
        ("A->B\nA->D\nB->D", stated, "solved 3 & pegs A, B, D were read as A, B, C"),
        ("A->B\nA->D\nB->D", strict, "nothing says & --peg-names"),
        ("X->Y\nX->Z\nY->Z", strict, "solved 3"),
        ("A->B\nA->Z\nB->C", strict, "illegal 1 at 2 & There is no peg Z"),
        ("A->B\nA->Z\nB->C", stated, "illegal 1 at 2 & There is no peg Z"),
    ]);
}
