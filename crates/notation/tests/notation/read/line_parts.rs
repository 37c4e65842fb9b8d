//! A move's line may have its number before it and a position after it, in any combination.

use fastrand::Rng;
use hanoi_puzzle::Disk;

use super::{
    simulator::{assert_none, result, seeds, simulate},
    support::{assert_all, lines, said, solution, spell},
};

const NUMBERINGS: &[&str] = &[
    "",
    "$n. ",
    "$n) ",
    "($n) ",
    "[$n] ",
    "#$n ",
    "Step $n: ",
    "Move $n: ",
    "Move $n -> ",
    "$n => ",
    "$n/15 ",
    "step=$n ",
    "- ",
];
const MOVES: &[&str] = &[
    "Move disk $d from $f to $t",
    "$d: $f->$t",
    "D$d $f->$t",
    "$f->$t ($d)",
    "$f -> $t: disk $d",
    "[$d] $f -> $t",
    "[$d, $f, $t]",
    "action=Move(disk=$d, src=$f, dst=$t)",
    "($f, $t)  # disk $d",
];
const ENDS: &[&str] =
    &["", " ✓", " (legal)", " => [[$a], [$b], [$c]]", "  A: [$a] B: [$b] C: [$c]", " state=$p"];

#[test]
fn a_wrong_disk_is_found_wherever_its_number_stands() {
    assert_none(seeds().flat_map(|seed| {
        let (rng, mut moves) = (&mut Rng::with_seed(seed), solution(4));
        if rng.bool() {
            let step = &mut moves[rng.usize(3..15)];
            step.disk = Disk::new(step.disk.number() % 3 + 1).unwrap();
        }
        let pattern = [NUMBERINGS, MOVES, ENDS].map(|it| *rng.choice(it).unwrap()).concat();
        let (text, wanted) =
            (spell(&pattern, "A,B,C", &moves).join("\n"), simulate(&moves, 4, true));
        (result(&text, "disks=4") != Some(wanted))
            .then(|| format!("{pattern:?} wanted {wanted:?}, got {}", said(&text, "disks=4")))
    }));
}

#[test]
fn a_number_that_a_word_explains_is_no_disk() {
    let costs = lines("$f -> $t (cost: $d)\n", "A,B,C").concat().replace("cost: 3", "cost: 4");
    let times = lines("$f -> $t ($d ms)\n", "A,B,C").concat().replace("3 ms", "4 ms");
    assert_all(&[(costs, "", "solved 7"), (times, "", "solved 7")]);
}

#[test]
fn a_move_is_not_lost_in_the_position_after_it() {
    for pattern in [
        "Disk $d to $t  A: [$a] B: [$b] C: [$c]",
        "$f-$t => [[$a], [$b], [$c]]",
        "$f$t  A: [$a] B: [$b] C: [$c]",
        "disk $d $f $t -> A: [$a] B: [$b] C: [$c]",
    ] {
        assert_all(&[(lines(pattern, "A,B,C").join("\n"), "", "solved 7")]);
    }
}

#[test]
fn a_number_of_two_digits_is_no_move() {
    let numbered = spell("$n $f$t\n", "A,B,C", &solution(4)).concat();
    let moves = spell("$f→$t", "A,B,C", &solution(5));
    let range = |(at, four): (usize, &[String])| {
        format!("Moves {}–{}: {}\n", 4 * at + 1, 4 * at + four.len(), four.join(", "))
    };
    let grouped = moves.chunks(4).enumerate().map(range).collect();
    assert_all(&[(numbered, "", "solved 15"), (grouped, "", "solved 31")]);
}

#[test]
fn the_base_of_a_picture_is_no_move() {
    for base in ["----A--------B--------C----", "──A────B────C──", "--1---2---3--"]
    {
        let text =
            lines(&format!("  =1=   |   |\n{base}\nDisk $d from $f to $t\n"), "A,B,C").concat();
        assert_all(&[(text, "", "solved 7")]);
    }
}

#[test]
fn a_table_may_have_a_column_for_each_peg() {
    assert_all(&[
        (
            "step  A   B  C\n0     21  -  -\n1     2   1  -\n2     -   1  2\n3     -   -  21",
            "",
            "solved 3",
        ),
        ("step,A,B,C\n0,21,,\n1,2,1,\n2,,1,2\n3,,,21", "", "solved 3"),
        ("Step\tPeg A\tPeg B\tPeg C\n0\t2 1\t\t\n1\t2\t1\t\n2\t\t1\t2", "", "unfinished 2"),
        ("step,A,B,C\n0,21,,\n1,2,1,\n2,,1,\n3,,,21", "", "garbled line 4"),
        ("Move #   Disk   From peg   To peg\n1  1  1  2\n2  2  1  3\n3  1  2  3", "", "solved 3"),
    ]);
}
