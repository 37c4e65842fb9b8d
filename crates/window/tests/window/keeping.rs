//! The Game menu: challenges, records, earlier games, the clipboard and dropped files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Event;
use egui_kittest::kittest::Queryable;
use hanoi_puzzle::Puzzle;

use crate::support::*;

fn click_containing(window: &mut Window, text: &str) {
    window.click_at(window.0.get_by_label_contains(text).rect().center());
}

#[test]
fn a_challenge_gives_stars_a_record_and_the_next_one() {
    let mut window = Window::classic(3);
    window.click_each(&["Challenges"]);
    click_containing(&mut window, "1. Nearly there");
    window.type_keys("121323");
    window.wait(1.0);
    assert!(window.shows("3 of 3 stars") && window.shows("Your first record"));
    window.click("Next challenge");
    assert!(window.shows("Challenge 2. Tidy up"));
    window.click_each(&["Game", "Records"]);
    assert!(window.shows("3 fewest moves"));
}

#[test]
fn an_earlier_game_is_brought_back_or_discarded_but_not_by_a_double_click() {
    let mut window = Window::classic(3);
    window.type_keys("13");
    window.click("4 disks");
    window.type_keys("12");
    window.click_each(&["Game", "Earlier games"]);
    click_containing(&mut window, "3 disks · 1 move");
    assert_eq!(window.position(), "AAC");
    window.click_each(&["Game", "Earlier games", "Discard 4 disks"]);
    window.click_at(window.0.get_by_label("Keep 4 disks").rect().center());
    window.click_each(&[
        "Close",
        "Game",
        "Earlier games",
        "Discard 4 disks",
        "Close",
        "Game",
        "Earlier games",
    ]);
    assert!(window.shows("None yet"));
}

#[test]
fn the_blindfold_hides_the_pegs_from_a_screen_reader_too() {
    let mut window = Window::classic(3);
    window.click_each(&["Game", "Settings", "Blindfold", "Close"]);
    window.type_keys("13");
    assert!(window.shows("Peg C: hidden") && !window.shows("Peg A: disks"));
    window.0.hover_at(window.peg('B'));
    window.wait(0.2);
    assert_eq!(window.0.output().platform_output.cursor_icon, egui::CursorIcon::Grab, "B is empty");
}

#[test]
fn a_pasted_list_shows_its_illegal_move_and_other_text_is_refused() {
    let mut window = Window::classic(3);
    window.0.event(Event::Paste("hello".into()));
    window.wait(0.3);
    assert!(window.shows("Cannot open what was pasted"));
    window.0.event(Event::Paste("A -> C\nA -> C".into()));
    window.wait(0.3);
    assert!(window.shows("Move 2 (line 2) is illegal") && !window.shows("Cannot open"));
    window.click("Dismiss");
    assert!(window.shows("Timeline") && !window.shows("Read 1 legal"));
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the game reads it itself, within its limit".into())
    }
}

#[test]
fn a_dropped_file_is_opened() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let saved = hanoi_game::Journal::new(Puzzle::classic(6).unwrap());
    std::fs::write(&file, hanoi_game::files::save::write(&saved).unwrap()).unwrap();
    let mut window = Window::classic(3);
    window.0.input_mut().dropped_files.push(Arc::new(Dropped(file.path().into())));
    let is_opened = (0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        window.0.step();
        window.position() == "AAAAAA"
    });
    assert!(is_opened);
}
