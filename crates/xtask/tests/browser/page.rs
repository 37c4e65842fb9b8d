//! The built page in a tab, used as a player uses it.

use std::{sync::LazyLock, thread, time::Instant};

use serde_json::{Value, json};

use crate::{
    chromium::{Chromium, PATIENCE},
    names::{Named, Place, button},
};

/// The shortest solution for three disks, with the pegs counted from 0.
pub const SOLUTION: [(u8, u8); 7] = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)];

/// Every test plays under a sub-path, and the server has nothing outside it.
pub static HOME: LazyLock<String> = LazyLock::new(|| {
    assert!(xtask::dist().join("index.html").exists(), "run `cargo web` first");
    let (server, under) = (xtask::Server::bind(0).unwrap(), "/games/hanoi/");
    let home = server.origin() + under;
    thread::spawn(move || server.serve(&xtask::dist(), under));
    home
});

pub type Point = (f64, f64);

pub struct Page {
    pub chromium: Chromium,
    /// Those that [`Page::finger`] has put down.
    fingers: Vec<Value>,
}

impl Page {
    pub fn desktop(flags: &[&str]) -> Page {
        Page::sized((700, 480), false, flags)
    }

    pub fn phone(size: (u32, u32)) -> Page {
        Page::sized(size, true, &[])
    }

