//! All that the game says. A [`Message`] becomes words only where it is drawn or spoken.

mod advice;
mod arguments;
mod catalogue;
mod decimal;
mod describe;
mod faults;
mod fluent;
mod keys;
mod lessons;
mod lists;
mod locale;
mod notes;
mod numbers;
mod program;
mod puzzles;
mod shelf;
#[cfg(test)]
mod tests;
mod times;

pub use catalogue::Message;
pub(crate) use describe::*;
pub use describe::{ending, peg_contents, wait_for};
pub use fluent::Catalogue;
pub use locale::Locale;
pub(crate) use numbers::as_typed;
pub use numbers::{NotAMoveNumber, counted, moves, number, parse_move_number, short_number};
pub use times::clock;

/// A message, and how it should look.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What it says.
    pub message: Message,
    /// How it should look.
    pub tone: Tone,
}

/// How a [`Notice`] should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Standing instructions, and what matters less.
    Quiet,
    /// News.
    Plain,
    /// Something was not allowed, went wrong, or is about to be lost.
    Warning,
    /// The puzzle is solved.
    Success,
}

/// So that an `io::Error` can carry one.
impl std::error::Error for Message {}

/// Its words. An error has to have this, and the derived one is 25 KB of the web page.
impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.in_english().fmt(f)
    }
}

impl Message {
    /// Its words for a file or the command line, whatever language is spoken.
    pub fn in_english(&self) -> String {
        let spoken = Catalogue::spoken();
        Catalogue::english().speak();
        let words = self.to_string();
        spoken.speak();
        words
    }

    /// This message, to look so.
    pub fn in_tone(self, tone: Tone) -> Notice {
        Notice { message: self, tone }
    }

    /// This sentence, and then `next` if there is one.
    pub fn then(self, next: impl Into<Option<Message>>) -> Message {
        match next.into() {
            Some(next) => Message::Sentences(vec![self, next]),
            None => self,
        }
    }
}
