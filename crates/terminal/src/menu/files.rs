//! Saving and opening by a typed path, which is the terminal's file dialog.

use std::path::PathBuf;

use hanoi_game::{Session, Tone, save, storage};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Errand {
    Open,
    Save,
    Export,
}

impl Errand {
    pub(super) fn wording(self) -> (&'static str, String) {
        let title = match self {
            Errand::Open => "Open a saved game",
            Errand::Save => "Save this game",
            Errand::Export => "Export as CSV",
        };
        let folder = std::env::current_dir().unwrap_or_default();
        (title, format!("A file's name in {}, or its whole path.", folder.display()))
    }

    pub(super) fn extension(self) -> &'static str {
        if self == Errand::Export { "csv" } else { "hanoi" }
    }

    /// A file that is there is replaced only once it has been named twice.
    pub(super) fn run(
        self,
        typed: &str,
        replaceable: &mut Option<PathBuf>,
        session: &mut Session,
    ) -> Result<(), String> {
        let path = self.path(typed).ok_or("Type the name of a file.")?;
        let name = path.display();
        let bytes = match self {
            Errand::Open => {
                let bytes = storage::read_file(&path).map_err(save::Refusal::from);
                let opened = bytes.and_then(|bytes| session.open(&bytes));
                return opened.map_err(|cause| format!("Cannot open {name}: {cause}."));
            }
            _ if path.is_file() && replaceable.as_ref() != Some(&path) => {
                *replaceable = Some(path.clone());
                return Err(format!("{name} is there already. Press Enter again to replace it."));
            }
            Errand::Save => session.saved_game().map(|text| Ok(text.to_bytes())),
            Errand::Export => session.csv().map(|make| make()),
        };
        let bytes = bytes.map_err(|cause| cause.to_string()).flatten();
        bytes
            .and_then(|bytes| storage::write_file(&path, &bytes).map_err(|cause| cause.to_string()))
            .map_err(|cause| format!("Cannot write {name}: {cause}."))?;
        session.say(Tone::Plain, format!("Saved as {name}"));
        Ok(())
    }

    /// A bare name gets the errand's extension.
    fn path(self, typed: &str) -> Option<PathBuf> {
        let path = storage::typed_path(typed);
        path.file_name()?;
        let is_whole =
            path.extension().is_some() || path.is_dir() || (self == Errand::Open && path.exists());
        Some(if is_whole { path } else { path.with_extension(self.extension()) })
    }
}
