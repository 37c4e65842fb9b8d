//! Moves and puzzles as text.

use hanoi_puzzle::{CodeError, Error, Move, Puzzle, Rules, Solution};

#[test]
fn a_move_and_a_puzzle_read_back() {
    let puzzle = Puzzle::towers(12, 5, Rules::Classic).unwrap();
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    assert_eq!("6-A-C-649".parse::<Puzzle>(), Err(CodeError::Mistyped));
    for step in Solution::without_search(&puzzle).unwrap().moves() {
        assert_eq!(step.to_string().to_uppercase().parse(), Ok(step));
    }
    for text in [
        "",
        "Disk 0 from A to C",
        "Disk 65 from A to C",
        "Disk 1 from A to Z",
        "Disk 1 from A to C to B",
    ] {
        assert_eq!(text.parse::<Move>(), Err(Error::NotAMove(text.into())));
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_plain_values_and_checks_what_it_reads() {
    use serde_json::{from_value, json, to_value};

    let (puzzle, step) =
        (Puzzle::classic(2).unwrap(), "Disk 2 from A to C".parse::<Move>().unwrap());
    let written = json!([{"pegs": 3, "rules": "classic", "start": "AA", "goal": "CC"}, {"disk": 2, "from": "A", "to": "C"}]);
    assert_eq!(to_value((puzzle, step)).unwrap(), written);
    assert_eq!(from_value::<(Puzzle, Move)>(written).unwrap(), (puzzle, step));
    assert!(
        from_value::<Puzzle>(json!({"pegs": 3, "rules": "classic", "start": "AA", "goal": "DD"}))
            .is_err()
    );
    assert!(from_value::<Move>(json!({"disk": 0, "from": "A", "to": "C"})).is_err());
}
