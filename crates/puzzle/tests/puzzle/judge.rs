use hanoi_puzzle::{
    Distance, Judge, Outcome, Peg, Puzzle, Solution,
    search::{DistanceSearch, Limits, Method, Search},
};
use proptest::prelude::*;

use crate::support::{any_puzzle, any_rules, seeded, solve};

#[test]
fn a_tower_on_the_spare_peg_is_on_the_wrong_peg() {
    let mut judge = Judge::new(Distance::without_search(&Puzzle::classic(2).unwrap()));
    assert_eq!(judge.outcome(), Outcome::NoMoves);
    for (from, to) in [(Peg::A, Peg::C), (Peg::A, Peg::B), (Peg::C, Peg::B)] {
        judge.play_between(from, to).unwrap();
    }
    assert_eq!((judge.outcome(), judge.moves_left()), (Outcome::WrongPeg(Peg::B), Some(3)));
    assert_eq!(judge.detours().iter().map(|d| (d.index, d.cost)).collect::<Vec<_>>(), [(0, 1)]);
    for other in ["C", "PP"] {
        assert_eq!(Outcome::of(judge.puzzle(), &other.parse().unwrap(), 3), Outcome::Unfinished);
    }
}

#[test]
fn a_long_run_is_not_expanded() {
    let puzzle = Puzzle::classic(64).unwrap();
    let solution = Solution::without_search(&puzzle).unwrap();
    let mut judge = Judge::new(Distance::without_search(&puzzle));
    assert!(judge.play_run(&solution, 1..2).is_err());
    judge.play_run(&solution, 0..1 << 63).unwrap();
    assert_eq!((judge.made(), judge.moves_left()), (1 << 63, Some((1 << 63) - 1)));
    assert_eq!(judge.detours(), []);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn detours_account_for_every_spare_move(puzzle in any_puzzle(3..=4, 1..=4, any_rules())) {
        let distance = DistanceSearch::new(&puzzle, Limits::default())?.finish()?;
        let long_way = solve(&puzzle, Method::DepthFirst);
        let mut by_move = Judge::keeping_detours(distance.clone(), usize::MAX);
        let mut by_run = by_move.clone();
        long_way.moves().try_for_each(|step| by_move.play(step))?;
        by_run.play_run(&long_way, 0..long_way.len())?;

        let spare = long_way.len() - distance.moves_left(&puzzle.start()).unwrap();
        prop_assert_eq!(by_move.detours().iter().map(|detour| detour.cost).sum::<u128>(), spare);
        prop_assert_eq!(by_run.detours(), by_move.detours());
        prop_assert_eq!((by_run.made(), by_run.outcome()), (long_way.len(), Outcome::Solved));
    }
}
