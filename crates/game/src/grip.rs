//! A mouse or a finger on the board: what a click and a drag do.

use hanoi_puzzle::Peg;

use crate::{Action, Game, Session};

/// The press that is holding a disk, if there is one. `Point` is a place on the screen.
#[derive(Debug, Default)]
pub struct Grip<Point>(Option<Press<Point>>);

#[derive(Debug)]
struct Press<Point> {
    began_at: Point,
    /// Where it is now, once it has become a drag.
    dragged_to: Option<Point>,
    peg: Peg,
    /// Whether this very press lifted the disk, so that a click leaves it in the air.
    has_lifted: bool,
}

fn held_from(game: &Game) -> Option<Peg> {
    game.held().map(|(_, peg)| peg)
}

impl<Point: Copy> Grip<Point> {
    /// Whether a press is holding a disk.
    pub fn is_pressed(&self) -> bool {
        self.0.is_some()
    }

    /// Where the disk is, while it is dragged.
    pub fn dragged_to(&self) -> Option<Point> {
        self.0.as_ref()?.dragged_to
    }

    /// Ends the press if a key or a new puzzle has taken its disk out of the hand.
    pub fn keep_up_with(&mut self, game: &Game) {
        self.0.take_if(|press| held_from(game) != Some(press.peg));
    }

    /// The button goes down at `at`, in the column of `peg`.
    pub fn press(&mut self, at: Point, peg: Peg, session: &mut Session) {
        let before = held_from(session.game());
        if before != Some(peg) {
            session.act(Action::Touch(peg));
        }
        let press = Press { began_at: at, dragged_to: None, peg, has_lifted: before.is_none() };
        self.0 = (held_from(session.game()) == Some(peg)).then_some(press);
    }

    /// The pointer moves. The press becomes a drag once it `is_far_from` where it began.
    pub fn follow(&mut self, at: Point, is_far_from: impl FnOnce(Point) -> bool) {
        if let Some(press) = &mut self.0
            && (press.dragged_to.is_some() || is_far_from(press.began_at))
        {
            press.dragged_to = Some(at);
        }
    }

    /// The button comes up, `over` a peg's column or off the board.
    pub fn release(&mut self, over: Option<Peg>, session: &mut Session) {
        match (self.0.take(), over) {
            (None, _) | (Some(Press { dragged_to: None, has_lifted: true, .. }), _) => {}
            (Some(Press { dragged_to: Some(_), .. }), Some(peg)) => session.act(Action::Touch(peg)),
            (Some(_), _) => session.act(Action::PutBack),
        }
    }
}
