//! Playing by hand.

use hanoi_puzzle::{Illegal, Move, Peg};

use super::{Game, Tone};
use crate::{Deed, Settings, words};

impl Game {
    /// Whether the blindfold hides every disk but the held one: from the first move to the win.
    pub fn are_disks_hidden(&self) -> bool {
        let is_watching = self.is_showing() || self.is_replaying() || self.journal.is_on_a_list();
        self.journal.is_blindfolded() && self.journal.is_clock_running() && !is_watching
    }

    /// What is on `peg`, as far as the player may know.
    pub fn describe_peg(&self, peg: Peg) -> String {
        match self.are_disks_hidden() {
            true => format!("Peg {peg}: hidden"),
            false => words::peg_contents(&self.position(), peg),
        }
    }

    pub(super) fn follow_blindfold(&mut self, settings: &Settings) {
        if settings.is_blindfolded != self.journal.is_blindfolded() && !self.is_solved() {
            self.note(Deed::Blindfold(settings.is_blindfolded));
        }
    }

    /// Whether `peg` would take the held disk. Under the blindfold, every other peg seems to.
    pub fn would_take(&self, peg: Peg) -> bool {
        if self.are_disks_hidden() {
            return self.held.is_some_and(|from| from != peg);
        }
        self.held
            .is_some_and(|from| self.puzzle().move_between(&self.position(), from, peg).is_ok())
    }

    pub(super) fn touch(&mut self, peg: Peg, settings: &Settings) {
        if peg.index() >= self.puzzle().pegs() {
            return self.say(Tone::Refusal, format!("{}.", Illegal::NoSuchPeg(peg)));
        }
        self.pointed = self.pointed.and(Some(peg));
        match self.held() {
            None => self.lift(peg),
            Some((_, from)) if from == peg => self.put_back(),
            Some((disk, from)) => self.drop(Move { disk, from, to: peg }, settings),
        }
    }

    pub(super) fn put_back(&mut self) {
        if let Some((disk, peg)) = self.held() {
            self.announce(format!("Disk {disk} is back on {peg}."));
        }
        self.held = None;
    }

    /// Points `by` pegs further right, going round at the end.
    pub(super) fn point(&mut self, by: u8) {
        let from = self.pointed.or(self.held).unwrap_or(Peg::A);
        self.pointed = Peg::new((from.index() + by) % self.puzzle().pegs());
        if let Some(peg) = self.pointed {
            self.announce(self.describe_peg(peg));
        }
    }

    pub(super) fn touch_pointed(&mut self, settings: &Settings) {
        let peg = *self.pointed.get_or_insert(self.held.unwrap_or(Peg::A));
        self.touch(peg, settings);
    }

    fn lift(&mut self, peg: Peg) {
        let Some(disk) = self.position().top(peg) else {
            return self.say(Tone::Plain, format!("{}.", Illegal::EmptyPeg(peg)));
        };
        let hint = self.hint;
        self.let_go();
        if self.journal.record_now(Deed::Lift(peg)).is_ok() {
            (self.held, self.hint) = (Some(peg), hint);
            self.announce(format!("Holding disk {disk} from {peg}."));
        }
    }

    fn drop(&mut self, step: Move, settings: &Settings) {
        self.held = None;
        if let Err(reason) = self.puzzle().play(&self.position(), step) {
            self.note(Deed::Refusal(step, reason));
            return self.say(Tone::Refusal, format!("{reason}."));
        }
        let has_peeked = std::mem::take(&mut self.has_peeked) || settings.is_explaining;
        if has_peeked && !self.attempt().is_helped {
            self.note(Deed::Peek);
        }
        self.note(Deed::Move(step));
        self.hint = None;
        self.announce_with_news(format!("{step}."));
    }

    /// Records a deed that the caller has found to be possible.
    pub(super) fn note(&mut self, deed: Deed) {
        let recorded = self.journal.record_now(deed);
        debug_assert_eq!(recorded, Ok(()));
    }
}
