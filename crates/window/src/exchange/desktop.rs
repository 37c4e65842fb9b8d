//! Files on a desktop. Dialogs and disks are waited for on threads, never on the frame.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use hanoi_game::{save::Refusal, storage};
use rfd::{AsyncFileDialog, FileHandle};
use web_time::Instant;

use super::{Make, Post, Report};

/// A dialog that is cancelled and one that could not be shown give the same answer. Nobody cancels
/// this quickly.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(600);

static IS_DIALOG_OPEN: AtomicBool = AtomicBool::new(false);

/// What is to be done with a file, once it is chosen.
pub(crate) enum Errand {
    Open,
    /// With the name to suggest.
    Save(String, Make),
}

impl Errand {
    pub(crate) fn run(self, post: Post, path: PathBuf) {
        thread::spawn(move || post.send(self.report(&path)));
    }

    fn report(self, path: &Path) -> Report {
        let name = path.display().to_string();
        let ended = match self {
            Errand::Open => storage::read_file(path)
                .map_err(|error| format!("Cannot open {name}: {}.", Refusal::from(error)))
                .map(|bytes| Report::Opened(name, bytes)),
            Errand::Save(_, make) => make()
                .and_then(|bytes| storage::write_file(path, &bytes).map_err(|e| e.to_string()))
                .map_err(|cause| format!("Cannot save {name}: {cause}. Try another folder."))
                .map(|()| Report::Saved(name)),
        };
        ended.unwrap_or_else(Report::Failed)
    }
}

pub(super) fn offer(post: Post, file_name: String, make: Make) {
    let extension = file_name.rsplit('.').next().unwrap_or_default();
    let dialog = AsyncFileDialog::new().set_title("Save").set_file_name(&file_name);
    let dialog = dialog.add_filter(format!(".{extension} files"), &[extension]);
    choose(post, Errand::Save(file_name, make), || dialog.save_file());
}

pub(super) fn ask(post: Post) {
    // No filter: a list of moves may have any name.
    let dialog = AsyncFileDialog::new().set_title("Open a saved game or a list of moves");
    choose(post, Errand::Open, || dialog.pick_file());
}

pub(super) fn take_dropped(post: Post, file: egui::DroppedFileHandle) {
    Errand::Open.run(post, file.path().into());
}

/// The dialog is begun on this thread, as macOS demands, and awaited on another.
fn choose<Choice>(post: Post, errand: Errand, begin: impl FnOnce() -> Choice)
where
    Choice: Future<Output = Option<FileHandle>> + Send + 'static,
{
    if IS_DIALOG_OPEN.swap(true, Ordering::Relaxed) {
        return post.send(Report::Failed("A file dialog is open already: close it first.".into()));
    }
    let (began, choice) = (Instant::now(), begin());
    thread::spawn(move || {
        let chosen = pollster::block_on(choice);
        IS_DIALOG_OPEN.store(false, Ordering::Relaxed);
        match chosen {
            Some(file) => post.send(errand.report(file.path())),
            None if began.elapsed() < TOO_QUICK_TO_CANCEL => post.send(Report::NoDialog(errand)),
            None => {}
        }
    });
}
