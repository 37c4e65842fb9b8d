//! The ladder and the daily puzzle. Players' stars rest on these never changing.

use hanoi_game::{Challenge, Moment, Session, storage::Memory};
use hanoi_notation::ShareCode;

use crate::support::*;

const DAY_MS: i64 = 86_400_000;
const CHRISTMAS_2026: i64 = 1_798_156_800_000;

fn code(challenge: &Challenge) -> String {
    ShareCode::new(&challenge.puzzle).to_string()
}

fn fingerprint(challenges: impl Iterator<Item = Challenge>) -> u32 {
    let codes: String = challenges.map(|challenge| code(&challenge)).collect();
    codes.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn the_ladder_rises_by_its_true_lengths_and_is_pinned() {
    let ladder = Challenge::ladder();
    assert!(ladder.len() == 30 && ladder.is_sorted_by_key(|step| step.shortest));
    for step in ladder {
        let mut session = Session::new(step.puzzle);
        finish_search(&mut session);
        let fewest = session.game().fewest().unwrap();
        assert_eq!((fewest.moves, fewest.is_proven), (step.shortest, true), "{}", step.name);
    }
    assert_eq!(fingerprint(ladder.iter().cloned()), 3_755_854_012);
}

#[test]
fn the_daily_puzzle_follows_the_local_date_and_is_pinned() {
    let on = |unix_ms, minutes_east| Challenge::daily(Moment::new(unix_ms, minutes_east));
    let christmas = on(CHRISTMAS_2026, 0);
    assert_eq!(on(CHRISTMAS_2026 - 1, 60), christmas);
    assert_eq!(on(CHRISTMAS_2026 + DAY_MS, -60), christmas);
    assert_ne!(on(CHRISTMAS_2026 - 1, 0).puzzle, christmas.puzzle);
    let a_year = (0..366).map(|day| on(CHRISTMAS_2026 + day * DAY_MS, 0));
    assert_eq!(
        (&*code(&christmas), fingerprint(a_year)),
        ("4-CBAB-BCBB-adjacent-023", 2_483_933_355)
    );
}

#[test]
fn stars_are_won_without_help_and_kept() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    assert_eq!(session.heading(), None);
    session.start(Challenge::ladder()[0].puzzle);
    assert_eq!(session.heading().unwrap(), "Challenge 1. Nearly there");
    for (keys, stars, best) in [
        ("h 12 13 23", 0, 0),
        ("12 21 12 21 12 13 23", 1, 1),
        ("12 13 23", 3, 3),
        ("13 32 13 23", 2, 3),
    ] {
        press(&mut session, &format!("n {keys}"));
        assert_eq!(
            (session.award().unwrap().stars, session.challenges()[1].stars),
            (Some(stars), best)
        );
    }
    assert_eq!(session.award().unwrap().next.unwrap().number, Some(2));
    session.start(session.challenges()[0].puzzle);
    session.save_now().unwrap();
    let session = resumed(&storage);
    assert_eq!(session.heading().unwrap(), "Daily puzzle, 25 Dec 2026");
    assert_eq!(session.challenges()[1].stars, 3);
}
