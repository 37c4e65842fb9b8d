//! A disk that is named on another line than its pegs is checked, and no other disk is taken for it.

use fastrand::Rng;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, lines, solution, spell},
};

const MOVES: &[&str] = &["$f -> $t", "Move from $f to $t", "($f, $t)", "$f$t"];
const CAPTIONS: &[&str] = &["disk: $d", "  - Disk moved: $d", "Disk to move: $d", "ring=$d"];

#[test]
fn a_disk_above_or_below_its_move_is_checked() {
    assert_none(seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let disks = rng.u8(3..=5);
        let moves = maybe_spoilt(disks, rng);
        let mut parts = [MOVES, CAPTIONS].map(|it| *rng.choice(it).unwrap());
        rng.shuffle(&mut parts);
        let text = spell(&parts.join("\n"), "A,B,C", &moves).join("\n");
        let got = result(&text, &format!("disks={disks} from=A to=C order=smallest-first"));
        (got != Some(simulate(&moves, disks, true))).then(|| format!("{seed}: {got:?}\n{text}"))
    }));
}

#[test]
fn a_sentence_may_name_the_disk() {
    for pattern in [
        "[INFO] Selected disk $d\n[INFO] Moving $f -> $t\n",
        "Which disk? Disk $d.\nAnd where?\nFrom $f to $t.\n\n",
        "Move the top disk from $f to $t.\n(That is disk $d.)\n",
        "$f -> $t\nDisk $d is now on peg $t.\n",
        "Disk $d\n - Route: $f to $t\n",
    ] {
        let right = lines(pattern, "A,B,C").concat();
        assert_all(&[
            (right.replace("isk 3", "isk 2"), "disks=3", "illegal 3 at 4"),
            (right.replacen("isk 1", "isk 2", 1), "disks=3", "illegal 0 at 1"),
            (right, "disks=3", "solved 7"),
        ]);
    }
}

#[test]
fn a_short_list_is_checked_if_the_lines_have_no_other_words() {
    let list = |words: &str, disks: [u8; 3]| {
        let lines = ["A -> B", "A -> C", "B -> C"].into_iter().zip(disks);
        lines.map(|(pegs, disk)| format!("{pegs}\n{words} {disk}\n")).collect::<String>()
    };
    assert_all(&[
        (list("Disk moved:", [1, 2, 1]), "disks=2", "solved 3"),
        (list("Disk moved:", [1, 1, 1]), "disks=2", "illegal 1 at 2"),
        (list("Moved disk", [2, 2, 1]), "disks=2", "illegal 0 at 1"),
        (list("The biggest free one is disk", [2, 2, 1]), "disks=2", "solved 3"),
    ]);
}

#[test]
fn other_disks_and_other_numbers_change_nothing() {
    let remarks: [(&str, [u8; 7]); 6] = [
        ("Disk # is blocked from moving.", [3, 1, 2, 2, 1, 3, 2]),
        ("Highest disk moved: #", [1, 2, 2, 3, 3, 3, 3]),
        ("That disk has moved # times.", [1, 1, 2, 1, 3, 2, 4]),
        ("Disk move #", [1, 2, 3, 4, 5, 6, 7]),
        ("disk position: #", [1, 1, 2, 1, 1, 2, 3]),
        ("Largest free disk: #", [2, 3, 3, 3, 3, 2, 1]),
    ];
    for ((remark, numbers), pattern) in
        remarks.iter().flat_map(|it| MOVES.iter().map(move |m| (it, m)))
    {
        let told = lines(pattern, "A,B,C").into_iter().zip(numbers);
        let text = told.map(|(it, n)| format!("{it}\n{}\n", remark.replace('#', &n.to_string())));
        assert_all(&[(text.collect::<String>(), "disks=3", "solved 7")]);
    }
}

#[test]
fn a_move_may_lack_its_line() {
    let list = |pattern| lines(pattern, "A,B,C").concat().replacen("disk: 2\n", "", 1);
    assert_all(&[
        (list("($f, $t)\ndisk: $d\n"), "disks=3", "solved 7"),
        (list("$f -> $t\ndisk: $d\n").replace('3', "2"), "disks=3", "illegal 3 at 4"),
    ]);
}

#[test]
fn a_move_told_twice_is_checked_in_both_parts() {
    let right = lines("Move disk $d to $t\n$f -> $t\n", "A,B,C").concat();
    assert_all(&[
        (right.replace("disk 3", "disk 2"), "disks=3", "illegal 3 at 4"),
        (right.replace("B -> A", "C -> A"), "disks=3", "illegal 4 at 5"),
        (right, "disks=3", "solved 7"),
    ]);
}

#[test]
fn a_long_list_is_checked_to_its_end_or_gets_a_note() {
    let list = |disks| spell("disk: $d\n$f -> $t\n", "A,B,C", &solution(disks)).concat();
    assert_all(&[
        (list(10).replace("10", "9"), "disks=10", "illegal 511 at 512"),
        (list(11), "disks=11", "solved 2047 & were not checked"),
    ]);
}

#[test]
fn a_few_remarks_that_fit_by_chance_name_no_disks() {
    let text = "3 1\nDisk 2 is now on top.\n2 3\nDisk 1 is now on top.\n1 2\nDisk 2 is now on top.\n\
                3 2\nDisk 4 is now on top.\n2 1\nDisk 1 is now on top.\n2 3";
    assert_all(&[(text, "from=ABBCCB to=ABBCCA names=1,2,3", "solved 6")]);
}
