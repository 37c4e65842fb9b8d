//! What `solve` writes reads back, and one spoilt move is found at its place.

use hanoi_notation::{
    Format,
    read::{Options, Verdict, read},
    write_moves,
};
use hanoi_puzzle::{Move, Peg, Position, Puzzle, Rules, Solution};
use proptest::{prelude::*, test_runner::RngSeed};

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let sizes = prop_oneof![(Just(3), 1..=4usize), (Just(3), 1..=4usize), (4..=16u8, 1..=14usize)];
    sizes.prop_flat_map(|(pegs, disks)| {
        let peg = move || (0..pegs).prop_map(|index| Peg::new(index).unwrap());
        let position = move || {
            let tower = peg().prop_map(move |peg| vec![peg; disks]);
            let pegs = prop_oneof![tower, prop::collection::vec(peg(), disks)];
            pegs.prop_map(|pegs| Position::from_smallest_first(&pegs).unwrap())
        };
        let rules = prop::sample::select(if pegs == 3 { Rules::ALL } else { &[Rules::Classic] });
        (rules, position(), position())
            .prop_map(move |(rules, start, goal)| Puzzle::new(pegs, rules, start, goal).unwrap())
    })
}

fn written(format: Format, puzzle: &Puzzle, moves: &[Move]) -> String {
    let mut text = Vec::new();
    write_moves(&mut text, format, puzzle, moves.iter().copied()).unwrap();
    String::from_utf8(text).unwrap()
}

fn solve(puzzle: &Puzzle) -> Vec<Move> {
    Solution::without_search(puzzle).unwrap().moves().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, max_shrink_iters: 2000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_reads_back_as_solved(puzzle in any_puzzle()) {
        let moves = solve(&puzzle);
        for &format in Format::ALL {
            let text = written(format, &puzzle, &moves);
            let attempt = read(&text, &Options::for_puzzle(&puzzle)).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            prop_assert_eq!((attempt.verdict, &attempt.moves), (Verdict::Solved, &moves), "{}", text);
        }
    }

    #[test]
    fn a_tower_reads_back_with_no_options(disks in 1..=6u8, from in 0..3u8, step in 1..3u8) {
        let tower = |peg: u8| Position::tower(disks, Peg::new(peg % 3).unwrap()).unwrap();
        let puzzle = Puzzle::new(3, Rules::Classic, tower(from), tower(from + step))?;
        for &format in Format::ALL {
            let text = written(format, &puzzle, &solve(&puzzle));
            let attempt = read(&text, &Options::default())?;
            prop_assert_eq!(attempt.verdict, Verdict::Solved, "{}", text);
            // One move between pegs 1 and 2 cannot show that the pegs count from 0.
            prop_assert!(attempt.puzzle == Some(puzzle) || (disks, format) == (1, Format::Triples), "{}", text);
        }
    }

    #[test]
    fn one_spoilt_move_is_found_at_its_place(puzzle in any_puzzle(), at: prop::sample::Index) {
        let mut moves = solve(&puzzle);
        prop_assume!(moves.len() > 2);
        let at = at.index(moves.len() - 1) + 1;
        moves[at] = moves[at - 1];
        for &format in Format::ALL {
            let text = written(format, &puzzle, &moves);
            let mut options = Options::for_puzzle(&puzzle);
            // A short, spoilt list need not show how its pegs are numbered.
            let first = u8::from(format == Format::Judge);
            let names: Vec<String> = (first..first + puzzle.pegs()).map(|it| it.to_string()).collect();
            options.peg_names = names.join(",").parse().ok().filter(|_| matches!(format, Format::Judge | Format::Triples));
            let attempt = read(&text, &options).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            let place = attempt.first_illegal.map(|(spot, _)| spot.place);
            prop_assert_eq!((place, attempt.legal), (Some(at as u128 + 1), at as u128), "{}", text);
        }
    }
}
