//! The `.hanoi` file.

use hanoi_game::{Action, Session, save};

use crate::support::*;

#[test]
fn half_of_64_disks_saves_in_a_few_bytes() {
    let mut session = classic(64);
    session.act(Action::Seek(1 << 63));
    let file = save::write(session.game().journal()).unwrap();
    assert!(file.len() < 800, "{}", String::from_utf8_lossy(&file));
    let mut other = classic(3);
    other.open(&file).unwrap();
    assert_eq!(state(&other), (1 << 63, format!("C{}", "B".repeat(63))));
}

#[test]
fn every_truncation_is_refused_and_changes_nothing() {
    let mut session = classic(4);
    press(&mut session, "12 12 13 u h s , n u");
    let file = save::write(session.game().journal()).unwrap();
    let mut live: Session = classic(3);
    press(&mut live, "13");
    for len in 0..file.trim_ascii_end().len() {
        assert!(live.open(&file[..len]).is_err(), "{len}");
        assert_eq!(state(&live), (1, "AAC".into()));
    }
}
