//! The data folder on a real disk.

use std::{
    env, fs,
    io::{BufRead, BufReader, ErrorKind},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use hanoi_app::{
    Page, Session, Setting, Theme,
    store::{Files, read_file, write_file},
};
use hanoi_game::files::save;
use hanoi_puzzle::Puzzle;
use tempfile::tempdir;

use crate::support::*;

const VICTIMS_HOME: &str = "HANOI_TEST_VICTIMS_HOME";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Leaves one file of each kind in `home`.
fn play_in(home: &Path) -> Session {
    let mut session = resumed(&Files::new(home));
    session.set(Setting::Theme(Theme::Dark));
    press(&mut session, &format!("n {SHORTEST_FOR_THREE} n 13"));
    session.save_now().unwrap();
    session
}

#[test]
#[ignore = "the process that another test starts and kills"]
fn save_until_killed() {
    let Some(home) = env::var_os(VICTIMS_HOME) else { return };
    let mut session = resumed(&Files::new(home));
    loop {
        let keys = ["12", "21"][session.game().made() as usize % 2];
        press(&mut session, keys);
        session.set(Setting::ReducedMotion(!session.settings().reduced_motion));
        session.save_now().unwrap();
        println!("saved {}", session.game().made());
    }
}

#[test]
fn killed_fifty_times_while_saving_it_leaves_a_whole_game_each_time() {
    let home = tempdir().unwrap();
    for round in 0..50 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--nocapture", "--quiet", "save_until_killed"])
            .env(VICTIMS_HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u128>().ok());
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(round * 7919 % 20_000));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = saved.last().unwrap_or(first);

        let mut session = resumed(&Files::new(home.path()));
        assert!([last, last + 1].contains(&session.game().made()), "round {round}");
        // A kill just as a game is taken up can leave a spare copy, which must be whole too.
        for _ in session.list(Page::Earlier) {
            session.apply(hanoi_app::Command::BringBackLast);
        }
        assert_eq!(session.warnings(), [""; 0]);
    }
}

#[test]
fn two_writers_lose_no_record() {
    let home = tempdir().unwrap();
    let win_twenty_times = || {
        let mut session = resumed(&Files::new(home.path()));
        for _ in 0..20 {
            press(&mut session, &format!("n {SHORTEST_FOR_THREE}"));
            session.advance(Duration::from_secs(1));
        }
        session.save_now().unwrap();
        assert_eq!(session.warnings(), [""; 0]);
    };
    thread::scope(|scope| _ = [scope.spawn(win_twenty_times), scope.spawn(win_twenty_times)]);
    assert!(resumed(&Files::new(home.path())).list(Page::Records)[0].ends_with("solved 40 times"));
}

#[test]
fn damaged_files_are_set_aside_with_a_message() {
    let home = tempdir().unwrap();
    play_in(home.path());
    let own = files_in(home.path());
    own.iter().for_each(|path| fs::write(path, "{\"version\": 1, \"the").unwrap());
    let session = play_in(home.path());
    assert_eq!((own.len(), session.warnings().len()), (4, 4));
    assert!(
        session
            .warnings()
            .iter()
            .all(|warning| warning.contains("it is damaged. It was set aside"))
    );
    let aside = files_in(home.path())
        .into_iter()
        .filter(|path| path.to_string_lossy().contains(".damaged-"));
    assert_eq!(aside.map(|path| fs::read(path).unwrap().len()).collect::<Vec<_>>(), [19; 4]);
    assert_eq!(play_in(home.path()).warnings(), [""; 0]);
}

#[test]
fn files_of_a_newer_version_are_left_untouched_with_a_message() {
    let (home, newer) = (tempdir().unwrap(), r#"{"version": 2}"#);
    play_in(home.path());
    let own = files_in(home.path());
    own.iter().for_each(|path| fs::write(path, newer).unwrap());
    let session = play_in(home.path());
    let says_so = |warning: &&String| warning.contains("newer") && warning.contains("untouched");
    assert_eq!(session.warnings().iter().filter(says_so).count(), 4);
    assert!(own.iter().all(|path| fs::read_to_string(path).unwrap() == newer));
}

#[test]
fn where_no_folder_can_be_made_it_plays_and_says_so() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut session = resumed(&Files::new(not_a_folder.path().join("hanoi")));
    session.start(Puzzle::classic(1).unwrap());
    press(&mut session, "13");
    assert!(session.save_now().unwrap_err().to_string().starts_with("Cannot save to"));
    assert!(session.game().is_solved() && session.warnings().len() == 1);
}

#[test]
fn a_file_is_replaced_whole_and_a_huge_one_is_not_read() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.hanoi");
    [b"old", b"new"].into_iter().for_each(|bytes| write_file(&path, bytes).unwrap());
    assert_eq!((read_file(&path).unwrap(), files_in(folder.path()).len()), (b"new".into(), 1));
    assert_eq!(write_file(folder.path(), b"").unwrap_err().kind(), ErrorKind::IsADirectory);
    fs::File::create(&path).unwrap().set_len(save::MAX_BYTES as u64 + 1).unwrap();
    assert_eq!(read_file(&path).unwrap_err().kind(), ErrorKind::FileTooLarge);
}
