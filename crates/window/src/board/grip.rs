//! The mouse or a finger on the board.

use egui::{CursorIcon, Event, PointerButton, Pos2, Rect, Ui};
use hanoi_game::{Game, Session};
use hanoi_puzzle::Peg;

use super::Stage;

/// A press that strays further than this is a drag, not a click.
const CLICK_SLACK: f32 = 9.0;

/// The press that is holding a disk, if there is one.
#[derive(Default)]
pub(super) struct Grip(hanoi_game::Grip<Pos2>);

impl Grip {
    pub(super) fn dragged_to(&self) -> Option<Pos2> {
        self.0.dragged_to()
    }

    /// The peg that the held disk would be dropped on.
    pub(super) fn target(&self, ui: &Ui, stage: &Stage, reach: Rect, game: &Game) -> Option<Peg> {
        let pointer = self.dragged_to().or(ui.ctx().pointer_hover_pos());
        let hovered = pointer.filter(|&at| reach.contains(at)).map(|at| stage.peg_at(at.x));
        if self.0.is_pressed() { hovered } else { game.pointed().or(hovered) }
    }

    /// Goes through the events one by one, so that none is lost however many share a frame.
    pub(super) fn take_input(
        &mut self,
        ui: &Ui,
        stage: &Stage,
        reach: Rect,
        session: &mut Session,
    ) {
        self.0.keep_up_with(session.game());
        let peg_at = |at: Pos2| reach.contains(at).then(|| stage.peg_at(at.x));
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    if let Some(peg) = peg_at(pos).filter(|_| is_uncovered(ui, pos)) {
                        self.0.press(pos, peg, session);
                    }
                }
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    self.follow(pos);
                    self.0.release(peg_at(pos), session);
                }
                Event::PointerMoved(pos) => self.follow(pos),
                // A touch that is cancelled, or a button let go in another window, has no release.
                Event::Touch { phase: egui::TouchPhase::Cancel, .. }
                | Event::WindowFocused(false) => {
                    self.0.release(None, session);
                }
                _ => {}
            }
        }
        let hovered =
            ui.ctx().pointer_hover_pos().filter(|&at| is_uncovered(ui, at)).and_then(peg_at);
        let game = session.game();
        match hovered {
            _ if self.0.is_pressed() => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
            Some(_) if game.held().is_some() => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            Some(peg) if game.position().height(peg) > 0 => {
                ui.ctx().set_cursor_icon(CursorIcon::Grab)
            }
            _ => {}
        }
    }

    fn follow(&mut self, at: Pos2) {
        self.0.follow(at, |began_at| began_at.distance(at) > CLICK_SLACK);
    }
}

/// Whether a press at `at` is meant for the board, and not for a menu, a dialog or the win's card.
fn is_uncovered(ui: &Ui, at: Pos2) -> bool {
    let ctx = ui.ctx();
    !ctx.any_popup_open() && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
}
