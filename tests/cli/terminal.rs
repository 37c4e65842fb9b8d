//! The game in a terminal, through the real program.

use std::path::Path;

use pty_process::blocking::Command;
use rustix::process::Signal;

use crate::{
    pty::Terminal,
    support::{Run, hanoi, run},
};

const DISPLAYS: [&str; 3] = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];

fn game(home: &Path) -> Command {
    let command = Command::new(env!("CARGO_BIN_EXE_hanoi")).env("HANOI_HOME", home);
    let command = command.env("HANOI_LANG", "en");
    DISPLAYS.iter().fold(command, Command::env_remove)
}

fn play(home: &Path) -> Terminal {
    let mut terminal = Terminal::run(game(home).args(["play", "--terminal"]));
    terminal.sees("Q Quit");
    assert!(terminal.is_taken());
    terminal
}

#[test]
fn a_game_is_won_by_mouse_and_keys_across_every_way_of_leaving() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path());
    // A drag from the first peg to the last, as xterm reports one.
    terminal.send("\x1b[<0;14;12M\x1b[<32;66;10M\x1b[<0;66;10m");
    terminal.sees("1 move ");
    terminal.send("q");
    assert!(terminal.is_given_back().success());

    let mut terminal = play(home.path());
    terminal.send("12\x03");
    assert!(terminal.is_given_back().success());

    let mut terminal = play(home.path());
    terminal.send("32");
    terminal.sees("3 moves");
    terminal.signal(Signal::TERM);
    assert!(terminal.is_given_back().success());

    let mut terminal = play(home.path());
    terminal.send("13");
    terminal.sees("4 moves");
    assert_ne!(terminal.hang_up().code(), Some(101), "it panicked");

    let mut terminal = play(home.path());
    terminal.resize(25, 10);
    terminal.sees("30×13");
    terminal.resize(120, 40);
    terminal.send("212313");
    terminal.sees("7 moves: the shortest there is.");
}

#[test]
fn a_key_that_comes_with_a_change_of_size_is_not_held_back() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path());
    // The two only now and then arrive in the same instant.
    for _ in 0..100 {
        for (columns, key, title) in [(100, "]", "4 disks"), (80, "[", "3 disks")] {
            terminal.resize(columns, 24);
            terminal.send(key);
            terminal.sees(title);
        }
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_leaves_its_message() {
    const SWITCH: &str = "HANOI_TEST_PANIC";
    if std::env::var_os(SWITCH).is_some() {
        let _console = hanoi_terminal::Console::take().unwrap();
        panic!("on purpose");
    }
    let this_test = Command::new(std::env::current_exe().unwrap())
        .args(["a_panic_gives_the_terminal_back", "--nocapture"])
        .env(SWITCH, "1")
        .env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::run(this_test);
    assert_eq!(terminal.is_given_back().code(), Some(101));
    terminal.sees("on purpose");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_or_with_a_broken_one_the_same_puzzle_is_played_in_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::run(game(home.path()));
    terminal.sees("3 disks");
    terminal.send("q");
    terminal.is_given_back();

    let broken = game(home.path()).env("WAYLAND_DISPLAY", home.path().join("no-such-socket"));
    let mut terminal = Terminal::run(broken.args(["play", "5"]));
    terminal.sees("5 disks");
    terminal.send("q");
    assert!(terminal.is_given_back().success());
    if cfg!(feature = "window") {
        terminal.sees("window could not be opened");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_neither_display_nor_terminal_it_says_so_under_its_help() {
    let mut command = hanoi("");
    let nowhere = Run::of(DISPLAYS.iter().fold(&mut command, |c, name| c.env_remove(name)));
    assert_eq!((nowhere.code, nowhere.stdout.as_str()), (Some(2), ""));
    assert!(nowhere.stderr.contains("Usage: hanoi"), "{nowhere:?}");
    let last = nowhere.stderr.lines().last().unwrap();
    assert!(last.contains("no terminal") && last.contains("hanoi solve"), "{last}");
}

#[test]
fn asking_for_a_terminal_where_there_is_none_is_refused() {
    run("play 4 --terminal").assert_refused(&["no terminal", "hanoi solve 4"]);
}

#[test]
fn the_game_follows_the_language_and_the_command_line_does_not() {
    let home = tempfile::tempdir().unwrap();
    let in_german = game(home.path()).env("LANGUAGE", "de").args(["play", "--terminal"]);
    // Only on Linux and its like is the system's language a variable.
    let asked_for = if cfg!(target_os = "macos") { "de" } else { "" };
    Terminal::run(in_german.env("HANOI_LANG", asked_for)).sees("Q Beenden");
    let in_chinese = game(home.path()).env("HANOI_LANG", "zh").args(["play", "--terminal"]);
    Terminal::run(in_chinese).sees("大盘不能放在小盘上。");

    let spoken = |args| Run::of(hanoi(args).env("HANOI_LANG", "de").env("LANGUAGE", "de"));
    assert!(spoken("legend").stdout.contains("billion years"));
    assert_eq!(spoken("draw calls 3").stdout, run("draw calls 3").stdout);
    spoken("play --open LICENSE").assert_refused(&["holds no saved game"]);
}
