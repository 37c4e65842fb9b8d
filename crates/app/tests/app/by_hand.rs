use hanoi_app::{Session, input::Key};
use hanoi_game::Action;
use hanoi_puzzle::{Peg, Puzzle};

use crate::support::*;

#[test]
fn the_shortest_game_is_perfect_and_offers_one_more_disk() {
    let mut session = classic(3);
    press(&mut session, "13");
    assert_eq!(session.title().to_string(), "Tower of Hanoi: 3 disks, 1 move");
    press(&mut session, &SHORTEST_FOR_THREE[2..]);
    // A key too many changes nothing.
    press(&mut session, "31");
    assert_eq!(session.title().to_string(), "Tower of Hanoi: 3 disks, 7 moves, solved");
    assert_eq!(status(&session), "Perfect! 7 moves: the shortest there is.");
    session.choose(&["One more disk"]);
    assert_eq!(Ok(*session.game().puzzle()), Puzzle::classic(4));
}

#[test]
fn a_longer_game_is_compared_with_the_shortest() {
    let mut session = classic(3);
    press(&mut session, "12 23 12 32 13 21 23 13");
    assert_eq!(status(&session), "Solved! 8 moves: 1 more than the shortest.");
}

#[test]
fn only_legal_moves_count() {
    let mut session = classic(3);
    press(&mut session, "13 1");
    let would_take = [Peg::A, Peg::B, Peg::C].map(|peg| session.game().would_take(peg));
    assert_eq!(would_take, [false, true, false]);
    press(&mut session, "3");
    assert_eq!(status(&session), "Disk 2 cannot go on the smaller disk 1.");
    assert_eq!(session.announcement().trim_end(), status(&session));
    press(&mut session, "11 2 9 1");
    session.press(Key::Escape);
    assert_eq!((state(&session), session.game().held()), ((1, "AAC".into()), None));
}

#[test]
fn a_tower_on_the_other_peg_gets_a_word() {
    let mut session = classic(2);
    press(&mut session, "13 12 32");
    assert_eq!(status(&session), "A whole tower, but on B. The goal is C.");
}

#[test]
fn arrows_and_enter_reach_every_peg() {
    let mut session = classic(3);
    [Key::Enter, Key::Left, Key::Enter].into_iter().for_each(|key| _ = session.press(key));
    assert_eq!(state(&session), (1, "AAC".into()));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut session = classic(3);
    press(&mut session, "1");
    wait(&mut session, 5.0);
    assert_eq!(session.next_change_in(), None);
    press(&mut session, "3");
    wait(&mut session, 2.0);
    press(&mut session, &SHORTEST_FOR_THREE[2..]);
    wait(&mut session, 5.0);
    assert_eq!(session.game().attempt().clock.as_millis(), 2000);
}

#[test]
fn restart_clears_the_attempt_and_can_be_undone() {
    let mut session = classic(3);
    press(&mut session, "13 12 h");
    wait(&mut session, 3.0);
    let attempt = |session: &Session| {
        (
            state(session),
            session.game().attempt().clock.as_secs(),
            session.game().attempt().is_helped,
        )
    };
    press(&mut session, "n");
    assert_eq!(attempt(&session), ((0, "AAA".into()), 0, false));
    press(&mut session, "u");
    assert_eq!(attempt(&session), ((2, "ABC".into()), 3, true));
    press(&mut session, "uuu");
    assert_eq!(attempt(&session), ((0, "AAA".into()), 3, true));
    press(&mut session, "rrr");
    assert_eq!(attempt(&session), ((0, "AAA".into()), 0, false));
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut session = classic(3);
    press(&mut session, "13 12 uu 12");
    session.act(Action::Redo);
    assert_eq!(state(&session), (1, "AAB".into()));
}

#[test]
fn stray_keys_give_no_help() {
    let mut session = classic(3);
    press(&mut session, "13 _ . , . n u .");
    assert!(!session.game().attempt().is_helped);
}
