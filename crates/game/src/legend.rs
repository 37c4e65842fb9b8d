//! The legend: 64 golden disks going from A to C, one move a second.

use hanoi_puzzle::{Disk, MAX_DISKS, Move, Position, Puzzle, Solution};

use crate::words;

/// The tale, and where it comes from.
pub const STORY: &str = "In a temple at Benares, the tale goes, priests are moving 64 golden disks \
    from one diamond needle to another, one at a time and never a larger onto a smaller. When the \
    last disk is in place, the world ends. The tale is no older than the toy: the mathematician \
    Édouard Lucas made it up in 1883 to sell his puzzle. Here the priests began on 1 January 1970, \
    and make one move every second.";

/// The moves that the whole task takes: 2^64 − 1.
pub const TOTAL_MOVES: u64 = u64::MAX;

/// A Julian year, as astronomers count: 365.25 days.
const SECONDS_A_YEAR: u64 = 31_557_600;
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
        TOTAL_MOVES - self.made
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

    /// When `disk` next moves: "in 3.2 years", or "never again".
    pub fn wait_in_words(&self, disk: Disk) -> String {
        let seconds = self.seconds_until(disk);
        seconds.map_or("never again".into(), |seconds| format!("in {}", span_in_words(seconds)))
    }

    /// The whole years still to come.
    pub fn years_left(&self) -> u64 {
        self.left() / SECONDS_A_YEAR
    }

    /// The time still to come, in ages of the universe.
    pub fn universe_ages_left(&self) -> f64 {
        self.years_left() as f64 / AGE_OF_THE_UNIVERSE_IN_YEARS
    }

    /// A sentence that says when the world ends.
    pub fn ending(&self) -> String {
        let (span, ages) = (span_in_words(self.left()), self.universe_ages_left());
        match self.left() {
            0 => "The last disk is in place, and the world has ended.".into(),
            _ if ages < 1.05 => format!("The world ends in {span}."),
            _ => format!(
                "The world ends in {span}, some {} times the age of the universe.",
                rounded(ages)
            ),
        }
    }
}

/// A span of time, rounded, in the largest unit that suits it: "45 seconds", "585 billion years".
pub fn span_in_words(seconds: u64) -> String {
    const UNITS: [(u64, &str); 6] = [
        (1_000_000_000 * SECONDS_A_YEAR, "billion years"),
        (1_000_000 * SECONDS_A_YEAR, "million years"),
        (SECONDS_A_YEAR, "years"),
        (86_400, "days"),
        (3_600, "hours"),
        (60, "minutes"),
    ];
    let (size, unit) =
        UNITS.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1, "seconds"));
    match rounded(seconds as f64 / size as f64) {
        one if one == "1" && size <= SECONDS_A_YEAR => format!("1 {}", unit.trim_end_matches('s')),
        amount => format!("{amount} {unit}"),
    }
}

/// To a tenth below ten, and whole from there on.
fn rounded(amount: f64) -> String {
    match amount < 10.0 {
        true => ((amount * 10.0).round() / 10.0).to_string(),
        false => words::number(amount.round() as u128),
    }
}

/// The text is not the number of one of the legend's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a whole number from 0 to {TOTAL_MOVES}, or a power such as 2^63 or 2^64-1")]
pub struct NotAMoveNumber;

/// Reads a move number as people type it: `1000000`, `1,000,000`, `10^6` or `2^64 - 1`.
pub fn parse_move_number(text: &str) -> Result<u64, NotAMoveNumber> {
    let value = match text.split_once('-').or(text.split_once('−')) {
        Some((from, less)) => power(from).zip(power(less)).and_then(|(a, b)| a.checked_sub(b)),
        None => text.split('+').try_fold(0u128, |sum, term| sum.checked_add(power(term)?)),
    };
    value.and_then(|value| u64::try_from(value).ok()).ok_or(NotAMoveNumber)
}

fn power(text: &str) -> Option<u128> {
    let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
    whole_number(base)?.checked_pow(whole_number(exponent)?.try_into().ok()?)
}

/// Separators count only between threes, so that "1,5" is never taken for fifteen.
fn whole_number(text: &str) -> Option<u128> {
    let text = text.trim().replace([' ', '_'], ",");
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    digits.parse().ok().filter(|&number| text == digits || text == words::number(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_world_lasts_42_ages_of_the_universe() {
        let legend = Legend::after(0);
        assert_eq!(legend.years_left(), 584_542_046_090);
        assert_eq!(
            legend.ending(),
            "The world ends in 585 billion years, some 42 times the age of the universe."
        );
        assert_eq!(Legend::after(TOTAL_MOVES - 90).ending(), "The world ends in 1.5 minutes.");
    }

    #[test]
    fn at_the_end_nothing_moves() {
        let legend = Legend::after(TOTAL_MOVES);
        assert_eq!((legend.left(), legend.next_move()), (0, None));
        assert_eq!(legend.position().to_string(), "C".repeat(64));
        assert!(legend.position().placings().all(|(disk, _)| legend.seconds_until(disk).is_none()));
    }

    #[test]
    fn each_disk_moves_when_it_is_said_to_and_no_sooner() {
        for made in [0, 1, 6, 1_800_000_000, (1 << 63) - 1, 1 << 63, TOTAL_MOVES - 100] {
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

    #[test]
    fn spans_read_as_people_say_them() {
        for (seconds, words) in [
            (0, "0 seconds"),
            (1, "1 second"),
            (59, "59 seconds"),
            (3_601, "1 hour"),
            (1 << 24, "194 days"),
            (1 << 27, "4.3 years"),
            (1 << 40, "34,841 years"),
            (1_000_000 * SECONDS_A_YEAR, "1 million years"),
            (1 << 63, "292 billion years"),
        ] {
            assert_eq!(span_in_words(seconds), words);
        }
    }

    #[test]
    fn move_numbers_are_read_exactly_or_refused() {
        for (text, number) in [
            ("0", 0),
            (" 1,000,000 ", 1_000_000),
            ("1 000", 1_000),
            ("2^63+1", (1 << 63) + 1),
            ("2^64 − 1", u64::MAX),
            ("18446744073709551615", u64::MAX),
        ] {
            assert_eq!(parse_move_number(text), Ok(number), "{text}");
        }
        for text in ["", "-1", "1.5", "1,5", "1e9", "2^64", "2^999", "3-4", "9-2-1", "9-2+1", "x"] {
            assert_eq!(parse_move_number(text), Err(NotAMoveNumber), "{text}");
        }
    }
}
