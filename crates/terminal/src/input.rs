//! The terminal's events, as commands.

use hanoi_game::{Action, ExplainTab, Key};
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    layout::Position,
};

use crate::{App, command::Command, menu::Page};

/// The keys that only the terminal has, and what they do.
pub(crate) const OWN_KEYS: &[(&str, &str)] = &[
    ("[ and ]", "Fewer and more disks"),
    ("PgUp PgDn Home End", "Leap along the timeline"),
    ("Tab", "Recursion or Review"),
    ("G, C and M", "The goal, the challenges and the menu"),
    ("Q or Ctrl+C", "Quit"),
];

impl App<'_> {
    /// Takes a key, a move of the mouse or pasted text.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            _ => {}
        }
    }

    fn key(&mut self, key: KeyEvent) {
        self.hovered = None;
        // AltGr arrives on Windows as Ctrl and Alt together.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let command = match (key.code, &mut self.menu) {
            (KeyCode::Char('c'), _) if held == KeyModifiers::CONTROL => Command::Quit,
            (KeyCode::Char('u'), Some(menu)) if held == KeyModifiers::CONTROL => {
                return menu.clear_answer();
            }
            (KeyCode::Char(_), Some(_)) if held == KeyModifiers::CONTROL => return,
            (KeyCode::Char(letter), None) if held == KeyModifiers::CONTROL => {
                Command::Press(Key::Ctrl(letter))
            }
            // Esc and a key in quick succession cannot be told from Alt and that key.
            (code, _) if held == KeyModifiers::ALT => {
                return [KeyCode::Esc, code].into_iter().for_each(|code| self.key(code.into()));
            }
            (KeyCode::Enter | KeyCode::Esc, _) if !self.session.warnings().is_empty() => {
                Command::DismissWarnings
            }
            (code, Some(menu)) => menu.key(code, self.session),
            (code, None) => self.command_of(code),
        };
        if !matches!(command, Command::Press(_)) {
            self.session.is_help_open = false;
        }
        let is_closing = matches!(command, Command::Press(Key::Escape | Key::Enter));
        if !matches!(command, Command::ToggleGoal) {
            let was_open = std::mem::take(&mut self.is_goal_open);
            if was_open && is_closing {
                return;
            }
        }
        self.obey(command);
    }

    fn command_of(&self, code: KeyCode) -> Command {
        let settings = &self.session.settings;
        match code {
            KeyCode::Char('q' | 'Q') => Command::Quit,
            KeyCode::Char('m' | 'M') => Command::Open(Page::Main),
            KeyCode::Char('c' | 'C') => match self.session.award().and_then(|award| award.next) {
                Some(next) => Command::Start(next.puzzle),
                None => Command::Open(Page::Challenges(Vec::new())),
            },
            KeyCode::Char('g' | 'G') => Command::ToggleGoal,
            KeyCode::Char('d' | 'D') if settings.is_explaining => {
                Command::Act(Action::RetryFirstDetour)
            }
            KeyCode::Char('[') => Command::AddDisks(-1),
            KeyCode::Char(']') => match self.session.game().win() {
                Some(win) => win.one_more_disk.map_or(Command::Nothing, Command::Start),
                None => Command::AddDisks(1),
            },
            KeyCode::Char(typed) => Command::key(typed),
            KeyCode::Tab | KeyCode::BackTab => Command::Explain(match settings.explain_tab {
                _ if !settings.is_explaining && self.session.game().is_solved() => {
                    ExplainTab::Review
                }
                tab if !settings.is_explaining => tab,
                ExplainTab::Review => ExplainTab::Recursion,
                _ => ExplainTab::Review,
            }),
            KeyCode::Home => Command::Leap(i8::MIN),
            KeyCode::PageUp => Command::Leap(-1),
            KeyCode::PageDown => Command::Leap(1),
            KeyCode::End => Command::Leap(i8::MAX),
            KeyCode::Left => Command::Press(Key::Left),
            KeyCode::Right => Command::Press(Key::Right),
            KeyCode::Up => Command::Press(Key::Up),
            KeyCode::Down => Command::Press(Key::Down),
            KeyCode::Enter => Command::Press(Key::Enter),
            KeyCode::Esc => Command::Press(Key::Escape),
            _ => Command::Nothing,
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        self.hovered = Some(at);
        self.grip.keep_up_with(self.session.game());
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press(at),
            MouseEventKind::Down(MouseButton::Right) if self.menu.is_none() => {
                self.session.act(Action::PutBack);
            }
            MouseEventKind::Drag(MouseButton::Left) => self.drag(at),
            MouseEventKind::Up(MouseButton::Left) if self.is_scrubbing => self.is_scrubbing = false,
            MouseEventKind::Up(MouseButton::Left) => {
                self.drag(at);
                self.grip.release(self.board.peg_at(at), self.session);
            }
            MouseEventKind::ScrollUp if self.menu.is_some() => self.key(KeyCode::Up.into()),
            MouseEventKind::ScrollDown if self.menu.is_some() => self.key(KeyCode::Down.into()),
            _ => {}
        }
    }

    fn press(&mut self, at: Position) {
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(at));
        if let Some((_, command)) = target {
            self.obey(command.clone());
        } else if self.track.is_some_and(|track| track.area.contains(at)) {
            self.is_scrubbing = true;
            self.drag(at);
        } else if let Some(peg) = self.board.peg_at(at) {
            self.grip.press(at, peg, self.session);
        }
    }

    fn drag(&mut self, at: Position) {
        match self.track.filter(|_| self.is_scrubbing) {
            Some(track) => self.session.act(Action::Seek(track.moves_at(at.x))),
            None => self.grip.follow(at, |from| from.x.abs_diff(at.x) + from.y.abs_diff(at.y) > 1),
        }
    }

    /// Pasted text is never taken for keys. It answers a question, or is opened as a file would be.
    fn paste(&mut self, text: &str) {
        if self.menu.as_mut().is_some_and(|menu| menu.type_in(text)) {
            return;
        }
        match self.session.open(text.as_bytes()) {
            Ok(()) => self.menu = None,
            Err(refusal) => self.session.warn(format!("Cannot open what was pasted: {refusal}.")),
        }
    }
}
