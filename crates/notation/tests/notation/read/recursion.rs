//! Lists that come with a display of the recursion: a trace, a tree, a formula or the method.

use hanoi_puzzle::{Move, Peg};

use super::support::{STATED, assert_all, assert_judged, lines, solution, spell};

const MOVE: &str = "Move disk $d from $f to $t\n";

/// The moves of three disks, with each call above them and each return below. `$i` indents a line.
/// A mistake is in the moves alone.
fn traced(call: &str, step: &str, back: &str, moves: &[Move]) -> String {
    let told = |pattern: &str, step: &Move| {
        let indent = "  ".repeat(3 - usize::from(step.disk.number()));
        spell(pattern, "A,B,C", &[*step]).concat().replace("$i", &indent)
    };
    let right = solution(3);
    let mut text = String::new();
    for (at, made) in moves.iter().enumerate() {
        let (calls, returns): (&[usize], &[usize]) = match at {
            0 => (&[3, 1, 0], &[0]),
            2 => (&[2], &[2, 1]),
            4 => (&[5, 4], &[4]),
            6 => (&[6], &[6, 5, 3]),
            _ => (&[], &[]),
        };
        text.extend(calls.iter().map(|&it| told(call, &right[it])));
        text += &told(step, made);
        text.extend(returns.iter().map(|&it| told(back, &right[it])));
    }
    text
}

#[test]
fn calls_and_returns_that_are_written_like_moves_are_plans() {
    for (call, step, back) in [
        ("$iBEGIN n=$d [$f->$t]\n", MOVE, "$iEND n=$d [$f->$t]\n"),
        ("hanoi n=$d from=$f to=$t\n", MOVE, ""),
        ("$iH($d, $f→$t)\n", "$idisk $d: $f→$t\n", ""),
        (
            "{\"event\": \"call\", \"n\": $d, \"src\": \"$f\", \"dst\": \"$t\"}\n",
            "{\"event\": \"move\", \"disk\": $d, \"src\": \"$f\", \"dst\": \"$t\"}\n",
            "",
        ),
    ] {
        assert_judged(|moves| traced(call, step, back, moves));
    }
}

#[test]
fn a_wrong_first_move_between_calls_is_played() {
    let right = solution(3);
    let text = traced(
        "BEGIN n=$d [$f->$t]\n",
        MOVE,
        "END n=$d [$f->$t]\n",
        &[&right[1..2], &right].concat(),
    );
    assert_all(&[(text, STATED, "illegal 0")]);
}

#[test]
fn a_trace_of_any_length_is_skipped() {
    fn write(disks: u8, [from, to, spare]: [Peg; 3], text: &mut String) {
        if disks > 0 {
            *text += &format!("BEGIN n={disks} [{from}->{to}]\n");
            write(disks - 1, [from, spare, to], text);
            *text += &format!("Move disk {disks} from {from} to {to}\n");
            write(disks - 1, [spare, to, from], text);
            *text += &format!("END n={disks} [{from}->{to}]\n");
        }
    }
    for disks in 2..=12 {
        let mut text = String::new();
        write(disks, [Peg::A, Peg::C, Peg::B], &mut text);
        assert_all(&[(text, "", &format!("solved {}", (1 << disks) - 1))]);
    }
}

#[test]
fn a_program_that_prints_before_it_recurses_is_wrong() {
    let early = traced(MOVE, "", "", &solution(3));
    let retried = format!("{early}{}", lines("$f -> $t\n", "A,B,C").concat());
    let base_case_apart = early.replace("disk 1 from", "disk 1 from rod");
    for text in [early, retried, base_case_apart] {
        assert_all(&[(&text, STATED, "illegal 0"), (&text, "", "illegal 0")]);
    }
}

#[test]
fn dots_may_indent_a_line_or_end_a_plan() {
    assert_judged(|moves| traced("....depth $d\n", "........Disk $d: $f => $t\n", "", moves));
    assert_judged(|moves| traced("Moving 2 disks from $f to $t...\n", MOVE, "", moves));
}

#[test]
fn a_base_case_may_follow_any_number_of_calls_on_its_line() {
    let mut steps = lines(MOVE, "A,B,C");
    for (at, calls) in [(0, 2), (2, 1), (4, 2), (6, 1)] {
        steps[at].insert_str(0, &"hanoi(1, A, C, B) -> ".repeat(calls));
    }
    assert_all(&[(steps.concat(), STATED, "solved 7")]);
}

#[test]
fn a_tree_of_calls_does_not_carry_on_the_list_above_it() {
    let tree = traced("$iHanoi($d, $f→$t)\n", "", "", &solution(3));
    assert_judged(|moves| {
        format!("{}\nCall tree\n{tree}", spell("$n. Disk $d: $f → $t\n", "A,B,C", moves).concat())
    });
}

