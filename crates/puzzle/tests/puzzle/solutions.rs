//! What holds of every solution, however it was found.

use hanoi_puzzle::{
    Disk, Move, Part, Peg, Puzzle, Rules, Solution, Transfer, recursion::move_tower, search::Method,
};
use proptest::prelude::*;

use crate::support::{any_puzzle, any_rules, seeded, solve};

/// Plays `count` moves from move `skip` on, and holds each against the solution's own account.
fn assert_sound(solution: &Solution, skip: u128, count: usize) {
    let puzzle = solution.puzzle();
    let (mut position, mut made) = (solution.position_after(skip).unwrap(), skip);
    for step in solution.moves_from(skip).take(count) {
        assert_eq!(solution.move_at(made), Some(step));
        position = puzzle.play(&position, step).unwrap();
        made += 1;
        assert_eq!(solution.position_after(made), Some(position));
    }
    assert_eq!(made, solution.len().min(skip + count as u128));
    assert_eq!(solution.position_after(0), Some(puzzle.start()));
    assert_eq!(solution.position_after(solution.len()), Some(puzzle.goal()));
    assert_eq!(solution.position_after(solution.len() + 1), None);
    assert_eq!(solution.move_at(u128::MAX), None);
}

#[test]
fn the_lazy_solution_is_the_plain_recursion() {
    for disks in 1..=12 {
        let mut plain = Vec::new();
        move_tower(Disk::new(disks), Peg::A, Peg::C, Peg::B, &mut |step| plain.push(step));
        let lazy = solve(&Puzzle::classic(disks).unwrap(), Method::Recursive);
        assert_eq!(lazy.moves().collect::<Vec<_>>(), plain);
    }
}

