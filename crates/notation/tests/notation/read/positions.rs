//! Lists of positions, in which the order of the pegs and of the disks counts too.

use hanoi_puzzle::{Peg, Position};

use super::support::{assert_all, lines, solution};

#[test]
fn a_header_says_which_stack_is_which() {
    for (header, pattern) in [
        ("step,A,C,B\n0,3 2 1,,\n", "$n,\"$a\",\"$c\",\"$b\"\n"),
        ("Total,A,C,B,Note\n3,3 2 1,,,\n", "3,\"$a\",\"$c\",\"$b\",fine\n"),
        ("| Step | A | C | B |\n|---|---|---|---|\n| 0 | 3 2 1 | | |\n", "| $n | $a | $c | $b |\n"),
        (
            "| Source | Target | Spare |\n|---|---|---|\n| [3, 2, 1] | [] | [] |\n",
            "| [$a] | [$c] | [$b] |\n",
        ),
    ] {
        let swapped = pattern.replace("$b", "$x").replace("$c", "$b").replace("$x", "$c");
        let text = |pattern: &str| header.to_owned() + &lines(pattern, "A,B,C").concat();
        assert_all(&[(text(pattern), "to=C", "solved 7"), (text(&swapped), "to=C", "wrong-peg 7")]);
    }
}

#[test]
fn a_stack_belongs_to_the_heading_above_it() {
    let text = "Step  A    B  C\n0     2 1\n1     2    1\n2          1  2\n3             2 1";
    assert_all(&[
        (text, "to=C", "solved 3"),
        (&text.replace("B  C", "C  B"), "to=C", "wrong-peg 3"),
    ]);
}

#[test]
fn an_impossible_position_is_not_passed_over() {
    let right = "[[3,2,1],[],[]]\n".to_owned() + &lines("[[$a],[$b],[$c]]\n", "A,B,C").concat();
    let spoilt =
        "[[2,1],[],[]]\n[[2,1],[1],[]]\n[[2],[1],[]]\n[[2,1],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]";
    let spelt = "AAA\nAAC\nABC\nABB\nCBB\nCBD\nCBA\nCCA\nCCC";
    let long = ["A", "B", "C"].map(|end| "A".repeat(256) + end).join("\n");
    assert_all(&[
        (&right[..], "", "solved 7"),
        (&right.replace("[3, 2, 1]", "[3, 1, 2]"), "", "garbled line 8"),
        (&right.replace("[3, 2, 1]", "[1, 2, 3]"), "", "garbled line 8"),
        // The move that puts disk 2 on disk 1 is what is wrong here.
        ("[[2,1],[],[]]\n[[2],[],[1]]\n[[],[],[1,2]]", "", "illegal 1"),
        (spoilt, "", "garbled line 2"),
        (spelt, "", "illegal 4"),
        (&long, "", "garbled line 1"),
    ]);
}

#[test]
fn rows_of_pegs_are_positions_in_a_list_of_any_length() {
    for disks in [3, 11] {
        let row = |position: Position| {
            let pegs: Vec<_> = position.placings().map(|(_, peg)| peg.index()).collect();
            format!("{pegs:?}\n")
        };
        let mut position = Position::tower(disks, Peg::A).unwrap();
        let mut rows = vec![row(position)];
        for step in solution(disks) {
            position = position.with(step.disk, step.to);
            rows.push(row(position));
        }
        let (pairs, moves) = (format!("disks={disks} to=C"), rows.len() - 1);
        let (solved, illegal) = (format!("solved {moves}"), format!("illegal {}", moves - 2));
        assert_all(&[
            (rows.concat(), &pairs, &solved),
            (rows.concat(), &format!("{pairs} order=largest-first"), &solved),
            (rows[..moves - 1].concat() + &rows[moves], &pairs, &illegal),
        ]);
    }
}
