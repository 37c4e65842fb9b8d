//! A text that solves the puzzle for several numbers of disks.

use hanoi_puzzle::Move;

use super::support::{STATED, assert_all, assert_judged, solution, spell};

const MOVE: &str = "Move disk $d from $f to $t\n";
const TITLES: [&str; 7] = [
    "=== Testing with N disks ===\n",
    "Testing n=N\n",
    "n = N\n",
    "How many disks? N\n",
    ">>> towers(N, 'A', 'C', 'B')\n",
    "ghci> hanoi N \"A\" \"C\" \"B\"\n",
    "For N disks:\n",
];

/// A run for each of `sizes`, where that of three disks has `moves`.
fn runs(title: &str, sizes: &[u8], moves: &[Move]) -> String {
    let run = |&disks: &u8| {
        let moves = if disks == 3 { moves.to_vec() } else { solution(disks) };
        title.replace('N', &disks.to_string()) + &spell(MOVE, "A,B,C", &moves).concat()
    };
    sizes.iter().map(run).collect()
}

#[test]
fn the_run_for_the_stated_disks_is_judged() {
    for title in TITLES {
        for sizes in [&[1, 3][..], &[1, 2, 3], &[2, 3, 4], &[3, 4, 5]] {
            assert_judged(|moves| runs(title, sizes, moves));
        }
    }
}

#[test]
fn a_warm_up_does_not_supply_a_missing_first_move() {
    let lacking = &solution(3)[1..];
    for title in TITLES {
        let text = runs(title, &[1, 3], lacking);
        assert_all(&[(&text, STATED, "illegal 0 & 1 other list"), (&text, "", "illegal 0")]);
    }
    for warm_up in [
        "**Base case (n = 1):** move the disk directly from A to C.",
        "With one disk, you just move it from A to C.",
    ] {
        let text = |moves| format!("{warm_up}\n\n{}", runs("For N disks:\n", &[3], moves));
        assert_all(&[
            (text(&solution(3)), STATED, "solved 7"),
            (text(lacking), STATED, "illegal 0"),
        ]);
    }
}

#[test]
fn each_size_may_have_one_line() {
    assert_judged(|moves| {
        let own = spell("$f->$t", "A,B,C", moves).join(", ");
        format!("(a) n = 1: A->C\n(b) n = 2: A->B, A->C, B->C\n(c) n = 3: {own}")
    });
}

#[test]
fn the_parts_of_one_solution_are_no_runs() {
    assert_judged(|moves| {
        let steps = spell(MOVE, "A,B,C", moves);
        let [one, two, three] = [&steps[..1], &steps[1..3], &steps[3..]].map(<[_]>::concat);
        format!("For 1 disk:\n{one}For 2 disks:\n{two}For 3 disks:\n{three}")
    });
    assert_judged(|moves| {
        let steps = spell("$n. $f -> $t\n", "A,B,C", moves);
        format!("For 1 disk:\n{}For 3 disks:\n{}", steps[0], steps[1..].concat())
    });
}

#[test]
fn a_larger_run_does_not_hide_a_correction_below_it() {
    let text = runs("For N disks:\n", &[3, 4], &solution(3))
        + "Corrected:\nmoves = [[1, 0, 2], [2, 0, 1]]";
    assert_all(&[(text, STATED, "unfinished 2")]);
}

#[test]
fn the_option_still_chooses_a_run() {
    let text = runs("n = N\n", &[2, 3], &solution(3));
    assert_all(&[(text, "list=first", "solved 3")]);
}
