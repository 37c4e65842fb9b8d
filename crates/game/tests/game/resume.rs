//! Resuming, earlier games, and storage that misbehaves.

use std::{
    io,
    sync::{Arc, Mutex},
};

use hanoi_game::{
    Theme,
    storage::{Memory, Storage},
};
use hanoi_puzzle::Puzzle;

use crate::support::*;

#[test]
fn the_game_comes_back_with_its_history_clock_and_settings() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    session.start(Puzzle::classic(4).unwrap());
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

/// Storage that notes what is written, and can be full.
#[derive(Clone, Default)]
struct Watched {
    memory: Memory,
    written: Arc<Mutex<Vec<String>>>,
    is_full: Arc<Mutex<bool>>,
}

impl Storage for Watched {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.memory.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if *self.is_full.lock().unwrap() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.written.lock().unwrap().push(name.into());
        self.memory.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.memory.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.memory.list(folder)
    }

    fn place_of(&self, name: &str) -> String {
        format!("home/{name}")
    }
}

#[test]
fn a_move_is_saved_within_half_a_second_and_the_clock_rewrites_no_game() {
    let storage = Watched::default();
    let mut session = resumed(&storage);
    wait(&mut session, 0.02);
    press(&mut session, "13");
    assert!(session.next_change_in().unwrap().as_millis() <= 500);
    wait(&mut session, 0.5);
    assert_eq!(resumed(&storage).game().made(), 1);
    storage.written.lock().unwrap().clear();
    wait(&mut session, 5.0);
    assert_eq!(*storage.written.lock().unwrap(), ["resume.json"; 5]);
}

#[test]
fn a_still_game_is_saved_once_and_then_sleeps() {
    let mut session = resumed(&Memory::default());
    wait(&mut session, 1.0);
    assert_eq!(session.next_change_in(), None);
}

#[test]
fn no_number_of_other_puzzles_pushes_out_an_unfinished_game() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    press(&mut session, "13 12 n");
    session.start(Puzzle::classic(4).unwrap());
    assert!(status(&session).contains("unfinished game is kept"));
    for _ in 0..15 {
        for (disks, keys) in [(1, "13"), (9, ""), (2, "12 13 23")] {
            session.start(Puzzle::classic(disks).unwrap());
            press(&mut session, keys);
        }
    }
    session.save_now().unwrap();

    let mut session = resumed(&storage);
    assert!(session.earlier_games(99).len() <= 22);
    press(&mut session, "b u");
    assert_eq!(state(&session), (2, "ABC".into()));
    session.start(Puzzle::classic(5).unwrap());
    let unfinished = session.earlier_games(1).remove(0);
    session.discard(&unfinished);
    session.save_now().unwrap();
    assert!(resumed(&storage).earlier_games(99).iter().all(|game| game.is_finished()));
}

#[test]
fn two_copies_keep_each_others_unfinished_game() {
    let storage = Memory::default();
    let mut first = resumed(&storage);
    press(&mut first, "13");
    wait(&mut first, 1.0);
    // The second takes up the same game and finishes it, while the first only ticks.
    let mut second = resumed(&storage);
    press(&mut second, &SHORTEST_FOR_THREE[2..]);
    wait(&mut second, 1.0);
    wait(&mut first, 1.0);
    second.start(Puzzle::classic(4).unwrap());
    press(&mut second, "12 13");
    wait(&mut second, 1.0);
    drop((first, second));

    let mut third = resumed(&storage);
    let earlier: Vec<_> = third.earlier_games(9).iter().map(|game| game.moves).collect();
    assert_eq!((state(&third), earlier), ((2, "AACB".into()), vec![1, 7]));
}

#[test]
fn with_a_full_disk_it_plays_on_says_so_once_and_catches_up() {
    let storage = Watched::default();
    let mut session = resumed(&storage);
    press(&mut session, "13");
    wait(&mut session, 1.0);
    *storage.is_full.lock().unwrap() = true;
    press(&mut session, &SHORTEST_FOR_THREE[2..]);
    wait(&mut session, 1.0);
    assert!(matches!(session.warnings(), [only] if only.starts_with("Cannot save to home/")));
    assert_eq!((resumed(&storage).game().made(), session.records().len()), (1, 1));

    session.dismiss_warnings();
    session.start(Puzzle::classic(4).unwrap());
    press(&mut session, "12");
    session.start(Puzzle::classic(5).unwrap());
    press(&mut session, "b");
    assert!(session.save_now().is_err() && session.warnings().is_empty());
    *storage.is_full.lock().unwrap() = false;
    session.save_now().unwrap();
    let mut later = resumed(&storage);
    assert_eq!((state(&later), later.records().len()), ((1, "AAAB".into()), 1));
    assert_eq!(later.earlier_games(9).len(), 1);
}

#[test]
fn starting_the_same_puzzle_keeps_its_unfinished_game() {
    let mut session = classic(3);
    press(&mut session, "13 12");
    session.start(*session.game().puzzle());
    assert_eq!(state(&session), (0, "AAA".into()));
    press(&mut session, "b");
    assert_eq!(state(&session), (2, "ABC".into()));
}
