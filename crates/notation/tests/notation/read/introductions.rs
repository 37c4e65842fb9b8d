//! What stands above a list: its first move, or only an introduction.

use super::support::{assert_all, plain};

#[test]
fn a_sample_or_a_limit_above_the_list_is_no_move() {
    for above in [
        "Each line is like this:\n\nDisk X from Y to Z\n\nExample output\n",
        "0 <= n <= 9\n10 <= n1, n2, n3 <= 99\n",
    ] {
        assert_all(&[(above.to_owned() + &plain(3), "", "solved 7")]);
    }
}

#[test]
fn a_first_move_above_the_list_is_not_passed_over() {
    let first = "The first move is disk 1 from A to B, and the rest are:\n\n";
    assert_all(&[
        (format!("{first}A -> C\nB -> C"), "", "garbled line 1"),
        (first.to_owned() + &plain(3), "", "garbled line 1"),
        (
            "1. Move disk 2 from A to C\nNext steps:\nA -> B\nA -> C\nB -> C".into(),
            "",
            "illegal 0 at 1",
        ),
        (
            "- Move disk 3 from A to C\n\n### Solution\n".to_owned() + &plain(3),
            "",
            "the moves at line 4 solve a puzzle, but those at line 1",
        ),
        ("Move disk 1 from A to B\n\n### Solution\n".to_owned() + &plain(3), "", "illegal 1 at 2"),
        ("Disk 3 from A to B\n\n### Solution\n".to_owned() + &plain(3), "", "illegal 0 at 1"),
    ]);
}

#[test]
fn one_move_among_skipped_ones_does_not_solve_a_puzzle_of_one_disk() {
    let text = "ok so first set it up, then grab a piece off the left stick and pop it on the middle one,\n\
                then grab a piece off the left stick and pop it on the right one";
    assert_all(&[
        (text, "", "the moves at line 2 solve a puzzle, but those at line 1"),
        ("2 -> 3 moves", "", "no-moves 0"),
    ]);
}
