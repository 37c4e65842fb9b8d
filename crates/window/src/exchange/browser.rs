//! Files in a browser.

use super::{Make, Post, Report};

pub(super) fn offer(post: Post, _file_name: String, _make: Make) {
    ask(post);
}

pub(super) fn ask(post: Post) {
    post.send(Report::Failed("This page cannot save or open files.".into()));
}

pub(super) fn take_dropped(post: Post, _file: egui::DroppedFileHandle) {
    ask(post);
}
