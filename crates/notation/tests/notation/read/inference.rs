//! What is inferred, that it is stated, and that options win.

use hanoi_notation::read::read;

use super::support::{assert_all, options, plain, said, solution, spell, triples};

#[test]
fn the_puzzle_is_inferred_from_the_moves() {
    assert_all(&[
        ("B->C B->A C->A", "", "solved 3 & 2 disks from B to A"),
        ("A->B A->C B->C", "disks=3", "unfinished 3 & a start on A and a goal on C"),
        ("A->B A->C B->C", "to=B", "wrong-peg 3"),
        ("A->B A->C", "", "unfinished 2 & 2 disks from A to C"),
        ("A->B B->A", "", "unfinished 2 & 1 disk from A to C"),
        ("C->A A->C", "to=C", "illegal 0 at 1"),
        ("A->C A->C C->B A->C B->A B->C A->C", "", "illegal 1 at 2 & 3 disks"),
        ("Disk 1 from A to B\nDisk 5 from A to C", "", "illegal 1 at 2 & 5 disks"),
        ("Disk 1 from A to B\nDisk 5 from A to C", "disks=3", "illegal 1 at 2 & no disk 5"),
        ("Disk 1 from A to B\nDisk 99 from A to C", "", "illegal 1 at 2 & no disk 99"),
        ("A->B A->C A->D C->D B->D", "", "illegal 2 at 3 & --pegs 4"),
        ("1 2\n1 4\n1 3\n4 3\n2 3", "", "illegal 1 at 2 & --pegs 4"),
        ("A->B A->C A->D C->D B->D", "pegs=4", "solved 5"),
        ("A->B B->C", "rules=adjacent", "solved 2"),
        ("A->C A->B", "rules=adjacent", "illegal 0 at 1 & neighbouring"),
        ("B->C B->A C->A", "from=ABB to=A", "solved 3"),
        (
            "move,disk,from,to,position\n1,1,B,C,ABC\n2,2,B,A,AAC\n3,1,C,A,AAA",
            "",
            "solved 3 & 3 disks from ABB to A",
        ),
        ("source -> target\nsource -> spare\ntarget -> spare", "", "wrong-peg 3"),
        ("S D\nS A\nD A", "", "wrong-peg 3"),
        ("A->B A->A A->C A->C", "", "illegal 2 at 4 & same peg"),
        ("", "", "no-moves 0"),
    ]);
}

#[test]
fn names_numbers_and_columns_are_inferred_and_stated() {
    assert_all(&[
        ("0 1\n0 2\n1 2", "", "solved 3 & pegs 0, 1, 2 were read as A, B, C"),
        ("2 1\n2 0\n1 0", "", "solved 3 & from C to A"),
        ("4 5\n4 6\n5 6", "", "garbled line 1"),
        ("4 5\n4 6\n5 6", "names=4,5,6", "solved 3"),
        ("4->5 4->6 5->6", "", "solved 3 & pegs 4, 5, 6"),
        ("K->M K->T M->T", "to=C", "solved 3"),
        ("S2->S1 S2->S3 S1->S3", "from=A", "illegal 0 at 1"),
        ("K->M K->T M->T", "names=T,M,K", "solved 3 & from C to A"),
        ("red blue\nred green\nblue green", "names=red,blue,green to=C", "solved 3"),
        (
            "1 -> 2",
            "disks=1 to=C",
            "the pegs may be numbered & --peg-names 1,2,3 or --peg-names 0,1,2",
        ),
        ("1 -> 2", "disks=1 to=C names=0,1,2", "solved 1"),
        ("1 -> 2", "disks=1 to=B", "solved 1"),
        ("1 1 2\n2 1 3\n3 2 3", "", "the numbers 1, 2, 3 & --columns"),
        ("1 1 2\n2 1 3\n3 2 3", "disks=2", "solved 3"),
        ("1 1 2\n2 1 3\n3 2 3", "columns=-,from,to", "solved 3"),
        ("1 1 2\n2 1 3\n3 2 3", "columns=disk,from,to", "illegal 2 at 3"),
        ("1 A->B\n2 A->C\n3 B->C", "columns=-,from,to", "solved 3"),
        ("2 1\n3 1\n3 2", "", "illegal 1 at 2 & target first"),
        ("2 1\n3 1\n3 2", "columns=to,from", "solved 3"),
        ("[[2,1],[3,1],[3,2]]", "columns=to,from", "solved 3"),
        ("from,to\nB,A\nC,A\nC,B", "columns=to,from", "solved 3"),
        ("ann,ok,A,B\nann,ok,A,C\nann,ok,B,C", "columns=-,-,from,to", "solved 3"),
        ("1,1,0,1\n2,2,0,2\n3,1,1,2", "columns=disk,from,to", "garbled line 1"),
        ("[[0,1,1],[0,2,2],[1,2,1]]", "", "solved 3 & from,to,disk"),
        ("[[0,0,1],[1,0,2],[0,1,2]]", "", "solved 3 & numbered from 0"),
        ("[[1,0,1],[0,0,2],[1,1,2]]", "", "solved 3 & largest first"),
        ("[[2,0,1],[1,0,2],[2,1,2]]", "order=smallest-first", "illegal 0 at 1"),
        ("[[2,0,1],[1,0,2],[2,1,2]]", "disks=3", "illegal 0 at 1"),
        ("Disk 3 from A to C\nDisk 2 from A to C\nDisk 1 from A to C", "", "illegal 0 at 1"),
        (
            "Move the small disk from A to B\nMove the large disk from A to C\nMove the small disk from B to C",
            "",
            "solved 3 & named by size",
        ),
        (
            "Move the smaller disk from A to B\nMove the larger disk from A to C\nB->C",
            "",
            "solved 3 & not checked",
        ),
        ("1. A->B\n2. A->C\n5. B->C", "", "solved 3 & jump at line 3"),
        ("7\n1 2\n1 3\n2 3", "", "solved 3 & is 7, but it has 3 moves"),
    ]);
}

