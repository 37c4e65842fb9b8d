//! The legend: 64 golden disks going from A to C, one move a second.

use hanoi_puzzle::{Disk, MAX_DISKS, Move, Position, Puzzle, Solution};

const AGE_OF_THE_UNIVERSE_IN_YEARS: f64 = 13.8e9;
/// From this disk up, more than a year passes between two moves of a disk.
const SMALLEST_LARGE_DISK: u8 = 25;

/// The temple at one moment.
#[derive(Clone, Debug)]
pub struct Legend {
    solution: Solution,
    made: u64,
}

impl Legend {
    /// The moves that the whole task takes: 2^64 − 1.
    pub const MOVES: u64 = u64::MAX;
    /// A Julian year, as astronomers count: 365.25 days.
    pub const SECONDS_A_YEAR: u64 = 31_557_600;

    /// The temple after `made` moves, which is also that many seconds after 1970 began.
    pub fn after(made: u64) -> Legend {
        let solution = Puzzle::classic(MAX_DISKS).and_then(|it| Solution::without_search(&it));
        Legend { solution: solution.expect("the classic puzzle has a formula"), made }
    }

    /// The moves made.
    pub fn made(&self) -> u64 {
        self.made
    }

    /// The moves, and so the seconds, still to come.
    pub fn left(&self) -> u64 {
        Legend::MOVES - self.made
    }

    /// The priests' puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.solution.puzzle()
    }

    /// Where the disks are.
    pub fn position(&self) -> Position {
        self.solution.position_after(self.made.into()).unwrap_or(self.puzzle().goal())
    }

    /// The next move, unless the last has been made.
    pub fn next_move(&self) -> Option<Move> {
        self.solution.move_at(self.made.into())
    }

    /// The seconds until `disk` moves, where the next move is 1 away. `None` if it never will.
    pub fn seconds_until(&self, disk: Disk) -> Option<u64> {
        // Disk d makes the moves whose numbers are odd multiples of 2^(d − 1).
        let first = 1u64 << (disk.number() - 1);
        let multiple = (self.made / first).checked_add(1)? | 1;
        Some(multiple.checked_mul(first)? - self.made)
    }

    /// The disks that rest for more than a year at a time, largest first.
    pub fn large_disks() -> impl Iterator<Item = Disk> {
        (SMALLEST_LARGE_DISK..=MAX_DISKS).rev().filter_map(Disk::new)
    }

    /// The whole years still to come.
    pub fn years_left(&self) -> u64 {
        self.left() / Legend::SECONDS_A_YEAR
    }

    /// The time still to come, in ages of the universe.
    pub fn universe_ages_left(&self) -> f64 {
        self.years_left() as f64 / AGE_OF_THE_UNIVERSE_IN_YEARS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_the_end_nothing_moves() {
        let legend = Legend::after(Legend::MOVES);
        assert_eq!((legend.left(), legend.next_move()), (0, None));
        assert_eq!(legend.position().to_string(), "C".repeat(64));
        assert!(legend.position().placings().all(|(disk, _)| legend.seconds_until(disk).is_none()));
    }

    #[test]
    fn each_disk_moves_when_it_is_said_to_and_no_sooner() {
        for made in [0, 1, 6, 1_800_000_000, (1 << 63) - 1, 1 << 63, Legend::MOVES - 100] {
            let legend = Legend::after(made);
            let coming: Vec<Move> = legend.solution.moves_from(made.into()).take(256).collect();
            for (disk, _) in legend.position().placings() {
                let wait = legend.seconds_until(disk);
                let seen = coming.iter().position(|step| step.disk == disk);
                assert_eq!(wait.filter(|&wait| wait <= 256), seen.map(|index| index as u64 + 1));
                if let Some(wait) = wait {
                    assert_eq!(Legend::after(made + wait - 1).next_move().unwrap().disk, disk);
                }
            }
        }
    }
}
