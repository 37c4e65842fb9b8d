//! The title, and what is said to a screen reader. On the web the toolkit drops both.

use hanoi_game::Session;

use super::dom;

/// What the page has been given already.
#[derive(Default)]
pub(super) struct Speech {
    title: String,
    announcement: String,
    warnings: Vec<String>,
}

impl Speech {
    pub(super) fn follow(&mut self, session: &Session) {
        let game = session.game();
        if game.title() != self.title {
            self.title = game.title();
            dom::document().set_title(&self.title);
        }
        let mut news = Vec::new();
        if game.announcement() != self.announcement {
            self.announcement = game.announcement().to_owned();
            news.push(game.announcement());
        }
        let warnings = session.warnings().iter();
        news.extend(warnings.filter(|it| !self.warnings.contains(it)).map(String::as_str));
        self.warnings = session.warnings().to_vec();
        if !news.is_empty() {
            dom::set_text("announcer", &news.join(" "));
        }
    }
}