#[test]
fn a_wrong_disk_is_found_wherever_disks_are_named() {
    let patterns = [
        "Disk $d: $f->$t",
        "$d $f $t",
        "$d: $f->$t",
        "Move $d from $f to $t",
        "($d, $f, $t)",
        "$f->$t (disk $d)",
        "$n. Disque $d de $f vers $t",
        "| $n | $d | $f → $t |",
        "{\"from\":\"$f\",\"to\":\"$t\",\"disk\":$d}",
    ];
    let mut cases = Vec::new();
    for (pattern, at) in patterns.iter().flat_map(|pattern| (0..7).map(move |at| (pattern, at))) {
        let mut moves = solution(3);
        moves[at].disk = hanoi_puzzle::Disk::new(moves[at].disk.number() % 3 + 1).unwrap();
        cases.push((
            spell(pattern, "A,B,C", &moves).join("\n"),
            format!("illegal {at} at {} line {}", at + 1, at + 1),
        ));
    }
    assert_all(&cases.iter().map(|(text, expected)| (text, "", &expected[..])).collect::<Vec<_>>());
}

#[test]
fn a_detour_is_found_before_the_illegal_move() {
    let text = "Go!\nA->A\nA->B\nA->C\nB->C\nA->C";
    let attempt = read(text, &options("disks=3 to=C")).unwrap();
    let (spot, detour) = attempt.first_detour.unwrap();
    assert_eq!((spot.place, spot.line, &spot.text[..]), (2, Some(3), "A->B"));
    assert_eq!(detour.better.unwrap().to_string(), "Disk 1 from A to C");
    assert_eq!((attempt.first_illegal.unwrap().0.place, attempt.left), (5, Some(7)));
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    assert_all(&[
        (plain(2), "disks=2 to=ABC", "the position ABC has 3 disks,"),
        (plain(2), "to=D", "there is no peg D"),
        (triples(2), "names=0,1", "--peg-names has 2 names"),
        (triples(2), "pegs=17", "a puzzle has"),
    ]);
}

#[test]
fn no_inference_overrules_an_option() {
    let atoms = "move(D,A,3)\nmove(D,B,2)\nmove(D,C,1)";
    let colours = "Move the red disk from A to B\nMove the blue disk from A to C\nMove the blue disk from B to C";
    assert_all(&[
        (atoms, "pegs=4 from=DDD to=ABC columns=from,to,disk strict=true", "illegal 0"),
        ("1: A->B\n2: A->C\n2: B->C", "columns=disk,from,to", "illegal 2"),
        ("1. A->B\n2. A->C\n3. B->C", "disks=2 columns=disk,from,to", "solved 3"),
        ("A->C\nA->D\nC->D", "to=C", "nothing says which of the pegs & --peg-names"),
        ("B->C\nB->D\nC->D", "to=C", "nothing says which of the pegs & --peg-names"),
        ("P->Q\nP->R\nQ->R", "to=C", "solved 3"),
        ("A->B\nA->D\nB->D", "to=C", "solved 3"),
        (colours, "from=AA to=CC", "illegal 2"),
    ]);
}

#[test]
fn a_note_says_when_the_text_speaks_of_more_disks_than_were_solved() {
    let note = "solved 3 & line 2 speaks of 3 disks, but the moves solve fewer";
    for title in ["Solution for 3 disks:", "Three disks", "The 3-disk case", "n = 3", "Disks: 3"] {
        let text = format!("Hello\n{title}\nA->C\nA->B\nC->B\nThe monks have 64 disks.");
        assert_all(&[(&text, "", note)]);
        assert!(!said(&text, "disks=2").contains("speaks of"), "{text}");
    }
    let text =
        format!("For 3 disks, first move 2 disks aside. The monks have 64 disks.\n{}", plain(3));
    assert_eq!(said(text, "from=A to=C").matches("speaks of").count(), 0);
}
