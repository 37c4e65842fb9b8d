//! Storage and links.

use serde_json::json;

use crate::page::Page;

#[test]
fn a_reload_resumes_the_game_with_its_history() {
    let mut page = Page::desktop(&[]);
    page.open("#5-A-C-649");
    page.type_keys("1312");
    page.expect_title("5 disks, 2 moves");
    page.reload();
    page.expect_title("5 disks, 2 moves");
    page.type_keys("u");
    page.expect_title("5 disks, 1 move");
    page.open("");
    page.expect_title("5 disks, 1 move");
    page.wait_for("location.hash", "#5-A-C-649");
    page.close();
}

#[test]
fn a_link_opens_its_puzzle_and_keeps_the_unfinished_game() {
    let mut page = Page::desktop(&[]);
    page.open("");
    page.type_keys("13");
    page.expect_title("3 disks, 1 move");
    page.open("#%205-a-c-649");
    page.expect_title("5 disks, 0 moves");
    page.wait_for("location.hash", "#5-A-C-649");
    page.go_to("#3-A-C-279");
    page.expect_title("3 disks, 1 move");
    page.evaluate("history.back()");
    page.expect_title("5 disks, 0 moves");
    page.close();
}

#[test]
fn a_bad_link_gets_a_message_and_the_ordinary_game() {
    let mut page = Page::desktop(&[]);
    page.open("#6-A-C-649");
    page.expect_announced("typing mistake");
    page.expect_title("3 disks, 0 moves");
    assert_eq!(page.evaluate("location.hash"), "#6-A-C-649");
    page.type_keys("13");
    page.wait_for("location.hash", "#3-A-C-279");
    page.close();
}

#[test]
fn reduced_motion_is_taken_from_the_system_only_at_first() {
    const STORED: &str = "JSON.parse(localStorage['hanoi/settings.json']).reduced_motion";
    let mut page = Page::desktop(&[]);
    for preference in ["reduce", "no-preference"] {
        let features = json!([{ "name": "prefers-reduced-motion", "value": preference }]);
        page.chromium.call("Emulation.setEmulatedMedia", json!({ "features": features }));
        page.open("");
        page.type_keys("+");
        page.draw();
        page.reload();
        assert_eq!(page.evaluate(STORED), true);
    }
    page.close();
}

#[test]
fn without_storage_the_game_plays_and_says_so() {
    let blocked = "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })";
    let full = "for (let n = 1 << 23; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {}";
    for (source, cause) in [(blocked, "site data is blocked"), (full, "it is full")] {
        let mut page = Page::desktop(&[]);
        page.chromium.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
        page.open("");
        page.expect_announced(&format!("Cannot save to this browser's storage: {cause}"));
        page.type_keys("13");
        page.expect_title("3 disks, 1 move");
        page.close();
    }
}
