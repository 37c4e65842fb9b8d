//! What a screen reader is told.

use hanoi_app::{FileTask, Session};

use crate::support::*;

fn said(session: &Session) -> String {
    session.announcement().trim_end().into()
}

#[test]
fn each_command_is_answered() {
    let mut session = classic(3);
    let file = session.file(FileTask::Save);
    for (control, answer) in [
        ("Show Me", "Disk 1 goes to C, so that disk 2 can go to B."),
        ("Pause", "Paused after 1 move."),
        ("My turn", "Your turn."),
        ("Undo", "Undone. 0 moves made."),
        ("Game", "Game"),
        ("Close", ""),
        ("Restart", "Restarted. Undo brings your last attempt back."),
    ] {
        session.choose(&[control]);
        assert_eq!(said(&session), answer);
    }
    press(&mut session, SHORTEST_FOR_THREE);
    assert_eq!(
        said(&session),
        "Disk 1 from A to C. Perfect! 7 moves: the shortest there is. Your first record: 0.00 s. 3 of 3 stars"
    );
    session.choose(&["One more disk"]);
    assert!(said(&session).starts_with("4 disks. Move the tower to C"));
    session.opened("mine.hanoi".into(), Ok(file));
    assert_eq!(said(&session), "Opened.");
}

#[test]
fn the_same_refusal_is_said_twice_and_nothing_stale_stays() {
    let mut session = classic(6);
    press(&mut session, "2");
    let first = session.announcement();
    press(&mut session, "2");
    assert!(first != session.announcement() && first.trim_end() == said(&session));
    press(&mut session, "+++ s");
    wait(&mut session, 1.0);
    assert_eq!(said(&session), "", "too fast to tell of, and its first move is long past");
}
