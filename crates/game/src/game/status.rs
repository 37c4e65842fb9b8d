//! What the game says.

use std::cmp::Ordering;

use hanoi_puzzle::{Outcome, Puzzle};

use super::Game;
use crate::{explain, with_one_more_disk, words};

/// The line under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One or two sentences.
    pub text: String,
    /// How it should look.
    pub tone: Tone,
}

/// How a [`Notice`] should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The standing instructions.
    Quiet,
    /// News.
    Plain,
    /// Something was not allowed.
    Refusal,
    /// The puzzle is solved.
    Success,
}

/// What there is to say about a solved board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// A word or two.
    pub headline: &'static str,
    /// How the game compares with the shortest.
    pub comparison: String,
    /// Whether the player did it alone, so that it deserves confetti.
    pub is_earned: bool,
    /// The puzzle to offer next.
    pub one_more_disk: Option<Puzzle>,
}

impl Game {
    /// The title of the window.
    pub fn title(&self) -> String {
        let plural = |count: u128| if count == 1 { "" } else { "s" };
        let (disks, made) = (self.puzzle().disks().into(), self.made());
        let solved = if self.is_solved() { ", solved" } else { "" };
        format!(
            "Tower of Hanoi: {disks} disk{}, {made} move{}{solved}",
            plural(disks),
            plural(made)
        )
    }

    /// The line under the board.
    pub fn status(&self) -> Notice {
        let plain = |text| Notice { text, tone: Tone::Plain };
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if self.is_replaying() {
            return plain("Watching it again, at its real pace. Touch a peg to stop.".into());
        }
        if let Some((legal, fault)) = &self.attempt().illegal
            && (*legal, *legal) == (self.made(), self.history().len())
            && self.hint.is_none()
        {
            return Notice { text: fault.clone(), tone: Tone::Refusal };
        }
        if let Some(done) = self.search_progress().filter(|_| self.wish.is_some()) {
            return plain(format!("Searching for the shortest way: {:.0}%", done * 100.0));
        }
        if let Some(watch) = self.watch.as_ref().filter(|watch| !watch.is_done()) {
            return plain(watch.status());
        }
        if let Some(win) = self.win() {
            return Notice {
                text: format!("{} {}", win.headline, win.comparison),
                tone: Tone::Success,
            };
        }
        if let Some(reason) = self.reason() {
            return plain(reason);
        }
        if self.are_disks_hidden() {
            return Notice {
                text: "The disks are hidden until the puzzle is solved.".into(),
                tone: Tone::Quiet,
            };
        }
        match (
            Outcome::of(self.puzzle(), &self.position(), self.made()),
            self.puzzle().goal().tower_peg(),
        ) {
            (Outcome::Solved, _) => {
                plain("The start is the goal already: there is nothing to move.".into())
            }
            (Outcome::WrongPeg(peg), Some(goal)) => {
                plain(format!("A whole tower, but on {peg}. The goal is {goal}."))
            }
            _ => Notice { text: words::instructions(self.puzzle()), tone: Tone::Quiet },
        }
    }

    /// The last thing that a screen reader should say.
    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    /// The win, while the board is solved.
    pub fn win(&self) -> Option<Win> {
        let made = Some(self.made()).filter(|&made| made > 0 && self.is_solved())?;
        let moves = words::moves(made);
        let (comparison, is_perfect) = match self.fewest() {
            None => (format!("{moves}."), false),
            Some(fewest) => {
                let (name, gap) = (fewest.name(), words::number(made.abs_diff(fewest.moves)));
                let comparison = match made.cmp(&fewest.moves) {
                    Ordering::Equal if fewest.is_proven => {
                        format!("{moves}: the shortest there is.")
                    }
                    Ordering::Equal => format!("{moves}: as few as the best known."),
                    Ordering::Greater => format!("{moves}: {gap} more than the {name}."),
                    Ordering::Less => format!("{moves}: {gap} fewer than the {name}."),
                };
                (comparison, made == fewest.moves && fewest.is_proven)
            }
        };
        let goes_wrong = self.attempt().illegal.as_ref().is_some_and(|(legal, _)| *legal == made);
        let headline = match (self.attempt().is_helped, is_perfect) {
            _ if goes_wrong => "Solved, but it goes on.",
            (true, _) => "Solved, with help.",
            (false, true) => "Perfect!",
            (false, false) => "Solved!",
        };
        let is_earned = !self.attempt().is_helped && !self.attempt().is_borrowed;
        Some(Win {
            headline,
            comparison,
            is_earned,
            one_more_disk: with_one_more_disk(self.puzzle()),
        })
    }

    /// The move that Hint or Show Me is on, and why it is made.
    fn reason(&self) -> Option<String> {
        if self.hint.is_some() || self.shown_way().is_some() {
            let (way, index) = self.focus()?;
            let next = if self.hint.is_none() && index == way.made { "Next: " } else { "" };
            return Some(format!("{next}{}", explain::reason(&way.solution, index)?));
        }
        let last = self.made().checked_sub(1).filter(|_| self.is_showing() || self.is_playing())?;
        Some(format!("Move {}: {}.", words::number(last + 1), self.history().move_at(last)?))
    }

    /// Puts a line under the board until the next action, and announces it.
    pub fn say(&mut self, tone: Tone, text: String) {
        self.announce(text.clone());
        self.notice = Some(Notice { text, tone });
    }

    pub(crate) fn clear_notice(&mut self) {
        self.notice = None;
        self.announce(self.status().text);
    }

    pub(super) fn announce(&mut self, mut text: String) {
        // A screen reader speaks only what has changed, and the same refusal can come twice.
        if text == self.announcement {
            text.push('\u{a0}');
        }
        self.announcement = text;
    }

    /// Announces `sentence`, and then the line under the board unless that is the instructions.
    pub(super) fn announce_with_news(&mut self, sentence: String) {
        match self.status() {
            Notice { tone: Tone::Quiet, .. } => self.announce(sentence),
            Notice { text, .. } => self.announce(format!("{sentence} {text}")),
        }
    }
}
