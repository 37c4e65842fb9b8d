//! A line of text that the menu asks for.

use std::path::PathBuf;

use hanoi_game::{Draft, End, Session};
use hanoi_notation::ShareCode;
use hanoi_puzzle::{MAX_DISKS, Puzzle};
use ratatui::crossterm::event::KeyCode;

use super::{Page, files::Errand};
use crate::command::Command;

/// Longer than any path or share code.
const LONGEST_ANSWER: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) enum Question {
    ShareCode,
    File(Errand),
    /// These two are about a puzzle that is being set up.
    Disks(Puzzle),
    Letters(Puzzle, End),
}

pub(super) struct Asking {
    question: Question,
    pub(super) answer: String,
    /// Whether the answer is still the game's own, which typing replaces.
    is_suggested: bool,
    /// Why the last answer was refused.
    pub(super) fault: Option<String>,
    /// The file that the player has been told is there already.
    replaceable: Option<PathBuf>,
}

impl Asking {
    pub(super) fn new(question: Question, session: &Session) -> Asking {
        let answer = match question {
            Question::File(errand @ (Errand::Save | Errand::Export)) => {
                session.file_name(errand.extension())
            }
            _ => String::new(),
        };
        Asking { question, answer, is_suggested: true, fault: None, replaceable: None }
    }

    /// A title, and what to type.
    pub(super) fn wording(&self) -> (&'static str, String) {
        match self.question {
            Question::ShareCode => ("Enter a share code", "Type or paste it.".into()),
            Question::File(errand) => errand.wording(),
            Question::Disks(_) => ("Disks", format!("From 1 to {MAX_DISKS}.")),
            Question::Letters(_, end) => (
                if end == End::Start { "Start" } else { "Goal" },
                "The letter of each disk's peg, largest disk first.".into(),
            ),
        }
    }

    pub(super) fn type_in(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggested) {
            self.answer.clear();
        }
        let room = LONGEST_ANSWER.saturating_sub(self.answer.chars().count());
        self.answer.extend(text.chars().filter(|typed| !typed.is_control()).take(room));
        self.fault = None;
    }

    pub(super) fn key(&mut self, code: KeyCode, session: &mut Session) -> Command {
        match code {
            KeyCode::Char(typed) => self.type_in(&typed.to_string()),
            KeyCode::Backspace => {
                self.is_suggested = false;
                self.answer.pop();
            }
            KeyCode::Esc => return Command::Back,
            KeyCode::Enter => match self.take_answer(session) {
                Ok(command) => return command,
                Err(fault) => self.fault = Some(fault),
            },
            _ => {}
        }
        Command::Nothing
    }

    fn take_answer(&mut self, session: &mut Session) -> Result<Command, String> {
        let answer = self.answer.trim();
        match self.question {
            Question::ShareCode => {
                let code = answer.parse::<ShareCode>().map_err(|error| error.to_string())?;
                Ok(Command::Start(code.puzzle()))
            }
            Question::File(errand) => {
                errand.run(answer, &mut self.replaceable, session).map(|()| Command::CloseMenu)
            }
            Question::Disks(puzzle) => {
                let disks = answer.parse().ok().filter(|disks| (1..=MAX_DISKS).contains(disks));
                let mut draft = Draft::new(puzzle);
                draft
                    .set_disks(disks.ok_or(format!("Give a whole number from 1 to {MAX_DISKS}."))?);
                Ok(Command::Edit(Page::NewPuzzle(draft)))
            }
            Question::Letters(puzzle, end) => {
                let mut draft = Draft::new(puzzle);
                draft.spell(end, answer)?;
                Ok(Command::Edit(Page::NewPuzzle(draft)))
            }
        }
    }
}
