//! Share codes and lists of moves, pasted or opened.

use hanoi_game::Session;
use hanoi_puzzle::{Puzzle, Rules};

use crate::support::*;

fn pasted(mut session: Session, text: &str) -> Session {
    session.open(text.as_bytes()).unwrap();
    session
}

#[test]
fn a_code_that_is_copied_starts_the_same_puzzle() {
    let puzzle = puzzle(4, Rules::Cyclic, "ABD", "CCA");
    let code = format!("\u{feff} {}\r\n", Session::new(puzzle).copy_code());
    assert_eq!(*pasted(classic(3), &code).game().puzzle(), puzzle);
}

#[test]
fn a_list_is_put_on_the_timeline_with_its_mistakes() {
    let list = "Disk 1 from A to B\nDisk 2 from A to C\nDisk 3 from A to C\nDisk 1 from B to C";
    let mut session = pasted(classic(3), list);
    let fault = "Move 3 (line 3) is illegal. Disk 3 cannot go on the smaller disk 2.";
    assert_eq!((state(&session), status(&session)), ((2, "ACB".into()), fault.into()));
    assert!(session.has_timeline() && session.game().first_detour().unwrap().index == 0);
    press(&mut session, ",");
    assert_eq!(state(&session), (1, "AAB".into()));

    let file = session.saved_game().unwrap().to_bytes();
    session.open(&file).unwrap();
    assert_eq!(session.game().attempt().illegal, Some((2, fault.into())));
    press(&mut session, "23");
    assert_eq!(session.game().attempt().illegal, None);
}

#[test]
fn the_puzzle_is_the_boards_unless_the_moves_say_otherwise() {
    let three = "1-3\n1-2\n3-2\n1-3\n2-1\n2-3\n1-3";
    let adjacent = Puzzle::towers(3, 3, Rules::Adjacent).unwrap();
    let scattered = puzzle(3, Rules::Classic, "CAB", "CCC");
    let classic = |disks| Puzzle::classic(disks).unwrap();
    for (board, list, read_as, made) in [
        (classic(5), three, classic(3), 7),
        (classic(3), &three[..11], classic(3), 3),
        (scattered, "A -> C\nB -> C", scattered, 2),
        (adjacent, three, adjacent, 0),
    ] {
        let session = pasted(Session::new(board), list);
        let game = session.game();
        assert_eq!((game.puzzle().rules(), game.made()), (read_as.rules(), made), "{list}");
        assert!(made == 0 || *game.puzzle() == read_as, "{list}");
        assert!(session.warnings()[0].starts_with(&format!("Read {made} legal moves for")));
    }
}

#[test]
fn anything_else_is_refused_and_changes_nothing() {
    let mut session = classic(3);
    press(&mut session, "13");
    let export = String::from_utf8(session.csv().unwrap()().unwrap()).unwrap();
    for (text, words) in [
        ("", "no saved game, share code or list"),
        ("milk and eggs", "no saved game, share code or list"),
        ("5-A-B-649", "typing mistake"),
        ("5-A-C", "check digits"),
        (&export, "open the .hanoi file"),
    ] {
        let refusal = session.open(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!(state(&session), (1, "AAC".into()));
    }
}
