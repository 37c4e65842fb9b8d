//! The `.hanoi` file.

use hanoi_app::{Command, FileTask, Session};
use hanoi_game::{Action, EventKind, Journal, files::save};
use hanoi_puzzle::{Puzzle, Solution};

use crate::support::*;

#[test]
fn half_of_64_disks_saves_in_a_few_bytes() {
    let mut session = classic(64);
    session.act(Action::Seek(1 << 63));
    let file = save::write(session.game().journal()).unwrap();
    assert!(file.len() < 800, "{}", String::from_utf8_lossy(&file));
    let mut other = classic(3);
    other.open(&file).unwrap();
    assert_eq!(state(&other), (1 << 63, format!("C{}", "B".repeat(63))));
}

#[test]
fn every_truncation_is_refused_and_changes_nothing() {
    let mut session = classic(4);
    press(&mut session, "12 12 13 u h s , n u");
    let file = save::write(session.game().journal()).unwrap();
    let mut live: Session = classic(3);
    press(&mut live, "13");
    for len in 0..file.trim_ascii_end().len() {
        assert!(live.open(&file[..len]).is_err(), "{len}");
        assert_eq!(state(&live), (1, "AAC".into()));
    }
}

/// Files of this version must open for ever: add a fixture for a new one, and never edit this.
const VERSION_1: &str = include_str!("../fixtures/version-1.hanoi");

fn refusal(file: &str) -> String {
    let said = classic(3).open(file.as_bytes()).unwrap_err();
    assert!(!said.contains(['`', '"', ':']), "the game shows no parser's words: {said}");
    save::read(file.as_bytes()).unwrap_err().to_string()
}

#[test]
fn version_1_opens_with_every_kind_of_event() {
    let mut session = classic(5);
    session.open(VERSION_1.as_bytes()).unwrap();
    let game = session.game();
    let shortest = "1AC 2AB 1CB 3AC 1BA 2BC 1AC";
    let moves = (0..7).filter_map(|index| game.history().move_at(index));
    let moves: Vec<_> =
        moves.map(|step| format!("{}{}{}", step.disk, step.from, step.to)).collect();
    assert_eq!((moves.join(" "), state(&session)), (shortest.into(), (7, "CCC".into())));
    let attempt = game.attempt();
    assert_eq!((attempt.clock.as_millis(), attempt.refused, attempt.is_helped), (15_500, 1, true));
    press(&mut session, "uuuu");
    assert_eq!(state(&session), (1, "AAB".into()));
    assert!(status(&session).starts_with("Move 2 is illegal"));
}

#[test]
fn a_file_is_written_as_it_was_read() {
    let again = save::write(&save::read(VERSION_1.as_bytes()).unwrap()).unwrap();
    assert_eq!(String::from_utf8(again).unwrap(), VERSION_1.replace('\r', ""));
}

#[test]
fn a_file_that_windows_or_a_json_tool_has_saved_opens_alike() {
    let crlf = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let sorted = serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap().to_string();
    let little = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked_big = VERSION_1.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [crlf.into_bytes(), sorted.into_bytes(), little, unmarked_big] {
        let mut session = classic(5);
        session.open(&file).unwrap();
        assert_eq!(state(&session), (7, "CCC".into()));
    }
}

