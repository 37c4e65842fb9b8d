use std::collections::{HashMap, VecDeque};

use hanoi_app::{Session, Setting, Speed};
use hanoi_game::Action;
use hanoi_puzzle::Puzzle;

use crate::support::*;

#[test]
fn it_starts_at_once_and_finishes_three_disks_within_ten_seconds() {
    let mut session = classic(3);
    press(&mut session, "s");
    assert_eq!(state(&session), (1, "AAC".into()));
    wait(&mut session, 9.0);
    assert_eq!(status(&session), "Solved, with help. 7 moves: the shortest there is.");
    assert_eq!((session.game().journal().events().len(), session.next_change_in()), (1, None));
}

#[test]
fn it_plays_from_where_the_disks_are_and_from_the_start_once_solved() {
    let mut session = classic(3);
    press(&mut session, "12 s");
    wait(&mut session, 10.0);
    assert_eq!(state(&session), (8, "CCC".into()));
    press(&mut session, "s");
    assert_eq!(state(&session), (1, "AAC".into()));
    press(&mut session, "uu");
    assert_eq!(state(&session), (8, "CCC".into()));
}

#[test]
fn it_pauses_steps_and_hands_the_game_back() {
    let mut session = classic(3);
    press(&mut session, "s_");
    wait(&mut session, 3.0);
    press(&mut session, "...,");
    assert_eq!(state(&session), (3, "ABB".into()));
    assert_eq!(
        session.announcement().trim_end(),
        "After 3 moves. Next: Disk 3 goes to C, where it belongs."
    );
    press(&mut session, "_ 2");
    wait(&mut session, 3.0);
    assert!(!session.game().is_showing() && !session.game().journal().can_redo());
    press(&mut session, "1");
    assert_eq!(state(&session), (5, "CBA".into()));
}

#[test]
fn undo_takes_back_a_whole_run_and_redo_returns_to_its_last_move() {
    let mut session = classic(4);
    press(&mut session, "12 s");
    wait(&mut session, 3.1);
    press(&mut session, "u");
    assert_eq!(session.game().made(), 1);
    press(&mut session, "rr");
    assert_eq!(session.game().made(), 5);
}

#[test]
fn sixty_four_disks_seek_and_race() {
    let mut session = classic(64);
    press(&mut session, "s");
    session.act(Action::Seek(1 << 63));
    assert_eq!(state(&session).1, format!("C{}", "B".repeat(63)));
    session.set(Setting::Speed(Speed::at_step(usize::MAX)));
    press(&mut session, "_");
    wait(&mut session, 1.0);
    assert_eq!(session.game().made(), (1 << 63) + 10_001);
    assert_eq!(session.game().history().segments().count(), 1);
}

#[test]
fn every_hint_is_one_move_nearer_by_breadth_first_search() {
    for disks in 1..=6 {
        let towers = Puzzle::classic(disks).unwrap();
        let mut distances = HashMap::from([(towers.goal(), 0)]);
        let mut queue = VecDeque::from([towers.goal()]);
        while let Some(here) = queue.pop_front() {
            for next in towers.legal_moves(&here).map(|step| here.with(step.disk, step.to)) {
                if !distances.contains_key(&next) {
                    distances.insert(next, distances[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
        for (position, &distance) in distances.iter().filter(|(_, distance)| **distance > 0) {
            let mut session = Session::new(towers.starting_at(*position).unwrap());
            press(&mut session, "hhh");
            let game = session.game();
            let after = towers.play(position, game.hinted_move().unwrap()).unwrap();
            assert_eq!((game.left().unwrap().moves, distances[&after]), (distance, distance - 1));
            assert!(game.attempt().is_helped && game.made() == 0);
        }
    }
}
