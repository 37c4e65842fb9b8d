use std::collections::{HashMap, VecDeque};

use hanoi_puzzle::{
    Peg, Position, Puzzle, Rules, Solution,
    search::{Limits, Method, Search, Solver},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn solve(puzzle: &Puzzle, method: Method) -> Solution {
    Solver::new(puzzle, method, Limits::default()).unwrap().finish().unwrap()
}

pub fn puzzle(pegs: u8, rules: Rules, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(pegs, rules, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

/// A textbook breadth-first search that shares only the rules with the crate.
pub fn distances_from_start(puzzle: &Puzzle) -> HashMap<Position, u128> {
    let mut distances = HashMap::from([(puzzle.start(), 0)]);
    let mut queue = VecDeque::from([puzzle.start()]);
    while let Some(here) = queue.pop_front() {
        let further = distances[&here] + 1;
        for step in puzzle.legal_moves(&here) {
            let next = puzzle.play(&here, step).unwrap();
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                further
            });
        }
    }
    distances
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    proptest::sample::select(Rules::ALL)
}

pub fn any_puzzle(
    pegs: std::ops::RangeInclusive<u8>,
    disks: std::ops::RangeInclusive<usize>,
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = Puzzle> {
    (pegs, disks, rules).prop_flat_map(|(pegs, disks, rules)| {
        let peg = (0..pegs).prop_map(|index| Peg::new(index).unwrap());
        let tower = peg.clone().prop_map(move |peg| vec![peg; disks]);
        let position = prop_oneof![1 => tower, 3 => proptest::collection::vec(peg, disks)]
            .prop_map(|pegs| Position::from_smallest_first(&pegs).unwrap());
        (position.clone(), position)
            .prop_map(move |(start, goal)| Puzzle::new(pegs, rules, start, goal).unwrap())
    })
}
