use hanoi_puzzle::{Disk, Move, Peg, Position, Puzzle, Rules};
use proptest::prelude::*;

use crate::support::{puzzle, seeded};

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |rules, disk, from, to| {
        let puzzle = puzzle(3, rules, "AAB", "CCC");
        let step = Move { disk: Disk::new(disk).unwrap(), from, to };
        puzzle.play(&puzzle.start(), step).unwrap_err().to_string()
    };
    let classic = |disk, from, to| refusal(Rules::Classic, disk, from, to);
    assert_eq!(classic(2, Peg::A, Peg::B), "Disk 2 cannot go on the smaller disk 1");
    assert_eq!(classic(3, Peg::A, Peg::C), "Disk 3 cannot move while disk 2 is on top of it");
    assert_eq!(classic(1, Peg::C, Peg::A), "Disk 1 is on peg B, not on peg C");
    assert_eq!(classic(4, Peg::A, Peg::C), "There is no disk 4");
    assert_eq!(classic(2, Peg::A, Peg::D), "There is no peg D");
    assert_eq!(
        refusal(Rules::Adjacent, 2, Peg::A, Peg::C),
        "No disk can go from A to C: disks move only to a neighbouring peg"
    );
}

#[test]
fn sizes_out_of_range_are_refused() {
    for (disks, pegs) in [(0, 3), (65, 3), (3, 0), (3, 2), (3, 17), (255, 255)] {
        assert!(Puzzle::towers(disks, pegs, Rules::Classic).is_err(), "{disks} on {pegs}");
    }
    let new =
        |start: &str, goal: &str| Puzzle::new(3, Rules::Classic, start.parse()?, goal.parse()?);
    assert!(new("AD", "CC").unwrap_err().to_string().contains("at least 4 pegs"));
    assert!(new("A", "CC").unwrap_err().to_string().contains("the same number"));
    assert!("A".repeat(320).parse::<Position>().unwrap_err().to_string().contains("not 320"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn positions_read_back_as_written(text in "[A-Pa-p]{1,64}") {
        prop_assert_eq!(text.parse::<Position>()?.to_string(), text.to_uppercase());
    }

    #[test]
    fn other_text_is_no_position(text in "[A-P]{0,9}[^A-Pa-p].{0,9}") {
        prop_assert!(text.parse::<Position>().is_err());
    }
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    use hanoi_puzzle::{Disk, Illegal, Move, Peg, Position, Puzzle, Rules};

    let step = Move { disk: Disk::SMALLEST, from: Peg::A, to: Peg::B };
    for (pegs, index) in (3..=16).flat_map(|pegs| (0..16).map(move |index| (pegs, index))) {
        let puzzle = Puzzle::towers(2, pegs, Rules::Classic).unwrap();
        let position = Position::from_smallest_first(&[Peg::A, Peg::new(index).unwrap()]).unwrap();
        assert_eq!(
            puzzle.play(&position, step).err(),
            (index >= pegs).then_some(Illegal::OtherPuzzle)
        );
        assert_eq!(
            puzzle.move_between(&"AAA".parse().unwrap(), Peg::A, Peg::B),
            Err(Illegal::OtherPuzzle)
        );
    }
}
