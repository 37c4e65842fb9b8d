//! The note on a list that would be a solution without some moves that the text sets apart.

use super::support::{STATED, assert_all, lines, said};

#[test]
fn a_remark_that_is_played_is_named() {
    let steps = lines("Move disk $d from $f to $t\n", "A,B,C");
    let list = steps.concat();
    let underlined =
        format!("{}Disk 3: A -> C\n------\n{}", steps[..3].concat(), steps[3..].concat());
    assert_all(&[
        (format!("Tower: A -> C\n{list}"), STATED, "illegal 1 & without the move on line 1:"),
        (format!("Tower: A -> C\n{list}"), "", "illegal 1 & without the move on line 1:"),
        (underlined, STATED, "illegal 4 & without the move on line 4:"),
        (
            format!("{list}\nC -> A\nC -> B"),
            STATED,
            "unfinished 9 & without 2 moves, the first on line 9",
        ),
    ]);
}

#[test]
fn a_plain_mistake_or_a_wrong_goal_gets_no_such_note() {
    let steps = lines("$f -> $t\n", "A,B,C");
    let list = steps.concat();
    for text in [
        format!("{}{list}", steps[0]),
        format!("{list}C -> A"),
        format!("{}\n{}", steps[..3].concat(), steps[4..].concat()),
        format!("{}\nB -> A", lines("$f -> $t\n", "A,C,B").concat()),
    ] {
        assert!(!said(&text, STATED).contains("would be a solution"), "{text}");
    }
    // Its end is a solution for two disks.
    assert!(!said(steps[1..].join("\n"), "").contains("would be a solution"));
}
