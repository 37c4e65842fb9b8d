//! What is on the page when the game is not.

use serde_json::json;

use crate::page::Page;

const VISIBLE_TEXT: &str = "document.body?.innerText";

#[test]
fn the_page_says_that_it_is_loading_and_that_loading_failed() {
    let mut page = Page::desktop(&[]);
    page.chromium.call("Fetch.enable", json!({ "patterns": [{ "urlPattern": "*.wasm" }] }));
    page.go_to("");
    let held = page.first_event("Fetch.requestPaused")["requestId"].take();
    page.wait_for_text(VISIBLE_TEXT, "Loading");
    let failure = json!({ "requestId": held, "errorReason": "ConnectionReset" });
    page.chromium.call("Fetch.failRequest", failure);
    page.wait_for_text(VISIBLE_TEXT, "could not be loaded");
}

#[test]
fn the_page_says_that_webgl_is_missing() {
    let mut page = Page::desktop(&["--disable-3d-apis"]);
    page.go_to("");
    page.wait_for_text(VISIBLE_TEXT, "drawn with WebGL");
    page.close();
}

#[test]
fn the_page_says_that_its_graphics_were_lost() {
    let mut page = Page::desktop(&[]);
    page.open("");
    assert_eq!(page.evaluate("cover.checkVisibility()"), false);
    page.evaluate("game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    page.wait_for_text(VISIBLE_TEXT, "Reload the page");
}

#[test]
fn a_page_over_its_size_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("zeros"), [0; 100_000]).unwrap();
    let size = xtask::gzipped_size_within(folder.path(), 1000).unwrap();
    assert!(xtask::gzipped_size_within(folder.path(), size - 1).is_err());
}

#[test]
fn the_page_names_no_folder_of_the_machine_that_built_it() {
    for file in std::fs::read_dir(xtask::dist()).unwrap() {
        let path = file.unwrap().path();
        let bytes = std::fs::read(&path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        for folder in ["/registry/src/", "/lib/rustlib/"] {
            assert!(!text.contains(folder), "{} has {folder}", path.display());
        }
    }
}
