//! Every claim of "shortest", held against a plain search.

use hanoi_puzzle::{
    Distance, Puzzle, Rules, Solution,
    search::{DistanceSearch, Limits, Method, Search},
};
use proptest::prelude::*;

use crate::support::{any_puzzle, any_rules, distances_from_start, seeded, solve};

#[test]
fn all_pairs_on_three_pegs() {
    let a290004 = [3, 72, 1419, 26580, 487839];
    for (disks, published_sum) in (1..).zip(a290004) {
        for &rules in Rules::ALL {
            let towers = Puzzle::towers(disks, 3, rules).unwrap();
            let mut sum = 0;
            for start in distances_from_start(&towers).into_keys() {
                for (goal, distance) in distances_from_start(&towers.starting_at(start).unwrap()) {
                    let puzzle = Puzzle::new(3, rules, start, goal).unwrap();
                    let solution = Solution::without_search(&puzzle).unwrap();
                    assert_eq!(solution.len(), distance, "{puzzle:?}");
                    assert_eq!(
                        Distance::without_search(&puzzle).moves_left(&start),
                        Some(distance)
                    );
                    Solution::from_parts(&puzzle, solution.parts().unwrap().to_vec()).unwrap();
                    sum += distance;
                }
            }
            assert!(rules != Rules::Classic || sum == 2 * published_sum);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn four_and_five_pegs(puzzle in any_puzzle(4..=5, 1..=6, any_rules())) {
        let shortest = distances_from_start(&puzzle)[&puzzle.goal()];
        for method in [Method::Auto, Method::BreadthFirst] {
            let solution = solve(&puzzle, method);
            prop_assert_eq!((solution.len(), solution.is_shortest()), (shortest, true));
        }
        let distance = DistanceSearch::new(&puzzle, Limits::default())?.finish()?;
        prop_assert_eq!(distance.moves_left(&puzzle.start()), Some(shortest));
    }
}