#[test]
fn what_stands_above_a_whole_numbered_list_introduces_it() {
    let list = lines("$n. Move disk $d from $f to $t\n", "A,B,C").concat();
    for above in [
        "H(n, A, C) = H(n-1, A, B) + (A \\to C) + H(n-1, B, C)",
        "graph TD\nR --> M[\"move disk 3\"]\nR --> N[\"hanoi(2, B, C)\"]",
        "- hanoi(2): A → B\n- disk 3: A → C\n- hanoi(2): B → C",
        "Solve(3, A→C) breaks down into:\n- Solve(2, A→B)\n- Move disk 3 A→C\n- Solve(2, B→C)",
        "So disk 1 starts by going to C.",
        "1. 先把上面 2 个盘子从 A 移到 B\n2. 再把最大的盘子从 A 移到 C\n3. 最后把 2 个盘子从 B 移到 C",
    ] {
        assert_all(&[(format!("{above}\n\nThe full solution:\n{list}"), STATED, "solved 7")]);
    }
    for first in ["A -> B", "Move disk 1 from A to B"] {
        assert_all(&[(format!("{first}\nThe next moves:\n{list}"), STATED, "illegal 1")]);
    }
}

#[test]
fn a_title_does_not_excuse_a_whole_move_above_it() {
    let text = "Begin by taking the smallest one from C to B.\n\nSolution:\nA -> B\nA -> C\nB -> C";
    assert_all(&[(
        text,
        "disks=2",
        "the moves at line 4 solve a puzzle, but those at line 1 may be part",
    )]);
}

#[test]
fn a_count_beside_a_move_makes_no_plan_of_it() {
    for pattern in [
        "円盤$dを$fから$tへ移動（残り2枚）\n",
        "$d枚めの円盤を$fから$tへ移動\n",
        "将第$d个盘子从$f移到$t\n",
        "共3个盘子 第$n步: 将盘子$d从$f移到$t\n",
        "Subproblem: disk $d: $f -> $t\n",
    ] {
        assert_judged(|moves| spell(pattern, "A,B,C", moves).concat());
    }
}

#[test]
fn phases_may_be_headings_rows_or_paragraphs() {
    let phases = |pattern, between, moves: &[Move]| {
        let steps = spell(pattern, "A,B,C", moves);
        [&steps[..3], &steps[3..4], &steps[4..]].map(|it| it.join(between))
    };
    assert_judged(|moves| {
        let [clear, largest, rest] = phases("- Move disk $d from $f to $t\n", "", moves);
        format!(
            "**Step 1: Clear the way**\n{clear}**Step 2: Move disk 3 to its destination**\n\
             {largest}**Step 3: Rebuild**\n{rest}"
        )
    });
    assert_judged(|moves| {
        let [clear, largest, rest] = phases("$f→$t", ", ", moves);
        format!(
            "| 1 | Park 2 disks on B | {clear} |\n| 2 | Move the largest disk | {largest} |\n\
             | 3 | Restack on C | {rest} |"
        )
    });
    assert_judged(|moves| {
        let [clear, largest, rest] = phases("move disk $d from $f to $t", ", then ", moves);
        format!("First, clear the way for disk 3: {clear}.\n\nNext, {largest}.\n\nFinally, {rest}.")
    });
}

#[test]
fn a_heading_does_not_stand_in_for_the_move_that_it_lacks() {
    let mut steps = lines(">> Move disk $d from $f to $t\n", "A,B,C");
    let headings = lines("Step 1: move $d disks from $f to $t\n", "A,B,C");
    for (at, step) in steps.iter_mut().enumerate() {
        step.insert_str(
            0,
            if at % 2 == 0 { &headings[at] } else { "Step 2: move the bottom disk\n" },
        );
    }
    let lacking = steps[..6].concat() + &headings[6];
    assert_all(&[(steps.concat(), STATED, "solved 7"), (lacking, STATED, "garbled line 13")]);
}

#[test]
fn an_explanation_below_the_list_is_no_part_of_it() {
    for below in [
        "To get the bottom disk from A to C, everything above it must be on B.",
        "The rest repeats the 2-disk solution, from B to C.",
    ] {
        assert_judged(|moves| format!("{}\n{below}", spell("$f→$t\n", "A,B,C", moves).concat()));
    }
}

#[test]
fn a_summary_of_an_unfinished_list_does_not_finish_it() {
    assert_judged(|moves| {
        let summary = spell("$f→$t", "A,B,C", moves).join(", ");
        format!("{}\n**Summary:** {summary}", spell(MOVE, "A,B,C", moves).concat())
    });
}

#[test]
fn a_whole_move_at_the_end_is_not_cut_off() {
    let text = lines("$f -> $t\n", "A,B,C")[..6].concat() + "Output: A -> C";
    assert_all(&[(text, STATED, "garbled line 7")]);
}
