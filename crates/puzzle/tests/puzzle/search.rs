//! The tuned searches, held equal to a textbook one, and their limits.

use hanoi_puzzle::{
    Error, Peg, Position, Puzzle, Rules,
    generate::{Generator, Wanted},
    search::{DistanceSearch, Exploration, Layers, Limits, Method, Search, Solver},
};
use proptest::prelude::*;

use crate::support::{any_puzzle, any_rules, distances_from_start, puzzle, seeded, solve};

fn towers(disks: u8, pegs: u8) -> Puzzle {
    Puzzle::towers(disks, pegs, Rules::Classic).unwrap()
}

fn explore(puzzle: &Puzzle) -> Layers {
    Exploration::new(puzzle, Limits::default()).unwrap().finish().unwrap()
}

/// A puzzle of at most 20,000 positions, with any number of pegs.
fn small_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => 3..=6u8, 1 => 7..=16u8].prop_flat_map(|pegs| {
        let most = 20_000u32.ilog(pegs.into()) as usize;
        any_puzzle(pegs..=pegs, 1..=most, any_rules())
    })
}

/// A table is right if the goal is at 0, and all else is one further than its closest neighbour.
fn assert_table_fits_the_rules(puzzle: &Puzzle, samples: &[Position]) {
    let table = DistanceSearch::new(puzzle, Limits::default()).unwrap().finish().unwrap();
    let left = |position: &Position| table.moves_left(position).unwrap();
    assert_eq!(left(&puzzle.goal()), 0);
    for here in samples.iter().filter(|&&here| here != puzzle.goal()) {
        let closest =
            puzzle.legal_moves(here).map(|step| left(&here.with(step.disk, step.to))).min();
        assert_eq!(Some(left(here) - 1), closest, "{here} in {puzzle:?}");
        let from_both_ends = solve(&puzzle.starting_at(*here).unwrap(), Method::Auto);
        assert_eq!((from_both_ends.len(), from_both_ends.is_shortest()), (left(here), true));
        assert_eq!(table.solve_from(here).unwrap().len(), left(here));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn layers_and_paths_match_a_textbook_search(puzzle in small_puzzle()) {
        let distances = distances_from_start(&puzzle);
        let mut sizes = vec![0; *distances.values().max().unwrap() as usize + 1];
        distances.values().for_each(|&distance| sizes[distance as usize] += 1);
        prop_assert_eq!(explore(&puzzle).sizes().to_vec(), sizes);
        prop_assert_eq!(solve(&puzzle, Method::Auto).len(), distances[&puzzle.goal()]);
        let table = DistanceSearch::new(&puzzle, Limits::default())?.finish()?;
        prop_assert_eq!(table.moves_left(&puzzle.start()), Some(distances[&puzzle.goal()]));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn four_peg_tables_match_at_every_position(puzzle in any_puzzle(4..=4, 6..=7, Just(Rules::Classic))) {
        let table = DistanceSearch::new(&puzzle, Limits::default())?.finish()?;
        for (position, distance) in distances_from_start(&puzzle.starting_at(puzzle.goal())?) {
            prop_assert_eq!(table.moves_left(&position), Some(distance));
        }
    }

    /// Each width of word, with enough regions for threads, and for a way found in legs.
    #[test]
    fn large_tables_on_any_pegs_fit_the_rules(
        ends in [(12, 4), (10, 5), (9, 6), (8, 7), (7, 9), (6, 13)].map(|(disks, pegs)| {
            proptest::collection::vec(any_puzzle(pegs..=pegs, disks..=disks, any_rules()), 3)
        }),
    ) {
        for ends in ends {
            let starts: Vec<Position> = ends.iter().map(Puzzle::start).collect();
            assert_table_fits_the_rules(&ends[0], &starts);
        }
    }

    /// Thirteen disks have enough regions for symmetry and threads to come into play.
    #[test]
    fn large_four_peg_tables_fit_the_rules(
        ends in proptest::collection::vec(any_puzzle(4..=4, 13..=13, Just(Rules::Classic)), 6),
        peg in 0..4u8,
    ) {
        let starts: Vec<Position> = ends.iter().map(Puzzle::start).collect();
        assert_table_fits_the_rules(&ends[0], &starts);
        let tower = Position::tower(13, Peg::new(peg).unwrap())?;
        assert_table_fits_the_rules(&Puzzle::new(4, Rules::Classic, tower, tower)?, &starts);
    }
}

/// A count leaves out regions that differ only in the names of empty pegs, and a table does not.
#[test]
fn layers_from_a_start_with_empty_pegs_match_the_table_to_that_start() {
    for (pegs, start) in [
        (3, "BBBBBBBBBBBB"),
        (5, "AAAAAAAAAA"),
        (5, "DBBDBBBDB"),
        (6, "CCCCCCCC"),
        (7, "AGAGAAGG"),
        (8, "HHHHHHH"),
        (11, "FFFFFF"),
        (11, "ACEGIK"),
        (16, "PPPPP"),
    ] {
        let puzzle = puzzle(pegs, Rules::Classic, start, start);
        let table = DistanceSearch::new(&puzzle, Limits::default()).unwrap().finish().unwrap();
        let layers = explore(&puzzle);
        let mut sizes = vec![0; layers.sizes().len()];
        let mut here = puzzle.start();
        for number in 0..puzzle.positions().unwrap() as u32 {
            let mut digits = number;
            for (disk, _) in puzzle.start().placings() {
                here = here.with(disk, Peg::new((digits % u32::from(pegs)) as u8).unwrap());
                digits /= u32::from(pegs);
            }
            sizes[table.moves_left(&here).unwrap() as usize] += 1;
        }
        assert_eq!(layers.sizes(), sizes, "{start} on {pegs} pegs");
    }
}

#[test]
fn the_layers_of_twelve_disks_are_the_published_ones() {
    let published = "\
        1 3 6 12 30 30 66 96 126 210 330 318 462 816 1032 936 1044 1752 2610 3036 3528 3306 4578 \
        6318 9108 10674 11580 11844 13374 17124 23664 32184 36984 39822 38544 39936 45936 57990 \
        77262 96366 116052 127092 122142 112086 116814 135078 157326 192498 246468 304638 353958 \
        387960 414768 426558 409446 397866 442128 505836 574950 672774 819612 969552 1084908 \
        1145952 1174230 1134474 1018938 832344 647394 458982 319698 195384 102024 44154 14664 \
        3618 1266 294 156 72 18 6";
    let published: Vec<u64> = published.split(' ').map(|size| size.parse().unwrap()).collect();
    for peg in [Peg::A, Peg::C] {
        let tower = Position::tower(12, peg).unwrap();
        assert_eq!(explore(&towers(12, 4).starting_at(tower).unwrap()).sizes(), published);
    }
}

#[test]
fn radii_and_widths_are_the_published_ones() {
    let a382111 = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 130];
    let all: Vec<Layers> = (1..=15).map(|disks| explore(&towers(disks, 4))).collect();
    for ((disks, layers), radius) in (1..).zip(&all).zip(a382111) {
        assert_eq!((layers.radius(), layers.positions()), (radius, 4u64.pow(disks)));
    }
    let width_and_last = |layers: &Layers| (layers.width(), *layers.sizes().last().unwrap());
    let found: Vec<_> = all[12..].iter().map(width_and_last).collect();
    assert_eq!(found, [(4145196, 6), (14368482, 6), (48286104, 588)]);
}

#[test]
fn a_table_has_at_most_fifteen_disks_on_four_pegs() {
    assert!(DistanceSearch::new(&towers(15, 4), Limits::default()).is_ok());
    let refusal = DistanceSearch::new(&towers(16, 4), Limits::default()).unwrap_err();
    assert!(matches!(refusal, Error::TooManyPositions { most_disks: 15, .. }), "{refusal}");
}

/// What each kind of search says before it starts.
fn refusals(puzzle: &Puzzle, limits: Limits) -> [Option<Error>; 4] {
    [
        DistanceSearch::new(puzzle, limits).err(),
        Exploration::new(puzzle, limits).err(),
        Solver::new(puzzle, Method::DepthFirst, limits).err(),
        Solver::new(puzzle, Method::BreadthFirst, limits).err(),
    ]
}

#[test]
fn at_most_caps_every_search() {
    for &rules in Rules::ALL {
        let puzzle = puzzle(4, rules, "ABCDABCD", "DDDDDDDD");
        assert_eq!(refusals(&puzzle, Limits::at_most(1 << 16)), [const { None }; 4]);
        let one_short = Limits::at_most((1 << 16) - 1);
        for refusal in refusals(&puzzle, one_short) {
            assert!(matches!(refusal, Some(Error::TooManyPositions { most_disks: 7, .. })));
        }
        let auto = Solver::new(&puzzle, Method::Auto, one_short).and_then(Search::finish);
        assert_eq!(
            auto.ok().map(|way| way.is_shortest()),
            (rules == Rules::Classic).then_some(false)
        );
    }
    assert!(DistanceSearch::new(&towers(16, 4), Limits::at_most(u32::MAX)).is_err());
}

#[test]
fn a_search_too_large_for_memory_is_refused_with_a_size_that_fits() {
    let limits = Limits::only_memory(1_000_000);
    for (disks, pegs) in [(15, 4), (64, 4), (11, 5), (64, 16)] {
        let refusal = Exploration::new(&towers(disks, pegs), limits).unwrap_err();
        let Error::NotEnoughMemory { most_disks, .. } = refusal else { panic!("{refusal}") };
        Exploration::new(&towers(most_disks, pegs), limits).unwrap().finish().unwrap();
        assert!(Exploration::new(&towers(most_disks + 1, pegs), limits).is_err());
        assert!(refusals(&towers(disks, pegs), limits).iter().all(Option::is_some));
    }
    let unproven = Solver::new(&towers(11, 5), Method::Auto, Limits::default().with_memory(1000));
    assert!(matches!(unproven, Err(Error::OutOfMemory)));
}

#[test]
fn no_limit_at_all_still_gives_errors() {
    for (disks, pegs) in [(30, 4), (64, 4), (64, 16), (25, 5)] {
        assert!(
            refusals(&towers(disks, pegs), Limits::only_memory(u64::MAX))
                .iter()
                .all(Option::is_some)
        );
    }
}

#[test]
fn a_long_search_takes_many_steps_and_reports_its_progress() {
    let scattered = puzzle(4, Rules::Classic, "AAAAAAAAAAAAAA", "ABCDABCDABCDAB");
    for puzzle in [scattered, towers(9, 5)] {
        let mut search = DistanceSearch::new(&puzzle, Limits::default()).unwrap();
        let mut visited = vec![search.progress().visited];
        while search.step().unwrap().is_none() {
            visited.push(search.progress().visited);
        }
        assert!(visited.len() > 1 && visited.is_sorted(), "{visited:?}");
        let progress = search.progress();
        assert_eq!(
            (progress.visited, Some(progress.total.into())),
            (progress.total, puzzle.positions())
        );
    }
}

#[test]
fn a_finished_search_gives_the_same_solution_again() {
    let [start, goal] = ["ABCDA", "DDBAC"].map(|text| text.parse().unwrap());
    let puzzle = Puzzle::new(4, Rules::Cyclic, start, goal).unwrap();
    let mut solver = Solver::new(&puzzle, Method::Auto, Limits::default()).unwrap();
    let found = std::iter::repeat_with(|| solver.step().unwrap()).flatten();
    let lengths: Vec<u128> = found.take(5).map(|solution| solution.len()).collect();
    assert_eq!(lengths, [lengths[0]; 5]);
}

/// What a search gives at its end, and in the steps after that.
fn endings<S: Search>(search: &mut S) -> impl Iterator<Item = Result<S::Output, Error>> {
    std::iter::repeat_with(|| search.step()).filter_map(Result::transpose).take(20)
}

#[test]
fn a_search_that_has_failed_keeps_failing() {
    fn fails(search: Result<impl Search, Error>) -> bool {
        let Ok(mut search) = search else { return false };
        let errors: Vec<_> = endings(&mut search).map(Result::err).collect();
        let has_failed = errors[0].is_some();
        assert!(!has_failed || errors.iter().all(|it| *it == errors[0]), "{errors:?}");
        has_failed
    }
    let mut failures = [0; 3];
    for puzzle in [towers(6, 4), towers(4, 6), towers(6, 5), "4-C-D-6pegs-193".parse().unwrap()] {
        for limits in (1..32).map(|size| Limits::only_memory(size * 1024)) {
            failures[0] += u32::from(fails(Solver::proving(&puzzle, limits)));
            failures[1] += u32::from(fails(Exploration::new(&puzzle, limits)));
            failures[2] += u32::from(fails(DistanceSearch::new(&puzzle, limits)));
        }
    }
    assert!(!failures.contains(&0), "{failures:?}");
}

#[test]
fn a_search_that_keeps_no_copy_of_its_result_gives_no_other() {
    fn assert_ends_once(mut search: impl Search) {
        let errors: Vec<_> = endings(&mut search).take(3).map(Result::err).collect();
        assert_eq!(errors, [None, Some(Error::SearchOver), Some(Error::SearchOver)]);
    }
    assert_ends_once(Exploration::new(&towers(2, 3), Limits::default()).unwrap());
    assert_ends_once(Generator::new(&Wanted::new(3), Limits::default()).unwrap());
}
