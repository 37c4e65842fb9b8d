//! A headless Chromium, driven by the DevTools protocol over a pipe.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// How long to wait for anything, on a slow machine that draws in software.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Chromium takes the protocol on descriptors 3 and 4, and as root will not start in its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox
exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null"#;

const FLAGS: [&str; 10] = [
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--accept-lang=en-US",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
];

pub struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    /// The one that calls go to.
    pub tab: Option<Value>,
    calls: u64,
    events: Vec<Value>,
    profile: TempDir,
}

impl Chromium {
    pub fn start(more_flags: &[&str]) -> Chromium {
        let profile = TempDir::new().unwrap();
        let mut process = Command::new("sh")
            .args(["-c", LAUNCH, "sh"])
            .args(FLAGS)
            .args(more_flags)
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (pipe, (sender, messages)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut texts = BufReader::new(pipe).split(0).map_while(Result::ok);
            texts.try_for_each(|text| sender.send(serde_json::from_slice(&text).unwrap()))
        });
        let mut chromium =
            Chromium { process, messages, tab: None, calls: 0, events: Vec::new(), profile };
        chromium.open_tab();
        chromium
    }

    /// Opens a tab and turns to it. Gives the one that was in use.
    pub fn open_tab(&mut self) -> Option<Value> {
        let before = self.tab.take();
        let tab = self.call("Target.createTarget", json!({ "url": "about:blank" }));
        let tab = json!({ "targetId": tab["targetId"], "flatten": true });
        self.tab = Some(self.call("Target.attachToTarget", tab)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        before
    }

    /// A folder that lasts as long as the browser.
    pub fn folder(&self) -> &Path {
        self.profile.path()
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.try_call(method, params).unwrap_or_else(|why| panic!("{method} failed: {why}"))
    }

    /// A call whose answer is not waited for.
    pub fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            call["sessionId"] = tab.clone();
        }
        // If it has gone, the wait for the answer says so.
        let _ = self.process.stdin.as_ref().unwrap().write_all(format!("{call}\0").as_bytes());
    }

    pub fn try_call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.send(method, params);
        loop {
            let mut message = self.messages.recv_timeout(PATIENCE).unwrap_or_else(|why| {
                panic!("no answer to {method} ({why}): is chromium on PATH, or named by CHROMIUM?")
            });
            if message["id"] == self.calls {
                return message.get_mut("result").map(Value::take).ok_or(message["error"].take());
            }
            self.events.push(message);
        }
    }

    /// The parameters of each event of one kind that has come so far.
    pub fn events(&self, method: &str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| event["method"] == method).map(|it| &it["params"])
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Waiting closes the pipe, at which Chromium quits.
        let _ = self.process.wait();
    }
}
