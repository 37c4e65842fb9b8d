//! Asking for a file's path, on a desktop that has no file dialog.

use egui::{Key, RichText, TextEdit, Ui, vec2};
use hanoi_game::storage::typed_path;

use super::confirm;
use crate::{
    exchange::{Post, platform::Errand},
    theme::palette,
};

pub(crate) struct PathForm {
    post: Post,
    errand: Option<Errand>,
    typed: String,
    is_new: bool,
}

impl PathForm {
    pub(crate) fn new(post: Post, errand: Errand) -> PathForm {
        let name = if let Errand::Save(name, _) = &errand { name.as_str() } else { "" };
        let typed = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        PathForm { post, errand: Some(errand), typed, is_new: true }
    }

    pub(super) fn title(&self) -> &'static str {
        if matches!(self.errand, Some(Errand::Open)) { "Open" } else { "Save" }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let why = "This desktop has no file dialog (zenity would give it one), so type the path.";
        ui.label(RichText::new(why).weak());
        let field = TextEdit::singleline(&mut self.typed).margin(vec2(8.0, 8.0));
        let field = ui.add(field.desired_width(f32::INFINITY));
        if std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        field.accessible_name("The file's path");

        let path = typed_path(&self.typed);
        let would_replace = self.title() == "Save" && path.is_file();
        if would_replace {
            ui.label(RichText::new("There is a file of this name.").color(palette(ui).bad));
        }
        let (name, is_possible) =
            (if would_replace { "Replace it" } else { self.title() }, !path.is_dir());
        let is_confirmed =
            confirm(ui, name, is_possible) || (is_entered && is_possible && !would_replace);
        if let Some(errand) = self.errand.take_if(|_| is_confirmed) {
            errand.run(self.post.clone(), path);
            ui.close();
        }
    }
}
