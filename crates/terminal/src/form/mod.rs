//! Any menu or dialog, as lines to walk through.

mod draw;
mod lines;

use hanoi_app::{Command, Session, input::Key, view::TextField};
use ratatui::layout::{Position, Rect};

use self::lines::{FormLine, Work, lines_of};

/// Longer than any path or share code.
const LONGEST_TEXT: usize = 4096;

/// Where the player is in the open form.
#[derive(Default)]
pub(crate) struct Cursor {
    /// The place of the chosen line among those that can be chosen.
    chosen: usize,
    /// Whether it has been put on the line that the form begins on.
    is_placed: bool,
    /// How many lines past it, or before it, the form has been scrolled to.
    beyond: isize,
    /// Whether the chosen field has been typed in. Until then, typing replaces its text.
    has_typed: bool,
    /// As last drawn: where each line that can be chosen is, and whether any are hidden above and below.
    places: Vec<(usize, Rect)>,
    hidden: [bool; 2],
}

impl Cursor {
    pub(crate) fn click(&mut self, at: Position) {
        if let Some(&(chosen, _)) = self.places.iter().find(|(_, area)| area.contains(at)) {
            self.go_to(chosen);
        }
    }

    /// Says whether a field took it.
    pub(crate) fn paste(&mut self, text: &str, session: &mut Session) -> bool {
        let field = match self.works(session).into_iter().nth(self.chosen) {
            Some(Work::Type(field)) if !field.is_long => field,
            _ => return false,
        };
        self.type_in(&field, text, session);
        true
    }

    pub(crate) fn key(&mut self, key: Key, session: &mut Session) {
        let mut works = self.works(session);
        let last = works.len().saturating_sub(1);
        let chosen = self.chosen.min(last);
        let command = match (key, (chosen < works.len()).then(|| works.swap_remove(chosen))) {
            (Key::Up, _) if self.beyond > 0 || (chosen == 0 && self.hidden[0]) => {
                return self.beyond -= 1;
            }
            (Key::Down, _) if self.beyond < 0 || (chosen == last && self.hidden[1]) => {
                return self.beyond += 1;
            }
            (Key::Up | Key::Down, None) => return,
            (Key::Up, _) => return self.go_to(chosen.checked_sub(1).unwrap_or(last)),
            (Key::Down | Key::Tab, _) => return self.go_to((chosen + 1) % (last + 1)),
            (Key::PageUp, _) => return self.go_to(chosen.saturating_sub(10)),
            (Key::PageDown, _) => return self.go_to(last.min(chosen + 10)),
            (Key::Home, _) => return self.go_to(0),
            (Key::End, _) => return self.go_to(last),
            (Key::Char(typed), Some(Work::Type(field))) => {
                return self.type_in(&field, &typed.to_string(), session);
            }
            (
                Key::Backspace | Key::Ctrl('u'),
                Some(Work::Type(TextField { field, mut text, .. })),
            ) => {
                self.has_typed = true;
                _ = if key == Key::Backspace { text.pop() } else { text.drain(..).last() };
                Some(Command::Type(field, text))
            }
            (Key::Enter, Some(Work::Type(field))) => match field.on_enter {
                None => return self.go_to(last.min(chosen + 1)),
                command => command,
            },
            (
                Key::Enter | Key::Char(' '),
                Some(Work::Press(command, _) | Work::Turn([_, command])),
            ) => command,
            (Key::Left, Some(Work::Turn([command, _])))
            | (Key::Right, Some(Work::Turn([_, command]))) => command,
            (Key::Backspace, Some(Work::Press(_, side))) => side,
            (Key::Enter, None) => Some(Command::Back),
            _ => None,
        };
        command.into_iter().for_each(|command| session.apply(command));
    }

    fn works(&self, session: &Session) -> Vec<Work> {
        let lines = session.form().map(|form| lines_of(&form, u16::MAX)).unwrap_or_default();
        lines.into_iter().filter_map(|line: FormLine| line.work).collect()
    }

    fn go_to(&mut self, chosen: usize) {
        (self.chosen, self.beyond, self.has_typed) = (chosen, 0, false);
    }

    fn type_in(&mut self, field: &TextField, typed: &str, session: &mut Session) {
        let kept = if std::mem::replace(&mut self.has_typed, true) { &*field.text } else { "" };
        let text =
            kept.chars().chain(typed.chars().filter(|it| !it.is_control())).take(LONGEST_TEXT);
        session.apply(Command::Type(field.field, text.collect()));
    }
}
