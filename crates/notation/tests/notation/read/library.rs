//! What a program gets beside the verdict.

use hanoi_notation::read::{
    ListChoice, Note, Options, ReadError, Reason, Verdict, check, parse, read,
};
use hanoi_puzzle::{Distance, Illegal, Peg, Puzzle};

use super::support::{options, plain, solution, spell};

#[test]
fn parsing_keeps_the_moves_after_an_illegal_one() {
    let mut moves = solution(13);
    moves.insert(5, moves[4]);
    for (pattern, names_disks) in [("[$d, $f, $t]\n", true), ("$f $t\n", false)] {
        let parsed = parse(spell(pattern, "0,1,2", &moves).concat(), &Options::default()).unwrap();
        let got = parsed.moves.iter().map(|it| (it.disk, it.from, it.to, it.line));
        let wanted = moves
            .iter()
            .zip(1..)
            .map(|(it, line)| (names_disks.then_some(it.disk), it.from, it.to, line));
        assert!(got.eq(wanted), "{pattern}");
        assert!(parsed.notes.iter().any(|note| matches!(note, Note::PegNames(_))));
    }
    let unsourced = parse("Disk 1 to B\nDisk 2 to B\nDisk 1 to C", &Options::default()).unwrap();
    assert_eq!(
        unsourced.moves.iter().map(|it| it.from).collect::<Vec<_>>(),
        [Peg::A, Peg::A, Peg::B]
    );
    assert!(parse("No.", &Options::default()).unwrap().moves.is_empty());
    let garbled = parse("A->B\nA->B\nA->\nB->C", &Options::default());
    assert!(matches!(garbled, Err(ReadError::Garbled { line: 3, .. })), "{garbled:?}");
}

#[test]
fn parsing_refuses_what_no_move_can_stand_for() {
    for (text, wanted) in [
        ("Disk 1 from A to B\nDisk 2 from A to C\nDisk 99 from A to C", Reason::NoSuchDisk(99)),
        ("AA\nAB\nCC\nCB", Reason::SeveralDisks),
    ] {
        let parsed = parse(text, &Options::default());
        assert!(
            matches!(&parsed, Err(ReadError::NoSuchMove { line: 3, reason, .. }) if *reason == wanted),
            "{parsed:?}"
        );
    }
}

#[test]
fn the_distances_of_another_puzzle_are_refused() {
    let other = |_: &Puzzle| Distance::without_search(&Puzzle::classic(1).unwrap());
    for (text, pairs) in [("A->C", "disks=3 to=C"), ("A->C", "disks=3"), ("No.", "disks=3")] {
        let checked = check(text.as_bytes(), &options(pairs), other);
        assert!(matches!(checked, Err(ReadError::BadOptions(_))), "{checked:?}");
    }
}

#[test]
fn only_a_large_puzzle_is_said_to_be_too_large() {
    let note = |pairs| read("A->B", &options(pairs)).unwrap().notes.concat();
    assert!(note("disks=13 pegs=4").starts_with("no search was made"));
    assert!(note("disks=16 pegs=4").contains("too many"));
}

#[test]
fn reasons_and_notes_are_values_with_the_same_words() {
    let attempt = read("1 1\n1 2\n1 2\n1 3", &Options::default()).unwrap();
    let reason = attempt.reason.unwrap();
    assert!(matches!(reason, Reason::Rule(Illegal::OnSmaller { .. })));
    assert_eq!(reason.to_string(), attempt.first_illegal.unwrap().1);
    assert!(attempt.typed_notes.contains(&Note::Idle { count: 1, line: 1 }));
    assert_eq!(attempt.typed_notes.iter().map(Note::to_string).collect::<Vec<_>>(), attempt.notes);
}

#[test]
fn the_builder_sets_each_option() {
    let built = Options::builder()
        .puzzle(&Puzzle::towers(2, 4, "cyclic".parse().unwrap()).unwrap())
        .peg_names("w,x,y,z".parse().unwrap())
        .disk_order("largest-first".parse().unwrap())
        .columns("to,from".parse().unwrap())
        .list(ListChoice::First)
        .strict(true);
    let pairs = "disks=2 pegs=4 rules=cyclic from=AA to=DD names=w,x,y,z order=largest-first columns=to,from list=first strict=true";
    assert_eq!(built.build().unwrap(), options(pairs));
    assert_eq!(
        read(plain(2), &Options::builder().to(Peg::B).build().unwrap()).unwrap().verdict,
        Verdict::WrongPeg
    );
}

#[cfg(feature = "serde")]
#[test]
fn an_attempt_is_serialized() {
    let attempt = read("A->C A->B", &options("disks=2 to=C")).unwrap();
    let json = serde_json::to_value(&attempt).unwrap();
    assert_eq!(json["verdict"], "unfinished");
    assert_eq!(json["position"], "BC");
    assert_eq!(json["moves"][1], serde_json::json!({"disk": 2, "from": "A", "to": "B"}));
    assert_eq!(serde_json::from_value::<hanoi_notation::read::Attempt>(json).unwrap(), attempt);
    let code: hanoi_notation::ShareCode = serde_json::from_str("\"5-A-C-649\"").unwrap();
    assert_eq!(serde_json::to_string(&code).unwrap(), "\"5-A-C-649\"");
}
