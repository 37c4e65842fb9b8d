//! Sentences mean the same on a line each, all on one line, or wrapped so that none takes three lines.

use fastrand::Rng;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, said, solution, spell},
};

const WORDINGS: &[(&str, &[&str])] = &[
    ("A,B,C", &["Move disk $d from $f to $t.", "Then move disk $d from $f to $t."]),
    (
        "1,2,3",
        &["Move disk $d from peg $f to peg $t.", "Next, disk $d goes from peg $f to peg $t."],
    ),
    (
        "A,B,C",
        &["Take disk $d from $f and put it on $t.", "After that, I moved disk $d from $f to $t."],
    ),
    ("left,middle,right", &["Now move disk $d from the $f peg to the $t peg."]),
    ("A,B,C", &["We move the top disk from $f to $t.", "Then from $f to $t."]),
    ("A,B,C", &["Mueve el disco $d de $f a $t."]),
];

const OPENINGS: &[&str] = &["", "Here is my solution:", "The steps are:"];

const REMARKS: &[&str] = &[
    "That was easy.",
    "For example, an empty peg can take any disk.",
    "We cannot move disk 3 from A to C yet.",
    "Putting disk 3 on top of disk 1 would be illegal, so we never do that.",
    "I checked it twice and found no errors.",
    "The rest follows from the same idea (see the notes).",
];

fn wrap(text: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines.join("\n").trim().into()
}

#[test]
fn where_the_lines_end_changes_nothing() {
    assert_none(seeds().flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let moves = maybe_spoilt(3, rng);
        let &(names, wordings) = rng.choice(WORDINGS).unwrap();
        let mut sentences = vec![rng.choice(OPENINGS).unwrap().to_string()];
        for at in 0..moves.len() {
            sentences.push(spell(rng.choice(wordings).unwrap(), names, &moves).remove(at));
            sentences.extend(rng.choice(REMARKS).filter(|_| rng.u8(..4) == 0).map(|&it| it.into()));
        }
        let (line, stated) = (sentences.join(" "), "disks=3 from=A to=C");
        let expected = simulate(&moves, 3, wordings[0].contains("$d"));
        let texts = [sentences.join("\n"), wrap(&line, rng.usize(72..=120)), line];
        let text = texts.into_iter().find(|text| result(text, stated) != Some(expected))?;
        Some(format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, stated)))
    }));
}

#[test]
fn a_mistake_is_reported_on_the_line_that_has_its_pegs() {
    assert_all(&[
        (
            "Move disk 1 from A to\nB. Now move disk\n2 from A to B. Done.",
            "",
            "illegal 1 at 2 line 3",
        ),
        ("A to B, A\nto C, B to\nC, A to C", "disks=2", "illegal 3 at 4 line 3"),
    ]);
}

#[test]
fn the_next_line_does_not_mend_a_broken_move() {
    assert_all(&[
        (
            "1. Move from peg 1 to peg 3\n2. Move from peg 1 to peg\n2. Move from peg 3 to peg 2",
            "",
            "garbled line 2",
        ),
        ("Disk 1 from A to B\nDisk 2 from A to\nC: [2]\nDisk 1 from B to C", "", "garbled line 2"),
        ("from 1 to 2\nfrom 1 to 3\nfrom 2 to\n3 moves were made", "", "garbled line 3"),
        ("A to B\nA to\nC to B\nB to C", "", "garbled line 2"),
    ]);
}

#[test]
fn a_sentence_that_is_no_whole_move_is_not_lost_in_the_next() {
    assert_all(&[
        (
            "Disk 1 goes from A to B. Move disk 2 from A C. Disk 1 goes from B to C.",
            "",
            "garbled line 1",
        ),
        (
            "Move disk 1 from A to B. Put disk 1 on C (it was on B). Move disk 2 from A to C.",
            "",
            "garbled line 1",
        ),
        ("A -> B\nA -> C\nB -> C\nPut disk 1 on B (it was on C).\nDone", "", "garbled line 4"),
    ]);
}

#[test]
fn a_remark_with_no_stop_does_not_take_the_move_below_it() {
    for remark in ["Peg A is not empty yet", "Good. Remember, it can never go on a smaller disk"] {
        let text = format!(
            "move disk 1 from A to B. Done.\n{remark}\nmove disk 2 from A to B. Done.\n\
             move disk 2 from A to C. Done.\nmove disk 1 from B to C. Done."
        );
        assert_all(&[(text, "", "illegal 1 at 2 line 3")]);
    }
}

#[test]
fn a_move_keeps_its_disk_over_a_stop_or_a_line_end() {
    assert_all(&[
        (
            "Take disk 1 from A. Put it on B.\nTake disk 1 from A. Put it on C.",
            "",
            "illegal 1 at 2",
        ),
        ("move disk 1 from A to B, then move disk 1\nfrom A to C, then stop", "", "illegal 1 at 2"),
        ("Disk 1\nfrom A\nto B\nDisk 2\nfrom A\nto C\nDisk 2\nfrom B\nto C", "", "garbled"),
    ]);
}

#[test]
fn an_explanation_neither_finishes_a_list_nor_spoils_one() {
    let six = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\n";
    for below in [
        "The base case is one disk. Just move it from A to C. The others reduce to this.",
        "The puzzle is solved. All disks moved. A to C in 7 moves.",
    ] {
        assert_all(&[(format!("{six}\n{below}"), "disks=3", "garbled line 8")]);
    }
    assert_all(&[
        (
            format!("{six}If you move disk 1 from A to C too early, you get stuck."),
            "",
            "unfinished 6",
        ),
        (format!("{six}\nThat leaves one. Now move it from A to C."), "", "solved 7"),
        (
            format!("{six}A -> C\n\nLet me verify the last step. Disk 1 from A to C."),
            "",
            "solved 7",
        ),
        (
            format!("{six}A -> C\n\nOne is special, i.e. disk 3 from A to C. It is big."),
            "",
            "solved 7",
        ),
        (
            "A -> B\nThat was the key step. Disk 1 went from A to B.\nA -> C\nB -> C".into(),
            "",
            "solved 3",
        ),
    ]);
}

#[test]
fn a_move_made_twice_after_a_remark_is_no_announcement() {
    let text = "Move disk 1 from A to B.\nDisk 1 is on B. We move disk 2 from A to C. Now we\n\
                move disk 2 from A to C. Then move disk 1 from B to C.";
    assert_all(&[(text, "", "illegal 2 at 3 line 3")]);
}

#[test]
fn ordinals_may_count_the_moves() {
    let ordinals = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh"];
    let moves = spell(", disc $d is moved from $f to $t. ", "A,B,C", &solution(3));
    let text: String =
        ordinals.iter().zip(&moves).flat_map(|(count, it)| [count, &it[..]]).collect();
    assert_all(&[
        (&text, "", "solved 7"),
        (&text.replace("disc 3", "disc 2"), "", "illegal 3 at 4"),
        (&(text.clone() + "In the fourth move, disc 3 is moved from A to C."), "", "solved 7"),
    ]);
}

#[test]
fn aims_that_repeat_are_moves_on_one_line_too() {
    let text = spell("You need to move disk $d from $f to $t. ", "A,B,C", &solution(3)).concat();
    assert_all(&[
        (&text, "", "solved 7"),
        (&text.replace("disk 3", "disk 2"), "", "illegal 3 at 4"),
    ]);
}
