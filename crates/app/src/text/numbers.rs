//! Numbers and times, as the player reads and types them.

use std::time::Duration;

use hanoi_game::puzzles::Legend;

/// `1,023`.
pub fn number(count: u128) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// Like [`number`] up to `digits` digits, and `1.84×10¹⁹` past that.
pub fn short_number(count: u128, digits: u32) -> String {
    if count.checked_ilog10().unwrap_or(0) < digits {
        return number(count);
    }
    let scientific = format!("{:.2e}", count as f64);
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    format!("{mantissa}×10{}", exponent.chars().filter_map(raised).collect::<String>())
}

/// `1 disk`, `1,023 disks`.
pub fn counted(count: u128, noun: &str) -> String {
    format!("{} {noun}{}", number(count), plural(count))
}

pub(super) fn plural(count: u128) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `1 move`, `1,023 moves`.
pub fn moves(count: u128) -> String {
    counted(count, "move")
}

/// `0:07`, `12:34`, `1:02:03`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `2.47 s` under a minute, and `1:02.47` from then on.
pub(super) fn span(time: Duration) -> String {
    match (time.as_secs(), time.subsec_millis() / 10) {
        (seconds @ ..60, hundredths) => format!("{seconds}.{hundredths:02} s"),
        (_, hundredths) => format!("{}.{hundredths:02}", clock(time)),
    }
}

/// A span of time, rounded, in the largest unit that suits it: "45 seconds", "585 billion years".
pub(super) fn long_span(seconds: u64) -> String {
    const UNITS: [(u64, &str); 6] = [
        (1_000_000_000 * Legend::SECONDS_A_YEAR, "billion years"),
        (1_000_000 * Legend::SECONDS_A_YEAR, "million years"),
        (Legend::SECONDS_A_YEAR, "years"),
        (86_400, "days"),
        (3_600, "hours"),
        (60, "minutes"),
    ];
    let (size, unit) =
        UNITS.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1, "seconds"));
    match rounded(seconds as f64 / size as f64) {
        one if one == "1" && size <= Legend::SECONDS_A_YEAR => {
            format!("1 {}", unit.trim_end_matches('s'))
        }
        amount => format!("{amount} {unit}"),
    }
}

/// To a tenth below ten, and whole from there on.
pub(super) fn rounded(amount: f64) -> String {
    match amount < 10.0 {
        true => ((amount * 10.0).round() / 10.0).to_string(),
        false => number(amount.round() as u128),
    }
}

/// The text is not the number of one of the legend's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Separators may be out of place, as after a digit is added to `1,000,000`. But "1,5" and "1,50"
/// may be fractions, and are never taken for fifteen or a hundred and fifty.
fn whole_number(text: &str) -> Option<u128> {
    let groups: Vec<&str> = text.trim().split([',', ' ', '_']).collect();
    let is_grouped = match groups[..] {
        [_] => true,
        [first, second] => !first.is_empty() && second.len() >= 3,
        _ => !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() >= 2),
    };
    let digits = groups.concat();
    digits.parse().ok().filter(|_| is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_well() {
        assert_eq!([moves(0), moves(1), moves(1023)], ["0 moves", "1 move", "1,023 moves"]);
        assert_eq!(short_number(999_999, 6), "999,999");
        assert_eq!(short_number(u64::MAX.into(), 6), "1.84×10¹⁹");
        assert_eq!(clock(Duration::from_secs(3723)), "1:02:03");
        assert_eq!(clock(Duration::from_millis(7900)), "0:07");
        assert_eq!([7909, 62_470].map(Duration::from_millis).map(span), ["7.90 s", "1:02.47"]);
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
            (1_000_000 * Legend::SECONDS_A_YEAR, "1 million years"),
            (1 << 63, "292 billion years"),
        ] {
            assert_eq!(long_span(seconds), words);
        }
    }

    #[test]
    fn move_numbers_are_read_exactly_or_refused() {
        for (text, number) in [
            ("0", 0),
            (" 1,000,000 ", 1_000_000),
            ("1 000", 1_000),
            ("1,000,0000", 10_000_000),
            ("1,000,00", 100_000),
            ("2^63+1", (1 << 63) + 1),
            ("2^64 − 1", u64::MAX),
            ("18446744073709551615", u64::MAX),
        ] {
            assert_eq!(parse_move_number(text), Ok(number), "{text}");
        }
        for text in [
            "", "-1", "1.5", "1,5", "1,50", "1,2,3", "1e9", "2^64", "2^999", "3-4", "9-2-1",
            "9-2+1", "x",
        ] {
            assert_eq!(parse_move_number(text), Err(NotAMoveNumber), "{text}");
        }
    }
}
