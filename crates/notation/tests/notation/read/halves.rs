//! A move in two sentences: one takes the disk, and the next puts it down.

use fastrand::Rng;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, lines, said, solution, spell},
};

const LIFTS: &[&str] = &[
    "Pick up disk $d from $f",
    "$n. Take disk $d off peg $f.",
    "Step $n: Lift the top disk from rod $f.",
    "[robot] removed disk $d from $f",
];
const PUTS: &[&str] = &[
    "Put it down on $t",
    "   Place it on peg $t.",
    "Then set it down on $t.",
    "Put down disk $d on peg $t",
    "[robot] placed disk $d on $t",
];
const STATED: &str = "disks=3 from=A to=C";

#[test]
fn a_list_of_halves_gets_the_simulators_verdict() {
    assert_none(seeds().flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let moves = maybe_spoilt(4, rng);
        let pattern = [LIFTS, PUTS].map(|it| *rng.choice(it).unwrap()).join("\n");
        let text =
            spell(&pattern, rng.choice(["A,B,C", "1,2,3", "left,middle,right"]).unwrap(), &moves)
                .join("\n");
        let expected = simulate(&moves, 4, pattern.contains("$d"));
        let stated = "disks=4 from=A to=C";
        (result(&text, stated) != Some(expected))
            .then(|| format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, stated)))
    }));
}

#[test]
fn a_long_list_of_halves_is_read_to_its_end() {
    let pattern = "Pick up disk $d from $f\nPut it down on $t\n";
    for above in ["", "Ready.\n"] {
        let text = above.to_owned() + &spell(pattern, "A,B,C", &solution(13)).concat();
        assert_all(&[(text, "", "solved 8191")]);
    }
}

#[test]
fn both_halves_have_to_name_the_same_disk() {
    for between in ["\n", " and ", ", "] {
        for verb in ["put", "put down"] {
            let pattern = format!("Take disk $d from $f{between}{verb} disk $d on $t\n");
            let text = lines(&pattern, "A,B,C").concat();
            let spoilt =
                ["disk 3 from", "disk 3 on"].map(|it| text.replace(it, &it.replace('3', "2")));
            assert_all(&[(&text, STATED, "solved 7")]);
            assert_all(&spoilt.map(|text| (text, STATED, "garbled line")));
        }
    }
}

#[test]
fn so_do_those_of_the_last_move() {
    let patterns = [
        ("Take disk $d from $f. Put disk $d on $t.", "garbled line 7"),
        ("$f -> $t\nRemoving disk $d from $f\nPlacing disk $d on $t", "garbled line 20"),
    ];
    for (pattern, refusal) in patterns {
        let text = lines(pattern, "A,B,C").join("\n");
        let (above, last) = text.rsplit_once("disk 1").unwrap();
        let spoilt = format!("{above}disk 2{last}");
        assert_all(&[(&text, STATED, "solved 7"), (&spoilt, STATED, refusal)]);
    }
}

#[test]
fn half_a_move_is_refused_and_both_may_explain_one() {
    let halves = lines("Pick up disk $d from $f\nPut it down on $t\n", "A,B,C").concat();
    let explained = "A->C\nA->B\nC->B\nTake disk 3 off A.\nPut it on C.\nA->C\nB->A\nB->C\nA->C";
    assert_all(&[
        (format!("{halves}Pick up disk 1 from C\nDone!"), STATED, "garbled line 15"),
        (format!("{halves}Then set it down on A."), STATED, "garbled line 15"),
        (explained.into(), STATED, "solved 7"),
    ]);
}

#[test]
fn a_disk_has_to_be_on_the_peg_that_it_leaves() {
    let text = lines("Disk $d leaves $f\nDisk $d lands on $t\n", "A,B,C").concat();
    let remark = "A->C\nA->B\nC->B\nDisk 1 leaves C empty.\nA->C\nB->A\nB->C\nA->C";
    assert_all(&[
        (&text[..], STATED, "solved 7"),
        (&text.replace("3 leaves A", "3 leaves B"), STATED, "illegal 3 at 4"),
        (remark, STATED, "solved 7"),
    ]);
}

#[test]
fn halves_with_no_from_pass_only_if_they_take_turns() {
    let mut moves = lines("pick($d, $f)\nplace($d, $t)\n", "A,B,C");
    assert_all(&[(moves.concat(), STATED, "solved 7")]);
    moves.insert(3, moves[3].clone());
    assert_all(&[(moves.concat(), STATED, "line 1 seems to say where a disk is picked up,")]);
}
