use hanoi_app::Session;
use hanoi_game::{
    Fewest,
    puzzles::{Draft, End, with_disks, with_one_more_disk},
};
use hanoi_puzzle::{Disk, Peg, Puzzle, Rules};

use crate::support::*;

#[test]
fn help_asked_for_during_the_search_comes_when_that_ends() {
    let mut session = Session::new(Puzzle::towers(6, 4, Rules::Adjacent).unwrap());
    press(&mut session, "h");
    assert!(status(&session).starts_with("Searching"));
    finish_search(&mut session);
    assert!(status(&session).starts_with("Disk 6 is going to B."));
    press(&mut session, "12 21 hhh");
    assert!(status(&session).starts_with("Disk 1 goes to B"), "{}", status(&session));
    assert_eq!(session.game().detours().len(), 1);
}

#[test]
fn an_unproven_count_is_best_known_and_marks_no_detours() {
    let mut session = Session::new(Puzzle::towers(20, 5, Rules::Classic).unwrap());
    assert_eq!(session.game().fewest(), Some(Fewest { moves: 111, is_proven: false }));
    press(&mut session, "12 21 s");
    wait(&mut session, 120.0);
    assert_eq!(status(&session), "Solved, with help. 113 moves: 2 more than the best known.");
    assert!(session.game().detours().is_empty());
}

#[test]
fn past_the_limits_the_puzzle_plays_and_help_says_why_it_is_off() {
    let mut session = Session::new(Puzzle::towers(20, 4, Rules::Cyclic).unwrap());
    for key in ["h", "s"] {
        press(&mut session, key);
        assert_eq!(
            status(&session),
            "Hint and Show Me are off: a search here is limited to 67,108,864 positions, which is at most 13 disks on 4 pegs."
        );
    }
    press(&mut session, "12");
    assert_eq!((session.game().made(), session.game().attempt().is_helped), (1, false));
}

#[test]
fn a_draft_stays_a_puzzle() {
    let mut draft = Draft::new(Puzzle::classic(3).unwrap());
    draft.set_pegs(5);
    draft.place(End::Start, Disk::new(2).unwrap(), Peg::D);
    draft.set_disks(4);
    assert_eq!(*draft.puzzle(), puzzle(5, Rules::Classic, "AADA", "EEEE"));
    draft.set(End::Goal, "AAEA".parse().unwrap());
    draft.set_pegs(3);
    assert_eq!(*draft.puzzle(), puzzle(3, Rules::Classic, "AACA", "AACA"));
}

#[test]
fn other_disk_counts_keep_the_pegs_and_rules() {
    let scattered = puzzle(4, Rules::Cyclic, "BA", "CD");
    assert_eq!(with_disks(&scattered, 3), puzzle(4, Rules::Cyclic, "AAA", "DDD"));
    assert_eq!(with_one_more_disk(&scattered), Some(puzzle(4, Rules::Cyclic, "BBA", "CCD")));
    assert_eq!(with_one_more_disk(&Puzzle::classic(64).unwrap()), None);
}
