//! The keys, which are the same in every front end.

use hanoi_puzzle::Peg;

use crate::{Action, Session, Speed};

/// A key, as a front end reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A character that was typed.
    Char(char),
    /// A letter with Ctrl, or Command on a Mac.
    Ctrl(char),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Enter.
    Enter,
    /// Esc.
    Escape,
}

/// Each key, and what it does.
pub const KEY_HELP: &[(&str, &str)] = &[
    ("1 to 9", "Lift from a peg, or drop on it"),
    ("← → Enter", "Choose any peg, then lift or drop"),
    ("Esc", "Put the disk back"),
    ("U or Ctrl+Z", "Undo"),
    ("R or Ctrl+Y", "Redo"),
    ("N", "Restart"),
    ("B", "Bring back the last unfinished game"),
    ("H", "Hint"),
    ("S", "Show Me"),
    ("Space", "Pause or play"),
    (", and .", "Step back and forward"),
    ("- and +", "Slower and faster"),
    ("E", "Explain"),
    ("?", "This list"),
];

impl Session {
    /// Does what `key` stands for.
    pub fn press(&mut self, key: Key) {
        let key = match key {
            Key::Char(typed) => Key::Char(typed.to_ascii_lowercase()),
            Key::Ctrl(typed) => Key::Ctrl(typed.to_ascii_lowercase()),
            other => other,
        };
        // Any key closes the list of keys, and a key from the list does its work too.
        let was_helping = std::mem::take(&mut self.is_help_open);
        let step = self.settings.speed.step();
        match key {
            Key::Char('?') => self.is_help_open = !was_helping,
            Key::Escape | Key::Enter if was_helping => {}
            Key::Char('b') => self.bring_back_last(),
            Key::Char('e') => self.settings.is_explaining ^= true,
            Key::Char('-') => self.settings.speed = Speed::at_step(step.saturating_sub(1)),
            Key::Char('+' | '=') => self.settings.speed = Speed::at_step(step + 1),
            // With no timeline in sight, a stray key must not cost the player an unhelped game.
            Key::Char(' ') if !self.has_timeline() => {}
            Key::Char('.') if !self.has_timeline() && !self.game().has_moves_ahead() => {}
            key => action_of(key).into_iter().for_each(|action| self.act(action)),
        }
    }
}

fn action_of(key: Key) -> Option<Action> {
    Some(match key {
        Key::Char(digit @ '1'..='9') => Action::Touch(Peg::new(digit as u8 - b'1')?),
        Key::Left => Action::PointLeft,
        Key::Right => Action::PointRight,
        Key::Enter | Key::Up | Key::Down => Action::TouchPointed,
        Key::Escape => Action::PutBack,
        Key::Char('u') | Key::Ctrl('z') => Action::Undo,
        Key::Char('r') | Key::Ctrl('y') => Action::Redo,
        Key::Char('n') => Action::Restart,
        Key::Char('h') => Action::Hint,
        Key::Char('s') => Action::ShowMe,
        Key::Char(' ') => Action::PlayPause,
        Key::Char(',') => Action::StepBack,
        Key::Char('.') => Action::StepForward,
        _ => return None,
    })
}
