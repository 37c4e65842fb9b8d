use std::time::Duration;

use egui::{Key, Modifiers, ViewportId, accesskit::Live, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use hanoi_app::Session;
use hanoi_puzzle::Puzzle;

use crate::support::*;

const SHORTEST: [(char, char); 7] =
    [('A', 'C'), ('A', 'B'), ('C', 'B'), ('A', 'C'), ('B', 'A'), ('B', 'C'), ('A', 'C')];

#[test]
fn a_game_is_won_by_dragging_at_every_size() {
    for size in [DESKTOP, PHONE, PHONE_SIDEWAYS] {
        let mut window = Window::new(Session::new(Puzzle::classic(3).unwrap()), size);
        assert!(window.shows("Peg A: disks 3, 2, 1") && window.shows("Move the tower to C"));
        for (from, to) in SHORTEST {
            window.drag(window.peg(from), window.peg(to));
        }
        window.wait(1.0);
        assert!(window.shows("Peg C: disks 3, 2, 1") && window.shows("Perfect!"));
        window.click("One more disk");
        assert_eq!(window.position(), "AAAA");
    }
}

#[test]
fn a_game_is_won_by_clicks() {
    let mut window = Window::classic(3);
    for peg in SHORTEST.into_iter().flat_map(<[char; 2]>::from) {
        window.click_at(window.peg(peg));
    }
    assert_eq!((window.game().made(), window.game().is_solved()), (7, true));
}

#[test]
fn a_game_is_won_by_keys_that_share_one_frame() {
    let mut window = Window::classic(3);
    window.type_keys("13123213212313");
    assert!(window.game().is_solved());
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    [Key::Enter, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.0.key_press(key));
    window.wait(0.5);
    assert_eq!((window.game().made(), window.position()), (7, "CCB".into()));
}

#[test]
fn a_screen_reader_can_play_and_is_told_of_refusals() {
    let mut window = Window::classic(3);
    for peg in ["Peg A", "Peg C:", "Peg A", "Peg C:"] {
        window.0.get_by_label_contains(peg).click_accesskit();
        window.wait(0.2);
    }
    let mut said = window.0.get_all_by_label_contains("Disk 2 cannot go on the smaller disk 1.");
    assert!(said.any(|label| label.accesskit_node().live() == Live::Polite));
}

#[test]
fn a_disk_put_back_or_dropped_off_the_board_is_no_move() {
    let mut window = Window::classic(3);
    let (a, b) = (window.peg('A'), window.peg('B'));
    for to in [
        pos2(a.x, a.y + 60.0),
        pos2(b.x, 20.0),
        pos2(b.x, 100.0),
        pos2(1095.0, 615.0),
        pos2(-50.0, b.y),
    ] {
        window.drag(a, to);
        assert_eq!((window.game().made(), window.game().held()), (0, None));
    }
}

#[test]
fn a_drag_ends_with_the_game_that_it_began_in() {
    let mut window = Window::classic(3);
    window.button(window.peg('A'), true);
    window.0.get_by_label("5 disks").click_accesskit();
    window.wait(0.2);
    window.button(window.peg('C'), false);
    assert_eq!((window.position(), window.game().held()), ("AAAAA".into(), None));
}

#[test]
fn show_me_is_paused_stepped_dragged_and_taken_over() {
    let mut window = Window::classic(4);
    window.click("Show Me");
    window.click("Pause");
    let paused_at = window.game().made();
    window.click("Step forward");
    assert_eq!(window.game().made(), paused_at + 1);
    let timeline = window.0.get_by_label("Timeline").rect();
    window.drag(
        timeline.left_center() + egui::vec2(20.0, 0.0),
        timeline.center() + egui::vec2(9.0, 0.0),
    );
    assert_eq!(window.position(), "CBBB");
    window.click("Play");
    window.drag(window.peg('C'), window.peg('A'));
    window.wait(2.0);
    assert!(!window.game().is_showing() && window.shows("moves, helped"));
}

#[test]
fn a_still_board_is_drawn_once_a_second_at_most() {
    let mut window = Window::classic(3);
    let delay =
        |window: &Window| window.0.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    window.wait(1.0);
    assert_eq!(delay(&window), Duration::MAX);

    window.type_keys("13e");
    window.wait(2.0);
    let into_second = Duration::from_millis(window.game().attempt().clock.subsec_millis().into());
    // egui wakes one frame, here 100 ms, before it was asked to.
    assert!(into_second + delay(&window) + Duration::from_millis(100) >= Duration::from_secs(1));
}
