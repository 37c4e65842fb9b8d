//! How a new release reaches a browser that has an old one.

use serde_json::{Value, json};

use crate::{
    host::{Files, Host, release},
    page::Page,
};

const UNDER: &str = "/a/hanoi/";

/// Has the browser look for an update now, and says what became of the new worker, if one came.
const UPDATE: &str = "(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !['activated', 'redundant'].includes(worker.state))
        await new Promise(done => worker.onstatechange = done);
    return worker?.state;
})()";

const IS_SECOND_NEXT: &str = "fetch('./').then(it => it.text()).then(it => it.includes('hanoi-2'))";

const KEPT_MODULES: &str = "(async () => {
    const keys = await (await caches.open((await caches.keys())[0])).keys();
    return keys.filter(key => key.url.includes('.wasm')).length;
})()";

fn on_the_first_release() -> (Host, Page) {
    let (host, mut page) = (Host::start(), Page::desktop(&[]));
    host.deploy(UNDER, 1);
    host.visit(&mut page, UNDER);
    (host, page)
}

/// The page, its script and its language are all of this release.
#[track_caller]
pub fn expect_release(page: &mut Page, number: u8) {
    assert_eq!(page.evaluate("release"), number);
    let module = page.evaluate("document.body.dataset.module");
    assert!(module.as_str().unwrap().starts_with(&format!("hanoi-{number}")), "{module}");
    let words = format!("fetch('languages/test-{number}.txt').then(answer => answer.text())");
    assert_eq!(page.evaluate(&words), Value::from(format!("words {number}")));
}

#[test]
fn one_tab_that_only_reloads_gets_the_update_through_every_cache() {
    let (host, mut page) = (Host::start(), Page::desktop(&[]));
    host.state().remembered = Some(Files::new());
    host.deploy(UNDER, 1);
    host.visit(&mut page, UNDER);
    page.type_keys("13");
    page.expect_title("3 disks, 1 move");

    host.deploy(UNDER, 2);
    // A new worker takes over once the old one is idle, so to wait by fetching would hold it off.
    let watch = "navigator.serviceWorker.oncontrollerchange = () => window.isTakenOver = true";
    page.chromium.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": watch }));
    page.reload();
    page.wait_for("window.isTakenOver", true);
    assert_eq!(page.evaluate(IS_SECOND_NEXT), true);
    expect_release(&mut page, 1);

    host.go_down(&mut page);
    page.reload();
    expect_release(&mut page, 2);
    page.expect_title("3 disks, 1 move");
    page.wait_for(KEPT_MODULES, 1);
}

#[test]
fn a_game_in_another_tab_keeps_its_own_release() {
    let (host, mut page) = on_the_first_release();
    page.type_keys("13");
    host.deploy(UNDER, 2);
    assert_eq!(page.evaluate(UPDATE), "activated");

    let first = page.chromium.open_tab();
    host.visit(&mut page, UNDER);
    expect_release(&mut page, 2);
    page.reload();
    page.turn_to(first);
    page.type_keys("12");
    page.expect_title("3 disks, 2 moves");
    expect_release(&mut page, 1);
}

#[test]
fn a_half_uploaded_release_is_not_taken_until_it_is_whole() {
    let (host, mut page) = on_the_first_release();
    let (old, new) = (release(1), release(2));
    let module = new.keys().find(|name| name.ends_with(".wasm")).unwrap().as_str();
    let cut = |name: &str| Some(new[name][..new[name].len() - 20].to_vec());
    for (name, bytes) in [
        ("index.html", Some(old["index.html"].clone())),
        ("index.html", cut("index.html")),
        (module, cut(module)),
        ("languages/test-2.txt", None),
    ] {
        let mut files = new.clone();
        files.remove(name);
        files.extend(bytes.map(|bytes| (name.into(), bytes)));
        host.state().files.clear();
        host.upload(UNDER, files);
        // What a failed try did get is kept, and would hide the next fault.
        page.evaluate(
            "caches.keys().then(([name]) => caches.open(name)).then(async cache => {
                const old = (await cache.keys()).map(key => key.url);
                window.kept ??= old;
                for (const key of old) if (!kept.includes(key)) await cache.delete(key);
            })",
        );
        page.chromium.call("Network.clearBrowserCache", json!({}));
        assert_eq!(page.evaluate(UPDATE), "redundant", "{name}");
    }
    page.reload();
    expect_release(&mut page, 1);

    host.upload(UNDER, new);
    page.wait_for(&format!("{UPDATE}.then(() => {IS_SECOND_NEXT})"), true);
    page.reload();
    expect_release(&mut page, 2);
}
