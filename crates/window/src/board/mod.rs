//! The middle of the window: the numbers, the pegs and the line that speaks to the player.

mod colours;
mod grip;
mod marks;
mod motion;
mod paint;
mod stage;

use egui::{Align, Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, text::LayoutJob, vec2};
use hanoi_game::{Action, Game, Session, Tone, words};

pub(crate) use self::{
    colours::{DISK_COLOURS, disk_colour},
    paint::{
        arrow as paint_arrow, disk as paint_disk, still as paint_still, still_in as paint_still_in,
        thumbnail as paint_thumbnail,
    },
    stage::Stage,
};
use self::{grip::Grip, motion::Motion};
use crate::{
    scoreboard,
    theme::{bold, palette, regular},
    widgets::{focus_ring, name_drawing},
    win,
};

/// What the board remembers between frames. None of it is part of the game.
#[derive(Default)]
pub(crate) struct Board {
    grip: Grip,
    motion: Motion,
    /// When the board was last seen to become solved; `None` while it is not.
    solved_at: Option<f64>,
    has_been_unsolved: bool,
}

impl Board {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let whole = ui.max_rect();
        let (numbers, rest) =
            whole.split_top_bottom_at_y(whole.top() + (whole.height() * 0.14).clamp(44.0, 86.0));
        let (rest, line) =
            rest.split_top_bottom_at_y(rest.bottom() - (whole.height() * 0.11).clamp(40.0, 66.0));
        let room = set_goal_aside(ui, rest, session.game());
        let puzzle = *session.game().puzzle();
        let stage = Stage::new(room, &puzzle);
        // A column reaches from the top of the panel to its bottom, unless the goal is drawn there.
        let reach = if room == rest { whole } else { room };

        name_pegs(ui, &stage, reach, session);
        self.grip.take_input(ui, &stage, reach, session);

        let game = session.game();
        let target = self.grip.target(ui, &stage, reach, game);
        marks::under_the_pegs(ui, &stage, game, target);
        paint::frame(ui, &stage, &puzzle);
        marks::over_the_pegs(ui, &stage, game, target);
        self.motion.paint_disks(ui, &stage, session, self.grip.dragged_to());

        scoreboard::show(ui, numbers, session);
        self.speak(ui, line, room, session);
    }

    /// The line under the board or, once the last disk has landed, the win.
    fn speak(&mut self, ui: &Ui, line: Rect, room: Rect, session: &mut Session) {
        let (game, now) = (session.game(), ui.input(|input| input.time));
        let win = game.win().filter(|_| game.held().is_none());
        self.has_been_unsolved |= !game.is_solved();
        self.solved_at = match win {
            Some(_) if self.solved_at.is_some() || !self.motion.is_moving() => {
                self.solved_at.or(Some(now))
            }
            _ => self.solved_at.filter(|_| game.is_solved()),
        };
        // Beside Explain's sheet on a phone there is no room for the card, and the line says it all.
        let has_card = win.is_some() && room.height() > 170.0;
        let notice = game.status();
        if !has_card || notice.tone != Tone::Success {
            status_line(ui, line, notice);
        }
        if let (Some(win), Some(solved_at)) = (win, self.solved_at) {
            if win.is_earned
                && self.has_been_unsolved
                && !session.settings.reduced_motion
                && win::confetti(ui.painter(), ui.max_rect(), (now - solved_at) as f32)
            {
                ui.ctx().request_repaint();
            }
            if has_card {
                win::card(ui, room, &win, session);
            }
        }
    }
}

/// Gives each peg a name, and lets a screen reader or the Tab key touch it.
fn name_pegs(ui: &Ui, stage: &Stage, reach: Rect, session: &mut Session) {
    for peg in session.game().puzzle().each_peg() {
        let column = Rect::from_x_y_ranges(stage.column(peg).x_range(), reach.y_range());
        let response = ui.interact(column, ui.scope_id().with(peg), Sense::click());
        let name = || session.game().describe_peg(peg);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        focus_ring(ui, &response, stage.column(peg).shrink(4.0));
        if response.clicked() && !response.clicked_by(egui::PointerButton::Primary) {
            session.act(Action::Touch(peg));
        }
    }
}

/// Draws a goal that is not a tower, and gives the room that is left for the board.
fn set_goal_aside(ui: &Ui, room: Rect, game: &Game) -> Rect {
    let (puzzle, colours) = (game.puzzle(), palette(ui));
    if puzzle.goal().tower_peg().is_some() {
        return room;
    }
    let (rest, card) = if room.width() > room.height() * 1.5 {
        let (rest, side) = room.split_left_right_at_fraction(0.72);
        let height = side.height().min(side.width() * 0.7 + 4.0 * f32::from(puzzle.disks()));
        (rest, Rect::from_center_size(side.center(), vec2(side.width() - 20.0, height)))
    } else {
        let (top, rest) = room.split_top_bottom_at_fraction(0.32);
        (
            rest,
            Rect::from_center_size(
                top.center(),
                vec2(top.width().min(420.0) * 0.8, top.height() - 8.0),
            ),
        )
    };
    ui.painter().rect(card, 12, colours.surface, (1.0, colours.line), StrokeKind::Inside);
    ui.painter().text(
        card.left_top() + vec2(10.0, 7.0),
        Align2::LEFT_TOP,
        "Goal",
        bold(13.0),
        colours.good,
    );
    paint::still(ui, card.shrink(6.0).with_min_y(card.top() + 16.0), puzzle, &puzzle.goal());
    name_drawing(ui, card, "goal", || {
        let pegs = puzzle.each_peg().map(|peg| words::peg_contents(&puzzle.goal(), peg));
        format!("Goal. {}", pegs.collect::<Vec<_>>().join(". "))
    });
    rest
}

fn status_line(ui: &Ui, rect: Rect, notice: hanoi_game::Notice) {
    let colours = palette(ui);
    let colour = match notice.tone {
        Tone::Quiet => colours.muted,
        Tone::Plain => colours.text,
        Tone::Refusal => colours.bad,
        Tone::Success => colours.good,
    };
    let lay_out = |size| {
        let mut job =
            LayoutJob::simple(notice.text.clone(), regular(size), colour, rect.width() - 20.0);
        job.halign = Align::Center;
        ui.painter().layout_job(job)
    };
    let sizes = if rect.width() > 600.0 { [17.0, 14.5] } else { [14.5, 12.5] };
    let fitting =
        sizes.into_iter().map(lay_out).find(|galley| galley.size().y <= rect.height() - 4.0);
    let galley = fitting.unwrap_or_else(|| lay_out(11.0));
    let top =
        (rect.center().y - galley.size().y / 2.0 - 3.0).min(rect.bottom() - galley.size().y - 2.0);
    ui.painter().galley(egui::pos2(rect.center().x, top), galley, colour);
    name_drawing(ui, rect, "status", || notice.text.clone());
}
