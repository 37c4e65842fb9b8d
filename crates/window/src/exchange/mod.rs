//! Files and the clipboard. Every file goes in or out through `platform`, which answers by [`Post`].

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
pub(crate) mod platform;

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, Event, Key, Modifiers};
use hanoi_game::{Session, Tone};

use crate::dialogs::Dialog;

/// The work of making a file's bytes, which is kept off the frame where there are threads.
pub(crate) type Make = Box<dyn FnOnce() -> Result<Vec<u8>, String> + Send>;

/// How an errand ended.
pub(crate) enum Report {
    /// A file of this name was written.
    Saved(String),
    /// A file of this name was read.
    Opened(String, Vec<u8>),
    /// What went wrong, as a sentence.
    Failed(String),
    /// The desktop has no file dialog, so the game must ask for the path itself.
    #[cfg(not(target_arch = "wasm32"))]
    NoDialog(platform::Errand),
}

/// Takes a [`Report`] to the next frame, from any thread.
#[derive(Clone)]
pub(crate) struct Post(Sender<Report>, Context);

impl Post {
    pub(crate) fn send(&self, report: Report) {
        // Nobody listens once the window is closed.
        _ = self.0.send(report);
        self.1.request_repaint();
    }
}

pub(crate) struct Exchange {
    post: Post,
    reports: Receiver<Report>,
}

impl Exchange {
    pub(crate) fn new(ctx: &Context) -> Exchange {
        let (sender, reports) = channel();
        Exchange { post: Post(sender, ctx.clone()), reports }
    }

    pub(crate) fn save(&self, session: &mut Session) {
        let make = session.saved_game().map(|text| Box::new(move || Ok(text.to_bytes())) as Make);
        self.offer(session, "hanoi", make);
    }

    pub(crate) fn export(&self, session: &mut Session) {
        let make = session.csv().map(|make| Box::new(make) as Make);
        self.offer(session, "csv", make);
    }

    pub(crate) fn open(&self) {
        platform::ask(self.post.clone());
    }

    fn offer(&self, session: &mut Session, extension: &str, make: Result<Make, impl ToString>) {
        match make {
            Ok(make) => platform::offer(self.post.clone(), session.file_name(extension), make),
            Err(cause) => session.warn(format!("Cannot save: {}.", cause.to_string())),
        }
    }

    /// Save, open, copy and paste by their usual keys.
    pub(crate) fn take_shortcuts(&self, ctx: &Context, session: &mut Session) {
        let is_for_us = |event: &&Event| match event {
            Event::Key { pressed: true, repeat: false, modifiers, .. } => {
                modifiers.matches_exact(Modifiers::COMMAND)
            }
            other => matches!(other, Event::Paste(_)),
        };
        let events: Vec<_> = ctx.input(|i| i.events.iter().filter(is_for_us).cloned().collect());
        for event in events {
            match event {
                Event::Key { key: Key::S, .. } => self.save(session),
                Event::Key { key: Key::O, .. } => self.open(),
                Event::Paste(text) => _ = open(session, "what was pasted", text.as_bytes()),
                _ => {}
            }
        }
    }

    /// Takes in a file that was dropped on the window, and the errands that have ended.
    pub(crate) fn take_files(
        &self,
        ctx: &Context,
        session: &mut Session,
        dialog: &mut Option<Dialog>,
    ) {
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            platform::take_dropped(self.post.clone(), file);
        }
        for report in self.reports.try_iter() {
            match report {
                Report::Saved(name) => session.say(Tone::Plain, format!("Saved as {name}")),
                Report::Opened(name, bytes) => {
                    if open(session, &name, &bytes) {
                        *dialog = None;
                    }
                }
                Report::Failed(sentence) => session.warn(sentence),
                #[cfg(not(target_arch = "wasm32"))]
                Report::NoDialog(errand) => {
                    let form = crate::dialogs::path::PathForm::new(self.post.clone(), errand);
                    *dialog = Some(Dialog::Path(form));
                }
            }
        }
    }
}

fn open(session: &mut Session, name: &str, bytes: &[u8]) -> bool {
    let opened = session.open(bytes);
    opened.map_err(|refusal| session.warn(format!("Cannot open {name}: {refusal}."))).is_ok()
}
