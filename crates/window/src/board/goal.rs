//! A goal that is not a tower, drawn beside the board.

use egui::{Align2, CursorIcon, Rect, Role, Sense, StrokeKind, Ui, vec2};
use hanoi_app::{
    Command, Page, Session,
    text::{Message, peg_contents},
};

use super::paint;
use crate::{
    theme::{bold, disk_colour, palette},
    widgets::{focus_ring, name_control},
};

/// Draws the goal, if it needs drawing, and gives the room that is left for the board.
pub(super) fn set_aside(ui: &Ui, room: Rect, session: &mut Session) -> Rect {
    let (puzzle, colours, enlarge) =
        (*session.game().puzzle(), palette(ui), Command::Open(Page::Goal));
    if !session.is_available(&enlarge) {
        return room;
    }
    // The height at which its disks have their numbers.
    let numbered = 11.0 * f32::from(puzzle.disks()) + 54.0;
    let (rest, card) = if room.width() > room.height() * 1.5 || room.height() < numbered / 0.45 {
        let width = (room.width() * 0.28).max(124.0);
        let (rest, side) = room.split_left_right_at_x(room.right() - width);
        let height =
            (width * 0.7 + 4.0 * f32::from(puzzle.disks())).max(numbered).min(side.height());
        (rest, Rect::from_center_size(side.center(), vec2(width * 0.92, height)))
    } else {
        let height = numbered.clamp(room.height() * 0.32, room.height() * 0.45);
        let (top, rest) = room.split_top_bottom_at_y(room.top() + height);
        (
            rest,
            Rect::from_center_size(top.center(), vec2(top.width().min(420.0) * 0.8, height - 6.0)),
        )
    };
    ui.painter().rect(card, 12, colours.surface, (1.0, colours.line), StrokeKind::Inside);
    ui.painter().text(
        card.left_top() + vec2(9.0, 5.0),
        Align2::LEFT_TOP,
        Message::Goal,
        bold(13.0),
        colours.good,
    );
    paint::still(
        ui,
        card.shrink(3.0).with_min_y(card.top() + 21.0),
        &puzzle,
        &puzzle.goal(),
        disk_colour,
    );

    let response = ui.interact(card, ui.scope_id().with("goal"), Sense::click());
    let pegs = || puzzle.each_peg().map(|peg| peg_contents(&puzzle.goal(), peg)).collect();
    name_control(ui, &response, Role::Button, None, || Message::GoalIs(pegs()).to_string());
    focus_ring(ui, &response, card);
    if response.on_hover_cursor(CursorIcon::ZoomIn).clicked() {
        session.apply(enlarge);
    }
    rest
}
