//! Playing by hand.

use hanoi_puzzle::{Illegal, Move, Peg};

use super::{Game, Tone};
use crate::{Deed, Settings, words};

impl Game {
    /// Whether `peg` would take the held disk.
    pub fn would_take(&self, peg: Peg) -> bool {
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
            self.announce(words::peg_contents(&self.position(), peg));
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
        self.announce_move(step);
    }

    /// Records a deed that the caller has found to be possible.
    pub(super) fn note(&mut self, deed: Deed) {
        let recorded = self.journal.record_now(deed);
        debug_assert_eq!(recorded, Ok(()));
    }
}
