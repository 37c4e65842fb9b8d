//! Headings that divide a list, and words below it that cite its moves, change no verdict.

use fastrand::Rng;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, lines, solution, spell},
};

const MOVES: &[&str] = &[
    "$n. Move disk $d from $f to $t",
    "$n. Disk $d: $f → $t",
    "- Move disk $d from $f to $t",
    "**Move $n:** Disk $d from $f to $t",
    "Move disk $d from $f to $t",
];
const FRAMES: &[&str] =
    &["**Step $k: $h**", "Step $k: $h", "**Step $k:** $h.", "### $k. $h", "**Phase $k: $h**"];
const HEADINGS: &[[&str; 3]] = &[
    ["Move the top disks from A to B", "Move the largest disk from A to C", "Move the rest to C"],
    ["Clear the way (A → B)", "Move the largest disk (A → C)", "Rebuild (B → C)"],
    ["Park the smaller disks on B", "Largest disk, A → C", "Finish"],
];

/// The lines in three parts, of which the second is the one at `middle`.
fn outlined(lines: &[String], middle: usize, frame: &str, headings: [&str; 3]) -> String {
    let parts = [&lines[..middle], &lines[middle..=middle], &lines[middle + 1..]];
    let part = |at: usize| {
        let heading = frame.replace("$k", &(at + 1).to_string()).replace("$h", headings[at]);
        format!("{heading}\n{}\n\n", parts[at].join("\n"))
    };
    (0..3).map(part).collect()
}

#[test]
fn the_headings_of_a_list_are_none_of_its_moves() {
    assert_none(seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let disks = rng.u8(3..=5);
        let moves = maybe_spoilt(disks, rng);
        let lines = spell(rng.choice(MOVES).unwrap(), "A,B,C", &moves);
        let (frame, headings) = (rng.choice(FRAMES).unwrap(), rng.choice(HEADINGS).unwrap());
        // With no move of its disk below it, the second heading may as well be that move.
        let middle = moves.iter().position(|it| it.disk.number() == disks);
        let middle = middle.filter(|&at| at.abs_diff(moves.len() / 2) < 2)?;
        let text = outlined(&lines, middle, frame, *headings);
        let got = result(&text, &format!("disks={disks} from=A to=C order=smallest-first"));
        let wanted = simulate(&moves, disks, true);
        // A mistake may make it look as if a heading were needed as a move.
        let is_excused = got.is_none() && moves != solution(disks);
        (got != Some(wanted) && !is_excused).then(|| format!("{seed}: {got:?}\n{text}"))
    }));
}

#[test]
fn a_long_list_may_have_headings() {
    let lines = spell(MOVES[0], "A,B,C", &solution(12));
    assert_all(&[(outlined(&lines, 2047, FRAMES[0], HEADINGS[0]), "disks=12", "solved 4095")]);
}

#[test]
fn a_heading_hides_no_mistake() {
    let bullets = lines(MOVES[2], "A,B,C");
    let right = outlined(&bullets, 3, FRAMES[0], HEADINGS[0]);
    let alone = outlined(&bullets, 3, "### Step $k: $h", HEADINGS[0]).replace(&bullets[3], "");
    let arrows = lines("$f -> $t", "A,B,C");
    let arrows = outlined(&arrows, 3, "### Step $k: $h", ["Start", "Move the largest disk", "End"]);
    assert_all(&[
        (right.replace("disk 3 from A", "disk 3 from B"), "disks=3", "illegal 3"),
        (right.replace("Move the rest to C", "Move disk 2 from A to B"), "disks=3", "illegal 4"),
        (right.replace("largest disk from A to C", "largest disk from A to B"), "", "the moves"),
        (right.replace("Move the rest to C", "Undo the last move"), "disks=3", "garbled"),
        (alone.clone(), "disks=3", "solved 7"),
        (alone.replace("rest to C\n", &format!("rest to C\n{}\n", bullets[3])), "", "illegal 4"),
        (arrows.clone(), "disks=3", "solved 7"),
        (arrows.replace("disk\n", "disk\nA -> C\n"), "disks=3", "illegal 4"),
    ]);
}

#[test]
fn a_move_made_again_in_another_style_is_no_heading() {
    let again = |at: usize, line: &str| {
        let mut lines = lines(MOVES[2], "A,B,C");
        lines.insert(at, line.into());
        lines.join("\n")
    };
    assert_all(&[
        (again(4, "Move disk 3 from A to C"), "disks=3", "illegal 4"),
        (again(7, "**Finally, move disk 1 from A to C.**"), "disks=3", "illegal 7"),
    ]);
}

#[test]
fn a_heading_does_not_wrap_into_the_number_below_it() {
    let headings = ["Free the largest disk", "Move the largest disk", "Rebuild the tower"];
    let text = outlined(&lines("$n. $f → $t", "A,B,C"), 3, "**$h**", headings);
    assert_all(&[(text, "disks=3", "solved 7")]);
}

#[test]
fn words_below_a_list_may_cite_its_moves() {
    let list = lines(MOVES[1], "A,B,C");
    for recap in [
        "In move 4, the largest disk goes from A to C.",
        "Move 4 (A → C) is the only time that the largest disk moves.",
        "### Summary\n| Moves | Purpose |\n|---|---|\n| 1–3 | Clear the way |\n\
         | 4 | Move disk 3 from A to C |\n| 5–7 | Rebuild |",
        "- Moves 1–3 transfer the top 2 disks from A to B.\n- Move 4 takes disk 3 from A to C.",
    ] {
        assert_all(&[
            (format!("{}\n\n{recap}", list.join("\n")), "disks=3", "solved 7"),
            (format!("{}\n\n{recap}", list[..6].join("\n")), "disks=3", "unfinished 6"),
        ]);
    }
    let other = "\n\nIn move 4, the largest disk goes from C to B.";
    assert_all(&[(list.join("\n") + other, "disks=3", "garbled")]);
}

#[test]
fn a_move_after_the_word_moves_is_no_span() {
    for joint in [" / ", ", "] {
        let text = ["Moves 1-2", "1-3", "2-3"].join(joint);
        assert_all(&[
            (text.replace("Moves ", &format!("Moves 3-2{joint}")), "disks=2 from=A", "illegal 0"),
            (text, "disks=2 from=A", "solved 3"),
        ]);
    }
}

#[test]
fn a_table_for_each_phase_is_one_list() {
    let rows = lines("| $n | Move disk $d from $f to $t | It is free |", "A,B,C");
    let text = outlined(&rows, 3, "### Phase $k\n| Step | Action | Why |\n|---|---|---|", [""; 3]);
    assert_all(&[
        (text.replace("disk 1 from B", "disk 1 from A"), "disks=3", "illegal 4"),
        (text, "disks=3", "solved 7"),
    ]);
}

#[test]
fn a_plan_above_the_list_has_no_move_of_its_own() {
    let plan = "Phase 1: subtower from A to B\nPhase 2: base disk from A to C\n\
                Phase 3: subtower from B to C\n\nFull sequence:\n";
    let list = lines("$n. $f → $t\n", "A,B,C").concat();
    assert_all(&[(format!("{plan}{list}"), "disks=3", "solved 7")]);
}

#[test]
fn a_title_above_every_move_begins_no_run() {
    let moves = lines("[depth 9] entering solve(n=$d)\nMove disk $d from $f to $t\n", "A,B,C");
    assert_all(&[(moves[0].clone() + &moves.concat(), "disks=3", "illegal 1")]);
}
