//! The ladder of challenges, and the daily puzzle. Neither may change in a later release.

use std::{ops::RangeInclusive, sync::LazyLock};

use hanoi_puzzle::{
    Distance, Peg, Position, Puzzle,
    Rules::{self, Adjacent, Classic, Cyclic},
};

use crate::{Moment, draft::is_usual, random::Random, words};

/// The name, the length of the shortest solution, and the pegs, rules, start and goal.
const STEPS: [(&str, u128, u8, Rules, &str, &str); 30] = [
    ("Nearly there", 3, 3, Classic, "CAA", "CCC"),
    ("Tidy up", 5, 3, Classic, "BAC", "CCC"),
    ("A fourth peg", 5, 4, Classic, "AAA", "DDD"),
    ("One on each", 7, 3, Classic, "AAA", "CAB"),
    ("One way round", 7, 3, Cyclic, "AA", "CC"),
    ("Next door", 8, 3, Adjacent, "AA", "CC"),
    ("Room to spare", 9, 4, Classic, "AAAA", "DDDD"),
    ("Think twice", 9, 3, Classic, "ABBB", "BAAA"),
    ("Spilled", 10, 3, Classic, "ABAC", "CCCC"),
    ("Mirror", 11, 3, Classic, "CBAA", "AABC"),
    ("Narrow hall", 11, 3, Adjacent, "BAC", "CCC"),
    ("Five on four", 13, 4, Classic, "AAAAA", "DDDDD"),
    ("Reshuffle", 14, 4, Classic, "DBDDCC", "BBBCAC"),
    ("A fifth peg", 15, 5, Classic, "AAAAAA", "EEEEEE"),
    ("Stepping stones", 19, 4, Adjacent, "AAA", "DDD"),
    ("Roundabout", 21, 3, Cyclic, "AAA", "CCC"),
    ("After the storm", 23, 3, Classic, "BACCB", "CCCCC"),
    ("Ring road", 23, 4, Cyclic, "CDBD", "DDDD"),
    ("Seven on four", 25, 4, Classic, "AAAAAAA", "DDDDDDD"),
    ("The grand tour", 26, 3, Adjacent, "AAA", "CCC"),
    ("Moving house", 29, 3, Classic, "BACAC", "AAABC"),
    ("The long bridge", 34, 4, Adjacent, "AAAA", "DDDD"),
    ("Nine on four", 41, 4, Classic, "AAAAAAAAA", "DDDDDDDDD"),
    ("Deal them out", 47, 3, Classic, "AAAAAA", "BCAABB"),
    ("Single file", 54, 3, Adjacent, "ABCA", "CBCA"),
    ("Carousel", 59, 3, Cyclic, "AAAA", "CCCC"),
    ("Far corners", 63, 3, Classic, "AACBAC", "BACCCC"),
    ("Every position", 80, 3, Adjacent, "AAAA", "CCCC"),
    ("Labyrinth", 109, 3, Classic, "ABACACB", "BBBACBA"),
    ("Whirlpool", 163, 3, Cyclic, "AAAAA", "CCCCC"),
];

/// For each day from Monday: the disks, the rules, whether the goal is scattered like the start,
/// and the length of the shortest solution.
const WEEK: [(usize, Rules, bool, RangeInclusive<u128>); 7] = [
    (5, Classic, false, 12..=24),
    (5, Classic, true, 16..=28),
    (4, Cyclic, true, 18..=36),
    (6, Classic, false, 28..=48),
    (4, Adjacent, true, 24..=48),
    (6, Classic, true, 36..=60),
    (7, Classic, true, 50..=90),
];

static LADDER: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let step =
        |(number, (name, shortest, pegs, rules, start, goal)): (_, (_, _, _, _, &str, &str))| {
            let puzzle = Puzzle::new(pegs, rules, start.parse().ok()?, goal.parse().ok()?).ok()?;
            let name = format!("{number}. {name}");
            Some(Challenge { name, number: Some(number), puzzle, shortest, stars: 0 })
        };
    (1..).zip(STEPS).filter_map(step).collect()
});

/// A puzzle that is played for stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// `4. One on each`, or `Daily puzzle, 25 Dec 2026`.
    pub name: String,
    /// Its step on the ladder, from 1. A daily puzzle has none.
    pub number: Option<usize>,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The proven fewest moves.
    pub shortest: u128,
    /// The most stars that the player has won for it, up to [`Challenge::MOST_STARS`].
    pub stars: u8,
}

impl Challenge {
    /// The stars for a shortest solution.
    pub const MOST_STARS: u8 = 3;
    /// How stars are won.
    pub const STAR_RULE: &str =
        "One star for solving it without help, two for coming close, three for the shortest way.";

    /// Every step of the ladder, in the order of their shortest solutions.
    pub fn ladder() -> &'static [Challenge] {
        &LADDER
    }

    /// The puzzle of the date that the player's clock shows.
    pub fn daily(when: Moment) -> Challenge {
        let day = when.days_since_1970();
        // 1970 began on a Thursday.
        let (disks, rules, is_scattered, lengths) = &WEEK[(day + 3).rem_euclid(7) as usize];
        let mut random = Random(day as u64);
        let mut draw = || {
            let start: Vec<Peg> = (0..*disks).map(|_| random.peg(3)).collect();
            let goal: Vec<Peg> =
                (0..*disks).map(|_| if *is_scattered { random.peg(3) } else { Peg::C }).collect();
            let [start, goal] = [start, goal].map(|pegs| Position::from_smallest_first(&pegs).ok());
            let puzzle = Puzzle::new(3, *rules, start?, goal?).ok()?;
            let shortest = Distance::without_search(&puzzle).moves_left(&puzzle.start())?;
            (lengths.contains(&shortest) && start?.tower_peg().is_none())
                .then_some((puzzle, shortest))
        };
        loop {
            if let Some((puzzle, shortest)) = draw() {
                let name = format!("Daily puzzle, {}", when.date());
                return Challenge { name, number: None, puzzle, shortest, stars: 0 };
            }
        }
    }

    /// `4 disks, 4 pegs · 9 moves`.
    pub fn detail(&self) -> String {
        format!("{} · {}", kind(&self.puzzle), words::moves(self.shortest))
    }

    /// The stars for an unhelped solution of so many moves.
    pub fn stars_for(&self, moves: u128) -> u8 {
        let close = self.shortest + (self.shortest / 4).max(2);
        1 + u8::from(moves <= close) + u8::from(moves <= self.shortest)
    }
}

fn kind(puzzle: &Puzzle) -> String {
    let mut parts = vec![words::counted(puzzle.disks().into(), "disk")];
    parts.extend((puzzle.pegs() > 3).then(|| format!("{} pegs", puzzle.pegs())));
    parts.extend((puzzle.rules() != Classic).then(|| puzzle.rules().to_string()));
    parts.join(", ")
}

/// What to call a puzzle in a list.
pub(crate) fn title(puzzle: &Puzzle) -> String {
    if let Some(step) = LADDER.iter().find(|step| step.puzzle == *puzzle) {
        return format!("Challenge {}", step.name);
    }
    if is_usual(puzzle) { kind(puzzle) } else { in_full(puzzle) }
}

/// `3 disks, AAB to C`.
pub(crate) fn in_full(puzzle: &Puzzle) -> String {
    let place = |at: Position| match at.tower_peg() {
        Some(peg) => peg.to_string(),
        None if at.disks() <= 8 => at.to_string(),
        None => "scattered".into(),
    };
    format!("{}, {} to {}", kind(puzzle), place(puzzle.start()), place(puzzle.goal()))
}
