//! What sets a record, and what must not.

use hanoi_game::{
    Session,
    storage::{Memory, Storage},
};
use hanoi_puzzle::Peg;

use crate::support::*;

const ALL_BUT_THE_FIRST: &str = SHORTEST_FOR_THREE.split_at(3).1;

/// Whether blind, the moves and the seconds of every finish.
fn finishes(session: &Session) -> Vec<(bool, u128, u64)> {
    let all = session.records().into_iter().flat_map(|record| record.finishes().to_vec());
    all.map(|finish| (finish.is_blind, finish.moves, finish.time.as_secs())).collect()
}

fn win(session: &mut Session, first_keys: &str, seconds: f64) -> String {
    press(session, &format!("n {first_keys}"));
    wait(session, seconds);
    press(session, ALL_BUT_THE_FIRST);
    session.award().unwrap().text
}

#[test]
fn fewest_moves_and_best_time_are_kept_apart() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    assert_eq!(win(&mut session, "12 23", 5.0), "Your first record: 5.0 s.");
    assert_eq!(win(&mut session, "13", 9.0), "New record: fewest moves.");
    assert_eq!(win(&mut session, "12 23", 3.0), "New record: best time, 3.0 s.");
    assert_eq!(win(&mut session, "13", 3.0), "Your records: 7 moves, 3.0 s.");
    session.save_now().unwrap();
    assert_eq!(resumed(&storage).records()[0].detail(), "7 moves · 3.0 s · solved 4 times");
}

#[test]
fn a_record_of_version_1_is_read() {
    let (storage, file) = (Memory::default(), include_bytes!("../fixtures/record-1.json"));
    storage.write("records/1.json", file).unwrap();
    storage.write("settings.json", include_bytes!("../fixtures/settings-1.json")).unwrap();
    let session = resumed(&storage);
    assert_eq!(finishes(&session), [(true, 9, 12)]);
    let settings = session.settings;
    assert!(settings.is_blindfolded && settings.reduced_motion && settings.is_explaining);
    assert_eq!(settings.speed.moves_per_second(), 5.0);
}

#[test]
fn help_of_any_kind_sets_none_even_in_another_attempt() {
    for keys in ["13 h", "13 s u", "13 n h u", "13 n s u u", "12 n 13 uu h r r r"] {
        let mut session = classic(3);
        win(&mut session, keys, 1.0);
        assert!(session.game().is_solved() && finishes(&session).is_empty(), "{keys}");
    }
    let mut session = classic(3);
    press(&mut session, "13 e");
    wait(&mut session, 1.0);
    press(&mut session, &format!("e n u {ALL_BUT_THE_FIRST}"));
    assert!(session.game().is_solved() && finishes(&session).is_empty());
}

#[test]
fn help_before_a_restart_does_not_count_against_it() {
    let mut session = classic(3);
    win(&mut session, "h n u r 13", 1.0);
    assert_eq!(finishes(&session), [(false, 7, 1)]);
}

#[test]
fn a_restart_that_is_undone_does_not_stop_the_clock() {
    let mut session = classic(3);
    press(&mut session, "13 n");
    wait(&mut session, 30.0);
    press(&mut session, &format!("u {ALL_BUT_THE_FIRST}"));
    assert_eq!(finishes(&session), [(false, 7, 30)]);
}

#[test]
fn one_win_is_one_finish_however_often_it_is_reached() {
    let storage = Memory::default();
    let mut session = resumed(&storage);
    win(&mut session, "13", 2.0);
    press(&mut session, "u r , . u 13 n u");
    session.watch_again();
    wait(&mut session, 5.0);
    session.save_now().unwrap();

    let mut session = resumed(&storage);
    press(&mut session, "u 13");
    let (file, moves) = (session.saved_game().unwrap().to_bytes(), session.copy_moves().unwrap());
    for bytes in [file, moves.into_bytes()] {
        session.open(&bytes).unwrap();
        assert!(session.award().unwrap().text.contains("sets no record"));
        press(&mut session, ", 13");
        assert!(session.game().is_solved());
    }
    assert_eq!(finishes(&session), [(false, 7, 2)]);
}

#[test]
fn an_opened_game_sets_none_until_it_is_restarted() {
    for (before_saving, after_opening) in [("13", ""), ("13 n", "u"), ("13", "n u")] {
        let (storage, mut author) = (Memory::default(), classic(3));
        press(&mut author, before_saving);
        let mut session = resumed(&storage);
        session.open(&author.saved_game().unwrap().to_bytes()).unwrap();
        session.save_now().unwrap();

        let mut session = resumed(&storage);
        press(&mut session, &format!("{after_opening} {ALL_BUT_THE_FIRST}"));
        assert!(session.game().is_solved() && finishes(&session).is_empty());
        win(&mut session, "13", 1.0);
        assert_eq!(finishes(&session), [(false, 7, 1)]);
    }
}

#[test]
fn the_blindfold_counts_only_if_it_was_on_throughout() {
    // Between the words, the blindfold is switched.
    for (words, is_blind) in
        [(" 13", true), ("13 ", false), (" 13  ", false), (" 13n  u", false), (" 13nu", true)]
    {
        let mut session = classic(3);
        for (index, keys) in words.split(' ').enumerate() {
            session.settings.is_blindfolded = index % 2 == 1;
            wait(&mut session, 0.02);
            press(&mut session, keys);
        }
        press(&mut session, ALL_BUT_THE_FIRST);
        assert_eq!(finishes(&session), [(is_blind, 7, 0)], "{words:?}");
    }
}

#[test]
fn the_blindfold_hides_the_disks_from_the_first_move_to_the_win() {
    let mut session = classic(3);
    session.settings.is_blindfolded = true;
    press(&mut session, "1");
    assert!(!session.game().are_disks_hidden());
    press(&mut session, "3 1");
    assert!(session.game().are_disks_hidden() && session.game().would_take(Peg::C));
    assert_eq!(session.game().describe_peg(Peg::C), "Peg C: hidden");
    press(&mut session, &ALL_BUT_THE_FIRST[1..]);
    assert!(!session.game().are_disks_hidden());
    session.settings.is_blindfolded = false;
    assert_eq!(win(&mut session, "13", 1.0), "Your first record: 1.0 s.");
}

#[test]
fn a_pasted_list_with_no_legal_move_sets_no_record() {
    let mut session = classic(3);
    session.settings.is_blindfolded = true;
    session.open(b"Move disk 3 from A to C").unwrap();
    press(&mut session, SHORTEST_FOR_THREE);
    assert!(session.game().is_solved() && !session.game().win().unwrap().is_earned);
    assert_eq!(finishes(&session), []);
}