    fn sized((width, height): (u32, u32), is_phone: bool, flags: &[&str]) -> Page {
        let mut chromium = Chromium::start(flags);
        let ratio = if is_phone { 2 } else { 1 };
        chromium.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": is_phone }),
        );
        chromium.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }));
        Page { chromium, fingers: Vec::new() }
    }

    /// Goes to the page, whose address is to end in `fragment`. It does not wait.
    pub fn go_to(&mut self, fragment: &str) {
        self.chromium.call("Page.navigate", json!({ "url": format!("{}{fragment}", *HOME) }));
    }

    /// Leaves the page, comes to it afresh, and waits for the game.
    pub fn open(&mut self, fragment: &str) {
        self.chromium.call("Page.navigate", json!({ "url": "about:blank" }));
        self.wait_for("location.href", "about:blank");
        self.go_to(fragment);
        self.wait_for("document.title.includes(':')", true);
    }

    pub fn reload(&mut self) {
        self.evaluate("window.isOld = true");
        self.chromium.call("Page.reload", json!({}));
        self.wait_for("!window.isOld && document.title.includes(':')", true);
    }

    /// Null if it throws, or the page is on its way out.
    pub fn evaluate(&mut self, expression: &str) -> Value {
        let call = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        self.chromium.try_call("Runtime.evaluate", call).unwrap_or_default()["result"]["value"]
            .take()
    }

    #[track_caller]
    pub fn wait_until(&mut self, expression: &str, is_right: impl Fn(&Value) -> bool) {
        let began = Instant::now();
        loop {
            let value = self.evaluate(expression);
            if is_right(&value) {
                return;
            }
            assert!(began.elapsed() < PATIENCE, "{expression} is {value}; {:?}", self.errors());
            thread::sleep(std::time::Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, expression: &str, wanted: impl Into<Value>) {
        let wanted = wanted.into();
        self.wait_until(expression, |value| *value == wanted);
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, expression: &str, part: &str) {
        self.wait_until(expression, |text| text.as_str().is_some_and(|text| text.contains(part)));
    }

    #[track_caller]
    pub fn expect_title(&mut self, title: &str) {
        self.wait_for("document.title", format!("Tower of Hanoi: {title}"));
    }

    #[track_caller]
    pub fn expect_announced(&mut self, part: &str) {
        self.wait_for_text("document.querySelector('[aria-live]').textContent", part);
    }

    /// Waits for the first event of a kind, and gives its parameters.
    pub fn first_event(&mut self, method: &str) -> Value {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if let Some(event) = self.chromium.events(method).next() {
                return event.clone();
            }
            self.draw();
        }
        panic!("no {method} came");
    }

    /// Lets the game draw what it has been given.
    pub fn draw(&mut self) {
        for _ in 0..3 {
            self.evaluate("new Promise(requestAnimationFrame)");
        }
    }

    /// A peg, counted from 0.
    pub fn peg(&self, index: u8) -> Named {
        button(&format!("Peg {}:*", char::from(b'A' + index)))
    }

    pub fn click(&mut self, at: impl Place) {
        let at = at.point(self);
        self.drag_by_mouse(at, at);
    }

    pub fn drag_by_mouse(&mut self, from: impl Place, to: impl Place) {
        let (from, to) = (from.point(self), to.point(self));
        for (kind, (x, y)) in [("Pressed", from), ("Moved", to), ("Released", to)] {
            let kind = format!("mouse{kind}");
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.chromium.call("Input.dispatchMouseEvent", event);
        }
        self.draw();
    }

    /// `phase` is Start, Move, End or Cancel.
    pub fn touch(&mut self, phase: &str, fingers: &[Point]) {
        let fingers: Vec<_> =
            (0..).zip(fingers).map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y })).collect();
        let event = json!({ "type": format!("touch{phase}"), "touchPoints": fingers });
        self.chromium.call("Input.dispatchTouchEvent", event);
    }

    /// One finger of several. `phase` is Start, Move or End.
    pub fn finger(&mut self, phase: &str, id: u8, at: impl Place) {
        let (x, y) = at.point(self);
        let finger = json!({ "id": id, "x": x, "y": y });
        self.fingers.retain(|other| other["id"] != id);
        self.fingers.extend((phase != "End").then(|| finger.clone()));
        // The end of a touch names the finger that leaves, and the others name all that are down.
        let named = if phase == "End" { vec![finger] } else { self.fingers.clone() };
        let event = json!({ "type": format!("touch{phase}"), "touchPoints": named });
        self.chromium.call("Input.dispatchTouchEvent", event);
    }

    pub fn tap_with(&mut self, id: u8, at: impl Place) {
        let at = at.point(self);
        ["Start", "End"].into_iter().for_each(|phase| self.finger(phase, id, at));
    }

    pub fn tap(&mut self, at: impl Place) {
        self.tap_with(0, at);
    }

    /// Lets at least so many milliseconds pass in the page.
    pub fn pass(&mut self, milliseconds: u32) {
        self.evaluate(&format!("new Promise(done => setTimeout(done, {milliseconds}))"));
    }

    /// Puts another tab in front of this one, or this one in front again.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        if is_hidden {
            self.chromium.call("Target.createTarget", json!({ "url": "about:blank" }));
        } else {
            self.chromium.call("Page.bringToFront", json!({}));
        }
        self.wait_for("document.hidden", is_hidden);
    }

    /// Goes back to a tab. It shows a moment after it is asked to, and drops keys until then.
    pub fn turn_to(&mut self, tab: Option<Value>) {
        self.chromium.tab = tab;
        self.set_hidden(false);
    }

    /// A key by what it gives and by its place. `kind` is keyDown or keyUp.
    pub fn stroke(&mut self, kind: &str, key: &str, code: &str, modifiers: u8) {
        let event = json!({ "type": kind, "key": key, "code": code, "modifiers": modifiers });
        self.chromium.call("Input.dispatchKeyEvent", event);
    }

    /// Keys that have names, such as Enter.
    pub fn press(&mut self, keys: &[&str]) {
        for key in keys {
            ["keyDown", "keyUp"].into_iter().for_each(|kind| self.stroke(kind, key, key, 0));
        }
    }

    pub fn drag_by_finger(&mut self, from: impl Place, to: impl Place) {
        let (from, to) = (from.point(self), to.point(self));
        self.touch("Start", &[from]);
        self.touch("Move", &[((from.0 + to.0) / 2.0, from.1 - 80.0)]);
        self.touch("Move", &[to]);
        self.touch("End", &[]);
    }

    /// `kind` is keyDown or keyUp.
    pub fn key(&mut self, kind: &str, key: char) {
        self.chromium.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
    }

    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.key("keyDown", key);
            self.key("keyUp", key);
        }
    }

    fn errors(&self) -> Vec<&Value> {
        let events = |method| self.chromium.events(method);
        let is_foreign = |request: &&Value| {
            let url = request["request"]["url"].as_str().unwrap();
            !url.starts_with(HOME.as_str())
        };
        events("Runtime.exceptionThrown")
            .chain(events("Runtime.consoleAPICalled").filter(|call| call["type"] == "error"))
            .chain(events("Log.entryAdded").filter(|log| log["entry"]["level"] == "error"))
            .chain(events("Network.requestWillBeSent").filter(is_foreign))
            .collect()
    }

    /// Checks that the console has no error, and that nothing was asked of any other address.
    #[track_caller]
    pub fn close(mut self) {
        self.draw();
        assert_eq!(self.errors(), [] as [&Value; 0]);
    }
}
