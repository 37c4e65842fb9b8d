//! Resuming, earlier games, and storage that misbehaves.

use hanoi_game::{Theme, storage::Memory};

use crate::support::*;

#[test]
fn the_game_comes_back_with_its_history_clock_and_settings() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    session.start(hanoi_puzzle::Puzzle::classic(4).unwrap());
    session.settings.theme = Theme::Dark;
    press(&mut session, "12 13 23 u ++");
    wait(&mut session, 7.5);
    let settings = session.settings;
    drop(session);

    let mut session = resumed(&storage);
    assert_eq!((state(&session), session.settings), ((2, "AACB".into()), settings));
    assert_eq!(session.game().attempt().clock.as_secs(), 7);
    press(&mut session, "r");
    assert_eq!(state(&session), (3, "AACC".into()));
    assert!(session.warnings().is_empty() && session.earlier_games(9).is_empty());
}
