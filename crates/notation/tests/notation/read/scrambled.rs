//! Lists that are woven together and garbled get an answer. Random bytes seldom get this far in.

use fastrand::Rng;
use hanoi_notation::read::{Verdict, read};

use super::{
    simulator::{assert_none, seeds},
    support::{assert_all, lines, options},
};

const PATTERNS: &[&str] = &[
    "$f -> $t",
    "$n. Move disk $d from $f to $t",
    "($f, $t)  # $d",
    "[$d, $f, $t],",
    "disk: $d",
    "Move the small disk to $t",
    "[depth $n] entering solve(n=$d)",
    "A: [$a] B: [$b] C: [$c]",
    "**Step $n: Move $d disks from $f to $t**",
    "{\"from\": \"$f\", \"to\": \"$t\"}",
];
const NUMBERS: &[&str] = &["0", "1", "2", "64", "65", "256", "4294967295", "4294967296"];
const OPTIONS: &[&str] = &["", "disks=3 from=A to=C", "disks=64", "from=ABC to=CCA", "pegs=4"];

fn garble(character: char, rng: &mut Rng) -> String {
    match character {
        'A'..='C' if rng.u8(..5) == 0 => rng.char('A'..='C').into(),
        '0'..='9' if rng.u8(..20) == 0 => NUMBERS[rng.usize(..NUMBERS.len())].into(),
        _ => character.into(),
    }
}

#[test]
fn a_scrambled_list_is_refused_or_played_by_the_rules() {
    assert_none(seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let pattern = [(); 2].map(|()| *rng.choice(PATTERNS).unwrap()).join("\n");
        let text = lines(&pattern, "A,B,C").join("\n");
        let text: String = text.chars().map(|it| garble(it, rng)).collect();
        let attempt = read(&text, &options(rng.choice(OPTIONS).unwrap())).ok()?;
        let puzzle = attempt.puzzle?;
        let end = attempt.moves.iter().try_fold(puzzle.start(), |at, &step| puzzle.play(&at, step));
        let is_sound = end.ok() == attempt.position
            && (attempt.verdict != Verdict::Solved || end == Ok(puzzle.goal()));
        (!is_sound).then(|| format!("{seed}\n{text}"))
    }));
}

#[test]
fn a_move_from_an_empty_peg_to_itself_names_no_disk() {
    assert_all(&[("A -> C\ndisk: 2\nB -> B\nB -> C", "disks=2", "illegal 1")]);
}
