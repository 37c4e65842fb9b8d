//! Lists with and without one mistake, in generated layouts and wordings, get the verdict of a plain
//! simulator that is given their moves.

use fastrand::Rng;
use hanoi_notation::read::Verdict;
use hanoi_puzzle::{Disk, Move};

use super::{
    simulator::{assert_none, result, seeds, simulate, spoil},
    support::{said, solution, spell},
};

/// Each with the names of its pegs. One list draws on the wordings of one row.
pub const WORDINGS: &[(&str, &[&str])] = &[
    ("A,B,C", &["Move disk $d from $f to $t"]),
    ("A,B,C", &["$n. Move disk $d from peg $f to peg $t."]),
    ("1,2,3", &["Step $n: take ring $d off post $f and put it on post $t"]),
    ("left,middle,right", &["- Disk $d goes from the $f rod to the $t rod"]),
    ("X,Y,Z", &["The robot hauls disc $d from $f to $t"]),
    (
        "A,B,C",
        &[
            "Move disk $d from $f to $t",
            "Then disk $d: $f -> $t",
            "Now we shift disk $d to $t from $f.",
        ],
    ),
    ("A,B,C", &["We need to move disk $d from $f to $t"]),
    ("A,B,C", &["Remember to carry disk $d from $f to $t"]),
    ("A,B,C", &["$f -> $t"]),
    ("A,B,C", &["Move from $f to $t", "$f → $t", "Next, $f to $t."]),
    ("1,2,3", &["$n) $f => $t"]),
    ("A,B,C", &["Hoist a slab from $f to $t"]),
    ("1,2,3", &["$f $t"]),
    ("A,B,C", &["$d $f $t"]),
    ("A,B,C", &["$f$t"]),
    ("0,1,2", &["[$d, $f, $t]"]),
    ("a,b,c", &["move($d,$f,$t)."]),
    ("A,B,C", &["{\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"}"]),
    ("A,B,C", &["<move to=\"$t\" from=\"$f\" disk=\"$d\"/>"]),
    ("A,B,C", &["Mueve el disco $d de $f a $t"]),
    ("A,B,C", &["Siirrä kiekko $d tangosta $f tankoon $t"]),
    ("A,B,C", &["把第$d个盘子从$f移到$t"]),
];

pub const REMARKS: &[&str] = &[
    "",
    "---",
    "The peg is clear now.",
    "Good, the small one is out of the way again.",
    "Thinking...",
    "Checking...",
    "This attempt is going rather well.",
    "(some details omitted)",
    "Result:",
    "This is the key step of the solution.",
    "That brings us closer to the final answer.",
    "Let me check that no rule is broken.",
    "Continuing with the next part.",
    "### Move $n",
    "**Phase $n**",
    "Next part:",
    "Move 2 disks from A to C:",
    "Now the top 3 disks go from A to B, using C.",
    "depth $d",
    "[debug] calls=$n depth=$d",
    "hanoi($d, A, C, B)",
    "Moves so far: $n",
    "Disk $d is now on top.",
    "A: [$a] B: [$b] C: [$c]",
    "State: [[$a], [$b], [$c]]",
    "Peg A: $a\nPeg B: $b\nPeg C: $c",
    "// nearly there",
    "2^3 - 1 = 7",
    "Disks moved: $n",
    "Phase 2 (B → C, 3 disks)",
    "We cannot move disk 3 from A to C yet.",
    "```",
    "Fertig, weiter geht es.",
];

const OPENINGS: &[&str] = &[
    "",
    "Here are the moves:\n",
    "Enter the number of disks: ",
    "# Tower of Hanoi\n\nWe go from A to C with all disks.\n",
];
const ENDINGS: &[&str] = &["", "\n", "\nDone!", "\n\nThat is all of it. Total moves: 15\n"];

struct Case {
    disks: u8,
    moves: Vec<Move>,
    names_disks: bool,
    bare: String,
    /// With remarks between the moves and around them.
    dressed: String,
}

fn cases() -> impl Iterator<Item = Case> {
    seeds().map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let disks = rng.u8(3..=5);
        let mut moves = solution(disks);
        if rng.u8(..4) > 0 {
            spoil(&mut moves, disks, rng);
        }
        let &(names, wordings) = rng.choice(WORDINGS).unwrap();
        let spelt = |patterns: &[&str]| {
            patterns.iter().map(|it| spell(it, names, &moves)).collect::<Vec<_>>()
        };
        let (wordings_spelt, remarks) =
            (spelt(wordings), spelt(&rng.choose_multiple(REMARKS.iter().copied(), 3)));
        let (mut bare, mut dressed) = (Vec::new(), Vec::new());
        let rarity = rng.u8(1..8);
        for at in 0..moves.len() {
            let line = &rng.choice(&wordings_spelt).unwrap()[at][..];
            bare.push(line);
            dressed.push(line);
            dressed.extend(
                (rng.u8(..rarity) == 0)
                    .then(|| &rng.choice(&remarks).unwrap()[at][..])
                    .filter(|_| at + 1 < moves.len()),
            );
        }
        let dressed =
            [rng.choice(OPENINGS).unwrap(), &dressed.join("\n")[..], rng.choice(ENDINGS).unwrap()]
                .concat();
        Case {
            disks,
            names_disks: wordings[0].contains("$d"),
            bare: bare.join("\n"),
            dressed,
            moves,
        }
    })
}

