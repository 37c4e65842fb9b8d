//! Several fingers on the board.

use hanoi_app::{
    Session,
    input::{Device, Phase, Press},
};
use hanoi_puzzle::Peg;

use crate::support::*;

/// Each word is a finger's number, `v` for down, `>` for moved, `^` for up or `x` for cancelled, and
/// a peg, or `-` for off the board. A `.` is a second's wait. Gives the position, and any held disk.
fn after(before: &str, script: &str) -> String {
    let mut session: Session = classic(3);
    press(&mut session, before);
    for word in script.split(' ') {
        let &[finger, phase, peg] = word.as_bytes() else {
            wait(&mut session, 1.0);
            continue;
        };
        let phase = match phase {
            b'v' => Phase::Down,
            b'>' => Phase::Moved,
            b'^' => Phase::Up,
            _ => Phase::Cancelled,
        };
        let press = Press {
            device: Device::Finger(finger.into()),
            phase,
            at: [f32::from(peg) * 100.0, 0.0],
        };
        session.point(press, Peg::from_letter(peg.into()));
    }
    assert!(!session.is_gripping(), "{script}");
    let held = session.game().held().map(|(disk, _)| format!(", holding {disk}"));
    format!("{}{}", session.game().position(), held.unwrap_or_default())
}

#[test]
fn one_finger_drags_or_taps_however_slowly() {
    for (script, end) in [
        ("1vA 1>B 1>C 1^C", "AAC"),
        ("1vA . . 1^A 1vC . . 1^C", "AAC"),
        ("1vA 1^A", "AAA, holding 1"),
        ("1vA 1^A 1vA 1^A", "AAA"),
        ("1vA 1^A 1vA 1>B 1^B", "AAB"),
        ("1vA 1>B 1^-", "AAA"),
        ("1vA 1>B 1xB", "AAA"),
    ] {
        assert_eq!(after("", script), end, "{script}");
    }
}

#[test]
fn a_drag_belongs_to_the_finger_that_began_it() {
    for (script, end) in [
        ("1vA 1>B 2vC 2^C 1>C 1^C", "AAC"),
        ("1vA 1>B 2vA 2>C 2^C 1^B", "AAB"),
        ("1vA 1>B 2vC 1^- 2^C", "AAA"),
        ("1vA . 2vB 2^B 1>C 1^C", "AAC"),
        ("1vA 2vB 1>C 1^C 2^B", "AAC"),
    ] {
        assert_eq!(after("", script), end, "{script}");
    }
}

#[test]
fn a_resting_thumb_neither_blocks_nor_moves() {
    for (script, end) in [
        ("1v- 2vC 2>B 2^B 1^-", "AAB"),
        ("1vA . 2vC 2>B 2^B 1^A", "AAB"),
        ("1vA . 2vC 2^C 2vB 2^B 1^A", "AAB"),
        ("1vA . 2vA 2>B 2^B 1^A", "ABC"),
    ] {
        assert_eq!(after("13", script), end, "{script}");
    }
}

#[test]
fn two_thumbs_may_overlap() {
    for (script, end) in [
        ("1vA 2vC 1^A 2^C", "AAC"),
        ("1vA 2vC 2^C 1^A", "AAC"),
        ("1vA 2vC 1^A 1vA 2^C 2vB 1^A 2^B", "ABC"),
    ] {
        assert_eq!(after("", script), end, "{script}");
    }
}
