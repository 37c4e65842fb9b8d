//! The whole screen: what it remembers between frames, and where each part goes.

use std::time::Duration;

use hanoi_game::{Grip, Session};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::Line,
};

use crate::{
    Colours, bars,
    board::{self, Board},
    canvas::{Canvas, middle, row, wrap},
    command::Command,
    explain, help,
    look::Look,
    menu::Menu,
    timeline::{self, Track},
    win::Celebration,
};

/// Room for one row of each stack, and for what must be around it.
const FEWEST_ROWS: u16 = 13;
const FEWEST_COLUMNS: u16 = 30;

/// The game on a screen of cells.
pub struct App<'a> {
    pub(crate) session: &'a mut Session,
    colours: Colours,
    pub(crate) board: Board,
    pub(crate) grip: Grip<Position>,
    /// Where the mouse is, until a key is pressed.
    pub(crate) hovered: Option<Position>,
    pub(crate) track: Option<Track>,
    pub(crate) is_scrubbing: bool,
    /// What a click does on the screen that was last drawn.
    pub(crate) targets: Vec<(Rect, Command)>,
    pub(crate) menu: Option<Menu>,
    pub(crate) is_goal_open: bool,
    celebration: Celebration,
    pub(crate) has_quit: bool,
}

impl<'a> App<'a> {
    /// The screen for `session`.
    pub fn new(session: &'a mut Session, colours: Colours) -> App<'a> {
        App {
            session,
            colours,
            board: Board::default(),
            grip: Grip::default(),
            hovered: None,
            track: None,
            is_scrubbing: false,
            targets: Vec::new(),
            menu: None,
            is_goal_open: false,
            celebration: Celebration::default(),
            has_quit: false,
        }
    }

    /// What is being played.
    pub fn session(&self) -> &Session {
        self.session
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Lets time pass. Call it before handling the input that ended the wait.
    pub fn advance(&mut self, passed: Duration) {
        self.session.advance(passed);
        self.board.advance(passed);
        self.celebration.advance(passed);
    }

    /// How soon the screen will change by itself, if it will.
    pub fn next_change_in(&self) -> Option<Duration> {
        let is_animated = self.board.is_moving() || self.celebration.is_moving();
        is_animated.then_some(Duration::ZERO).or_else(|| self.session.next_change_in())
    }

    /// Draws everything.
    pub fn draw(&mut self, frame: &mut Frame) {
        let look = Look::new(self.colours, self.session.settings.theme);
        let mut canvas = Canvas::new(frame.buffer_mut(), look);
        let columns = FEWEST_COLUMNS.max(board::fewest_columns(self.session.game().puzzle()));
        self.track = None;
        if canvas.area().width < columns || canvas.area().height < FEWEST_ROWS {
            self.board = Board::default();
            ask_for_room(&mut canvas, columns);
        } else {
            self.draw_game(&mut canvas);
        }
        if self.is_goal_open {
            board::goal_over_all(&mut canvas, self.session.game().puzzle());
        }
        if self.session.is_help_open {
            help::draw(&mut canvas, self.session.game().puzzle());
        }
        let cursor = self.menu.as_ref().and_then(|menu| menu.draw(&mut canvas, self.session));
        bars::warnings(&mut canvas, self.session.warnings());
        self.targets = canvas.targets;
        cursor.into_iter().for_each(|at| frame.set_cursor_position(at));
    }

    fn draw_game(&mut self, canvas: &mut Canvas) {
        let (session, whole) = (&*self.session, canvas.area());
        let game = session.game();
        // The timeline's row is always kept, so that the board does not jump when it appears.
        let (is_tall, heading) = (whole.height > 26, session.heading());
        let above = Length(u16::from(is_tall) + u16::from(heading.is_some() && whole.height > 16));
        let below = Length(u16::from(is_tall));
        let rows = [Length(1), above, Length(1), below, Fill(1), Length(2), Length(1), Length(1)];
        let [top, above, scores, _, body, status, transport, bottom] =
            whole.layout(&Layout::vertical(rows));
        let (room, panel) = explain::share(body, session);

        self.grip.keep_up_with(game);
        self.board.draw(canvas, room, session, self.grip.dragged_to(), self.hovered);
        bars::top(canvas, top, session);
        let heading = Line::styled(heading.unwrap_or_default(), canvas.look.accent()).centered();
        canvas.line(above.rows().next_back().unwrap_or_default(), heading);
        bars::scores(canvas, scores, session);
        panel.into_iter().for_each(|panel| explain::draw(canvas, panel, session));
        if session.has_timeline() {
            self.track = Some(timeline::draw(canvas, transport, session));
        }
        bars::bottom(canvas, bottom, session);
        if !self.celebration.draw(canvas, room, session, &self.board) {
            bars::status(canvas, status, &game.status());
        }
    }
}

fn ask_for_room(canvas: &mut Canvas, columns: u16) {
    let text = format!("Make the terminal at least {columns}×{FEWEST_ROWS}, or press Q to quit.");
    let lines = wrap(&text, canvas.area().width);
    let area = middle(canvas.area(), u16::MAX, lines.len() as u16);
    for (index, line) in lines.into_iter().enumerate() {
        canvas.line(row(area, index), Line::raw(line).centered());
    }
}
