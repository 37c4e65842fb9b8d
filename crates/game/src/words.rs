//! Numbers, times and positions as the player reads them.

use std::time::Duration;

use hanoi_puzzle::{Peg, Position, Puzzle, Rules};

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
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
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

/// `2.4 s` under a minute, and like [`clock`] from then on.
pub fn span(time: Duration) -> String {
    if time.as_secs() < 60 { format!("{:.1} s", time.as_secs_f32()) } else { clock(time) }
}

/// `Peg A: disks 3, 2, 1`.
pub fn peg_contents(position: &Position, peg: Peg) -> String {
    let disks: Vec<String> = position.stack(peg).map(|disk| disk.to_string()).collect();
    match disks.len() {
        0 => format!("Peg {peg}: empty"),
        1 => format!("Peg {peg}: disk {}", disks[0]),
        _ => format!("Peg {peg}: disks {}", disks.join(", ")),
    }
}

/// `Disks move only to a neighbouring peg.`
pub fn where_disks_move(rules: Rules) -> String {
    format!("Disks move {}.", rules.description())
}

/// The goal and the rules, for someone who has never played.
pub fn instructions(puzzle: &Puzzle) -> String {
    let goal = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
        (Some(_), Some(peg)) => format!("Move the tower to {peg}"),
        (None, Some(peg)) => format!("Build the tower on {peg}"),
        (_, None) => "Make the board match the goal".into(),
    };
    let rules = match puzzle.rules() {
        Rules::Classic => String::new(),
        rules => format!(" {}", where_disks_move(rules)),
    };
    format!("{goal}, one disk at a time. No disk may go on a smaller one.{rules}")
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
    }
}
