use egui_kittest::kittest::Queryable;
use hanoi_app::Session;
use hanoi_puzzle::{Puzzle, Rules};

use crate::support::*;

#[test]
fn a_click_on_a_goal_seeks_to_its_start() {
    let mut window = Window::classic(4);
    window.click("Explain");
    window.click("Disks 1–3 from B to C, on top (waiting)");
    assert_eq!(window.position(), "CBBB");
    window.click("Disks 1–3 from A to B, out of the way (done)");
    assert_eq!(window.position(), "AAAA");
}

#[test]
fn a_click_on_the_map_plays_the_way_there() {
    let mut window = Window::classic(2);
    window.type_keys("e");
    let map = window.0.get_by_label("Map of 9 positions").rect();
    window.click_at(map.lerp_inside(egui::vec2(0.17, 0.85)));
    window.wait(4.0);
    assert_eq!(window.position(), "BB");
}

#[test]
fn the_review_plays_on_from_the_first_detour() {
    let mut window = Window::classic(3);
    window.type_keys("13123112e");
    window.click("Review");
    assert!(window.shows("Move 3: Disk 1 from C to A · Cost 1 move. Better: disk 1 to B."));
    window.click("Play on from before my first detour");
    assert_eq!(window.position(), "ABC");
}

/// The harness fails on a control without a name, and on a character that the fonts lack.
#[test]
fn every_page_draws_every_kind_of_puzzle() {
    let kinds = [
        (1, 3, Rules::Classic),
        (64, 3, Rules::Adjacent),
        (5, 4, Rules::Cyclic),
        (64, 16, Rules::Classic),
        (30, 5, Rules::Adjacent),
    ];
    for ((disks, pegs, rules), size) in
        kinds.into_iter().zip([PHONE, DESKTOP, PHONE_SIDEWAYS].into_iter().cycle())
    {
        let mut window =
            Window::new(Session::new(Puzzle::towers(disks, pegs, rules).unwrap()), size);
        window.type_keys("12xs");
        for page in ["Map", "Review"] {
            window.click(page);
        }
        assert!(window.shows("Refused moves"));
    }
}