#[test]
fn a_stated_puzzle_gets_the_simulators_verdict_whatever_stands_between_the_moves() {
    assert_none(cases().flat_map(|case| {
        let expected = simulate(&case.moves, case.disks, case.names_disks);
        let stated = format!("disks={} from=A to=C", case.disks);
        let tries = [
            (&case.bare, stated.clone()),
            (&case.dressed, stated.clone()),
            (&case.dressed, stated + " strict=true"),
        ];
        let (text, pairs) =
            tries.into_iter().find(|(text, pairs)| result(text, pairs) != Some(expected))?;
        Some(format!("{text:?}\n  [{pairs}] wanted {expected:?}, got {}", said(text, &pairs)))
    }));
}

#[test]
fn in_a_strict_tag_only_a_remark_that_names_two_pegs_costs_the_verdict() {
    let names_pegs = |text: &str| {
        ["cannot move", "(B → C,", "go from A to C with", "calls="]
            .iter()
            .any(|it| text.contains(it))
    };
    assert_none(cases().filter(|case| !names_pegs(&case.dressed)).flat_map(|case| {
        let expected = simulate(&case.moves, case.disks, case.names_disks);
        let text = format!("<answer>{}</answer>", case.dressed);
        let pairs = format!("disks={} from=A to=C strict=true", case.disks);
        (result(&text, &pairs) != Some(expected))
            .then(|| format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, &pairs)))
    }));
}

#[test]
fn with_the_puzzle_left_open_remarks_change_nothing_and_solved_speaks_for_every_move() {
    assert_none(cases().flat_map(|case| {
        let (bare, dressed) = (result(&case.bare, ""), result(&case.dressed, ""));
        let is_legal = |disks| simulate(&case.moves, disks, case.names_disks).2.is_none();
        let is_passed_wrongly = dressed.is_some_and(|(verdict, legal, _)| {
            verdict == Verdict::Solved
                && (legal != case.moves.len() as u128 || !(1..=8).any(is_legal))
        });
        (bare != dressed || is_passed_wrongly).then(|| {
            format!("{:?}\n  wanted {bare:?}, got {}", case.dressed, said(&case.dressed, ""))
        })
    }));
}

/// No verb here is in the reader's tables.
#[test]
fn a_move_in_any_wording_is_played_or_refused() {
    let shapes = [
        "Disk $d $Vs to peg $t",
        "Then the small one $Vs over to peg $t.",
        "$V the top disk of peg $f onto peg $t",
        "Peg $f $Vs disk $d to peg $t",
        "Peg $t $Vs disk $d from peg $f.",
        "Disk $d $Vs peg $f for peg $t",
        "Disk $d is $Ved to peg $t",
        "I $Ved disk $d on peg $t",
        "Put it on peg $t",
    ];
    assert_none((0..1500).flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let (&(names, wordings), mut moves) = (rng.choice(WORDINGS).unwrap(), solution(4));
        let verb = rng.choice(["whisk", "hurl", "shunt", "toss", "vault"]).unwrap();
        let shape = rng.choice(shapes).unwrap().replace("$V", verb);
        // Either a move of the smallest disk is reworded, or one is added that takes it back.
        let (mut at, is_added) = (2 * rng.usize(1..8), rng.bool());
        if is_added {
            moves.insert(at + 1, moves[at].reversed());
            at += 1;
        }
        let mut lines = spell(wordings[0], names, &moves);
        lines[at] = spell(&shape, names, &moves).remove(at);
        let text = lines.join("\n") + "\nDone!";
        let got = result(&text, "disks=4 from=A to=C")?;
        let is_right = got.0 == simulate(&moves, 4, wordings[0].contains("$d")).0;
        (!is_right).then(|| format!("{:?} in {:?}: {}", lines[at], wordings[0], said(&text, "")))
    }));
}

#[test]
fn a_wrong_move_in_another_notation_is_never_passed_over() {
    let others = [
        "$f -> $t",
        "Move disk $d from $f to $t",
        "($d, $f, $t)",
        "$f $t",
        "Disk $d to $t",
        "Oops, $f to $t",
    ];
    assert_none((0..1500).flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let (&(names, wordings), moves) = (rng.choice(WORDINGS).unwrap(), solution(4));
        let mut lines = spell(wordings[0], names, &moves);
        // No neighbour says the same, and no top disk can make it.
        let at = rng.usize(1..=moves.len());
        let wrong =
            Move { disk: Disk::new(2).unwrap(), from: moves[at - 1].from, to: moves[at - 1].to }
                .reversed();
        if moves.get(at).is_some_and(|next| next.to == wrong.to) {
            return None;
        }
        lines.insert(at, spell(rng.choice(others).unwrap(), names, &[wrong]).concat());
        let text = lines.join("\n") + rng.choice(ENDINGS).unwrap();
        let is_passed = result(&text, "disks=4 from=A to=C")
            .is_some_and(|(verdict, legal, _)| verdict == Verdict::Solved && legal == 15);
        is_passed.then(|| format!("{:?} in {:?}: {}", lines[at], wordings[0], said(&text, "")))
    }));
}
