//! Share codes and lists of moves, pasted or opened.

use hanoi_app::{Command, FileTask, Session};
use hanoi_puzzle::{Puzzle, Rules};

use crate::support::*;

fn pasted(mut session: Session, text: &str) -> Session {
    session.open(text.as_bytes()).unwrap();
    session
}

#[test]
fn a_code_that_is_copied_starts_the_same_puzzle() {
    let puzzle = puzzle(4, Rules::Cyclic, "ABD", "CCA");
    let code = format!("\u{feff} {}\r\n", Session::new(puzzle).copy(Command::CopyCode).unwrap());
    assert_eq!(*pasted(classic(3), &code).game().puzzle(), puzzle);
}

#[test]
fn a_list_is_put_on_the_timeline_with_its_mistakes() {
    let list = "Disk 1 from A to B\nDisk 2 from A to C\nDisk 3 from A to C\nDisk 1 from B to C";
    let mut session = pasted(classic(3), list);
    let fault = "Move 3 (line 3) is illegal. Disk 3 cannot go on the smaller disk 2.";
    assert_eq!((state(&session), status(&session)), ((2, "ACB".into()), fault.into()));
    assert!(session.transport().is_some() && session.game().first_detour().unwrap().index == 0);
    press(&mut session, ",");
    assert_eq!(state(&session), (1, "AAB".into()));

    let file = session.file(FileTask::Save);
    session.open(&file).unwrap();
    assert_eq!(session.game().attempt().illegal, Some((2, fault.into())));
    press(&mut session, "23");
    assert_eq!(session.game().attempt().illegal, None);
}

#[test]
fn a_list_is_judged_on_the_boards_puzzle_and_another_reading_is_offered() {
    for (list, words, offer) in [
        (
            "AC AB CB AC BA BC AC AB",
            "Read 7 legal moves for 3 disks, A to C. Move 8 (line 1) is illegal. There is no disk on peg A.",
            Some("Read it as 4 disks, A to B"),
        ),
        (
            "AB AC BC AB CA CB AB",
            "Read 7 legal moves for 3 disks, A to C. The first mistake is move 1: disk 1 to B is a detour. Better: disk 1 to C. It builds the tower on the wrong peg.",
            None,
        ),
        (
            "A -> C\nA -> B",
            "Read 2 legal moves for 3 disks, A to C. It stops short of the goal.",
            None,
        ),
        (
            "A -> C\nA -> B\nA -> D\nB -> D\nC -> D",
            "Read 2 legal moves for 3 disks, A to C. Move 3 (line 3) is illegal. There is no peg D.",
            Some("Read it as 3 disks, 4 pegs, A to D"),
        ),
    ] {
        let session = pasted(classic(3), list);
        assert_eq!(
            (session.warnings(), Ok(*session.game().puzzle())),
            (vec![words.into()], Puzzle::classic(3))
        );
        assert_eq!(
            session.banner().unwrap().offer.map(|it| it.label.to_string()).as_deref(),
            offer
        );
    }
}

#[test]
fn the_other_reading_is_taken_by_choice_or_where_no_puzzle_is_stated() {
    let three = "1-3\n1-2\n3-2\n1-3\n2-1\n2-3\n1-3";
    let mut session = pasted(classic(5), three);
    assert_eq!(state(&session), (7, "AACCC".into()));
    session.choose(&["Read it as 3 disks"]);
    assert_eq!(state(&session), (7, "CCC".into()));
    session.load_for(b"A -> B\nA -> C\nB -> C", None).unwrap();
    assert_eq!(state(&session), (3, "CC".into()));
    let adjacent = Session::new(Puzzle::towers(3, 3, Rules::Adjacent).unwrap());
    assert_eq!(pasted(adjacent, three).game().made(), 0, "the rules are never guessed");
}

#[test]
fn anything_else_is_refused_and_changes_nothing() {
    let mut session = classic(3);
    press(&mut session, "13");
    let export = String::from_utf8(session.file(FileTask::Export)).unwrap();
    for (text, words) in [
        ("", "no saved game, share code or list"),
        ("milk and eggs", "no saved game, share code or list"),
        ("5-A-B-649", "typing mistake"),
        ("5-A-C", "check digits"),
        (&export, "open the .hanoi file"),
    ] {
        let refusal = session.open(text.as_bytes()).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!(state(&session), (1, "AAC".into()));
    }
}

#[test]
fn what_the_reader_inferred_is_said() {
    let mut session = classic(3);
    session.open(b"AD AB DB AD BA BD AD").unwrap();
    let said = session.warnings().join(" ");
    assert!(said.contains("pegs A, B, D were read as A, B, C"), "{said}");
}