/// Saved games store transfers, so these moves can never change.
#[test]
fn transfers_expand_as_they_always_have() {
    let fingerprint = |disks, pegs, rules| {
        let solution = solve(&Puzzle::towers(disks, pegs, rules).unwrap(), Method::Recursive);
        assert!(matches!(solution.parts(), Some([Part::Transfer(_)])));
        let bytes = solution.moves().flat_map(|m| [m.disk.number(), m.from.index(), m.to.index()]);
        bytes.fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let found = [
        fingerprint(9, 3, Rules::Classic),
        fingerprint(7, 3, Rules::Adjacent),
        fingerprint(7, 3, Rules::Cyclic),
        fingerprint(64, 4, Rules::Classic),
        fingerprint(64, 5, Rules::Classic),
        fingerprint(64, 16, Rules::Classic),
    ];
    assert_eq!(found, [3831699229, 1588464576, 318900516, 1556276710, 965587352, 1506606974]);
}

#[test]
fn parts_that_break_the_rules_are_refused() {
    let puzzle = Puzzle::towers(3, 4, Rules::Classic).unwrap();
    let disks = |smallest, largest| Disk::new(smallest).unwrap()..=Disk::new(largest).unwrap();
    let transfer = |disks, spare| Transfer::new(&puzzle, disks, Peg::A, Peg::D, spare);
    assert!(transfer(disks(1, 3), &[]).is_err());
    assert!(transfer(disks(1, 4), &[Peg::B]).is_err());
    assert!(transfer(disks(3, 1), &[Peg::B]).is_err());

    let smallest = |from, to| Part::Move(Move { disk: Disk::SMALLEST, from, to });
    let around_disk_one = |spare| {
        let rest = Part::Transfer(transfer(disks(2, 3), spare).unwrap());
        Solution::from_parts(
            &puzzle,
            vec![smallest(Peg::A, Peg::B), rest, smallest(Peg::B, Peg::D)],
        )
    };
    assert_eq!(around_disk_one(&[Peg::C]).unwrap().len(), 5);
    assert!(around_disk_one(&[Peg::B]).is_err());
    assert!(Solution::from_parts(&puzzle, vec![smallest(Peg::A, Peg::B)]).is_err());
}

#[test]
fn the_frame_stewart_path_is_never_lengthened() {
    for (disks, pegs) in [(20, 4), (24, 5), (30, 7), (40, 16)] {
        let towers = Puzzle::towers(disks, pegs, Rules::Classic).unwrap();
        let path = Solution::without_search(&towers).unwrap();
        for made in 0..=path.len() {
            let rest = towers.starting_at(path.position_after(made).unwrap()).unwrap();
            assert!(
                Solution::without_search(&rest).unwrap().len() <= path.len() - made,
                "{rest:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_method_is_sound(puzzle in any_puzzle(3..=5, 1..=5, any_rules())) {
        for method in [Method::Auto, Method::DepthFirst, Method::BreadthFirst] {
            assert_sound(&solve(&puzzle, method), 0, 10_000);
        }
    }

    #[test]
    fn long_solutions_are_sound(puzzle in any_puzzle(3..=3, 1..=64, any_rules()), place: u128) {
        let solution = Solution::without_search(&puzzle)?;
        assert_sound(&solution, place % (solution.len() + 1), 50);
        Solution::from_parts(&puzzle, solution.parts().unwrap().to_vec())?;
    }

    #[test]
    fn unproven_solutions_are_sound(puzzle in any_puzzle(4..=16, 1..=64, Just(Rules::Classic))) {
        let solution = Solution::without_search(&puzzle)?;
        assert_sound(&solution, 0, 200);
        Solution::from_moves(&puzzle, solution.moves().collect())?;
    }

    #[test]
    fn following_unproven_hints_arrives(puzzle in any_puzzle(4..=7, 1..=12, Just(Rules::Classic))) {
        let mut way = Solution::without_search(&puzzle)?;
        while let Some(next) = way.position_after(1) {
            let rest = Solution::without_search(&puzzle.starting_at(next)?)?;
            prop_assert!(rest.len() < way.len());
            way = rest;
        }
    }

    #[test]
    fn blocks_hold_the_same_moves(
        puzzle in any_puzzle(3..=3, 1..=7, any_rules()),
        skip in 0..40u128,
        longest in 0..40u128,
    ) {
        let solution = Solution::without_search(&puzzle)?;
        let mut moves = Vec::new();
        for block in solution.blocks(skip, longest) {
            prop_assert!(block.move_count() <= longest.max(1));
            match block {
                Part::Move(step) => moves.push(step),
                Part::Transfer(transfer) => moves.extend(transfer.moves()),
            }
        }
        prop_assert_eq!(moves, solution.moves().skip(skip as usize).collect::<Vec<_>>());
    }
}

#[test]
fn moves_know_how_many_are_left_and_seek() {
    for (disks, pegs, rules) in
        [(7, 3, Rules::Classic), (4, 3, Rules::Adjacent), (12, 4, Rules::Classic)]
    {
        let planned =
            Solution::without_search(&Puzzle::towers(disks, pegs, rules).unwrap()).unwrap();
        let all: Vec<_> = planned.moves().collect();
        let listed = Solution::from_moves(planned.puzzle(), all.clone()).unwrap();
        for (solution, skip) in
            [&planned, &listed].into_iter().flat_map(|it| (0..40).map(move |skip| (it, skip)))
        {
            let mut moves = solution.moves();
            for at in (skip..all.len() + 2 * skip).step_by(skip + 1) {
                assert_eq!(moves.nth(skip), all.get(at).copied());
                let left = all.len().saturating_sub(at + 1);
                assert_eq!(moves.size_hint(), (left, Some(left)));
                assert_eq!(moves.clone().count(), left);
                assert_eq!(moves.clone().last(), all.last().copied().filter(|_| left > 0));
            }
        }
    }
    let huge = Solution::without_search(&Puzzle::towers(64, 3, Rules::Adjacent).unwrap()).unwrap();
    assert_eq!(huge.moves().size_hint(), (usize::MAX, None));
    assert_eq!(huge.moves().nth(usize::MAX), huge.move_at(usize::MAX as u128));
    assert_eq!(huge.moves().last(), huge.move_at(huge.len() - 1));
}