#[test]
fn an_edit_that_breaks_the_game_is_refused_with_its_place() {
    for (sound, broken, words) in [
        (r#""disk":1,"#, r#""disk":2,"#, "event 5: Disk 2 cannot move"),
        ("on-smaller", "against-rules", "event 7: the rules do not refuse"),
        (r#""ms":5000"#, r#""ms":5"#, "event 9: its time runs backwards"),
        (r#""event":"hint""#, r#""event":"\u001b[2J""#, "event 11: \"\\u{1b}[2J\" is no kind"),
        ("1-2 BC via A", "1-2 BA via C", "event 13: this is not a solution: it ends at CAA"),
        (r#""reached":"4""#, r#""reached":"8""#, "event 14: it seeks past"),
        ("BA BC AC", "BA BA AC", "event 17: move 2 of its run"),
        (r#""moves": "7""#, r#""moves": "6""#, "it says move 6"),
        (r#""ms": 21000"#, r#""ms": 1"#, "earlier than its last event"),
        (r#""format""#, r#""form""#, "missing field `format`"),
        (r#""version": 1"#, r#""version": 2, "puzzle": 0"#, "newer hanoi (format 2"),
    ] {
        let refusal = refusal(&VERSION_1.replacen(sound, broken, 1));
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_game_that_could_not_be_opened_is_not_written() {
    assert!(refusal(&" ".repeat(save::MAX_BYTES + 1)).contains("64 MB"));
    let mut journal = Journal::new(Puzzle::classic(1).unwrap());
    let moves = Box::new(Solution::without_search(journal.puzzle()).unwrap());
    // The quickest way to so many bytes: each of these is spelled in six.
    let illegal = Some("\0".repeat(save::MAX_BYTES / 6));
    journal.record_now(EventKind::List { moves, illegal }).unwrap();
    assert_eq!(save::write(&journal), Err(save::TooLong));
}

fn csv(session: &mut Session) -> String {
    String::from_utf8(session.file(FileTask::Export)).unwrap()
}

#[test]
fn the_export_has_a_row_for_each_event() {
    let mut session = Session::new(Puzzle::classic(5).unwrap());
    wait(&mut session, 1.5);
    press(&mut session, "13 13 u");
    let rows = "\
        puzzle,ms,until_ms,event,disk,from,to,reason,attempt,helped,moves,position,moves_left
        5-A-C-649,0,0,start,,,,,1,0,0,AAAAA,31
        5-A-C-649,1500,1500,lift,1,A,,,1,0,0,AAAAA,31
        5-A-C-649,1500,1500,move,1,A,C,,1,0,1,AAAAC,30
        5-A-C-649,1500,1500,lift,2,A,,,1,0,1,AAAAC,30
        5-A-C-649,1500,1500,refusal,2,A,C,Disk 2 cannot go on the smaller disk 1,1,0,1,AAAAC,30
        5-A-C-649,1500,1500,undo,,,,,1,0,0,AAAAA,31";
    assert_eq!(
        csv(&mut session).lines().collect::<Vec<_>>(),
        rows.lines().map(str::trim).collect::<Vec<_>>()
    );
}

#[test]
fn a_spreadsheet_neither_rounds_nor_runs_a_cell() {
    let mut session = classic(64);
    assert!(csv(&mut session).ends_with(",18_446_744_073_709_551_615\n"));
    session.act(Action::Seek(1 << 63));
    assert!(
        session.copy(Command::CopyMoves).is_none() && session.warnings()[0].contains("too many")
    );
    session.open(VERSION_1.replace("Move 2 is", "=1+1").as_bytes()).unwrap();
    assert!(csv(&mut session).contains(",Stopped. =1+1"));
}

#[test]
fn a_finished_game_is_watched_again_at_its_pace_and_left_as_it_was() {
    let mut session = classic(3);
    wait(&mut session, 60.0);
    press(&mut session, "13");
    wait(&mut session, 5.0);
    press(&mut session, "12 s");
    wait(&mut session, 10.0);
    let file = session.file(FileTask::Save);
    session.act(Action::WatchAgain);
    let mut seen = vec![session.game().made()];
    for seconds in [1.0, 4.5, 0.5, 2.0] {
        wait(&mut session, seconds);
        seen.push(session.game().made());
    }
    assert_eq!(seen, [0, 1, 1, 3, 5]);
    assert_eq!(session.file(FileTask::Save), file);
    press(&mut session, "1");
    assert_eq!((state(&session), session.game().is_replaying()), ((7, "CCC".into()), false));
    session.act(Action::WatchAgain);
    wait(&mut session, 10.5);
    assert!(session.game().is_solved() && !session.game().is_replaying());
}
