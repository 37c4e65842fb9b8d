use std::time::UNIX_EPOCH;

use serde_json::json;

use crate::support::{json_lines, run, stdout};

#[test]
fn any_move_can_be_asked_for() {
    let halfway = json!({
        "made": (1u64 << 63) - 1,
        "left": 1u64 << 63,
        "position": format!("A{}", "B".repeat(63)),
        "next": {"disk": 64, "from": "A", "to": "C"},
        "years_left": 292_271_023_045u64,
    });
    assert_eq!(json_lines("legend --move 9223372036854775807 --json"), [halfway]);
    let end = json!({
        "made": u64::MAX, "left": 0, "position": "C".repeat(64), "next": null, "years_left": 0,
    });
    assert_eq!(json_lines("legend --move 2^64-1 --json"), [end]);
}

#[test]
fn without_a_move_it_is_now() {
    let now = || UNIX_EPOCH.elapsed().unwrap().as_secs();
    let before = now();
    let made = json_lines("legend --json")[0]["made"].as_u64().unwrap();
    assert!((before..=now()).contains(&made));
}

#[test]
fn the_text_tells_the_story_and_the_figures() {
    let text = stdout("legend --move 0");
    for words in ["Lucas", "Disk 1 from A to B", "Disk 64  in 292 billion years", "42 times"] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn a_move_that_does_not_exist_is_refused() {
    for number in ["-1", "18446744073709551616", "soon"] {
        run(&format!("legend --move {number}")).assert_refused(&["0 to 18446744073709551615"]);
    }
}
