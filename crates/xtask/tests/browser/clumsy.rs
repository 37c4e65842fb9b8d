//! Two fingers, slow presses, the keyboard's focus and layouts, and other tabs.

use serde_json::json;

use crate::{
    names::{Place, button, item, named},
    page::Page,
};

const UPRIGHT: (u32, u32) = (360, 640);

fn phone() -> Page {
    let mut page = Page::phone(UPRIGHT);
    page.open("");
    page
}

fn desktop() -> Page {
    let mut page = Page::desktop(&[]);
    page.open("");
    page
}

#[test]
fn a_second_finger_ends_no_drag() {
    let mut page = phone();
    let [a, b, c] = [0, 1, 2].map(|peg| page.peg(peg).point(&mut page));
    page.finger("Start", 0, a);
    page.finger("Move", 0, b);
    page.tap_with(1, c);
    page.draw();
    page.expect_announced("Holding disk 1");
    page.finger("Move", 0, c);
    page.finger("End", 0, c);
    page.expect_announced("Disk 1 from A to C.");
    page.expect_title("3 disks, 1 move");
    page.close();
}

#[test]
fn two_thumbs_overlap_while_a_third_rests_on_the_edge() {
    let mut page = phone();
    let [a, b, c] = [0, 1, 2].map(|peg| page.peg(peg).point(&mut page));
    page.finger("Start", 5, (4.0, a.1));
    for (first, second) in [(a, c), (a, b)] {
        page.finger("Start", 0, first);
        page.finger("Start", 1, second);
        page.finger("End", 0, first);
        page.finger("End", 1, second);
    }
    page.expect_announced("Disk 2 from A to B.");
    page.tap_with(0, button("5 disks"));
    page.expect_title("5 disks, 0 moves");
    page.close();
}

#[test]
fn a_disk_let_go_on_the_numbers_goes_back() {
    let mut page = phone();
    page.drag_by_finger(page.peg(0), named("paragraph", "7 shortest"));
    page.expect_announced("Disk 1 is back on A.");
    page.close();
}

#[test]
fn a_slow_press_is_a_press() {
    let mut page = phone();
    page.finger("Start", 0, button("5 disks"));
    page.pass(1200);
    page.finger("End", 0, button("5 disks"));
    page.expect_title("5 disks, 0 moves");
    page.close();
}

#[test]
fn after_tab_and_enter_the_keys_are_the_boards() {
    let mut page = desktop();
    page.tab_to(button("6 disks"));
    page.press(&["Enter"]);
    page.expect_title("6 disks, 0 moves");
    page.press(&["Enter", "ArrowLeft", "Enter"]);
    page.expect_announced("Disk 1 from A to C.");
    page.type_keys("[[[13123213212313");
    page.press(&["Enter"]);
    page.expect_title("4 disks, 0 moves");
    page.close();
}

#[test]
fn the_menu_keeps_the_keys_and_closes_on_a_choice() {
    let mut page = desktop();
    page.type_keys("m12s");
    page.expect_focus(item("Learn"));
    page.press(&["ArrowDown", "ArrowDown"]);
    page.expect_focus(item("Earlier games"));
    page.press(&["ArrowDown", "Enter"]);
    page.expect_announced("Records");
    page.press(&["Escape"]);
    page.type_keys("ac");
    page.expect_announced("Disk 1 from A to C.");
    page.expect_title("3 disks, 1 move");
    page.close();
}

#[test]
fn every_layout_plays_and_no_other_key_helps() {
    const ALT: u8 = 1;
    const SHIFT: u8 = 8;
    let mut page = desktop();
    for (key, code, modifiers) in [
        ("AltGraph", "AltRight", 0),
        ("Dead", "BracketLeft", 0),
        ("s", "KeyS", ALT),
        ("€", "KeyE", 0),
        // AZERTY, and then Russian.
        ("&", "Digit1", 0),
        ("\"", "Digit3", 0),
        ("ф", "KeyA", 0),
        ("и", "KeyB", 0),
    ] {
        page.stroke("keyDown", key, code, modifiers);
        page.stroke("keyUp", key, code, modifiers);
    }
    page.expect_title("3 disks, 2 moves");
    for _ in 0..2 {
        page.stroke("keyDown", "?", "Slash", SHIFT);
        page.stroke("keyUp", "/", "Slash", 0);
        page.expect_announced("How to play");
        page.press(&["Escape"]);
        page.wait_for("announcer.textContent", "");
    }
    page.type_keys("3213212313");
    page.expect_announced("Perfect!");
    page.close();
}

#[test]
fn the_clock_stands_while_the_tab_is_hidden() {
    const PLAYED: &str = "JSON.parse(localStorage['hanoi/resume.json']).ms";
    let mut page = desktop();
    page.type_keys("13");
    page.expect_title("3 disks, 1 move");
    page.set_hidden(true);
    page.wait_for_text("Object.values(localStorage).join()", r#""moves": "1""#);
    page.pass(4000);
    // The page's own time is compared with the game's, so a slow machine makes no difference.
    let before = page.evaluate(&format!("[{PLAYED}, performance.now()]"));
    page.set_hidden(false);
    page.type_keys("12");
    page.wait_for_text("Object.values(localStorage).join()", r#""moves": "2""#);
    let lead =
        page.evaluate(&format!("({PLAYED} - {}) - (performance.now() - {})", before[0], before[1]));
    assert!(lead.as_f64().unwrap() < 1500.0, "the game's clock gained {lead} ms");
    assert!(before[1].as_f64().unwrap() - before[0].as_f64().unwrap() > 3500.0, "{before}");
    page.close();
}

#[test]
fn the_game_that_a_second_tab_played_on_is_the_one_that_comes_back() {
    let mut page = desktop();
    page.type_keys("13");
    page.wait_for_text("Object.values(localStorage).join()", r#""moves": "1""#);
    let first = page.chromium.open_tab();
    page.open("");
    page.type_keys("1232");
    page.expect_title("3 disks, 3 moves");
    page.chromium.call("Page.navigate", json!({ "url": "about:blank" }));
    page.turn_to(first);
    page.expect_title("3 disks, 1 move");
    page.pass(1500);
    page.open("");
    page.expect_title("3 disks, 3 moves");
}
