//! The menu: pages of lines to choose from, and now and then a question.

mod draw;
mod files;
mod kept;
mod pages;
mod question;

use hanoi_game::Session;
use ratatui::crossterm::event::KeyCode;

use self::question::Asking;
pub(crate) use self::{pages::Page, question::Question};
use crate::command::Command;

/// A line of a page.
struct Item {
    name: String,
    value: String,
    /// What Enter or a click does.
    command: Command,
    /// What the left and right arrows do.
    turns: Option<[Command; 2]>,
}

impl Item {
    fn new(name: impl ToString, value: impl ToString, command: Command) -> Item {
        Item { name: name.to_string(), value: value.to_string(), command, turns: None }
    }

    /// A value that the arrows change.
    fn dial(name: &str, value: impl ToString, turn: impl Fn(i8) -> Command) -> Item {
        Item { turns: Some([turn(-1), turn(1)]), ..Item::new(name, value, turn(1)) }
    }

    fn on_enter(self, command: Command) -> Item {
        Item { command, ..self }
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    /// The open page last, each with its chosen line.
    pages: Vec<(Page, usize)>,
    asking: Option<Asking>,
}

impl Menu {
    pub(crate) fn open(&mut self, page: Page) {
        self.pages.push((page, 0));
    }

    pub(crate) fn edit(&mut self, changed: Page) {
        self.asking = None;
        if let Some((page, _)) = self.pages.last_mut() {
            *page = changed;
        }
    }

    pub(crate) fn choose(&mut self, line: usize) {
        self.pages.last_mut().into_iter().for_each(|(_, chosen)| *chosen = line);
    }

    pub(crate) fn ask(&mut self, question: Question, session: &Session) {
        self.asking = Some(Asking::new(question, session));
    }

    /// Says whether anything is still open.
    pub(crate) fn go_back(&mut self) -> bool {
        if self.asking.take().is_none() {
            self.pages.pop();
        }
        !self.pages.is_empty()
    }

    /// Adds to the answer, and says whether a question is open.
    pub(crate) fn type_in(&mut self, text: &str) -> bool {
        self.asking.as_mut().map(|asking| asking.type_in(text)).is_some()
    }

    pub(crate) fn clear_answer(&mut self) {
        self.asking.iter_mut().for_each(|asking| asking.answer.clear());
    }

    pub(crate) fn key(&mut self, code: KeyCode, session: &mut Session) -> Command {
        if let Some(asking) = &mut self.asking {
            return asking.key(code, session);
        }
        let Some((page, chosen)) = self.pages.last_mut() else { return Command::CloseMenu };
        let mut items = page.items(session);
        let last = items.len() - 1;
        let at = last.min(*chosen);
        *chosen = match code {
            KeyCode::Up | KeyCode::BackTab => at.checked_sub(1).unwrap_or(last),
            KeyCode::Down | KeyCode::Tab => (at + 1) % items.len(),
            KeyCode::PageUp => at.saturating_sub(10),
            KeyCode::PageDown => last.min(at + 10),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => at,
        };
        let item = items.swap_remove(at);
        match (code, item.turns) {
            (KeyCode::Enter | KeyCode::Char(' '), _) => item.command,
            (KeyCode::Left, Some([turn, _])) | (KeyCode::Right, Some([_, turn])) => turn,
            (KeyCode::Delete, _) => page.delete(at),
            (KeyCode::Esc | KeyCode::Backspace, _) => Command::Back,
            (KeyCode::Char('m' | 'M' | 'q' | 'Q'), _) => Command::CloseMenu,
            _ => Command::Nothing,
        }
    }
}
