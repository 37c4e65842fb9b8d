//! A player at a screen of cells, who knows only what is drawn on it.

use std::time::Duration;

use hanoi_app::Session;
use hanoi_game::Game;
use hanoi_puzzle::{Puzzle, Rules};
use hanoi_terminal::{App, Colours};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
};

pub type Cell = (u16, u16);

pub fn towers(disks: u8, pegs: u8) -> Session {
    Session::new(Puzzle::towers(disks, pegs, Rules::Classic).unwrap())
}

pub struct Player<'a> {
    pub app: App<'a>,
    terminal: Terminal<TestBackend>,
}

impl<'a> Player<'a> {
    pub fn new(session: &'a mut Session) -> Player<'a> {
        Player::with(session, Colours::True)
    }

    pub fn with(session: &'a mut Session, colours: Colours) -> Player<'a> {
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut player = Player { app: App::new(session, colours), terminal };
        player.wait(0.0);
        player
    }

    pub fn game(&self) -> &Game {
        self.app.session().game()
    }

    pub fn wait(&mut self, seconds: f32) {
        self.app.advance(Duration::from_secs_f32(seconds));
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.wait(0.0);
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event);
        self.wait(0.0);
    }

    pub fn press(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    /// A line break stands for Enter.
    pub fn type_in(&mut self, text: &str) {
        for typed in text.chars() {
            self.press(if typed == '\n' { KeyCode::Enter } else { KeyCode::Char(typed) });
        }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): Cell) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    pub fn drag(&mut self, from: Cell, to: Cell) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let at = self.find(text);
        self.drag(at, at);
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    pub fn screen(&self) -> String {
        let rows = self.buffer().content.chunks(self.buffer().area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n").collect()
    }

    /// The middle of the first place where `text` is drawn.
    #[track_caller]
    pub fn find(&self, text: &str) -> Cell {
        let screen = self.screen();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            let x = line[..line.find(text)?].chars().count() + text.chars().count() / 2;
            Some((x as u16, y))
        });
        let Some(at) = found else { panic!("no {text:?} in\n{screen}") };
        at
    }

    #[track_caller]
    pub fn sees(&self, texts: &[&str]) {
        for text in texts {
            self.find(text);
        }
    }

    /// The place of a peg's letter.
    #[track_caller]
    pub fn peg(&self, letter: char) -> Cell {
        self.find(&format!("  {letter}  "))
    }

    /// The numbers written on the pole of a peg, from the top.
    pub fn stack(&self, letter: char) -> Vec<u8> {
        let (x, base) = self.peg(letter);
        let label = |y| (x - 1..=x + 1).map(|x| self.buffer()[(x, y)].symbol()).collect::<String>();
        (2..base).filter_map(|y| label(y).trim().parse().ok()).collect()
    }
}
